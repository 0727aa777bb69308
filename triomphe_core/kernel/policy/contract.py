# cython: cdivision=True
"""What a contract asks of each seat, as its own scoring tells it."""

from triomphe_core.kernel import bits, memory
from triomphe_core.kernel.policy.probe import Probe, Terms
from triomphe_core.kernel.state import State

_MOST_CONTRACTS = 4000
_DEAR = 2.05
_TEAM, _OWN, _WHOLE = 0, 1, 2


def _median(one: float, two: float, three: float) -> float:
    return max(min(one, two), min(max(one, two), three))


class Contract:
    """Curves of each seat's margin against somebody's tricks, and a worth for each card.

    A seat has three curves: for its team's tricks alone; for its own share of those, which only a
    bid such as nil cares about; and for the whole, with the cards going along with the tricks.
    Each part is probed when it is first needed.
    """

    def __init__(self, terms: Terms, deal: State, makers: int) -> None:
        if not bits.COMPILED:
            self.cards, self.allies, self.goals = [0.0] * 128, [0] * 8, [0] * 8
        self.probe = Probe(terms, deal, makers)
        self.tricks, self.seats = self.probe.tricks, self.probe.ending.rules.seats
        self.maker = self.probe.ending.maker()
        if self.maker >= 0 and not self.probe.ending.active >> self.maker & 1:
            self.maker = -1
        self.curves: list[float] = memory.floats(3 * self.seats * self.seats * (self.tricks + 1))
        self.probed = 0  # a bit for each kind of curve and each seat
        self.sloped = 0  # those that are not flat
        self.wavy = 0  # those that both rise and fall
        self.is_learnt = False
        self.has_cards = False  # whether any card is worth something
        self.counted = self.dear = 0  # the cards that are, and those worth over twice the mean
        self.pack_worth = 0.0

    def __dealloc__(self) -> None:
        memory.free(self.curves)

    def _start(self, kind: int, taker: int, seat: int) -> int:
        """Return where the curve starts that gives a seat's margin for a taker's tricks."""
        return ((kind * self.seats + taker) * self.seats + seat) * (self.tricks + 1)

    def _trace(self, kind: int, taker: int) -> None:
        probe, tricks = self.probe, self.tricks
        team, active = probe.team(taker), probe.ending.active
        if kind == _OWN and team == 1 << taker:
            return
        probe.share_cards(taker, 0.6, active & ~team)
        probe.share_tricks(team, tricks * bits.count(team) // probe.ending.players)
        for count in range(tricks + 1):
            if kind == _WHOLE:
                probe.share_tricks(team, count)
                if probe.terms.reads_cards:
                    probe.share_cards(taker, 1.0 * count / tricks, active & ~team)
            elif kind == _TEAM:
                probe.give_tricks(team, count, not self.has_cards)
            else:
                probe.give_tricks(team & ~(1 << taker), tricks - min(count, tricks // 2), False)
                probe.give_tricks(1 << taker, min(count, tricks // 2), False)
            probe.score()
            for seat in range(self.seats):
                self.curves[self._start(kind, taker, seat) + count] = probe.margins[seat]
        rises = falls = False
        start = self._start(kind, taker, taker)
        for count in range(start, start + tricks):
            rises |= self.curves[count + 1] > self.curves[count] + 1e-9
            falls |= self.curves[count + 1] < self.curves[count] - 1e-9
        self.sloped |= (rises or falls) << 8 * kind + taker
        self.wavy |= (rises and falls) << 8 * kind + taker

    def learn(self) -> None:
        """Find what the play is about: ``cards``, ``allies`` for them, and the tricks' curves."""
        if self.is_learnt:
            return
        active = self.probe.ending.active
        for seat in range(self.seats):
            self.allies[seat] = self.probe.team(seat)
        taker = self.maker if self.maker >= 0 else bits.lowest(active)
        if self.probe.terms.reads_cards and active & ~self.allies[taker]:
            self._price_cards(taker, active & ~self.allies[taker])
        for seat in range(self.seats):
            if active >> seat & 1:
                self.goals[seat] = self._goal(self.curve(_TEAM, seat, seat))
                self.curve(_OWN, seat, seat)
        self.is_learnt = True

    def _goal(self, start: int) -> int:
        """Return the number of tricks at the top of a curve's steepest step."""
        goal, most = 0, 0.0
        for count in range(self.tricks):
            step = self.curves[start + count + 1] - self.curves[start + count]
            if abs(step) > most + 1e-6:
                goal, most = count + (step > 0), abs(step)
        return goal

    def _with_share(self, taker: int, share: float, others: int) -> float:
        self.probe.share_cards(taker, share, others)
        self.probe.score()
        return self.probe.margins[taker]

    def _price_cards(self, taker: int, others: int) -> None:
        """A card is worth what it usually changes. A threshold is spread over the card points."""
        probe, rules, rival = self.probe, self.probe.ending.rules, bits.lowest(others)
        probe.share_tricks(self.allies[taker], (self.tricks + 1) // 2)
        changes = [0.0] * 384
        for trial in range(3):
            usual = self._with_share(taker, 0.3 + 0.19 * trial, 1 << rival)
            for card in range(rules.size):
                if rules.first_copy[card] != card:
                    continue
                if trial == 2 and changes[3 * card] == changes[3 * card + 1]:
                    continue  # the median is settled
                probe.ending.won[taker] ^= bits.bit(card)
                probe.ending.won[rival] ^= bits.bit(card)
                probe.score()
                sign = 1 if bits.has(probe.ending.won[taker], card) else -1
                changes[3 * card + trial] = sign * (probe.margins[taker] - usual)
                probe.ending.won[taker] ^= bits.bit(card)
                probe.ending.won[rival] ^= bits.bit(card)
        total, points = 0.0, rules.worth(bits.every(rules.size), probe.ending.trump)
        for card in range(rules.size):
            first = 3 * rules.first_copy[card]
            self.cards[card] = _median(changes[first], changes[first + 1], changes[first + 2])
            total += self.cards[card]
        rest = self._with_share(taker, 1.0, others) - self._with_share(taker, 0.0, others) - total
        # A reward for taking all that is otherwise shunned is no reason to take some.
        is_spread = points != 0 and rest * total >= 0
        self.pack_worth = 0.0
        for card in range(rules.size):
            if is_spread:
                self.cards[card] += rest * rules.points[128 * probe.ending.trump + card] / points
            self.pack_worth += self.cards[card]
            self.has_cards |= self.cards[card] != 0
        self._sort_cards(rules.size)
        if self.maker >= 0 and self._are_allied(taker, others):
            for seat in range(self.seats):
                self.allies[seat] |= others if others >> seat & 1 else 0

    def _sort_cards(self, size: int) -> None:
        mean = 0.0
        for card in range(size):
            mean += abs(self.cards[card]) / size
        for card in range(size):
            self.counted |= bits.bit(card) if self.cards[card] else 0
            self.dear |= bits.bit(card) if abs(self.cards[card]) > _DEAR * mean else 0

    def _are_allied(self, taker: int, others: int) -> bool:
        """Tell whether it is all one to the others which of them takes the cards."""
        rival = bits.lowest(others)
        self._with_share(taker, 0.4, 1 << rival)
        with_them = self.probe.margins[rival]
        self._with_share(taker, 0.4, others & ~(1 << rival))
        return self.probe.margins[rival] == with_them

    def slope(self, kind: int, taker: int, seat: int, done: int, left: int, aim: float) -> float:
        """Return what one more trick for a taker is worth to a seat.

        He has ``done`` of them, with ``left`` to play for, and is likely to end near ``aim``.
        """
        if not self.sloped >> 8 * kind + taker & 1:
            return 0.0
        start = self._start(kind, taker, seat)
        total = weights = 0.0
        for count in range(done, min(done + left, self.tricks)):
            gap = count + 0.5 - aim
            weight = 1.0 / (0.4 + 0.25 * left + gap * gap)
            weight *= weight
            total += weight * (self.curves[start + count + 1] - self.curves[start + count])
            weights += weight
        # Once all is settled, a trick is still worth a little.
        settled = (self.curves[start + self.tricks] - self.curves[start]) / self.tricks
        return total / (weights + 1e-12) + 0.001 * settled

    def curve(self, kind: int, taker: int, seat: int) -> int:
        """Probe a curve if need be, and return where it starts."""
        if not self.probed >> 8 * kind + taker & 1:
            self._trace(kind, taker)
            self.probed |= 1 << 8 * kind + taker
        return self._start(kind, taker, seat)

    def expected(self, start: int, aim: float) -> float:
        """Return the mean of a curve, for a number of tricks that is about ``aim``."""
        aim = min(max(aim, 0.0), 1.0 * self.tricks)
        reach = 5.5 * aim * (self.tricks - aim) / self.tricks + 1.3  # nine variances
        total = weights = 0.0
        for count in range(self.tricks + 1):
            weight = 1.0 - (count - aim) * (count - aim) / reach
            if weight > 0:
                weight *= weight
                total += weight * weight * self.curves[start + count]
                weights += weight * weight
        return total / weights

    def swing(self, start: int, aim: float) -> float:
        """Return how much a curve changes within two tricks of ``aim``, and a little beyond."""
        middle = 0
        while middle < self.tricks and middle + 0.5 < aim:
            middle += 1
        low = high = self.curves[start + middle]
        for count in range(max(0, middle - 2), min(self.tricks, middle + 2) + 1):
            low, high = min(low, self.curves[start + count]), max(high, self.curves[start + count])
        return high - low + 0.1 * abs(self.curves[start + self.tricks] - self.curves[start])


class Contracts:
    """The contracts of one variant that have been met. Forgetting one changes no result."""

    def __init__(self, terms: Terms) -> None:
        self.terms = terms
        self.known: dict[int, Contract] = {}
        self.usual_hands: dict[int, float] = {}  # the winners of an average hand, by its setting

    def of(self, deal: State, makers: int) -> Contract:
        """Return the contract of a deal whose play has begun, if these are its ``makers``."""
        key = self.terms.key(deal, makers)
        contract = self.known.get(key)
        if contract is None:
            if len(self.known) >= _MOST_CONTRACTS:
                self.known.clear()
            contract = self.known[key] = Contract(self.terms, deal, makers)
        return contract
