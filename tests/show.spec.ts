// Reveals, winners, reactions, music, and an evening from its plan to its finale.
import type { Page } from "@playwright/test";
import { PHONE, expect, test } from "./support/party";
import { shoot, shootBoth } from "./support/photos";
import {
  addFriends,
  button,
  closeDialog,
  dialog,
  downloaded,
  gameTile,
  gatherAtTable,
  menu,
  openSettings,
  setTimers,
  startGame,
  step,
  takeDevice,
} from "./support/room";
import { caption, revealUntil, skipReveal } from "./support/rounds";
import { saved } from "./support/storage";

const winner = (page: Page) => page.getByTestId("winner");
const beatOf = (page: Page) => page.locator(".showing").getAttribute("data-beat");

/** Runs in the page. */
function listen() {
  Object.assign(window, { notes: 0, buzzes: 0 });
  navigator.vibrate = () => ++window.buzzes > 0;
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (...args) {
    window.notes++;
    return start.apply(this, args);
  };
}

async function notesIn(page: Page, spanMs: number) {
  const before = await page.evaluate(() => window.notes);
  await page.waitForTimeout(spanMs);
  return (await page.evaluate(() => window.notes)) - before;
}

async function oneRoundOfRhymes(host: Page) {
  for (let times = 0; times < 2; times++) await step(host, "Rounds", "Less");
  await host.getByLabel("Type a seed").fill("P217");
  await button(host, "Use this seed").click();
}

async function rhyme(page: Page, word: string) {
  await page.getByLabel("Type a rhyme").fill(word);
  await button(page, "Done").click();
}

/** Leaves one game in the planner. */
async function planOnly(page: Page, game: string) {
  const removals = button(page, /^Leave out/);
  for (let left = await removals.count(); left > 1; left--) {
    await removals.last().click();
    await expect(removals).toHaveCount(left - 1);
  }
  await page.getByLabel(/^Game 1/).selectOption(game);
  await button(page, "Let’s play").click();
}

test("a reveal is in step on every screen, through a reload, and ends on the winner and a finale", async ({
  party,
}) => {
  party.initScript = listen;
  const [table, remote, other] = await gatherAtTable(party, 2);
  const pages = [table, remote, other];
  await setTimers(table, "Off");
  await startGame(table, "rhyme-time", () => oneRoundOfRhymes(table));
  await rhyme(other, "sunflower");
  expect(await Promise.all(pages.map((page) => page.evaluate(() => window.buzzes > 0)))).toEqual([false, true, true]);
  await button(other, "Applaud").click();
  await expect(table.locator(".floats li")).toHaveText("👏");
  await expect(remote.locator(".floats li")).toHaveCount(0);
  await rhyme(remote, "tower");

  await revealUntil(remote, remote.locator(".breath"));
  await expect(button(other, "Skip")).toHaveCount(0);
  await other.reload();
  for (const page of pages) {
    await expect(caption(page)).toHaveText("And the best rhyme is…");
    expect(await beatOf(page)).toBe(await beatOf(remote));
  }
  expect(await table.content()).not.toContain("sunflower");
  await button(remote, "Faster").click();
  await expect(other.locator(".showing [role=status]")).toContainText("The best rhyme! sunflower");
  await shootBoth(table, remote, "show-reveal");
  await button(remote, "Play on").click();

  await expect(other.getByText(/^You won! Your score: \d+$/)).toBeVisible();
  const name = await winner(other).innerText();
  for (const page of pages) await expect(winner(page)).toHaveText(name);
  await expect(remote.getByText(/^Place 2 of 2/)).toBeVisible();
  await shootBoth(table, other, "show-winner");

  await button(remote, "Lobby").click();
  await button(remote, "Crown the champion").click();
  await expect(table.locator(".finale")).toContainText("sunflower");
  for (const page of pages) await expect(page.locator(".winner")).toHaveText(`${name} is the champion!`);
  await shootBoth(table, remote, "show-finale");
  await button(remote, "Keep playing").click();

  await gameTile(remote, "rhyme-time").click();
  await other.getByLabel("Type a rhyme").waitFor();
  await expect(table.getByRole("heading", { level: 1 })).toHaveText("Round 1 / 1");
});

test("music plays on the Table alone, until its own switch stops it", async ({ party }) => {
  party.initScript = listen;
  const [table, phone] = await gatherAtTable(party, 1);
  await setTimers(table, "Off");
  await startGame(table, "rhyme-time");
  await phone.getByLabel("Type a rhyme").click();
  await expect.poll(() => notesIn(table, 1000)).toBeGreaterThan(0);
  expect(await notesIn(phone, 2000)).toBe(0);
  await menu(table, "Music");
  await closeDialog(table);
  await expect.poll(() => notesIn(table, 2000)).toBe(0);
});

test("the games are in view beside the invitation, and a plan leads to its finale", async ({ party }) => {
  const [table, ...phones] = await gatherAtTable(party, 2);
  for (const part of [table.getByTestId("pairing-code"), ...(await table.getByTestId("game-tile").all())])
    await expect(part).toBeInViewport({ ratio: 1 });
  await shootBoth(table, phones[0], "show-lobby");
  await openSettings(table, "rhyme-time");
  await oneRoundOfRhymes(table);
  await button(table, "Back").click();
  await button(phones[0], "Plan an evening").click();
  await shoot(phones[0], "show-planner");
  await planOnly(phones[0], "rhyme-time");
  await shootBoth(table, phones[0], "show-steps");
  for (const page of phones) await button(page, "I’m ready").click();
  await expect(table.getByText("Game 1 of 1")).toBeVisible();
  for (const page of phones) await rhyme(page, "");
  await skipReveal(table);
  await expect(table.locator(".winner")).toHaveText(/^A tie: .+ and .+$/);
  await button(phones[0], "Crown the champion").click();
  await button(table, "Start from zero").click();
  await expect(table.locator(".seat .points")).toHaveCount(0);
});

test("on a low tablet, notices leave the code and a row of seats in view", async ({ party }) => {
  const host = await party.device("?host", { viewport: { width: 1024, height: 700 } });
  await expect(host.getByText("Is this the shared screen?")).toBeVisible();
  for (const part of ["pairing-code", "seat"]) await expect(host.getByTestId(part)).toBeInViewport({ ratio: 0.7 });
});

test.describe("with no network", () => {
  test.use({ wifi: false });

  test("an evening on one device outlasts a reload, and is shared as one picture", async ({ party }) => {
    const page = await party.device("", PHONE);
    await button(page, /^Plan an evening/).click();
    await addFriends(page, ["Bo"]);
    await shoot(page, "show-evening-page");
    await planOnly(page, "fact-or-friction");
    await button(page, "Start now").click();
    for (const key of ["a", "p"]) {
      await takeDevice(page);
      for (let question = 1; question <= 8; question++) {
        await expect(page.getByRole("heading", { level: 1 })).toHaveText(`Question ${question} / 8`);
        await button(page, "Pass").waitFor();
        await page.keyboard.press(key);
      }
    }
    for (let question = 1; question <= 8; question++) await skipReveal(page);
    const name = await winner(page).textContent();
    await button(page, "The evening").click();
    await saved(page);
    await page.reload();
    await expect(page.locator(".programme li")).toHaveCount(1);
    await shoot(page, "show-interval");
    await button(page, "Crown the champion").click();
    await expect(winner(page)).toHaveText(name);
    await button(page, "The evening’s picture").click();
    const picture = await downloaded(page, button(dialog(page), /^Save/));
    expect([picture.toString("latin1", 1, 4), picture.length > 20_000]).toEqual(["PNG", true]);
    await shoot(page, "show-picture");
  });
});
