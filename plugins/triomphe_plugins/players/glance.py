"""The quick player's own choice, for when there is no time to better it."""

from triomphe_core import Action, Lookahead, View
from triomphe_plugins.players.race import cards_left

_FEW_CARDS = 12


def must_hurry(view: View) -> bool:
    """Tell whether so much is left to play that a search in pure Python would keep one waiting."""
    return cards_left(view) > _FEW_CARDS


def glance(view: View, samples: int, seed: int) -> Action:
    """Return the choice of the rules of thumb, with no playout and no inference."""
    return next(iter(Lookahead(view, samples, seed, draws=0, trained=False).doubts()))
