# cython: cdivision=True, boundscheck=False, wraparound=False
"""Corrects the plain rating of a card, with small networks that were taught by self-play.

A network has a row of 32 weights for each value of each trait. The rows that hold are added up, and
sums below zero are dropped. The first 16 sums then count for the card, and the other 16 against it.
It is all in whole numbers, four to a word, so that both kernels agree.
"""

import struct

from triomphe_core.kernel import bits, memory
from triomphe_core.kernel.policy.cards import CardPlay
from triomphe_core.kernel.policy.traits import Traits
from triomphe_core.kernel.state import State

NETWORKS, ROWS, WIDTH = 10, 499, 32
ZERO, ONE = 128, 64
"""The byte of a weight of 0, and what a weight of 1 adds to that."""
_ROWS, _ZERO, _ONE = ROWS, ZERO, ONE
_EACH = 0x0001000100010001  # 1 in each quarter of a word
_SIGN = 15  # the bit of a sum that is set unless it is below zero
_MOST_DOUBT = 6.0


class Experience:
    """The weights of all the networks, from a byte for each."""

    def __init__(self, weights: bytes) -> None:
        wide = bytearray(2 * NETWORKS * ROWS * WIDTH)
        wide[::2] = bytearray(weights)
        self.words: list[int] = memory.words(len(wide) // 8)
        for place, word in enumerate(struct.unpack(f"<{len(wide) // 8}Q", wide)):
            self.words[place] = word

    def __dealloc__(self) -> None:
        memory.free(self.words)


class Judge:
    """``sums`` has eight words for a position, eight with a suit added, and eight with a card."""

    def __init__(self, play: CardPlay) -> None:
        if not bits.COMPILED:
            self.sums = [0] * 32
        self.play = play
        self.traits = Traits(play)
        for word in range(8):
            self.sums[word] = _EACH << _SIGN

    def _add(self, level: int, first: int) -> None:
        """Add the latest traits to the sums of the level before."""
        words, sums, end = self.experience.words, self.sums, self.traits.count
        start, zeros = 8 * _ROWS * self.network, _EACH * _ZERO * (end - first)
        for word in range(4):
            good, bad = sums[8 * level - 8 + word] - zeros, sums[8 * level - 4 + word] - zeros
            for trait in range(first, end):
                place = start + word + 8 * self.traits.rows[trait]
                good += words[place]
                bad += words[place + 4]
            sums[8 * level + word], sums[8 * level + 4 + word] = good, bad

    def look(self, deal: State, experience: Experience) -> None:
        """Take up the position that the play has had a ``look`` at."""
        kind = 2 * self.play.contract.has_cards + (self.play.future < 0)
        self.experience = experience
        self.network = 2 * (4 if self.play.is_drawing and self.play.future > 0 else kind)
        self.network += deal.in_trick != 0
        self.traits.of_position(deal)
        self._add(1, 0)
        self.suit = 0

    def rate(self, deal: State, card: int, doubt: float) -> float:
        """Rate a card, which the plain rating put behind the best by a ``doubt``."""
        suit = deal.rules.follows[128 * deal.trump + card]
        if suit != self.suit or not suit:
            self.suit = suit
            self.traits.of_suit(deal, suit)
            self._add(2, self.traits.position_count)
        self.traits.of_card(deal, card, doubt)
        self._add(3, self.traits.suit_count)
        self.plain = -min(doubt, _MOST_DOUBT)
        return self.plain + (1.0 * self._total(24) - self._total(28)) / _ONE

    def _total(self, first: int) -> int:
        """Add up the sums of four words that are above zero."""
        total = 0
        for word in range(first, first + 4):
            signs = self.sums[word] & _EACH << _SIGN
            total += self.sums[word] & signs - (signs >> _SIGN)
        return (total * _EACH & bits.ALL) >> 48
