import { answerAlone, asked } from "../games/fact-or-friction/tests/play";
import { placeAny, skipTurns } from "../games/rack-five/tests/play";
import { follow, route } from "../games/wiki-race/tests/play";
import { linkPlay, send, tableScores } from "./support/contest";
import { SITE } from "./support/network";
import { expect, test } from "./support/party";
import { shoot, shootSizes } from "./support/photos";
import { button, dialog, menu } from "./support/room";
import { skipReveal } from "./support/rounds";
import { saved } from "./support/storage";

test.use({ wifi: false });
const door = (page) => button(page, /Today’s Parlour/);
const legPoints = (page) => page.locator(".legs output");

async function giveUp(page) {
  await menu(page, "End game");
  await button(dialog(page), "End game").click();
  await button(page, "Home").click();
  await door(page).click();
}

test("the daily is played offline, keeps a streak, and opens its date in another time zone", async ({ party }) => {
  party.installs = true;
  const page = await party.device("", { timezoneId: "Pacific/Auckland" });
  const friend = await party.device("", { timezoneId: "Pacific/Honolulu" });
  for (const each of [page, friend]) {
    await expect(each.getByText("Ready offline")).toBeVisible();
    await each.clock.setFixedTime("2027-03-01T20:00:00Z");
  }
  await party.network.stopServer();
  await door(page).click();
  await expect(page.getByText("March 2, 2027")).toBeVisible();
  await linkPlay(page).waitFor();
  await shootSizes(page, "daily-start");
  await linkPlay(page).click();
  const questions = await answerAlone(page, "rrrw");
  await expect(legPoints(page)).toHaveCount(1);
  await shoot(page, "daily-between-phone");

  await linkPlay(page).click();
  await button(page, "Done").click();
  await skipReveal(page);
  await expect(legPoints(page)).toHaveCount(2);
  await page.reload();
  await linkPlay(page).click();
  await placeAny(page, 5);
  await shoot(page, "daily-rack-phone");
  await skipTurns(page, 1);
  await linkPlay(page).click();
  await follow(page, await route(page));
  await skipReveal(page);

  await expect(legPoints(page)).toHaveText([/\+[1-9]/, "+0", /\+[1-9]/, /\+[1-9]/]);
  const total = (await legPoints(page).allInnerTexts()).reduce((sum, points) => sum + Number(points), 0);
  await expect(page.locator(".daily-total")).toHaveText(new RegExp(`${total}\\s*Streak: 1 day`));
  await expect(linkPlay(page)).toBeHidden();
  const { message, link } = await send(page, "Challenge a friend", "Ada");
  expect(message).toMatch(/^Today’s Parlour · March 2, 2027\n🔥 🟩🟩🟩🟥\n🎤 ⬜\n🔤 🟩⬜⬜⬜⬜\n📖 🟦+🏁\nScore: \d+/u);
  await shootSizes(page, "daily-done");
  await button(page, "Home").click();
  await expect(door(page)).toContainText(`You scored ${total} · Streak: 1 day`);
  await shoot(page, "daily-home-phone");

  await friend.goto(link);
  await expect(tableScores(friend)).toHaveText([String(total)]);
  await shoot(friend, "daily-link-phone");
  await linkPlay(friend).click();
  expect((await asked(friend)).text).toBe(questions[0]);
});

test("a leg that is given up scores nothing and is not offered again", async ({ party }) => {
  const page = await party.device();
  await page.clock.setFixedTime("2027-03-01T12:00:00Z");
  await door(page).click();
  await linkPlay(page).click();
  await asked(page);
  await menu(page, "Save and go home");
  await door(page).click();
  await expect(linkPlay(page)).toContainText("Carry on");
  await linkPlay(page).click();
  await giveUp(page);
  await expect(legPoints(page)).toHaveText(["+0"]);
  await saved(page);
  await page.goto(`${SITE}?daily=20270301`);
  await expect(linkPlay(page)).toContainText("Rhyme Time");
});

test("a second tap while a leg is still loading does not use its first go up", async ({ party }) => {
  const page = await party.device("licences.html", { serviceWorkers: "block" });
  let arrive;
  const arrived = new Promise((resolve) => (arrive = resolve));
  await page.route(/fact-or-friction-.*wasm/, (route) => arrived.then(() => route.continue()));
  await page.goto(`${SITE}?daily=20270301`);
  await linkPlay(page).click();
  await linkPlay(page).click();
  arrive();
  await answerAlone(page, "rrrr");
  await expect(legPoints(page)).toHaveText([/\+[1-9]/]);
});
