// What a tab keeps of the sandbox that its address does not hold.

/** @param {string} name @param {string} value */
function remember(name, value) {
  try {
    sessionStorage.removeItem(`offset-lab.${name}`);
    sessionStorage.setItem(`offset-lab.${name}`, value);
  } catch {
    // Without storage the running app still has the work; only a reload forgets it.
  }
}

/** @param {string} name @returns {string} */
function recall(name) {
  try {
    return sessionStorage.getItem(`offset-lab.${name}`) ?? "";
  } catch {
    return "";
  }
}

/** The address holds the sandbox only while it is open, so the tab keeps the link that it was left at. @param {string} leftAt */
function keepDraft(leftAt) {
  if (pageKey(leftAt) === "s") remember("sandbox", leftAt);
}

/** @param {boolean} isRunning @returns {string} A page that opens on a scenario's link has no use for it. */
function draft(isRunning) {
  return isRunning || pageKey(location.hash) !== "s" ? recall("sandbox") : "";
}

/** @returns {string} The handover that this sandbox left behind, if the reader has reloaded it or come back to it. */
function earlierWork() {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return arrival?.type !== "navigate" && recall("work-address") === location.hash ? recall("work") : "";
}

/** @param {string} handover */
function keepWork(handover) {
  remember("work-address", location.hash);
  remember("work", pageKey(location.hash) === "s" ? handover : "");
}
