import { readFileSync } from "node:fs";
import {
  cards,
  peekAtKey,
  placesOf,
  reveal,
  revealed,
  startBoardAndKey,
  startOnOneDevice,
  turn,
  win,
  words,
} from "../games/undercover/tests/play";
import { SITE } from "./support/network";
import { TABLET, expect, test } from "./support/party";
import { button, dialog, menu } from "./support/room";
import { putRecords, saved, slowWrites, stored } from "./support/storage";

const warning = (page) => page.getByText("Saving is not working");
const logLength = async (page) => Object.keys(await stored(page, "log/")).length;

async function plant(page, records: Record<string, string>) {
  await page.getByTestId("game-tile").first().waitFor();
  await putRecords(page, records);
  await page.reload();
}

/** Each breaks the page's storage, and returns what mends it. */
const FAULTS = {
  async closes(page) {
    await page.evaluate(() => {
      const { transaction } = IDBDatabase.prototype;
      IDBDatabase.prototype.transaction = function (...args) {
        this.close();
        return transaction.apply(this, args);
      };
      window.mend = () => (IDBDatabase.prototype.transaction = transaction);
    });
    return () => page.evaluate(() => void window.mend());
  },
  async hangs(page) {
    // A transaction that never ends holds up every later one.
    await page.evaluate(async () => {
      const database = await new Promise(
        (resolve) => (indexedDB.open("parlour").onsuccess = (event) => resolve(event.target.result)),
      );
      const records = database.transaction("records", "readwrite").objectStore("records");
      const spin = () => window.mended || (records.get("").onsuccess = spin);
      spin();
    });
    return () => page.evaluate(() => (window.mended = true));
  },
  async "is full"(page) {
    // Chromium remembers free space for a while, so its own quota cannot be made to bite at a chosen moment.
    await page.evaluate(() => {
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (value, key) {
        if (String(key).startsWith("room/")) throw new DOMException("The disk is full", "QuotaExceededError");
        return put.call(this, value, key);
      };
      window.mend = () => (IDBObjectStore.prototype.put = put);
    });
    return () => page.evaluate(() => void window.mend());
  },
};

for (const [fault, begin] of Object.entries(FAULTS)) {
  test(`when IndexedDB ${fault}, play goes on with a warning and saving resumes`, async ({ party }) => {
    const { board, phone, key } = await startBoardAndKey(party);
    const [first, second] = placesOf(key, await turn(board));
    const mend = await begin(board);
    await reveal(board, first);
    await expect(warning(board)).toBeVisible();
    await reveal(board, second);
    await expect(revealed(phone)).toHaveCount(2);

    await mend();
    await expect(warning(board)).toBeHidden();
    await expect.poll(() => logLength(board)).toBe(4);
    await board.reload();
    await button(board, "Resume").click();
    await expect(revealed(board)).toHaveCount(2);
    await win(board, key);
  });

  test(`when IndexedDB ${fault}, a game that is put away keeps every move`, async ({ party }) => {
    const page = await startOnOneDevice(party);
    const key = await peekAtKey(page);
    await saved(page);
    const mend = await begin(page);
    for (const place of placesOf(key, "bystander").slice(0, 3)) await reveal(page, place);
    await menu(page, "Save and go home");
    await expect(warning(page)).toBeVisible();

    await mend();
    await expect(warning(page)).toBeHidden();
    await saved(page);
    await page.reload();
    await button(page, "Continue").click();
    await expect(revealed(page)).toHaveCount(3);
  });
}

test("a slow write is kept, with no warning, and reads wait for it", async ({ party }) => {
  const page = await startOnOneDevice(party);
  const key = await peekAtKey(page);
  await saved(page);
  await page.evaluate(slowWrites, 5000);
  await page.evaluate(() => {
    const note = () => (window.warned ||= document.body.textContent.includes("Saving is not working"));
    new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
  });
  await reveal(page, key.indexOf("bystander"));
  await menu(page, "Save and go home");
  await button(page, "Continue").click();
  await expect(revealed(page)).toHaveCount(1);
  await saved(page);
  expect(await page.evaluate(() => window.warned)).toBe(false);
  await page.reload();
  await expect(revealed(page)).toHaveCount(1);
});

async function saveRuleset(page, name: string) {
  await page.getByLabel("Name these settings").fill(name);
  await button(page, "Save ruleset").click();
}

test("a direct write lands after those that were queued before it", async ({ party }) => {
  const page = await party.device("?play=undercover");
  await button(page, /Quick 4/).waitFor();
  await page.evaluate(slowWrites, 1500);
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.written = [];
    IDBObjectStore.prototype.put = function (value, key) {
      window.written.push(key.split("/")[0]);
      return put.call(this, value, key);
    };
  });
  await button(page, /Quick 4/).click();
  await button(page, "Standard rules").click();
  await saveRuleset(page, "Lunch");
  await button(page, "Delete Lunch").waitFor();
  await saved(page);
  expect(await page.evaluate(() => window.written)).toEqual(["settings", "settings", "ruleset"]);
});

test("on a full disk a direct write fails at once and holds nothing up, and a deletion makes room", async ({
  party,
}) => {
  const page = await party.device("?play=undercover");
  const refusal = page.locator(".toast", { hasText: "Storage is full" });
  await saveRuleset(page, "Old");
  await button(page, "Delete Old").waitFor();
  await page.evaluate(() => {
    const { put, delete: remove } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
      if (window.full || value.includes("Huge")) throw new DOMException("The disk is full", "QuotaExceededError");
      return put.call(this, value, key);
    };
    IDBObjectStore.prototype.delete = function (range) {
      this.transaction.addEventListener("complete", () => (window.full = false));
      return remove.call(this, range);
    };
  });
  await saveRuleset(page, "Huge");
  await expect(refusal).toBeVisible();
  await button(page, /Quick 4/).click();
  await expect.poll(async () => Object.keys(await stored(page, "settings/"))).toHaveLength(1);
  const quick = await stored(page, "settings/");
  await expect(refusal).toBeHidden();

  await page.evaluate(() => (window.full = true));
  await button(page, "Standard rules").click();
  await expect(warning(page)).toBeVisible();
  await saveRuleset(page, "New");
  await expect(refusal).toBeVisible();
  await button(page, "Delete Old").click();
  await button(dialog(page), "Delete").click();
  await expect(warning(page)).toBeHidden();
  expect(await stored(page, "ruleset/")).toEqual({});
  expect(await stored(page, "settings/")).not.toEqual(quick);
});

test("two tabs never run one game, and keep each other's games and used words", async ({ party }) => {
  const first = await startOnOneDevice(party);
  const key = await peekAtKey(first);
  const second = await first.context().newPage();
  await second.goto(`${SITE}?play=undercover`);
  await button(second, "Continue").click();
  await expect(second.getByText("open in another tab")).toBeVisible();

  await button(second, /Play on this device/).click();
  const secondKey = await peekAtKey(second);
  expect(new Set([...(await words(first)), ...(await words(second))]).size).toBe(50);
  await reveal(first, key.indexOf("bystander"));
  await reveal(second, secondKey.indexOf("bystander"));
  await expect.poll(() => logLength(first)).toBe(4);
  for (const [page, own] of [
    [first, key],
    [second, secondKey],
  ] as const) {
    await page.reload();
    await expect(revealed(page)).toHaveCount(1);
    expect(await peekAtKey(page)).toEqual(own);
  }
});

test("a game stored in format 1 opens with the key that native code dealt", async ({ party }) => {
  const fixture = JSON.parse(
    readFileSync(new URL("fixtures/format-1/undercover-spoken.json", import.meta.url), "utf8"),
  );
  const page = await party.device("", TABLET);
  await plant(page, fixture.records);
  await button(page, "Continue").click();
  // Its last card has yet to be shown turning.
  await button(page, "Resume").click();
  await expect(revealed(page)).toHaveCount(fixture.revealed);
  expect(await peekAtKey(page)).toEqual(fixture.key);
});

test("a damaged or newer save says so, is kept, and spoils no other", async ({ party }) => {
  const page = await startOnOneDevice(party);
  await menu(page, "Save and go home");
  await plant(page, {
    "room/aa": '{"format":1,"record":{"ro',
    "room/bb": '{"format":99,"record":{}}',
    "preference/theme": "{",
  });
  await expect(page.getByText("damaged and cannot be opened")).toBeVisible();
  await expect(page.getByText("saved by a newer Parlour")).toBeVisible();
  await button(page, "Continue").first().click();
  await expect(cards(page)).toHaveCount(25);
  expect(Object.keys(await stored(page, "room/"))).toHaveLength(3);
});

test("a device that is slow to grant a free lock is not told that another tab has it", async ({ party }) => {
  party.initScript = () => {
    if (!navigator.locks) return;
    const request = navigator.locks.request.bind(navigator.locks);
    navigator.locks.request = (...given) =>
      new Promise((resolve) => setTimeout(resolve, 1500)).then(() => request(...given));
  };
  const page = await party.device("?host");
  await expect(page.getByTestId("pairing-code")).toBeVisible();
});
