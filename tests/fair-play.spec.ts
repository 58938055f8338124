// What every game owes its players, tried on one of them.
import type { Locator, Page } from "@playwright/test";
import { built, tile } from "../games/rack-five/tests/play";
import { SITE } from "./support/network";
import { expect, test } from "./support/party";
import { shoot, shootBoth } from "./support/photos";
import {
  button,
  closeDialog,
  dialog,
  editSelf,
  gather,
  gatherAtTable,
  menu,
  playHere,
  secondsLeft,
  startGame,
  takeDevice,
} from "./support/room";
import { saved } from "./support/storage";

/** The page's clock must be stopped, so that a busy machine cannot part the two taps. */
async function doubleTap(control: Locator) {
  const page = control.page();
  await control.click({ trial: true });
  const { x, y, width, height } = (await control.boundingBox())!;
  for (let tap = 0; tap < 2; tap++) {
    await page.mouse.click(x + width / 2, y + height / 2);
    await page.clock.runFor(150);
  }
  await page.clock.runFor(200);
}

const stopClock = async (page: Page) => page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1000);

const setHidden = (page: Page, hidden: boolean) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);

test.describe("with no network", () => {
  test.use({ wifi: false });

  test("a name that is only typed plays, and a double tap does not raise the next curtain", async ({ party }) => {
    const page = await party.device();
    await page.clock.install();
    await page.goto(`${SITE}?play=fact-or-friction&seed=QUIZ&questions=4&time=45`);
    await page.getByLabel("Add a player on this device").fill("\u3164\u200d");
    await button(page, "Add player").click();
    await expect(page.locator(".toast")).toBeVisible();
    await page.getByLabel("Add a player on this device").fill("Bo");
    await playHere(page);
    await takeDevice(page);
    for (let question = 1; question <= 4; question++) {
      await expect(page.getByRole("heading", { level: 1 })).toHaveText(`Question ${question} / 4`);
      await page.clock.runFor(2000);
      if (question < 4) await button(page, "Pass").click();
    }
    await button(page, "Pass").waitFor();
    await stopClock(page);
    // The curtain's button is made to lie under every option.
    await page.addStyleTag({ content: ".cover .primary { position: fixed; inset: 0 }" });
    await doubleTap(page.locator(".option").first());
    await page.clock.runFor(1000);
    expect(await takeDevice(page)).toBe("Bo");
  });

  test("a double tap does not press a control that the first tap brought under the finger", async ({ party }) => {
    const page = await party.device();
    await page.clock.install();
    await page.goto(`${SITE}?play=rack-five&seed=RF-7K4M2&difficulty=medium`);
    const take = page.getByRole("group", { name: "Take now" }).getByRole("button").last();
    await take.waitFor();
    await stopClock(page);
    await page.addStyleTag({ content: ".r5-choice ~ .r5-actions .primary { position: fixed; inset: 0; z-index: 50 }" });
    await doubleTap(take);
    await page.clock.runFor(1000);
    await expect(button(page, "Confirm & end turn")).toBeVisible();
  });

  test("alone, a hidden page holds the clock, and the results show the total and the best", async ({ party }) => {
    const page = await party.device();
    await page.clock.install();
    const figures = page.locator(".solo-total b");
    for (const [seed, word, expected] of [
      ["P217", "glower", ["7", "7"]],
      ["ABC", "qqq", ["0", "7"]],
    ] as const) {
      await page.goto(`${SITE}?play=rhyme-time&seed=${seed}&rounds=1`);
      await playHere(page);
      await page.getByLabel("Type a rhyme").fill(word);
      await setHidden(page, true);
      const before = await secondsLeft(page);
      await page.clock.runFor(60_000);
      await setHidden(page, false);
      expect(before - (await secondsLeft(page))).toBeLessThan(10);
      await page.keyboard.press("Enter");
      await page.keyboard.type("mow");
      await button(page, "Done").click();
      await button(page, "Skip").waitFor();
      await stopClock(page);
      await doubleTap(button(page, "Skip"));
      await page.clock.resume();
      await expect(figures).toHaveText([...expected]);
      await saved(page);
    }
    await shoot(page, "solo-results-phone");
  });
});

test("a pause keeps what was picked, and takes no keys", async ({ party }) => {
  const [host, guest] = await gather(party, 1);
  await startGame(host, "rack-five", () => host.getByLabel("Type a seed").fill("7K4M2"));
  for (const letter of "JOY") await tile(guest, letter).click();
  await tile(guest, "_").click();
  await menu(host, "Host controls");
  await button(dialog(host), "Pause").click();
  await expect(tile(guest, "E")).toBeHidden();
  await expect(dialog(guest)).toBeHidden();
  await guest.keyboard.type("e");
  await button(dialog(host), "Resume").click();
  await button(dialog(guest), "S").click();
  await expect(built(guest)).toHaveText(/^JOYS$/i);
});

test("a Table screen shows neither the seed nor a prompt that a shared phone is waiting for", async ({ party }) => {
  const [table, shared, own] = await gatherAtTable(party, 2);
  await editSelf(shared);
  await shared.getByLabel("Add a player on this device").fill("Bo");
  await closeDialog(shared);
  await startGame(table, "rhyme-time", async () => {
    await table.getByLabel("Type a seed").fill("P217");
    await expect(table.getByText("Chosen, and hidden")).toBeVisible();
    await expect(table.getByLabel("Type a seed")).toHaveCSS("-webkit-text-security", "disc");
    await expect(table.locator("main")).not.toContainText("P217");
  });
  await expect(own.locator(".prompt .root")).toBeVisible();
  await expect(table.getByText("Eyes on the phones!")).toBeVisible();
  await expect(table.locator(".roll li")).toHaveCount(3);
  await shootBoth(table, shared, "shared-phone");
});
