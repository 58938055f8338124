import { SITE } from "../../../tests/support/network";
import { expect, test } from "../../../tests/support/party";
import {
  addFriends,
  button,
  closeDialog,
  editSelf,
  gather,
  playHere,
  startGame,
  step,
  takeDevice,
} from "../../../tests/support/room";
import { caption, finalScores, revealUntil, skipReveal } from "../../../tests/support/rounds";
import { asked, choose } from "./play";

const stake = async (page) => Number(await page.locator(".pot b").innerText());

test("two phones and a Table screen play for a pot that drains with no messages", async ({ party }) => {
  const [table, right, wrong] = await gather(party, 2);
  await editSelf(table);
  await button(table, "Table screen").click();
  await closeDialog(table);
  await startGame(table, "fact-or-friction", async () => {
    for (let times = 0; times < 4; times++) await step(table, "Questions", "Less");
    for (let times = 0; times < 6; times++) await step(table, "Time to answer", "More");
    await button(table, "Medium").click();
  });
  await asked(right);
  await table.evaluate(() => {
    const send = RTCDataChannel.prototype.send;
    window.largest = 0;
    RTCDataChannel.prototype.send = function (data) {
      window.largest = Math.max(window.largest, data.byteLength);
      return send.call(this, data);
    };
  });
  const full = await stake(right);
  for (const page of [right, table]) await expect.poll(() => stake(page)).toBeLessThan(full - 50);
  // Heartbeats are two bytes.
  expect(await table.evaluate(() => window.largest)).toBeLessThanOrEqual(2);

  let total = 0;
  for (let question = 0; question < 4; question++) {
    const fields = await choose(right, 0);
    await expect(right.getByText("locked in")).toBeVisible();
    total += await stake(right);
    await choose(wrong, 1);
    await revealUntil(table, table.locator(".contender.at-stake"));
    await expect(right.locator(".contender.right")).toHaveCount(0);
    await revealUntil(table, table.locator(".contender.right"));
    await expect(table.locator(".contender.right")).toContainText(fields[0]);
    await expect(caption(right)).toHaveText("You got it!");
    await expect(wrong.locator(".source")).toHaveText(fields[4] ? [`Wikipedia: ${fields[4]}`] : []);
    await skipReveal(table);
  }
  await expect(table.getByText("Perfect Score")).toBeVisible();
  await expect(finalScores(table)).toHaveText([String(total), "-500"]);
});

test.describe("with no network", () => {
  test.use({ wifi: false });

  test("on a passed device each answers all questions, and the reveals follow together", async ({ party }) => {
    const page = await party.device("?play=fact-or-friction&seed=QUIZ&questions=4");
    await addFriends(page, ["Bo"]);
    await playHere(page);
    const seen = [];
    for (const passes of [false, true]) {
      await takeDevice(page);
      for (let question = 1; question <= 4; question++) {
        await expect(page.getByRole("heading", { level: 1 })).toHaveText(`Question ${question} / 4`);
        seen.push((await asked(page)).id);
        await (passes ? page.keyboard.press("p") : choose(page, 0));
      }
    }
    expect(seen.slice(4)).toEqual(seen.slice(0, 4));
    for (let question = 1; question <= 4; question++) await skipReveal(page);
    await expect(finalScores(page)).toHaveText([/^\d{4}$/, "0"]);
  });

  test("alone against bots by keyboard, and into the history", async ({ party }) => {
    const page = await party.device();
    await page.clock.install();
    await page.goto(`${SITE}?play=fact-or-friction&seed=QUIZ&questions=4&bots=2&skill=sharp`);
    await playHere(page);
    let text;
    for (let question = 0; question < 4; question++) {
      ({ text } = await asked(page));
      await page.keyboard.press("b");
      await skipReveal(page);
    }
    await expect(finalScores(page)).toHaveCount(3);
    for (const name of ["Home", "History"]) await button(page, name).click();
    await page.getByLabel("Search words and players").fill(text);
    await page.getByLabel("Game").selectOption("fact-or-friction");
    await page.getByLabel("Difficulty").selectOption("hard");
    await page.locator(".history button").click();
    await page.getByText(text).click();
    await expect(page.locator("details[open] .verdicts li")).toHaveCount(3);
  });
});
