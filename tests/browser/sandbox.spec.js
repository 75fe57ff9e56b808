import { expect, expectAccessible, expectFigures, expectNoSidewaysScroll, linkTo, live, press, test } from "./support/lab.js";

const OPENING = linkTo("committed=42");
const told = (page) => page.locator(".told");
const editor = (page) => page.locator("#scenario");
const cell = (page, lane, offset) => page.locator(`[data-lane="${lane}"] [data-offset="${offset}"]`);
const button = (page, name) => page.getByRole("button", { name, exact: true });

test("a newcomer loses 42, rewinds, duplicates it, and fixes that with an upsert", async ({ page, open }) => {
  await open();
  await page.getByRole("link", { name: "Sandbox", exact: true }).click();
  await expect(page.locator(".controls .step")).toHaveText(["Poll", "Write", "Commit 42", "Crash"]);
  await expectFigures(page, { position: 42, committed: 42, lag: 8, lost: "none", duplicated: "none" });
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(720);

  await press(page, "poll", "commit");
  await expect(told(page)).toContainText("Committed 43, but 42 is not in the database. A crash now loses 42.");
  await expect(told(page)).toContainText("commitSync() → 43");
  await press(page, "crash");
  await expectFigures(page, { position: "none", lag: 7, lost: 42 });
  await expect(page.locator('[data-lane="database"]')).toContainText("should be $180");

  await button(page, "poll 42").click();
  await press(page, "write", "crash", "start", "poll", "write");
  await expectFigures(page, { lost: "none", duplicated: 42 });
  await expect(cell(page, "database", 42)).toContainText("2 rows");

  await button(page, "upsert").click();
  await expectFigures(page, { lost: "none", duplicated: "none" });
  await expect(cell(page, "database", 42)).toContainText("1 row");
  await expect(page.locator(".tour .done")).toHaveCount(3);
});

test("43 is written before 42 by a click, and the story names the step that lost 42", async ({ page, open }) => {
  await open(linkTo("committed=42\nmax.poll.records=2"));
  await press(page, "poll");
  await cell(page, "memory", 43).click();
  await expect(page.locator('[data-marker="safe"]')).toHaveText("safe commit 42");
  await press(page, "commit", "crash", "start");
  await cell(page, "kafka", 42).click();
  await expect(page.locator(".story")).toContainText("a replay recovers it");
  await expect(page.locator(".story li:has(.culprit)")).toContainText("4 · crash");
  await button(page, "What on-call sees").click();
  await expect(page.locator(".terminal td")).toHaveText(["billing", "payments", "0", "44", "50", "6", "consumer-a"]);
});

test("every step of the language has a control", async ({ page, open }) => {
  await open(linkTo("client=librdkafka\nenable.auto.commit=true\nenable.auto.offset.store=false\nmax.poll.records=4"));
  await button(page, "More").click();
  const more = page.locator(".more");
  const type = (words, argument) => more.locator(`[data-step="${words}"] + input`).fill(argument);
  await press(page, "poll");
  await type("write", "41, 43");
  await press(more, "write", "fail", "dead-letter", "store", "tick", "commit safe");
  await type("commit", "99");
  await press(more, "commit", "seek", "evict", "close");
  await type("produce", "2 key=a");
  await press(more, "produce", "txn produce", "txn commit", "txn produce", "txn abort", "compact", "delete-before");
  await press(more, "reset-offsets earliest", "reset-offsets latest", "reset-offsets", "expire-commit");
  await button(page, "B").click();
  await type("start", "auto.offset.reset=earliest");
  await page.keyboard.press("Enter");
  const steps = "poll;write 41,43;fail;dead-letter;store 40;tick;commit safe;commit 99;seek 40;evict;close;produce 2 key=a;" +
    "txn produce;txn commit;txn produce;txn abort;compact;delete-before 41;reset-offsets earliest;reset-offsets latest;" +
    "reset-offsets 56;expire-commit;B: start auto.offset.reset=earliest;";
  await expect(editor(page)).toHaveValue(new RegExp(`\n${steps.replaceAll(";", "\n")}$`));
  await expectFigures(page, { position: 41, committed: "none" });
});

test("a disabled control says why, and a refusal has Kafka's name", async ({ page, open }) => {
  await open(linkTo("poll\nwrite\nevict"));
  await page.locator('[data-step="write"]').click({ force: true });
  await expect(page.locator(".controls .objection")).toHaveText("Consumer A has no record in hand. Poll first.");
  await press(page, "commit");
  await expect(told(page)).toContainText("CommitFailedException");
});

test("settings replay the steps, and a bad value is refused where it was typed", async ({ page, open }) => {
  await open(linkTo("committed=42\n\npoll\nclose"));
  await page.getByText("All settings").click();
  await expect(page.locator(".fields label")).toHaveCount(11);
  await page.getByLabel("enable.auto.commit").selectOption("true");
  await expectFigures(page, { committed: 43, lost: 42 });
  await page.getByLabel("records", { exact: true }).fill("20000");
  await page.keyboard.press("Enter");
  await expect(page.locator(".fields .objection")).toContainText("from 0 to 10000");
  await expect(editor(page)).toHaveValue("committed=42\nenable.auto.commit=true\n\npoll\nclose");
});

test("the text and the board follow each other, and an error keeps the work", async ({ page, open }) => {
  await open(OPENING);
  await editor(page).fill("# mine\ncommitted=42\npoll\ncomit\ncrash");
  await expect(page.locator("#scenario-problems")).toHaveText("Line 4: “comit” is not a step. Did you mean “commit”?");
  await expect(page.locator(".gutter .faulty")).toHaveText("4");
  await expectFigures(page, { position: 43 });
  await expect(page).toHaveURL(/comit/);
  await page.reload();
  await expect(editor(page)).toHaveValue("# mine\ncommitted=42\npoll\ncomit\ncrash");
  await editor(page).fill("# mine\ncommitted=42\npoll\nnote <img src=x> & co");
  await expect(page.locator(".note")).toHaveText("<img src=x> & co");
  await press(page, "write");
  await expect(editor(page)).toHaveValue("# mine\ncommitted=42\npoll\nnote <img src=x> & co\nwrite\n");
});

test("the timeline steps, plays, forks and undoes, and a reload keeps the place", async ({ page, open }) => {
  await open(linkTo("committed=42\npoll\ncommit\ncrash"));
  await button(page, "Step back").click();
  await page.keyboard.press("ArrowLeft");
  await expectFigures(page, { position: 43, committed: 42 });
  await expect(page).toHaveURL(/at=1/);
  await page.reload();
  await live(page);
  await expect(page.locator(".chip[aria-current]")).toHaveText("poll 42");
  await press(page, "write");
  await expect(page.locator(".chips .chip")).toHaveText(["begin", "poll 42", "write 42"]);
  await button(page, "Undo").click();
  await button(page, "Play").click();
  await expectFigures(page, { lost: 42 });
  await expect(button(page, "Play")).toBeVisible();
});

test("the address keeps up with very fast work", async ({ page, open }) => {
  await open(linkTo("records=300"));
  await page.locator('[data-step="poll"]').evaluate((poll) => Array.from({ length: 250 }, () => poll.click()));
  await expect.poll(() => page.url().split("poll").length - 1).toBe(250);
});

test("however slow the device, a step reaches the board and the text before the next frame", async ({ page, open }) => {
  await open(OPENING);
  const drawn = await page.locator('[data-step="poll"]').evaluate(async (poll) => {
    let clock = Date.now();
    Date.now = () => (clock += 100);
    await new Promise((frame) => requestAnimationFrame(() => frame(poll.click())));
    return [document.querySelector('[data-reading="position"] dd').textContent, document.querySelector("#scenario").value];
  });
  expect(drawn).toEqual(["43", expect.stringContaining("poll")]);
});

test("work survives a visit to the other pages, and a reload there", async ({ page, open }) => {
  await open(OPENING);
  await press(page, "poll", "commit");
  await page.getByRole("link", { name: "Check a consumer" }).click();
  await expect(editor(page)).toHaveCount(0);
  await page.getByRole("link", { name: "Lessons", exact: true }).click();
  await page.reload();
  await live(page);
  await page.getByRole("link", { name: "Sandbox", exact: true }).click();
  await expect(editor(page)).toHaveValue(/poll\ncommit/);
});

test("a fork can still be undone after a visit to another page", async ({ page, open }) => {
  await open(linkTo("committed=42\npoll\ncommit\ncrash", "&at=1"));
  await press(page, "write");
  await page.getByRole("link", { name: "Lessons", exact: true }).click();
  await expect(editor(page)).toHaveCount(0);
  await page.getByRole("link", { name: "Sandbox", exact: true }).click();
  await button(page, "Undo").click();
  await expect(editor(page)).toHaveValue("committed=42\npoll\ncommit\ncrash");
});

test("a fork says what it set aside, and can be undone after a reload but not from a fresh link", async ({ page, open }) => {
  await open(linkTo("poll\nnote Mine.\ncommit\ncrash", "&at=0"));
  await press(page, "crash");
  await expect(page.locator(".timeline").getByRole("alert")).toHaveText("3 later steps set aside");
  await expectAccessible(page);
  await expect(page).not.toHaveURL(/Mine/);
  const forked = new URL(page.url()).hash;
  await page.reload();
  await button(page, "Undo").click();
  await expect(editor(page)).toHaveValue(/note Mine\./);
  await button(page, "Redo").click();
  await expect(page).not.toHaveURL(/Mine/);
  await open(forked);
  await expect(button(page, "Undo")).toHaveCount(0);
});

test("a damaged link says so, and shows what is left", async ({ page, open }) => {
  await open("#v=1&s=committed%3D42;poll;note+%E1%B");
  await expect(page.getByRole("alert")).toContainText("This link is damaged");
  await expectFigures(page, { position: 43 });
});

test("the keyboard alone loses a record, and the focus never falls off the board", async ({ page, open }) => {
  await open(linkTo("committed=42\nmax.poll.records=2"));
  const tabTo = async (target, key = "Tab") => {
    for (let tabs = 0; !(await target.evaluate((element) => element === document.activeElement)); tabs++) {
      expect(tabs).toBeLessThan(25);
      await page.keyboard.press(key);
    }
    await page.keyboard.press("Enter");
  };
  await tabTo(button(page, "Poll"));
  await tabTo(cell(page, "memory", 43), "Shift+Tab");
  await expect(told(page)).toBeFocused();
  await tabTo(button(page, "Commit 44"));
  await tabTo(button(page, "Crash"));
  await expect(button(page, "Start")).toBeFocused();
  await expectFigures(page, { lost: 42 });
  await expect(told(page)).toHaveRole("status");
});

test.describe("in a Vietnamese browser, on a phone", () => {
  test.use({ locale: "vi-VN", viewport: { width: 360, height: 740 }, hasTouch: true });

  test("it speaks Vietnamese unless told otherwise, and works by touch", async ({ page, open }) => {
    await open(OPENING);
    for (const step of ["poll", "commit", "crash"]) await page.locator(`[data-step="${step}"]`).tap();
    await expect(told(page)).toContainText("42 bị mất");
    await expect(page.locator("html")).toHaveAttribute("lang", "vi");
    await button(page, "EN").tap();
    await expect(told(page)).toContainText("42 is lost");
    await open(linkTo("poll", "&lang=vi"));
    await expect(told(page)).toContainText("Đã poll 40");
  });
});

const BUSY = "committed=42\nclient=librdkafka\nsink=offset-in-sink\nrecords=400\npoll\nevict\nB: start\nB: poll\nB: write\nwrite\n" +
  "txn produce 2\ntxn abort\ndelete-before 41\ncommit\nnote A note.\nexpect lag=0";

for (const [colorScheme, lang, width] of [["light", "en", 1280], ["dark", "vi", 1280], ["dark", "en", 360], ["light", "vi", 360], ["light", "en", 640]]) {
  test(`axe finds nothing with every panel open: ${colorScheme}, ${lang}, ${width} px`, async ({ page, open }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 720 });
    await open(linkTo("committed=42\npoll\ncommit", `&lang=${lang}`));
    await expectAccessible(page);
    await open(linkTo(BUSY, `&lang=${lang}`));
    for (const opener of [".controls [aria-expanded]", ".aside", ".settings summary", '[data-lane="kafka"] [tabindex="0"]']) {
      await page.locator(opener).click();
    }
    await expect(page.locator(".more, .terminal, .story")).toHaveCount(3);
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
  });
}
