"""One server and one headless browser for all these tests."""

import os
import shutil

import pytest

from tests.plugins.web.clients import Site
from tests.plugins.web.pages import CHROMIUM_FLAGS, expect, press, sync_playwright
from tests.plugins.web.visitors import Visitors
from triomphe_plugins.web import limits

_PROGRAMS = {
    "chromium": ("chromium", "chromium-browser", "google-chrome"),
    "firefox": ("firefox-esr", "firefox"),
}
_PATIENCE = 60_000


@pytest.fixture(scope="package")
def site(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("tables")) as site:
        yield site


@pytest.fixture(autouse=True)
def _limits(monkeypatch):
    monkeypatch.setattr(limits, "MAX_OPEN_TABLES", 10_000)  # no test clears its tables away
    monkeypatch.setattr(limits, "ADVISER", "expert:samples=8")
    monkeypatch.setattr(limits, "STAND_IN", "novice")


def _go_without(reason):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@pytest.fixture(scope="session")
def program():
    """Find the first of some programs on the PATH. Without one, skip the test, or in CI fail."""

    def find(*names):
        path = os.pathsep.join([os.environ["PATH"], "/usr/sbin"])
        found = next(filter(None, (shutil.which(name, path=path) for name in names)), None)
        return found or _go_without(f"this test needs {names[0]} on the PATH")

    return find


@pytest.fixture(scope="package")
def playwright():
    if sync_playwright is None:
        _go_without("the browser tests need Playwright: pip install playwright")
    expect.set_options(timeout=_PATIENCE)
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="package")
def downloads(tmp_path_factory):
    return tmp_path_factory.mktemp("downloads")


@pytest.fixture
def download(browser, downloads):
    """Press a button, and return the file that it gives."""

    def get(page, name):
        if browser.browser_type.name == "chromium":
            with page.expect_download() as event:
                press(page, name)
            return event.value.path()
        # Firefox saves the file, but does not tell Playwright.
        before = set(downloads.iterdir())
        press(page, name)
        for _ in range(_PATIENCE // 100):
            page.wait_for_timeout(100)
            new = set(downloads.iterdir()) - before
            if len(new) == 1 and (file := new.pop()).suffix != ".part" and file.stat().st_size:
                return file
        pytest.fail("nothing was downloaded")

    return get


@pytest.fixture(
    scope="package", params=["chromium", pytest.param("firefox", marks=pytest.mark.slow)]
)
def browser(request, program, playwright, downloads):
    path = program(*_PROGRAMS[request.param])
    if request.param == "chromium":
        browser = playwright.chromium.launch(executable_path=path, args=CHROMIUM_FLAGS)
    else:
        # The panel of downloads would keep the focus, and Enter would then work no button.
        preferences = {"ui.prefersReducedMotion": 1, "browser.download.alwaysOpenPanel": False}
        browser = playwright.firefox.launch(
            channel="moz-firefox",
            executable_path=path,
            downloads_path=downloads,
            firefox_user_prefs=preferences,
        )
    yield browser
    browser.close()


@pytest.fixture(scope="package")
def visitors(browser, site):
    return Visitors(browser, site.url, _PATIENCE)


@pytest.fixture
def visitor(visitors):
    """Open pages. An error on any of them fails the test."""
    yield visitors.visit
    assert visitors.dismiss() == []


@pytest.fixture
def sit(site, visitor):
    """Open the page of a seat, by default the one to move, at a table of humans."""

    def open_page(game, seat=None, **options):
        seats = site.welcome(game, ["human"] * game.variant.players)
        page = visitor(seats[game.current_seat if seat is None else seat].link, **options)
        page.wait_for_selector(".to-move")
        return page, seats

    return open_page
