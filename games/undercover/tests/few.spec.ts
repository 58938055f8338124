// One person against the computer's clues, and two on a mission.
import { countHeads } from "../../../tests/support/aloud";
import { expect, test } from "../../../tests/support/party";
import { shoot, shootSizes } from "../../../tests/support/photos";
import { button, dialog, gameTile, gather, startGame } from "../../../tests/support/room";
import { caption, revealUntil, skipReveal } from "../../../tests/support/rounds";

const cards = (page) => page.locator(".word-card");
const colours = (page) => cards(page).evaluateAll((all) => all.map((card) => card.classList[1]));

async function guess(page, card: number) {
  await cards(page).nth(card).click();
  await expect(cards(page).nth(card)).toHaveClass(/selected/);
  await cards(page).nth(card).click();
  await expect(cards(page).nth(card)).not.toHaveClass(/selected/);
}

test("two phones each see their own key, and find all fifteen agents together", async ({ party }) => {
  const pages = await gather(party, 1);
  await startGame(pages[0], "undercover", () => button(pages[0], "A mission together").click());
  const found = new Set();
  for (const [giver, guesser] of [pages, pages.toReversed()]) {
    await expect(giver.locator(".grid.key .agent:not(.revealed)")).toHaveCount(found.size ? 6 : 9);
    await expect(guesser.locator(".word-card.assassin")).toHaveCount(0);
    await shoot(pages[1], `mission-${found.size}`);
    for (const [card, colour] of (await colours(giver)).entries()) {
      if (colour !== "agent" || found.has(card)) continue;
      found.add(card);
      await guess(guesser, card);
    }
  }
  await skipReveal(pages[0]);
  for (const page of pages) await expect(page.locator(".verdict")).toContainText("all 15 agents found");
});

test.describe("with no network", () => {
  test.use({ wifi: false });

  test("two on one device see a key only while its button is held", async ({ party }) => {
    const page = await party.device();
    await countHeads(page, 2);
    await gameTile(page, "undercover").click();
    await button(page, /^Hold: key/)
      .first()
      .waitFor();
    await expect(cards(page)).toHaveCount(25);
    await expect(page.locator(".word-card.agent")).toHaveCount(0);
    await shootSizes(page, "mission-shared");
    await button(page, /^Hold: key/)
      .first()
      .hover();
    await page.mouse.down();
    await expect(page.locator(".word-card.agent")).toHaveCount(9);
    const key = await colours(page);
    await page.mouse.up();
    await expect(button(page, /^Hold: key/)).toHaveCount(1);
    for (const turnsLeft of [8, 7]) {
      await button(page, "End turn").click();
      await button(dialog(page), "End turn").click();
      await expect(page.getByText(`${turnsLeft} turns`)).toBeVisible();
    }
    await guess(page, key.indexOf("assassin"));
    await skipReveal(page);
    await expect(page.locator(".verdict")).toContainText("Not this time");
    await shootSizes(page, "mission-lost");
  });

  test("one person gets a new clue each turn, and afterwards learns what each meant", async ({ party }) => {
    const page = await party.device();
    await page.clock.install();
    await countHeads(page, 1);
    await gameTile(page, "undercover").click();
    const clues = [];
    for (let turn = 0; turn < 6; turn++) {
      clues.push(await page.locator(".clue bdi").textContent());
      if (turn === 1) await shootSizes(page, "computer-clue");
      await button(page, "End turn").click();
      await page.getByText("Your rivals are on the move…").waitFor();
      await page.clock.runFor(6000);
    }
    expect(new Set(clues).size).toBe(6);
    await revealUntil(page, caption(page).filter({ hasText: `“${clues[0]}” meant` }));
    await shootSizes(page, "computer-meant");
    await skipReveal(page);
    await expect(page.locator(".verdict")).toContainText("Not this time");
    await expect(page.getByText(/^“.+” meant /)).toHaveCount(6);
  });
});
