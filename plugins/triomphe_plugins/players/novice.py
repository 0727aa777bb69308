"""The player that plays the plain card, and tries its calls in a few games."""

from functools import partial

from triomphe_core import COMPILED, Action, Lookahead, View
from triomphe_plugins.players.chance import Dice
from triomphe_plugins.players.checks import budget, choices
from triomphe_plugins.players.glance import glance
from triomphe_plugins.players.race import Race, is_play, worth_trying

_SAMPLES = 16 if COMPILED else 2
_FEWEST_TO_TRY = 4  # with fewer samples, playouts would tell nothing
_DRAWS = 2
_CALLS = 3
_CAUTION = 0.7


def _is_boast(view: View, call: Action) -> bool:
    """Tell whether a call in the play changes nothing but the stakes.

    A few playouts cannot judge one, and it may lead a partner on to promise more.
    """
    if call.name or call.suit or not is_play(view, view.legal_actions[0]):
        return False
    game = view.sample(0)
    game.apply(call)
    before, after = (
        (
            seen.hand,
            seen.trump,
            seen.scores,
            seen.playing,
            seen.is_stock_closed,
            seen.legal_actions[:1],
        )
        for seen in (view, game.view(view.seat))
    )
    return before == after


class Novice:
    """Plays and discards at a glance, and thinks a little over its calls."""

    def __init__(self, seed: int | None = None, samples: int = _SAMPLES) -> None:
        self._samples = budget("samples", samples)
        self._dice = Dice(seed)

    def choose(self, view: View) -> Action:
        """Return the plain choice, unless a few playouts clearly prefer another call."""
        legal = choices(view)
        if len(legal) == 1:
            return legal[0]
        if self._samples < _FEWEST_TO_TRY:
            return glance(view, self._samples, self._dice.fresh_seed())
        look = Lookahead(view, self._samples, self._dice.fresh_seed(), draws=_DRAWS, trained=False)
        doubts = look.doubts()
        plain = next(iter(doubts))
        calls = {
            call: doubt
            for call, doubt in doubts.items()
            if call.card is None and (call == plain or not _is_boast(view, call))
        }
        tried = worth_trying(view, calls, _CALLS) if calls else []
        runners = {action: doubts[action] for action in (plain, *tried)}
        if len(runners) == 1:
            return plain
        trial = partial(look.results, for_match=True, quiet=True)
        return Race(view, look, runners, _CAUTION).run(trial, self._samples * len(runners))
