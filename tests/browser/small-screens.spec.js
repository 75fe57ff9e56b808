// Where the page is one column, what an action changes is brought into view.
import { expect, expectAccessible, expectNoSidewaysScroll, linkTo, press, test } from "./support/lab.js";

/** In the viewport, and under no sticky bar. */
async function expectUncovered(part) {
  await expect(part).toBeInViewport({ ratio: 0.99 });
  const isOnTop = (element) => {
    const { left, top, bottom } = element.getBoundingClientRect();
    return [top + 4, bottom - 4].every((y) => element.contains(document.elementFromPoint(left + 16, y)));
  };
  await expect.poll(() => part.evaluate(isOnTop)).toBe(true);
}

// Zooming a 1280x720 window to 200% halves its CSS pixels and doubles their density.
for (const [screen, width, height] of [["a phone", 360, 740], ["a small phone", 360, 500], ["200% zoom", 640, 360]]) {
  test.describe(`on ${screen}`, () => {
    test.use({ viewport: { width, height }, deviceScaleFactor: 2 });

    test("a question leads to its board, and its last step to the explanation", async ({ page, open }) => {
      await open("#v=1&lang=vi&lesson=commit-first");
      await page.locator("[data-answer]").first().click();
      const step = page.locator("[data-step]");
      while (await step.count()) {
        await expectUncovered(page.locator(".narration"));
        await expectUncovered(step);
        await step.dispatchEvent("click");
      }
      await expectUncovered(page.locator(".feedback"));
      await expectUncovered(page.locator(".next"));
    });

    test("a step's sentence is not left under the buttons", async ({ page, open }) => {
      await open(linkTo("committed=42"));
      await press(page, "poll", "commit");
      await expectUncovered(page.locator(".narration"));
    });

    test("a panel that opens below the buttons comes into view", async ({ page, open }) => {
      const panels = { ".aside": ".on-call", '[data-lane="kafka"] [data-offset="42"]': ".story", "[aria-expanded]": ".more .group" };
      for (const [opener, panel] of Object.entries(panels)) {
        await open(linkTo("committed=42\npoll\ncommit\ncrash"));
        await page.locator(`.board ${opener}`).dispatchEvent("click");
        await expectUncovered(page.locator(panel).last());
      }
    });

    test("a link at the foot of one page opens the next at its top", async ({ page, open }) => {
      await open();
      await page.locator(".to-sandbox").click();
      await expect(page.locator("#scenario")).toBeAttached();
      await expect(page.locator(".bar")).toBeInViewport({ ratio: 1 });
    });

    test("no control takes the focus under the sticky buttons", async ({ page, open }) => {
      await open(linkTo("committed=42\nmax.poll.records=2\npoll"));
      const isHidden = () => {
        const { x, y, width, height } = document.activeElement.getBoundingClientRect();
        const top = document.elementFromPoint(x + width / 2, y + height / 2);
        return !document.activeElement.contains(top) && document.activeElement.outerHTML;
      };
      for (let tabs = 0; tabs < 20; tabs++) {
        await page.keyboard.press("Tab");
        expect(await page.evaluate(isHidden)).toBe(false);
      }
    });

    test("every page is accessible, and none scrolls sideways", async ({ page, open }) => {
      for (const link of ["", "#v=1&check=&lang=vi", linkTo("log-start=4000000000\npoll\ncommit\ncrash")]) {
        await open(link);
        await expectAccessible(page);
        await expectNoSidewaysScroll(page);
      }
    });
  });
}

test("crowded markers on a phone neither overlap nor cross a label", async ({ page, open }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const crowded = "log-start=4000000000\nrecords=300\nmax.poll.records=100\npoll\nwrite\ncommit\ndelete-before 4000000298";
  for (const text of ["committed=42\ndelete-before 49\npoll", crowded]) {
    await open(linkTo(text));
    const clashes = await page.locator(".lanes").evaluate((lanes) => {
      const parts = [...lanes.querySelectorAll(".slides[data-marker] > :is(text, line)")];
      const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      const clash = (label, other) =>
        label.parentNode !== other.parentNode && meet(label.getBoundingClientRect(), other.getBoundingClientRect());
      return parts.filter((label) => label.matches("text")).map((label) => parts.some((other) => clash(label, other)));
    });
    expect(clashes.length).toBeGreaterThan(2);
    expect(clashes).not.toContain(true);
  }
});
