import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/browser/support/chromium.js";

export default defineConfig({
  testDir: "tests/browser",
  forbidOnly: Boolean(process.env.CI),
  reporter: "line",
  timeout: 120_000,
  expect: { timeout: 15_000 },
  workers: 2,
  use: { viewport: { width: 1280, height: 720 }, locale: "en-GB", launchOptions },
});
