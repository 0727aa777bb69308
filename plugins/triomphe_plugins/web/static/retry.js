// Loads the page again if a script or a style was lost on the way, as when a phone changes network.
// This is not a module, so that it runs even when the modules do not arrive.

addEventListener(
  "error",
  async ({ target }) => {
    if (!target.matches?.("script[src], link[rel=stylesheet]")) return;
    const { origin, pathname } = new URL(target.src ?? target.href);
    if (origin !== location.origin) return;
    // A page that works without a file, which the browser blocks for good, is left alone.
    const arrives = () => fetch(origin + pathname).then((answer) => answer.ok, () => false);
    do await new Promise((resolve) => setTimeout(resolve, 1500));
    while (!(await arrives()));
    location.reload();
  },
  { capture: true },
);
