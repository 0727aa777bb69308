cimport cython
from triomphe_core.kernel cimport bits, memory
from triomphe_core.kernel.bits cimport Cards, u64
from triomphe_core.kernel.policy.cards cimport CardPlay
from triomphe_core.kernel.policy.traits cimport Traits
from triomphe_core.kernel.state cimport State

cdef int _ROWS, _ZERO, _ONE, _SIGN
cdef u64 _EACH
cdef double _MOST_DOUBT

@cython.final
cdef class Experience:
    cdef u64 *words

@cython.final
cdef class Judge:
    cdef CardPlay play
    cdef Traits traits
    cdef Experience experience
    cdef int network
    cdef double plain
    cdef Cards suit
    cdef u64 sums[32]

    @cython.locals(good=u64, bad=u64, zeros=u64, start=long, place=long, word=long, trait=long)
    cdef inline void _add(self, int level, long first) noexcept
    @cython.locals(kind=int)
    cdef void look(self, State deal, Experience experience) noexcept
    cdef double rate(self, State deal, int card, double doubt) noexcept
    @cython.locals(total=u64, signs=u64, word=int)
    cdef inline int _total(self, int first) noexcept
