// Starts the app. The first view runs on a smaller module; the whole one takes over where the link needs it.

const appRoot = /** @type {HTMLElement} */ (document.getElementById("app"));
const calls = { ...boardCalls, ...pageCalls, openDialog };

/** @type {Promise<Exports> | undefined} */
let wholeModule;
/** @type {{ app: RunningApp, isWhole: boolean } | undefined} */
let running;

/** @returns {Promise<Exports>} */
function whole() {
  wholeModule ??= assets.whole(calls).catch((error) => {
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

async function runTheRightModule() {
  const first = needsWholeApp() ? undefined : assets.first;
  if (running?.isWhole || (running && first)) return;
  const exports = await (first?.(calls) ?? whole());
  if (running?.isWhole || (running && first)) return;
  running = { isWhole: !first, app: new exports.RunningApp(appRoot, running?.app.stop()) };
  document.getElementById("no-wasm")?.setAttribute("hidden", "");
}

/** @param {string} kind @param {string} pageLink @param {string} boardLink */
function openDialog(kind, pageLink, boardLink) {
  /** @param {Exports} exports */
  const show = (exports) => {
    if (document.querySelector("dialog.share")) return;
    const dialog = document.body.appendChild(Object.assign(document.createElement("dialog"), { className: "share" }));
    const content = new exports.OpenDialog(dialog, kind, pageLink, boardLink, () => dialog.close());
    dialog.setAttribute("aria-labelledby", "dialog-title");
    dialog.setAttribute("closedby", "any");
    dialog.addEventListener("close", () => {
      content.stop();
      dialog.remove();
    });
    requestAnimationFrame(() => dialog.showModal());
  };
  whole().then(show).catch(showFailure);
}

keepFocusInBoards(appRoot);
runTheRightModule().catch(showFailure);
addEventListener("hashchange", () => runTheRightModule().catch(showFailure));
// A reader who has begun will soon want the rest, and a failure here is reported when it is wanted.
addEventListener("click", () => setTimeout(() => whole().catch(() => {}), 500), { once: true });
