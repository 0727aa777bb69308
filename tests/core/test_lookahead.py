"""The parts that the bots are made of: weighted samples, playouts, and the tree search."""

from math import inf

import pytest

from triomphe_core import (
    COMPILED,
    Action,
    ArgumentError,
    Card,
    Game,
    Lookahead,
    load_variant,
    parse_variant,
    playout,
)

EUCHRE = ["AS 9S 9D TD 9C", "KS QS AD KD TC", "JH JD AH KH AC", "QH TH QD KC QC"]
SAMPLES = 1000 if COMPILED else 150


def position(name, hands, stock=(), actions=()):
    game = Game.from_layout(load_variant(name), len(hands) - 1, hands, stock)
    for action in actions:
        game.apply(action)
    return game


def chance_of_holding(view, seat, cards, draws=2):
    wanted, look = set(map(Card.parse, cards.split())), Lookahead(view, SAMPLES, 1, draws=draws)
    held = [it for at, it in enumerate(look.weights) if wanted & set(look.game(at).hands[seat])]
    assert sum(look.weights) == SAMPLES
    return sum(held) / SAMPLES


def test_a_seat_that_makes_trumps_is_credited_with_high_ones():
    def jacks(*actions):
        return chance_of_holding(position("euchre", EUCHRE, "9H", actions).view(0), 2, "JH JD")

    assert jacks("pass", "pass", "trump H") > jacks("pass", "pass", "pass") + 0.15


def test_an_absurd_discard_gets_next_to_no_weight():
    hands = ["JD AH KH QH AS", "9S TS 9D TD 9C", "KS QS AD KD TC", "JS QD KC QC AC"]
    view = position("euchre", hands, "JH", ["trump H", "discard QD"]).view(0)
    assert chance_of_holding(view, 3, "JH", draws=0) < 0.9
    assert chance_of_holding(view, 3, "JH") > 0.98


def test_a_seat_that_fails_to_ruff_is_thought_short_of_trumps():
    hands = ["AS KS 9D", "2D 3D 4D", "2S 3S 4S", "5S 6S AH"]
    scoring = {"scoring": None, "scoring.main": [{"name": "tricks", "points": "tricks"}]}
    game = Game.from_layout(load_variant("whist", overrides=scoring), 3, hands)
    for card in ("AS", "2D", "2S", "5S"):
        game.apply(f"play {card}")
    view = game.view(0)
    trumps = " ".join(rank + "H" for rank in "KQJT98765432")
    assert chance_of_holding(view, 1, trumps) < chance_of_holding(view, 2, trumps) - 0.06


def test_each_game_fits_the_view_and_is_a_copy():
    view = position("euchre", EUCHRE, "9H", ["pass", "trump H", "discard QD"]).view(1)
    look = Lookahead(view, 8, 1)
    look.game(0).apply("alone")
    assert {look.game(at).view(1).events for at in range(len(look.weights))} == {view.events}


def test_nothing_depends_on_the_cards_that_are_hidden():
    def findings(hands):
        view = position("euchre", hands, "9H").view(0)
        look = Lookahead(view, 12, 1)
        return look.doubts(), [look.results(action) for action in view.legal_actions]

    assert findings(EUCHRE) == findings([EUCHRE[0], *EUCHRE[:0:-1]])


def test_what_was_met_before_changes_no_result():
    def findings(variant):
        game = Game(variant, seed=5)
        view = game.view(game.current_seat)
        return Lookahead(view, 4, 1).results(view.legal_actions[1]), playout(game)

    fresh, used = (parse_variant({"extends": "belote", "title": title}) for title in "ab")
    for seed in range(4):
        playout(Game(used, seed=seed))
    assert findings(fresh) == findings(used)


@pytest.mark.parametrize(
    ("name", "calls"),
    [
        ("whist", []),
        ("briscola", []),
        ("spades", ["bid 3", "bid 0", "bid 4", "bid 5"]),
        ("bridge", ["bid 2S", "pass", "pass", "pass"]),
        ("doppelkopf", ["pass"] * 4),
    ],
)
def test_a_playout_is_what_the_quick_player_would_play_from_each_view(name, calls):
    game = Game(load_variant(name), seed=2, max_deals=1)
    for call in calls:
        game.apply(call)
    points = playout(game)
    assert not game.view(None).played
    while not game.is_over:
        game.apply(next(iter(Lookahead(game.view(game.current_seat), 1, 1, draws=0).doubts())))
    assert points == game.scores == playout(game)


def test_a_contract_is_learnt_from_scoring_that_names_a_card():
    variant = parse_variant("""
        players: [4]
        cards: {order: [A, K, Q, J, 10, 9, 8, 7]}
        phases: [deal, play]
        deal: {hand_size: 8}
        play: {must: [follow]}
        scoring: {main: [{name: seven, points: -5 * won(7D)}]}
        match: {deals: 4}
    """)
    game = Game.from_layout(variant, 3, ["AS 8C", "AD 7D", "7S 9C", "8S TC"])
    game.apply("play AS")
    assert str(next(iter(Lookahead(game.view(1)).doubts()))) == "play 7D"


def test_the_far_rungs_of_a_long_ladder_are_not_rated():
    game = Game(load_variant("pinochle"), seed=1)
    doubts = Lookahead(game.view(game.current_seat), 2, 1).doubts()
    assert set(doubts) == set(game.legal_actions())
    assert doubts[Action("bid", number=250)] < inf == doubts[Action("bid", number=900)]


def test_the_search_finds_the_card_that_wins():
    view = position("euchre", EUCHRE, "9H", ["pass", "pass", "trump H", "discard QD"]).view(2)
    assert Lookahead(view, 4, 1).search(10) == {}
    game = position("briscola", ["AD 2C 4C", "2S 5C 6B"], "7S", ["play AD"])
    visits = Lookahead(game.view(1), 60, 1, draws=0).search(600)
    assert str(next(iter(visits))) == "play 2S"
    assert sum(visits.values()) == 600


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda game: Lookahead(game), "expected a View, not Game"),
        (lambda game: Lookahead(game.view(0), 0), "samples must be a whole number from 1"),
        (lambda game: Lookahead(game.view(0), 2).game(2), "none has the index 2"),
        (lambda game: Lookahead(game.view(1), 2).doubts(), "nothing to choose"),
        (lambda game: Lookahead(game.view(0), 2).results("pass"), "one of the view's legal"),
        (lambda game: Lookahead(game.view(0), 2).search(10**7), "simulations must be"),
        (lambda game: playout(game.view(0)), "expected a Game, not View"),
    ],
)
def test_a_wrong_argument_is_explained(call, message):
    with pytest.raises(ArgumentError, match=message):
        call(position("euchre", EUCHRE, "9H"))
