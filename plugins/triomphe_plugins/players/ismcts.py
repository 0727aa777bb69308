"""The player that grows one tree of plays over many guesses at the hidden cards."""

from functools import partial
from math import inf

from triomphe_core import COMPILED, Action, ArgumentError, Lookahead, View
from triomphe_plugins.players.chance import Dice
from triomphe_plugins.players.checks import budget, choices
from triomphe_plugins.players.glance import glance, must_hurry
from triomphe_plugins.players.race import Race, is_play, worth_trying

_SIMULATIONS = 1000 if COMPILED else None
_HURRIED_SIMULATIONS = 100
_SIMULATIONS_PER_SAMPLE = 12
_CALLS = 6
_CAUTION = 0.5


class Ismcts:
    """Information-set Monte Carlo tree search for the cards, and playouts for the calls.

    With ``simulations=None``, the default in pure Python, it searches only the last few cards.
    """

    def __init__(
        self,
        seed: int | None = None,
        simulations: int | None = _SIMULATIONS,
        exploration: float = 1.0,
    ) -> None:
        if not (isinstance(exploration, int | float) and 0 <= exploration < inf):
            raise ArgumentError(f"exploration must be a number from 0 up, not {exploration!r}")
        self._dice = Dice(seed)
        self._is_hurried = simulations is None
        self._simulations = (
            _HURRIED_SIMULATIONS if simulations is None else budget("simulations", simulations)
        )
        self._exploration = min(exploration, 1e9)

    def choose(self, view: View) -> Action:
        """Return the action that the search tried most."""
        legal = choices(view)
        if len(legal) == 1:
            return legal[0]
        samples = max(4, self._simulations // _SIMULATIONS_PER_SAMPLE)
        if self._is_hurried and must_hurry(view):
            return glance(view, samples, self._dice.fresh_seed())
        is_all_cards = all(is_play(view, action) for action in legal)
        draws = 0 if is_all_cards or self._is_hurried else 2
        look = Lookahead(view, samples, self._dice.fresh_seed(), draws=draws, trained=False)
        if not is_all_cards:
            # Random calls after this one would end in absurd contracts, and tell nothing.
            doubts = look.doubts()
            runners = {action: doubts[action] for action in worth_trying(view, doubts, _CALLS)}
            trial = partial(look.results, for_match=True, quiet=True)
            action = Race(view, look, runners, _CAUTION).run(trial, self._simulations // 2 + 1)
            if not is_play(view, action):
                return action
        return next(iter(look.search(self._simulations, self._exploration)))
