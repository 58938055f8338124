// All the games in a row, with a picture of each new screen and a check that the focus is never lost.
import type { Page } from "@playwright/test";
import { SITE } from "../support/network";
import { TABLET, expect, test } from "../support/party";
import { outline, shoot } from "../support/photos";
import { button, gameTile, gatherAtTable, setTimers, startGame } from "../support/room";
import { saved } from "../support/storage";
import { MOVES, carryOn, named, shorten, words } from "./autoplay";

const GAMES = Object.keys(MOVES).filter((game) => process.env.GAMES?.includes(game) ?? true);
test.use({ actionTimeout: 5000 });
test.describe.configure({ timeout: 1_800_000 });

async function playThrough(game: string, pages: Page[], photographed: Record<string, Page>) {
  const seen = new Set();
  const isOver = () => pages[0].locator(".results, .r5-final, .outcome:has(.headline)").count();
  async function photograph() {
    for (const [name, page] of Object.entries(photographed)) {
      const screen = name + (await page.evaluate(outline));
      if (!seen.has(screen)) await shoot(page, `${name}-${game}-${String(seen.add(screen).size).padStart(2, "0")}`);
    }
  }
  while (!(await isOver())) {
    for (const page of pages) {
      await photograph();
      // A timer may take a control away between the look and the tap.
      const moved = await (async () => (await MOVES[game](page)) || carryOn(page))().catch(() => false);
      await page.waitForTimeout(moved ? 150 : 30);
      await expect.soft(page.locator(":focus"), `the focus in ${game}`).toHaveCount(1, { timeout: 3000 });
    }
  }
  await pages[0].waitForTimeout(500);
  await photograph();
}

test("an evening with five phones and a Table screen", async ({ party }) => {
  const [table, ...phones] = await gatherAtTable(party, 5);
  await setTimers(table, "Doubled");
  for (const game of GAMES) {
    await startGame(table, game, () => shorten(table));
    if (game === "undercover") await button(table, "Deal the cards").click({ timeout: 30_000 });
    await playThrough(game, phones, { "room-table": table, "room-phone": phones[0] });
    await button(table, "Lobby").click();
  }
  await expect(gameTile(table, "undercover")).toBeVisible();
  await shoot(table, "room-table-lobby");
});

test("the same evening on one tablet, in Spanish", async ({ party }) => {
  const page = await party.device("?play=okey-101", { ...TABLET, locale: "es-ES" });
  for (const name of ["Begoña", "Íñigo", "Luz"]) {
    await page.getByLabel(words("Add a player on this device")).fill(name);
    await named(page, "Add player").click();
  }
  await saved(page);
  for (const game of GAMES) {
    await page.goto(`${SITE}?play=${game}`);
    if (game === "rack-five") await named(page, "Play with friends").click();
    await shoot(page, `passed-${game}-00`, true);
    await shorten(page);
    // Out loud, a game waits for what people say.
    if (await named(page, "Each in private").count()) await named(page, "Each in private").click();
    await page
      .getByRole("button", { name: new RegExp(words("Play on this device").source.replace(/\$$/, ""), "u") })
      .click();
    await playThrough(game, [page], { passed: page });
  }
});
