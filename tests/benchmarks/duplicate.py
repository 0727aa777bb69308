"""Duplicate deals between two players in one process, and a book of the results so far."""

import importlib
import io
import json
import subprocess
import sys
import tarfile
import tempfile
import time
from functools import cache
from math import sqrt
from pathlib import Path
from statistics import fmean, stdev

from triomphe_core import Game, create_player

RELEASE = "68f87b2"
_STUDENT = (12.71, 4.30, 3.18, 2.78, 2.57, 2.45, 2.36, 2.31, 2.26)  # by degrees of freedom
CHARGES = {"spades": ("bags", -10)}  # a counter, and what each one costs in a later deal
ROOT = Path(__file__).parents[2]


@cache
def _players_at(commit):
    """Return the bundled players of another commit, which need only the public API."""
    folder, package = Path(tempfile.mkdtemp()), f"players_{commit}"
    command = ["git", "archive", f"{commit}:plugins/triomphe_plugins/players"]
    archive = subprocess.run(command, cwd=ROOT, capture_output=True, check=True).stdout
    (folder / package).mkdir()
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        for file in files:
            text = files.extractfile(file).read().decode()
            text = text.replace("triomphe_plugins.players", package)
            (folder / package / file.name).write_text(text, encoding="utf-8")
    sys.path.append(str(folder))
    return importlib.import_module(package).triomphe_players()


def player_of(name, seed):
    """Make a player. ``expert@COMMIT`` is the expert of that commit."""
    name, _, commit = name.partition("@")
    return _players_at(commit)[name](seed) if commit else create_player(name, seed)


def play(game, players, clocks=None):
    """Finish a game with a player for each seat, and add each move's CPU time to ``clocks``."""
    while (seat := game.current_seat) is not None:
        view, start = game.view(seat), time.process_time()
        action = players[seat].choose(view)
        if clocks is not None and len(view.legal_actions) > 1:
            clocks[seat].append(time.process_time() - start)
        game.apply(action)
    return game


def margin(variant, scores, side):
    """Return how far a side's points are better than the mean of the others'."""
    lead = scores[side] - (sum(scores) - scores[side]) / (len(scores) - 1)
    return lead if variant.match.winner == "highest" else -lead


def duplicate(variant, player, opponent, seed, *, in_halves=False, max_deals=1):
    """Play a deal with ``player`` on each side in turn, or ``in_halves`` on every other side.

    Return its mean margin over the opponent, the same with the ``CHARGES`` paid, the CPU seconds
    and the number of its moves, and its longest move.
    """
    margins, charged, ours, sides = [], [], [], range(len(variant.sides))
    counter, charge = CHARGES.get(variant.name, (None, 0))
    for taken in (sides[::2], sides[1::2]) if in_halves else [[side] for side in sides]:
        is_ours = [variant.side_of(seat) in taken for seat in range(variant.players)]
        names = [player if it else opponent for it in is_ours]
        players = [player_of(name, 8 * seed + seat) for seat, name in enumerate(names)]
        clocks = [ours if it else [] for it in is_ours]
        end = play(Game(variant, seed=seed, max_deals=max_deals), players, clocks).view(None)
        counts = end.counters[counter] if counter else [0] * len(sides)
        paid = [score + charge * count for score, count in zip(end.scores, counts, strict=True)]
        for found, scores in ((margins, end.scores), (charged, paid)):
            rest = [scores[side] for side in sides if side not in taken]
            found.append(margin(variant, [fmean(scores[side] for side in taken), *rest], 0))
    return fmean(margins), fmean(charged), sum(ours), len(ours), max(ours, default=0)


def interval(values, digits=2):
    """Write a mean with its 95% interval."""
    free = len(values) - 1
    student = _STUDENT[free - 1] if free <= len(_STUDENT) else 1.96 + 2.6 / free
    error = student * stdev(values) / sqrt(len(values))
    return f"{fmean(values):+.{digits}f} ± {error:.{digits}f}"


class Book:
    """A file with a line for each deal played, so that a run can be stopped and taken up again."""

    def __init__(self, path):
        self.path = Path(path)
        self.path.parent.mkdir(parents=True, exist_ok=True)
        lines = self.path.read_text(encoding="utf-8").splitlines() if self.path.exists() else []
        self.known = {(key, seed): result for key, seed, result in map(json.loads, lines)}

    def results(self, key, seeds, work):
        """Return ``work(seed)`` for each seed, from the file if it is there."""
        for seed in seeds:
            if (key, seed) not in self.known:
                self.known[key, seed] = work(seed)
                with self.path.open("a", encoding="utf-8") as file:
                    print(json.dumps([key, seed, self.known[key, seed]]), file=file)
        return [self.known[key, seed] for seed in seeds]
