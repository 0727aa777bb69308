# cython: cdivision=True, boundscheck=False, wraparound=False
"""Rates the cards that a seat may play: what the trick is likely to bring, less what is spent."""

from triomphe_core.kernel import bits, codes
from triomphe_core.kernel.policy.contract import Contract
from triomphe_core.kernel.policy.hand import Hand
from triomphe_core.kernel.policy.style import Style
from triomphe_core.kernel.state import State
from triomphe_core.kernel.steps.tricks import Tricks

_TEAM, _OWN = 0, 1
_SHORT, _DISCARDING = 4, 5  # among the styles
_FEW_TRICKS = 6
_STEPS = 32


class Odds:
    """``none[_STEPS * step + n]`` is the chance that a seat has none of ``n`` cards.

    It has each with the chance ``step / _STEPS``.
    """

    def __init__(self) -> None:
        if not bits.COMPILED:
            self.none = [0.0] * 1056
        for step in range(_STEPS + 1):
            chance = 1.0
            for count in range(_STEPS):
                self.none[_STEPS * step + count] = chance
                chance *= 1.0 - 1.0 * step / _STEPS


_ODDS = Odds()


class CardPlay:
    """It reads the hands that the seat to move sees, and the cards that others have shown they
    ``lack``. ``worth[8 * seat + taker]`` is what a seat gains if a taker wins this trick.
    """

    def __init__(self, styles: tuple[Style, ...]) -> None:
        if not bits.COMPILED:
            self.lacks, self.may_hold, self.steps, self.later = [0] * 8, [0] * 8, [0] * 8, [0] * 8
            self.worth, self.content, self.chances = [0.0] * 64, [0] * 8, [0.0] * 8
            self.own_worth, self.takes = [0.0] * 8, [0.0] * 128
        self.styles = styles
        self.style = styles[0]
        self.hand = Hand(self.style)
        self.trick = -1  # the one that ``worth`` is for

    def _restyle(self, kind: int) -> None:
        self.style = self.hand.style = self.styles[kind]

    def begin(self, contract: Contract, tricks: Tricks) -> None:
        """Play under a contract from now on."""
        contract.learn()
        self.contract, self.tricks, self.trick = contract, tricks, -1
        self.is_long = contract.tricks > _FEW_TRICKS
        self.must_follow = self.must_beat = 0  # a bit for each list of duties
        for duties in range(codes.REPLYING, codes.DRAWING + 1):
            for place in range(16 * duties, tricks.duties.ends[duties]):
                self.must_follow |= (tricks.duties.quick[place] == codes.FOLLOW) << duties
                self.must_beat |= (tricks.duties.quick[place] == codes.BEAT) << duties

    def _taken(self, deal: State, seats: int) -> int:
        total = 0
        while seats:
            total += deal.tricks[bits.lowest(seats)]
            seats &= seats - 1
        return total

    def need(self, deal: State, seat: int) -> int:
        """Return how many tricks a seat's team is short of its goal."""
        return self.contract.goals[seat] - self._taken(deal, self.contract.probe.team(seat))

    def _weigh_trick(self, deal: State) -> None:
        """Work out what is the same for everyone, all through a trick."""
        contract, seats = self.contract, deal.rules.seats
        self.trick, self.left = deal.tricks_done, max(1, contract.tricks - deal.tricks_done)
        share, cards, rest = 1.0 * self.left / deal.players, deal.gathered, contract.pack_worth
        while cards and contract.has_cards:
            rest -= contract.cards[bits.lowest(cards)]
            cards &= cards - 1
        self.mean = rest / max(1, deal.rules.size - bits.count(deal.gathered))
        for taker in range(seats):
            team = contract.probe.team(taker)
            done, own, first = self._taken(deal, team), deal.tricks[taker], taker
            if team >> taker & 1:
                first = bits.lowest(team)
            for seat in range(seats if first == taker else 0):
                aim = done + share * bits.count(team)
                worth = contract.slope(_TEAM, taker, seat, done, self.left, aim)
                self.worth[8 * seat + taker] = worth
            for seat in range(0 if first == taker else seats):
                self.worth[8 * seat + taker] = self.worth[8 * seat + first]
        for taker in range(seats if contract.sloped >> 8 else 0):
            own = deal.tricks[taker]
            for seat in range(seats):
                worth = contract.slope(_OWN, taker, seat, own, self.left, own + 0.5 * share)
                self.worth[8 * seat + taker] += worth
        for seat in range(seats):
            self.content[seat] = 0  # those whom it would as soon leave the trick to
            for taker in range(seats):
                gain = self.worth[9 * seat] - self.worth[8 * seat + taker]
                gain += 0.0 if contract.allies[seat] >> taker & 1 else self.mean * deal.players
                self.content[seat] |= (gain <= 0) << taker

    def look(self, deal: State) -> None:
        """Take up the position of the seat to move."""
        rules, contract, seat = deal.rules, self.contract, deal.turn
        if self.trick != deal.tricks_done:
            self._weigh_trick(deal)
        viewer, size = 1 << deal.mover() | codes.PUBLIC, bits.count(deal.piles[seat])
        seen = rules.joined(rules.joined(deal.gathered, deal.trick), deal.piles[seat])
        self.is_drawing = self.tricks.can_draw(deal)
        kind = contract.has_cards + 2 * self.is_drawing
        self._restyle(kind if kind or self.is_long else _SHORT)
        seen, shown = rules.joined(seen, deal.piles[codes.TURN_UP]), 0
        self.waiting = deal.players - 1 - deal.in_trick
        other, self.rival_trumps, self.partners = seat, 0, 0
        for _ in range(deal.players - 1):
            other = deal.after[other]
            if deal.seers(other) & viewer:
                seen = rules.joined(seen, deal.piles[other])
                if contract.allies[seat] >> other & 1:
                    self.partners |= deal.piles[other]
                else:
                    shown |= deal.piles[other]
        unseen = bits.every(rules.size) & ~seen
        for place in range(deal.players - 1):
            other = self.later[place] = deal.after[self.later[place - 1] if place else seat]
            cards = deal.piles[other] if deal.seers(other) & viewer else unseen & ~self.lacks[other]
            self.may_hold[other] = cards
            self.steps[other] = _STEPS * min(_STEPS, _STEPS * size // max(1, bits.count(cards)))
            if not self.content[seat] >> other & 1:
                self.rival_trumps |= cards & rules.trumps[deal.trump] != 0
        self.hand.look(
            rules, deal.trump, deal.piles[seat], unseen | shown, deal.players - 1, self.left
        )
        self.pot, cards = 0.0, deal.trick if contract.has_cards else 0
        while cards:
            self.pot += contract.cards[bits.lowest(cards)]
            cards &= cards - 1
        self._weigh_own(deal)

    def _weigh_own(self, deal: State) -> None:
        """Work out what this trick, and a later one, are worth to the seat to move."""
        contract, seat, style = self.contract, deal.turn, self.style
        for taker in range(deal.rules.seats):
            self.own_worth[taker] = self.worth[8 * seat + taker]
        if contract.wavy >> seat & 1:  # it has a number to hit, so its cards say if it is on course
            team, self.winners = contract.probe.team(seat), self.hand.winners()
            done, likely = self._taken(deal, team), style.steer * self.winners
            aim = done + 1.0 * self.left * bits.count(team) / deal.players
            change = -contract.slope(_TEAM, seat, seat, done, self.left, aim)
            aim = done + likely + (self.left - likely) * (bits.count(team) - 1) / self.hand.others
            change += contract.slope(_TEAM, seat, seat, done, self.left, aim)
            for taker in range(deal.rules.seats):
                self.own_worth[taker] += change if team >> taker & 1 else 0.0
        elsewhere, rivals = 0.0, deal.active & ~contract.allies[seat]
        for taker in range(deal.rules.seats):
            elsewhere += self.own_worth[taker] if rivals >> taker & 1 else 0.0
        self.future = self.own_worth[seat] - elsewhere / max(1, bits.count(rivals))
        self.future += self.mean * (deal.players - 1)
        self.unit = abs(self.future) + 1e-6
        self.own_worth[seat] += self.unit * (style.tempo_shed if self.future < 0 else style.tempo)
        turn_up = deal.piles[codes.TURN_UP]
        if self.is_drawing and self.tricks.winner_takes_turn_up and turn_up:
            self.pot += style.prize * self.future * (self.hand.power(bits.lowest(turn_up)) - 0.4)

    def take_up(self, contract: Contract, seat: int, cards: int) -> None:
        """Take up a hand before the play, to ask what its cards are worth to ``keep``."""
        ending, tricks = contract.probe.ending, contract.tricks
        out = bits.every(ending.rules.size) & ~cards
        contract.learn()
        self.contract, self.trick, self.is_drawing = contract, -1, False
        self._restyle(_DISCARDING)
        self.hand.look(ending.rules, ending.trump, cards, out, ending.players - 1, tricks)
        team = contract.probe.team(seat)
        aim = 1.0 * tricks * bits.count(team) / ending.players
        self.future = contract.slope(_TEAM, seat, seat, 0, tricks, aim)
        self.future += contract.slope(_OWN, seat, seat, 0, tricks, 0.5)
        if contract.maker >= 0 and not team >> contract.maker & 1:
            self.future -= contract.slope(_TEAM, contract.maker, seat, 0, tricks, tricks - aim)
        self.future += contract.pack_worth * (ending.players - 1) / ending.rules.size
        self.unit = abs(self.future) + 1e-6

    def keep(self, card: int) -> float:
        """Return what a card is worth if it stays in the hand."""
        hand, style, points = self.hand, self.style, self.contract.cards[card]
        suit = hand.rules.follows[hand.row + card]
        is_trump, length = suit & hand.trumps != 0, max(1, bits.count(hand.cards & suit))
        if self.future < 0:
            danger = hand.danger(card)
            cost = style.shed * danger + style.rank * hand.height(card) + style.void_shed / length
            return self.future * cost + points * (style.stuck + style.stuck_high * danger)
        power = hand.power(card)
        if length > 1 and length > hand.length_out(suit):  # it would last as long as the lowest
            lowest = hand.rules.best_of(hand.cards & suit, hand.row // 128, False)
            power = max(power, hand.power(lowest))
        worth = style.keep * power + style.rank * hand.height(card)
        home = style.home + style.home_high * power
        above = hand.rules.beats[hand.row + card] & suit
        if above & hand.cards and 2 <= length <= 3:
            top = hand.rules.best_of(hand.cards & suit, hand.row // 128, True)
            higher = hand.rules.beats[hand.row + top] & suit & hand.out
            worth += style.unguard * (bits.count(higher) == length - 1) / (length - 1)
        if is_trump:
            worth, home = worth + style.keep_trump, home + style.home_trump
        elif not suit:
            worth += 0.3  # it can be played to any trick
            home = 1.0 if bits.has(hand.rules.stayers, card) else home
        elif hand.own_trumps:
            worth -= style.void / length
        return self.unit * worth + points * home

    def _none(self, seat: int, cards: int) -> float:
        count = bits.count(cards & self.may_hold[seat])
        return _ODDS.none[self.steps[seat] + min(count, _STEPS - 1)]

    def _trick(self, deal: State, card: int) -> float:
        """Return what the trick is likely to bring, if a card is played to it."""
        rules, style, row, seat = deal.rules, self.style, 128 * deal.trump, deal.turn
        led = card if not deal.in_trick or bits.has(rules.losers, deal.led) else deal.led
        best, holder = card, seat
        if deal.in_trick and not bits.has(rules.beats[row + deal.best], card):
            best, holder = deal.best, deal.best_seat
        suit, higher = rules.follows[row + led], rules.beats[row + best]
        duties = codes.DRAWING if self.is_drawing else codes.REPLYING
        must_follow, must_beat = self.must_follow >> duties & 1, self.must_beat >> duties & 1
        stays, pot, points = 1.0, self.pot, self.contract.cards[card]
        tempted = style.free_ruff
        if self.mean > 0 and not must_follow:
            tempted = min(1.0, max(0.0, tempted * (pot + points) / self.mean))
        for place in range(self.waiting):
            other = self.later[place]
            void = self._none(other, suit) if must_follow else tempted
            over = 1.0 - self._none(other, higher & suit)
            ruff = void * (1.0 - self._none(other, higher & ~suit))
            if must_beat or not self.content[other] >> holder & 1:
                tops = over if must_beat or place == self.waiting - 1 else style.cover * over
                tops += (1.0 - tops) * ruff
            else:
                tops = over * max(style.careless, self._none(other, suit & ~higher) * must_follow)
            self.chances[place] = stays * tops
            stays -= stays * tops
            for before in range(place):
                if not self.content[other] >> self.later[before] & 1:
                    taken = self.chances[before] * style.again * (over + (1.0 - over) * ruff)
                    self.chances[before] -= taken
                    self.chances[place] += taken
            pot += self.mean * (style.gift + style.dump * void)
        allies, worth = self.contract.allies[seat], stays * self.own_worth[holder]
        ours = stays if allies >> holder & 1 else 0.0
        for place in range(self.waiting):
            worth += self.chances[place] * self.own_worth[self.later[place]]
            ours += self.chances[place] if allies >> self.later[place] & 1 else 0.0
        self.takes[card] = ours
        return worth + ours * pot + (1.0 if bits.has(rules.stayers, card) else ours) * points

    def _lead(self, deal: State, card: int) -> float:
        """Return what a lead does for the rest of the hand, in tricks."""
        hand, style = self.hand, self.style
        suit = deal.rules.follows[hand.row + card]
        length, above = bits.count(hand.cards & suit), deal.rules.beats[hand.row + card] & suit
        if self.future < 0:
            return style.lead_shed * (length - hand.length_out(suit))
        if suit & hand.trumps:
            if not self.rival_trumps:
                return style.draw_none
            maker = self.contract.maker
            is_maker = maker >= 0 and self.contract.allies[maker] >> deal.turn & 1 != 0
            surplus = min(2.0, length - hand.their_trumps)
            return style.draw + style.draw_maker * is_maker + style.draw_length * surplus
        gain = style.lead_long * (length - hand.length_out(suit))
        gain += style.lead_winner * hand.power(card)
        gain += style.lead_points * self.contract.cards[card] / self.unit
        if length == 1:
            return gain + (style.lead_single if hand.own_trumps else 0.0)
        if above & hand.cards:
            top = deal.rules.best_of(hand.cards & suit, deal.trump, True)
            return gain + style.underlead * hand.power(top)
        if length:
            second = deal.rules.best_of(hand.cards & suit & ~bits.bit(card), deal.trump, True)
            if not deal.rules.beats[hand.row + second] & suit & hand.out & ~above:
                gain += style.lead_touching
        return gain

    def _pitch(self, deal: State, card: int) -> float:
        """Rate a lead that makes trumps."""
        hand, trump = self.hand, deal.rules.suit_of[card]
        hand.look(deal.rules, trump, hand.cards, hand.out, hand.others, self.left)
        strength = hand.winners() + 0.2 * hand.power(card) + 0.02 * hand.height(card)
        return -strength if self.future < 0 else strength

    def rate(self, deal: State, card: int) -> float:
        """Rate a card of the hand that it has had a ``look`` at, in tricks."""
        if deal.lead_makes_trumps:
            return self._pitch(deal, card)
        rating = (self._trick(deal, card) - self.keep(card)) / self.unit
        return rating if deal.in_trick else rating + self._lead(deal, card)
