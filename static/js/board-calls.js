// What src/host/browser.rs calls for a board, in the app and in the widget.

/** Set before a board is made, and by each board that is measured. */
let expectedBoardWidth = 0;

const boardCalls = {
  /** @returns {number} */
  expectedWidth: () => expectedBoardWidth,

  /** @param {(text: string | undefined) => void} done */
  loadCourse(done) {
    assets.course().then(done, () => done(undefined));
  },

  /** @param {Element} element @param {(width: number) => void} report @returns {ResizeObserver} */
  watchWidth(element, report) {
    const observer = new ResizeObserver(() => {
      // A hidden board, as on another slide, keeps the width that it had.
      if (element.clientWidth) report((expectedBoardWidth = element.clientWidth));
    });
    observer.observe(element);
    return observer;
  },

  /** @param {ResizeObserver} observer */
  stopWatching(observer) {
    observer.disconnect();
  },
};

/**
 * When the focused control of a board goes away, the focus moves to the board's sentence and not to the page.
 * In a widget it stays in the widget, or the next key would turn the host's page.
 * @param {EventTarget} root
 */
function keepFocusInBoards(root) {
  root.addEventListener("focusout", (event) => {
    const { target, relatedTarget } = /** @type {FocusEvent} */ (event);
    if (relatedTarget || !(target instanceof Element)) return;
    const refuges = [target.closest(".board")?.querySelector(".told"), target.closest(".widget")];
    requestAnimationFrame(() => {
      const refuge = refuges.find((element) => element?.isConnected);
      const lost = !target.isConnected && document.activeElement === document.body;
      if (lost && refuge instanceof HTMLElement) refuge.focus({ preventScroll: true });
    });
  });
}

/**
 * @param {Bindings} bind wasm-bindgen's script for one module.
 * @param {object} calls What the module calls `browser`.
 * @param {Response | Promise<Response>} wasm
 * @returns {Promise<Exports>}
 */
async function instantiate(bind, calls, wasm) {
  const exports = bind(calls);
  await exports({ module_or_path: wasm });
  return exports;
}
