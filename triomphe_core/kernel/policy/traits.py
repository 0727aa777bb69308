# cython: cdivision=True, boundscheck=False, wraparound=False
"""Describes the choice of a card in small whole numbers, from what the seat to move can know."""

from triomphe_core.kernel import bits, codes
from triomphe_core.kernel.policy.cards import CardPlay
from triomphe_core.kernel.state import State


def _grade(number: float) -> int:
    """Put a number, mostly between -5 and 5, on a scale from 0 to 12 that is finest near zero."""
    size = abs(number)
    steps = (size > 0.05) + (size > 0.25) + (size > 0.6) + (size > 1.3) + (size > 2.6) + (size > 5)
    return 6 + steps if number > 0 else 6 - steps


class Traits:
    """Each trait has a row for each of its values. ``rows`` has the ``count`` of them that hold.

    Those of a position come first, then those of a suit in it, and then those of a card in that.
    """

    def __init__(self, play: CardPlay) -> None:
        if not bits.COMPILED:
            self.rows = [0] * 48
        self.play = play

    def _note(self, value: int, size: int) -> None:
        self.rows[self.count] = self.first + max(0, min(value, size - 1))
        self.count += 1
        self.first += size

    def of_position(self, deal: State) -> None:
        """Describe the position that the play has had a ``look`` at."""
        self.count = self.first = 0
        self._of_trick(deal)
        self._of_hand(deal)
        self._of_goals(deal)
        self._of_points(deal)
        self.position_count, self.position_end = self.count, self.first
        self.own_leads = self.ally_leads = self.rival_leads = 0
        for trick in range(0 if deal.in_trick else deal.tricks_done):
            lead = deal.plays[trick * deal.players]
            suit = deal.rules.follows[128 * deal.trump + (lead & 127)]
            leader = lead >> codes.SEAT_SHIFT & 7
            if leader == deal.turn:
                self.own_leads |= suit
            elif self.play.contract.allies[deal.turn] >> leader & 1:
                self.ally_leads |= suit
            else:
                self.rival_leads |= suit

    def _of_trick(self, deal: State) -> None:
        """Who is still to play, who is winning, and what it matters."""
        seat, waiting, unit = deal.turn, self.play.waiting, self.play.unit
        allies, maker = self.play.contract.allies[seat], self.play.contract.maker
        friends = makers_place = 0
        for place in range(deal.players - 1):
            friends |= (place < 3 and allies >> self.play.later[place] & 1) << place
            if self.play.later[place] == maker:
                makers_place = 1 + min(place, 2) + 3 * (place >= waiting)
        holder = deal.best_seat if deal.in_trick else seat
        self._note(2 * min(waiting, 3) + (allies >> holder & 1), 8)
        self._note(friends + 8 * min(deal.players - 2, 2), 24)
        role = 0 if maker < 0 else 1 if maker == seat else 2 if allies >> maker & 1 else 8
        self._note(role + makers_place, 15)
        own = self.play.own_worth[seat]
        self._note(_grade((own - self.play.own_worth[holder]) / unit), 13)
        for place in range(3):
            other = self.play.later[min(place, deal.players - 2)]
            self._note(_grade((own - self.play.own_worth[other]) / unit), 13)
        if deal.in_trick:
            row, hand = 128 * deal.trump, self.play.hand.cards
            led, higher = deal.rules.follows[row + deal.led], deal.rules.beats[row + deal.best]
            is_ruffed = not bits.has(led, deal.best)
            self._note(1 + is_ruffed + 2 * (hand & led != 0) + 4 * (hand & higher != 0), 9)
            self._note(bits.count(higher & led & self.play.hand.out), 6)
            self._note(self._voids(deal, led, waiting), 16)
        else:
            self._note(0, 9)
            self._note(0, 6)
            self._note(0, 16)

    def _voids(self, deal: State, suit: int, count: int) -> int:
        """Tell whether rivals or allies among the next seats lack a suit, and may have trumps."""
        voids = 0
        for place in range(count):
            other = self.play.later[place]
            if not self.play.may_hold[other] & suit:
                is_ally = self.play.contract.allies[deal.turn] >> other & 1
                may_ruff = self.play.may_hold[other] & self.play.hand.trumps != 0
                voids |= 1 << 2 * is_ally + may_ruff
        return voids

    def _of_hand(self, deal: State) -> None:
        cards, out, trumps = self.play.hand.cards, self.play.hand.out, self.play.hand.trumps
        self._note(self.play.left - 2, 16)
        self._note(self.play.hand.own_trumps + 1 if trumps else 0, 11)
        self._note(bits.count(out & trumps), 15)
        above = 4
        if cards & trumps:
            top = deal.rules.best_of(cards & trumps, deal.trump, True)
            above = min(3, bits.count(deal.rules.beats[128 * deal.trump + top] & out))
        self._note(2 * above + self.play.rival_trumps, 10)

    def _of_goals(self, deal: State) -> None:
        """How many tricks each team lacks to reach the number that matters most to it."""
        need, left = self.play.need(deal, deal.turn), self.play.left
        self._note(need + 1, 9)
        self._note(left - need + 1, 10)
        is_steered = self.play.contract.wavy >> deal.turn & 1
        self._note(1 + _grade(self.play.winners - need) if is_steered else 0, 14)
        wanted, counted = max(0, need), self.play.contract.probe.team(deal.turn)
        for place in range(3):
            other = self.play.later[min(place, deal.players - 2)]
            need = self.play.need(deal, other)
            self._note(need + 1, 6)
            if not place:
                self._note(left - need + 1, 8)
            wanted += 0 if counted >> other & 1 else max(0, need)
            counted |= self.play.contract.probe.team(other)
        self._note(4 + left - wanted, 9)

    def _of_points(self, deal: State) -> None:
        """Where the cards are that count, and whether one seat has taken all of them so far."""
        dear, unit = self.play.contract.dear, self.play.unit
        self._note(_grade(self.play.pot / unit), 13)
        self._note(_grade(self.play.mean * deal.players / unit), 13)
        own, out = bits.count(dear & self.play.hand.cards), bits.count(dear & self.play.hand.out)
        self._note(4 * min(out, 4) + min(own, 3), 20)
        taken, sweep = deal.gathered & self.play.contract.counted, 0
        for seat in range(deal.rules.seats if taken else 0):
            if not taken & ~deal.won[seat]:
                whose = (
                    0 if seat == deal.turn else 1 if deal.in_trick and seat == deal.best_seat else 2
                )
                sweep = 1 + whose + 3 * min(3, bits.count(taken) // 3)
        self._note(sweep, 13)

    def of_suit(self, deal: State, suit: int) -> None:
        """Describe a suit of the hand."""
        self.count, self.first = self.position_count, self.position_end
        cards, out = self.play.hand.cards & suit, self.play.hand.out & suit
        is_led = deal.in_trick != 0 and bits.has(suit, deal.led)
        self._note(3 * is_led + (0 if not suit else 2 if suit & self.play.hand.trumps else 1), 6)
        self._note(bits.count(cards) - 1, 9)
        self._note(bits.count(out), 13)
        rest = cards
        for _ in range(2):  # how many are out above its best card, and above the next
            above = 4
            if rest:
                top = deal.rules.best_of(rest, deal.trump, True)
                above = min(3, bits.count(deal.rules.beats[128 * deal.trump + top] & out))
                rest &= ~bits.bit(top)
            self._note(above, 5)
        self._note(self._voids(deal, suit, deal.players - 1), 16)
        dear = self.play.contract.dear
        self._note(3 * min(2, bits.count(dear & out)) + min(2, bits.count(dear & cards)), 9)
        leads = (suit & self.own_leads != 0) + 2 * (suit & self.ally_leads != 0)
        self._note(leads + 4 * (suit & self.rival_leads != 0), 8)
        self._note(bits.count(deal.gathered & suit) // deal.players, 4)
        partners, support = self.play.partners & suit, 0
        if self.play.partners:
            above = 3
            if partners:
                top = deal.rules.best_of(partners, deal.trump, True)
                above = min(2, bits.count(deal.rules.beats[128 * deal.trump + top] & out))
            support = 1 + 4 * min(4, bits.count(partners)) + above
        self._note(support, 21)
        self.suit_count, self.suit_end = self.count, self.first

    def of_card(self, deal: State, card: int, doubt: float) -> None:
        """Describe a card of that suit. The plain rating put it behind the best by a ``doubt``."""
        self.count, self.first = self.suit_count, self.suit_end
        row = 128 * deal.trump
        suit = deal.rules.follows[row + card]
        above = suit & deal.rules.beats[row + card]
        below = suit & ~above & ~bits.bit(card)
        cards, out, dear = self.play.hand.cards, self.play.hand.out, self.play.contract.dear
        higher = bits.count(out & above)
        self._note(higher, 9)
        self._note(bits.count(out & below), 9)
        self._note(4 * min(3, bits.count(cards & above)) + min(3, bits.count(cards & below)), 16)
        gap = 3  # the cards out between it and the next lower in the hand
        if cards & below:
            lower = deal.rules.best_of(cards & below, deal.trump, True)
            gap = min(2, bits.count(deal.rules.beats[row + lower] & suit & out) - higher)
        winners = deal.rules.beats[row + deal.best] if deal.in_trick else 0
        is_edge = not cards & (winners & below if bits.has(winners, card) else above & ~winners)
        self._note(gap + 4 * bits.has(winners, card) + 8 * is_edge, 16)
        chance = self.play.takes[card]
        fifths = (chance > 0.2) + (chance > 0.4) + (chance > 0.6) + (chance > 0.8)
        self._note(fifths + (chance > 0.02) + (chance > 0.98), 7)
        self._note(_grade(self.play.contract.cards[card] / self.play.unit), 13)
        theirs = (dear & out & above != 0) + 2 * (dear & out & below != 0)
        self._note(theirs + 4 * (dear & cards & above != 0) + 8 * (dear & cards & below != 0), 16)
        self._note(_grade(doubt) - 6 + (doubt > 0), 8)
