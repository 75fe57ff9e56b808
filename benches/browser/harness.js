import { chromium } from "@playwright/test";
import { launchOptions } from "../../tests/browser/support/chromium.js";
import { serve } from "../../tests/browser/support/server.js";

const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };

export const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
export const median = (values) => quantile(values, 0.5);

/** Prints a figure beside its target. */
export function report(name, value, unit, most) {
  const verdict = most === undefined ? "" : `${value <= most ? "meets" : "MISSES"} ${most}`;
  console.log(`${name.padEnd(66)} ${value.toFixed(unit === "x" ? 2 : 1).padStart(8)} ${unit.padEnd(3)} ${verdict}`);
}

/** Runs `measure` with dist/ served gzipped, and a way to visit it in a new context with a slowed CPU. */
export async function withBrowser(measure) {
  const site = await serve({ "/": "dist" }, { gzip: true });
  const browser = await chromium.launch(launchOptions);
  const visit = async (use, { slowNetwork = false, slowdown = 4 } = {}) => {
    const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, locale: "en-GB" });
    const page = await context.newPage();
    const devtools = await context.newCDPSession(page);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
    if (slowNetwork) await devtools.send("Network.enable").then(() => devtools.send("Network.emulateNetworkConditions", SLOW_NETWORK));
    return use(page).finally(() => context.close());
  };
  try {
    await measure({ site, visit });
  } finally {
    await browser.close();
    site.close();
  }
}

/** Takes turns between the measurements, so that a busy spell hits all of them. The first round only warms up. */
export async function interleaved(rounds, measurements) {
  const results = measurements.map(() => []);
  for (let round = 0; round <= rounds; round++) {
    for (const [index, measure] of measurements.entries()) {
      const result = await measure();
      if (round > 0) results[index].push(result);
    }
  }
  return results;
}
