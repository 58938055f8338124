import { DIST, SITE } from "../support/network";
import { expect, test } from "../support/party";
import { compressed, median, report, slowDown } from "./measure";

const SEED_LINK = "?play=rack-five&seed=RF-7K4M2&difficulty=medium";
const BUILDS = { last: process.env.LAST_RELEASE!, now: DIST };

/** Runs in the page: notes when the settings page first shows, and taps for it as early as it can. */
function tapAtOnce() {
  new MutationObserver(() => {
    const settings = document.querySelector("main.home button[title=Settings]");
    if (settings && !window.tappedMs) {
      window.tappedMs = performance.now();
      settings.click();
    }
    if (document.querySelector("#app .settings")) window.doneMs ??= performance.now();
  }).observe(document, { childList: true, subtree: true });
}

/** Runs in the page: notes the frame that first shows a rack. */
function watchForRack() {
  new MutationObserver(() => {
    if (!document.querySelector("[data-testid=rack-tile]")) return;
    requestAnimationFrame(() => setTimeout(() => (window.doneMs ??= performance.now())));
  }).observe(document, { childList: true, subtree: true });
}

const doneMs = async (page) =>
  (await page.waitForFunction(() => window.doneMs, null, { timeout: 60_000, polling: 250 })).jsonValue();

/** The bytes are those of every file that had come over the network by then. */
async function firstVisit(party, route: string, watch: () => void) {
  const page = await party.device("icon.svg");
  const session = await slowDown(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 150,
    downloadThroughput: 200_000,
    uploadThroughput: 90_000,
  });
  await page.addInitScript(watch);
  await page.goto(SITE + route, { waitUntil: "commit" });
  const ms = await doneMs(page);
  const { bytes, paintedMs } = await page.evaluate(() => {
    const files = ["navigation", "resource"].flatMap((kind) => performance.getEntriesByType(kind));
    const arrived = files.filter((file) => file.transferSize > 0 && file.responseEnd <= window.doneMs);
    return {
      bytes: arrived.reduce((sum, file) => sum + file.encodedBodySize, 0),
      paintedMs: performance.getEntriesByName("first-contentful-paint")[0].startTime,
    };
  });
  await page.context().close();
  return { ms, kb: bytes / 1000, paintedMs };
}

/** Measures the last release and then this build. */
async function both(party, testInfo, measure) {
  const results = {};
  for (const [name, site] of Object.entries(BUILDS)) {
    await party.network.serve(compressed(site, testInfo.outputPath(name)));
    results[name] = await measure();
  }
  return { ...results, ratio: (results.now.ms / results.last.ms).toFixed(2) };
}

test("first rack", async ({ party }, testInfo) => {
  const { last, now, ratio } = await both(party, testInfo, async () => {
    const visits = [];
    for (let visit = 0; visit < 3; visit++) visits.push(await firstVisit(party, SEED_LINK, watchForRack));
    return { ms: median(visits.map(({ ms }) => ms)), kb: median(visits.map(({ kb }) => kb)) };
  });
  report`first rack: ${now.kb} KB and ${now.ms} ms; the last release ${last.kb} KB and ${last.ms} ms; ${ratio} x`;
});

test("first visit", async ({ party }, testInfo) => {
  const { last, now, ratio } = await both(party, testInfo, () => firstVisit(party, "", tapAtOnce));
  report`first visit: home painted at ${now.paintedMs} ms, an early tap answered at ${now.ms} ms; the last release ${last.ms} ms; ${ratio} x`;
});

test("installed start", async ({ party }, testInfo) => {
  const { last, now, ratio } = await both(party, testInfo, async () => {
    const first = await party.device();
    await expect(first.getByText("Ready offline")).toBeVisible();
    await party.network.stopServer();
    const times = [];
    for (let start = 0; start < 7; start++) {
      const page = await first.context().newPage();
      await slowDown(page);
      await page.addInitScript(tapAtOnce);
      await page.goto(SITE, { waitUntil: "commit" });
      times.push(await doneMs(page));
      await page.close();
    }
    await first.context().close();
    return { ms: median(times) };
  });
  report`installed start, offline: a tap answered at ${now.ms} ms; the last release ${last.ms} ms; ${ratio} x`;
});
