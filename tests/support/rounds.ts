// What people do in any game of rounds.
import type { Locator, Page } from "@playwright/test";
import { expect } from "./party";
import { button } from "./room";

/** Each taps Next. */
export async function moveOn(pages: Page[]) {
  for (const page of pages) await button(page, "Next").click();
}

export const caption = (page: Page) => page.locator(".showing .caption");

/** Waits for a reveal, and ends it. */
export async function skipReveal(host: Page) {
  const id = await host.locator("[data-reveal]").getAttribute("data-reveal");
  const showing = host.locator(`[data-reveal="${id}"]`);
  await button(showing, "Skip").click();
  await expect(showing).toBeHidden();
}

/** Waits for a reveal, holds it, and steps through its beats until the host's screen has `wanted`. */
export async function revealUntil(host: Page, wanted: Locator) {
  const showing = host.locator("[data-reveal]");
  await showing.waitFor();
  if (await button(host, "Hold").count()) await button(host, "Hold").click();
  await button(host, "Play on").waitFor();
  while (!(await wanted.count())) {
    const beat = await showing.getAttribute("data-beat");
    await button(host, "Faster").click();
    await expect(showing).not.toHaveAttribute("data-beat", beat);
  }
}

/** A Table screen shows them after its podium and awards. */
export const finalScores = (page: Page) =>
  page.locator(".results .ranking, .ceremony .scoreboard").first().locator("output");

/** The part of a phone that its keyboard leaves. */
export const KEYBOARD_UP = { width: 360, height: 330 };

/** Typing reaches the host in batches. The page's own timer keeps this in step with them on a busy machine. */
export const draftSent = (page: Page) => page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 500)));
