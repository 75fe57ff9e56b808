import { live } from "../../tests/browser/support/lab.js";
import { interleaved, median, report, withBrowser } from "./harness.js";

/** It runs into the budget, so no search is longer. */
const LONG_SEARCH = "#v=1&check=safe-offset&workers=4&records=10&evictions=1";

/** Milliseconds from following a link until the frame with both answers has been drawn. */
function timeToVerdict(page, fragment) {
  return page.evaluate(async (fragment) => {
    const start = performance.now();
    location.hash = fragment;
    do await new Promise(requestAnimationFrame);
    while (document.querySelectorAll('.verdicts [data-tone]:not([data-tone="plain"])').length < 2);
    await new Promise((drawn) => setTimeout(drawn));
    return performance.now() - start;
  }, fragment);
}

/** The longest task by the clock, and in CPU time, which other programs on the machine cannot stretch. */
async function traceLongSearch(page) {
  const browser = page.context().browser();
  const verdict = timeToVerdict(page, LONG_SEARCH);
  await page.locator(".searching").waitFor({ state: "attached" });
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
  const total = await verdict;
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  const mainThreads = traceEvents.filter(({ args }) => args?.name === "CrRendererMain");
  const tasks = traceEvents.filter(
    ({ name, pid, tid }) => name === "RunTask" && mainThreads.some((main) => main.pid === pid && main.tid === tid),
  );
  if (tasks.length === 0) throw new Error("The trace holds no task of the page.");
  const longest = (field) => tasks.reduce((most, task) => Math.max(most, task[field] ?? 0), 0) / 1000;
  return { total, clock: longest("dur"), cpu: longest("tdur") };
}

await withBrowser(async ({ site, visit }) => {
  for (const slowdown of [1, 4]) {
    // Leaving the first page brings the whole app in, so that the times hold no download and no earlier search.
    const unsearched = (use) => {
      const opened = async (page) => {
        await page.goto(`${site.origin}/#v=1&s=poll`);
        await live(page);
        await page.getByRole("link", { name: "Lessons" }).click();
        await page.locator("#app > .app .title").waitFor();
        return use(page);
      };
      return visit(opened, { slowdown });
    };
    const presets = await unsearched(async (page) => {
      await timeToVerdict(page, "#v=1&check=");
      return page.locator("[data-preset]").evaluateAll((rows) => rows.map((row) => row.dataset.preset));
    });
    const verdictOf = (preset) => () => unsearched((page) => timeToVerdict(page, `#v=1&check=${preset}`));
    const times = (await interleaved(3, presets.map(verdictOf))).map(median);
    const slowest = Math.max(...times);
    report(`link to verdict, ${slowdown}x slowdown: the median preset`, median(times), "ms");
    report(`  the slowest, ${presets[times.indexOf(slowest)]}`, slowest, "ms", 100);

    const { total, clock, cpu } = await unsearched(traceLongSearch);
    report(`search to the budget, ${slowdown}x slowdown`, total / 1000, "s");
    report("  longest task", clock, "ms", 50);
    report("  longest task, CPU time", cpu, "ms");
  }
});
