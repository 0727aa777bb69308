# cython: language_level=3, boundscheck=False, wraparound=False, cdivision=True
"""The inner loops of tuning and training, which ``practised`` compiles when they are needed."""

import numpy

from triomphe_core.kernel cimport codes
from triomphe_core.kernel.policy.contract cimport Contracts
from triomphe_core.kernel.policy.experience cimport Experience
from triomphe_core.kernel.policy.player cimport QuickPlayer
from triomphe_core.kernel.rng cimport Rng, stream
from triomphe_core.kernel.state cimport State

cdef double WHIM = 1.5  # the most doubt that a pupil overlooks, so that it sees more positions


def duel(Contracts contracts, list starts, tuple player, tuple rival):
    """Return the lead of one player over another in each deal, with each side in turn.

    A player is its styles and its experience.
    """
    cdef QuickPlayer quick = QuickPlayer(contracts, *rival)
    cdef State start, deal
    cdef int side
    leads = []
    for start in starts:
        deal, total = start.unlogged(), 0.0
        for side in range(start.rules.sides):
            deal.copy_from(start)
            quick.rewind()
            while deal.turn >= 0:
                is_ours = deal.rules.side_of[deal.mover()] == side
                quick.cards.styles, quick.experience = player if is_ours else rival
                quick.course.offer(deal)
                quick.take(deal, quick.rate(deal))
            total += contracts.terms.lead(deal, side)
        leads.append(total / start.rules.sides)
    return leads


cdef double result(QuickPlayer pupil, QuickPlayer scout, State deal, int place) except? -1:
    """Return what a choice comes to, if a scout who knows what the pupil does plays on."""
    cdef State twin = deal.unlogged()
    cdef int seat
    scout.rewind()
    scout.avowed = pupil.avowed
    for seat in range(8):
        scout.cards.lacks[seat] = pupil.cards.lacks[seat]
    scout.course.offer(twin)
    scout.take(twin, place)
    scout.finish(twin, stream(0, 0), True)
    return pupil.contracts.terms.lead(twin, deal.rules.side_of[deal.mover()])


def lessons(Contracts contracts, starts, tuple player, int size):
    """Play deals, and try every card at each choice, until about so many have been tried.

    Return for each choice its network and its number of cards, and for each card its traits, its
    plain rating and what it gained over the mean.
    """
    cdef QuickPlayer pupil = QuickPlayer(contracts, *player)
    cdef QuickPlayer scout = QuickPlayer(contracts, *player)
    cdef short[:, :] traits = numpy.zeros((size + 128, 48), "int16")
    cdef float[:] plain = numpy.zeros(size + 128, "float32")
    cdef float[:] gains = numpy.zeros(size + 128, "float32")
    cdef Rng rng = stream(size, 0)
    cdef State deal
    cdef int done = 0, place, best, count, trait, card
    cdef double top, mean
    networks, counts = [], []
    while done < size:
        deal = next(starts).unlogged()
        pupil.rewind()
        while deal.turn >= 0 and done < size:
            pupil.course.offer(deal)
            pupil.judge.network = -1
            best = pupil.rate(deal)
            if pupil.judge.network >= 0 and is_card(pupil, deal, best):
                count, top, mean = 0, -1e30, 0
                while count < deal.offered and is_card(pupil, deal, count):
                    card = deal.choices[count] & codes.ACTION_MASK
                    plain[done + count] = pupil.cards.rate(deal, card) / pupil.style.card_blur
                    top = max(top, plain[done + count])
                    count += 1
                for place in range(count):
                    card = deal.choices[place] & codes.ACTION_MASK
                    pupil.judge.rate(deal, card, top - plain[done + place])
                    plain[done + place] = pupil.judge.plain
                    for trait in range(pupil.judge.traits.count):
                        traits[done + place, trait] = pupil.judge.traits.rows[trait]
                    gains[done + place] = result(pupil, scout, deal, place)
                    mean += gains[done + place] / count
                    pupil.ratings[place] += WHIM * rng.fraction()
                for place in range(count):
                    gains[done + place] -= mean
                    best = place if pupil.ratings[place] > pupil.ratings[best] else best
                if count > 1:
                    networks.append(pupil.judge.network)
                    counts.append(count)
                    done += count
            pupil.take(deal, best)
    cards = traits[:done, : pupil.judge.traits.count], plain[:done], gains[:done]
    return [numpy.array(it) for it in (networks, counts, *cards)]


cdef bint is_card(QuickPlayer pupil, State deal, int place):
    return deal.choices[place] >> codes.STAGE_SHIFT == pupil.course.last
