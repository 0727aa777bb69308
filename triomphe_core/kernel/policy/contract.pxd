cimport cython
from triomphe_core.kernel cimport bits, memory
from triomphe_core.kernel.bits cimport Cards
from triomphe_core.kernel.policy.probe cimport Probe, Terms
from triomphe_core.kernel.state cimport State

cdef int _MOST_CONTRACTS, _TEAM, _OWN, _WHOLE
cdef double _DEAR

cdef double _median(double one, double two, double three) noexcept

@cython.final
cdef class Contract:
    cdef Probe probe
    cdef int tricks, seats, maker, probed, sloped, wavy
    cdef bint is_learnt, has_cards
    cdef double pack_worth
    cdef double *curves
    cdef double cards[128]
    cdef int allies[8]
    cdef int goals[8]
    cdef Cards counted, dear

    cdef inline int _start(self, int kind, int taker, int seat) noexcept
    @cython.locals(rises=bint, falls=bint, count=int)
    cdef _trace(self, int kind, int taker)
    cdef learn(self)
    @cython.locals(goal=int, count=int)
    cdef int _goal(self, int start) noexcept
    cdef double _with_share(self, int taker, double share, int others) except? -1
    @cython.locals(changes=double[384], is_spread=bint)
    cdef _price_cards(self, int taker, int others)
    @cython.locals(card=int)
    cdef void _sort_cards(self, int size) noexcept
    cdef bint _are_allied(self, int taker, int others) except -1
    @cython.locals(count=int)
    cdef double slope(self, int kind, int taker, int seat, int done, int left, double aim) noexcept
    cdef int curve(self, int kind, int taker, int seat) except -1
    cdef double expected(self, int start, double aim) noexcept
    @cython.locals(middle=int, count=int)
    cdef double swing(self, int start, double aim) noexcept

@cython.final
cdef class Contracts:
    cdef readonly Terms terms
    cdef dict known, usual_hands

    @cython.locals(contract=Contract)
    cdef Contract of(self, State deal, int makers)
