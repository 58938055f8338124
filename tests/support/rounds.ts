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

/** Typing reaches the host in batches. The page's own timer keeps this in step with them on a busy machine. */
export const draftSent = (page: Page) => page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 500)));
