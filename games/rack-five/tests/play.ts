// Reading and playing a rack.
import type { Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import wordListPath from "word-list";
import { expect } from "../../../tests/support/party";
import { button } from "../../../tests/support/room";

const WORDS = readFileSync(wordListPath, "utf8").toUpperCase().split("\n");

export const SEED_LINK = "?play=rack-five&seed=RF-7K4M2&difficulty=medium";
export const tiles = (page: Page) => page.getByTestId("rack-tile");
export const tile = (page: Page, letter: string) =>
  page.locator(`[data-testid="rack-tile"][data-letter="${letter}"]`).first();
export const placed = (page: Page) => page.locator("button.r5-slot");
export const built = (page: Page) => page.locator(".r5-readout b");

export async function rack(page: Page) {
  await tiles(page).first().waitFor();
  return tiles(page).evaluateAll((all) => all.map((tile) => tile.getAttribute("data-letter")).join(""));
}

export async function typeWord(page: Page, word: string) {
  await page.keyboard.type(word);
  await expect(built(page)).toHaveText(word);
  await page.keyboard.press("Enter");
}

export async function place(page: Page, word: string) {
  const before = await placed(page).count();
  await typeWord(page, word);
  await expect(placed(page)).toHaveCount(before + 1);
}

/** Places a word of this length that the loose tiles spell with no blank. */
export async function placeAny(page: Page, length: number) {
  const loose = await rack(page);
  const count = (text: string, letter: string) => text.split(letter).length;
  await place(
    page,
    WORDS.find(
      (word) => word.length === length && [...word].every((letter) => count(word, letter) <= count(loose, letter)),
    )!,
  );
}

/** Scores a row by its name or, with none, the one that pays most. */
export async function score(page: Page, row?: string) {
  await page
    .locator(row ? `[data-row="${row}"]` : ".r5-take")
    .first()
    .click();
  await button(page, "Confirm & end turn").click();
}

export const next = (page: Page) => button(page, /Next turn|See results/).click();

export async function skipTurns(page: Page, turns: number) {
  for (let turn = 0; turn < turns; turn++) {
    await score(page);
    await next(page);
  }
}

export async function refresh(page: Page, count: number) {
  await button(page, "Refresh loose tiles").click();
  for (let place = 0; place < count; place++) await tiles(page).nth(place).click();
  await button(page, /^Refresh \d+ tiles?$/).click();
  await button(page, /& commit$/).click();
}

export const finalScore = async (page: Page) => Number(await page.locator(".r5-final > b").innerText());
