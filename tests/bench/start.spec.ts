import { SITE } from "../support/network";
import { expect, test } from "../support/party";
import { button } from "../support/room";
import { median, report, slowDown } from "./measure";

/** Runs in the page: notes when the settings page first shows, and taps for it as early as it can. */
function tapAtOnce() {
  new MutationObserver(() => {
    const settings = document.querySelector("main.home button[title=Settings]");
    if (settings && !window.tappedMs) {
      window.tappedMs = performance.now();
      settings.click();
    }
    if (document.querySelector("#app .settings")) window.answeredMs ??= performance.now();
  }).observe(document, { childList: true, subtree: true });
}

const answeredMs = async (page) =>
  (await page.waitForFunction(() => window.answeredMs, null, { timeout: 60_000 })).jsonValue();

test("first visit", async ({ party }) => {
  const page = await party.device("icon.svg");
  const session = await slowDown(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 150,
    downloadThroughput: 200_000,
    uploadThroughput: 90_000,
  });
  await page.addInitScript(tapAtOnce);
  await page.goto(SITE, { waitUntil: "commit" });
  const answered = await answeredMs(page);
  const [painted, wasm] = await page.evaluate(() => [
    performance.getEntriesByName("first-contentful-paint")[0].startTime,
    performance.getEntriesByType("resource").find(({ name }) => name.endsWith(".wasm")).responseEnd,
  ]);
  report`first visit: home painted at ${painted} ms, wasm arrived at ${wasm} ms, an early tap answered at ${answered} ms`;
});

test("installed start", async ({ party }) => {
  const first = await party.device();
  await expect(first.getByText("Ready offline")).toBeVisible();
  await party.network.stopServer();
  const times = [];
  for (let start = 0; start < 5; start++) {
    const page = await first.context().newPage();
    await slowDown(page);
    await page.addInitScript(tapAtOnce);
    await page.goto(SITE, { waitUntil: "commit" });
    times.push(await answeredMs(page));
    await expect(button(page, "Sandbar")).toBeVisible();
    await page.close();
  }
  report`installed start, offline: a tap answered at ${median(times)} ms (median of 5)`;
});
