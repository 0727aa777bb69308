"""Fits the quick player's weights: ``python -m tests.benchmarks.tuning SWEEPS CARDS [KIND...]``.

Each weight in turn is moved up and down, and plays duplicate deals of several variants against the
weights as they stand. What it prints goes in ``triomphe_core/kernel/policy/weights.py``.
"""

import sys
from statistics import fmean, pstdev

from tests.benchmarks.duplicate import margin
from tests.benchmarks.practised import practice
from triomphe_core import Game, Lookahead, load_variant, playout
from triomphe_core.kernel.policy.weights import WEIGHTS, styles_of
from triomphe_core.runtime.contracts import contracts_of
from triomphe_core.runtime.game import checked_match

KINDS = (
    "bridge five-hundred oh-hell spades whist",
    "belote coinche doppelkopf hearts skat tarot",
    "german-whist",
    "briscola schnapsen",
    "chacun-pour-soi ecarte euchre french-ruff napoleon triomphe",
    "as-qui-pille ecarte euchre five-hundred hearts skat tarot",
)
CHANCES = ("bare", "long_plain", "ruff", "cover", "again", "careless")


def duel(contracts, starts, styles, rival):
    """Return the mean lead of some styles over others, with no network to correct either."""
    return fmean(practice().duel(contracts, starts, (styles, None), (rival, None)))


def at_first_card(variant, seed):
    """Return a deal at its first choice of a card, unless the quick player throws it in."""
    game = Game(variant, seed=seed, max_deals=1)
    while not game.is_over and not game.legal_actions()[0].card:
        view = game.view(game.current_seat)
        game.apply(next(iter(Lookahead(view, 1, seed, draws=0, trained=False).doubts())))
    return None if game.is_over else game


def trial_of(name, cards):
    """Return a variant's contracts, deals with so many cards to play, and their spread."""
    variant = load_variant(name)
    seeds = range(cards // (len(variant.sides) * variant.players * variant.hand_size(1)))
    games = [game for seed in seeds if (game := at_first_card(variant, seed))]
    spread = pstdev([margin(variant, playout(game), 0) for game in games])
    return contracts_of(variant), [checked_match(game).deal for game in games], spread


def tune(weights, kind, trials, sweep):
    """Try each weight of one kind of play a little higher and lower, and keep what is better."""

    def lead(new):
        styles, half = (styles_of(new), styles_of(weights)), slice(sweep % 2, None, 2)
        return fmean(duel(store, starts[half], *styles) / size for store, starts, size in trials)

    level = lead(weights)
    for name, row in list(weights.items()):
        step = max(0.08, 0.4 * abs(row[kind])) * 0.88**sweep
        values = [round(row[kind] + it, 2) for it in (step, -step)]
        if row[kind] == 0 and kind == 5:
            continue  # it has no part in a discard
        values = [min(it, 1.0) if name in CHANCES else it for it in values]
        rows = [(*row[:kind], value, *row[kind + 1 :]) for value in values]
        up, down = (lead(weights | {name: it}) - level for it in rows)
        if max(up, down) > 0 and abs(up - down) > max(up, down) / 2:
            weights[name] = rows[up < down]


def main(sweeps, cards, *chosen):
    kinds = {kind: KINDS[kind].split() for kind in chosen or range(len(KINDS))}
    trials = {kind: [trial_of(name, cards) for name in names] for kind, names in kinds.items()}
    weights, first = dict(WEIGHTS), styles_of(WEIGHTS)
    for sweep in range(sweeps):
        gains = {}
        for kind, names in kinds.items():
            tune(weights, kind, trials[kind], sweep)
            for name, (store, starts, size) in zip(names, trials[kind], strict=True):
                gains[name] = round(duel(store, starts, styles_of(weights), first) / size, 2)
        print(weights, gains, sep="\n", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
