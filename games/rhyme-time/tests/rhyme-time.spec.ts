import { SITE } from "../../../tests/support/network";
import { PHONE, expect, test } from "../../../tests/support/party";
import {
  addFriends,
  button,
  gather,
  playHere,
  setTimers,
  startGame,
  step,
  takeDevice,
} from "../../../tests/support/room";
import { KEYBOARD_UP, caption, draftSent, finalScores, revealUntil, skipReveal } from "../../../tests/support/rounds";
import { saved } from "../../../tests/support/storage";

const field = (page) => page.getByLabel("Type a rhyme");

async function say(page, ...words: string[]) {
  for (const word of words) {
    await expect(field(page)).toBeFocused();
    await page.keyboard.type(word);
    await page.keyboard.press("Enter");
  }
}

async function makeRoots(page, roots: string) {
  await page.goto(`${SITE}?packs`);
  await button(page, "New pack").click();
  await page.getByLabel("Holds").selectOption("roots");
  await page.getByLabel("Type or paste here").fill(roots);
  await button(page, "Save pack").click();
  await button(page, "Edit My pack").waitFor();
  await page.goto(`${SITE}?play=rhyme-time`);
  await button(page, /My pack/).click();
  await button(page, "Built in").click();
}

test("two phones rhyme at once, and a reload loses neither the words nor the field", async ({ party }) => {
  const [host, guest] = await gather(party, 1, PHONE);
  await setTimers(host, "Doubled");
  await startGame(host, "rhyme-time", async () => {
    for (let times = 0; times < 2; times++) await step(host, "Rounds", "Less");
    for (let times = 0; times < 9; times++) await step(host, "Time to rhyme", "More");
    await host.getByLabel("Type a seed").fill("P217");
    await button(host, "Use this seed").click();
  });
  await guest.setViewportSize(KEYBOARD_UP);
  await expect(guest.locator(".prompt .root")).toHaveText("power");
  await say(guest, " TOWER ", "mower", "tower");
  await expect(guest.getByText("You have sent that one already.")).toBeVisible();
  await expect(guest.locator(".own-words li")).toHaveText([/mower.*does not rhyme/, /tower.*rhymes/]);
  await guest.keyboard.type("sunflower");
  await button(guest, "Send").click();
  for (const part of [guest.locator(".prompt .root"), guest.getByRole("timer"), field(guest)])
    await expect(part).toBeInViewport({ ratio: 1 });
  await expect(field(guest)).toBeFocused();
  await guest.keyboard.type("sho");
  await say(host, "tower");
  await expect(host.locator(".tallies b")).toHaveText("3");
  await expect(host.locator("main")).not.toContainText("sunflower");
  await guest.setViewportSize(PHONE.viewport);
  await draftSent(guest);
  await saved(guest);
  await guest.reload();
  await expect(guest.locator(".own-words li")).toHaveCount(3);
  await expect(field(guest)).toHaveValue("sho");
  await field(guest).clear();
  for (const page of [host, guest]) await button(page, "Done").click();
  await revealUntil(host, host.getByText("Nice try"));
  await expect(guest.locator(".slip")).toHaveText([/mower.*-1/]);
  await revealUntil(host, caption(host).filter({ hasText: "The best rhyme!" }));
  await expect(guest.locator(".fitted")).toContainText(/sunflower.*\+1\d/);
  await skipReveal(host);
  await expect(finalScores(guest)).toHaveText(["14", "3"]);
});

test.describe("with no network", () => {
  test.use({ wifi: false });

  test("on a passed device each plays every round behind one curtain, from an own pack", async ({ party }) => {
    const page = await party.device();
    await makeRoots(page, "Cat\nbat");
    await expect(page.getByRole("alert")).toContainText("needs 3 entries");
    await step(page, "Rounds", "Less");
    await addFriends(page, ["Bo"]);
    await playHere(page);
    for (const words of [["hat", "mat"], ["hat"]]) {
      await takeDevice(page);
      for (const round of [1, 2]) {
        await expect(page.getByRole("heading", { level: 1 })).toHaveText(`Round ${round} / 2`);
        await expect(page.locator(".own-words li")).toHaveCount(0);
        await say(page, ...words.slice(1));
        await field(page).fill(words[0]);
        await button(page, "Done").click();
      }
    }
    for (let round = 1; round <= 2; round++) await skipReveal(page);
    await expect(finalScores(page)).toHaveText(["20", "6"]);
  });

  test("alone against a bot, a word left in the field counts when time runs out", async ({ party }) => {
    const page = await party.device();
    await page.clock.install();
    await page.goto(`${SITE}?play=rhyme-time&seed=P217&rounds=1&bots=1&skill=sharp`);
    await playHere(page);
    await field(page).fill("glower");
    await page.clock.runFor(46_000);
    await revealUntil(page, page.locator(".fitted").getByText("glower"));
    await skipReveal(page);
    await expect(finalScores(page)).toHaveCount(2);
  });
});
