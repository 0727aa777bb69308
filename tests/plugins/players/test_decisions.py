"""Single decisions, with the cards written out. Seat 0 leads, and hearts are trumps."""

import pytest

from triomphe_core import (
    COMPILED,
    ArgumentError,
    Game,
    Lookahead,
    PluginError,
    create_player,
    load_variant,
)
from triomphe_plugins.players.alike import lowered
from triomphe_plugins.players.expert import Expert
from triomphe_plugins.players.ismcts import Ismcts
from triomphe_plugins.players.race import Race

HOPELESS = "7S 8S 7D 8D 7C"
CRUSHING = "KH QH JH AH TH"
MIDDLING = "9H KS QD 9C 8C"
PLAYERS = ["novice:samples=16", "ismcts:simulations=200", "expert:samples=48"]


def position(*hands, name="triomphe", turn_up="7H", actions=(), **settings):
    """Return the view of the seat to move."""
    variant = load_variant(name, players=len(hands))
    cards = [hand.split() for hand in hands]
    stock = [turn_up] if turn_up else []
    game = Game.from_layout(variant, len(hands) - 1, cards, stock, **settings)
    for action in actions:
        game.apply(action)
    return game.view(game.current_seat)


def choice(player, view):
    return str(create_player(player, 1).choose(view))


@pytest.mark.parametrize("player", ["novice:samples=16", "expert:samples=48"])
def test_a_hopeless_hand_is_abandoned(player):
    assert choice(player, position(HOPELESS, MIDDLING)) == "abandon"


@pytest.mark.parametrize("player", ["novice:samples=16", "expert:samples=48"])
def test_a_fair_hand_is_played(player):
    assert choice(player, position(MIDDLING, HOPELESS)) == "pass"


@pytest.mark.parametrize("player", PLAYERS)
def test_nobody_abandons_when_that_hands_over_the_match(player):
    assert choice(player, position(HOPELESS, CRUSHING, scores=(0, 4))) == "pass"


@pytest.mark.parametrize("player", PLAYERS)
@pytest.mark.parametrize(("hand", "answer"), [(CRUSHING, "refuse"), (MIDDLING, "accept")])
def test_an_abandon_is_refused_only_with_the_vole_in_hand(player, hand, answer):
    assert choice(player, position(HOPELESS, hand, actions=["abandon"])) == answer


@pytest.mark.parametrize("player", ["novice:samples=16", "expert:samples=48"])
@pytest.mark.parametrize(("scores", "answer"), [((0, 0), "refuse"), ((0, 4), "accept")])
def test_no_risk_is_taken_for_a_point_that_is_not_needed(player, scores, answer):
    view = position(HOPELESS, "KH QH JH AH QS", actions=["abandon"], scores=scores)
    assert choice(player, view) == answer


@pytest.mark.parametrize("player", ["novice:samples=16", "expert:samples=48"])
def test_the_king_of_trumps_is_announced(player):
    view = position("KH 8S 7D 8D 7C", MIDDLING, name="ecarte", actions=["pass"])
    assert choice(player, view) == "announce"


@pytest.mark.parametrize("player", ["novice:samples=16", "expert:samples=48"])
def test_the_pillager_keeps_his_trumps_and_aces(player):
    view = position("AH KH AS AD 7C", MIDDLING, name="as-qui-pille")
    assert choice(player, view) == "discard 7C"


@pytest.mark.parametrize("player", PLAYERS)
def test_a_sure_hand_bids_its_exact_tricks(player):
    hands = ["AH KH", "2S 3S", "2D 3D", "2C 3C"]
    assert choice(player, position(*hands, name="oh-hell")) == "bid 2"


def test_values_are_margins_in_points():
    values = Expert(1, 16).values(position(HOPELESS, CRUSHING, actions=["abandon"], scores=(2, 1)))
    assert {str(action): it for action, it in values.items()} == {"accept": 1, "refuse": 2}


def test_penalty_points_have_a_negative_value():
    hands = ["2C 3D", "3C 4D", "4C 5D", "AC QS"]
    actions = ["play 2C", "play 3C", "play 4C"]
    view = position(*hands, name="hearts", turn_up=None, actions=actions, deal_number=4)
    assert max(Expert(1, samples=30).values(view).values()) < -5


def test_a_seat_that_is_not_to_move_has_no_values():
    game = Game(load_variant("triomphe"), seed=1)
    assert Expert(1).values(game.view(1 - game.current_seat)) == {}


def test_asking_for_values_changes_no_later_answer():
    first, second = position(MIDDLING, HOPELESS), position(HOPELESS, MIDDLING)
    asked = Expert(1, samples=8)
    asked.values(first)
    assert asked.values(second) == Expert(1, samples=8).values(second)


def test_the_expert_makes_no_error_where_all_is_known():
    variant = load_variant("briscola")
    for seed in range(12 if COMPILED else 3):
        game, novice = Game(variant, seed=seed), create_player("novice:samples=16", seed)
        while game.view(None).stock_size or game.view(None).turn_up:
            game.apply(novice.choose(game.view(game.current_seat)))
        view, exact = game.view(game.current_seat), margins_of(game)
        assert exact[Expert(seed, 40).choose(view)] == max(exact.values())
        assert Expert(seed, 40).values(view) == exact


def margins_of(game):
    """Return the mover's margin after each action, by trying every line of a game for two."""
    seat, found = game.current_seat, {}
    for action in game.legal_actions():
        after = game.clone()
        after.apply(action)
        if after.is_over:
            found[action] = after.scores[seat] - after.scores[1 - seat]
        else:
            found[action] = max(margins_of(after).values()) * (
                1 if after.current_seat == seat else -1
            )
    return found


def test_the_dealer_is_not_thought_to_have_discarded_the_right_bower():
    hands = ["JD AH KH QH AS", "9S TS 9D TD 9C", "KS QS AD KD TC", "JS QD KC QC AC"]
    actions = ["trump H", "discard QD"]
    view = position(*hands, name="euchre", turn_up="JH", actions=actions)
    assert choice("expert:samples=60", view) == "partner"


@pytest.mark.parametrize("player", ["novice:samples=16", "expert:samples=24"])
def test_a_needless_trick_is_ducked_for_its_bag(player):
    hands = ["AH 2D 7D 8H 7C 3C", "2H 3D AD KH 6C 4C", "4H KD 5D 7H QC 8C", "5H 4D 6D 6H KC 2C"]
    tricks = "AH 2H 4H 5H  2D 3D KD 4D  5D 6D 7D AD  KH 7H 6H 8H  4C QC"
    actions = ["bid 1"] * 4 + [f"play {card}" for card in tricks.split()]
    view = position(*hands, name="spades", turn_up=None, actions=actions)
    assert choice(player, view) == "play 2C"


@pytest.mark.parametrize("seed", range(6))
def test_noise_does_not_throw_a_queen_under_an_ace(seed):
    hands = ["AS 2H 5H 9D 8C 7C", "2S 3H 7H TD JC 2C", "5S KH 8H 2D 3D 3C", "QS JS 6S 4S 3S 4H"]
    view = position(*hands, name="whist", turn_up=None, actions=["play AS", "play 2S", "play 5S"])
    assert Expert(seed).choose(view).card.rank in "643"


@pytest.mark.parametrize("player", ["novice:samples=16", "expert:samples=24"])
def test_a_card_that_takes_points_off_is_taken_in_a_game_of_penalties(player):
    variant = load_variant("hearts", overrides={"cards.points": {"hearts": 1, "QS": 13, "JD": -10}})
    hands = ["AC 5D 4S", "2C 4D 5S", "3C JD 6S", "4C AD 2D"]
    game = Game.from_layout(variant, 3, hands, deal_number=4)
    for card in ["2C", "3C", "4C", "AC", "5D", "4D", "JD"]:
        game.apply(f"play {card}")
    assert choice(player, game.view(3)) == "play AD"


@pytest.mark.parametrize(
    ("player", "message"),
    [
        ("expert:samples=0", "samples must be a whole number from 1 to 1000000, not 0"),
        ("expert:samples=1000001", "samples must be a whole number from 1 to 1000000"),
        ("ismcts:simulations=-3", "simulations must be a whole number from 1"),
        ("ismcts:exploration=-1", "exploration must be a number from 0 up"),
        ("ismcts:exploration=nan", "exploration must be a number from 0 up"),
    ],
)
def test_a_bad_option_is_refused_with_its_range(player, message):
    with pytest.raises(PluginError, match=message) as caught:
        create_player(player)
    assert isinstance(caught.value.__cause__, ArgumentError)


@pytest.mark.parametrize("player", ["random", *PLAYERS])
def test_a_player_asked_out_of_turn_says_so(player):
    game = Game(load_variant("triomphe"), seed=1)
    with pytest.raises(ArgumentError, match="nothing to choose"):
        create_player(player).choose(game.view(1 - game.current_seat))


@pytest.mark.parametrize(("kind", "trained"), [(Expert, True), (Ismcts, False)])
def test_with_no_budget_a_long_deal_is_played_at_a_glance(kind, trained):
    game, player = Game(load_variant("whist"), seed=1, max_deals=1), kind(1, None)
    while not game.is_over:
        view = game.view(game.current_seat)
        action = player.choose(view)
        if sum(view.hand_sizes) > 12:
            doubts = Lookahead(view, trained=trained).doubts()
            assert action == next(iter(lowered(view, doubts) if trained else doubts))
        game.apply(action)


@pytest.mark.parametrize("player", ["novice", "expert:samples=8"])
def test_the_lowest_of_a_long_suit_goes_under_an_ace(player):
    game = Game(load_variant("whist"), seed=6)
    game.apply("play AH")
    assert choice(player, game.view(1)) in ("play 3H", "play 4H")  # and not the six or the eight


@pytest.mark.parametrize("samples", [None, 8])
@pytest.mark.parametrize(
    ("seed", "played", "lowest"), [(1, "TH", "3H"), (10, "AD 8D 7D", "4D"), (23, "AD 3D", "5D")]
)
def test_the_networks_have_no_whim_among_small_cards(seed, played, lowest, samples):
    game = Game(load_variant("whist"), seed=seed)
    for card in played.split():
        game.apply(card)
    view = game.view(game.current_seat)
    assert str(next(iter(Lookahead(view).doubts())).card) != lowest  # or else find another case
    assert str(Expert(1, samples).choose(view).card) == lowest


@pytest.mark.parametrize(
    ("name", "hand", "doubts", "first"),
    [
        ("whist", "KS QS", (0, 3), "QS"),  # they touch, so nothing can be lost
        ("whist", "8S 3S", (0, 0.3), "3S"),
        ("whist", "8S 3S", (0, 0.4), "8S"),  # the networks are sure
        ("whist", "KS 3S", (0, 0.1), "KS"),  # only one of them wins
        ("hearts", "8C 3C", (0, 0.1), "8C"),  # the rules of thumb too would be rid of it
    ],
)
def test_a_lower_card_takes_the_favourites_place_only_if_it_is_as_good(name, hand, doubts, first):
    suit = hand[-1]
    hands = [f"T{suit} 2D 3D", f"{hand} 4D", "5D 6D 7D", "8D 9D TD"]
    view = position(*hands, name=name, turn_up=None, actions=[f"T{suit}"], deal_number=4)
    actions = {str(action.card): action for action in view.legal_actions}
    given = dict(zip(map(actions.get, hand.split()), doubts, strict=True))
    found = lowered(view, given)
    assert str(next(iter(found)).card) == first
    assert tuple(found.values()) == doubts


@pytest.mark.parametrize(("least", "winner"), [(0, 1), (1, 0)])
def test_a_lead_within_its_error_overrules_the_plain_card_only_if_allowed(least, winner):
    game = Game(load_variant("whist"), seed=1)
    view = game.view(game.current_seat)
    cards, look = view.legal_actions[:2], Lookahead(view, 16, 1, draws=0)
    results = {cards[0]: [0.0] * 16, cards[1]: [4.5, -3.5] * 8}  # ahead by half a standard error
    race = Race(view, look, dict.fromkeys(cards, 0.0), 0.5, least)
    assert race.run(lambda card, start, stop: results[card][start:stop], 32) == cards[winner]
