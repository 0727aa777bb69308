cimport cython
from triomphe_core.kernel cimport bits, codes
from triomphe_core.kernel.bits cimport Cards
from triomphe_core.kernel.policy.cards cimport CardPlay
from triomphe_core.kernel.state cimport State

@cython.locals(size=double, steps=int)
cdef int _grade(double number) noexcept

@cython.final
cdef class Traits:
    cdef CardPlay play
    cdef Cards own_leads, ally_leads, rival_leads
    cdef long count, first, position_count, position_end, suit_count, suit_end
    cdef int rows[48]

    cdef inline void _note(self, int value, int size) noexcept
    @cython.locals(trick=int, lead=int, leader=int, suit=Cards)
    cdef void of_position(self, State deal) noexcept
    @cython.locals(friends=int, makers_place=int, place=int, role=int, is_ruffed=int, holder=int)
    cdef void _of_trick(self, State deal) noexcept
    @cython.locals(voids=int, place=int, is_ally=int, may_ruff=int)
    cdef inline int _voids(self, State deal, Cards suit, int count) noexcept
    @cython.locals(above=int)
    cdef void _of_hand(self, State deal) noexcept
    @cython.locals(wanted=int, counted=int, place=int)
    cdef void _of_goals(self, State deal) noexcept
    @cython.locals(taken=Cards, sweep=int, seat=int, whose=int)
    cdef void _of_points(self, State deal) noexcept
    @cython.locals(cards=Cards, out=Cards, rest=Cards, partners=Cards, is_led=int, above=int, leads=int, support=int)
    cdef void of_suit(self, State deal, Cards suit) noexcept
    @cython.locals(above=Cards, below=Cards, winners=Cards, gap=int, is_edge=int, fifths=int, theirs=int)
    cdef void of_card(self, State deal, int card, double doubt) noexcept
