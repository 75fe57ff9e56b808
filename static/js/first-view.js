// Runs before the first paint. It shows the prerendered view only where the app will show the same,
// and starts to fetch the module that the link needs.

/** @param {string} fragment @returns {string | undefined} The key that names a link's page. The last one counts. */
const pageKey = (fragment) => [...new URLSearchParams(fragment.slice(1)).keys()].findLast((key) => ["s", "lesson", "check"].includes(key));

/** @returns {string} The smallest module that holds the page in the address. */
function moduleForLink() {
  const page = pageKey(location.hash);
  const name = page === "s" ? "sandbox" : page === "check" ? "app" : "lessons";
  return name in MODULES ? name : "app";
}

(() => {
  // A page on disk may not fetch its modules, but its twin has them inside.
  if (location.protocol === "file:" && "app" in MODULES) return location.replace(`offline.html${location.hash}`);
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

  /** @param {Partial<HTMLLinkElement>} properties */
  const preload = (properties) => document.head.append(Object.assign(document.createElement("link"), properties));
  const files = MODULES[moduleForLink()];
  if (!files) return;
  preload({ rel: "preload", as: "fetch", crossOrigin: "", href: files.wasm });
  preload({ rel: "modulepreload", href: files.bindings });
})();
