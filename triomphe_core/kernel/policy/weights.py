"""The quick player's weights. They are the same for every variant.

Each is a chance, or a share of a trick, and has a value for six kinds of play: for many tricks, for
cards, the same two with a stock to draw from, for a few tricks, and for discarding.
``tests.benchmarks.tuning`` fits them.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

from triomphe_core.kernel.policy.experience import Experience
from triomphe_core.kernel.policy.style import Style

NETWORKS_FILE = Path(__file__).with_name("experience.bin")
WEIGHTS = {
    # What a card is likely to win.
    "fade": (0.16, 0.16, 0.08, 0.16, 0.11, 0.41),  # with each higher card that is out
    "bare": (0.27, 0.21, 0.46, 0.33, 0.41, 0.61),  # what is left of that with too few guards
    "long": (0.15, 0.01, 0.23, 0.23, 0.15, 0.25),  # for each card by which its suit lasts longer
    "long_plain": (0.8, 0.25, 0.59, 0.42, 0.81, 0.45),  # what is left of that outside trumps
    "ruff": (0.35, 0.35, 0.66, 0.28, 0.28, 0.9),  # for any trump
    "ruffed": (0.59, 1.37, 0.64, 1.37, 0.68, 0.67),  # the risk to a plain winner
    "short": (0.19, 0.2, 0.2, 0.2, 0.2, 0.0),  # for each card that a plain suit is short of
    "risk": (0.38, 0.59, 0.59, 0.59, 1.0, 1.89),  # how soon a card is too high to lose with
    # What the seats that are still to play will do.
    "cover": (0.89, 1.0, 0.98, 0.98, 0.91, 0.0),  # top a card, though another is to follow
    "again": (0.45, 0.27, 0.7, 0.7, 0.43, 0.0),  # top one who has done so
    "free_ruff": (0.54, 0.54, 0.54, 0.32, 0.54, 0.0),  # trump, where they need not follow suit
    "careless": (0.14, 0.31, 0.15, 0.15, 0.14, 0.0),  # top a card though they would rather not
    "gift": (0.46, 0.46, 0.46, 0.87, 0.46, 0.0),  # add an average card's points
    "dump": (0.4, 0.4, 0.4, 0.32, 0.4, 0.0),  # and more, if they are void
    # What a card is worth in the hand.
    "keep": (0.43, 0.21, 0.48, 0.31, 0.36, 1.67),
    "keep_trump": (0.14, 0.22, 0.15, 0.39, 0.02, 0.54),
    "unguard": (0.09, 0.09, 0.17, 0.18, -0.01, -0.04),  # as the last guard of a higher one
    "rank": (0.16, 0.09, 0.01, 0.16, 0.08, 0.15),
    "home": (0.32, 0.45, 0.32, 0.24, 0.32, 0.22),  # the chance that its points come home anyway
    "home_high": (0.5, 0.3, 0.5, 0.5, 0.5, 0.43),  # and more, as it wins
    "home_trump": (0.15, 0.23, 0.15, 0.08, 0.15, 0.42),
    "shed": (1.1, 1.34, 1.34, 1.34, 1.0, 0.83),  # what it costs, where tricks do harm
    "stuck": (0.2, 0.05, 0.2, 0.2, 0.2, 0.0),
    "stuck_high": (0.54, 0.35, 0.54, 0.54, 0.54, 0.49),
    "void": (0.07, 0.23, 0.15, 0.07, 0.0, 0.23),  # for shortening a suit
    "void_shed": (0.12, 0.28, 0.2, 0.2, 0.12, 0.2),
    "prize": (2.1, 2.1, 2.1, 2.1, 2.1, 0.0),  # of a turn-up that goes with the trick
    "steer": (0.51, 0.51, 0.51, 0.51, 0.51, 0.0),  # the share of its winners that a hand must take
    # What makes a good lead.
    "draw": (-0.02, -0.1, -0.27, -0.19, -0.1, 0.0),  # a trump
    "draw_maker": (0.25, 0.3, 0.0, 0.0, 0.27, 0.0),
    "draw_length": (0.1, 0.1, 0.07, 0.0, 0.15, 0.0),
    "draw_none": (-0.36, -0.78, -0.19, -0.3, 0.02, 0.0),  # when no rival has one
    "lead_long": (0.05, 0.12, -0.01, 0.15, 0.16, 0.0),
    "lead_single": (0.07, 0.22, -0.01, 0.01, 0.01, 0.0),
    "lead_touching": (0.15, 0.15, 0.15, 0.07, 0.3, 0.0),
    "underlead": (-0.31, -0.15, -0.07, 0.01, -0.46, 0.0),
    "lead_winner": (-0.07, -0.08, -0.3, -0.19, -0.07, 0.0),
    "lead_points": (0.0, 0.15, 0.0, 0.0, 0.0, 0.0),
    "tempo": (-0.07, 0.0, -0.15, -0.11, -0.13, 0.0),  # having the next lead
    "tempo_shed": (-0.08, 0.07, 0.0, 0.0, -0.08, 0.0),
    "lead_shed": (-0.03, 0.03, 0.0, 0.0, -0.03, 0.0),  # from length, where tricks do harm
}
# Calls need a count of winners that is true, rather than one that picks the right card.
FOR_CALLS = {
    "fade": 0.22, "bare": 0.5, "long": 0.4, "long_plain": 0.7, "ruff": 0.35, "ruffed": 0.7,
    "short": 0.25, "risk": 2.0,
    "gain": 1.1,  # tricks for each winner counted
    "surplus": 0.65,  # what an extra card is worth, as a share of an average one
    "alone": 0.02,  # the share of the tricks that a lone maker gains, as the others are in the dark
    "told": 0.6,  # how much of a hand's strength the others can tell from its bid
    "trust": 0.5,  # how far they take the maker at his word, where his hand seems too weak
    "caution": 0.05,  # the share of what is at stake by which a call must beat keeping quiet
    "wager": 0.1,  # the same for one that only changes the stakes
    # The loss that makes a choice rare, as a share of what is at stake or of a trick.
    "call_blur": 0.14, "card_blur": 0.3, "discard_blur": 0.15,
    # The chance of a choice that is made for no reason that the quick player can see.
    "odd_call": 0.1, "odd_card": 0.25, "odd_discard": 0.004,
}  # fmt: skip


def styles_of(weights: Mapping[str, Sequence[float]]) -> tuple[Style, ...]:
    """Return the style for each kind of play, and last the one for calls."""
    columns = [{name: row[kind] for name, row in weights.items()} for kind in range(6)]
    return tuple([Style(column) for column in (*columns, FOR_CALLS)])


@cache
def bundled_experience() -> Experience:
    """Return the networks that ``tests.benchmarks.training`` has taught."""
    return Experience(NETWORKS_FILE.read_bytes())
