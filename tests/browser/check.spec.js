import { execFileSync } from "node:child_process";
import { expect, expectAccessible, expectFigures, expectNoSidewaysScroll, press, test } from "./support/lab.js";

const SAFE = "Not within these bounds";
/** Far more states than the budget allows. */
const ENDLESS = "#v=1&check=safe-offset&workers=4&records=10&evictions=1&sink=upsert";

const answers = (page) => page.locator(".verdicts .answer");
const litLine = (page) => page.locator(".listing [aria-current]");
const searchesEnd = (page) => expect(page.locator(".searching")).toHaveCount(0, { timeout: 100_000 });

test("a counterexample opens where the record is lost, and steps through the code", async ({ page, open }) => {
  await open();
  await page.getByRole("link", { name: "Check a consumer" }).click();
  await expect(answers(page)).toHaveText([SAFE, "Yes, in 6 steps"]);
  await page.getByRole("combobox", { name: "Preset" }).selectOption("librdkafka-defaults");
  await expectFigures(page, { lost: "40, 41" });
  await expect(litLine(page)).toContainText(["consumer.consume(2, timeout)then killed"]);

  for (const part of [".verdicts", ".listing", ".board"]) await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".fixes h2").first()).toBeInViewport();

  await page.getByRole("combobox", { name: "Preset" }).blur();
  await page.keyboard.press("ArrowLeft");
  await expect(litLine(page)).toHaveText("# enable.auto.commit=true");
  await expectFigures(page, { committed: 42, lost: "none" });
});

test("a good answer says which left-out fault would turn it, and shows how", async ({ page, open }) => {
  await open("#v=1&check=java-defaults");
  await page.getByRole("button", { name: "But it can if the handler throws" }).click();
  await expect(answers(page)).toHaveText(["Yes, in 6 steps", "Yes, in 6 steps"]);
  await expect(page).toHaveURL(/errors=1/);
});

test("a clicker steps the board while the preset has the focus", async ({ page, open }) => {
  await open("#v=1&check=librdkafka-defaults");
  const preset = page.getByRole("combobox", { name: "Preset" });
  await preset.press("PageUp");
  await expectFigures(page, { committed: 42, lost: "none" });
  await expect(preset).toHaveValue("librdkafka-defaults");
});

test("Play runs the other counterexample from its start, and the link keeps it", async ({ page, open }) => {
  await open("#v=1&check=thread-pool");
  await page.locator('[data-harm="duplication"]').getByRole("button").click();
  await expectFigures(page, { position: 40, duplicated: "none" });
  await expectFigures(page, { duplicated: 40 });
  await page.reload();
  await expectFigures(page, { duplicated: 40 });
});

test("readers pick their own crash point, and take the run to the sandbox", async ({ page, open }) => {
  await open("#v=1&check=at-most-once");
  await page.locator(".chips button").first().click();
  await press(page, "poll", "commit", "write 40", "crash");
  await expectFigures(page, { lost: 41 });
  await page.getByRole("link", { name: "Open this run" }).click();
  await expect(page.getByRole("textbox", { name: "Scenario" })).toHaveValue(/poll\ncommit\nwrite 40\ncrash$/);
  await expectFigures(page, { lost: 41 });
  await page.goBack();
  await expectFigures(page, { lost: 41 });
});

test("a fix is applied, and the loop stepped, by keyboard", async ({ page, open }) => {
  await open("#v=1&check=at-least-once");
  await page.getByRole("button", { name: "Sink: upsert" }).press("Enter");
  await expect(answers(page)).toHaveText([SAFE, SAFE]);
  await expect(page.getByRole("combobox", { name: "Preset" })).toBeFocused();
  await expect(page).toHaveURL(/check=at-least-once&sink=upsert$/);
  await expect(page.locator(".listing")).toContainText("db.upsert(record);");

  await page.locator('[data-step="crash"]').press("Enter");
  for (const [step, line] of [
    ["start", "subscribe"],
    ["poll", "poll"],
    ["write 40", "db.upsert"],
    ["write 41", "db.upsert"],
    ["commit", "commitSync"],
  ]) {
    await expect(page.locator(`[data-step="${step}"]`)).toBeFocused();
    await page.keyboard.press("Enter");
    await expect(litLine(page)).toContainText(line);
  }
});

test("the table agrees with the command line", async ({ page, open }) => {
  await open("#v=1&check=java-defaults");
  const lines = String(execFileSync("target/release/offset-lab", ["check", "--json"])).trim().split("\n");
  await expect(page.locator("[data-preset]")).toHaveCount(lines.length);
  for (const { preset, loss, duplication, states } of lines.map((line) => JSON.parse(line))) {
    const cells = [...[loss, duplication].map((scenario) => (scenario ? /^Yes/ : SAFE)), String(states)];
    await expect(page.locator(`[data-preset="${preset}"] td`)).toHaveText(cells);
  }
});

test("a changed choice cancels the search", async ({ page, open }) => {
  await open(ENDLESS);
  await expect(page.locator(".searching")).toContainText("states so far");
  await expect(answers(page)).toHaveText(["Searching…", "Searching…"]);
  await page.getByRole("combobox", { name: "Records", exact: true }).selectOption("1");
  await expect(answers(page)).toHaveText([SAFE, SAFE]);
  expect(await page.locator(".bounds").textContent()).not.toContain("so far");
  await searchesEnd(page);
});

test("a spent budget is not shown as safe", async ({ page, open }) => {
  await open(ENDLESS);
  await searchesEnd(page);
  await expect(answers(page)).toHaveText(["Unknown: budget reached", "Unknown: budget reached"]);
  await expect(page.locator('.verdicts [data-tone="good"]')).toHaveCount(0);
  await expect(page.locator(".bounds")).toContainText("proves nothing");
  await expectAccessible(page);
});

test("a link with a bad choice says so and uses the rest", async ({ page, open }) => {
  await open("#v=1&check=at-least-once&workers=9&sink=upsert");
  await expect(page.getByRole("alert")).toContainText("“workers”");
  await expect(answers(page)).toHaveText([SAFE, SAFE]);
});

for (const [width, lang, theme] of [
  [1280, "en", "light"],
  [1280, "vi", "dark"],
  [960, "vi", "light"],
  [360, "en", "dark"],
  [360, "vi", "light"],
]) {
  test(`the page is accessible and fits at ${width} px in ${lang}, ${theme}`, async ({ page, open }) => {
    await page.setViewportSize({ width, height: 720 });
    await open(`#v=1&lang=${lang}&theme=${theme}&check=highest-finished&client=librdkafka&evictions=1`);
    await searchesEnd(page);
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
  });
}
