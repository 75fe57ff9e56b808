import { linkTo, live } from "../../tests/browser/support/lab.js";
import { quantile, report, withBrowser } from "./harness.js";

const TIMES = 100;
const ROUND = ["poll", "write", "commit", "poll", "write", "crash", "start", "poll", "commit", "write"];
const scenario = (records, steps) =>
  [`records=${records}`, ...Array.from({ length: steps }, (_, index) => ROUND[index % ROUND.length])].join("\n");

/** Runs in the page. Each action starts a frame, so the time is the work for that frame and not the wait for it. */
async function timeActions(times) {
  const editor = document.querySelector("#scenario");
  const text = editor.value;
  const press = (selector) => document.querySelector(selector).click();
  const type = (value) => Object.assign(editor, { value }).dispatchEvent(new Event("input", { bubbles: true }));
  const frame = (action) =>
    new Promise((done) => {
      requestAnimationFrame(() => {
        const start = performance.now();
        action();
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => done(performance.now() - start);
        port2.postMessage(0);
      });
    });
  const readingPause = () => new Promise((done) => setTimeout(done, 100));
  const spent = { step: [], rewind: [], edit: [] };
  for (let turn = 0; turn < times; turn++) {
    const actions = {
      step: () => press(`[data-step="${["poll", "crash", "commit"][turn % 3]}"]`),
      rewind: () => press('[aria-label="Step back"]'),
      edit: () => type(`${text}\n${turn % 2 ? "poll" : "commit"}`),
    };
    for (const [name, action] of Object.entries(actions)) {
      await readingPause();
      spent[name].push(await frame(action));
    }
  }
  return spent;
}

await withBrowser(async ({ site, visit }) => {
  for (const [records, steps, most] of [[10, 10, 16], [1000, 1000, 50]]) {
    const spent = await visit(async (page) => {
      await page.goto(`${site.origin}/${linkTo(scenario(records, steps))}`);
      await live(page);
      return page.evaluate(timeActions, TIMES);
    });
    for (const [name, times] of Object.entries(spent)) {
      report(`${name} to frame, ${records} records and steps: median`, quantile(times, 0.5), "ms");
      report("  p95", quantile(times, 0.95), "ms", most);
    }
  }
});
