import { defineConfig } from "@playwright/test";
import { findChromium } from "./launcher/src/chromium.ts";

export default defineConfig({
  testDir: "tests/browser",
  testMatch: "**/*.spec.ts",
  globalSetup: "./tests/shop/set-up-browser.ts",
  // The files share one shop, and some change its settings.
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  timeout: 150_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    baseURL: process.env.TEST_SHOP_URL,
    locale: "en-ZA",
    timezoneId: "Africa/Johannesburg",
    actionTimeout: 15_000,
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: findChromium(),
      // Playwright already turns off Chromium's background networking, updates and sync.
      args: ["--disable-gpu", "--disable-quic"],
    },
  },
});
