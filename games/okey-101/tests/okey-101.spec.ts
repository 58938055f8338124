import { SITE } from "../../../tests/support/network";
import { TABLET, expect, test } from "../../../tests/support/party";
import { shoot, shootBoth } from "../../../tests/support/photos";
import {
  addFriends,
  button,
  dialog,
  gatherAtTable,
  menu,
  playHere,
  startGame,
  step,
  takeDevice,
} from "../../../tests/support/room";
import { saved } from "../../../tests/support/storage";
import { finalScores, revealUntil, skipReveal } from "../../../tests/support/rounds";

const SIDEWAYS = { width: 640, height: 360 };
const slots = (page) => page.locator(".tile-rack button");
const held = (page) => page.locator(".tile-rack button[aria-pressed]");
const layout = (page) => slots(page).evaluateAll((all) => all.map((slot) => slot.ariaLabel));
const advice = (page) => page.locator(".advice p");

/** Does what the hint says, and gives its words. */
async function obey(page) {
  await button(page, "Hint").click();
  await expect(advice(page)).toHaveText(/^(Draw:|Take the|These groups|Swap|Add|Discard|You cannot)/);
  const [hint, before] = [await advice(page).innerText(), await page.locator(".felt").innerText()];
  const names = [
    ["Draw", "Draw"],
    ["Take", /^Take \w+ \W*\w+/],
    ["are enough", "Open"],
    ["go down", "Lay"],
    ["Swap", /^Swap for/],
    ["Add", /^Add (to|before)/],
    ["Discard", "Discard"],
  ];
  await button(page, names.find(([words]) => hint.includes(words))[1])
    .first()
    .click();
  if (await dialog(page).count()) await button(page, "Discard anyway").click();
  await expect.poll(() => page.locator(".felt").allInnerTexts()).not.toEqual([before]);
  return hint;
}

async function playTurn(page) {
  while (!(await obey(page)).startsWith("Discard"));
}

test.describe("with no network", () => {
  test.use({ wifi: false });

  test("a newcomer plays a hand against three bots by the hints, on a phone held sideways", async ({ party }) => {
    party.installs = true;
    const page = await party.device("", { viewport: SIDEWAYS });
    await expect(page.getByText("Ready offline")).toBeVisible();
    await party.network.stopServer();
    await page.clock.install();
    await page.goto(`${SITE}?play=okey-101&seed=OKEY&hands=1&strength=strong`);
    await button(page, "Add computer players").click();
    await playHere(page);
    await expect(held(page)).toHaveCount(22);
    await expect(page.getByRole("timer")).toBeHidden();
    const [mine, over] = [page.locator(".advice .mine"), page.locator(".showing")];
    while (!(await over.count())) {
      await shoot(page, "okey-sideways");
      await playTurn(page);
      while (!(await mine.or(over).count())) await page.clock.runFor(1500);
    }
    await revealUntil(page, page.getByText("is left with"));
    await shoot(page, "okey-tally");
    await skipReveal(page);
    await page.locator(".score-sheet").waitFor();
    const totals = (await page.locator(".score-sheet tfoot td").allInnerTexts()).map(Number);
    await expect(finalScores(page)).toHaveText(totals.sort((a, b) => a - b).map(String));
    await shoot(page, "okey-results", true);
  });

  test("the rack is arranged by tap, drag and key, and outlasts a refusal and a reload", async ({ party }) => {
    const page = await party.device("?play=okey-101&seed=RACK&bots=1", TABLET);
    await playHere(page);
    await expect(held(page)).toHaveCount(22);
    const dealt = await layout(page);
    await slots(page).nth(0).click();
    await slots(page).nth(15).click();
    await slots(page).nth(1).dragTo(slots(page).nth(31));
    await slots(page).nth(26).press("Enter");
    await page.keyboard.press("ArrowRight");
    await expect(slots(page).nth(27)).toBeFocused();
    const arranged = await layout(page);
    expect([15, 31, 27, 0, 1, 26].map((slot) => arranged[slot])).toEqual([
      dealt[0],
      dealt[1],
      dealt[26],
      "Gap",
      "Gap",
      "Gap",
    ]);
    await button(page, "Open").click();
    await expect(page.getByText(/Opening takes/)).toBeVisible();
    await saved(page);
    await page.reload();

    await expect.poll(() => layout(page)).toEqual(arranged);
    await button(page, "Pairs").click();
    await expect(page.locator(".advice output")).toHaveText(/pairs [1-9]/);
    await button(page, "Melds").click();
    await expect(page.locator(".advice output")).toHaveText(/^[1-9]\d+ \/ 101/);
  });

  test("an opening is taken back, and a discard that would be fined asks first", async ({ party }) => {
    const page = await party.device("?play=okey-101&seed=OPEN2&bots=3");
    await playHere(page);
    await button(page, "Melds").click();
    await expect(page.locator(".advice output.ok")).toBeVisible();
    const sorted = await layout(page);
    await shoot(page, "okey-sorted");
    await button(page, "Open").click();
    await expect(page.locator(".meld")).not.toHaveCount(0);
    await shoot(page, "okey-opened");
    await button(page, "Take back").click();
    await expect.poll(() => layout(page)).toEqual(sorted);
    await button(page, /^okey/).first().dragTo(button(page, "Discard"));
    await button(dialog(page), "Cancel").click();
    await expect.poll(() => layout(page)).toEqual(sorted);
    await button(page, /^okey/).first().click();
    for (const name of ["Discard", "Discard anyway"]) await button(page, name).click();
    await expect(page.locator(".sitters .warn")).toHaveText("+101");
  });

  test("a passed device hides each rack behind a curtain, and a time-out is fined", async ({ party }) => {
    const page = await party.device();
    await page.clock.install();
    await page.goto(`${SITE}?play=okey-101&seed=OKEY`);
    await addFriends(page, ["Bo"]);
    await playHere(page);
    await takeDevice(page);
    await playTurn(page);
    await expect(slots(page)).toHaveCount(0);
    expect(await takeDevice(page)).toBe("Bo");
    await expect(held(page)).toHaveCount(21);
    await page.clock.runFor(31_000);
    await takeDevice(page);
    await expect(page.locator(".sitters .warn")).toHaveText("+10");
  });
});

test("two phones and two bots play as partners at a Table screen, which shows no rack", async ({ party }) => {
  const [table, first, second] = await gatherAtTable(party, 2);
  await startGame(table, "okey-101", async () => {
    await button(table, "Partners").click();
    await step(table, "Time for a turn", "Less");
    for (const setting of ["Computer players", "Computer players"]) await step(table, setting, "More");
    // In a lucky deal somebody goes out within two turns.
    await table.getByLabel("Type a seed").fill("OKEY");
    await button(table, "Use this seed").click();
  });
  for (let round = 0; round < 2; round++) for (const page of [first, second]) await playTurn(page);
  await expect(table.locator(".sitter .discard .stone")).not.toHaveCount(0);
  await expect(table.locator(".tile-rack, .rack-back .stone")).toHaveCount(0);
  await shootBoth(table, second, "okey-table");
  await button(first, "Score sheet").click();
  await expect(dialog(first)).toContainText("With partner");
});

test("each unfinished game keeps its own rack's order", async ({ party }) => {
  const page = await party.device("?play=okey-101&seed=OKEY&bots=1");
  await playHere(page);
  await held(page).first().waitFor();
  const dealt = await layout(page);
  await button(page, "Pairs").click();
  await expect.poll(() => layout(page)).not.toEqual(dealt);
  const sorted = await layout(page);
  await menu(page, "Save and go home");
  await saved(page);
  await page.goto(`${SITE}?play=okey-101&seed=OKEY&bots=1`);
  await playHere(page);
  await expect.poll(() => layout(page)).toEqual(dealt);
  await menu(page, "Save and go home");
  await expect(button(page, "Continue")).toHaveCount(2);
  await button(page, "Continue").last().click();
  await expect.poll(() => layout(page)).toEqual(sorted);
});
