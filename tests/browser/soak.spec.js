import { expect, linkTo, test } from "./support/lab.js";

const ACTIONS = 10_000;

/** Runs in the page before the app, to see the memory of each wasm instance. */
function watchWasmMemory() {
  const instantiate = WebAssembly.instantiateStreaming;
  window.wasmMemories = [];
  WebAssembly.instantiateStreaming = async (...args) => {
    const result = await instantiate(...args);
    window.wasmMemories.push(result.instance.exports.memory);
    return result;
  };
}

/** Runs in the page: seeded clicks, keys and edits on whatever the app shows. */
async function fumble({ seed, actions }) {
  const random = (below) => (seed = (seed * 48271) % 2147483647) % below;
  const pick = (items) => items[random(items.length)];
  const typed = ["", "43", "-1", "none", "41-45", "key=a", "x", "9007199254740991", "đã <b>", "3"];
  const lines = ["poll", "B: start", "records=3", "produce 40", "ask lost", "note <i>", "compact", "=", "txn produce"];
  const visited = new Set();
  for (let action = 0; action < actions; action++) {
    const kind = random(100);
    const field = kind < 12 && pick([...document.querySelectorAll("main :is(input, textarea, select)")]);
    if (field) {
      if (field.matches("select")) field.selectedIndex = random(field.length);
      else if (field.matches("input")) field.value = pick(typed);
      else field.value = `${field.value.split("\n").slice(0, random(40)).join("\n")}\n${pick(lines)}`;
      for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
    } else if (kind < 22) {
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: pick(["ArrowLeft", "ArrowRight", "ArrowRight"]), bubbles: true }));
    } else {
      const targets = kind < 24 ? 'a[href^="#"], .languages button' : 'main :is(button, summary, [role="button"])';
      pick([...document.querySelectorAll(targets)])?.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
    }
    visited.add(location.hash.match(/&(s|lesson|check)=/)?.[1]);
    await (action % 20 === 0 || kind === 22 || kind === 23 ? new Promise((next) => setTimeout(next)) : undefined);
  }
  return [...visited].filter(Boolean).sort();
}

test("10,000 random clicks, keys and edits bring no panic and no leak", async ({ page, open, context }) => {
  test.setTimeout(900_000);
  await page.addInitScript(watchWasmMemory);
  await open(linkTo("committed=42"));
  const devtools = await context.newCDPSession(page);
  const usage = async () => {
    // After a flood of navigations, Chromium ignores further ones for up to ten seconds.
    await expect(async () => {
      await page.evaluate((link) => (location.hash = link), linkTo("poll"));
      await expect(page.locator("#scenario")).toHaveValue("poll", { timeout: 2000 });
    }).toPass({ timeout: 60_000 });
    await devtools.send("HeapProfiler.collectGarbage");
    const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
    const wasm = await page.evaluate(() => window.wasmMemories.at(-1).buffer.byteLength);
    return { nodes, jsEventListeners, wasm, heap: (await devtools.send("Runtime.getHeapUsage")).usedSize };
  };

  expect(await page.evaluate(fumble, { seed: 1, actions: ACTIONS / 2 })).toEqual(["check", "lesson", "s"]);
  const warm = await usage();
  await page.evaluate(fumble, { seed: 2, actions: ACTIONS / 2 });
  const after = await usage();

  expect(after.nodes).toBeLessThan(warm.nodes + 1500);
  expect(after.jsEventListeners).toBeLessThan(warm.jsEventListeners + 10);
  expect(after.heap).toBeLessThan(warm.heap + 2e6);
  // Wasm memory never shrinks, so it holds the largest search so far. A leak of 1 KB an action would exceed this.
  expect(after.wasm).toBeLessThan(warm.wasm + 4e6);
});
