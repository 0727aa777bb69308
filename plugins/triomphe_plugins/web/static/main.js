// Shows the page that the address names.

import { ask, Refusal } from "./api.js";
import { loadArt } from "./cards.js";
import { h, put, sleep } from "./dom.js";
import { showLobby } from "./lobby/lobby.js";
import { showTable } from "./table/sitting.js";
import { bar, toast } from "./widgets.js";
import { language, say } from "./words.js";

const RETRY = 1500;
let visit = new AbortController();

const message = (role, words, ...more) => h("main.lost", {}, h("p", { role }, words), more);

/** The editor is most of the site's weight, so only the workshop loads it. */
async function showWorkshop(page, signal) {
  const workshop = await import("./workshop/workshop.js").catch(() => {
    throw new Refusal(0, say("unreachable"));
  });
  await workshop.showWorkshop(page, signal);
}

/** Wait for the server, and start afresh: a browser never asks twice for a module that failed. */
async function reloadOnceAnswered(signal) {
  while (!signal.aborted) {
    await sleep(RETRY, signal);
    if (await ask("variants", { signal }).catch(() => null)) return location.reload();
  }
}

async function route() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const page = h("div", { id: "page" }, bar(), message("status", say("loading")));
  document.getElementById("page").replaceWith(page);
  document.documentElement.lang = language();
  document.title = "Triomphe";
  toast("");
  // A link pasted from a message often ends in that sentence's full stop.
  const [, name, token] = location.hash.match(/^#?(\w*)\/?([\w-]*)/);
  try {
    if (name === "seat") await showTable(page, token, signal);
    else if (name === "workshop") await showWorkshop(page, signal);
    else await showLobby(page);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.status) {
      const home = h("a.button.gold", { href: "#" }, say("home"));
      put(page, bar(), message("alert", error.message, home));
    } else {
      put(page, bar(), message("alert", say("retrying")));
      await reloadOnceAnswered(signal);
    }
  }
}

function start() {
  addEventListener("hashchange", route);
  route();
}

loadArt().then(start, () => reloadOnceAnswered(visit.signal));
