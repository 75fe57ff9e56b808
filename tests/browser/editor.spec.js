// The sandbox's editor, on a text that is longer than its box.
import { expect, expectFigures, linkTo, press, test } from "./support/lab.js";

const LONG = ["# mine", "records=100", ...Array(60).fill("poll")].join("\n");
const editor = (page) => page.locator("#scenario");
const mark = (page) => page.locator(".gutter .current");

test("it follows the step on show", async ({ page, open }) => {
  await open(linkTo(LONG));
  await expect(mark(page)).toHaveText("62");
  await expect(mark(page)).toBeInViewport({ ratio: 1 });
  await press(page, "write");
  await expect(mark(page)).toHaveText("63");
  await expect(mark(page)).toBeInViewport({ ratio: 1 });
  await page.locator(".chips .chip").first().click();
  await page.keyboard.press("ArrowRight");
  await expect(mark(page)).toHaveText("3");
  await expect(mark(page)).toBeInViewport({ ratio: 1 });
});

for (const approach of ["hover", "focus"]) {
  test(`after buttons have written to it, a ${approach} finds the whole text where it was`, async ({ page, open }) => {
    await open(linkTo(LONG));
    await press(page, "write", "commit");
    const before = await mark(page).boundingBox();
    await (approach === "hover" ? page.locator(".editor").hover() : editor(page).focus());
    await expect(editor(page)).toHaveValue(`${LONG}\nwrite\ncommit\n`);
    expect(await mark(page).boundingBox()).toEqual(before);
    await editor(page).pressSequentially("crash");
    await expect(editor(page)).toHaveValue(`${LONG}\nwrite\ncommit\ncrash`);
    await expectFigures(page, { lost: "41–99" });
  });
}

test("text that arrives with neither a pointer nor the focus loses no line", async ({ page, open }) => {
  await open(linkTo(LONG));
  await press(page, "write");
  await editor(page).evaluate((area) => {
    area.value += "crash";
    area.dispatchEvent(new Event("input", { bubbles: true }));
  });
  await editor(page).focus();
  await expect(editor(page)).toHaveValue(`${LONG}\nwrite\ncrash`);
});
