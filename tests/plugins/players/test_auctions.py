"""The players bid what their cards are worth, in auctions that they have no rule for."""

import pytest

from tests.benchmarks.duplicate import margin, play
from tests.plugins.contract_game import solo
from triomphe_core import (
    COMPILED,
    Game,
    Lookahead,
    create_player,
    load_variant,
    parse_variant,
    playout,
)

THINKERS = ["novice:samples=16", "ismcts:simulations=300", "expert:samples=45"]
THINKERS = THINKERS if COMPILED else THINKERS[:1]
STRONG = "JH 9H AH TH KH AS AD 7C"
OTHERS = ["7S 8S 9S 7D 8D 7H 8C QC", "TS KS 9D JD 8H 9C JC AC", "QS JS TD KD QD QH TC KC"]
MISERE = """
format: 1
title: Misery
players: [3]
cards: {order: [A, K, Q, J, 10, 9, 8, 7]}
phases: [deal, auction, play]
deal: {hand_size: 4}
auction: {lowest: 2, highest: 2, calls: [{name: misere, number: 3}, {name: slam, number: 4}]}
play: {must: [follow]}
scoring:
  main:
    - {name: made, when: maker and (tricks == 0 if bid == 3 else tricks >= bid), points: bid}
    - {name: lost, when: maker, points: -bid}
match: {deals: 3}
"""
BID_WHIST = """
players: [4]
sides: {count: 2}
cards: {order: [A, K, Q, J, 10, 9, 8, 7, 6, 5, 4, 3, 2]}
phases: [deal, bid, trump, play]
deal: {hand_size: 13}
bid: {rising: true, lowest: 7, highest: 13, all_pass: throw-in}
trump: {from: choice, chooser: maker}
play: {must: [follow], leader: maker}
scoring:
  main:
    - {name: made, when: maker and tricks >= bid, points: tricks - 6}
    - {name: lost, when: maker, points: 2 * (6 - bid)}
match: {target: 7, floor: -7}
"""


def position(variant, hands, actions=()):
    game = Game.from_layout(variant, len(hands) - 1, hands)
    for action in actions:
        game.apply(action)
    return game.view(game.current_seat)


def choice(player, variant, hands, actions=()):
    return create_player(player, 1).choose(position(variant, hands, actions))


@pytest.mark.parametrize("player", THINKERS)
def test_a_strong_hand_bids_its_suit_and_a_weak_one_passes(player):
    coinche = load_variant("coinche")
    assert choice(player, coinche, [STRONG, *OTHERS]).suit == "H"
    assert str(choice(player, coinche, [*OTHERS, STRONG])) == "pass"


@pytest.mark.parametrize("player", THINKERS)
def test_a_hopeless_contract_is_doubled(player):
    hands = [OTHERS[0], STRONG, *OTHERS[1:]]
    assert str(choice(player, load_variant("coinche"), hands, ["capot H"])) == "double"


@pytest.mark.parametrize("player", THINKERS)
def test_a_combination_is_declared(player):
    hands = ["KH QH 7S", "7H 8S 9S", "8H 7D 8D", "9H 7C 8C"]
    auction = ["bid 80H", "pass", "pass", "pass"]
    assert str(choice(player, load_variant("coinche"), hands, auction)) == "declare belote"


@pytest.mark.parametrize("player", THINKERS)
@pytest.mark.parametrize(("hand", "kind"), [("AS KS AH AD AC", "high"), ("7S 8S 7H 7D 7C", "low")])
def test_a_bid_looks_ahead_to_the_contract_that_suits_the_hand(player, hand, kind):
    hands = [hand, "9S 9H 9D 9C TS", "TH TD TC JS JH"]
    assert str(choice(player, solo(), hands)) == "bid 18"
    assert choice(player, solo(), hands, ["bid 18", "pass", "pass"]).name.startswith(kind)


def test_a_misere_is_learnt_from_the_scoring_and_played_to_lose_tricks():
    variant = parse_variant(MISERE)
    hands, auction = ["8S 9S", "AS 7S", "TS JS"], ["bid 2", "misere", "pass", "pass", "play 8S"]
    assert str(choice("novice", variant, hands, auction)) == "play 7S"
    assert str(choice("novice", variant, hands, ["pass", "bid 2", *auction[2:]])) == "play AS"


@pytest.mark.slow
@pytest.mark.skipif(not COMPILED, reason="the stored playthroughs show that both kernels agree")
@pytest.mark.parametrize("name", ["belote", "coinche", "bridge", "skat", "new"])
def test_novices_bid_in_most_deals_and_make_most_contracts(name):
    variant, made, deals = parse_variant(BID_WHIST) if name == "new" else load_variant(name), [], 40
    for seed in range(deals):
        novices = [create_player("novice", 8 * seed + seat) for seat in range(variant.players)]
        game = play(Game(variant, seed=seed, max_deals=1), novices)
        if any(makers := game.view(None).facts["maker"]):
            made.append(margin(variant, game.scores, variant.side_of(makers.index(1))) > 0)
    assert len(made) >= 0.7 * deals
    assert sum(made) > len(made) / 2


@pytest.mark.skipif(not COMPILED, reason="it takes minutes")
def test_the_expert_values_every_call():
    view = position(load_variant("coinche"), [STRONG, *OTHERS])
    values = create_player("expert:samples=60", 1).values(view)
    assert tuple(values) == view.legal_actions
    assert max(values, key=values.get).suit == "H"


def quick_choice(game):
    return str(next(iter(Lookahead(game.view(game.current_seat), 2, 1).doubts())))


def test_a_fifth_seat_is_not_mistaken_for_the_first():
    game = Game(load_variant("bete"), seed=1)
    for call in ["pass", "pass", "pass", "stand", "pass", "pass"]:
        game.apply(call)
    assert not any(card.suit == game.view(0).trump for card in game.hands[0])
    assert quick_choice(game) == "pass"


def test_a_partner_is_not_outbid_for_the_right_to_name_trumps():
    game = Game(load_variant("pinochle"), seed=1_000_000)
    for call in ["pass", "bid 250", "pass", "bid 500"]:
        game.apply(call)
    assert str(create_player("novice:samples=1", 1).choose(game.view(1))) == "pass"


def test_the_novice_raises_no_stakes_in_the_play():
    game = Game(load_variant("doppelkopf"), seed=1)
    for call in ["queen-solo", "pass", "pass", "pass"]:  # with a hand that can hardly lose
        game.apply(call)
    assert "re" in map(str, game.legal_actions())
    assert create_player("novice:samples=16", 1).choose(game.view(3)).verb == "play"


@pytest.mark.slow
@pytest.mark.skipif(not COMPILED, reason="it takes an hour")
def test_experts_seldom_pass_out_a_deal_of_tarot_and_make_most_contracts():
    variant, made, deals = load_variant("tarot"), [], 50
    for seed in range(deals):
        game, expert = Game(variant, seed=seed, max_deals=1), create_player("expert", seed)
        while not game.is_over and not game.legal_actions()[0].card:
            game.apply(expert.choose(game.view(game.current_seat)))
        if not game.is_over:
            made.append(playout(game)[game.view(None).facts["maker"].index(1)] > 0)
    assert len(made) >= 0.75 * deals
    assert sum(made) > len(made) / 2
