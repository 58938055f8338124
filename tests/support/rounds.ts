// What people do in any game of rounds.
import type { Page } from "@playwright/test";
import { button } from "./room";

/** Each taps Next. */
export async function moveOn(pages: Page[]) {
  for (const page of pages) await button(page, "Next").click();
}

export const finalScores = (page: Page) => page.locator(".results .ranking").first().locator("output");

/** The part of a phone that its keyboard leaves. */
export const KEYBOARD_UP = { width: 360, height: 330 };
