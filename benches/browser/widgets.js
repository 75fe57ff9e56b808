import { interleaved, median, report, withBrowser } from "./harness.js";

const WIDGET = "<offset-lab>committed=42\npoll\ncommit\ncrash</offset-lab>";

/** Runs in the page: notes when the first widget has answered a press, and then when every one is drawn. */
async function timeWidgets(count) {
  const afterFrame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const drawn = () => [...document.querySelectorAll("offset-lab")].filter((widget) => widget.shadowRoot?.querySelector(".lanes"));
  while (drawn().length === 0) await afterFrame();
  const [widget] = drawn();
  widget.shadowRoot.querySelector(".transport .primary").click();
  await afterFrame();
  const first = widget.readings.step === 1 ? performance.now() : NaN;
  if (drawn().length === count) return { first, all: first };
  while (drawn().length < count) await afterFrame();
  return { first, all: performance.now() };
}

await withBrowser(async ({ site, visit }) => {
  const cold = (count) => {
    const body = `<!doctype html><link rel="icon" href="data:,"><script src="offset-lab.js"></script>
      <main style="width: 700px">${WIDGET.repeat(count)}</main><script>window.timings = (${timeWidgets})(${count})</script>`;
    site.pages.set(`/widgets-${count}.html`, { body });
    const measure = async (page) => {
      await page.goto(`${site.origin}/widgets-${count}.html`);
      return page.evaluate(() => window.timings);
    };
    return () => visit(measure, { slowNetwork: true });
  };
  const [one, twenty] = await interleaved(7, [cold(1), cold(20)]);
  const unit = median(one.map((run) => run.first));
  report("cold: one widget works", unit, "ms");
  report("cold: the first of twenty works, against one", median(twenty.map((run) => run.first)) / unit, "x", 1.5);
  report("cold: all twenty are drawn, against one", median(twenty.map((run) => run.all)) / unit, "x", 1.5);
});
