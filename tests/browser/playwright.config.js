import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const chromium = process.env.CHROMIUM ?? execSync("command -v chromium", { encoding: "utf8" }).trim();

export default defineConfig({
  outputDir: "../../target/browser-tests",
  reporter: "list",
  forbidOnly: true,
  workers: 2,
  fullyParallel: true,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  use: { launchOptions: { executablePath: chromium }, reducedMotion: "reduce", locale: "en-GB" },
  projects: [
    { name: "server", grepInvert: /@site/ },
    { name: "site", grep: /@core|@site/ },
  ],
});
