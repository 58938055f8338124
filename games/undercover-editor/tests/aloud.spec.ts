import { sitDown } from "../../../tests/support/aloud";
import { expect, test } from "../../../tests/support/party";
import { shootSizes } from "../../../tests/support/photos";
import { button, takeDevice } from "../../../tests/support/room";
import { finalScores, skipReveal } from "../../../tests/support/rounds";

test.use({ wifi: false });

test("one peek each finds one editor, and those who point at them and name the word score", async ({ party }) => {
  const page = await sitDown(party, 4, "undercover-editor");
  for (let story = 1; story <= 3; story++) {
    const editors = [];
    for (let peeks = 0; peeks < 4; peeks++) {
      const name = await takeDevice(page);
      await button(page, "Got it, hide it").waitFor();
      const role = await page.locator(".hub").innerText();
      if (role.includes("You are the editor")) editors.push({ name, role });
      await button(page, "Got it, hide it").click();
      await expect(button(page, "Got it, hide it")).toBeHidden();
    }
    expect(editors).toHaveLength(1);
    for (let sentence = 1; sentence <= 8; sentence++) {
      await expect(page.locator(".hub small")).toHaveText(`${sentence} / 8`);
      if (story === 1 && sentence === 2) await shootSizes(page, "aloud-yarn");
      await button(page, "Next").click();
    }
    await button(page, "Ready to point").click();
    await button(page, "A tie").waitFor();
    if (story === 1) await shootSizes(page, "aloud-yarn-point");
    await button(page.locator(".choices"), editors[0].name).click();
    await button(page, "Show the word").click();
    await button(page, "We named it").waitFor();
    expect(editors[0].role).toContain(await page.locator(".hub .big").innerText());
    await button(page, "We named it").click();
    await skipReveal(page);
  }
  await expect(finalScores(page).first()).toHaveText(/^[1-9]/);
});
