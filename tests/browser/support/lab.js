import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { serve } from "./server.js";

export { expect };

/** Every test uses the release build under a sub-path, and fails on a console error or a foreign request. */
export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const site = await serve({ "/training/lab/": "dist" });
      await use({ ...site, url: `${site.origin}/training/lab/` });
      site.close();
    },
    { scope: "worker" },
  ],

  /** Console errors and foreign requests so far. A test that expects some takes them out. */
  faults: [
    async ({ context }, use) => {
      const faults = [];
      context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      context.on("weberror", (error) => faults.push(String(error.error())));
      context.on("request", (request) => {
        if (!/^(http:\/\/127\.0\.0\.1:|file:|blob:|data:)/.test(request.url())) faults.push(`request to ${request.url()}`);
      });
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],

  /** Opens the app at a fragment, and waits until it is live. */
  open: async ({ page, site }, use) => {
    await use(async (fragment = "") => {
      await page.goto("about:blank");
      await page.goto(site.url + fragment);
      await live(page);
    });
  },
});

export const live = (page) => page.locator("#app > .app").waitFor();

/** The link of a scenario, written here from the format's description. */
export function linkTo(text, options = "") {
  const lines = text.split("\n").map((line) => new URLSearchParams({ l: line }).toString().slice(2));
  return `#v=1${options}&s=${lines.join(";")}`;
}

/** Presses step buttons by their words in the scenario language. */
export async function press(scope, ...steps) {
  for (const step of steps) await scope.locator(`[data-step="${step}"]`).first().click();
}

/** Checks figures: `expectFigures(page, { lost: "42" })`. */
export async function expectFigures(scope, figures) {
  for (const [reading, value] of Object.entries(figures)) {
    await expect(scope.locator(`[data-reading="${reading}"] dd`).first(), reading).toHaveText(String(value));
  }
}

export async function expectAccessible(page) {
  await page.waitForFunction(() => document.getAnimations().every((animation) => animation.playState !== "running"));
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join("\n")}`)).toEqual([]);
}

export async function expectNoSidewaysScroll(page) {
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}
