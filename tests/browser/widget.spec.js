// What a reader and an author can do with <offset-lab>.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expectAccessible, expectFigures, expectNoSidewaysScroll, linkTo, press } from "./support/lab.js";
import { EARLY_COMMIT, MARKUP, element, escaped, expect, expectToFit, next, readings, recordEvents, test, theme } from "./support/widget.js";

const TAUGHT = "committed=42\npoll\nnote Now it is in memory.\ncommit\ncrash\nask lost";

test("starts at step 0, and walks through the steps, notes and questions", async ({ page, host }) => {
  const heard = await recordEvents(page);
  const widget = await host(element(TAUGHT));
  await expectFigures(widget, { position: 42, committed: 42, lag: 8 });
  await next(widget);
  await expect(widget.locator(".note")).toHaveText("Now it is in memory.");
  await next(widget);
  await next(widget);
  await expectFigures(widget, { committed: 43, lost: "?" });
  expect(await heard("complete")).toEqual([]);
  await widget.getByLabel("Lost", { exact: true }).fill("42");
  await page.keyboard.press("Enter");
  await expect(widget.locator(".verdict")).toHaveAttribute("data-tone", "good");
  await expectFigures(widget, { lost: 42 });
  expect((await heard("change")).map(({ action }) => action)).toEqual([null, "poll", "commit", "crash"]);
  expect(await heard("complete")).toMatchObject([{ step: 3, lost: [42] }]);
});

test("the reader can branch off and return, and a branch does not complete it", async ({ page, host }) => {
  const heard = await recordEvents(page);
  const widget = await host(element(EARLY_COMMIT));
  await next(widget);
  await press(widget, "write", "commit", "crash");
  await expectFigures(widget, { committed: 43, lost: "none" });
  expect(await heard("complete")).toEqual([]);
  await widget.locator(".timeline > .quiet").click();
  expect(await readings(widget)).toMatchObject({ step: 1, action: "poll", rows: 2 });
  await next(widget);
  await next(widget);
  await expectFigures(widget, { lost: 42 });
});

test("readings are the command line's JSON, and the types name each of them", async ({ host }) => {
  const lines = execFileSync("cargo", ["run", "--quiet", "--", "run", "--json", "-"], { input: EARLY_COMMIT });
  const widget = await host(element(EARLY_COMMIT));
  await widget.locator(".lanes").waitFor();
  for (const line of lines.toString().trim().split("\n").map((line) => JSON.parse(line))) {
    if (line.step > 0) await next(widget);
    expect(await readings(widget)).toEqual(line);
  }
  const declared = readFileSync("dist/offset-lab.d.ts", "utf8").split("interface Readings {")[1].split("}")[0];
  const names = [...declared.matchAll(/^ {2}"?([\w-]+)"?:/gm)].map(([, name]) => name);
  expect(names.sort()).toEqual(Object.keys(await readings(widget)).sort());
});

test("attributes choose the step, language, theme and controls, and win over the text", async ({ host }) => {
  const text = `at=1\nlang=en\ntheme=light\ncontrols=none\n${EARLY_COMMIT}`;
  const widgets = await host(element(text, 'at="2" lang="vi" theme="dark" controls="write, crash"') + element(text));
  const [given, own] = [widgets.first(), widgets.last()];
  await expectFigures(given, { committed: 43 });
  await expect(given.locator("[data-step]")).toHaveText(["Ghi 42", "Crash"]);
  expect(await theme(given)).toBe("dark");
  await expectFigures(own, { position: 43, committed: 42 });
  await expect(own.locator("[data-step]")).toHaveCount(0);
});

test("a new language keeps the reader's place, and new text starts again", async ({ host }) => {
  const widget = await host(element(EARLY_COMMIT));
  await next(widget);
  await widget.evaluate((element) => (element.lang = "vi"));
  await expect(widget.locator(".transport .primary")).toHaveText("Tiếp");
  await expectFigures(widget, { position: 43 });
  await widget.evaluate((element) => (element.textContent = "committed=45"));
  await expectFigures(widget, { position: 45, lag: 5 });
});

test("follows the page's language and theme as they change", async ({ page, host }) => {
  const widget = await host(`<style>.night { color: #eee; background: #111 }</style>${element(EARLY_COMMIT)}`);
  // A light page stays light whatever the reader's system prefers.
  await page.emulateMedia({ colorScheme: "dark" });
  expect(await theme(widget)).toBe("light");
  await page.evaluate(() => Object.assign(document.documentElement, { className: "night", lang: "vi-VN" }));
  await expect.poll(() => theme(widget)).toBe("dark");
  await expect(widget.locator(".transport .primary")).toHaveText("Tiếp");
});

test("takes a share link", async ({ host }) => {
  const widget = await host(element("", `link="https://example.com/lab/${linkTo(EARLY_COMMIT, "&at=3")}"`));
  await expectFigures(widget, { lost: 42 });
});

test("turns fences into widgets, now and later, and leaves other code alone", async ({ page, host }) => {
  const fence = (text, name = "offset-lab") => `<pre><code class="language-${name}">${escaped(text)}\n</code></pre>`;
  const widgets = await host(fence(EARLY_COMMIT) + fence("poll()", "java") + `<div class="offset-lab">${fence("ls", "sh")}</div>`);
  await expectFigures(widgets, { committed: 42 });
  await page.evaluate((html) => document.querySelector("main").insertAdjacentHTML("beforeend", html), fence("\n\npol"));
  await expect(widgets.last().locator(".problems p")).toContainText("Line 3");
  await expect(page.locator("pre")).toHaveText(["poll()", "ls"]);
});

test("each bad widget shows its own error, and the others work", async ({ host }) => {
  const bad = [
    [element("poll\nwrite 47"), /Line 2.*47/],
    [element("poll\nexpect lag=3"), /Line 2.*lag/],
    [element("records=99999999999999999999"), /Line 1/],
    [element("poll", 'theme="pink"'), /Attribute theme.*pink/],
    [element("", 'link="#v=1&s=poll%"'), /link/],
    [element("", 'link="#v=1&check=at-most-once"'), /checker cannot be embedded/],
  ];
  const widgets = await host(bad.map(([html]) => html).join("") + element(EARLY_COMMIT));
  for (const [index, [, message]] of bad.entries()) await expect(widgets.nth(index).locator(".problems p").first()).toHaveText(message);
  await next(widgets.last());
  await expectFigures(widgets.last(), { position: 43 });
  await expect(widgets.last().locator(".problems p")).toHaveCount(0);
});

test("markup in a note or a key stays text", async ({ page, host }) => {
  const widget = await host(element(`records=1\nproduce key=<b>k</b>\nnote ${MARKUP}`, 'at="1"'));
  await expect(widget.locator(".note")).toHaveText(MARKUP);
  await widget.locator('[data-lane="kafka"] [data-offset="41"]').click();
  await expect(widget.locator(".story")).toContainText("<b>k</b>");
  await expect(page.locator("img, b")).toHaveCount(0);
});

for (const [width, lang, colours] of [[360, "vi", "dark"], [460, "en", "dark"], [500, "vi", "light"], [700, "en", "light"]]) {
  test(`fits ${width} px and is accessible (${lang}, ${colours})`, async ({ page, host }) => {
    await page.setViewportSize({ width: width + 16, height: 900 });
    const text = TAUGHT.replace("poll", "start\npoll").replace("\n", "\nconsumer=stopped\n");
    const widget = await host(element(text, `lang="${lang}" theme="${colours}" at="3"`));
    await widget.locator(".lanes").waitFor();
    expect((await widget.boundingBox()).height).toBeLessThan(680);
    const stages = [() => next(widget), () => press(widget, "write"), () => widget.locator("[aria-expanded]").click()];
    for (const stage of stages) {
      await stage();
      await expectAccessible(page);
      await expectToFit(widget);
      await expectNoSidewaysScroll(page);
    }
  });
}
