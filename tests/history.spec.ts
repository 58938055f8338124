import { readFileSync, readdirSync } from "node:fs";
import { cards, peekAtKey, reveal, revealed, startOnOneDevice, win, words } from "../games/undercover/tests/play";
import { SITE } from "./support/network";
import { expect, test } from "./support/party";
import { button, dialog, downloaded, menu, playHere, upload } from "./support/room";
import { putRecords, saved, stored } from "./support/storage";

const rows = (page) => page.locator(".history > li");

/** Two finished games, of which the second met the assassin. Gives a word of the first. */
async function playTwice(party) {
  const page = await startOnOneDevice(party);
  const word = (await words(page)).reduce((longest, each) => (each.length > longest.length ? each : longest));
  await win(page, await peekAtKey(page));
  await button(page, "Play again").click();
  await reveal(page, (await peekAtKey(page)).indexOf("assassin"));
  await button(page, "Home").click();
  await saved(page);
  return { page, word };
}

test("finished games are searched, filtered, replayed and shared as a picture", async ({ party }) => {
  const { page, word } = await playTwice(party);
  await button(page, "History").click();
  await expect(rows(page)).toHaveText([/assassin/, /every agent found/]);
  await page.getByLabel("Game").selectOption("undercover");
  await page.getByLabel("Ending").selectOption("assassin");
  await expect(rows(page)).toHaveText([/assassin/]);
  await page.getByLabel("Ending").selectOption("");
  await page.getByLabel("Search words and players").fill(word.toUpperCase());
  await expect(rows(page)).toHaveText([/every agent found/]);

  await rows(page).getByRole("button").click();
  await expect(revealed(page)).toHaveCount(9);
  await button(page, "Step back").click();
  await expect(revealed(page)).toHaveCount(8);
  await page.getByLabel("Step", { exact: true }).fill("0");
  await expect(revealed(page)).toHaveCount(0);
  await button(page, "Play the replay").click();
  await expect(revealed(page)).not.toHaveCount(0);

  await button(page, "Result card").click();
  const picture = await downloaded(page, button(page, "Save image"));
  expect([picture.toString("latin1", 1, 4), picture.readUInt32BE(16)]).toEqual(["PNG", 1080]);
  await page.keyboard.press("Escape");
  await button(page, "Delete").click();
  await button(dialog(page), "Delete").click();
  await expect(page.getByText("No game matches.")).toBeVisible();
});

test("a history of 5,000 games draws one page, and finds any of them", async ({ party }) => {
  const { page } = await playTwice(party);
  const { record } = JSON.parse(Object.values(await stored(page, "summary/"))[0]);
  const copy = (n: number) => ({
    format: 1,
    record: { ...record, id: `n${n}`, ended_ms: n, words: `${record.words} n${n}n` },
  });
  await putRecords(
    page,
    Object.fromEntries(Array.from({ length: 4998 }, (_, n) => [`summary/n${n}`, JSON.stringify(copy(n))])),
  );
  await button(page, "History").click();
  await expect(page.locator(".figure").first()).toHaveText(/Played\s*5000/);
  await expect(rows(page)).toHaveCount(50);
  await page.getByLabel("Search words and players").fill("n17n");
  await expect(rows(page)).toHaveCount(1);
});

test("a backup moves everything to another device, and a damaged one changes nothing", async ({ party }) => {
  const { page } = await playTwice(party);
  await page.goto(`${SITE}?play=undercover`);
  await playHere(page);
  await reveal(page, (await peekAtKey(page)).indexOf("bystander"));
  const unfinished = await words(page);
  await menu(page, "Save and go home");
  await button(page, "Settings").click();
  await button(page, "Sandbar").click();
  const backup = String(await downloaded(page, button(page, "Export a backup")));
  expect(backup).not.toContain("preference/secret");

  const other = await party.device("?settings");
  await button(other, "Export a backup").waitFor();
  await expect.poll(() => stored(other, "preference/secret")).not.toEqual({});
  const before = await stored(other, "");
  await upload(other, "backup.json", backup.replace("assassin", "assassim"));
  await expect(other.getByRole("alert")).toContainText("damaged");
  expect(await stored(other, "")).toEqual(before);
  await upload(other, "backup.json", backup);
  await expect(other.getByText("Added: finished games 2, unfinished games 1")).toBeVisible();
  await expect(other.locator("html")).toHaveAttribute("data-theme", "sandbar");
  await upload(other, "backup.json", backup);
  await expect(other.getByText("Added: finished games 0, unfinished games 0")).toBeVisible();
  await button(other, "Home").click();
  await button(other, "Continue").click();
  await expect(cards(other)).toHaveText(unfinished);
});

test("a backup of format 1 merges in for every game, and each game's record opens", async ({ party }) => {
  const folder = new URL("fixtures/format-1/backups/", import.meta.url);
  const names = readdirSync(folder);
  const page = await party.device("?settings");
  await button(page, "Export a backup").waitFor();
  for (const [earlier, name] of names.entries()) {
    await upload(page, name, readFileSync(new URL(name, folder)));
    await expect.poll(async () => Object.keys(await stored(page, "summary/"))).toHaveLength(earlier + 1);
  }
  await page.goto(`${SITE}?history`);
  await expect(rows(page)).toHaveCount(names.length);
  for (const row of await rows(page).all()) {
    await row.getByRole("button").click();
    await expect(page.locator(".ranking").first()).toContainText("Guest 3");
    await expect(page.getByRole("alert")).toBeHidden();
    await page.goBack();
  }
});
