// People round one tablet.
import type { Locator, Page } from "@playwright/test";
import { SITE } from "./network";
import { type Party, TABLET, expect } from "./party";
import { shootSizes } from "./photos";
import { button, playHere } from "./room";
import { saved } from "./storage";

export const countHeads = (page: Page, people: number) =>
  button(page.getByRole("group", { name: "Players" }), String(people)).click();

/** Runs in the page. Long words leave a phone little room, so the screens that the audit gets must not vary by luck. */
export function fixLuck() {
  let state = 1;
  crypto.getRandomValues = (bytes) => {
    bytes.forEach((_, place) => (bytes[place] = state = (state * 48_271) % 2_147_483_647));
    return bytes;
  };
}

/** From a fresh tablet to a game's first round. `query` has the game and its settings. */
export async function sitDown(party: Party, people: number, query: string) {
  party.initScript = fixLuck;
  const page = await party.device("", TABLET);
  await countHeads(page, people);
  await saved(page);
  await page.goto(`${SITE}?play=${query}`);
  await playHere(page);
  await button(page, "Start").waitFor();
  await shootSizes(page, `aloud-${query.split("&")[0]}-opening`);
  await button(page, "Start").click();
  return page;
}

/** The edge whose people see this the right way up. */
export const expectFacing = (part: Locator, edge: string) =>
  expect(part.locator("xpath=ancestor::*[contains(@class,'facing')][1]")).toHaveClass(`facing ${edge}`);

export const totals = (page: Page) => page.locator(".plate > b");
