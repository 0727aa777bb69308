cimport cython
from triomphe_core.kernel cimport bits, codes
from triomphe_core.kernel.bits cimport Cards
from triomphe_core.kernel.policy.contract cimport Contract
from triomphe_core.kernel.policy.hand cimport Hand
from triomphe_core.kernel.policy.style cimport Style
from triomphe_core.kernel.state cimport State
from triomphe_core.kernel.steps.tricks cimport Tricks

cdef int _TEAM, _OWN, _SHORT, _DISCARDING, _FEW_TRICKS, _STEPS

@cython.final
cdef class Odds:
    cdef double none[1056]

cdef Odds _ODDS

@cython.final
cdef class CardPlay:
    cdef tuple styles
    cdef Style style
    cdef Hand hand
    cdef Contract contract
    cdef Tricks tricks
    cdef int trick, left, waiting, must_follow, must_beat, is_drawing, is_long, rival_trumps
    cdef double mean, pot, future, unit, winners
    cdef Cards partners
    cdef Cards lacks[8]
    cdef Cards may_hold[8]
    cdef int steps[8]
    cdef int later[8]
    cdef int content[8]
    cdef double worth[64]
    cdef double own_worth[8]
    cdef double chances[8]
    cdef double takes[128]

    cdef inline void _restyle(self, int kind) noexcept
    @cython.locals(duties=int, place=int)
    cdef begin(self, Contract contract, Tricks tricks)
    cdef inline int _taken(self, State deal, int seats) noexcept
    cdef int need(self, State deal, int seat) noexcept
    @cython.locals(seat=int, taker=int)
    cdef void _weigh_trick(self, State deal) noexcept
    @cython.locals(shown=Cards, cards=Cards, other=int, place=int)
    cdef void look(self, State deal) noexcept
    cdef void _weigh_own(self, State deal) noexcept
    cdef take_up(self, Contract contract, int seat, Cards cards)
    @cython.locals(is_trump=bint, worth=double, length=int)
    cdef double keep(self, int card) noexcept
    cdef inline double _none(self, int seat, Cards cards) noexcept
    cdef double _trick(self, State deal, int card) noexcept
    @cython.locals(is_maker=bint)
    cdef double _lead(self, State deal, int card) noexcept
    cdef double _pitch(self, State deal, int card) noexcept
    cdef double rate(self, State deal, int card) noexcept
