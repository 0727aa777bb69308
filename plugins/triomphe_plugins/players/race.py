"""Tries some actions in the same games, and drops each one as it falls clearly behind."""

from collections.abc import Callable, Mapping, Sequence
from math import fsum, inf, sqrt
from operator import mul, sub

from triomphe_core import Action, Game, Lookahead, View
from triomphe_core.events import DealEnded

Trial = Callable[[Action, int, int], list[float]]
"""Returns what an action comes to in each game from one index to another."""

MOST_DOUBT = 3
"""More doubt than this counts for no more."""

_FIRST_ROUND = 16
_BEATEN = 2.5  # standard errors behind the leader, at which an action is given up
_TWINS = 48  # games in which two actions must give the same, to be taken for one
# The others know more of their hands than the samples do, so a risk is taken only for a premium.
# It is a share of the standard deviation: of a bid, and of the losses of a call that only raises
# the stakes.
_BID, _WAGER = 0.12, 0.6
_EAGER = 0.4  # the same, taken off again, since people would rather play a deal than throw it in
_CHORE = 40  # cards; with more than this to deal again, they are keener still


def cards_left(view: View) -> int:
    """Return about how many cards a playout will play."""
    return max(4, sum(view.hand_sizes) + (view.stock_size if view.played else 0))


def is_play(view: View, action: Action) -> bool:
    """Tell whether an action plays a card to a trick."""
    return action.card is not None and not action.name and view.phase == [*view.variant.phases][-1]


def worth_trying(view: View, doubts: Mapping[Action, float], most: int) -> list[Action]:
    """Return the quick player's favourites, and the first legal action, which is often a pass."""
    liked = [action for action, doubt in doubts.items() if doubt < inf][:most]
    first = view.legal_actions[0]
    return liked if first in liked or first.card else [*liked, first]


def _is_wager(view: View, game: Game, action: Action) -> bool:
    """Tell whether a call changes only the stakes, as a double does."""
    if action.card or action.suit or action.number is not None:
        return False
    if is_play(view, view.legal_actions[0]):
        return True
    if not any(view.facts.get("maker", ())):
        return False
    game.apply(action)
    after = game.view(view.seat)
    return after.facts["maker"] == view.facts["maker"] and after.playing == view.playing


def _eagerness(game: Game) -> float:
    """Return how keen a seat is to bid: more so as the deal comes near to being thrown in."""
    for passes in range(1, 2 * game.variant.players + 1):
        first = game.legal_actions()[0]
        if first != Action(first.verb):
            break
        for event in game.apply(first):
            if isinstance(event, DealEnded):
                return event.thrown_in * _EAGER / sqrt(passes)
    return 0


class Race:
    """``doubts`` has the runners, the plain one first. Another must do better by a margin of error
    that grows with its doubt, so that noise never overrules the plain action. That margin is at
    ``least`` so many standard errors.
    """

    def __init__(
        self,
        view: View,
        look: Lookahead,
        doubts: Mapping[Action, float],
        caution: float,
        least: float = 0,
    ) -> None:
        self._doubts = doubts
        self._weights = look.weights
        self._caution, self._least = caution, least
        self._results: dict[Action, list[float]] = {action: [] for action in doubts}
        first, plain = view.legal_actions[0], next(iter(doubts))
        self._quiet = first if first == Action(first.verb) else None
        if is_play(view, plain):
            self._quiet = plain
        self._premiums = dict.fromkeys(doubts, 0.0)
        keenness = max(1, cards_left(view) / _CHORE)
        self._eagerness = 0.0 if first.card else keenness * _eagerness(look.game(0))
        self._wagers = {
            action
            for action in (doubts if self._quiet else ())
            if action != self._quiet and not action.card and _is_wager(view, look.game(0), action)
        }

    def run(self, trial: Trial, trials: int) -> Action:
        """Return the best action after about so many trials, or sooner if it is clear."""
        running, games = list(self._doubts), 0
        while len(running) > 1 and games < len(self._weights) and trials > 0:
            more = max(_FIRST_ROUND, games // 2)
            more = min(more, max(4, trials // len(running)), len(self._weights) - games)
            for action in running:
                self._results[action] += trial(action, games, games + more)
            games += more
            trials -= more * len(running)
            self._price(running)
            running = self._contenders(running, games)
        return max(
            running, key=lambda action: self._merit(action, running[0]) if running[1:] else 0
        )

    def _spread(self, results: Sequence[float]) -> tuple[float, float, float]:
        """Return the mean of some results, its standard error, and their standard deviation."""
        weights = self._weights[: len(results)]
        total = fsum(weights)
        mean = fsum(map(mul, weights, results)) / total
        gaps = [result - mean for result in results]
        errors = list(map(mul, weights, gaps))
        error = sqrt(fsum(map(mul, errors, errors))) / total
        return mean, error, sqrt(fsum(map(mul, errors, gaps)) / total)

    def _gap(self, one: Action, other: Action) -> tuple[float, float, float]:
        return self._spread(list(map(sub, self._results[one], self._results[other])))

    def _price(self, running: Sequence[Action]) -> None:
        """Work out what each call must gain over keeping quiet, to be worth its risk."""
        quiet = self._quiet
        if quiet is None:
            return
        risks = {
            call: self._gap(call, quiet)[2] for call in running if call != quiet and not call.card
        }
        for action, risk in risks.items():
            if action in self._wagers:
                gaps = map(sub, self._results[action], self._results[quiet])
                premium = _WAGER * self._spread([min(gap, 0) for gap in gaps])[2]
            elif action.suit or action.number is not None:
                premium = _BID * risk
            else:
                own, usual = (self._spread(self._results[one])[2] for one in (action, quiet))
                premium = _BID * max(0, own - usual) + 1e-6
            self._premiums[action] = premium - self._eagerness * min(risks.values())

    def _lead(self, one: Action, other: Action) -> tuple[float, float]:
        """Return by how much one action is ahead of another, and the standard error of that."""
        lead, error, _ = self._gap(one, other)
        return lead - self._premiums[one] + self._premiums[other], error

    def _merit(self, action: Action, plain: Action) -> float:
        if action == plain:
            return 0
        lead, error = self._lead(action, plain)
        most = 0.5 if action == self._quiet else MOST_DOUBT
        doubt = min(self._doubts[action] - self._doubts[plain], most)
        return lead - max(self._least, self._caution * (0.5 + doubt)) * error - 1e-9

    def _contenders(self, running: Sequence[Action], games: int) -> list[Action]:
        best = max(
            running,
            key=lambda runner: self._spread(self._results[runner])[0] - self._premiums[runner],
        )
        kept: list[Action] = []
        for action in running:
            results = self._results[action]
            is_twin = games >= _TWINS and any(results == self._results[other] for other in kept)
            lead, error = self._lead(best, action)
            is_beaten = lead > (_BEATEN + (action == running[0])) * error + 1e-4
            if action == best or not (is_twin or is_beaten):
                kept.append(action)
        return kept
