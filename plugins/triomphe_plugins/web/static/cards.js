// Draws the cards of any pack, from the figures and suits of art.svg.

import { h, svg } from "./dom.js";

const COURTS = { K: "king", Q: "queen", J: "jack" };
const CARD_IN_TEXT = /(?<![\p{L}\d])((?:10|[\p{Lu}\d])[♠♥♦♣A-Z]|\d\d?★)(?![\p{L}\d])/u;
const [LEFT, MIDDLE, RIGHT] = [70, 100, 130];
const pairs = (...rows) =>
  rows.flatMap((y) => [
    [LEFT, y],
    [RIGHT, y],
  ]);
const centred = (...rows) => rows.map((y) => [MIDDLE, y]);
const PIPS = {
  2: centred(62, 218),
  3: centred(62, 140, 218),
  4: pairs(62, 218),
  5: [...pairs(62, 218), ...centred(140)],
  6: pairs(62, 140, 218),
  7: [...pairs(62, 140, 218), ...centred(101)],
  8: [...pairs(62, 140, 218), ...centred(101, 179)],
  9: [...pairs(56, 112, 168, 224), ...centred(140)],
  T: [...pairs(56, 112, 168, 224), ...centred(84, 196)],
};

export async function loadArt() {
  const response = await fetch(new URL("art.svg", location.origin + location.pathname));
  if (!response.ok) throw new Error(`art.svg: ${response.status}`);
  const text = await response.text();
  document.body.append(new DOMParser().parseFromString(text, "image/svg+xml").documentElement);
}

const drawn = (kind, figure) =>
  /^[a-z]+$/.test(figure) && document.getElementById(`${kind}-${figure}`);

/** Return the id of a suit's drawing, which is also the class of its colours. */
function suitArt(pack, suit) {
  const figure = pack.suits[suit].figure.toLowerCase();
  return `suit-${drawn("suit", figure) ? figure : Object.keys(pack.suits).indexOf(suit)}`;
}

const pip = (art, x, y, size, turned = false) =>
  svg("use", {
    href: `#${art}`,
    transform: `translate(${x} ${y}) scale(${size / 100}) rotate(${turned ? 180 : 0})`,
  });

const bothWays = (make) => [make(), svg("g", { transform: "rotate(180 100 140)" }, make())];

function words(text, attributes, widest, fits) {
  const squeezed = text.replace(/[MW]/g, "..").length > fits && {
    textLength: widest,
    lengthAdjust: "spacingAndGlyphs",
  };
  return svg("text", { ...attributes, ...squeezed }, text);
}

function court(figure, art) {
  return [
    panel(),
    bothWays(() => [
      svg("use", { class: "figure", href: `#court-${figure}` }),
      pip(art, 59, 33, 20),
    ]),
    svg("path", { class: "sash", d: "M44 136h112v8H44z" }),
    svg("circle", { class: "medal", cx: 100, cy: 140, r: 13 }),
    pip(art, 100, 140, 15),
  ];
}

function pips(code, rank, art) {
  if (PIPS[code]) {
    const size = PIPS[code].length > 8 ? 36 : PIPS[code].length > 6 ? 40 : 46;
    return PIPS[code].map(([x, y]) => pip(art, x, y, size, y > 140));
  }
  const ring = (r, dots) =>
    svg("circle", { class: dots ? "ring dots" : "ring", cx: 100, cy: 140, r });
  const named =
    !"A1".includes(code) && words(rank.name, { class: "caption", x: 100, y: 84 }, 104, 9);
  return [
    ring(named ? 42 : 55),
    !named && ring(62, true),
    pip(art, 100, 140, named ? 52 : 72),
    named,
  ];
}

const panel = () => svg("rect", { class: "panel", x: 44, y: 16, width: 112, height: 248, rx: 5 });

function framed(art, index, middle) {
  const corner = () =>
    svg("g", { class: "corner" }, words(index, { x: 24, y: 47 }, 38, 1), pip(art, 24, 71, 31));
  return svg(
    "svg",
    { class: `face ${art}`, viewBox: "0 0 200 280", "aria-hidden": "true" },
    svg("g", { class: "middle" }, middle),
    bothWays(corner),
  );
}

const numberedTrump = (number) =>
  framed("suit-numbered", number, [
    panel(),
    svg("circle", { class: "ring dots", cx: 100, cy: 140, r: 49.1 }),
    svg("text", { class: "number", x: 100, y: 165 }, number),
    bothWays(() => centred(54).map(([x, y]) => pip("suit-numbered", x, y, 42))),
  ]);

/** The index is the start of the name: a lone J would pass for a jack. */
const joker = (name) =>
  framed("suit-joker", [...name].slice(0, 2).join(""), [
    panel(),
    svg("use", { class: "figure", href: "#jester", y: 44 }),
    words(name, { class: "caption", x: 100, y: 228 }, 104, 9),
  ]);

export function face(pack, card) {
  if (pack.jokers[card]) return joker(pack.jokers[card]);
  if (pack.numbered[card]) return numberedTrump(pack.numbered[card]);
  const [code, suit] = card;
  const rank = pack.ranks[code];
  const art = suitArt(pack, suit);
  const figure = [rank.figure.toLowerCase(), COURTS[code]].find((it) => it && drawn("court", it));
  // A suit that we have no drawing of gets a plain shape, so the card also spells its name.
  const named =
    /\d/.test(art) && words(pack.suits[suit].name, { class: "suit-name", x: 100, y: 267 }, 100, 12);
  return framed(art, rank.index, figure ? court(figure, art) : [pips(code, rank, art), named]);
}

export const back = () =>
  svg(
    "svg",
    { class: "back", viewBox: "0 0 200 280", "aria-hidden": "true" },
    svg("use", { href: "#back" }),
  );

export const stillCard = (pack, card) => h("span.card", {}, face(pack, card));

/** Lay cards side by side. `label` names them for a screen reader. */
export const spread = (pack, cards, label) =>
  h(
    "div.spread",
    cards.length ? { role: "img", "aria-label": label } : {},
    cards.map((card) => h("span", {}, stillCard(pack, card))),
  );

export const suitIcon = (pack, suit) => artIcon(suitArt(pack, suit));

export function artIcon(art) {
  return svg(
    "svg",
    { class: `suit ${art}`, viewBox: "-54 -54 108 108", "aria-hidden": "true" },
    svg("use", { href: `#${art}` }),
  );
}

/** Pick out the cards in a sentence: `K♥` in its colour, and `4B` with its suit drawn. */
export function withCards(pack, text) {
  return text.split(CARD_IN_TEXT).map((part, at) => {
    if (at % 2 === 0) return part;
    const [index, suit] = [part.slice(0, -1), part.at(-1)];
    if ("♠♥♦♣★".includes(suit)) return h("♥♦".includes(suit) ? "b.red" : "b", {}, part);
    if (
      pack.french ||
      !pack.suits[suit] ||
      !Object.values(pack.ranks).some((it) => it.index === index)
    )
      return part;
    return h(
      "b.chip",
      {},
      index,
      suitIcon(pack, suit),
      h("span.unseen", {}, ` ${pack.suits[suit].name}`),
    );
  });
}
