"""The strongest player: it tries each action in many guesses at the hidden cards."""

from collections.abc import Sequence
from functools import partial
from math import fsum
from operator import mul

from triomphe_core import COMPILED, Action, Lookahead, View
from triomphe_plugins.players.alike import lowered, sifted
from triomphe_plugins.players.chance import Dice
from triomphe_plugins.players.checks import MAX_BUDGET, budget, choices
from triomphe_plugins.players.endings import Endings, is_drawing
from triomphe_plugins.players.glance import must_hurry
from triomphe_plugins.players.race import Race, Trial, cards_left, is_play, worth_trying

_SAMPLES = 200 if COMPILED else None
_HURRIED_SAMPLES = 4
_CARDS_PER_SAMPLE = 200  # played in playouts, over all the actions
_NODES_PER_SAMPLE = 600
_SHORT_DEAL = 24  # cards; a longer one gets fewer samples, since each costs more
_LONG_DEAL = 36  # in a longer one still, luck hides what a card gains, so it gets more again
_MOST_ACTIONS = 12
_CAUTION = 0.5
_SHORT_CAUTION = 0.3  # in a short deal, most gains come in a few of the games
_LONG_LEAD = 1  # standard error; in a long deal, cards that lead by less gain nothing on average


def _size(view: View) -> int:
    return cards_left(view) + len(view.played)


def _is_short(view: View) -> bool:
    return _size(view) <= _SHORT_DEAL


def _playouts(view: View, effort: int) -> int:
    return max(1, effort * _CARDS_PER_SAMPLE // cards_left(view))


class Expert:
    """Weighs every action over guesses at the hidden cards, and plays for the match.

    With ``samples=None``, the default in pure Python, it weighs only the last few cards.
    """

    def __init__(self, seed: int | None = None, samples: int | None = _SAMPLES) -> None:
        self._is_hurried = samples is None
        self._samples = _HURRIED_SAMPLES if samples is None else budget("samples", samples)
        self._seed = Dice(seed).fresh_seed()

    def choose(self, view: View) -> Action:
        """Return the action that gives the best chance of winning the match."""
        legal = choices(view)
        if len(legal) == 1:
            return legal[0]
        is_long = _size(view) > _LONG_DEAL and is_play(view, legal[0])
        effort = 5 * self._samples // 2 if is_long and not self._is_hurried else self._samples
        look = self._lookahead(view, effort)
        doubts = lowered(view, look.doubts()) if is_long else look.doubts()
        if self._is_hurried and must_hurry(view):
            return next(iter(doubts))
        runners = {action: doubts[action] for action in worth_trying(view, doubts, _MOST_ACTIONS)}
        runners = sifted(view, runners, thins=cards_left(view) > _SHORT_DEAL)
        trial = self._trial(view, look, [*runners], for_match=True)
        caution = _SHORT_CAUTION if _is_short(view) else _CAUTION
        race = Race(view, look, runners, caution, _LONG_LEAD * is_long)
        return race.run(trial, _playouts(view, effort))

    def values(self, view: View) -> dict[Action, float]:
        """Return the margin in points that each legal action is expected to give in this deal.

        It is the points of the seat's side less the mean of the other sides', with the sign
        turned where the lowest score wins: higher is always better.
        """
        legal = view.legal_actions
        if not legal:
            return {}
        look = self._lookahead(view, self._samples)
        weights = look.weights[: max(4, 2 * _playouts(view, self._samples) // len(legal))]
        trial = self._trial(view, look, legal, for_match=False)
        results = {action: trial(action, 0, len(weights)) for action in legal}
        return {
            action: fsum(map(mul, weights, results[action])) / fsum(weights) for action in legal
        }

    def _lookahead(self, view: View, effort: int) -> Lookahead:
        """Give each decision its own seed, so that asking for values never changes a later move."""
        seed = self._seed + (view.deal_number << 16) + len(view.events)
        if self._is_hurried:
            return Lookahead(view, self._samples, seed, draws=0)
        if not is_play(view, view.legal_actions[0]):
            return Lookahead(view, self._samples, seed, draws=4)
        if _is_short(view):
            return Lookahead(view, self._samples, seed, draws=3)
        if view.stock_size and is_drawing(view):  # the luck of the draw takes more to average out
            return Lookahead(view, min(3 * self._samples, MAX_BUDGET), seed, draws=1)
        return Lookahead(view, min((2 * effort + 1) // 3, MAX_BUDGET), seed, draws=2)

    def _trial(
        self, view: View, look: Lookahead, actions: Sequence[Action], *, for_match: bool
    ) -> Trial:
        """Return how to try an action: by solving if that is cheap, or else by playouts."""
        endings = Endings(view, look, self._samples * _NODES_PER_SAMPLE, for_match=for_match)
        if endings.is_solvable(actions):
            return endings.results
        return partial(look.results, for_match=for_match)
