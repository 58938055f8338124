import type { Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { DIST } from "../../../tests/support/network";
import { expect } from "../../../tests/support/party";

const lines = readFileSync(`${DIST}/packs/encyclopedia.jsonl`, "utf8").trim().split("\n");
export const ARTICLES = lines.slice(1).map((line) => JSON.parse(line));
const byTitle = new Map(ARTICLES.map((article) => [article.title, article]));

export const heading = (page: Page) => page.locator(".stage-body .encyclopedia h2");
export const clicks = (page: Page) => page.locator(".clicks");
/** Comes before each click, on a link or a breadcrumb: the rules allow three a second. */
export const pace = (page: Page) => page.waitForTimeout(400);

/** The titles after the present page on a shortest way to the target. */
export async function route(page: Page): Promise<string[]> {
  const [here, goal] = [await heading(page).innerText(), await page.locator("button.goal").innerText()];
  const ways = new Map([[here, []]]);
  for (const [title, way] of ways) {
    for (const next of byTitle.get(title).links) if (!ways.has(next)) ways.set(next, [...way, next]);
  }
  return ways.get(goal.replace(/^.*?: /, ""));
}

export async function follow(page: Page, titles: string[], by: "tap" | "keyboard" = "tap") {
  for (const title of titles) {
    const here = await heading(page).innerText();
    const link = page.locator(`[data-link="${byTitle.get(here).links.indexOf(title)}"]`).first();
    await pace(page);
    await (by === "tap" ? link.click() : link.press("Enter"));
    await expect(heading(page).and(page.getByText(here, { exact: true }))).toBeHidden();
  }
}
