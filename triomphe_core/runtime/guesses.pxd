cimport cython
from triomphe_core.kernel cimport codes
from triomphe_core.kernel.policy.contract cimport Contracts
from triomphe_core.kernel.policy.experience cimport Experience
from triomphe_core.kernel.policy.outlook cimport outcome
from triomphe_core.kernel.policy.player cimport QuickPlayer
from triomphe_core.kernel.policy.tree cimport Tree
from triomphe_core.kernel.rng cimport Rng, stream
from triomphe_core.kernel.state cimport State
from triomphe_core.runtime.match cimport Match, log_of
from triomphe_core.runtime.sampler cimport Sampler
from triomphe_core.runtime.sight cimport Sight

cdef int _BATCH
cdef double _LAST_DEAL

@cython.locals(player=QuickPlayer)
cpdef list card_ratings(Contracts contracts, Experience experience, Sight sight)
@cython.locals(player=QuickPlayer)
cpdef State finished(Contracts contracts, Experience experience, State start)

@cython.final
cdef class Guesses:
    cdef Sampler sampler
    cdef Rng rng
    cdef QuickPlayer player
    cdef public list matches, weights

    cpdef bint is_slow(self)
    @cython.locals(viewer=int, drawn=int)
    cpdef draw(self, int count, bint weighs)
    @cython.locals(match=Match)
    cdef State _start(self, int sample)
    @cython.locals(weights=double, place=int, sample=int)
    cpdef list ratings(self, int count)
    cpdef list results(self, int place, int first, int end, double prize, bint quiet)
    cdef double _result(self, State deal, int side, double prize) except? -1
    cdef double _margin(self, State deal, int side) except? -1
    @cython.locals(tree=Tree, match=Match, turns=list)
    cpdef dict search(self, int simulations, double exploration)
