import { sitDown } from "../../../tests/support/aloud";
import { expect, test } from "../../../tests/support/party";
import { shootSizes } from "../../../tests/support/photos";
import { button, takeDevice } from "../../../tests/support/room";
import { caption, skipReveal } from "../../../tests/support/rounds";

test.use({ wifi: false });

test("two draw for each other against a par, and the subject is gone before the first stroke", async ({ party }) => {
  const page = await sitDown(party, 2, "minimalist-masterpiece&rounds=1");
  for (let round = 1; round <= 6; round++) {
    await button(page, /^I’m /).waitFor();
    if (round === 2) await shootSizes(page, "aloud-sketch-cover");
    await takeDevice(page);
    await button(page, "Hide it and draw").waitFor();
    const subject = await page.locator(".hub .caption").innerText();
    await button(page, "Hide it and draw").click();
    await page.locator(".canvas").waitFor();
    await expect(page.locator("main")).not.toContainText(subject);
    for (const x of [100, 200]) await page.locator(".canvas").click({ position: { x, y: 50 } });
    await expect(page.getByText("Call it out for 90!")).toBeVisible();
    if (round <= 2) await shootSizes(page, `aloud-sketch-easel-${round}`);
    await button(page, "Guessed").click();
    await page.locator(".choices button").click();
    await expect(caption(page)).toHaveText(subject);
    if (round === 2) await shootSizes(page, "aloud-sketch-reveal");
    await skipReveal(page);
  }
  await expect(page.locator(".verdict")).toContainText(/You did it, .+ and Panda!540, against a par of 300/);
  await shootSizes(page, "aloud-together");
});
