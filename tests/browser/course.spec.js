import { readFileSync } from "node:fs";
import { expect, expectAccessible, expectFigures, expectNoSidewaysScroll, live, press, test } from "./support/lab.js";

const read = (name) => readFileSync(`lessons/${name}.txt`, "utf8");
const all = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

/** Each beat's names and its task's solution, read from the lesson files. */
const BEATS = all(read("index"), /^\w+ (\S+)$/gm).flatMap((lesson) =>
  read(`${lesson}/script`)
    .split(/^\[(?:beat|page) /m)
    .slice(1)
    .map((script) => ({
      lesson,
      name: script.split("]")[0],
      answers: all(script, /^\[answer ([\w-]+)/gm),
      solution: script.includes("[offer]") ? all(script.split("[steps]")[1], /^(?!expect|#)(.+)$/gm) : null,
    })),
);
const LESSONS = new Set(BEATS.map((beat) => beat.lesson)).size;

const linkTo = (lesson, beat, options = "") => `#v=1${options}&lesson=${lesson}${beat ? `&beat=${beat}` : ""}`;
const title = (page) => page.locator("h1");
const answer = (page, name) => page.locator(`[data-answer="${name}"]`);
const click = (target) => target.click();

/** Reaches a control with Tab alone, and presses Enter on it. */
async function tabTo(target) {
  const control = await target.elementHandle();
  const { keyboard } = target.page();
  for (let presses = 0; !(await control.evaluate((node) => node === document.activeElement)); presses++) {
    expect(presses, `Tab never reached ${target}`).toBeLessThan(80);
    await keyboard.press("Tab");
  }
  await keyboard.press("Enter");
}

async function expectBeat(page, beat, lang) {
  const heading = read(`${beat.lesson}/${lang}`).split(`## ${beat.name}\ntitle: `)[1].split("\n")[0];
  await expect(title(page)).toHaveText(heading.replace(/\{.*?\}/g, ""));
}

async function playOut(page, beat, answerName, use) {
  if (answerName) await use(answer(page, answerName));
  for (const step of beat.solution ?? []) await use(page.locator(`[data-step="${step}"]`));
  const guided = page.locator("[data-guided] [data-step]");
  while (await guided.count()) await use(guided);
}

for (const [lang, how, use, summary] of [
  ["en", "mouse", click, `${LESSONS} of ${LESSONS} done`],
  ["vi", "keyboard alone", tabTo, `Đã xong ${LESSONS}/${LESSONS}`],
]) {
  test(`the whole course can be finished in ${lang} by ${how}`, async ({ page, open }) => {
    test.slow();
    await open(`#v=1&lang=${lang}`);
    for (const beat of BEATS) {
      await expectBeat(page, beat, lang);
      await playOut(page, beat, beat.answers[0], use);
      if (beat !== BEATS.at(-1)) await use(page.locator(".next.primary"));
    }
    await expect(page.locator('.lesson a[href^="https://kafka.apache.org/40/"]')).toHaveCount(2);
    await use(page.locator(".eyebrow button"));
    await expect(page.locator(".menu")).toContainText(summary);
  });

  test(`every answer in ${lang} fits a 1280x720 projector`, async ({ page, open }) => {
    test.slow();
    await page.emulateMedia({ reducedMotion: "reduce" });
    await open();
    const tooTall = [];
    for (const beat of BEATS) {
      await page.evaluate((link) => (location.hash = link), linkTo(beat.lesson, beat.name, `&lang=${lang}`));
      await expectBeat(page, beat, lang);
      for (const name of beat.answers.length ? beat.answers : [null]) {
        await playOut(page, beat, name, (target) => target.dispatchEvent("click"));
        const excess = await page.evaluate(() => document.documentElement.scrollHeight - innerHeight);
        if (excess > 0) tooTall.push(`${beat.lesson}/${beat.name}/${name}: ${excess} px`);
      }
    }
    expect(tooTall).toEqual([]);
  });
}

test("the app opens on lesson 1, live, and fetches the rest only once it is used", async ({ page, open }) => {
  const fetched = [];
  page.on("request", (request) => request.url().endsWith("course.txt") && fetched.push(request.url()));
  await open();
  await expect(page.locator("[data-step]")).toHaveText(["Poll"]);
  expect(fetched).toEqual([]);
  await press(page, "poll", "write");
  await expectFigures(page, { position: 41, committed: 40 });
  await expect.poll(() => fetched.length).toBe(1);
});

test("the board keeps the answer back, and a wrong answer plays out", async ({ page, open }) => {
  await open(linkTo("out-of-order", "hole"));
  await expect(answer(page, "position")).toBeVisible();
  await expect(page.locator(".stage")).not.toContainText(/safe commit|at risk|crash|pending/i);
  await answer(page, "position").click();
  await press(page, "commit 44");
  await expect(page.locator(".stage")).toContainText("safe commit");
  await press(page, "crash", "start");
  await expectFigures(page, { lost: 42 });
  await expect(page.locator(".feedback")).toHaveText(/^Not quite\. 44 covers everything below it/);
  await expect(answer(page, "hole")).toContainText("right");
});

test("the second partition moves on while the first is held", async ({ page, open }) => {
  await open(linkTo("out-of-order", "partitions"));
  await answer(page, "held").click();
  await expectFigures(page.locator(".beside"), { committed: 70 });
  await press(page, "poll", "write 44,45", "commit safe");
  await expectFigures(page, { committed: 42 });
  await expectFigures(page.locator(".beside"), { committed: 72 });
});

test("a challenge gives a hint and scores the learner's own way against par", async ({ page, open }) => {
  await open(linkTo("lose-without-a-crash"));
  await page.getByRole("button", { name: "Hint" }).click();
  await expect(page.locator(".feedback")).toContainText("position stays ahead");
  await press(page, "poll", "write", "poll", "commit", "fail");
  await expect(page.locator(".feedback")).toHaveText("Solved in 5 steps. Par is 3.");
});

test("the sandbox takes a lesson's board over, and Back retraces the way", async ({ page, open }) => {
  await open();
  await page.getByRole("button", { name: "Skip" }).click();
  await expect(page).toHaveURL(/lesson=three-offsets&beat=restart$/);
  await answer(page, "position").click();
  await press(page, "crash");
  await page.getByRole("link", { name: "Open in the sandbox" }).click();
  await expect(page.getByLabel("Scenario")).toHaveValue(/^poll\nwrite\npoll\nwrite\ncrash\s*$/);
  await page.goBack();
  await expect(page.locator("[data-step]")).toHaveText(["Start"]);
  await page.goBack();
  await expect(title(page)).toHaveText("Read a record, then write it");
  await page.goForward();
  await expect(title(page)).toHaveText("What survives a crash?");
});

test("a clicker plays the right answer and runs on into the next lesson", async ({ page, open }) => {
  await open(linkTo("commit-first", "fix"));
  await expect(page.locator("[data-step]")).toHaveCount(3);
  for (let presses = 0; presses < 6; presses++) await page.keyboard.press("PageDown");
  await expect(answer(page, "two-rows")).toHaveAttribute("aria-pressed", "true");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowLeft");
  await expect(page).toHaveURL(/lesson=commit-first&beat=fix$/);
});

test("progress survives a reload, reaches other tabs, and can be reset", async ({ page, open, context, site }) => {
  const other = await context.newPage();
  await other.goto(site.url);
  await other.getByRole("button", { name: "All lessons" }).click();
  await open(linkTo("lose-without-a-crash"));
  await press(page, "poll", "fail", "commit");
  await expect(other.locator('[data-lesson="lose-without-a-crash"]')).toContainText("done");
  for (const done of [1, 0]) {
    await page.reload();
    await live(page);
    await page.getByRole("button", { name: "All lessons" }).click();
    await expect(page.locator(".menu")).toContainText(`${done} of ${LESSONS} done`);
    await page.getByRole("button", { name: "Reset progress" }).click();
  }
});

test("denied storage breaks nothing", async ({ page, open }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  );
  await open();
  await press(page, "poll", "write");
  await expect(page.getByRole("button", { name: "Part 1, done" })).toBeVisible();
});

test("a course that cannot be fetched says so, and a retry opens the linked beat", async ({ page, open, faults }) => {
  await page.route("**/course.txt", (route) => route.abort(), { times: 1 });
  await open(linkTo("lag", "markers"));
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(title(page)).toHaveText("Not every offset is an event");
  expect(faults.splice(0)).toEqual([expect.stringContaining("ERR_FAILED")]);
});

test("a link to a lesson that is not there says so, and lists those that are", async ({ page, open }) => {
  await open(linkTo("no-such-lesson"));
  await expect(page.getByRole("alert")).toContainText("no-such-lesson");
  await page.locator('[data-lesson="lag"]').click();
  await expect(title(page)).toHaveText("Lag is 8. Whose lag?");
});

for (const [width, options] of [
  [1280, "&lang=en&theme=light"],
  [360, "&lang=vi&theme=dark"],
]) {
  test(`each kind of screen is accessible at ${width} px`, async ({ page, open }) => {
    await page.setViewportSize({ width, height: 720 });
    const check = async () => {
      await expectAccessible(page);
      await expectNoSidewaysScroll(page);
    };
    for (const name of ["read", "partitions", "silence", "fix", "before-you-ship"]) {
      const beat = BEATS.find((each) => each.name === name);
      await open(linkTo(beat.lesson, name, options));
      await expect(page.locator(".lesson")).toHaveAttribute("data-beat", name);
      await check();
      await playOut(page, beat, beat.answers.at(-1), click);
      await check();
    }
    await page.locator(".eyebrow button").click();
    await check();
  });
}
