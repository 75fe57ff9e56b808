// embed.html, in a sandboxed frame of a page at another origin.
import { readFileSync } from "node:fs";
import { expectAccessible, expectFigures, linkTo, press } from "./support/lab.js";
import { serve } from "./support/server.js";
import { EARLY_COMMIT, MARKUP, STRICT_CSP, expect, next, test as base, theme } from "./support/widget.js";

const test = base.extend({
  lab: async ({ context }, use) => {
    const lab = await serve({ "/lab/": "dist" });
    await use(lab);
    await context.close();
    lab.close();
  },

  framed: async ({ page, host, lab }, use) => {
    await use(async (fragment, height = 600) => {
      const frame = `<iframe title="Lab" sandbox="allow-scripts" width="700" height="${height}" src="${lab.origin}/lab/embed.html${fragment}"></iframe>`;
      await host(frame, { head: "" });
      return page.frameLocator("iframe");
    });
  },
});

test("plays a link from step 0, with typed answers, under a strict policy", async ({ page, framed, lab }) => {
  lab.pages.set("/lab/embed.html", { body: readFileSync("dist/embed.html"), headers: STRICT_CSP });
  const frame = await framed(linkTo(`${EARLY_COMMIT}\nask lost\nnote ${MARKUP}`));
  await expectFigures(frame, { position: 42 });
  await expect(frame.locator("body")).toHaveCSS("margin", "0px");
  for (let step = 0; step < 3; step++) await next(frame);
  await frame.locator(".question input").fill("42");
  await page.keyboard.press("Enter");
  await expectFigures(frame, { lost: 42 });
  await expect(frame.locator(".note")).toHaveText(MARKUP);
});

test("scrolls up and down only, in a frame that is too short", async ({ framed }) => {
  const frame = await framed(linkTo(EARLY_COMMIT), 300);
  await press(frame, "poll");
  await expectFigures(frame, { position: 43 });
  expect(await frame.locator("html").evaluate((root) => root.scrollWidth - root.clientWidth)).toBe(0);
});

test("reports its height, growing and shrinking, to the example parent", async ({ page, lab }) => {
  lab.pages.set("/lab/frame.html", { body: readFileSync("examples/html/frame.html") });
  await page.goto(`${lab.origin}/lab/frame.html`);
  const frame = page.frameLocator("iframe");
  const spare = () => frame.locator("offset-lab").evaluate((widget) => Math.floor(innerHeight - widget.getBoundingClientRect().height));
  const heights = [];
  for (let toggle = 0; toggle < 2; toggle++) {
    await frame.locator("[aria-expanded]").click();
    await expect(frame.locator(".more")).toHaveCount(1 - toggle);
    await expect.poll(spare).toBe(0);
    heights.push((await page.locator("iframe").boundingBox()).height);
  }
  expect(heights[0]).toBeGreaterThan(heights[1] + 100);
});

test("takes the link's options, follows a new link, and is accessible", async ({ page, site }) => {
  await page.goto(`${site.url}embed.html${linkTo(EARLY_COMMIT, "&lang=vi&theme=dark&at=3")}`);
  await expect(page.locator('[data-reading="lost"]')).toHaveText("Bị mất42");
  expect(await theme(page)).toBe("dark");
  await expectAccessible(page);
  await page.goto(`${site.url}embed.html${linkTo("committed=45")}`);
  await expectFigures(page, { committed: 45 });
  expect(await theme(page)).toBe("light");
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(() => theme(page)).toBe("dark");
});

test("says what is wrong with a link", async ({ framed }) => {
  const frame = await framed("#v=9&s=poll");
  await expect(frame.locator(".problems p")).toContainText("9");
});
