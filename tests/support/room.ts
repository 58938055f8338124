// What people do in a room, through the real controls.

import type { Locator, Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { holdUp, showPicture } from "./camera";
import { type Party, PHONE, TABLET, expect } from "./party";

export const button = (scope: Page | Locator, name: string | RegExp) =>
  scope.getByRole("button", { name, exact: true });
export const gameTile = (page: Page, game: string) => page.locator(`[data-testid="game-tile"][data-game="${game}"]`);
export const dialog = (page: Page) => page.getByRole("dialog");
export const code = (page: Page) => page.getByTestId("pairing-code");
export const connectedSeats = (page: Page) => page.locator('[data-testid="seat"][data-connected="true"]');
export const readCode = async (page: Page) => (await code(page).getAttribute("data-code"))!;

export async function paste(page: Page, text: string) {
  await page.getByTestId("code-input").fill(text);
  await page.getByTestId("code-input").press("Enter");
}

/** Both scans, by copy and paste. A device that the host knows may need only the first. */
export async function pairByPaste(inviter: Page, guest: Page) {
  await paste(guest, await readCode(inviter));
  const outcome = await guest.waitForFunction(() => {
    const reply = document.querySelector(".join [data-testid=pairing-code]")?.dataset.code;
    return (reply || !document.querySelector(".join")) && { reply };
  });
  const { reply } = await outcome.jsonValue();
  if (reply) await paste(inviter, reply);
  await expect(code(guest)).toBeHidden();
}

/** One scan, after which nothing is shown to anybody. */
export async function scanOnce(guest: Page, invitation: string) {
  await paste(guest, invitation);
  await expect(guest.locator(".join")).toBeHidden();
}

export async function pairByCamera(inviter: Page, guest: Page) {
  await holdUp(code(inviter), guest);
  await holdUp(code(guest), inviter);
  await expect(code(guest)).toBeHidden();
  await Promise.all([showPicture(inviter, null), showPicture(guest, null)]);
}

/** A host on a tablet, and guests on phones. */
export async function gather(party: Party, guests: number, hostDevice = TABLET) {
  const pages = [await party.device("?host", hostDevice)];
  for (let joined = 0; joined < guests; joined++) {
    pages.push(await party.device("?join", PHONE));
    await pairByPaste(pages[0], pages.at(-1)!);
  }
  await expect(connectedSeats(pages[0])).toHaveCount(guests + 1);
  return pages;
}

/** The same, with the tablet as a Table screen. */
export async function gatherAtTable(party: Party, guests: number) {
  const pages = await gather(party, guests);
  await button(pages[0], "Yes, we all watch it").click();
  return pages;
}

export async function menu(page: Page, entry: string) {
  await button(page, "Menu").click();
  await button(dialog(page), entry).click();
}

export const closeDialog = (page: Page) => button(dialog(page), "Close").click();

export async function editSelf(page: Page) {
  await page.getByTestId("seat").filter({ hasText: "You" }).getByRole("button").click();
}

export async function rename(page: Page, name: string) {
  await editSelf(page);
  await page.getByLabel("Your name").fill(name);
  await button(page, "Save").click();
}

export const openSettings = (host: Page, game: string) =>
  button(gameTile(host, game).locator(".."), /^Settings of/).click();

/** From the lobby to play. `tune` gets the host's settings screen. */
export async function startGame(host: Page, game: string, tune?: () => Promise<void>) {
  const chooser = tune ? button(host, "Continue") : gameTile(host, game);
  if (tune) {
    await openSettings(host, game);
    await tune();
  }
  await chooser.click();
  await expect(chooser).toBeHidden();
  // Instructions come only the first time.
  if (await host.locator(".primer").count()) await button(host, "Start now").click();
}

/** Lengthens the room's thinking time, which a test of many pages can use up on a busy machine. */
export async function setTimers(host: Page, pace: "Doubled" | "Off") {
  await menu(host, "Host controls");
  await button(dialog(host), pace).click();
  await closeDialog(host);
}

export const step = (page: Page, setting: string, way: "More" | "Less") =>
  button(page.getByRole("group", { name: setting }), way).click();

export async function secondsLeft(page: Page) {
  const [minutes, seconds] = (await page.getByRole("timer").innerText()).split(":").map(Number);
  return minutes * 60 + seconds;
}

export async function addFriends(page: Page, names: string[]) {
  for (const name of names) {
    await page.getByLabel("Add a player on this device").fill(name);
    await button(page, "Add player").click();
  }
}

export const playHere = (page: Page) => button(page, /Play on this device/).click();

/** Raises the curtain, and gives the name of whoever it was waiting for. */
export async function takeDevice(page: Page) {
  const lift = button(page, /^I’m /);
  const name = (await lift.innerText()).slice("I’m ".length);
  await lift.click();
  return name;
}

/** Opens a share dialog, and gives its link. */
export async function sharedLink(page: Page, opener = "Share this deal") {
  await button(page, opener).click();
  const link = (await page.getByTestId("game-link").getAttribute("data-code"))!;
  await closeDialog(page);
  return link;
}

export async function downloaded(page: Page, tap: Locator) {
  const [download] = await Promise.all([page.waitForEvent("download"), tap.click()]);
  return readFileSync(await download.path());
}

export const upload = (page: Page, name: string, content: Buffer | string) =>
  page.locator("input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });

/** Copying takes a moment after the tap. */
export const expectClipboard = (page: Page) => expect.poll(() => page.evaluate(() => navigator.clipboard.readText()));
