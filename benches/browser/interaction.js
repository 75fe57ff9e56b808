import { linkTo, live } from "../../tests/browser/support/lab.js";
import { quantile, report, withBrowser } from "./harness.js";

const TIMES = 60;
const ONE_BY_ONE = ["poll", "write", "commit", "poll", "write", "crash", "start", "poll", "commit", "write"];
const IN_BATCHES = ["poll", "write 40-539", "crash", "start"];
const scenario = (settings, round, steps) =>
  [settings, ...Array.from({ length: steps }, (_, index) => round[index % round.length])].join("\n");

/** Runs in the page. Each action starts a frame, so the time is the work for that frame and not the wait for it. */
async function timeAction([name, times]) {
  const root = document.querySelector("offset-lab")?.shadowRoot ?? document.body;
  const press = (selector) => root.querySelector(selector).click();
  // Types a step on a new line and deletes it again, so that the text is by turns whole and broken.
  const keystroke = (turn) => document.execCommand(turn % 10 < 5 ? "insertText" : "delete", false, "\npoll"[turn % 5]);
  const action = {
    step: (turn) => press(`[data-step="${["poll", "write", "commit", "crash", "start"][turn % 5]}"]`),
    rewind: (turn) => press(turn % 10 < 5 ? ".transport > :first-child" : ".transport > :last-child"),
    keystroke,
    "keystroke that the app never hears": keystroke,
    "one digit set by a script": (turn) => (root.querySelector("dd").firstChild.data = turn % 10),
  }[name];
  const frame = (turn) =>
    new Promise((done) => {
      requestAnimationFrame(() => {
        const start = performance.now();
        action(turn);
        const { port1, port2 } = new MessageChannel();
        // A change that is put off to a later frame counts too.
        let finished = 0;
        const changes = new MutationObserver(() => requestAnimationFrame(() => port2.postMessage(0)));
        port1.onmessage = () => {
          finished = performance.now();
          changes.observe(root, { subtree: true, childList: true, characterData: true });
        };
        port2.postMessage(0);
        setTimeout(() => {
          changes.disconnect();
          done(finished - start);
        }, 250);
      });
    });

  if (name.includes("never hears")) addEventListener("input", (event) => event.stopPropagation(), true);
  if (action === keystroke) {
    const editor = root.querySelector("#scenario");
    editor.focus();
    editor.setSelectionRange(editor.value.length, editor.value.length);
  }
  const before = root.querySelector(".timeline").textContent;
  const spent = [];
  let changed = false;
  for (let turn = 0; turn < times; turn++) {
    spent.push(await frame(turn));
    changed ||= root.querySelector(".timeline").textContent !== before;
  }
  if (!changed && !name.includes(" ")) throw new Error(`No ${name} reached the board.`);
  return spent;
}

const ACTIONS = ["step", "rewind", "keystroke"];
/** What the browser needs for a frame with no app behind it. */
const FLOORS = ["keystroke that the app never hears", "one digit set by a script"];
const CASES = [
  ["sandbox, 10 records and steps", scenario("records=10", ONE_BY_ONE, 10), 16, [...ACTIONS, ...FLOORS]],
  ["sandbox, 1,000 of each", scenario("records=1000", ONE_BY_ONE, 1000), 50, [...ACTIONS, FLOORS[0]]],
  ["sandbox, 1,000 in batches of 500", scenario("records=1000\nmax.poll.records=500", IN_BATCHES, 1000), 50, ["step", "rewind"]],
  ["widget, 10 records and steps", scenario("records=10\nat=10", ONE_BY_ONE, 10), 16, ["step", "rewind"]],
  ["widget, 1,000 of each", scenario("records=1000\nat=1000", ONE_BY_ONE, 1000), 50, ["step", "rewind"]],
];

await withBrowser(async ({ site, visit }) => {
  for (const [place, text, most, actions] of CASES) {
    const body = `<!doctype html><script src="offset-lab.js"></script><offset-lab style="width: 700px">${text}</offset-lab>`;
    site.pages.set("/widget.html", { body });
    for (const name of actions) {
      const times = await visit(async (page) => {
        const inWidget = place.startsWith("widget");
        await page.goto(`${site.origin}/${inWidget ? "widget.html" : linkTo(text)}`);
        await (inWidget ? page.locator(".lanes").waitFor() : live(page));
        return page.evaluate(timeAction, [name, TIMES]);
      });
      report(`${place}: ${name}`, quantile(times, 0.5), "ms");
      report("  p95", quantile(times, 0.95), "ms", FLOORS.includes(name) ? undefined : most);
    }
  }
});
