// The app's database, as tests see it.

import { type Page, expect } from "@playwright/test";

/** Runs in the page. The app starts each queued transaction as the last one ends, so none open means none queued. */
export function countTransactions() {
  window.openTransactions = 0;
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (names, mode, options) {
    const opened = transaction.call(this, names, mode, options);
    window.openTransactions++;
    // The count drops a task later, when the app has heard too.
    const drop = () => AbortSignal.timeout(0).addEventListener("abort", () => window.openTransactions--);
    for (const end of ["complete", "abort"]) opened.addEventListener(end, drop);
    return opened;
  };
}

/** Runs in the page. Holds each write back for `ms`, which shows up a test that counts on a quick disk. */
export function slowWrites(ms: number) {
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (names, mode, options) {
    if (mode === "readwrite") {
      const ahead = transaction.call(this, names, mode);
      const store = ahead.objectStore(ahead.objectStoreNames[0]);
      // Counted by a timer that a moved clock leaves alone.
      const over = AbortSignal.timeout(ms);
      const spin = () => over.aborted || (store.get("").onsuccess = spin);
      spin();
    }
    return transaction.call(this, names, mode, options);
  };
}

/** The screen runs ahead of the disk, so a test that reloads or leaves a page to see what it kept waits for this first. */
export const saved = (page: Page) =>
  expect.poll(() => page.evaluate(() => window.openTransactions), { intervals: [50] }).toBe(0);

/** The app's records whose keys start with `prefix`, once its queued writes have landed. */
export async function stored(page: Page, prefix: string): Promise<Record<string, string>> {
  await saved(page);
  return page.evaluate(async (prefix) => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open("parlour"));
    const records = database.transaction("records").objectStore("records");
    const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
    const [keys, values] = await Promise.all([done(records.getAllKeys(range)), done(records.getAll(range))]);
    database.close();
    return Object.fromEntries(keys.map((key, index) => [key, values[index]]));
  }, prefix);
}

export async function putRecords(page: Page, records: Record<string, string>) {
  await saved(page);
  await page.evaluate(async (text) => {
    const request = indexedDB.open("parlour");
    await new Promise((resolve) => (request.onsuccess = resolve));
    const transaction = request.result.transaction("records", "readwrite");
    for (const [key, value] of Object.entries(JSON.parse(text))) transaction.objectStore("records").put(value, key);
    await new Promise((resolve) => (transaction.oncomplete = resolve));
    request.result.close();
  }, JSON.stringify(records));
}
