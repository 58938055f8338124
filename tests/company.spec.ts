// Home's question, the Family switch, and extra time.
import { countHeads } from "./support/aloud";
import { TABLET, expect, test } from "./support/party";
import { shoot } from "./support/photos";
import { addFriends, button, closeDialog, gameTile, menu, openSettings, playHere, secondsLeft } from "./support/room";

test.use({ wifi: false });

const offered = (page) => page.getByTestId("game-tile").evaluateAll((all) => all.map((tile) => tile.dataset.game));

test("Home puts first what plays best, and a smaller count forgets no name", async ({ party }) => {
  const page = await party.device("?play=rhyme-time");
  await addFriends(page, ["Bo", "Cy"]);
  await button(page, "Home").click();
  await countHeads(page, 2);
  await expect(gameTile(page, "undercover-editor")).toBeHidden();
  expect((await offered(page)).slice(0, 4).sort()).toEqual([
    "category-crash",
    "emoji-cinema",
    "minimalist-masterpiece",
    "undercover",
  ]);
  await countHeads(page, 8);
  await expect(gameTile(page, "okey-101")).toBeHidden();
  await countHeads(page, 5);
  await openSettings(page, "rhyme-time");
  await expect(page.locator("li .person")).toHaveText(["Bo", "Cy", "Octopus", "Lion"]);
});

test("Family deals easy questions only, and extra time doubles one player's clock", async ({ party }) => {
  const page = await party.device("", TABLET);
  await button(page, "Family").click();
  await gameTile(page, "fact-or-friction").click();
  await addFriends(page, ["Gran"]);
  await button(page, "Extra time for Gran").click();
  await playHere(page);
  await button(page, /^I’m /).click();
  let usual = 0;
  for (let question = 1; question <= 8; question++) {
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(`Question ${question} / 8`);
    await button(page, "Pass").waitFor();
    await expect(page.locator(".prompt small")).toContainText("Easy");
    usual = Math.max(usual, await secondsLeft(page));
    await page.keyboard.press("p");
  }
  await button(page, "I’m Gran").click();
  await button(page, "Pass").waitFor();
  expect(await secondsLeft(page)).toBeGreaterThan(usual * 1.5);
  await menu(page, "Extra time");
  await expect(button(page, "Extra time for Gran")).toHaveAttribute("aria-pressed", "true");
  await shoot(page, "extra-time");
  await closeDialog(page);
});
