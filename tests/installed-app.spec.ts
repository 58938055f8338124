import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  cards,
  peekAtKey,
  readKey,
  reveal,
  startBoardAndKey,
  revealed,
  startOnOneDevice,
  win,
} from "../games/undercover/tests/play";
import { GAMES } from "../xtask/web/games.js";
import { DIST, SITE } from "./support/network";
import { TABLET, expect, test } from "./support/party";
import { shoot } from "./support/photos";
import { button, expectClipboard, gameTile, menu, pairByPaste, startGame } from "./support/room";
import { saved, slowWrites } from "./support/storage";

test.use({ installs: true });

const buildOf = (page) => page.locator("meta[name=build]").getAttribute("content");

const checkForUpdate = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const worker = registration.installing;
    if (worker) await new Promise((resolve) => worker.addEventListener("statechange", resolve));
  });

/** A copy of the site that differs by one comment, and so is another build. */
function nextBuild(folder: string) {
  cpSync(DIST, folder, { recursive: true });
  appendFileSync(join(folder, "app.css"), "/* next */");
  const page = join(folder, "index.html");
  writeFileSync(
    page,
    readFileSync(page, "utf8").replace(
      /(name="?build"? content=)"?\w+"?|content="?\w{10}"?(?= name="?build)/,
      (_, before) => `${before ?? "content="}"BUILD_ID"`,
    ),
  );
  execFileSync(process.execPath, ["xtask/web/precache.js", folder], { cwd: join(DIST, "..") });
  return folder;
}

test("Chromium finds it installable, and every icon is there", async ({ party }) => {
  const page = await party.device();
  await expect(page.getByText("Ready offline")).toBeVisible();
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter((error) => error.errorId !== "in-incognito")).toEqual([]);
  await party.network.stopServer();
  const sizes = await page.evaluate(async () => {
    const { icons } = await (await fetch("manifest.webmanifest")).json();
    const sources = [...icons.map((icon) => icon.src), document.querySelector("link[rel=apple-touch-icon]").href];
    return Promise.all(
      sources.map(async (source) => (await createImageBitmap(await (await fetch(source)).blob())).width),
    );
  });
  expect(sizes).toEqual([192, 512, 512, 180]);
});

test("“Ready offline” shows only while every file is cached", async ({ party }, testInfo) => {
  const folder = nextBuild(testInfo.outputPath("site"));
  writeFileSync(join(folder, "packs/words-tr.json.cut"), "");
  await party.network.serve(folder);
  const page = await party.device();
  await expect(page.getByText("Needs internet to finish saving")).toBeVisible();

  rmSync(join(folder, "packs/words-tr.json.cut"));
  await page.reload();
  await expect(page.getByText("Ready offline")).toBeVisible();

  await party.network.stopServer();
  await page.evaluate(async () =>
    (await caches.open((await caches.keys()).find((name) => name.startsWith("parlour ")))).delete("scanner_bg.wasm"),
  );
  await page.reload();
  await expect(page.getByText("Needs internet to finish saving")).toBeVisible();
});

test("a new build is offered outside a game and never forced, and a cut download leaves the old one working", async ({
  party,
}, testInfo) => {
  const page = await party.device("", TABLET);
  await expect(page.getByText("Ready offline")).toBeVisible();
  const oldBuild = await buildOf(page);
  const folder = nextBuild(testInfo.outputPath("site"));

  writeFileSync(join(folder, "app.css.cut"), "");
  await party.network.serve(folder);
  await checkForUpdate(page);
  await party.network.stopServer();
  await page.reload();
  await expect(page.getByText("Ready offline")).toBeVisible();
  await expect(button(page, "Update")).toBeHidden();
  await page.getByTestId("game-tile").first().click();
  await button(page, /Play on this device/).click();
  const key = await peekAtKey(page);

  rmSync(join(folder, "app.css.cut"));
  await party.network.serve(folder);
  await checkForUpdate(page);
  await saved(page);
  await page.reload();
  await reveal(page, key.indexOf("bystander"));
  expect(await buildOf(page)).toBe(oldBuild);
  await expect(button(page, "Update")).toBeHidden();

  const secondTab = await page.context().newPage();
  await secondTab.goto(SITE);
  await button(secondTab, "Update").click();
  await expect(secondTab.getByText("A game is open in another tab")).toBeVisible();
  await secondTab.close();

  await menu(page, "Save and go home");
  await Promise.all([page.waitForEvent("load"), button(page, "Update").click()]);
  expect(await buildOf(page)).not.toBe(oldBuild);
  await button(page, "Continue").click();
  await expect(revealed(page)).toHaveCount(1);
  const builds = async () => (await page.evaluate(() => caches.keys())).filter((name) => name.startsWith("parlour "));
  await expect.poll(builds).toHaveLength(1);
});

test("an update downloads only the files that changed", async ({ party }, testInfo) => {
  const page = await party.device();
  await expect(page.getByText("Ready offline")).toBeVisible();
  const folder = nextBuild(testInfo.outputPath("site"));
  for (const name of readdirSync(folder).filter((name) => !["app.css", "index.html", "sw.js"].includes(name))) {
    rmSync(join(folder, name), { recursive: true });
  }
  await party.network.serve(folder);
  await checkForUpdate(page);
  await page.reload();
  await Promise.all([page.waitForEvent("load"), button(page, "Update").click()]);
  await party.network.stopServer();
  await expect(page.getByText("Ready offline")).toBeVisible();
  expect(await page.evaluate(async () => (await fetch("app.css")).text())).toContain("/* next */");
  await gameTile(page, "undercover").click();
  await button(page, /Play on this device/).click();
  await expect(cards(page)).toHaveCount(25);
});

test("a guest on an older build pairs and plays", async ({ party }, testInfo) => {
  const guest = await party.device();
  await expect(guest.getByText("Ready offline")).toBeVisible();
  await party.network.serve(nextBuild(testInfo.outputPath("site")));
  const host = await party.device("?host", TABLET);
  await button(guest, /Join a party/).click();
  expect(await buildOf(guest)).not.toBe(await buildOf(host));
  await pairByPaste(host, guest);
  await startGame(host, "undercover");
  await button(guest, /The board/).click();
  await win(guest, await readKey(host));
});

test("closing and reopening the app in mid-game does not bring in a waiting build", async ({ party }, testInfo) => {
  const { board, phone, key } = await startBoardAndKey(party);
  await phone.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  const oldBuild = await buildOf(phone);
  await party.network.serve(nextBuild(testInfo.outputPath("site")));
  await checkForUpdate(phone);
  await phone.goto("about:blank");
  await board.waitForTimeout(2000);
  await phone.goto(SITE);
  expect(await readKey(phone)).toEqual(key);
  expect(await buildOf(phone)).toBe(oldBuild);
  await win(board, key);

  // Update then finds this tab still saving, which must not pass for a game in another tab.
  await phone.evaluate(slowWrites, 700);
  await menu(phone, "Leave");
  await button(phone, "Leave").click();
  await Promise.all([phone.waitForEvent("load"), button(phone, "Update").click()]);
  expect(await buildOf(phone)).not.toBe(oldBuild);
});

test("“Reset cache” needs the internet, and keeps all data", async ({ party }) => {
  const page = await startOnOneDevice(party);
  await menu(page, "Save and go home");
  await expect(page.getByText("Ready offline")).toBeVisible();
  await button(page, "Settings").click();
  await button(page, "Advanced").click();
  await party.network.stopServer();
  await button(page, "Reset cache").click();
  await expect(page.getByText("nothing was changed")).toBeVisible();

  await party.network.serve();
  await page.evaluate(async () =>
    (await caches.open((await caches.keys()).find((name) => name.startsWith("parlour ")))).put(
      "packs/words-en.json",
      new Response("spoilt"),
    ),
  );
  await button(page, "Reset cache").click();
  await expect(page.getByText("The app was downloaded again")).toBeVisible();
  expect(await page.evaluate(async () => (await fetch("packs/words-en.json")).text())).toMatch(/^\[/);
  await button(page, "Home").click();
  await button(page, "Continue").click();
  await expect(cards(page)).toHaveCount(25);
});

test("language and look change at once, and are remembered", async ({ party }) => {
  const page = await party.device("?settings");
  for (const choice of ["Sandbar", "Wood", "Serif", "Reduce motion", "Türkçe"]) await button(page, choice).click();
  const expectChosen = async () => {
    await expect(page.getByRole("heading", { name: "Ayarlar" })).toBeVisible();
    const look = await page.evaluate(() => ({
      ...document.documentElement.dataset,
      lang: document.documentElement.lang,
    }));
    expect(look).toEqual({ theme: "sandbar", background: "wood", font: "serif", reducedMotion: "on", lang: "tr" });
  };
  await expectChosen();
  await saved(page);
  await page.reload();
  await expectChosen();
});

test("each page opens from its route, in Turkish, with each language's own capitals", async ({ party }) => {
  const page = await party.device("icon.svg", { locale: "tr-TR" });
  const titles = {
    settings: "AYARLAR",
    about: "HAKKINDA",
    history: "GEÇMİŞ",
    packs: "PAKETLER",
    "play=wiki-race": "WIKI-RACE",
  };
  for (const [route, title] of Object.entries(titles)) {
    await page.goto(`${SITE}?${route}`);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(title, { useInnerText: true });
    await shoot(page, `page-${route}`);
  }
});

test("a game holds the wake lock and makes sounds until they are switched off", async ({ party }) => {
  const page = await startOnOneDevice(party, async (page) => {
    await button(page, /Play on this device/).waitFor();
    await page.evaluate(() => {
      Object.assign(window, { notes: 0, locks: [] });
      navigator.audioSession = { type: "auto" };
      const { start } = OscillatorNode.prototype;
      OscillatorNode.prototype.start = function (when) {
        window.notes++;
        start.call(this, when);
      };
      // A headless browser has no screen to keep on, and refuses.
      navigator.wakeLock.request = async () => {
        const lock = { released: false, release: async () => (lock.released = true) };
        window.locks.push(lock);
        return lock;
      };
    });
  });
  const [notes, held] = [
    () => page.evaluate(() => window.notes),
    () => page.evaluate(() => window.locks.filter((lock) => !lock.released).length),
  ];
  const key = await peekAtKey(page);
  const before = await notes();
  await reveal(page, key.indexOf("bystander"));
  await expect.poll(notes).toBeGreaterThan(before);
  await expect.poll(held).toBe(1);
  expect(await page.evaluate(() => navigator.audioSession.type)).toBe("ambient");

  await button(page, "Settings").click();
  await button(page, "Interface").click();
  await expect(page.getByText("mute switch")).toBeVisible();
  await button(page, "Sound").click();
  await button(page, "Close").click();
  const silenced = await notes();
  await win(page, key);
  expect(await notes()).toBe(silenced);
  await button(page, "Home").click();
  await expect.poll(held).toBe(0);
});

test("after a panic, a plain page offers details and a reload that resumes", async ({ party }) => {
  const { board: page, phone, key } = await startBoardAndKey(party);
  await reveal(page, key.indexOf("bystander"));
  await saved(page);
  await page.evaluate(() => {
    Element.prototype.setAttribute = () => {
      throw new Error("broken on purpose");
    };
  });
  await button(page, "Menu").click();
  await expect(page.getByText("Parlour has stopped")).toBeVisible();
  await button(page, "Copy details").click();
  await expectClipboard(page).toMatch(/panicked[^]*build \w{10}/);
  await button(page, "Reload").click();
  await button(phone, "Resume").click();
  await expect(revealed(page)).toHaveCount(1);
  party.problems = [];
  await win(page, key);
});

test("the home screen shows before the wasm has arrived, and an early tap is honoured", async ({ party }) => {
  const page = await party.device("icon.svg", { locale: "tr-TR", serviceWorkers: "block" });
  const held = new Promise((resolve) => page.route("**/app-*.wasm", resolve));
  await page.goto(SITE, { waitUntil: "commit" });
  await expect(page.getByTestId("game-tile")).toHaveCount(GAMES.length);
  await expect(button(page, "Ayarlar")).toBeVisible();
  await shoot(page, "first-paint");
  await gameTile(page, "okey-101").click();
  await (await held).continue();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Okey 101");
  await expect(page.locator("main")).toHaveCount(1);
});
