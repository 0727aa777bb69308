cimport cython
from triomphe_core.kernel cimport bits, codes
from triomphe_core.kernel.bits cimport Cards, i64
from triomphe_core.kernel.course cimport Course
from triomphe_core.kernel.log cimport Log
from triomphe_core.kernel.policy.calls cimport Calling
from triomphe_core.kernel.policy.cards cimport CardPlay
from triomphe_core.kernel.policy.contract cimport Contracts
from triomphe_core.kernel.policy.experience cimport Experience, Judge
from triomphe_core.kernel.policy.outlook cimport Outlook, step_of
from triomphe_core.kernel.policy.secrets cimport supposed_makers
from triomphe_core.kernel.policy.style cimport Style
from triomphe_core.kernel.rng cimport Rng
from triomphe_core.kernel.state cimport State
from triomphe_core.kernel.step cimport Step
from triomphe_core.kernel.steps.announce cimport Announce
from triomphe_core.kernel.steps.call cimport Call
from triomphe_core.kernel.steps.calls cimport Calls
from triomphe_core.kernel.steps.declare cimport Declare, Meld
from triomphe_core.kernel.steps.give cimport Give

cdef int _MOST_RATED, _MOST_CALLS
cdef double _UNRATED

@cython.locals(calls=Calls, call=Call)
cdef int _avowal(Step step, int action, int seat) except -1

@cython.final
cdef class QuickPlayer:
    cdef Contracts contracts
    cdef Course course
    cdef CardPlay cards
    cdef Experience experience
    cdef Judge judge
    cdef Style style
    cdef Calling calls
    cdef list outlooks
    cdef double oddness
    cdef int setting, avowed, had_avowed
    cdef bint may_outbid
    cdef double ratings[256]
    cdef Cards lacked[8]
    cdef int told[8]

    @cython.locals(entry=Py_ssize_t)
    cdef recall(self, Log log)
    cdef void rewind(self) noexcept
    cdef int _look(self, State deal) except -1
    @cython.locals(count=int, best=int, place=int)
    cdef int rate(self, State deal) except -1
    @cython.locals(declare=Declare, meld=Meld, calls=Calls, call=Call, place=int, best=int, is_plain=bint)
    cdef int sure_gain(self, State deal) except -2
    cdef bint _is_discarding(self, State deal) except -1
    @cython.locals(cards=int, place=int)
    cdef int _rate_plays(self, State deal, int count) except -1
    cdef double _rate_cards(self, State deal, int count) except? -1
    cdef int _rate_discards(self, State deal, int count) except -1
    @cython.locals(is_gift=bint, is_one=bint)
    cdef int _rate_against(self, State deal, int count, Outlook leaf) except -1
    cdef double _fresh(self, State deal) noexcept
    @cython.locals(swings=double[256], outlooks=list, outlook=Outlook)
    cdef int _rate_calls(self, State deal, int count) except -1
    @cython.locals(is_same=bint)
    cdef bint _is_wager(self, Outlook quiet, Outlook other) noexcept
    cdef int note_calls(self, State deal) except -1
    @cython.locals(outlook=Outlook)
    cdef i64 answer_to(self, int place) noexcept
    @cython.locals(outlook=Outlook)
    cdef int take(self, State deal, int place) except -1
    cdef int _note_card(self, State deal, int card) except -1
    @cython.locals(calls=int, is_endless=bint)
    cdef int finish(self, State deal, Rng rng, bint is_quiet) except -1
    @cython.locals(entry=Py_ssize_t, is_own=bint)
    cdef double likelihood(self, State deal, Log log, int viewer) except -1
    @cython.locals(stage=i64, action=i64)
    cdef int _place(self, State deal, Log log, Py_ssize_t entry) except -2
    cdef double _chance(self, State deal, int place, int best) noexcept
