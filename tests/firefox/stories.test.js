// The main stories in Firefox. Playwright drives only its own build of it, so these use Puppeteer.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { after, test } from "node:test";
import puppeteer from "puppeteer-core";
import { serve } from "../browser/support/server.js";

const executablePath = process.env.FIREFOX || execSync("command -v firefox || command -v firefox-esr").toString().trim();
const site = await serve({ "/lab/": "dist" });
const browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 120_000 });
after(() => browser.close().finally(site.close));

function story(name, path, tell) {
  test(name, async () => {
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(String(error)));
    page.setDefaultTimeout(60_000);
    await page.setViewport({ width: 1280, height: 900 });
    await page.goto(site.origin + path);
    const click = (selector) => page.locator(selector).click();
    const shows = async (selector, text) => {
      const matches = (selector, text) =>
        [...(document.querySelector("offset-lab")?.shadowRoot ?? document).querySelectorAll(selector)].some((part) => part.textContent.includes(text));
      await page.waitForFunction(matches, {}, selector, text);
    };
    await tell({ page, click, shows });
    assert.deepEqual(errors, []);
    await page.close();
  });
}

story("lose 42, duplicate it, and fix that", "/lab/#v=1&lang=en&s=committed%3D42", async ({ click, shows }) => {
  const press = async (...steps) => {
    for (const step of steps) await click(`[data-step="${step}"]`);
  };
  await press("poll", "commit", "crash");
  await shows('[data-reading="lost"] dd', "42");
  await click(".chips .chip:nth-child(2)");
  await press("write", "crash", "start", "poll", "write");
  await shows('[data-reading="duplicated"] dd', "42");
  await click(".tools .segment:nth-child(2)");
  await shows('[data-reading="duplicated"] dd', "none");
});

story("a lesson takes an answer", "/lab/#v=1&lang=vi&lesson=commit-first", async ({ page, shows }) => {
  await shows("#app > .app .figures", "Bị mất");
  const before = page.url();
  for (let turns = 0; page.url() === before; turns++) {
    assert.ok(turns < 20, "the clicker never reached the next beat");
    await page.keyboard.press("PageDown");
  }
  assert.match(page.url(), /beat=/);
});

story("the checker finds a loss", "/lab/#v=1&lang=en&check=librdkafka-defaults", async ({ shows }) => {
  await shows('[data-reading="lost"] dd', "40, 41");
});

site.pages.set("/guide.html", { body: '<meta charset="utf-8"><script src="lab/offset-lab.js"></script><offset-lab lang="en">poll\ncommit\ncrash</offset-lab>' });
story("a widget walks its steps", "/guide.html", async ({ click, shows }) => {
  for (let step = 0; step < 3; step++) await click("offset-lab >>> .transport .primary");
  await shows('[data-reading="lost"] dd', "40");
});
