// Starts the app. It opens on the module of one page, and the whole app takes over when the reader leaves that page.

const appRoot = /** @type {HTMLElement} */ (document.getElementById("app"));
const calls = { ...boardCalls, ...pageCalls, openDialog };

/** @type {Promise<Exports> | undefined} */
let wholeModule;
/** @type {{ app: RunningApp, name: string } | undefined} */
let running;

/** @returns {Promise<Exports>} */
function whole() {
  wholeModule ??= assets.module("app", calls).catch((error) => {
    wholeModule = undefined;
    throw error;
  });
  return wholeModule;
}

/** @param {unknown} error */
function showFailure(error) {
  document.getElementById("no-wasm")?.removeAttribute("hidden");
  console.error(error);
}

/** @returns {boolean} */
const isServed = () => running?.name === "app" || running?.name === moduleForLink();

async function runTheRightModule() {
  if (isServed()) return;
  const name = running ? "app" : moduleForLink();
  // The page that is being left must not write its link over the one that is being opened.
  appRoot.inert = true;
  try {
    const exports = await (name === "app" ? whole() : assets.module(name, calls));
    if (!isServed()) {
      const handover = running?.app.handover() ?? earlierWork();
      running?.app.stop();
      running = { name, app: new exports.RunningApp(appRoot, draft(Boolean(running)), handover) };
    }
    document.getElementById("no-wasm")?.setAttribute("hidden", "");
  } finally {
    appRoot.inert = false;
  }
}

const dialog = Object.assign(document.createElement("dialog"), { className: "share" });
dialog.setAttribute("aria-labelledby", "dialog-title");
dialog.setAttribute("closedby", "any");
dialog.addEventListener("close", () => dialog.remove());

/** @param {string[]} content What the running module tells the whole app's `fillDialog`. */
function openDialog(...content) {
  /** @param {Exports} exports */
  const show = (exports) => {
    if (dialog.isConnected) return;
    exports.fillDialog(document.body.appendChild(dialog), () => dialog.close(), ...content);
    requestAnimationFrame(() => dialog.showModal());
  };
  whole().then(show).catch(showFailure);
}

// Beside the lesson a board has about three quarters of the window.
expectedBoardWidth = innerWidth < 960 ? innerWidth - 40 : innerWidth * 0.75 - 54;
keepFocusInBoards(appRoot);
// The address that a link leaves behind is the sandbox's draft, and where the browser's Back returns to.
appRoot.addEventListener("click", ({ target }) => target instanceof Element && target.closest("a") && catchUpAddress(), true);
runTheRightModule().catch(showFailure);
addEventListener("hashchange", ({ oldURL }) => {
  const leftAt = new URL(oldURL).hash;
  keepDraft(leftAt);
  // To the browser all pages are one document, which it would leave scrolled as it was.
  if (pageKey(leftAt) !== pageKey(location.hash)) scrollTo(0, 0);
  runTheRightModule().catch(showFailure);
});
addEventListener("pagehide", () => running && keepWork(running.app.handover()));
// A reader who has begun will soon want the rest, and a failure here is reported when it is wanted.
addEventListener("click", () => setTimeout(() => whole().catch(() => {}), 500), { once: true });
