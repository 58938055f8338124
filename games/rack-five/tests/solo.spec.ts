import { readFileSync } from "node:fs";
import { linkPlay, tableScores } from "../../../tests/support/contest";
import { SITE } from "../../../tests/support/network";
import { PHONE, TABLET, expect, test } from "../../../tests/support/party";
import { button, dialog, downloaded, gameTile, menu, secondsLeft, sharedLink } from "../../../tests/support/room";
import { saved, stored } from "../../../tests/support/storage";
import {
  SEED_LINK,
  built,
  finalScore,
  next,
  place,
  placeAny,
  placed,
  rack,
  refresh,
  score,
  skipTurns,
  tile,
  tiles,
  typeWord,
} from "./play";

test.use({ wifi: false });

for (const [seed, turn, difficulty, opening, queue] of [
  ["RF-7K4M2", 1, "medium", "EMJ_OYOIOSAOIVWXSREAOQUITNRCEIZHGELEIIYT", "RRPUGLT_BGTENRNILECE"],
  ["RF-7K4M2", 2, "easy", "EISTC_HNTURP_UHOATVANOWSDADNTNVILEIEDBDWOEIOA", "LEYBENSJTGEEAITRREGU"],
  ["RF-QB92X", 13, "hard", "IUIBRTAQ_UAAEIFNNAANRUOEEEGNVILDOLO", "GZOOHSAOIMAJDSHGRMTN"],
] as const) {
  test(`the link for ${seed} deals its pinned rack and queue on turn ${turn}`, async ({ party }) => {
    const page = await party.device(`?play=rack-five&seed=${seed}&difficulty=${difficulty}`, TABLET);
    await skipTurns(page, turn - 1);
    await expect.poll(() => rack(page)).toBe(opening);
    await refresh(page, 10);
    await refresh(page, 10);
    await expect.poll(() => rack(page)).toBe(opening.slice(20) + queue);
  });
}

test("a whole run offline with a reload, and a challenge that is checked, played and compared", async ({ party }) => {
  party.installs = true;
  const [page, friend] = [await party.device("", PHONE), await party.device("", TABLET)];
  for (const each of [page, friend]) await expect(each.getByText("Ready offline")).toBeVisible();
  await party.network.stopServer();
  await page.locator('[data-game="rack-five"]').click();
  await button(page, "Play a Seed").click();
  await page.keyboard.type("no!");
  await expect(page.getByRole("alert")).toContainText("3 to 12 letters or digits, such as RF-7K4M2");
  await page.getByLabel("Type a seed").fill("7k4 m2");
  await button(page, "Start Game").click();
  for (let turn = 1; turn <= 13; turn++) {
    await placeAny(page, 3 + (turn % 5));
    if (turn === 7) {
      const loose = await rack(page);
      await expect
        .poll(async () => Object.values(await stored(page, "log/")).filter((event) => event.includes("found")).length)
        .toBe(7);
      await page.reload();
      await button(page, "Resume").click();
      await expect.poll(async () => [await rack(page), await placed(page).count()]).toEqual([loose, 1]);
    }
    await score(page);
    await next(page);
  }
  const total = await finalScore(page);
  await expect(page.getByText("Personal best")).toBeVisible();
  await expect(page.getByText(/· Interrupted/)).toBeVisible();
  await expect(page.getByText(/Best hand found for/)).toHaveCount(13);

  const link = await sharedLink(page);
  await friend.goto(link.replace(`beat=${total}`, `beat=${total + 1}`));
  await expect(friend.getByRole("alert")).toContainText(`its moves score ${total}`);
  await friend.goto(link.replace("7K4M2", "QB92X").replace(/&sum=\w+/, ""));
  await expect(friend.getByRole("alert")).toContainText("a move that the rules do not allow");
  await friend.goto(link);
  await expect(tableScores(friend)).toHaveText([String(total)]);
  await linkPlay(friend).click();
  await expect.poll(() => rack(friend)).toMatch(/^EMJ_OYO/);
  await skipTurns(friend, 13);
  await expect(friend.locator(".r5-versus th")).toHaveText([new RegExp(` ${total}$`), / 0$/]);
  await button(friend, "Play Another").click();
  await button(friend, "Leaderboards").click();
  await button(friend, "Friends").click();
  await expect(friend.locator(".r5-board .high")).toHaveText([String(total)]);
});

test("the rack shows before the dictionary, and a word waits for it", async ({ party }) => {
  const page = await party.device("", { ...TABLET, serviceWorkers: "block" });
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/*.{bin,fst}", (route) => released.then(() => route.continue()));
  await page.goto(SITE + SEED_LINK);
  await expect(tiles(page)).toHaveCount(40);
  await expect(page.getByRole("timer")).toContainClass("stopped");
  await typeWord(page, "QUIZ");
  await expect(page.getByText("Waiting for the dictionary…")).toBeVisible();
  await expect(page.getByRole("timer")).toContainClass("stopped");
  release();
  await expect(placed(page)).toHaveCount(1);
  await expect(page.getByRole("timer")).not.toContainClass("stopped");
});

test("words are tapped, dragged, typed, refused with their reasons and taken apart", async ({ party }) => {
  const page = await party.device(SEED_LINK, TABLET);
  const refused = (reason: string) => expect(page.getByRole("alert")).toContainText(reason);
  await tile(page, "_").click();
  await page.keyboard.press("Escape");
  await button(page, "Place word").click();
  await refused("Give the blank a letter");
  await page.locator("[data-bi='0']").click();
  await button(dialog(page), "B").click();
  await button(page, "Place word").click();
  await refused("at least 3 letters");
  for (const letter of "JO") await tile(page, letter).click();
  await button(page, "Place word").click();
  await refused("BJO is not in the dictionary");
  await page.locator("[data-bi='0']").hover();
  await page.mouse.down();
  await page.locator("[data-bi='2']").hover({ force: true });
  await page.mouse.up();
  await expect(built(page)).toHaveText("JOB");
  await button(page, "Place word").click();
  await expect(placed(page)).toHaveText([/JOB.*Rank\s*1\s*Value\s*9/]);

  for (const word of ["SEA", "TIE", "WAX", "HOG"]) await place(page, word);
  await typeWord(page, "TIE");
  await refused("TIE is already in this hand");
  await page.keyboard.press("Escape");
  await typeWord(page, "ONE");
  await refused("All five slots are full");
  await page.keyboard.press("Escape");
  await expect(page.locator('[data-row="five"]')).toContainText("+10");
  await placed(page).first().click();
  await expect(tiles(page)).toHaveCount(28);
  await expect(page.locator(".r5-budget")).toHaveText(/28\s*loose \+ 12\s*placed = 40/);
  await refresh(page, 1);
  await expect(page.getByText("Your placed words are now permanent.")).toBeAttached();
  await expect(page.locator(".r5-slot.permanent")).toHaveCount(4);
});

test("a jumbo, the best hand, a hint and the end of time", async ({ party }) => {
  const page = await party.device("", TABLET);
  await page.clock.install();
  await page.goto(`${SITE}${SEED_LINK}&timing=blitz`);
  await rack(page);
  await place(page, "QUESTIONS");
  await expect(dialog(page)).toContainText("+27");
  const before = await secondsLeft(page);
  await page.clock.runFor(20_000);
  expect(await secondsLeft(page)).toBe(before);
  await button(dialog(page), "Continue").click();
  await score(page, "large");
  await button(page, "Show the best hand").click();
  await expect(dialog(page)).toContainText("Best hand found for Large Straight: 40");
  await next(page);

  await button(page, "Hint").click();
  await button(page, "6 letters → rank 4").click();
  const hint = await page.locator(".r5-word").innerText();
  await button(dialog(page), "Continue").click();
  await expect(page.locator(".r5-bank b")).toHaveText("15");
  await saved(page);
  await page.reload();
  await button(page, "Resume").click();
  await expect(page.locator(".r5-hinted b")).toHaveText(hint);
  await place(page, hint);
  await page.clock.runFor(91_000);
  await button(page, "Choose a row").click();
  await expect(page.getByRole("alert")).toContainText("Turn over");
  await expect(tiles(page).first()).toBeDisabled();
  await score(page, "fours");
  await expect(dialog(page)).toContainText(/Fours\s*\+4/);
});

test("the daily follows the local date, keeps a streak, and counts a first attempt", async ({ party }) => {
  const at = async (timezoneId: string) => {
    const page = await party.device("", { ...TABLET, timezoneId });
    return async (time: string) => {
      await page.clock.setFixedTime(time);
      await page.goto(`${SITE}?play=rack-five`);
      return page.locator(".r5-daily");
    };
  };
  const [auckland, newYork] = [await at("Pacific/Auckland"), await at("America/New_York")];
  await expect(await auckland("2027-03-13T12:00:00Z")).toContainText("RF-D20270314");
  // New York's 14 March is 23 hours long.
  await expect(await newYork("2027-03-14T04:59:00Z")).toContainText("RF-D20270313");
  for (const time of ["2027-03-14T05:01:00Z", "2027-03-15T04:01:00Z"]) {
    const daily = await newYork(time);
    await button(daily, "Play today’s racks").click();
    await skipTurns(daily.page(), 13);
    await button(daily.page(), "Play Another").click();
    await saved(daily.page());
  }
  await expect(await newYork("2027-03-16T12:00:00Z")).toContainText(/Streak: 2.*RF-D20270316.*Play today’s racks/);
  await expect(await newYork("2027-03-15T03:59:00Z")).toContainText(/Streak: 1.*RF-D20270314.*for practice/);
});

test("the Lab's variants play, and make a custom run whose log is exported", async ({ party }) => {
  const page = await party.device("?play=rack-five", TABLET);
  for (const name of ["Settings", "Playtest instrumentation", "Gameplay Lab"]) await button(page, name).click();
  await expect(page.getByLabel("Chance multiplier")).toBeDisabled();
  for (const name of ["Tile Value Scoring", "Blind Declaration", "Carry-Over", "Power Letters", "Short"])
    await button(page, name).click();
  await expect(page.getByLabel("Upper bonus value")).toHaveValue("100");
  await page.getByLabel("Chance multiplier").fill("200");
  await button(page, "Game setup").click();
  await page.getByLabel("Type a seed").fill("7K4M2");
  await button(page, "Start Game").click();

  const declare = () => page.locator(".r5-declare button").last().click();
  await button(page.locator(".r5-declare"), "Chance").click();
  await rack(page);
  await place(page, "QUIZ");
  await button(page, "Power swap").click();
  await tile(page, "M").click();
  await button(page, "Swap this tile").click();
  await button(page, "Keep tiles").click();
  await tile(page, "X").click();
  await button(page, "Keep 1 for the next rack").click();
  await score(page, "chance");
  await expect(dialog(page)).toContainText(/Chance\s*\+44/);
  await next(page);
  for (let turn = 2; turn <= 6; turn++) {
    await declare();
    if (turn === 2) await expect.poll(() => rack(page)).toMatch(/^XEISTC/);
    await skipTurns(page, 1);
  }
  for (const name of ["Play Another", "Leaderboards", "Short"]) await button(page, name).click();
  await expect(page.locator(".r5-board li")).toHaveText([/66.*Tile Value Scoring.*Custom/]);
  await button(page, "Settings").click();
  const playtest = JSON.parse(String(await downloaded(page, button(page, "Export Playtest Data"))));
  expect(playtest.runs[0][1].runs[0].log.join()).toMatch(/word-placed QUIZ.*tile-swapped M.*run-completed/);
  expect(playtest.notes.join()).toContain("category-considered chance");
});

test("the tutorial guides one turn, and a run is resumed from the front page", async ({ party }) => {
  const page = await party.device("?play=rack-five", PHONE);
  const coach = page.locator(".r5-coach");
  await button(page, "Start the tutorial").click();
  for (const word of ["PLANT", "CHORE"]) {
    await expect(coach).toContainText(word);
    for (const letter of word) await tile(page, letter).click();
    await button(page, "Place word").click();
  }
  await expect(coach).toContainText("Refresh loose tiles");
  await refresh(page, 2);
  await expect(coach).toContainText("Threes");
  await skipTurns(page, 1);
  for (const name of ["Play Another", "Play Solo", "Start Game"]) await button(page, name).click();
  await skipTurns(page, 1);
  for (const name of ["Menu", "Save and go home"]) await button(page, name).click();
  await page.locator('[data-game="rack-five"]').click();
  await expect(button(page, "Start the tutorial")).toBeHidden();
  await button(page, "Resume — turn 2 of 13").waitFor();
});

test("a challenge link of format 1 still opens, with its score", async ({ party }) => {
  const link = readFileSync(
    new URL("../../../tests/fixtures/format-1/rack-five-challenge.txt", import.meta.url),
    "utf8",
  );
  await expect(tableScores(await party.device(link.trim()))).toHaveText(["114"]);
});

test("a daily that is given up keeps its score, at any difficulty", async ({ party }) => {
  const page = await party.device("?play=rack-five");
  await button(page, "Play today’s racks").click();
  await placeAny(page, 3);
  await skipTurns(page, 1);
  await menu(page, "End game");
  await button(dialog(page), "End game").click();
  const daily = page.locator(".r5-daily");
  await button(daily, "Hard").click();
  await expect(daily).toContainText(/You stopped at [1-9]\d* today/);
  const news = await daily.locator("p").innerText();
  await button(daily, "Play again for practice").click();
  await placeAny(page, 4);
  await skipTurns(page, 2);
  await menu(page, "Save and go home");
  await gameTile(page, "rack-five").click();
  await expect(daily.locator("p")).toHaveText(news);
});
