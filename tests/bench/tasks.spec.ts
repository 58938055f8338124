import { score } from "../../games/rack-five/tests/play";
import { follow, route } from "../../games/wiki-race/tests/play";
import { cards } from "../../games/undercover/tests/play";
import { test } from "../support/party";
import { addFriends, button, playHere, takeDevice } from "../support/room";
import { report, slowDown } from "./measure";

/** For each game its settings, the friends on the device, and a little of its play. */
const GAMES = {
  undercover: [
    "",
    [],
    async (page) => {
      for (const card of [0, 1]) await cards(page).nth(card).click();
    },
  ],
  "rack-five": [
    "&bots=3&skill=sharp&timing=relaxed",
    [],
    async (page) => {
      for (const tile of [0, 1, 2]) await page.getByTestId("rack-tile").nth(tile).click();
      await page.keyboard.press("Escape");
      await score(page, "chance");
      await button(page, "Show the best hand").click();
    },
  ],
  "rhyme-time": [
    "&bots=5",
    [],
    async (page) => {
      await page.getByRole("textbox").pressSequentially("light\nnight\n");
    },
  ],
  "category-crash": [
    "",
    ["Bo", "Cy"],
    async (page) => {
      await page.getByRole("textbox").first().pressSequentially("apple");
    },
  ],
  "fact-or-friction": ["&bots=5", [], (page) => button(page, "Pass").click()],
  "undercover-editor": [
    "",
    ["Bo", "Cy", "Di"],
    (page) => page.getByRole("textbox").first().pressSequentially("It began to rain.\n"),
  ],
  "minimalist-masterpiece": ["", ["Bo", "Cy"], (page) => page.locator(".easel .canvas").click()],
  "emoji-cinema": ["", ["Bo", "Cy"], (page) => page.locator(".stage-body button").first().click()],
  "wiki-race": ["&bots=5", [], async (page) => follow(page, (await route(page)).slice(0, -1))],
  "okey-101": [
    "&bots=3&strength=strong",
    [],
    async (page) => {
      for (const name of ["Melds", "Hint", "Discard"]) await button(page, name).click();
    },
  ],
  "scribble-chain": [
    "",
    ["Bo", "Cy"],
    async (page) => {
      await page.locator(".offered-lines button").first().click();
      await takeDevice(page);
      await page.locator(".easel .canvas").click();
    },
  ],
  "tall-tales": ["", ["Bo", "Cy"], (page) => page.getByRole("textbox").first().pressSequentially("A goose\n")],
};

for (const [game, [settings, friends, play]] of Object.entries(GAMES)) {
  test(`longest task in ${game}`, async ({ party }) => {
    const page = await party.device();
    await page.getByText("Ready offline").waitFor();
    await page.goto(`${page.url()}?play=${game}&seed=BENCH${settings}`);
    await addFriends(page, friends);
    if (game !== "rack-five") await playHere(page);
    if (friends.length) await takeDevice(page);
    await page.waitForTimeout(1000);
    await slowDown(page);
    await page.evaluate(() => {
      window.tasks = [0];
      new PerformanceObserver((list) =>
        window.tasks.push(...list.getEntries().map(({ duration }) => duration)),
      ).observe({ type: "longtask" });
    });
    await play(page);
    await page.waitForTimeout(8000);
    const longest = Math.max(...(await page.evaluate(() => window.tasks)));
    report`longest task in ${game}: ${longest || "under 50"} ms`;
  });
}
