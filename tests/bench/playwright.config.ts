import usual from "../playwright.config";

export default {
  ...usual,
  testDir: ".",
  testMatch: "*.spec.ts",
  testIgnore: [],
  outputDir: "../../target/browser-tests",
  workers: 1,
  use: { ...usual.use, installs: true },
};
