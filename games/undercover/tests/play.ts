// Reading and playing an Undercover board.

import type { Page } from "@playwright/test";
import { type Party, TABLET, expect } from "../../../tests/support/party";
import { button, gather, startGame } from "../../../tests/support/room";

export type Team = "red" | "blue";
export const other = (team: Team): Team => (team === "red" ? "blue" : "red");
export const title = (team: Team) => (team === "red" ? "Red" : "Blue");
export const cards = (page: Page) => page.locator(".grid .word-card");
export const revealed = (page: Page) => page.locator(".grid .word-card.revealed");
export const coloured = (page: Page) => page.locator(".grid .word-card:is(.red, .blue, .bystander, .assassin)");
export const words = (page: Page) => page.locator(".grid .word").allTextContents();

export async function turn(page: Page): Promise<Team> {
  return (await page.locator(".turn").getAttribute("class"))!.includes("red") ? "red" : "blue";
}

/** The colour of each card, from a screen that shows the key. */
export async function readKey(page: Page) {
  await expect(page.locator(".grid.key .word-card").first()).toBeVisible();
  return cards(page).evaluateAll((all) => all.map((card) => card.classList[1]));
}

export const placesOf = (key: string[], colour: string) =>
  key.flatMap((each, place) => (each === colour ? [place] : []));

export async function peekAtKey(page: Page) {
  await page.locator(".peek").hover();
  await page.mouse.down();
  const key = await readKey(page);
  await page.mouse.up();
  await expect(page.locator(".grid.key")).toBeHidden();
  return key;
}

export async function reveal(page: Page, place: number, taps = 1) {
  for (let tap = 0; tap < taps; tap++) await cards(page).nth(place).click();
  await expect(cards(page).nth(place)).toContainClass("revealed");
}

/** Reveals the rest of the current team's agents, and waits for the results. */
export async function win(board: Page, key: string[], taps = 1) {
  const team = await turn(board);
  const found = await cards(board).evaluateAll((all) => all.map((card) => card.classList.contains("revealed")));
  for (const place of placesOf(key, team).filter((place) => !found[place])) await reveal(board, place, taps);
  await expect(board.locator(".headline")).toHaveText(`${title(team)} wins: every agent found`);
  return team;
}

export async function startOnOneDevice(party: Party, tune?: (page: Page) => Promise<void>, device = TABLET) {
  const page = await party.device("?play=undercover", device);
  await tune?.(page);
  await button(page, /Play on this device/).click();
  await expect(cards(page).first()).toBeVisible();
  return page;
}

/** The host's tablet is the board, and a guest's phone is the key. */
export async function startBoardAndKey(party: Party, tune?: (host: Page) => Promise<void>) {
  const [board, phone] = await gather(party, 1);
  await startGame(board, "undercover", tune && (() => tune(board)));
  await button(board, /The board/).click();
  return { board, phone, key: await readKey(phone) };
}

/** Deals with typed clues, and finds out who has which job in the starting team. */
export async function dealTeams(host: Page, players: Page[]) {
  await button(host, "Deal the cards").click();
  await expect(host.locator(".clues")).toBeVisible();
  const team = await turn(host);
  const job = async (page: Page) => {
    const me = page.locator(".team .me");
    await me.waitFor({ state: "attached" });
    const ours = await page.locator(`.team.${team} .me`).count();
    return `${ours ? "our" : "their"} ${(await me.locator(".icon-shield").count()) ? "spymaster" : "operative"}`;
  };
  const jobs = await Promise.all(players.map(job));
  const having = (wanted: string) => players.filter((_, index) => jobs[index] === wanted);
  const [spymaster] = having("our spymaster");
  const [rival] = having("their spymaster");
  return {
    team,
    spymaster,
    rival,
    operatives: having("our operative"),
    rivals: having("their operative"),
    key: await readKey(spymaster),
  };
}

/** A clue of 0, which allows any number of guesses. */
export async function giveOpenClue(spymaster: Page, word = "zzyzx") {
  await spymaster.getByLabel("One-word clue").fill(word);
  await button(spymaster, "Less").click();
  await button(spymaster, "Less").click();
  await button(spymaster, "Give clue").click();
}
