import { test as base, expect } from "./lab.js";

export { expect };

/** 42 is committed before it is written, so the crash loses it. */
export const EARLY_COMMIT = "committed=42\npoll\ncommit\ncrash";
export const MARKUP = `<img src=x onerror="document.title='ran'"> &amp; </offset-lab> *a* | b`;

export const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
export const element = (text, attributes = "") => `<offset-lab ${attributes}>\n${escaped(text)}\n</offset-lab>`;
export const next = (widget) => widget.locator(".transport .primary").click();
export const readings = (widget) => widget.evaluate((element) => element.readings);
export const theme = (widget) => widget.locator(".widget").getAttribute("data-theme");

export const test = base.extend({
  /** Opens a page that holds `body` and, unless told otherwise, the script. Gives its widgets. */
  host: async ({ page, site }, use) => {
    await use(async (body, { head = `<script src="${site.url}offset-lab.js"></script>`, headers } = {}) => {
      const top = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Host</title>${head}`;
      site.pages.set("/host.html", { body: `${top}<main><h1>Host</h1>${body}</main>`, headers });
      await page.goto(`${site.origin}/host.html`);
      return page.locator("offset-lab");
    });
  },
});

/** Collects the widgets' events from before the first is sent. Gives a function that reads one kind. */
export async function recordEvents(page) {
  await page.addInitScript(() => {
    window.heard = { change: [], complete: [] };
    for (const [kind, list] of Object.entries(window.heard)) {
      document.addEventListener(`offset-lab-${kind}`, (event) => list.push(event.detail));
    }
  });
  return (kind) => page.evaluate((kind) => window.heard[kind], kind);
}

/** Counts the wasm instances that a page makes, in `window.instances`. */
export const recordInstances = (page) =>
  page.addInitScript(() => {
    window.instances = [];
    for (const name of ["instantiate", "instantiateStreaming"]) {
      const original = WebAssembly[name];
      WebAssembly[name] = async (...input) => {
        const made = await original(...input);
        window.instances.push(made.instance ?? made);
        return made;
      };
    }
  });

/** Nothing that the widget draws lies outside its frame, where it would be cut off. */
export async function expectToFit(widget) {
  const outside = await widget.locator(".widget").evaluate((frame) => {
    const { left, right } = frame.getBoundingClientRect();
    const sticksOut = (box) => box.width > 0 && (box.left < left - 1 || box.right > right + 1);
    const parts = [...frame.querySelectorAll("button, input, p, dd, svg")];
    return parts.filter((part) => !part.closest(".scrolls") && sticksOut(part.getBoundingClientRect())).map((part) => part.outerHTML);
  });
  expect(outside).toEqual([]);
}

export const STRICT_CSP = { "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" };

/** What a careless guest would change about its host. */
export const traces = (page) =>
  page.evaluate(() => ({
    address: location.href,
    history: history.length,
    stored: localStorage.length + sessionStorage.length + document.cookie.length,
    globals: Object.keys(window).filter((name) => !name.startsWith("__p")),
    root: document.documentElement.cloneNode().outerHTML,
    focus: document.activeElement.tagName,
    scroll: scrollY,
  }));
