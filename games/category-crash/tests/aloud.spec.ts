import { sitDown } from "../../../tests/support/aloud";
import { expect, test } from "../../../tests/support/party";
import { shootSizes } from "../../../tests/support/photos";
import { button } from "../../../tests/support/room";
import { caption, finalScores, skipReveal } from "../../../tests/support/rounds";

test.use({ wifi: false });

test("letters are used up, a show of hands crashes an answer, and the last one standing scores", async ({ party }) => {
  const page = await sitDown(party, 4, "category-crash&rounds=1&time=120");
  const letter = (name: string) => button(page.locator(".letter-ring"), name);
  await letter("A").click();
  await expect(letter("A")).toBeDisabled();
  await letter("B").click();
  await expect(letter("B")).toBeDisabled();
  await button(page, "Undo").click();
  await letter("C").click();
  await expect(letter("B")).toBeEnabled();
  await shootSizes(page, "aloud-crash");
  await button(page, "Crash!").last().click();
  await expect(page.locator(".hub")).toContainText("was Panda’s answer for C a bad one?");
  await shootSizes(page, "aloud-crash-hands");
  await button(page, "It crashes").click();
  for (const round of [1, 2]) {
    for (let out = round === 1 ? 1 : 0; out < 3; out++) {
      await expect(page.locator(".plate.out")).toHaveCount(out);
      await button(page, "I’m stuck").click();
    }
    await expect(caption(page)).toContainText("is the last one standing!");
    await skipReveal(page);
  }
  await expect(finalScores(page)).toHaveText(["50", "0", "0", "0"]);
});
