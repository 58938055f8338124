import { SITE } from "../../../tests/support/network";
import { PHONE, TABLET, expect, test } from "../../../tests/support/party";
import {
  button,
  closeDialog,
  connectedSeats,
  dialog,
  pairByCamera,
  pairByPaste,
  secondsLeft,
  startGame,
  step,
  gameTile,
} from "../../../tests/support/room";
import {
  cards,
  coloured,
  other,
  placesOf,
  readKey,
  reveal,
  revealed,
  startBoardAndKey,
  title,
  turn,
  win,
  words,
} from "./play";

for (const [way, pair, tabletHosts] of [
  ["camera", pairByCamera, true],
  ["pasted codes", pairByPaste, false],
] as const) {
  test(`with the server stopped, two devices pair by ${way} and play to a win and to the assassin`, async ({
    party,
  }) => {
    party.installs = true;
    const [tablet, phone] = [await party.device("", TABLET), await party.device("", PHONE)];
    for (const page of [tablet, phone]) await expect(page.getByText("Ready offline")).toBeVisible();
    await party.network.stopServer();
    for (const page of [tablet, phone]) await page.reload();

    const [host, guest] = tabletHosts ? [tablet, phone] : [phone, tablet];
    await button(host, /Host a party/).click();
    await button(guest, /Join a party/).click();
    await expect(host.getByTestId("pairing-code")).toHaveAttribute("data-code", new RegExp(`^${SITE}\\?join#PRL-`));
    await pair(host, guest);
    for (const page of [host, guest]) await expect(connectedSeats(page)).toHaveCount(2);

    await gameTile(host, "undercover").click();
    for (const page of [host, guest]) {
      await expect(page.getByRole("list", { name: "How to play" }).getByRole("listitem")).toHaveCount(3);
      await button(page, "I’m ready").click();
    }
    await button(tablet, /The board/).click();

    const key = await readKey(phone);
    const starter = await turn(tablet);
    expect([starter, other(starter), "bystander", "assassin"].map((colour) => placesOf(key, colour).length)).toEqual([
      9, 8, 7, 1,
    ]);
    await expect(cards(tablet)).toHaveCount(25);
    await expect(coloured(tablet)).toHaveCount(0);
    const firstWords = await words(tablet);
    await expect.poll(() => words(phone)).toEqual(firstWords);

    await reveal(tablet, placesOf(key, "bystander")[0]);
    await expect(phone.locator(".turn")).toContainClass(other(starter));
    const winner = await win(tablet, key);
    await expect(phone.locator(".headline")).toContainText(`${title(winner)} wins`);

    await button(phone, "Play again").click();
    await expect(phone.locator(".undercover")).toBeVisible();
    const secondKey = await readKey(phone);
    expect((await words(phone)).filter((word) => firstWords.includes(word))).toEqual([]);
    const loser = await turn(phone);
    await reveal(tablet, secondKey.indexOf("assassin"));
    for (const page of [tablet, phone]) {
      await expect(page.locator(".headline")).toHaveText(
        `${title(other(loser))} wins: ${title(loser)} met the assassin`,
      );
    }
  });
}

test("swap, undo, pass and a new map reach both screens", async ({ party }) => {
  const { board, phone, key } = await startBoardAndKey(party, (host) => button(host, "Quick 4×4").click());
  await expect(cards(board)).toHaveCount(16);
  const [before, starter] = [await words(board), await turn(board)];

  await cards(board).nth(3).click({ delay: 900 });
  await expect(cards(phone).nth(3)).not.toHaveText(before[3]);
  await expect(revealed(board)).toHaveCount(0);

  const [first, second] = placesOf(key, starter);
  for (const place of [first, second, key.indexOf("bystander")]) await reveal(board, place);
  await expect(button(phone, "Undo")).toBeHidden();
  for (const left of [2, 1]) {
    await button(board, "Undo").click();
    await expect(revealed(phone)).toHaveCount(left);
  }
  await expect(button(board, "Undo")).toBeDisabled();
  await expect.poll(() => turn(phone)).toBe(starter);

  await button(phone, "Pass").click();
  await button(dialog(phone), "Pass").click();
  await expect(board.locator(".turn")).toContainClass(other(starter));

  await button(phone, "New map").click();
  await button(dialog(phone), "New game").click();
  await expect(cards(board).first()).not.toHaveText(before[0]);
  await expect(coloured(board)).toHaveCount(0);
  await expect(coloured(phone)).toHaveCount(16);
});

test("the timer shows on both screens, and stops for a dialog or when asked", async ({ party }) => {
  const { board, phone } = await startBoardAndKey(party, async (host) => {
    await step(host, "Turn timer", "More");
    await step(host, "Head start", "More");
  });
  for (const page of [board, phone]) expect(await secondsLeft(page)).toBeGreaterThan(30);
  const timer = board.getByRole("timer");

  await button(phone, "Settings").click();
  await expect(timer).toContainClass("stopped");
  await closeDialog(phone);
  await expect(timer).not.toContainClass("stopped");

  await button(phone, "Pause the timer").click();
  await button(board, "Settings").click();
  await step(board, "Turn timer", "More");
  await closeDialog(board);
  await expect(phone.getByRole("timer")).toHaveText("1:30");
  await expect(timer).toContainClass("stopped");
  await button(board, "Resume the timer").click();
  await expect(phone.getByRole("timer")).not.toContainClass("stopped");
});

test("a board that is a guest has no key and no way to peek", async ({ party }) => {
  const host = await party.device("?host", PHONE);
  const board = await party.device("?join", TABLET);
  await pairByPaste(host, board);
  await startGame(host, "undercover");
  await button(host, /The key/).click();
  await expect(cards(board)).toHaveCount(25);
  await expect(board.locator(".peek")).toBeHidden();
  expect(await board.locator(".grid").innerHTML()).not.toMatch(/bystander"|assassin"|icon-diamond/);
});
