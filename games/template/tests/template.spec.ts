import { expect, test } from "../../../tests/support/party";
import { shoot } from "../../../tests/support/photos";
import { button, gather, startGame } from "../../../tests/support/room";
import { finalScores, skipReveal } from "../../../tests/support/rounds";

test("two devices play to the results", async ({ party }) => {
  const [host, guest] = await gather(party, 1);
  await startGame(host, "template");
  for (let round = 0; round < 3; round++) {
    await button(host, "5").click();
    await shoot(guest, "template-pick");
    await button(guest, "1").click();
    await skipReveal(host);
  }
  await expect(finalScores(guest)).toHaveText(["15", "3"]);
});
