"""Playing at the table, in a real browser."""

import json
import re

import pytest

from tests.plugins.web.clients import Site, bundled, every_game
from tests.plugins.web.pages import (
    LEADER,
    expect,
    held,
    layout,
    play_until,
    stop_the_clock,
    take,
    touch,
)
from triomphe_core import Game
from triomphe_plugins.web import limits


def test_one_click_starts_a_default_game(site, visitor):
    page = visitor(site.url)
    page.get_by_role("button", name="Play now").click()
    expect(page.get_by_role("group", name="Your hand").get_by_role("button")).to_have_count(5)
    expect(page.get_by_role("img", name="Expert bot")).to_have_count(1)
    page.get_by_role("link", name="All games").click()
    expect(page.locator(".resume")).to_contain_text("La Triomphe")


@pytest.mark.slow
def test_a_whole_match_is_played_by_clicks_and_its_record_opens_again(site, visitor, download):
    page = visitor(site.url)
    page.locator(".game").first.click()
    page.get_by_label("Seat 2", exact=True).select_option("novice")
    page.get_by_text("More", exact=True).click()
    page.get_by_label("Seed").fill("5")
    page.get_by_role("button", name="Deal the cards").click()
    play_until(page, ".final")
    path = download(page, "Download the record")
    game = Game.from_record(path.read_text())
    assert (game.seed, game.is_over) == (5, True)
    scores = list(map(str, game.scores))
    expect(page.locator(".totals b")).to_have_text(scores)
    page.locator(".final").get_by_role("link", name="All games").click()
    page.locator("input[type=file]").set_input_files(path)
    expect(page.locator(".totals b")).to_have_text(scores)


@pytest.mark.slow
def test_two_friends_play_out_a_refused_abandon_and_no_hidden_card_crosses_the_wire(site, visitor):
    game = layout(seed=987654321)
    seats = site.welcome(game, ["human", "human"])
    leader, dealer, wire = visitor(), visitor(seats[1].link), []
    leader.on("requestfinished", lambda request: wire.append(request))
    leader.goto(seats[0].link)
    take(leader, "abandon")
    expect(dealer.locator('[data-action="refuse"]')).to_contain_text("Under 5 tricks")
    take(dealer, "refuse")
    take(leader, "play KH")
    dealer.wait_for_selector("[data-action]")
    touch(dealer, '.cover[data-card="QS"]')
    expect(dealer.locator(".objection")).to_contain_text("You must follow")
    take(dealer, "play 8H")
    expect(
        leader.get_by_role("img", name=re.compile("Last trick.*eight of hearts"))
    ).to_be_attached()

    answers = [it.response().json() for it in wire if "/api/" in it.url]
    # The setting lists the whole pack, in an order that owes nothing to the deal.
    setting = answers[0].pop("setting")
    assert setting == site.welcome(Game(game.variant), ["human", "human"])[0].ask()["setting"]
    text = str(answers).translate(str.maketrans("♠♥♦♣", "SHDC")).replace("10", "T")
    assert set(re.findall(r"\b[7-9TJQKA][SHDC]\b", text)) == {*LEADER, "9H", "8H"}
    assert "987654321" not in str(answers)
    assert all(it.url.startswith(site.url) for it in wire)

    for _ in range(8):
        take((leader, dealer)[game.current_seat])
    for page in (leader, dealer):
        expect(page.locator(".final")).to_contain_text("+2 (missed vole)")


@pytest.mark.slow
def test_a_seat_is_resumed_after_a_reload_and_after_a_restart(tmp_path, visitor):
    with Site(tmp_path) as site:
        page = visitor(site.open("human", "novice", seed=5, variant="briscola")[0].link)
        take(page)
        page.wait_for_selector("[data-action]")
        hand = held(page)
        page.reload()
        page.wait_for_selector("[data-action]")
        assert held(page) == hand
    expect(page.get_by_role("alert")).to_contain_text("Connection lost")
    with Site(tmp_path, port=site.port):
        expect(page.get_by_role("alert")).to_be_empty()
        take(page, f"play {hand[0]}")
        assert hand[0] not in held(page)


@pytest.mark.slow
def test_the_keyboard_alone_plays_hints_and_undoes_in_french_on_a_phone(site, visitor):
    (seat,) = site.welcome(layout(), ["human", "random"])
    page = visitor(seat.link, size=(360, 640), locale="fr")
    expect(page.locator('.loose[data-card="KH"] text').first).to_have_text("R")
    expect(page.get_by_role("button", name="roi de cœur")).to_be_visible()
    page.wait_for_selector("[data-action]")  # a key, unlike a click, waits for nothing
    page.keyboard.press("h")
    expect(page.locator(".prompt")).to_contain_text("Conseil")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(page.locator(".history")).to_contain_text("Joueur joue le coup.")
    page.wait_for_selector("[data-action]")
    page.keyboard.press("u")
    expect(page.locator('[data-action="abandon"]')).to_be_visible()
    expect(page.locator(".history")).not_to_contain_text("Joueur joue le coup.")
    page.get_by_role("button", name="Règles").press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("atout")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


@pytest.mark.slow
def test_a_trick_stays_on_show_and_reduced_motion_stills_the_cards(site, visitor):
    game = layout()
    for action in ("pass", "pass", "play KH"):
        game.apply(action)
    page = visitor(pace="normal")
    page.clock.install(time=0)
    page.goto(site.welcome(game, ["human", "human"])[1].link)
    page.wait_for_selector("[data-action]")
    stop_the_clock(page)
    take(page, "play 8H")
    page.clock.run_for(700)
    expect(page.locator(".winning")).to_have_attribute("data-card", "KH")
    expect(page.locator(".winning")).to_have_css("transition-duration", "0s")
    page.clock.run_for(800)
    expect(page.get_by_role("img", name="Last trick")).to_be_attached()


_FOLLOW = """async (moments) => {
  const { Model } = await import("./table/model.js");
  return JSON.parse(moments).map(({ setting, events }) => {
    const model = new Model(setting);
    for (const event of events) model.apply(event), model.settle();
    const seen = [...model.seats.keys()].filter((seat) => model.seats[seat].isOpen);
    const faces = (pile) => pile.map((it) => it.face);
    return {
      hands: Object.fromEntries(seen.map((seat) => [seat, faces(model.held(seat)).sort()])),
      hand_sizes: model.seats.map((it) => it.hand.length),
      tricks: model.seats.map((it) => it.tricks),
      card_points: model.seats.map((it) => it.points),
      stock_size: model.piles.stock.length,
      turn_up: faces(model.piles.turn_up)[0] ?? null,
      trump: model.trump ?? null,
      scores: model.scores,
    };
  });
}"""


@pytest.mark.slow
@pytest.mark.parametrize("browser", ["chromium"], indirect=True)
@pytest.mark.parametrize("name", every_game(quick=["as-qui-pille", "briscola", "tarot"]))
def test_events_alone_tell_the_page_where_the_cards_are(site, visitor, name):
    variant = bundled(name)
    game = Game(variant.with_players(max(variant.player_counts)), seed=2, max_deals=2)
    moments = []
    for step in range(60):
        if step in (1, 6, 15, 59) or game.is_over:
            moments.append(site.welcome(game.clone(), ["human"] * len(game.hands))[0].ask())
        if game.is_over:
            break
        actions = game.legal_actions()
        game.apply(actions[step * 7 % len(actions)])
    followed = visitor(f"{site.url}#seat/none").evaluate(_FOLLOW, json.dumps(moments))
    for moment, drawn in zip(moments, followed, strict=True):
        view = moment["view"]
        view["hands"] = {seat: sorted(hand) for seat, hand in view["hands"].items()}
        assert drawn == {key: view[key] for key in drawn}


_SIX_MORE = """async (token) => {
  const { Feed } = await import("./table/feed.js");
  window.told = 0;
  await new Promise((ready) => {
    const count = (news) => news.events.length && ++window.told === 6 && ready();
    for (let tab = 0; tab < 6; tab += 1)
      new Feed(token, count).follow(new AbortController().signal);
  });
}"""


@pytest.mark.slow
def test_more_tabs_than_a_browser_has_connections_can_still_move(site, visitor, monkeypatch):
    monkeypatch.setattr(limits, "POLL_SECONDS", 600)
    seats = site.welcome(layout(), ["human", "human"])
    page = visitor(seats[0].link)
    page.wait_for_selector("[data-action]")
    # Tabs share their connections, so six more followers in this one stand for six more tabs.
    page.evaluate(_SIX_MORE, seats[1].token)
    take(page, "abandon")
    page.wait_for_function("() => window.told === 12")


def test_a_spectator_watches_bots_and_sees_no_hand(site, visitor):
    game = layout()
    (gallery,) = site.welcome(game, ["novice", "novice"])
    assert gallery.ask()["view"]["hands"] == {}
    page = visitor(gallery.link)
    expect(page.locator(".final")).to_contain_text("wins the match")
    expect(page.locator(".history")).to_contain_text("Ogier is dealt 5 cards.")
