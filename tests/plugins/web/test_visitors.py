"""A page that another test has used must behave like a new one, in whatever order tests run."""

from tests.plugins.web.pages import expect, layout


def test_a_page_that_is_used_again_has_the_keyboard(site, visitors, visitor):
    def link():
        return site.welcome(layout(), ["human", "human"])[0].link

    page = visitor(link())
    newer = visitor(link(), locale="fr-CA")  # no test leaves such a page, so it is a new window
    for each in (page, newer):
        each.wait_for_selector("[data-action]")
    assert visitors.dismiss() == []
    assert visitor(link()) is page
    page.wait_for_selector("[data-action]")
    assert page.evaluate("document.hasFocus()")
    page.get_by_role("button", name="Rules").press("Enter")
    expect(page.get_by_role("dialog")).to_be_visible()
