// The page's own words. The server writes messages.js from web/words and the catalogues.

import { browser } from "./memory.js";
import { LANGUAGES, WORDS } from "./messages.js";

export { LANGUAGES };

const asked = new URLSearchParams(location.search).get("lang");
let current = [asked, browser.get("language"), navigator.language.slice(0, 2), "en"].find((it) =>
  Object.hasOwn(LANGUAGES, it),
);

export const language = () => current;

export function setLanguage(chosen) {
  current = chosen;
  browser.set("language", chosen);
  history.replaceState(null, "", location.pathname + location.hash);
  dispatchEvent(new HashChangeEvent("hashchange"));
}

export const knows = (key) => Object.hasOwn(WORDS.en, key);

export const say = (key, values = {}) =>
  WORDS[current][key].replace(/\{(\w+)\}/g, (_, name) => values[name]);

/** Write card points as players count them. */
export function cardPoints(points, { halves }) {
  if (!halves) return points;
  const whole = Math.floor(Math.abs(points) / 2);
  return `${points < 0 ? "-" : ""}${points % 2 ? `${whole || ""}½` : whole}`;
}

/** Join names as a sentence would. */
export const listed = (names) =>
  new Intl.ListFormat(current === "en" ? "en-GB" : current).format(names);
