// The sites in examples/, each built by its own tool and served under a sub-path.
import AxeBuilder from "@axe-core/playwright";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expectFigures } from "../browser/support/lab.js";
import { serve } from "../browser/support/server.js";
import { expect, expectToFit, next, recordInstances, test as base, theme } from "../browser/support/widget.js";

const test = base.extend({
  /** Serves a folder of the built sites, and gives its address. */
  publish: async ({ page }, use) => {
    let server;
    await recordInstances(page);
    await use(async (folder) => {
      server = await serve({ "/training/": join(process.env.HOST_SITES, folder) });
      return `${server.origin}/training/`;
    });
    await page.close();
    server?.close();
  },
});

const shown = (page) => page.locator("offset-lab:not(section[hidden] *)");

/** Checks the look of the widget on show, and leaves a picture of it in test-results/. */
async function inspect(page, name) {
  await page.waitForFunction(() => document.getAnimations().every(({ playState }) => playState !== "running"));
  await expectToFit(shown(page));
  expect((await new AxeBuilder({ page }).include("offset-lab").analyze()).violations).toEqual([]);
  await page.screenshot({ path: test.info().outputPath(`${name}.png`) });
}

/** Plays the examples' fence with keys that each host would otherwise act on. */
async function playFence(page) {
  const widget = shown(page);
  await expectFigures(widget, { position: 42, committed: 42 });
  await expect(widget.locator(".problems p")).toHaveCount(0);
  const address = page.url();
  await next(widget);
  await page.keyboard.press("ArrowRight");
  await expect(widget.locator(".note")).toContainText("not in the database yet");
  await page.keyboard.press("Space");
  const answer = widget.locator(".question input");
  await answer.pressSequentially("n s f.");
  await expect(answer).toHaveValue("n s f.");
  await answer.fill("42");
  await page.keyboard.press("Enter");
  await expectFigures(widget, { lost: 42 });
  expect(page.url()).toBe(address);
}

async function playLesson(page) {
  const beat = shown(page).locator("[data-beat]");
  const first = await beat.getAttribute("data-beat");
  await shown(page).locator(".next").click();
  await expect(beat).not.toHaveAttribute("data-beat", first);
  await inspect(page, "lesson");
}

/** Goes to the lesson and back without a reload, so one wasm instance must serve all three pages. */
async function navigateInPlace(page) {
  await page.evaluate(() => (window.sameDocument = true));
  await page.getByRole("link", { name: "A whole lesson" }).first().click();
  await playLesson(page);
  await page.goBack();
  await page.getByRole("heading", { name: "Commit first" }).waitFor();
  await playFence(page);
  expect(await page.evaluate(() => [window.sameDocument, window.instances.length])).toEqual([true, 1]);
}

async function expectToFollowTheme(page, goDark) {
  expect(await theme(shown(page))).toBe("light");
  await goDark();
  await expect.poll(() => theme(shown(page))).toBe("dark");
  await expectFigures(shown(page), { lost: 42 });
  await inspect(page, "dark");
}

test("mdBook", async ({ page, publish }) => {
  await page.goto(await publish("mdbook/book"));
  await playFence(page);
  await inspect(page, "light");
  await expectToFollowTheme(page, async () => {
    await page.getByRole("button", { name: "Change theme" }).click();
    await page.getByRole("menuitem", { name: "Navy" }).click();
  });
  await page.getByRole("heading", { name: "Commit first" }).locator("+ p").click();
  await page.keyboard.press("ArrowRight");
  await page.waitForURL(/lesson/);
  await playLesson(page);
});

test("MkDocs Material", async ({ page, publish }) => {
  const SITE_URL = await publish("mkdocs/site");
  execFileSync("mkdocs", ["build", "--strict"], { cwd: join(process.env.HOST_SITES, "mkdocs"), env: { ...process.env, SITE_URL } });
  await page.goto(SITE_URL);
  await playFence(page);
  await inspect(page, "light");
  await navigateInPlace(page);
  await expectToFollowTheme(page, () => page.getByTitle("Switch to dark").click());
});

test("Docusaurus", async ({ page, publish, request }) => {
  const address = await publish("docusaurus/build");
  expect(await (await request.get(address)).text()).toContain("<offset-lab><pre>committed=42");
  await page.goto(address);
  await playFence(page);
  await inspect(page, "light");
  await navigateInPlace(page);
  await expectToFollowTheme(page, () => page.getByRole("button", { name: "Switch between dark and light" }).click());
});

test("reveal.js", async ({ page, publish }) => {
  test.slow();
  await page.goto(await publish("reveal"));
  await playFence(page);
  expect(await theme(shown(page))).toBe("dark");
  await expect(shown(page)).toBeInViewport({ ratio: 1 });
  await inspect(page, "dark");
  await page.keyboard.press("Escape");
  await page.keyboard.press("ArrowRight");
  await page.waitForURL(/#\/1/);
  await playLesson(page);
  await expect(shown(page)).toBeInViewport({ ratio: 1 });
});
