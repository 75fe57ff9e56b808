// The Share and Embed dialogs. What they hand out is pasted into a page and used.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expectAccessible, expectFigures, linkTo, live } from "./support/lab.js";
import { EARLY_COMMIT, MARKUP, expect, next, test } from "./support/widget.js";

const PUBLISHED = "https://docs.example/lab/";
const NOTED = `${EARLY_COMMIT}\nnote ${MARKUP}`;

const exported = (...options) => execFileSync("cargo", ["run", "--quiet", "--", "export", ...options, "-"], { input: NOTED }).toString().trim();

async function openDialog(page, name, published) {
  await page.locator(".bar").getByRole("button", { name }).click();
  const dialog = page.getByRole("dialog");
  if (published) await dialog.locator("input").fill(published);
  return dialog;
}

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name }).click()]);
  return readFileSync(await download.path(), "utf8").trim();
}

test("on localhost Share asks for the published address, and remembers it", async ({ page, open, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(linkTo(EARLY_COMMIT));
  const dialog = await openDialog(page, "Share");
  const link = dialog.getByLabel("Link");
  await expect(link).toHaveValue("");
  await dialog.getByLabel("Published address").fill("http://localhost:8080/");
  await expect(dialog.locator(".objection")).toContainText("others can reach");
  await expect(link).toHaveValue("");
  await dialog.getByLabel("Published address").fill(PUBLISHED);
  await dialog.getByRole("button", { name: "Copy" }).first().click();
  await expect(dialog).toContainText("Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(PUBLISHED + linkTo(EARLY_COMMIT));

  await page.keyboard.press("Escape");
  await expect(page.getByRole("button", { name: "Share" })).toBeFocused();
  await open(linkTo("poll"));
  await expect((await openDialog(page, "Share")).getByLabel("Link")).toHaveValue(PUBLISHED + linkTo("poll"));
});

test("a published copy gives its own address without asking", async ({ page, site, faults }) => {
  // Every request for the published address is answered here, from the loopback server.
  await page.route(`${PUBLISHED}**`, async (route) => route.fulfill({ response: await route.fetch({ url: route.request().url().replace(PUBLISHED, site.url) }) }));
  await page.goto(`${PUBLISHED}?from=chat${linkTo(EARLY_COMMIT)}`);
  await live(page);
  const dialog = await openDialog(page, "Share");
  await expect(dialog.getByLabel("Link")).toHaveValue(PUBLISHED + linkTo(EARLY_COMMIT));
  await expect(dialog.locator("input")).toHaveCount(0);
  expect(faults.splice(0).filter((fault) => !fault.startsWith(`request to ${PUBLISHED}`))).toEqual([]);
});

test("says so when the browser refuses to copy", async ({ page, open }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await open(linkTo(EARLY_COMMIT));
  const dialog = await openDialog(page, "Share", PUBLISHED);
  await dialog.getByRole("button", { name: "Copy" }).first().click();
  await expect(dialog).toContainText("copy it yourself");
});

test("the picture and the table are the command line's", async ({ page, open }) => {
  await open(linkTo(NOTED));
  // One root serves every opening, so an earlier one must leave nothing behind.
  for (const name of ["Share", "Embed"]) {
    await expect(await openDialog(page, name)).toBeVisible();
    await page.keyboard.press("Escape");
    await expect(page.locator("dialog")).toHaveCount(0);
  }
  await openDialog(page, "Share");
  expect(await downloaded(page, "Download .md")).toBe(exported("markdown"));
  const shapes = (svg) =>
    page.evaluate((svg) => {
      const parts = [...new DOMParser().parseFromString(svg, "image/svg+xml").querySelectorAll("*")];
      const attributes = (part) => [...part.attributes].map(({ name, value }) => `${name}=${value}`).sort();
      return parts.map((part) => [part.namespaceURI, part.localName, ...attributes(part), part.children.length ? "" : part.textContent].join(" "));
    }, svg);
  const picture = await shapes(await downloaded(page, "Download SVG"));
  expect(picture).toEqual(await shapes(exported("svg")));
  expect(picture.filter((shape) => shape.startsWith("http://www.w3.org/2000/svg text") && shape.endsWith(MARKUP))).toHaveLength(1);
});

test("Share tells no more than the lesson does", async ({ page, open }) => {
  await open("#v=1&lesson=out-of-order&beat=hole");
  await expect(page.locator("[data-answer]").first()).toBeVisible();
  const dialog = await openDialog(page, "Share");
  await expect(dialog.locator(".preview")).toContainText("committed 42");
  await expect(dialog).not.toContainText(/safe commit|pending|duplicates|Markdown/);
  await page.keyboard.press("Escape");

  await page.evaluate(() => (location.hash = "#v=1&lesson=idempotent-sink&beat=email"));
  await page.locator('[data-answer="twice"]').click();
  await openDialog(page, "Share");
  await expect(dialog.locator(".preview")).toContainText("Sent the email for 42");
  await page.keyboard.press("Escape");

  await page.evaluate(() => (location.hash = "#v=1&lesson=reset-policy&beat=no-commit"));
  await expect(page.locator('[data-answer="twice"]')).toHaveCount(0);
  await page.locator("[data-answer]").first().click();
  await expectFigures(page, { lost: "?" });
  await openDialog(page, "Share");
  await expect(dialog.locator(".preview")).toContainText("log end 50");
  await expect(dialog).not.toContainText(/40–49|skipped|Markdown/);
  await page.keyboard.press("Escape");

  await page.evaluate(() => (location.hash = "#v=1&lesson=checklist"));
  await expect(page.locator(".leaf li").first()).toBeVisible();
  await openDialog(page, "Share");
  await expect(dialog.locator("h3")).toHaveText(["Link"]);
});

test("opening a dialog again and again adds no listeners", async ({ page, open, context }) => {
  await open(linkTo(EARLY_COMMIT));
  const devtools = await context.newCDPSession(page);
  const listenersAfter = async (openings) => {
    for (let opening = 0; opening < openings; opening++) {
      await expect(await openDialog(page, opening % 2 ? "Share" : "Embed")).toBeVisible();
      await page.keyboard.press("Escape");
      await expect(page.locator("dialog")).toHaveCount(0);
    }
    await devtools.send("HeapProfiler.collectGarbage");
    return (await devtools.send("Memory.getDOMCounters")).jsEventListeners;
  };
  const warm = await listenersAfter(2);
  expect(await listenersAfter(10)).toBeLessThan(warm + 5);
});

for (const form of ["HTML", "iframe"]) {
  test(`the ${form} snippet works when pasted`, async ({ page, open, host, site }) => {
    await open(linkTo(NOTED));
    const dialog = await openDialog(page, "Embed", PUBLISHED);
    await dialog.getByRole("button", { name: form }).click();
    await expect(dialog.getByLabel(form)).toHaveValue(new RegExp(`src="${PUBLISHED}`));
    const snippet = await dialog.getByLabel(form).inputValue();
    await page.setViewportSize({ width: 716, height: 900 });
    await host(snippet.replace(PUBLISHED, site.url), { head: "" });
    const widget = form === "HTML" ? page : page.frameLocator("iframe");
    for (let step = 0; step < 3; step++) await next(widget);
    await expect(widget.locator(".note")).toHaveText(MARKUP);
    await expectFigures(widget, { lost: 42 });
    expect(await widget.locator("html").evaluate((root) => root.scrollHeight - innerHeight)).toBeLessThanOrEqual(0);
  });
}

test("the fence needs no address", async ({ page, open }) => {
  await open(linkTo(EARLY_COMMIT));
  const dialog = await openDialog(page, "Embed");
  await dialog.getByRole("button", { name: "Markdown" }).click();
  await expect(dialog.getByLabel("Markdown")).toHaveValue("```offset-lab\nlang=en\n" + EARLY_COMMIT + "\n```");
});

for (const [width, options, names] of [[1280, "", ["Share", "Embed"]], [360, "&lang=vi&theme=dark", ["Chia sẻ", "Nhúng"]]]) {
  test(`the dialogs fit ${width} px and are accessible`, async ({ page, open }) => {
    await page.setViewportSize({ width, height: 720 });
    await open(linkTo(NOTED, options));
    for (const name of names) {
      const dialog = await openDialog(page, name);
      await expect(dialog).toHaveAccessibleName(name);
      await expectAccessible(page);
      expect(await dialog.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
      await dialog.locator(".square").click();
      await expect(dialog).toHaveCount(0);
    }
  });
}
