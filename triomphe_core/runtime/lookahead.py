"""What a bot can build on: the quick player, its playouts, weighted samples and a tree search."""

from collections.abc import Sequence
from functools import cached_property
from math import fsum, inf, sqrt

from triomphe_core.kernel.policy.player import UNRATED
from triomphe_core.kernel.policy.weights import bundled_experience
from triomphe_core.kernel.rng import stream, whole_seed
from triomphe_core.model.action import Action
from triomphe_core.model.arguments import whole
from triomphe_core.model.errors import ArgumentError
from triomphe_core.runtime.contracts import contracts_of
from triomphe_core.runtime.game import Game, checked_match, game_of
from triomphe_core.runtime.guesses import Guesses, card_ratings, finished
from triomphe_core.runtime.sampler import STREAM
from triomphe_core.runtime.view import View, sampler_of, sight_in

_MOST = 1_000_000
_MOST_DRAWS = 100_000
_WITNESSES = 8  # samples enough to tell how the quick player rates an action, or what is at stake


def playout(game: Game) -> tuple[int, ...]:
    """Have the quick player finish the current deal for every seat, and return the points by side.

    Each seat plays from what it could know. There is no chance in it, and ``game`` is not changed.
    """
    match = checked_match(game)
    deal, sides = match.deal, len(match.engine.variant.sides)
    end = finished(contracts_of(match.engine.variant), bundled_experience(), deal).numbers(0, sides)
    so_far, now = match.engine.points_of(deal), deal.numbers(0, sides)
    return tuple(so_far[side] + end[side] - now[side] for side in range(sides))


def _effective(weights: Sequence[float]) -> float:
    """Return how many samples of equal weight would be as good as these."""
    total = fsum(weights)
    return total * total / fsum([weight * weight for weight in weights])


def _scaled(weights: Sequence[float]) -> list[float]:
    most = max(weights)
    return [weight / most if most else 1.0 for weight in weights]


class Lookahead:
    """Guesses at the cards that a view does not show, and tries its legal actions in them.

    It draws up to ``draws`` games for each of the ``samples`` wanted, and keeps them in proportion
    to the chance that the others would have called, discarded and played as they did. With
    ``draws=0`` it keeps them all alike. Nothing is drawn until it is needed.

    With ``trained=False`` the quick player keeps to its rules of thumb, as ``novice`` does. In a
    deal of more than six tricks it is then weaker, and twice as quick.
    """

    def __init__(
        self,
        view: View,
        samples: int = 100,
        seed: int | None = None,
        *,
        draws: int = 4,
        trained: bool = True,
    ) -> None:
        if not isinstance(view, View):
            raise ArgumentError(f"expected a View, not {type(view).__name__}; a game has view()")
        self._view, self._sight = view, sight_in(view)
        self._samples = min(whole(samples, "samples", 1, _MOST), _MOST_DRAWS)
        self._draws = whole(draws, "draws", 0)
        self._seed = whole_seed(seed)
        self._contracts = contracts_of(view.variant)
        self._experience = bundled_experience() if trained else None

    @cached_property
    def _guesses(self) -> Guesses:
        rng = stream(self._seed, STREAM)
        guesses = Guesses(self._contracts, self._experience, sampler_of(self._view), rng)
        wanted, draws = self._samples, self._draws
        if guesses.is_slow():
            wanted, draws = min(wanted, max(16, wanted // 4)), min(draws, 1)
        guesses.draw(wanted, draws > 0)
        if draws > 1 and _effective(_scaled(guesses.weights)) < 0.8 * wanted:
            guesses.draw(min(wanted * (draws - 1), _MOST_DRAWS), True)
        weights = _scaled(guesses.weights)
        # So much evidence that a few samples would stand for all is taken with a pinch of salt.
        for _ in range(6):
            if _effective(weights) < min(wanted / 4, len(weights) / 12):
                weights = [sqrt(weight * sqrt(weight)) for weight in weights]
        step, owed, kept = wanted / fsum(weights), 0.5, []
        for match, weight in zip(guesses.matches, weights, strict=True):
            times, owed = divmod(owed + weight * step, 1)
            if times:
                kept.append((match, times))
        guesses.matches = [match for match, _ in kept]
        guesses.weights = [weight for _, weight in kept]
        return guesses

    @property
    def weights(self) -> tuple[float, ...]:
        """How many samples each of the games stands for. There may be fewer games than samples."""
        return tuple(self._guesses.weights)

    def game(self, index: int) -> Game:
        """Return one of the games, which is yours to change."""
        matches = self._guesses.matches
        if whole(index, "index", 0) >= len(matches):
            raise ArgumentError(f"there are {len(matches)} games, so none has the index {index}")
        return game_of(matches[index]).clone()

    def _legal(self) -> tuple[Action, ...]:
        if not self._sight.legal_actions:
            raise ArgumentError(
                "this view has nothing to choose; give the view of the seat to move"
            )
        return self._sight.legal_actions

    def doubts(self) -> dict[Action, float]:
        """Return how little the quick player likes each legal action, from its own choice down.

        That choice has 0. It would seldom make one with more than 1, and ``inf`` it has not tried.
        """
        legal, allowed = self._legal(), set(self._view.legal_actions)
        ratings = card_ratings(self._contracts, self._experience, self._sight)
        ratings = ratings or self._guesses.ratings(_WITNESSES)
        best = max(ratings)
        doubts = [best - rating if rating > UNRATED / 2 else inf for rating in ratings]
        order = sorted(range(len(legal)), key=doubts.__getitem__)
        return {legal[at]: doubts[at] for at in order if legal[at] in allowed}

    @cached_property
    def _stake(self) -> float:
        """The usual size of a margin, from here."""
        place = self._legal().index(next(iter(self.doubts())))
        count = min(_WITNESSES, len(self._guesses.matches))
        margins = self._guesses.results(place, 0, count, 0, True)
        return fsum(map(abs, margins)) / count or 1.0

    @cached_property
    def _prize(self) -> float:
        """What the match is worth, in points."""
        match = self._view.variant.match
        if match.deals is not None and self._view.deal_number >= match.deals:
            return self._stake
        return 1.25 * (abs(match.target or 0) + abs(match.floor or 0)) or 1.0

    def results(
        self,
        action: Action,
        start: int = 0,
        stop: int | None = None,
        *,
        for_match: bool = False,
        quiet: bool = False,
    ) -> list[float]:
        """Take an action in each game from ``start`` to ``stop``, and return what playouts give.

        That is the side's points in this deal less the mean of the others', so that more is always
        better. ``for_match`` counts the whole score instead, with a worth for each counter, and a
        prize for winning the match. With ``quiet``, nobody bids over another, which is quicker.
        """
        legal, count = self._legal(), len(self._guesses.matches)
        if not isinstance(action, Action) or action not in legal:
            raise ArgumentError(f"expected one of the view's legal actions, not {action!r}")
        end = count if stop is None else min(whole(stop, "stop", 0), count)
        first, prize = min(whole(start, "start", 0), end), self._prize if for_match else 0
        return self._guesses.results(legal.index(action), first, end, prize, bool(quiet))

    def search(self, simulations: int = 1000, exploration: float = 1.0) -> dict[Action, int]:
        """Run a tree search over the games, and return how often it tried each card, most first.

        It is empty unless a card is to be played. ``exploration`` is scaled to the game's points.
        """
        count = whole(simulations, "simulations", 1, _MOST)
        if not (isinstance(exploration, int | float) and 0 <= exploration < 1e100):
            raise ArgumentError(f"exploration must be a number from 0 up, not {exploration!r}")
        cards = self._view.variant.pack.cards
        plays = {action.card: action for action in reversed(self._legal())}
        tried = self._guesses.search(count, exploration * self._stake)
        return {
            plays[cards[card]]: tried[card][0]
            for card in sorted(tried, key=tried.__getitem__)[::-1]
        }
