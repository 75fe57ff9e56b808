// Runs before the first paint. It shows the prerendered view only where the app will show the same,
// and starts to fetch the module that the link needs.

/** @returns {boolean} Whether the link opens a page that the first view's module leaves out. */
function needsWholeApp() {
  return new URLSearchParams(location.hash.slice(1)).has("check");
}

/** @param {string[]} wasm The first view's module and the whole one, unless they are inside the page. */
function prepareFirstView(wasm) {
  const root = document.documentElement;
  const link = new URLSearchParams(location.hash.slice(1));
  /** @param {string} name @returns {string | null} */
  const chosen = (name) => {
    try {
      return link.get(name) ?? localStorage.getItem(`offset-lab.${name}`);
    } catch {
      return null;
    }
  };
  root.lang = /^vi\b/i.test(chosen("lang") ?? navigator.language) ? "vi" : "en";
  root.dataset.theme = chosen("theme") ?? "auto";
  if ([...link.keys()].every((key) => ["v", "lang", "theme"].includes(key))) root.dataset.firstView = root.lang;

  const href = wasm[needsWholeApp() ? 1 : 0];
  if (href) document.head.append(Object.assign(document.createElement("link"), { rel: "preload", as: "fetch", crossOrigin: "", href }));
}
