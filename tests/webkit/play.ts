// Plays any game on one device to its result, with no thought of winning.

import { setTimeout } from "node:timers/promises";
import { outline } from "../support/photos";
import { ENTER, type Tab, type Target, button, field } from "./driver";

/** What to use, and any keys to type into it. */
type Move = Target & { keys?: string };
type Plan = { friends: number; link: string; moves: Move[] };

const [DOWN, RIGHT] = ["\uE015", "\uE014"];
const FRIENDS = ["Gülşah", "Bo", "Cy"];
const RESULT = { css: ".results, .r5-final, main:has(.headline) .actions .primary" };
/** Raising a curtain, and going on from a reveal or a pause. */
const IN_ANY_GAME: Move[] = [
  { css: ".cover .primary" },
  { css: "footer button", text: "Next" },
  { css: ".showing:not([data-beat='0'], [data-beat='1']) button", text: "Skip" },
];

/** For each game, its shortest form, and its moves: the first that can be made is made. */
export const PLANS: Record<string, Plan> = {
  undercover: {
    friends: 0,
    link: "seed=ABC&board=quick",
    moves: [{ css: ".word-card:not(.revealed, [aria-disabled=true])" }],
  },
  "rack-five": {
    friends: 0,
    link: "seed=RF-7K4M2&difficulty=medium&length=short",
    moves: [button("Confirm & end turn"), button("Next turn"), button("See results"), { css: ".r5-take" }],
  },
  "rhyme-time": {
    friends: 0,
    link: "seed=P217&rounds=1",
    moves: [
      { css: "main:has(.own-words li) button", text: "Done" },
      { ...field("Type a rhyme"), keys: `tower${ENTER}` },
    ],
  },
  "category-crash": {
    friends: 2,
    link: "seed=ABC&rounds=1&categories=3",
    moves: [
      { css: ".answer:first-child input:placeholder-shown", keys: "perfume" },
      button("Submit all"),
      button("Done"),
    ],
  },
  "fact-or-friction": { friends: 0, link: "seed=QUIZ&questions=4", moves: [{ css: "button.option" }] },
  "undercover-editor": {
    friends: 3,
    link: "seed=ABC&form=one-editor",
    moves: [
      { ...field("Your sentence"), keys: `The bell rang again.${ENTER}` },
      button("Change nothing"),
      button("Done"),
      button("Lock in"),
      { css: ".stage-body button[aria-pressed=false]" },
    ],
  },
  "minimalist-masterpiece": {
    friends: 2,
    link: "seed=ABC",
    moves: [
      { css: ".easel .canvas:not(:has(g))", keys: ` ${RIGHT.repeat(4)}${DOWN.repeat(3)} ` },
      { css: ".gallery:not(:has(.stepper > button:first-child:enabled)) button", text: "More" },
      button("Done"),
    ],
  },
  "emoji-cinema": {
    friends: 2,
    link: "seed=ABC&rounds=2",
    moves: [
      { css: ".cinema-game button.door" },
      { css: "main:not(:has([data-place])) .emoji button" },
      { css: "main:has(.peek) button", text: "End" },
      button("Give up"),
    ],
  },
  "wiki-race": {
    friends: 0,
    link: "seed=ABC&races=1",
    moves: [{ css: "main:not(:has(.crumbs button + button)) [role=link]" }, button("Give up")],
  },
  "scribble-chain": {
    friends: 2,
    link: "seed=ABC",
    moves: [
      { css: ".offered-lines button" },
      { css: ".easel .canvas:not(:has(g))", keys: ` ${RIGHT.repeat(4)}${DOWN.repeat(3)} ` },
      { css: ".paintbox:has(.swatch[title=Black][aria-pressed=true]) [title=Fill][aria-pressed=false]" },
      { css: ".easel:has([title=Fill][aria-pressed=true]) .canvas:not(:has(g + g))" },
      button("Done"),
      { ...field("What is going on here?"), keys: `A bent pipe${ENTER}` },
      { css: ".open .page-hearts:not(:has(.heart-count)) .heart" },
      { css: ".page-turn button" },
    ],
  },
  "tall-tales": {
    friends: 2,
    link: "seed=ABC&mix=punchline",
    moves: [
      { css: ".to-answer > button" },
      { css: ".tales footer .primary:enabled" },
      { css: ".tales-options button", text: "More" },
    ],
  },
  "okey-101": {
    friends: 3,
    link: "seed=RACK&hands=1&bots=0",
    moves: [
      button("Discard anyway"),
      button("Draw"),
      { css: "main:has(.tile-rack [aria-pressed=true]) button", text: "Discard" },
      { css: "main:has(.advice .mine) .tile-rack button[aria-pressed=false]:has(.stone)" },
    ],
  },
};

export async function start(tab: Tab, game: string) {
  const { friends, link } = PLANS[game];
  await tab.open(`?play=${game}&${link}`);
  for (const name of FRIENDS.slice(0, friends)) await tab.type(field("Add a player on this device"), name + ENTER);
  // Its seed link opens on the first rack.
  if (game !== "rack-five") await tab.tap(button("Play on this device"));
}

/** Stops early after `most` moves. With `seen`, each kind of screen that is not in it is kept for the audit. */
export async function play(tab: Tab, game: string, seen: Set<string> | null, most = Infinity) {
  const moves = [...IN_ANY_GAME, ...PLANS[game].moves];
  await tab.waitFor({ css: ".room :is(main, dialog *)" });
  for (let made = 0; made < most;) {
    const next = await tab.find(RESULT, ...moves);
    const screen = await tab.run(outline);
    if (screen && seen && !seen.has(screen))
      await tab.keep(`${game}-${String(seen.add(screen).size).padStart(2, "0")}`);
    if (next?.place === 0) return;
    if (next && (await tab.use(next.element, moves[next.place - 1].keys))) made++;
    // With nothing to do, the game is waiting for its clock.
    else if (!next && screen) await tab.passTime(500);
    await setTimeout(30);
  }
}
