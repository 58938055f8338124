import { sitDown } from "../../../tests/support/aloud";
import { expect, test } from "../../../tests/support/party";
import { shootSizes } from "../../../tests/support/photos";
import { button, takeDevice } from "../../../tests/support/room";
import { finalScores, skipReveal } from "../../../tests/support/rounds";

test.use({ wifi: false });

test("a team names its own producer's film, and steals the one that the others miss", async ({ party }) => {
  const page = await sitDown(party, 4, "emoji-cinema&rounds=2");
  for (const round of [1, 2]) {
    await takeDevice(page);
    const title = await page.locator(".door strong").first().innerText();
    if (round === 1) await shootSizes(page, "aloud-cinema-pick");
    await page.locator(".door").first().click();
    await button(page, "Animals and nature").click();
    await button(page.locator(".emoji"), "lion").click();
    await expect(page.locator(".far-row")).toHaveText("🦁");
    await expect(page.locator("main")).not.toContainText(title);
    await shootSizes(page, `aloud-cinema-${round}`);
    await button(page, round === 1 ? "They got it" : "Give up").click();
    if (round === 2) {
      await button(page, "Red").waitFor();
      await shootSizes(page, "aloud-cinema-steal");
      await button(page, "Red").click();
    }
    await skipReveal(page);
  }
  await expect(page.getByTestId("winner")).toHaveText(/^Red: .+ and Panda$/);
  await expect(finalScores(page)).toHaveText([/^\d{3,4}$/, /^\d{3,4}$/, "0", "0"]);
});
