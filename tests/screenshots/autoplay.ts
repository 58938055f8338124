// Plays any game to its end through the screen, in English or Spanish, with no thought of winning.
import type { Locator, Page } from "@playwright/test";
import { follow, route } from "../../games/wiki-race/tests/play";
import { textsOf } from "../support/locales";

const [ENGLISH, SPANISH] = ["en", "es"].map(textsOf);

/** Matches an English text, or any Spanish for it. */
export function words(english: string) {
  const spanish = Object.keys(ENGLISH).flatMap((key) => (ENGLISH[key] === english ? [SPANISH[key]] : []));
  if (!spanish.length) throw new Error(`the app never says “${english}”`);
  return new RegExp(`^(${[english, ...spanish].map((text) => text.replace(/[^\p{L}\d ]/gu, ".")).join("|")})$`, "u");
}

export const named = (scope: Page | Locator, english: string) => scope.getByRole("button", { name: words(english) });
const anyOf = (list: string[]) => list[Math.floor(Math.random() * list.length)];

async function tap(control: Locator) {
  const usable = control.and(control.page().locator(":enabled:visible")).first();
  if (!(await usable.count())) return false;
  await usable.click();
  return true;
}

async function enter(field: Locator, text: string) {
  if (!(await field.count())) return false;
  await field.first().fill(text);
  await field.first().press("Enter");
  return true;
}

const confirm = async (page: Page, english: string) => tap(named(page.getByRole("dialog"), english));

/** For each game, one move on one page. It says whether there was any to make. */
export const MOVES: Record<string, (page: Page) => Promise<boolean>> = {
  async undercover(page) {
    if (await enter(page.getByLabel(words("One-word clue")), anyOf(["zzyzx", "qwerty", "xyzzy"]))) return true;
    return (
      (await tap(named(page, "Deal the cards"))) || tap(page.locator(".word-card:not(.revealed, [aria-disabled=true])"))
    );
  },
  async "rack-five"(page) {
    for (const name of ["Confirm & end turn", "Next turn", "See results"])
      if (await tap(named(page, name))) return true;
    return tap(page.locator(".r5-take"));
  },
  async "rhyme-time"(page) {
    const field = page.getByLabel(words("Type a rhyme"));
    if ((await page.locator(".own-words li").count()) >= 2) return tap(named(page, "Done"));
    return enter(field, anyOf(["light", "power", "cat", "station", "moon", "day"]));
  },
  async "category-crash"(page) {
    const empty = page.locator(".answer input").first();
    if ((await empty.count()) && !(await empty.inputValue())) {
      const letter = await page.locator(".prompt .big-letter").innerText();
      return enter(empty, letter + anyOf(["apple", "otter", "andwich"]));
    }
    return (await tap(named(page, "Submit all"))) || tap(named(page, "Done"));
  },
  "fact-or-friction": (page) => tap(page.locator("button.option")),
  async "undercover-editor"(page) {
    const sentence = anyOf(["It was raining again.", "Nobody had noticed the open window.", "Then the bell rang."]);
    if (await enter(page.getByLabel(words("Your sentence")), sentence)) return true;
    return (await tap(named(page, "Change nothing"))) || tap(named(page, "Lock in"));
  },
  async "minimalist-masterpiece"(page) {
    const canvas = page.locator(".easel .canvas");
    if ((await canvas.count()) && !(await canvas.locator("g").count())) {
      await canvas.focus();
      const arrows = Array.from({ length: 8 }, () => anyOf(["ArrowRight", "ArrowDown"]));
      for (const key of ["Space", ...arrows, "Space"]) await page.keyboard.press(key);
      return true;
    }
    await tap(named(page, "More"));
    return tap(named(page, "Done"));
  },
  async "emoji-cinema"(page) {
    if (await tap(page.locator(".cinema-game button.door"))) return true;
    if ((await page.locator("[data-place]").count()) < 2 && (await tap(page.locator(".emoji button")))) return true;
    if (await page.locator(".peek").count()) return tap(named(page, "End"));
    return (await page.locator(".marquee").count()) > 0 && tap(named(page, "Give up"));
  },
  async "wiki-race"(page) {
    if (!(await page.locator("button.goal").count()) || !(await named(page, "Give up").count())) return false;
    await follow(page, (await route(page)).slice(0, 1));
    return true;
  },
  async "scribble-chain"(page) {
    if (await enter(page.getByLabel(words("What is going on here?")), anyOf(["A worm", "Stairs", "Lightning"])))
      return true;
    if ((await tap(page.locator(".offered-lines button"))) || (await MOVES["minimalist-masterpiece"](page)))
      return true;
    return (await tap(page.locator(".open .heart[aria-pressed=false]"))) || tap(page.locator(".page-turn .primary"));
  },
  async "tall-tales"(page) {
    for (const control of [".to-answer > button", ".tales footer .primary", ".tales-options .stepper > :last-child"])
      if (await tap(page.locator(control))) return true;
    const options = await page.locator("button.bubble").count();
    return tap(page.locator("button.bubble").nth(Math.floor(Math.random() * options)));
  },
  async "okey-101"(page) {
    if ((await confirm(page, "Discard anyway")) || (await tap(named(page, "Draw")))) return true;
    if (!(await page.locator(".advice .mine").count())) return false;
    await tap(page.locator(".tile-rack button[aria-pressed=false]"));
    return tap(named(page, "Discard"));
  },
};

/** Raises a curtain, or goes on from a reveal. */
export const carryOn = async (page: Page) =>
  (await tap(page.locator(".cover .primary"))) ||
  (await tap(named(page.locator("footer"), "Next"))) ||
  tap(named(page.locator(".showing"), "Faster"));

/** Turns a game's length down as far as it goes. */
export async function shorten(host: Page) {
  for (const name of ["Rounds", "Most rounds", "Questions", "Hands"]) {
    while (await tap(named(host.getByRole("group", { name: words(name) }), "Less"))) await host.waitForTimeout(100);
  }
  await tap(named(host, "Short"));
  await tap(host.locator(".segments").getByRole("button", { name: "1", exact: true }));
}
