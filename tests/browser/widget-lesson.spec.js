// A built-in lesson in a widget, in embed.html and in the offline file.
import { pathToFileURL } from "node:url";
import { expectAccessible, expectFigures } from "./support/lab.js";
import { STRICT_CSP, element, expect, expectToFit, readings, recordEvents, test, traces } from "./support/widget.js";

/** Presses a clicker's forward key until every beat is done, and calls `look` at each new beat. */
async function clickThrough(page, scope, look = async () => {}) {
  await scope.locator(".title").click();
  let beat;
  for (let presses = 0; await scope.locator(".dot:not(.done)").count(); presses++) {
    expect(presses).toBeLessThan(100);
    const now = await scope.locator("[data-beat]").getAttribute("data-beat");
    if (now !== beat) await look();
    beat = now;
    await page.keyboard.press("PageDown");
  }
}

test("a lesson plays to its end under a strict policy, and completes once", async ({ page, host }) => {
  const heard = await recordEvents(page);
  const widget = await host(element("", 'lesson="commit-first"'), { headers: STRICT_CSP });
  await clickThrough(page, widget, async () => expect(await heard("complete")).toEqual([]));
  expect(await heard("complete")).toEqual([await readings(widget)]);
  expect((await heard("change")).some(({ lost }) => lost.includes(42))).toBe(true);
  const title = await widget.locator(".title").textContent();
  for (const key of ["PageDown", "PageUp", "PageDown"]) await page.keyboard.press(key);
  await expect(widget.locator(".title")).toHaveText(title);
  expect(await heard("complete")).toHaveLength(1);
});

test("skipping the beats does not complete it, and leaves the host alone", async ({ page, host }) => {
  const heard = await recordEvents(page);
  const widget = await host(`<input autofocus><div style="height: 3000px"></div>${element("", 'lesson="lag"')}`);
  await expect(page.locator("input")).toBeFocused();
  const before = await traces(page);
  await widget.locator(".next").waitFor();
  while (await widget.locator(".next").count()) await widget.locator(".next").dispatchEvent("click");
  await expect(widget.locator(".dot").last()).toHaveAttribute("aria-current");
  expect(await heard("complete")).toEqual([]);
  expect(await traces(page)).toEqual(before);
  await expect(widget.locator('h1, a[href^="#"]')).toHaveCount(0);
});

test("the focus stays in the widget when its Next button goes", async ({ page, host }) => {
  const widget = await host(element("", 'lesson="commit-first"'));
  await widget.locator(".next").focus();
  while (await widget.locator(".next").count()) await page.keyboard.press("Enter");
  await expect(widget.locator(".widget")).toBeFocused();
});

test("a host may read and change the element while a drawing takes the focus away", async ({ page, host }) => {
  const widget = await host(element("", 'lesson="commit-first"'));
  await widget.locator(".next").focus();
  await widget.evaluate((element) =>
    element.addEventListener("focusout", () => element.setAttribute("lang", element.readings ? "vi" : "en")),
  );
  while (await widget.locator(".next").count()) await page.keyboard.press("Enter");
  await expect(widget.locator(".widget")).toHaveAttribute("lang", "vi");
});

test("an unknown lesson is named, with those that there are, and can be put right", async ({ host }) => {
  const widget = await host(element("", 'lesson="<b>lags"'));
  await expect(widget.locator(".widget")).toHaveText(/^There is no lesson “<b>lags”.* lag, /);
  expect(await readings(widget)).toBeNull();
  await widget.evaluate((element) => element.setAttribute("lesson", "Write-First"));
  await expectFigures(widget, { committed: 42 });
});

test("opens at a beat, and keeps it when the language changes", async ({ host }) => {
  const widgets = await host(element("", 'lesson="lag"') + element("", 'lesson="lag"'));
  await widgets.first().locator(".dot").nth(2).click();
  await expect(widgets.first().locator(".dot").nth(2)).toHaveAttribute("aria-current");
  const beat = await widgets.first().locator("[data-beat]").getAttribute("data-beat");
  await widgets.last().evaluate((element, beat) => element.setAttribute("beat", beat), beat);
  await widgets.first().evaluate((element) => (element.lang = "vi"));
  await expect(widgets.first().locator(".eyebrow")).toContainText("Bài");
  await expect(widgets.locator(`[data-beat="${beat}"]`)).toHaveCount(2);
});

for (const [width, options] of [[360, "lang=vi&theme=dark"], [700, "lang=en"]]) {
  test(`embed.html plays a lesson accessibly at ${width} px`, async ({ page, site }) => {
    await page.setViewportSize({ width, height: 900 });
    await page.goto(`${site.url}embed.html#v=1&${options}&lesson=lag`);
    await clickThrough(page, page, async () => {
      await expectToFit(page);
      await expectAccessible(page);
    });
  });
}

for (const form of ["HTML", "iframe"]) {
  test(`the Embed dialog's ${form} for a lesson works when pasted`, async ({ page, open, host, site }) => {
    await open("#v=1&lesson=commit-first");
    await expect(page.locator("[data-beat]")).toBeVisible();
    const title = await page.locator(".title").textContent();
    await page.getByRole("button", { name: "Embed" }).click();
    await page.getByLabel("Published address").fill("https://docs.example/");
    await page.getByRole("button", { name: form }).click();
    await page.getByRole("button", { name: "This board" }).click();
    await expect(page.getByLabel(form)).toHaveValue(/committed(=|%3D)42/);
    await page.getByRole("button", { name: "The whole lesson" }).click();
    await expect(page.getByLabel(form)).toHaveValue(/commit-first/);
    await host((await page.getByLabel(form).inputValue()).replace("https://docs.example/", site.url), { head: "" });
    const widget = form === "HTML" ? page : page.frameLocator("iframe");
    await expect(widget.locator(".title")).toHaveText(title);
    await clickThrough(page, widget);
  });
}

test("offline.html holds the later lessons too", async ({ page, context }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await context.setOffline(true);
  await page.goto(`${pathToFileURL("dist/offline.html")}#v=1&lesson=rebalance`);
  await page.locator("#app > .app [data-beat]").waitFor();
  await clickThrough(page, page.locator("#app > .app"));
  expect(requests).toHaveLength(1);
});
