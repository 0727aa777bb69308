"""The first page, in a real browser."""

import re
from datetime import date

import pytest
from starlette.responses import Response
from starlette.staticfiles import StaticFiles

from tests.plugins.web.clients import Site, bundled
from tests.plugins.web.pages import expect, press
from triomphe_core import Game, Registry
from triomphe_plugins.web.catalogue import Catalogue


@pytest.mark.slow
def test_a_table_is_listed_with_its_date_and_seat_in_either_language_and_removed(site, visitor):
    (seat,) = site.open("novice", "human", "novice", "novice", variant="hearts")
    page = visitor(seat.link)
    page.wait_for_selector(".felt")
    page.get_by_role("link", name="All games").click()
    row = page.locator(".resume")
    expect(row).to_contain_text(
        re.compile(f"Hearts.*Player \\(you\\).*{date.today().year}.*Seat 2")
    )
    expect(row).to_contain_text("0 / 0 / 0 / 0")  # a dash would be lost among minus signs
    page.get_by_label("Français").click()
    expect(row).to_contain_text(re.compile("La Dame de pique.*Joueur \\(vous\\).*Place 2"))
    press(page, "Retirer")
    page.get_by_role("dialog").get_by_role("button", name="Retirer").click()
    expect(row).to_have_count(0)
    assert not list(site.folder.glob(f"{seat.key}.*"))


# In the form that the first release kept.
_SIXTY_MORE = """() => {
  const more = Array.from({ length: 60 }, (_, n) => (
    { token: `old-${n}`, title: "Old", names: ["a", "b"], scores: [0, 0], friends: {} }
  ));
  const known = JSON.parse(localStorage["triomphe.tables"]);
  localStorage["triomphe.tables"] = JSON.stringify([...more, ...known]);
}"""


@pytest.mark.slow
def test_a_match_with_friends_stays_listed_behind_any_number_of_tables(site, visitor):
    page = visitor(site.open("human", "human", names=["Anne", "Bob"])[0].link)
    page.wait_for_selector(".cover")
    page.get_by_role("link", name="All games").click()
    page.evaluate(_SIXTY_MORE)
    press(page, "Play now")
    page.wait_for_selector(".cover")
    page.get_by_role("link", name="All games").click()
    expect(page.locator(".resume").last).to_contain_text("Anne (you), Bob")
    press(page, "Show all 62 tables")
    expect(page.locator(".resume")).to_have_count(62)


@pytest.mark.slow
def test_a_wrong_file_and_a_wrong_seed_are_explained(site, visitor, tmp_path):
    record = Game(bundled("triomphe"), seed=1).to_record()
    files = {
        "n’est pas une partie": b"\x89PNG\0\0\xff" * 40_000,
        "corrigez sa ligne 3": record.replace("players: 2", "players: two").encode(),
        "au plus 512 Ko": b"x" * 600_000,
        "Choisissez-en un": b"",
    }
    page, path = visitor(site.url, locale="fr"), tmp_path / "file"
    for message, content in files.items():
        path.write_bytes(content)
        page.locator("input[type=file]").set_input_files(path)
        expect(page.get_by_role("alert")).to_contain_text(message)
    page.locator(".game").first.click()
    page.get_by_text("Plus", exact=True).click()
    page.get_by_label("Graine").fill("-3")
    page.get_by_text("Plus", exact=True).click()
    press(page, "Donner les cartes")
    expect(page.locator(".error")).to_contain_text("un nombre entier de 0 à")
    expect(page.get_by_label("Graine")).to_be_focused()
    assert "from 0 to" in site.open("human", "novice", seed=-3, status=422)


@pytest.mark.slow
def test_the_page_says_that_it_is_loading_and_waits_for_the_server(tmp_path, visitor):
    with Site(tmp_path) as site:
        assert "Chargement…" in site.send("/")[2].decode()  # before any script has come
        page = visitor(f"{site.url}#seat/none")
        expect(page.get_by_role("alert").first).to_contain_text("leads to no seat")
    page.get_by_role("link", name="All games").first.click()
    expect(page.locator(".lost")).to_contain_text("Trying again")
    with Site(tmp_path, port=site.port):
        expect(page.get_by_role("button", name="Play now")).to_be_visible()


@pytest.mark.slow
@pytest.mark.parametrize("file", ["main.js", "cards.js", "base.css", "art.svg"])
def test_a_page_that_lost_a_file_on_the_way_loads_again(site, visitors, visitor, monkeypatch, file):
    serve, lost = StaticFiles.get_response, []

    async def lose_twice(self, path, scope):
        if path == file and len(lost) < 2:
            lost.append(path)
            return Response(status_code=502)
        return await serve(self, path, scope)

    monkeypatch.setattr(StaticFiles, "get_response", lose_twice)
    page = visitor()
    page.goto(site.open("human", "novice")[0].link)
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    expect(page.locator("#suit-hearts")).to_be_attached()
    expect(page.locator(".cover")).to_have_count(5)
    assert len(lost) == 2
    visitors.dismiss()  # Firefox counts a lost file as an error of the page


def test_the_games_are_grouped_and_found_by_a_word_or_a_number_of_players(site, visitor):
    page = visitor(site.url, locale="fr")
    titles, search = page.locator(".game strong"), page.get_by_label("Chercher un jeu")
    expect(titles).to_have_count(len(Registry().variants))
    expect(titles.first).to_have_text("La Triomphe")
    contracts = page.locator(".family", has=page.get_by_role("heading", name="Jeux à contrat"))
    expect(contracts).to_contain_text("Doppelkopf")
    expect(contracts).to_contain_text("Pinochle")  # and not the meld of that name
    search.fill("ECARTE")
    expect(titles.first).to_have_text("Écarté")
    search.fill("contrat 5 joueurs")
    expect(contracts).to_contain_text("Tarot")
    expect(contracts).not_to_contain_text("Doppelkopf")
    search.fill("patience")
    expect(page.locator(".families")).to_contain_text("Aucun jeu")


def test_the_first_page_needs_one_variant_and_each_is_read_once(monkeypatch):
    catalogue, read = Catalogue(Registry()), []
    variant = bundled("triomphe")
    monkeypatch.setattr(catalogue, "load", lambda name: read.append(name) or variant)
    assert [game["name"] for game in catalogue.entries("en", only="triomphe")] == read
    assert read == ["triomphe"]
    for lang in ("en", "fr"):
        catalogue.entries(lang)
    assert sorted(read) == sorted(Registry().variants)


@pytest.mark.slow
def test_the_equilibrium_is_in_the_list_for_two_players_and_not_for_four(site, visitor):
    page = visitor(site.url, locale="fr")
    page.locator(".game").first.click()
    opponent = page.locator(".seats select").nth(1)
    opponent.select_option(label="Robot d’équilibre")
    page.get_by_role("radio", name="4").check()
    expect(opponent).to_have_value("expert")
    expect(opponent).not_to_contain_text("équilibre")
