"""What stays the same all through a match: the seats, the pack, and what ends it."""

from collections.abc import Sequence

from triomphe_core.kernel import bits, codes
from triomphe_core.model.pack import Pack, oddities_of, rankings_of
from triomphe_core.model.ranking import copies_in

ENDINGS = (None, "target", "floor", "deals")


class Goal:
    """What ends a match. A limit of 0 stands for none."""

    def __init__(
        self, target: int, floor: int, deals: int, lowest_wins: bool, plays_on: bool
    ) -> None:
        self.target = target
        self.floor = floor
        self.deals = deals
        self.lowest_wins = lowest_wins
        self.plays_on = plays_on

    def reason(self, high: float, low: float, is_tied: bool, deals_played: float) -> str | None:
        """Return the key that ends the match, given its highest score and its lowest."""
        return ENDINGS[self.limit_met(high, low, is_tied, deals_played)]

    def limit_met(self, high: float, low: float, is_tied: bool, deals_played: float) -> int:
        """Return that key's place in ``ENDINGS``."""
        if is_tied and self.plays_on:
            return 0
        if self.target and high >= self.target:
            return 1
        if self.floor and low <= self.floor:
            return 2
        return 3 if self.deals and deals_played >= self.deals else 0


class Rules:
    """A variant's constants, as tables.

    A table by trump suit has a row for each suit and a last one, ``no_trumps``, for none. One by
    suit and card is read at ``128 * row + card``. A state has ``cells`` numbers: first the
    ``totals``, which are the scores and the counters, and then the facts that steps mark.
    Where a call or a deal changes the rules, each ``case`` of them has tables of its own.

    A pile that has ``n`` copies of a card has the first ``n`` of their bits, whichever were dealt
    to it. So nothing can tell copies apart, and a card is always known by its first copy's number.
    """

    def __init__(
        self,
        pack: Pack,
        sides: Sequence[Sequence[int]],
        show_hands: bool,
        goal: Goal,
        totals: int,
        cells: int,
        maker: int,
        *,
        case: int,
        usual: "Rules | None",
        stages: int,
        reshuffles: bool,
        meld_groups: int,
    ) -> None:
        if not bits.COMPILED:
            self.side_of, self.members, self.seers = [0] * 8, [0] * 8, [0] * 8
            self.suit_of, self.trumps = [0] * 128, [0] * 9
            self.first_copy, self.copies = [0] * 128, [0] * 128
            self.follows, self.beats, self.points = [0] * 1152, [0] * 1152, [0] * 1152
        self.case = case
        # Each case keeps the others alive, since a state only borrows the one that it turns to.
        self.cases: list[Rules] = [] if usual is None else usual.all_cases()
        self.cases.append(self)
        self.stages = stages
        self.meld_groups = meld_groups
        self.goal = goal
        self.totals = totals
        self.cells = cells
        self.maker = maker  # the first cell of that fact, if the variant has it
        self.sides = len(sides)
        self.seats = sum(map(len, sides))
        for side, seats in enumerate(sides):
            for seat in seats:
                self.members[side] |= 1 << seat
            for seat in seats:
                self.side_of[seat] = side
                self.seers[seat] = codes.OPEN | (self.members[side] if show_hands else 1 << seat)
        self.size = len(pack.cards)
        self.no_trumps = len(pack.suits)
        self.deck_size = 2 * self.size if reshuffles else self.size
        odd = oddities_of(pack)
        self.winners, self.losers = odd.winners, odd.losers
        self.stayers, self.stayers_to_the_end = odd.stayers, odd.stayers_to_the_end
        self.later = 0  # every copy of a card but its first
        copies = copies_in(pack.cards)
        for card in range(self.size):
            suit = pack.cards[card].suit
            self.suit_of[card] = pack.suits.index(suit) if suit in pack.suits else self.no_trumps
            self.copies[card] = copies[card]
            self.first_copy[card] = bits.lowest(self.copies[card])
            self.later |= self.copies[card] & (self.copies[card] - 1)
        for row, ranking in enumerate(rankings_of(pack)):
            self.trumps[row] = ranking.trumps
            for card in range(self.size):
                self.follows[128 * row + card] = ranking.follows[card]
                self.beats[128 * row + card] = ranking.beats[card]
                self.points[128 * row + card] = ranking.points[card]

    def all_cases(self) -> list["Rules"]:
        """Return the list that the cases share."""
        return self.cases

    def worth(self, cards: int, row: int) -> int:
        """Add up the card points of some cards."""
        total, word = 0, bits.low(cards)
        for first in range(0, 128, 64):
            while word:
                total += self.points[128 * row + first + bits.lowest(word)]
                word &= word - 1
            word = bits.high(cards)
        return total

    def joined(self, pile: int, cards: int) -> int:
        """Return a pile with some cards added."""
        return self._added(pile, cards) if self.later else pile | cards

    def without(self, pile: int, cards: int) -> int:
        """Return a pile with some cards taken out, as far as it has them."""
        return self._removed(pile, cards) if self.later else pile & ~cards

    def _added(self, pile: int, cards: int) -> int:
        # First copies that the pile lacks keep their own bits, and need no search for room.
        pile, cards = pile | (cards & ~self.later), cards & (pile | self.later)
        while cards:
            room = self.copies[bits.lowest(cards)] & ~pile
            pile |= room & ~(room - 1)
            cards &= cards - 1
        return pile

    def _removed(self, pile: int, cards: int) -> int:
        while cards:
            held = self.copies[bits.lowest(cards)] & pile
            pile ^= held & ~(held >> 1)
            cards &= cards - 1
        return pile

    def all_copies(self, cards: int) -> int:
        """Return every copy of some cards."""
        found = cards
        while cards and self.later:
            found |= self.copies[bits.lowest(cards)]
            cards &= cards - 1
        return found

    def best_of(self, cards: int, row: int, is_highest: bool) -> int:
        """Return the highest of some cards, or the lowest. There must be one."""
        best = bits.lowest(cards)
        while cards:
            card = bits.lowest(cards)
            lower, higher = (best, card) if is_highest else (card, best)
            if bits.has(self.beats[128 * row + lower], higher):
                best = card
            cards &= cards - 1
        return self.first_copy[best]
