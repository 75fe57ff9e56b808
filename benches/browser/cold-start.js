import { interleaved, median, report, withBrowser } from "./harness.js";

const CONTROL = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><title>Control</title>
<button onclick="this.textContent = Number(this.textContent) + 1">0</button>`;

/** Runs in the page: presses the button as soon as it exists, and notes when the answer has been painted. */
function pressEarly(selector) {
  window.timings = new Promise((resolve) => {
    let shift = 0;
    new PerformanceObserver((list) => list.getEntries().forEach((entry) => (shift += entry.value))).observe({ type: "layout-shift" });
    const afterFrame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    const watch = new MutationObserver(async () => {
      const button = document.querySelector(selector);
      if (!button) return;
      watch.disconnect();
      await afterFrame();
      const [before, shiftBeforeClick] = [document.body.textContent, shift];
      button.click();
      await afterFrame();
      const click = document.body.textContent === before ? NaN : performance.now();
      new PerformanceObserver((list) => {
        const [paint] = list.getEntriesByName("first-contentful-paint");
        if (paint) resolve({ paint: paint.startTime, click, shift: shiftBeforeClick });
      }).observe({ type: "paint", buffered: true });
    });
    watch.observe(document, { childList: true, subtree: true });
  });
}

await withBrowser(async ({ site, visit }) => {
  site.pages.set("/control.html", { body: CONTROL });
  const cold = (path, selector) => () =>
    visit(async (page) => {
      await page.addInitScript(pressEarly, selector);
      await page.goto(site.origin + path, { waitUntil: "commit" });
      return page.evaluate(() => window.timings);
    }, { slowNetwork: true });

  const [control, home, shared] = await interleaved(21, [
    cold("/control.html", "button"),
    cold("/", "#app > .app main .step:not([aria-disabled])"),
    cold("/#v=1&s=committed%3D42;poll", '#app > .app [data-step="commit"]'),
  ]);
  const of = (runs, name) => median(runs.map((run) => run[name]));
  const unit = of(control, "click");
  report("cold: the control page works", unit, "ms");
  report("cold: lesson 1 painted", of(home, "paint"), "ms");
  report("  against the control", of(home, "paint") / unit, "x", 1.5);
  report("cold: first click works", of(home, "click"), "ms");
  report("  against the control", of(home, "click") / unit, "x", 4.5);
  report("cold: layout shift as it comes alive, in thousandths", of(home, "shift") * 1000, "", 0);
  report("cold: first click works, on a shared scenario", of(shared, "click"), "ms");
});
