"""Hands out pages, each in a browser profile of its own.

Starting a profile and loading the site cost more than most tests do. So a page that a test has
finished with is kept, and the next test sends it to another address as a link would.
"""

import json
from collections import defaultdict

# Drawing is done in software, and at full size it is most of these tests' time.
_USUAL = {"reduced_motion": "reduce", "device_scale_factor": 0.25}
_LEAVE = """async () => {
  history.replaceState(null, "", "#seat/none");
  (await import("./words.js")).setLanguage(navigator.language.slice(0, 2));
}"""
_REMEMBER = """(settings) => {
  for (const key in settings) localStorage[`triomphe.${key}`] = JSON.stringify(settings[key]);
}"""
_ARRIVE = f"""([url, settings]) => {{
  localStorage.clear();
  sessionStorage.clear();
  ({_REMEMBER})(settings);
  history.pushState(null, "", url);
  dispatchEvent(new HashChangeEvent("hashchange"));
}}"""


class Visitors:
    def __init__(self, browser, home, patience):
        self.browser, self.home, self.patience = browser, home, patience
        self._errors, self._busy, self._idle = [], [], defaultdict(list)

    def visit(
        self, url=None, size=(1200, 760), pace="instant", introductions=False, locale="en", **more
    ):
        """Open a page. With no ``url`` it is a new one, which the test may tamper with."""
        settings = {"pace": pace, "introductions": introductions}
        viewport = {"width": size[0], "height": size[1]}
        is_plain = url is not None and url.startswith(self.home) and not more
        if is_plain and self._idle[locale]:
            page = self._idle[locale].pop()
            page.bring_to_front()  # in a window behind a newer one, Firefox lets Enter work nothing
            page.set_viewport_size(viewport)
            page.evaluate(_ARRIVE, [url, settings])
        else:
            page = self._new_page(settings, viewport=viewport, locale=locale, **more)
            if url is not None:
                page.goto(url)
        self._busy.append((page, locale if is_plain else None))
        return page

    def _new_page(self, settings, by=None, **options):
        context = (by or self.browser).new_context(**_USUAL | options)
        context.set_default_timeout(self.patience)
        context.on("page", self._watch)
        is_first = 'location.host && !localStorage["triomphe.pace"]'
        context.add_init_script(f"if ({is_first}) ({_REMEMBER})({json.dumps(settings)})")
        return context.new_page()

    def _watch(self, page):
        def breach(message):
            if "Content Security Policy" in message.text.replace("-", " "):
                self._errors.append(message.text)

        page.on("pageerror", lambda error: self._errors.append(error.stack))
        page.on("console", breach)

    def dismiss(self):
        """Take back the pages of a test, and return the errors that they met."""
        while self._busy:
            page, locale = self._busy.pop()
            if locale and page.context.pages == [page] and page.url.startswith(self.home):
                page.evaluate(_LEAVE)
                self._idle[locale].append(page)
            else:
                page.context.close()
        errors, self._errors = self._errors, []
        return errors
