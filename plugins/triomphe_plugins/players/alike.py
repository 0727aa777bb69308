"""Keeps noise from choosing among cards that do the same in a trick, and differ only in rank."""

from collections import Counter
from collections.abc import Mapping

from triomphe_core import Action, Card, Lookahead, View
from triomphe_plugins.players.race import MOST_DOUBT, is_play

_WHIM = 0.35  # doubt; a preference above this does gain, in games where a trick may do harm


def _groups(view: View, doubts: Mapping[Action, float], *, wins: bool) -> list[dict[Action, Card]]:
    """Return each set of such cards that ``wins`` the trick so far, or else that loses it."""
    if view.winning is None:
        return []
    pack, trump, best = view.rules.pack, view.trump, view.winning.card
    groups: dict[tuple[Card, int], dict[Action, Card]] = {}
    for action in doubts:
        card = action.card
        if card and is_play(view, action) and pack.beats(card, best, trump) == wins:
            first = next((other for other, _ in groups if pack.follows(other, card, trump)), card)
            groups.setdefault((first, pack.points(card, trump)), {})[action] = card
    return [group for group in groups.values() if len(group) > 1]


def _heights(view: View, group: Mapping[Action, Card]) -> dict[Action, int]:
    """Return how many cards of a group each one beats."""
    pack = view.rules.pack
    return {
        action: sum(pack.beats(card, other, view.trump) for other in group.values())
        for action, card in group.items()
    }


def _touches(view: View, low: Card, high: Card) -> bool:
    """Tell whether nobody else can hold a card that would tell two of a suit apart."""
    pack, trump = view.rules.pack, view.trump
    return not any(
        pack.beats(card, low, trump) != pack.beats(card, high, trump)
        or pack.beats(low, card, trump) != pack.beats(high, card, trump)
        for card in Counter(pack.cards) - Counter((*view.hand, *view.played))
    )


def lowered(view: View, doubts: Mapping[Action, float]) -> dict[Action, float]:
    """Put the lowest such card of a suit in its favourite's place, unless there is a reason not to.

    The networks' whims among them gain nothing, and look like signals. A reason is that the rules
    of thumb like it less, or that the networks are sure; there is none if the two cards touch.
    """
    order = list(doubts)
    groups = _groups(view, doubts, wins=True) + _groups(view, doubts, wins=False)
    plain = Lookahead(view, 1, 0, draws=0, trained=False).doubts() if groups else {}
    for group in groups:
        favourite = next(iter(group))
        as_good = [
            action
            for action, card in group.items()
            if (plain[action] <= plain[favourite] and doubts[action] < doubts[favourite] + _WHIM)
            or _touches(view, card, group[favourite])
        ]
        lowest = min(as_good, key=_heights(view, group).__getitem__)
        one, other = order.index(favourite), order.index(lowest)
        order[one], order[other] = lowest, favourite
    return dict(zip(order, doubts.values(), strict=True))


def sifted(view: View, doubts: Mapping[Action, float], *, thins: bool) -> dict[Action, float]:
    """Cast doubt on all such losers of a suit but the first.

    If it ``thins``, keep only the highest and the lowest of those others.
    """
    kept = dict(doubts)
    for group in _groups(view, doubts, wins=False):
        heights = _heights(view, group)
        for action in [*group][1:]:
            kept[action] = MOST_DOUBT
            if thins and min(heights.values()) < heights[action] < max(heights.values()):
                del kept[action]
    return kept
