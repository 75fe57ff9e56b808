// What src/host/browser.rs calls for the app's page: the address bar, storage, the clipboard and downloads.

/** Browsers refuse a page that rewrites its address too often; Chromium allows 200 times in 10 s. */
const addressBar = { credit: 50, refilledAt: 0 };

/** @type {{ from: string, to: string } | undefined} The rewrite that the address has yet to get. */
let waitingAddress;

/** @param {"pushState" | "replaceState"} how @param {string} fragment */
function writeAddress(how, fragment) {
  addressBar.credit = Math.max(0, addressBar.credit - 1);
  try {
    history[how](null, "", fragment);
  } catch {
    // An exception must not unwind through the wasm. The next change writes the whole link again.
  }
}

/** A link that was followed meanwhile is left alone. */
function catchUpAddress() {
  if (waitingAddress?.from === location.hash) writeAddress("replaceState", waitingAddress.to);
  waitingAddress = undefined;
}

function catchUpWhenAllowed() {
  const now = performance.now();
  addressBar.credit = Math.min(50, addressBar.credit + (now - addressBar.refilledAt) / 200);
  addressBar.refilledAt = now;
  if (addressBar.credit < 1) setTimeout(catchUpWhenAllowed, 200);
  else catchUpAddress();
}

/** @type {Map<string, string>} Stands in for storage that is denied or full. */
const unsaved = new Map();

const oneColumn = matchMedia("(width < 960px)");

const pageCalls = {
  /** A rewrite waits until the frame is drawn, which it would hold up. @param {string} fragment @param {boolean} push */
  writeFragment(fragment, push) {
    if (push) {
      catchUpAddress();
      writeAddress("pushState", fragment);
      return;
    }
    if (!waitingAddress) requestAnimationFrame(() => setTimeout(catchUpWhenAllowed));
    waitingAddress = { from: location.hash, to: fragment };
  },

  /** @param {string} selector */
  reveal(selector) {
    const element = oneColumn.matches && document.querySelector(selector);
    if (!element || element.getBoundingClientRect().bottom <= innerHeight) return;
    element.scrollIntoView({ block: "end", behavior: matchMedia("(prefers-reduced-motion)").matches ? "auto" : "smooth" });
  },

  /** @param {string} name @returns {string | null} */
  load(name) {
    try {
      return unsaved.get(name) ?? localStorage.getItem(`offset-lab.${name}`);
    } catch {
      return null;
    }
  },

  /** @param {string} name @param {string} value */
  save(name, value) {
    try {
      localStorage.setItem(`offset-lab.${name}`, value);
      unsaved.delete(name);
    } catch {
      unsaved.set(name, value);
    }
  },

  /** @param {string} text @param {(copied: boolean) => void} done */
  copy(text, done) {
    const write = async () => navigator.clipboard.writeText(text);
    write().then(() => done(true), () => done(false));
  },

  /** @param {string} name @param {string} text */
  download(name, text) {
    const href = URL.createObjectURL(new Blob([text]));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },

  /** @param {string} name @param {Element} picture */
  downloadPicture(name, picture) {
    pageCalls.download(name, new XMLSerializer().serializeToString(picture));
  },
};
