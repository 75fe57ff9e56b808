// Runs before the first paint. It shows the prerendered view only where the app will show the same.
(() => {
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
})();
