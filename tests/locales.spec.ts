// Each device has its own language, and the host chooses that of the words.

import { readFileSync, readdirSync } from "node:fs";
import { TRANSLATED, reword, textsOf } from "./support/locales";
import { SITE } from "./support/network";
import { PHONE, TABLET, expect, test } from "./support/party";
import { KEPT_SCREENS } from "./support/photos";
import { button, pairByPaste, startGame } from "./support/room";
import { BENCH, BENCH_ROUTE, auditAt } from "./support/small-screens";

const NARROW = [{ name: "360 px", width: 360, height: 640, left: 0, top: 0 }];

for (const locale of ["es-MX", "de-AT", "fr-CA"]) {
  test(`a phone set to ${locale} has its language at first paint, and fetches no other`, async ({ party }) => {
    const [code] = locale.split("-");
    const page = await party.device("icon.svg", { ...PHONE, locale, serviceWorkers: "block" });
    const fetched = new Set();
    page.on("request", (request) => request.url().includes("/text/") && fetched.add(request.url()));
    const held = new Promise((resolve) => page.route("**/app-*.wasm", resolve));
    await page.goto(SITE, { waitUntil: "commit" });
    await expect(page.getByText(textsOf(code)["home.tagline"])).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", code);
    await (await held).continue();
    await button(page, textsOf(code)["settings.title"]).click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(textsOf(code)["settings.title"]);
    expect([...fetched]).toEqual([`${SITE}text/${code}.json`]);
  });
}

test("in a mixed room each reads their own language, and all get the host's choice of questions", async ({ party }) => {
  const host = await party.device("?host", TABLET);
  const guest = await party.device("?join", { ...PHONE, locale: "fr-FR" });
  await pairByPaste(host, guest);
  await startGame(host, "fact-or-friction", () => button(host, "Deutsch").click());
  await expect(button(guest, textsOf("fr")["fact-or-friction.pass"])).toBeVisible();
  const german = await guest.evaluate(async () => (await fetch("packs/questions-de.json")).json());
  expect(german.map(({ text }) => text)).toContain(await guest.locator(".prompt h2").textContent());
});

/** Runs in the page. A label may wrap between its words, but not be cut or broken inside one. */
function spoiltLabels() {
  const page = document.querySelector("iframe").contentDocument;
  const labels = (page.querySelector("dialog[open]") ?? page).querySelectorAll(
    ".button:not(.only-icon, .switch) > .label",
  );
  const isSpoilt = (label) => {
    const range = page.createRange();
    const isBroken = ({ 0: word, index }) => {
      range.setStart(label.firstChild, index);
      range.setEnd(label.firstChild, index + word.length);
      return range.getClientRects().length > 1;
    };
    const overhang = label.getBoundingClientRect().width - label.parentElement.getBoundingClientRect().width;
    return overhang > 1 || [...label.textContent.matchAll(/\p{L}+/gu)].some(isBroken);
  };
  const shown = [...labels].filter((label) => label.clientWidth > 1 && label.checkVisibility());
  return shown.filter(isSpoilt).map((label) => `“${label.textContent}” does not fit its button`);
}

for (const [place, locale] of TRANSLATED.entries()) {
  test(`the screens fit 360 px in ${locale} @audit`, async ({ party }) => {
    test.setTimeout(600_000);
    const page = await party.device(BENCH_ROUTE, { viewport: BENCH, serviceWorkers: "block" });
    const run = (script, ...args) => page.evaluate(`(${script})(...${JSON.stringify(args)})`);
    await page.evaluate((texts) => (window.texts = texts), [textsOf("en"), textsOf(locale)]);
    // Each screen gets one language, or with SCREENSHOTS all.
    const isOurs = (file: string) => process.env.SCREENSHOTS || file.length % TRANSLATED.length === place;
    const faults = [];
    for (const file of readdirSync(KEPT_SCREENS).filter(isOurs)) {
      const { html, viewport } = JSON.parse(readFileSync(`${KEPT_SCREENS}/${file}`, "utf8"));
      if (!viewport || html.includes("room table-screen") || !file.match(process.env.SCREENS ?? "")) continue;
      const worded = await run(`(html, locale) => (${reword})(html, locale, ...window.texts)`, html, locale);
      if (!worded) continue;
      const found = [...(await auditAt(run, worded, NARROW)), ...(await run(spoiltLabels))];
      faults.push(...found.map((fault) => `${file}, ${fault}`));
      const path = `target/screenshots/${locale}/${file.replace(".json", ".png")}`;
      if (process.env.SCREENSHOTS) await page.screenshot({ path, clip: { x: 0, y: 0, width: 360, height: 640 } });
    }
    expect(faults).toEqual([]);
  });
}
