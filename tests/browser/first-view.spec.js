import { pathToFileURL } from "node:url";
import { expect, linkTo, live, test } from "./support/lab.js";

/** Holds the wasm back until the returned function is called. */
async function holdWasm(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/*.wasm", (route) => released.then(() => route.continue()));
  return release;
}

/** Where the parts of the page are, and what they say. */
const layout = (root) =>
  root.evaluate((app) =>
    [...app.querySelectorAll("h1, button, .lanes, .narration")]
      .filter((part) => part.checkVisibility())
      .map((part) => [part.textContent, ...Object.values(part.getBoundingClientRect().toJSON()).map(Math.round)]),
  );

for (const [locale, width] of [["en-GB", 1280], ["vi-VN", 360], ["en-GB", 500], ["vi-VN", 768], ["en-GB", 1024]]) {
  test.describe(`${locale} at ${width} px`, () => {
    test.use({ locale, viewport: { width, height: 720 } });

    test("the first view is painted before the wasm, and nothing moves when it comes alive", async ({ page, site }) => {
      const release = await holdWasm(page);
      await page.goto(site.url, { waitUntil: "domcontentloaded" });
      const picture = page.locator(".first-view:visible");
      await expect(picture).toHaveAttribute("lang", locale.slice(0, 2));
      await expect(picture).toHaveAttribute("inert");
      await expect(picture.locator("main button").first()).toHaveCSS("opacity", "0.45");
      const before = await layout(picture);
      expect(before.length).toBeGreaterThan(8);
      release();
      await live(page);
      await expect.poll(() => layout(page.locator("#app"))).toEqual(before);
    });
  });
}

for (const fragment of [linkTo("poll"), "#v=1&lesson=lag", "#v=1&check=java-defaults"]) {
  test(`${fragment} never shows lesson 1 first`, async ({ page, site }) => {
    const release = await holdWasm(page);
    await page.goto(site.url + fragment, { waitUntil: "domcontentloaded" });
    await expect(page.locator(".first-view")).toHaveCount(2);
    await expect(page.locator(".first-view:visible")).toHaveCount(0);
    release();
    await live(page);
  });
}

test("the first view loads the page and one module, and nothing else", async ({ page, open }) => {
  const requested = [];
  page.on("request", (request) => requested.push(new URL(request.url()).pathname.replace(/-\w{8}\./, ".")));
  await open();
  await page.waitForLoadState("networkidle");
  expect(requested.toSorted()).toEqual(["", "lessons.js", "lessons.wasm"].map((file) => `/training/lab/${file}`));
});

test("it says so where WebAssembly cannot start", async ({ page, site, faults }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(site.url);
  await expect(page.getByRole("alert")).toContainText("Offset Lab could not start");
  expect(faults.splice(0).join()).toContain("WebAssembly");
});

test("opened from disk, it goes on to the file that works there", async ({ page }) => {
  await page.goto(pathToFileURL("dist/index.html") + linkTo("poll"));
  await live(page);
  await expect(page.locator("#scenario")).toHaveValue("poll");
});

test("it stays readable in forced colours", async ({ page, open }) => {
  await page.emulateMedia({ forcedColors: "active", colorScheme: "dark" });
  await open(linkTo("committed=42\npoll\ncommit"));
  const pairs = await page.evaluate(() =>
    [...document.querySelectorAll(".lanes g:has(> rect):has(> text)")].map((group) =>
      ["rect", "text"].map((tag) => getComputedStyle(group.querySelector(`:scope > ${tag}`)).fill),
    ),
  );
  expect(pairs.length).toBeGreaterThan(10);
  expect(pairs.filter(([ground, ink]) => ground === ink)).toEqual([]);
});
