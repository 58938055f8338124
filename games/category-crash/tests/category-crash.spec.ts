import { PHONE, expect, test } from "../../../tests/support/party";
import {
  addFriends,
  button,
  closeDialog,
  editSelf,
  gather,
  menu,
  pairByPaste,
  playHere,
  setTimers,
  startGame,
  step,
  takeDevice,
} from "../../../tests/support/room";
import { shoot } from "../../../tests/support/photos";
import { KEYBOARD_UP, finalScores, revealUntil, skipReveal } from "../../../tests/support/rounds";
import { saved } from "../../../tests/support/storage";

const fields = (page) => page.locator(".answer input");
const letterOn = (page) => page.locator(".prompt .big-letter").innerText();

/** Types each ending after the round's letter, with Enter between them. */
async function write(page, endings: string[]) {
  await expect(fields(page).first()).toBeFocused();
  const letter = await letterOn(page);
  for (const ending of endings) {
    await page.keyboard.type(ending && letter + ending);
    await page.keyboard.press("Enter");
  }
}

const handIn = (page) => button(page, "Submit all").click();
const card = (page, ending: string) => page.locator(".answer-card").filter({ hasText: ending });

test("three phones answer, crash and uncrash with no names shown, and a fourth joins the next round", async ({
  party,
}) => {
  const players = await gather(party, 2, PHONE);
  const [host, first, second] = players;
  const late = await party.device("?join");
  await setTimers(host, "Doubled");
  await startGame(host, "category-crash", async () => {
    for (let times = 0; times < 6; times++) await step(host, "Time to answer", "More");
    for (let times = 0; times < 6; times++) await step(host, "Time to review", "More");
  });
  await first.setViewportSize(KEYBOARD_UP);
  await write(first, ["epperoni", "zzz", "", ""]);
  for (const part of [first.locator(".prompt"), first.getByRole("timer"), fields(first).last()])
    await expect(part).toBeInViewport({ ratio: 0.99 });
  await first.setViewportSize(PHONE.viewport);
  await write(host, ["eperoni", "ownx"]);
  await handIn(host);
  await menu(host, "Invite a friend");
  await pairByPaste(host, late);
  await closeDialog(host);
  await expect(late.getByText("You are in the next one.")).toBeVisible();
  await saved(first);
  await first.reload();
  await expect(fields(first).nth(1)).toHaveValue(/zzz$/);
  for (const page of [first, second]) await handIn(page);

  await expect(card(first, "zzz")).toBeDisabled();
  await expect(second.locator("main .person")).toHaveCount(0);
  for (const ending of ["zzz", "ownx"]) await card(second, ending).click();
  await expect(card(host, "ownx")).toContainText("1/1");
  await card(second, "ownx").click();
  await expect(second.getByText("4 crashes left")).toBeVisible();
  for (const page of players) await button(page, "Done").click();
  await revealUntil(host, host.locator(".slip.collided"));
  await expect(second.locator(".slip.collided .avatar")).toHaveCount(2);
  await skipReveal(host);

  await write(late, ["ate"]);
  for (const page of [...players, late]) await handIn(page);
  for (const page of [...players, late]) await button(page, "Done").click();
  await skipReveal(host);
  await expect(finalScores(late)).toHaveText(["15", "10", "5", "2"]);
});

test("sixteen review one category at a time on a phone's screen", async ({ party }) => {
  const [host, guest] = await gather(party, 1, PHONE);
  await editSelf(host);
  await addFriends(
    host,
    Array.from({ length: 14 }, (_, number) => `Friend ${number}`),
  );
  await closeDialog(host);
  await setTimers(host, "Doubled");
  await startGame(host, "category-crash", async () => {
    for (let times = 0; times < 2; times++) await step(host, "Categories a round", "More");
  });
  await fields(guest).first().waitFor();
  await handIn(guest);
  for (let seat = 0; seat < 15; seat++) {
    await takeDevice(host);
    await write(host, [`answer ${String.fromCharCode(97 + seat).repeat(4)}`]);
    await handIn(host);
  }
  await expect(guest.locator(".review h3")).toContainText("1 / 7");
  await expect(guest.locator(".answer-card")).toHaveCount(15);
  for (const part of [guest.locator(".answer-card").last(), button(guest, "Done")])
    await expect(part).toBeInViewport({ ratio: 0.99 });
  await expect(guest.getByText("2 crashes left")).toBeVisible();
  await shoot(guest, "crash-sixteen-phone");
});

test("a passed device in Turkish: all rounds in one go, and crashes agreed aloud", async ({ party }) => {
  const page = await party.device("?play=category-crash&seed=ABC&language=tr&rounds=1&categories=3");
  await expect(button(page, /Play on this device/)).toBeDisabled();
  await addFriends(page, ["Bo", "Cy"]);
  await playHere(page);
  for (const ending of ["aaa", "bbb", "bbb"]) {
    await takeDevice(page);
    await expect(page.locator(".answer > span").first()).toHaveAttribute("lang", "tr");
    await write(page, [ending]);
    await handIn(page);
  }
  await expect(page.getByRole("timer")).toBeHidden();
  await card(page, "aaa").click();
  await button(page, "Done").click();
  await revealUntil(page, page.locator(".slip.struck"));
  await expect(page.locator(".slip.struck")).toHaveText(/aaa.*crashed/);
  await skipReveal(page);
  await expect(finalScores(page)).toHaveText(["5", "5", "0"]);
});
