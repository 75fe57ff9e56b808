// What src/host/browser.rs calls.

/** Browsers refuse a page that rewrites its address too often; Chromium allows 200 times in 10 s. */
const addressBar = { credit: 50, refilledAt: 0, timer: 0 };

const browser = {
  /** @param {(text: string | undefined) => void} done */
  loadCourse(done) {
    assets.course().then(done, () => done(undefined));
  },

  /** @param {Element} element @param {(width: number) => void} report @returns {ResizeObserver} */
  watchWidth(element, report) {
    const measure = () => report(element.clientWidth);
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return observer;
  },

  /** @param {ResizeObserver} observer */
  stopWatching(observer) {
    observer.disconnect();
  },

  /** @param {string} fragment @param {boolean} push */
  writeFragment(fragment, push) {
    const now = performance.now();
    addressBar.credit = Math.min(50, addressBar.credit + (now - addressBar.refilledAt) / 200);
    addressBar.refilledAt = now;
    clearTimeout(addressBar.timer);
    if (addressBar.credit < 1 && !push) {
      const from = location.hash;
      addressBar.timer = setTimeout(() => location.hash === from && browser.writeFragment(fragment, false), 200);
      return;
    }
    addressBar.credit = Math.max(0, addressBar.credit - 1);
    try {
      history[push ? "pushState" : "replaceState"](null, "", fragment);
    } catch {
      // An exception must not unwind through the wasm. The next change writes the whole link again.
    }
  },
};
