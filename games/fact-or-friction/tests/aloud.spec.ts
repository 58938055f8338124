import { countHeads, expectFacing, fixLuck, sitDown } from "../../../tests/support/aloud";
import { TABLET, expect, test } from "../../../tests/support/party";
import { shootSizes } from "../../../tests/support/photos";
import { button, gameTile, menu } from "../../../tests/support/room";
import { caption, finalScores, skipReveal } from "../../../tests/support/rounds";
import { saved } from "../../../tests/support/storage";

test.use({ wifi: false });

const buzzer = (page, team: string) => button(page, new RegExp(`^${team}: buzz`));
const answering = (page) => page.locator(".hub [role=status]");

test("eight people are three taps from the first question, which both sides of the table can read", async ({
  party,
}) => {
  party.initScript = fixLuck;
  const page = await party.device("", TABLET);
  await countHeads(page, 8);
  await shootSizes(page, "home-eight");
  await gameTile(page, "fact-or-friction").click();
  await button(page, "Start").click();
  await expectFacing(page.locator(".question").first(), "north");
  await expectFacing(page.locator(".question").last(), "south");
  for (const [team, edge] of Object.entries({ Red: "south", Blue: "north", Green: "west", Yellow: "east" }))
    await expectFacing(buzzer(page, team), edge);
  await shootSizes(page, "aloud-fact-open");
  await buzzer(page, "Green").click();
  await expectFacing(answering(page), "west");
  await shootSizes(page, "aloud-fact-answering");
});

test("dead heats go to each team in turn, a slip is undone, and the game outlasts a reload", async ({ party }) => {
  const page = await sitDown(party, 4, "fact-or-friction&way=aloud&seed=QUIZ&questions=4");
  const winners = [];
  for (let question = 1; question <= 2; question++) {
    await expect(buzzer(page, "Red")).toBeEnabled();
    await page.locator(".buzzer").evaluateAll((all) => {
      const presses = all.map(() => new PointerEvent("pointerdown", { bubbles: true }));
      all.forEach((one, place) => one.dispatchEvent(presses[place]));
    });
    await expect(answering(page)).toContainText("A dead heat!");
    winners.push((await answering(page).innerText()).match(/Red|Blue/)[0]);
    await page.locator(".option").first().click();
    await expect(answering(page)).toBeHidden();
    if (await page.locator(".option.wrong").count()) await button(page, "No idea").click();
    await shootSizes(page, "aloud-fact-reveal");
    await skipReveal(page);
  }
  expect(winners.sort()).toEqual(["Blue", "Red"]);

  await button(page, "No idea").click();
  await expect(caption(page)).toContainText("Nobody");
  await button(page, "Undo").click();
  await expect(buzzer(page, "Red")).toBeEnabled();
  await menu(page, "Save and go home");
  await saved(page);
  await page.reload();
  await button(page, "Continue").click();
  await button(page, "Resume").click();
  for (const question of [3, 4]) {
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(`Round ${question} / 4`);
    await button(page, "No idea").click();
    await skipReveal(page);
  }
  await expect(page.getByTestId("winner")).toContainText(/Panda|Frog/);
  await expect(finalScores(page)).toHaveCount(4);
  await expect(page.locator(".verdicts li")).toHaveCount(4);
  await shootSizes(page, "aloud-results");
});
