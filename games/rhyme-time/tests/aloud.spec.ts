import { expectFacing, sitDown, totals } from "../../../tests/support/aloud";
import { expect, test } from "../../../tests/support/party";
import { shootSizes } from "../../../tests/support/photos";
import { button, dialog } from "../../../tests/support/room";
import { caption, finalScores, skipReveal } from "../../../tests/support/rounds";

test.use({ wifi: false });

test("the bomb goes round against a hidden fuse, and a word that the judge refuses sends it back", async ({
  party,
}) => {
  const page = await sitDown(party, 4, "rhyme-time&way=aloud&seed=P217&rounds=1&time=90");
  const bomb = page.locator(".bomb");
  await bomb.click();
  await expect(bomb).toContainText("Panda");
  await expectFacing(bomb, "west");
  await expect(page.getByRole("timer")).toHaveCount(0);
  await shootSizes(page, "aloud-rhyme");
  await bomb.click();
  await expect(bomb).toContainText("Frog");
  await button(page, "Doubt it").first().click();
  await dialog(page).getByLabel("The word").fill("table");
  await page.keyboard.press("Enter");
  await expect(dialog(page)).toContainText("The bomb goes back to Panda!");
  await shootSizes(page, "aloud-rhyme-doubt");
  await button(page, "Play on").click();
  await button(page, "I’m stuck").click();
  await expect(caption(page)).toHaveText("Panda ran out of rhymes!");
  await expect(page.locator(".slip").first()).toBeVisible();
  await shootSizes(page, "aloud-rhyme-rhymes");
  await skipReveal(page);
  await expect(totals(page)).toHaveText(["3", "0", "2", "2"]);
  await button(page, "I’m stuck").click();
  await skipReveal(page);
  await expect(finalScores(page)).toHaveText(["5", "4", "4", "0"]);
});
