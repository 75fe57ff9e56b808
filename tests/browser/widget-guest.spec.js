// <offset-lab> leaves its host as it found it, and works where the host is strict.
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expectFigures, linkTo, live, press } from "./support/lab.js";
import { EARLY_COMMIT, STRICT_CSP, element, expect, next, readings, recordInstances, test, traces } from "./support/widget.js";

test("no styles come in or go out", async ({ page, host }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const widget = await host(`<button class="primary card">Host's own</button><div id="around">${element(EARLY_COMMIT, 'theme="light"')}</div>`);
  await widget.locator(".lanes").waitFor();
  await expect(page.getByText("Host's own")).toHaveCSS("border-radius", "0px");
  expect(await page.evaluate(() => document.styleSheets.length + document.adoptedStyleSheets.length)).toBe(0);
  const look = () =>
    widget.locator(".widget").evaluate((frame) =>
      [frame, ...frame.querySelectorAll("*")].map((part) => {
        const { color, fill, font, letterSpacing, textAlign, textTransform, direction } = getComputedStyle(part);
        return [color, fill, font, letterSpacing, textAlign, textTransform, direction, part.getBoundingClientRect().height.toFixed(1)].join();
      }),
    );
  const before = await look();
  await page.addStyleTag({
    content: `html { font-size: 62.5% } #around * { color: red !important; fill: red; font: italic 40px/3 serif; letter-spacing: 4px;
      text-align: center; text-transform: uppercase; direction: rtl; --ink: red } button, p, svg { display: none }`,
  });
  expect(await look()).toEqual(before);
});

test("leaves the address, history, storage, globals, focus and scroll alone", async ({ page, host, site }) => {
  const widget = await host(`<input autofocus><div style="height: 3000px"></div>${element(EARLY_COMMIT)}`, { head: "" });
  await expect(page.locator("input")).toBeFocused();
  const before = await traces(page);
  await page.addScriptTag({ url: `${site.url}offset-lab.js` });
  await expectFigures(widget, { position: 42 });
  for (let step = 0; step < 3; step++) await widget.locator(".transport .primary").dispatchEvent("click");
  await expectFigures(widget, { lost: 42 });
  expect(await traces(page)).toEqual(before);
});

test("takes keys only while focused, keeps them from the host, and lets go on Escape", async ({ page, host }) => {
  const widgets = await host(element(`${EARLY_COMMIT}\nask lost`) + element(EARLY_COMMIT));
  const widget = widgets.first();
  await widgets.last().locator(".lanes").waitFor();
  await page.evaluate(() => {
    window.keys = [];
    addEventListener("keydown", (event) => window.keys.push(event.key));
  });
  await page.keyboard.press("ArrowRight");
  expect((await readings(widget)).step).toBe(0);
  await widget.locator(".figures").click();
  for (const key of ["ArrowRight", "ArrowRight", "ArrowLeft", "PageDown", "ArrowRight"]) await page.keyboard.press(key);
  await widget.locator(".question input").pressSequentially("41 42");
  await page.keyboard.press("Enter");
  // The field that had the focus is gone.
  await expect(widget.locator(".told")).toBeFocused();
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Escape");
  await page.keyboard.press("ArrowLeft");
  expect([(await readings(widget)).step, (await readings(widgets.last())).step]).toEqual([2, 0]);
  expect(await page.evaluate(() => window.keys)).toEqual(["ArrowRight", "ArrowLeft"]);
});

test("twenty widgets and a second script tag load the wasm once", async ({ page, host, site }) => {
  await recordInstances(page);
  const widgets = await host(element(EARLY_COMMIT).repeat(20) + `<script src="${site.url}offset-lab.js"></script>`);
  await expect(page.locator(".lanes")).toHaveCount(20);
  await next(widgets.nth(19));
  expect(await widgets.evaluateAll((all) => all.map(({ readings }) => readings.step))).toEqual([...Array(19).fill(0), 1]);
  expect(await page.evaluate(() => window.instances.length)).toBe(1);
});

test("a moved widget keeps its place, and a listener may remove one", async ({ page, host }) => {
  const widgets = await host(element(EARLY_COMMIT, 'id="moved"') + element(EARLY_COMMIT));
  const moved = page.locator("#moved");
  await next(moved);
  await moved.evaluate((element) => {
    element.parentNode.append(element);
    element.addEventListener("offset-lab-change", () => element.remove());
  });
  await expectFigures(moved, { position: 43 });
  await next(moved);
  await expect(widgets).toHaveCount(1);
  await next(widgets);
  await expectFigures(widgets, { position: 43 });
});

test("removed widgets leave no nodes, listeners or wasm memory behind", async ({ page, host }) => {
  await recordInstances(page);
  await host("");
  const browser = await page.context().newCDPSession(page);
  const visitPages = async (count) => {
    await page.evaluate(
      async ([html, count]) => {
        const main = document.querySelector("main");
        const drawn = (element) => element.shadowRoot.querySelector(".lanes");
        for (let visit = 0; visit < count; visit++) {
          main.innerHTML = html;
          while (![...main.children].every(drawn)) await new Promise(requestAnimationFrame);
        }
        main.replaceChildren();
        for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      },
      [element(EARLY_COMMIT).repeat(5), count],
    );
  };
  const held = async () => {
    await browser.send("HeapProfiler.collectGarbage");
    const { nodes, jsEventListeners } = await browser.send("Memory.getDOMCounters");
    return { nodes, jsEventListeners, bytes: await page.evaluate(() => window.instances[0].exports.memory.buffer.byteLength) };
  };
  await visitPages(5);
  const before = await held();
  await visitPages(20);
  // A hundred more widgets have come and gone. One of them alone has some hundreds of nodes.
  await expect.poll(async () => (await held()).nodes).toBeLessThan(before.nodes + 50);
  const after = await held();
  expect(after.jsEventListeners).toBeLessThanOrEqual(before.jsEventListeners);
  expect(after.bytes).toBeLessThanOrEqual(before.bytes + 65_536);
});

test("works under a strict content security policy", async ({ host }) => {
  const widget = await host(element(EARLY_COMMIT), { headers: STRICT_CSP });
  await press(widget, "poll", "commit", "crash");
  await expectFigures(widget, { lost: 42 });
  await expect(widget.locator(".widget")).toHaveCSS("border-radius", "12px");
});

test("where wasm is forbidden it says so, and the text stays readable", async ({ host, faults }) => {
  const widget = await host(element(EARLY_COMMIT), { headers: { "content-security-policy": "default-src 'self'" } });
  await expect(widget.locator("p")).toContainText("'wasm-unsafe-eval'");
  expect(await widget.evaluate((element) => element.innerText)).toContain(EARLY_COMMIT);
  expect(faults.splice(0).join()).toContain("WebAssembly");
});

test.describe("a copy outside the checkout, from file://", () => {
  let folder;
  test.beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), "offset lab "))));
  test.afterEach(() => rmSync(folder, { recursive: true }));
  const address = (file) => pathToFileURL(join(folder, file)).href;

  test("runs the example page and embed.html", async ({ page }) => {
    for (const source of ["dist", "examples/html"]) cpSync(source, folder, { recursive: true });
    await page.goto(address("index.html"));
    await press(page, "poll", "commit", "crash");
    await expectFigures(page, { lost: 42 });
    await page.goto(address("embed.html") + linkTo(EARLY_COMMIT, "&at=3"));
    await expectFigures(page, { lost: 42 });
  });

  test("offline.html alone is the whole app", async ({ page, context }) => {
    cpSync("dist/offline.html", join(folder, "offline.html"));
    await context.setOffline(true);
    await page.goto(`${address("offline.html")}#v=1&s=committed%3D42`);
    await live(page);
    await press(page, "poll", "commit", "crash");
    await expectFigures(page, { lost: 42 });
    await page.getByRole("button", { name: "Share" }).click();
    await expect(page.getByLabel("Published address")).toBeVisible();
  });
});
