# cython: cdivision=True, boundscheck=False, wraparound=False
"""The quick player: it rates any choice, finishes deals, and says how likely a past is."""

from triomphe_core.kernel import bits, codes
from triomphe_core.kernel.log import Log
from triomphe_core.kernel.policy.calls import Calling
from triomphe_core.kernel.policy.cards import CardPlay
from triomphe_core.kernel.policy.contract import Contracts
from triomphe_core.kernel.policy.experience import Experience, Judge
from triomphe_core.kernel.policy.outlook import Outlook, step_of
from triomphe_core.kernel.policy.secrets import supposed_makers
from triomphe_core.kernel.policy.style import Style
from triomphe_core.kernel.rng import Rng
from triomphe_core.kernel.state import State
from triomphe_core.kernel.step import Step
from triomphe_core.kernel.steps.announce import Announce
from triomphe_core.kernel.steps.calls import Calls
from triomphe_core.kernel.steps.declare import Declare
from triomphe_core.kernel.steps.give import Give

UNRATED = -1e30
"""The rating of a choice that is not worth a thought."""
_UNRATED = UNRATED
_MOST_RATED = 256
_MOST_CALLS = 400  # after which a playout calls at random, so that it ends


def _avowal(step: Step, action: int, seat: int) -> int:
    """Return the bit of ``avowed`` that a choice sets, if only one team may make it, or else 0."""
    if not action or not isinstance(step, Calls):
        return 0
    calls = step
    call = calls.calls[action - 1]
    return 0 if not call.team else 1 << seat if call.team == codes.MAKERS else 256 << seat


class QuickPlayer:
    """``rate`` fills ``ratings``, in units of doubt: a choice that is 1 behind is seldom made.

    It remembers what the deal has told everyone so far, from the moment that it is ``marked``.
    """

    def __init__(
        self, contracts: Contracts, styles: tuple[Style, ...], experience: Experience | None
    ) -> None:
        if not bits.COMPILED:
            self.ratings, self.lacked, self.told = [0.0] * 256, [0] * 8, [0] * 8
        self.contracts = contracts
        self.course = self.contracts.terms.course
        self.style = styles[len(styles) - 1]
        self.cards = CardPlay(styles)
        self.experience, self.judge = experience, Judge(self.cards)
        self.calls = Calling(contracts, self.style)
        self.outlooks: list[Outlook | None] | None = None  # those of the calls just rated
        self.oddness, self.may_outbid = 0.0, True
        self.setting = -1  # what the contract in play was found for
        self.avowed = self.had_avowed = 0  # the seats whose calls have told their teams

    def recall(self, log: Log) -> None:
        """Note what the cards played have shown each seat to lack, and what calls have avowed."""
        for entry in range(log.size):
            if log.kind(entry) == codes.PLAYED:
                self.lacked[log.seat(entry)] |= log.cards(entry)
            elif log.kind(entry) == codes.MOVED and log.target(entry) < codes.ASIDE:
                self.lacked[log.target(entry)] = 0
            elif log.kind(entry) == codes.DECIDED and not log.is_noted(entry):
                step = self.course.steps[log.number(entry) >> codes.LOGGED_SHIFT]
                action = log.number(entry) & codes.LOGGED_MASK
                self.had_avowed |= _avowal(step, action, log.seat(entry))
        self.rewind()

    def rewind(self) -> None:
        """Forget what has happened since the position that it started from."""
        self.setting, self.outlooks, self.avowed = -1, None, self.had_avowed
        for seat in range(8):
            self.cards.lacks[seat], self.calls.told[seat] = self.lacked[seat], self.told[seat]

    def _look(self, deal: State) -> None:
        makers = supposed_makers(deal, self.avowed)
        setting = deal.trump + 16 * makers + 4096 * (deal.is_closed + 2 * deal.rules.case)
        if setting != self.setting:
            self.setting = setting
            self.cards.begin(self.contracts.of(deal, makers), self.course.tricks(deal))
        self.cards.look(deal)

    def rate(self, deal: State) -> int:
        """Rate the choices on offer, and return the place of the best."""
        count, self.outlooks = min(deal.offered, _MOST_RATED), None
        for place in range(count):
            self.ratings[place] = 0.0
        if count == 1:
            return 0
        if deal.stage == self.course.last:
            self._rate_plays(deal, count)
        elif self._is_discarding(deal):
            self._rate_discards(deal, count)
        elif not isinstance(step_of(self.course, deal, 0), Declare):
            self._rate_calls(deal, count)
        best, gain = 0, self.sure_gain(deal)
        for place in range(count):
            best = place if self.ratings[place] > self.ratings[best] else best
        if gain < 0:
            return best
        self.ratings[gain] = self.ratings[best] + 1.0
        return gain

    def _is_discarding(self, deal: State) -> bool:
        step = step_of(self.course, deal, 0)
        return step.secret <= deal.choices[0] & codes.ACTION_MASK < len(step.actions)

    def sure_gain(self, deal: State) -> int:
        """Return the place of the best thing to show for points, or of a swap for a higher card."""
        best, most = -1, 0
        for place in range(min(deal.offered, _MOST_RATED) - 1, -1, -1):
            if deal.choices[place] >> codes.STAGE_SHIFT == self.course.last:
                break
            step, action = (
                step_of(self.course, deal, place),
                deal.choices[place] & codes.ACTION_MASK,
            )
            points = 0
            if isinstance(step, Declare) and action:
                declare = step
                meld = declare.options[action - 1]
                is_plain = meld.held_by(deal, deal.turn) & ~deal.rules.trumps[deal.trump] != 0
                points = meld.points if is_plain else meld.trump_points
            elif isinstance(step, Announce):
                points = 1
            elif isinstance(step, Calls) and action:
                calls = step
                call = calls.calls[action - 1]
                swapped = call.swaps[deal.trump] & deal.piles[deal.turn]
                if swapped:
                    higher = deal.rules.beats[128 * deal.trump + bits.lowest(swapped)]
                    points = 10_000 if higher & deal.piles[codes.TURN_UP] else 0
            if points > 0 and points >= most:
                best, most = place, points
        return best

    def _rate_plays(self, deal: State, count: int) -> None:
        """Any call that comes with the cards is put a little behind the best of them."""
        self.oddness, cards = self.style.odd_card, 0
        while cards < count and deal.choices[cards] >> codes.STAGE_SHIFT == self.course.last:
            cards += 1
        best = self._rate_cards(deal, cards) if cards else 0.0
        for place in range(cards, count):
            self.ratings[place] = best - 3.0 if place else 0.0

    def _rate_cards(self, deal: State, count: int) -> float:
        """Rate the first choices, which are cards, and return the best rating."""
        self._look(deal)
        plain = _UNRATED
        for place in range(count):
            card = deal.choices[place] & codes.ACTION_MASK
            self.ratings[place] = self.cards.rate(deal, card) / self.style.card_blur
            plain = max(plain, self.ratings[place])
        if self.experience is None or not self.cards.is_long or deal.lead_makes_trumps:
            return plain
        self.judge.look(deal, self.experience)
        best = _UNRATED
        for place in range(count):
            card = deal.choices[place] & codes.ACTION_MASK
            self.ratings[place] = self.judge.rate(deal, card, plain - self.ratings[place])
            best = max(best, self.ratings[place])
        return best

    def _rate_discards(self, deal: State, count: int) -> None:
        self.calls.value(self.calls.outlooks.of_position(deal), deal, deal.turn, 0)
        leaf, self.oddness, self.setting = self.calls.leaf, self.style.odd_discard, -1
        if leaf.contract is not None:
            self._rate_against(deal, count, leaf)

    def _rate_against(self, deal: State, count: int, leaf: Outlook) -> None:
        seat, step, cards = deal.turn, step_of(self.course, deal, 0), self.cards
        cards.take_up(leaf.contract, seat, deal.piles[seat])
        is_gift = isinstance(step, Give) and deal.holder >= 0 and deal.holder == deal.maker()
        surplus = max(1, bits.count(deal.piles[seat]) - leaf.contract.tricks)
        is_one = surplus == 1 and deal.count <= 1 and not isinstance(step, Give)
        blur = self.style.discard_blur if is_one else 3 * self.style.discard_blur
        for place in range(count):
            card = (deal.choices[place] & codes.ACTION_MASK) - step.secret
            if deal.choices[place] >> codes.STAGE_SHIFT != deal.stage:
                self.ratings[place] = _UNRATED
            elif card < 0:  # to stop is to keep a card rather than draw an average one
                self.ratings[place] = -self._fresh(deal) / blur
            else:
                worth = -cards.keep(card) + (leaf.contract.cards[card] if leaf.banks else 0.0)
                self.ratings[place] = (-worth if is_gift else worth) / cards.unit / blur

    def _fresh(self, deal: State) -> float:
        """Return what an unseen card is worth on average, in tricks."""
        cards, total = self.cards.hand.out, 0.0
        while cards:
            total += self.cards.keep(bits.lowest(cards))
            cards &= cards - 1
        return total / max(1, bits.count(self.cards.hand.out)) / self.cards.unit

    def _rate_calls(self, deal: State, count: int) -> None:
        self.outlooks = outlooks = self.calls.outlooks.of_choices(deal, self.may_outbid)
        self.oddness, best, stake = self.style.odd_call, _UNRATED, 0.0
        swings = [0.0] * 256
        for place in range(count):
            self.ratings[place], outlook = _UNRATED, outlooks[place]
            if outlook is None:
                continue
            lower = outlook.lower
            if lower >= 0 and self.ratings[lower] < min(0.0, self.ratings[0]):
                swings[place] = swings[lower]  # it fails, so this one fails by more
                self.ratings[place] = self.ratings[lower] - self.style.call_blur * swings[lower]
            else:
                worth = self.calls.worst(outlook, deal)
                swings[place] = self.calls.swing
                caution = (
                    self.style.wager if self._is_wager(outlooks[0], outlook) else self.style.caution
                )
                self.ratings[place] = worth - (caution * swings[place] if place else 0.0)
                if self.ratings[place] > best:
                    best, stake = self.ratings[place], swings[place]
        for place in range(count):
            if outlooks[place] is not None:
                scale = self.style.call_blur * max(stake, swings[place]) + 1e-6
                self.ratings[place] = (self.ratings[place] - best) / scale

    def _is_wager(self, quiet: Outlook | None, other: Outlook) -> bool:
        """Tell whether a call only changes the stakes, on a contract that somebody has chosen."""
        if quiet is None or quiet.contract is None or other.contract is None:
            return False
        one, two = quiet.contract.probe.ending, other.contract.probe.ending
        is_same = one.trump == two.trump and one.active == two.active
        return is_same and quiet.contract.maker == other.contract.maker >= 0

    def note_calls(self, deal: State) -> None:
        """Get ready to ``take`` a choice without rating any."""
        if deal.stage == self.course.last:
            self._look(deal)
        elif not self._is_discarding(deal):
            self.outlooks = self.calls.outlooks.of_choices(deal, self.may_outbid)

    def answer_to(self, place: int) -> int:
        """Return the choice by which a rival could raise the stakes on a noted call, or 0."""
        outlook = None if self.outlooks is None else self.outlooks[place]
        return 0 if outlook is None or outlook.answer is None else outlook.answer.choice

    def take(self, deal: State, place: int) -> None:
        """Take a choice that is on offer, and note what it tells everyone."""
        if deal.choices[place] >> codes.STAGE_SHIFT == self.course.last:
            self._note_card(deal, deal.choices[place] & codes.ACTION_MASK)
        elif deal.choices[place] & codes.ACTION_MASK:
            action = deal.choices[place] & codes.ACTION_MASK
            self.avowed |= _avowal(step_of(self.course, deal, place), action, deal.turn)
            if self.outlooks is not None:
                outlook = self.outlooks[place]
                self.calls.told[deal.turn] |= 511 if outlook is None else outlook.trumps
        self.outlooks = None
        self.course.take(deal, place)

    def _note_card(self, deal: State, card: int) -> None:
        if deal.in_trick and not bits.has(deal.rules.follows[128 * deal.trump + deal.led], card):
            tricks = self.course.tricks(deal)
            if not tricks.can_draw(deal):
                self.cards.lacks[deal.turn] |= tricks.denied(deal, card, -1)

    def finish(self, deal: State, rng: Rng, is_quiet: bool) -> None:
        """Play a deal to its end. If it ``is_quiet``, nobody bids over another."""
        calls, self.may_outbid = 0, not is_quiet
        while deal.turn >= 0:
            self.course.offer(deal)
            calls += deal.stage != self.course.last
            is_endless = calls > _MOST_CALLS and deal.stage != self.course.last
            self.take(deal, rng.below(deal.offered) if is_endless else self.rate(deal))
        self.may_outbid = True

    def likelihood(self, deal: State, log: Log, viewer: int) -> float:
        """Play a logged deal again from its start, and return how likely the others' choices were.

        It stops at a plugin's phase, whose choices a log does not number.
        """
        chance = 1.0
        for seat in range(8):
            self.cards.lacks[seat] = self.calls.told[seat] = 0
        self.setting, self.avowed = -1, 0
        for entry in range(log.size):
            kind = log.kind(entry)
            if kind != codes.PLAYED and kind != codes.DECIDED:
                continue
            place = -1 if log.is_noted(entry) else self._place(deal, log, entry)
            if place < 0:
                break
            is_own = deal.mover() == viewer
            if deal.offered > 1 and place < _MOST_RATED and not (is_own and kind == codes.PLAYED):
                best = self.rate(deal)
                chance *= 1.0 if is_own else self._chance(deal, place, best)
            self.take(deal, place)
        for seat in range(8):
            self.told[seat] = self.calls.told[seat]
        return chance

    def _place(self, deal: State, log: Log, entry: int) -> int:
        """Offer the choices, and return the place of the one that an entry stands for."""
        if deal.turn < 0:
            return -1
        self.course.offer(deal)
        stage, action = self.course.last, log.number(entry)
        if log.kind(entry) == codes.DECIDED:
            stage = (action >> codes.LOGGED_SHIFT) % self.course.width
            action &= codes.LOGGED_MASK
            action += bits.lowest(log.cards(entry + 1)) if log.flag(entry) else 0
        for place in range(deal.offered):
            if deal.choices[place] == stage << codes.STAGE_SHIFT | action:
                return place
        return -1

    def _chance(self, deal: State, place: int, best: int) -> float:
        """Return the chance of one of the choices just rated."""
        while place and self.ratings[place] == _UNRATED:
            place -= 1  # a leap says at least as much as a step
        total = own = 0.0
        count = 0
        for other in range(min(deal.offered, _MOST_RATED)):
            if self.ratings[other] != _UNRATED:
                gap = self.ratings[best] - self.ratings[other]
                weight = 1.0 / (1.0 + gap * (1.0 + gap))
                total, count = total + weight * weight, count + 1
                own = weight * weight if other == place else own
        return self.oddness / count + (1.0 - self.oddness) * own / total
