import { linkTo, live } from "../../tests/browser/support/lab.js";
import { quantile, report, withBrowser } from "./harness.js";

const TIMES = 60;
const ROUND = ["poll", "write", "commit", "poll", "write", "crash", "start", "poll", "commit", "write"];
const scenario = (records, steps) =>
  [`records=${records}`, ...Array.from({ length: steps }, (_, index) => ROUND[index % ROUND.length])].join("\n");

/** Runs in the page. Each action starts a frame, so the time is the work for that frame and not the wait for it. */
async function timeActions(times) {
  const editor = document.querySelector("#scenario");
  const press = (selector) => document.querySelector(selector).click();
  // Types a step on a new line and deletes it again, so that the text is by turns whole and broken.
  const keystroke = (turn) => document.execCommand(turn % 10 < 5 ? "insertText" : "delete", false, "\npoll"[turn % 5]);
  const frame = (action) =>
    new Promise((done) => {
      requestAnimationFrame(() => {
        const start = performance.now();
        action();
        const { port1, port2 } = new MessageChannel();
        // Yew yields after 16 ms, and draws the rest in a later frame. That frame counts too.
        let finished = 0;
        const changes = new MutationObserver(() => requestAnimationFrame(() => port2.postMessage(0)));
        port1.onmessage = () => {
          finished = performance.now();
          changes.observe(document.body, { subtree: true, childList: true, characterData: true });
        };
        port2.postMessage(0);
        setTimeout(() => {
          changes.disconnect();
          done(finished - start);
        }, 250);
      });
    });
  editor.focus();
  editor.setSelectionRange(editor.value.length, editor.value.length);
  const spent = { step: [], rewind: [], edit: [] };
  const actions = {
    edit: keystroke,
    step: (turn) => press(`[data-step="${["poll", "write", "commit", "crash", "start"][turn % 5]}"]`),
    rewind: (turn) => press(`[aria-label="Step ${turn % 10 < 5 ? "back" : "forward"}"]`),
  };
  for (const [name, action] of Object.entries(actions)) {
    for (let turn = 0; turn < times; turn++) {
      spent[name].push(await frame(() => action(turn)));
    }
    editor.blur();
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
