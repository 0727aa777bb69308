"""The networks that correct the quick player's cards, and the training that makes them."""

import subprocess
import sys
from statistics import fmean

import pytest

from tests.benchmarks.duplicate import ROOT, duplicate
from triomphe_core import COMPILED, Game, Lookahead, load_variant
from triomphe_core.kernel.policy.experience import NETWORKS, ROWS, WIDTH, ZERO, Experience
from triomphe_core.kernel.policy.player import QuickPlayer
from triomphe_core.kernel.policy.weights import WEIGHTS, styles_of
from triomphe_core.runtime.contracts import contracts_of
from triomphe_core.runtime.game import checked_match

UNSHIPPED = ROOT / "tests/fixtures/unshipped"


class Glance:
    def __init__(self, name, seed):
        self.trained = name == "trained"

    def choose(self, view):
        return next(iter(Lookahead(view, 1, 0, draws=0, trained=self.trained).doubts()))


@pytest.mark.skipif(not COMPILED, reason="the stored playthroughs show that both kernels agree")
@pytest.mark.parametrize(
    ("name", "least"),
    [("whist", 0.2), ("briscola", 5), (UNSHIPPED / "schieber.yaml", 5)],
    ids=["whist", "briscola", "a game that it never met"],
)
def test_the_trained_quick_player_beats_its_rules_of_thumb(name, least, monkeypatch):
    monkeypatch.setattr("tests.benchmarks.duplicate.player_of", Glance)
    variant = load_variant(name)
    assert fmean(duplicate(variant, "trained", "plain", seed)[0] for seed in range(80)) > least


@pytest.mark.parametrize(("size", "has_a_say"), [(6, False), (7, True)])
def test_the_networks_have_a_say_from_seven_tricks(size, has_a_say):
    game = Game(load_variant("oh-hell", overrides={"deal.hand_size": size}), seed=1)
    while not game.legal_actions()[0].card:
        game.apply(game.legal_actions()[0])
    view = game.view(game.current_seat)
    assert (Lookahead(view).doubts() != Lookahead(view, trained=False).doubts()) == has_a_say


@pytest.mark.skipif(COMPILED, reason="the compiled kernel hides its attributes")
def test_the_traits_fill_the_rows_of_a_network_exactly():
    variant, blank = load_variant("whist"), Experience(bytes([ZERO]) * NETWORKS * ROWS * WIDTH)
    player = QuickPlayer(contracts_of(variant), styles_of(WEIGHTS), blank)
    deal = checked_match(Game(variant, seed=1)).deal.unlogged()
    for _ in range(2):  # a lead, and a reply
        player.course.offer(deal)
        player.take(deal, player.rate(deal))
        assert player.judge.traits.first == ROWS


@pytest.mark.slow
@pytest.mark.skipif(not COMPILED, reason="training needs the compiled kernel")
def test_a_short_training_already_gains(tmp_path):
    out = str(tmp_path / "networks")
    teach = ["teach", "briscola", "--rounds=4", "--jobs=1", f"--out={out}"]
    script = (  # in one process, to compile once
        "from tests.benchmarks.training import main\n"
        f"main({teach}, standalone_mode=False)\n"
        f"main({['gain', 'briscola', f'--file={out}']})"
    )
    lines = subprocess.check_output(
        [sys.executable, "-c", script], cwd=ROOT, text=True
    ).splitlines()
    _, gain, _, error, *_ = lines[-1].split()
    assert float(gain) > float(error)
