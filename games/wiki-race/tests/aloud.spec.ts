import { expectFacing, sitDown } from "../../../tests/support/aloud";
import { expect, test } from "../../../tests/support/party";
import { shootSizes } from "../../../tests/support/photos";
import { button } from "../../../tests/support/room";
import { skipReveal } from "../../../tests/support/rounds";

test.use({ wifi: false });

test("two teams read side by side, and only the one on turn can click", async ({ party }) => {
  const page = await sitDown(party, 6, "wiki-race&way=aloud&seed=KEPT1&races=1");
  await page.locator(".landmark").first().waitFor();
  await shootSizes(page, "aloud-duel-course");
  const onTurn = page.locator(".duel > .on-turn");
  await expectFacing(onTurn.locator(".encyclopedia"), "south");
  await expect(page.locator(".duel > :not(.on-turn) [role=link]")).toHaveCount(0);
  await onTurn.getByRole("link").first().click();
  await expectFacing(onTurn.locator(".encyclopedia"), "north");
  await expect(page.locator(".duel > :not(.on-turn) .crumbs button")).toHaveCount(2);
  await shootSizes(page, "aloud-duel");
  for (let turn = 1; turn < 20; turn++) {
    await expectFacing(onTurn.locator(".encyclopedia"), turn % 2 ? "north" : "south");
    await button(onTurn, "Pass").click();
  }
  await skipReveal(page);
  await expect(page.getByTestId("winner")).toContainText("Panda");
});
