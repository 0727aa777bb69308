"""Weighted samples of one view, and what the quick player makes of them."""

from triomphe_core.kernel import codes
from triomphe_core.kernel.policy.contract import Contracts
from triomphe_core.kernel.policy.experience import Experience
from triomphe_core.kernel.policy.outlook import outcome
from triomphe_core.kernel.policy.player import QuickPlayer
from triomphe_core.kernel.policy.tree import Tree
from triomphe_core.kernel.policy.weights import WEIGHTS, styles_of
from triomphe_core.kernel.rng import Rng, stream
from triomphe_core.kernel.state import State
from triomphe_core.runtime.budget import pause
from triomphe_core.runtime.match import Match, log_of
from triomphe_core.runtime.sampler import Sampler
from triomphe_core.runtime.sight import Sight

_STYLES = styles_of(WEIGHTS)
_BATCH = 64  # between batches, Ctrl-C is heard
_LAST_DEAL = 0.25  # what the margin still counts for, in a deal that was bound to be the last


def card_ratings(
    contracts: Contracts, experience: Experience | None, sight: Sight
) -> list[float] | None:
    """Rate the legal actions with no sample, if they are all cards."""
    deal, course = sight.deal, sight.engine.course
    if deal.stage != course.last:
        return None
    last = sight.legal_actions[len(sight.legal_actions) - 1]
    if not any([last is play for play in course.tricks(deal).actions]):  # noqa: C419
        return None
    player, twin = QuickPlayer(contracts, _STYLES, experience), deal.unlogged()
    player.recall(log_of(deal))
    twin.acting = twin.stage
    course.tricks(twin).offer(twin, twin.turn)
    player.rate(twin)
    return [player.ratings[place] for place in range(twin.offered)]


def finished(contracts: Contracts, experience: Experience | None, start: State) -> State:
    """Return a copy of a deal that the quick player has played to its end."""
    player, deal = QuickPlayer(contracts, _STYLES, experience), start.unlogged()
    player.recall(log_of(start))
    player.finish(deal, stream(0, 0), False)
    return deal


class Guesses:
    """``matches`` are the samples, and ``weights`` say how many each one stands for."""

    def __init__(
        self, contracts: Contracts, experience: Experience | None, sampler: Sampler, rng: Rng
    ) -> None:
        self.sampler = sampler
        self.rng = rng
        self.player = QuickPlayer(contracts, _STYLES, experience)
        self.player.recall(log_of(self.sampler.sight.deal))
        self.matches: list[Match] = []
        self.weights: list[float] = []

    def is_slow(self) -> bool:
        """Tell whether each sample must be checked, or played by a plugin's phase."""
        deal, course = self.sampler.sight.deal, self.player.course
        return self.sampler.must_check or (course.needs_python and deal.stage != course.last)

    def draw(self, count: int, weighs: bool) -> None:
        """Draw more samples, each with the likelihood of the others' choices in it."""
        sight = self.sampler.sight
        viewer = -1 if sight.seat is None else sight.seat
        for drawn in range(1, count + 1):
            match = self.sampler.draw(self.rng.next())
            log, weight = log_of(match.deal), 1.0
            if weighs and sight.deal.turn >= 0:
                deal = sight.engine.open(log.opening, match.deal.layout(), 0)
                deal.log = None
                weight = self.player.likelihood(deal, log, viewer)
            self.matches.append(match)
            self.weights.append(weight)
            if drawn % _BATCH == 0:
                pause()

    def _start(self, sample: int) -> State:
        """Return a copy of a sample, with its choices on offer."""
        match = self.matches[sample]
        deal = match.deal.unlogged()
        self.player.rewind()
        self.player.course.offer(deal)
        return deal

    def ratings(self, count: int) -> list[float]:
        """Return the mean rating of each legal action, over the first samples."""
        totals, weights = [0.0] * len(self.sampler.sight.legal_actions), 0.0
        for sample in range(min(count, len(self.matches))):
            deal = self._start(sample)
            self.player.rate(deal)
            weights += self.weights[sample]
            for place in range(len(totals)):
                rating = self.player.ratings[place] if place < 256 else -1e30
                totals[place] += self.weights[sample] * rating
        return [total / weights for total in totals]

    def results(self, place: int, first: int, end: int, prize: float, quiet: bool) -> list[float]:
        """Return what a legal action comes to in some samples.

        With no ``prize`` for the match, that is the margin in this deal's points. A bid that fails
        is taken to be doubled, where it can be, or else there would be no end to bidding on.
        """
        found = []
        for sample in range(first, end):
            deal = self._start(sample)
            seat = deal.mover()
            side = deal.rules.side_of[seat]
            self.player.note_calls(deal)
            answer = self.player.answer_to(place)
            self.player.take(deal, place)
            bidden = deal.unlogged() if answer else deal
            self.player.finish(deal, stream(sample, 0), quiet)
            result = self._result(deal, side, prize)
            is_ours = deal.maker() >= 0 and deal.team[seat] >> deal.maker() & 1
            if answer and is_ours and self._margin(deal, side) < 0:
                self.player.rewind()
                self.player.course.offer(bidden)
                self.player.course.take_choice(bidden, answer)
                self.player.finish(bidden, stream(sample, 0), True)
                result = min(result, self._result(bidden, side, prize))
            found.append(result)
            if sample % _BATCH == 0:
                pause()
        return found

    def _result(self, deal: State, side: int, prize: float) -> float:
        if not prize:
            return self._margin(deal, side)
        if deal.ending(0) is not None:
            return prize * outcome(deal, side)
        lead = self.player.contracts.terms.lead(deal, side)
        is_last = deal.ending(deal.number) is not None
        return prize * outcome(deal, side) + _LAST_DEAL * lead if is_last else lead

    def _margin(self, deal: State, side: int) -> float:
        before, sides = log_of(self.sampler.sight.deal).opening[-1].scores, deal.rules.sides
        points = [deal.cells[other] - before[other] for other in range(sides)]
        lead: float = points[side] - (sum(points) - points[side]) / max(1.0, sides - 1.0)
        return 0.0 - lead if deal.rules.goal.lowest_wins else lead

    def search(self, simulations: int, exploration: float) -> dict[int, tuple[int, float]]:
        """Search the card play, drawing on each sample in proportion to its weight."""
        tree, deal = Tree(self.player, simulations, exploration), self._start(0)
        if deal.choices[0] >> codes.STAGE_SHIFT != self.player.course.last:
            return {}
        turns = [sample for sample, weight in enumerate(self.weights) for _ in range(round(weight))]
        for simulation in range(simulations):
            match = self.matches[turns[simulation % len(turns)]]
            deal.copy_from(match.deal)
            deal.deck[:] = match.deal.deck
            tree.simulate(deal, self.rng)
            if simulation % 4096 == 0:
                pause()
        return tree.results()
