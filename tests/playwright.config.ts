import { defineConfig } from "@playwright/test";

if (!process.env.PARLOUR_PRIVATE_NETWORK) {
  throw new Error("Run these with `cargo xtask e2e`, which keeps their traffic in a private network namespace.");
}

export default defineConfig({
  testDir: "..",
  testMatch: ["tests/**/*.spec.ts", "games/*/tests/*.spec.ts"],
  outputDir: "../target/browser-tests",
  testIgnore: [
    "target/**",
    "games/template/**",
    "tests/bench/**",
    ...(process.env.SCREENSHOTS ? [] : ["tests/screenshots/**"]),
  ],
  fullyParallel: true,
  forbidOnly: true,
  // Several tests only wait for real time to pass, so there are more workers than cores.
  workers: 3,
  timeout: 240_000,
  expect: { timeout: 25_000 },
  reporter: "list",
  use: { actionTimeout: 40_000 },
});
