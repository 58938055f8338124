// Opening a link with a score, and sending one on.
import type { Page } from "@playwright/test";
import { expect } from "./party";
import { button } from "./room";

export const linkPlay = (page: Page) => page.getByTestId("link-play");
export const tableNames = (page: Page) => page.locator(".contest-table bdi");
export const tableScores = (page: Page) => page.locator(".contest-table output");

/** With no share sheet, the message is copied. Its link is its last line. */
export async function send(page: Page, label: string, name?: string) {
  if (name) await page.getByLabel("Your name").fill(name);
  const read = () => page.evaluate(() => navigator.clipboard.readText());
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await button(page, label).click();
  await expect.poll(read).toContain("table=");
  const message = await read();
  return { message, link: message.split("\n").at(-1)! };
}
