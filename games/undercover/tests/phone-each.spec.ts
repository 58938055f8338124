import { expect, test } from "../../../tests/support/party";
import {
  button,
  closeDialog,
  code,
  connectedSeats,
  dialog,
  editSelf,
  openSettings,
  gameTile,
  gather,
  menu,
  pairByPaste,
  rename,
  startGame,
} from "../../../tests/support/room";
import { cards, coloured, dealTeams, giveOpenClue, placesOf, readKey, reveal, title, win, words } from "./play";

const MARKUP = "<img src=x onerror=alert(1)>";

test("sixteen join, one through another guest, play to the end and vote to play again @alone", async ({ party }) => {
  test.setTimeout(420_000);
  const players = await gather(party, 14);
  const [host, inviter] = players;
  await button(inviter, "Invite a friend").click();
  players.push(await party.device("?join"));
  await pairByPaste(inviter, players[15]);
  await button(inviter, "Hide the invitation").click();
  await expect(code(inviter)).toBeHidden();
  for (const page of [host, players[15]]) await expect(connectedSeats(page)).toHaveCount(16);

  // A name holds 24 characters, so the field keeps that much of it.
  await rename(players[2], MARKUP);
  await expect(host.getByTestId("seat").filter({ hasText: MARKUP.slice(0, 24) })).toHaveCount(1);
  await button(players[2], "Chat").click();
  await players[2].getByLabel("Message").fill(MARKUP);
  await button(players[2], "Send").click();
  await closeDialog(players[2]);
  await button(host, "Chat").click();
  await expect(host.getByRole("log")).toContainText(MARKUP);
  await expect(host.locator("img")).toHaveCount(0);
  await closeDialog(host);

  await startGame(host, "undercover");
  const { team, spymaster, operatives, rivals, key } = await dealTeams(host, players);
  expect([operatives.length, rivals.length]).toEqual([7, 7]);
  await giveOpenClue(spymaster);
  await expect(operatives[0].locator(".clue")).toContainText("zzyzx");
  await reveal(operatives[1], placesOf(key, team)[0], 2);
  await expect(coloured(operatives[0])).toHaveCount(1);
  await win(operatives[0], key, 2);

  await expect(host.locator(".award")).toHaveText([/Mastermind/, /Sharpshooter/, /Speedrunner/, /Linguist/]);
  await expect(host.locator(".ranking").first().locator("output")).toHaveText([
    "800",
    "680",
    "450",
    ...Array(5).fill("400"),
    ...Array(8).fill("100"),
  ]);
  await expect(host.locator(".ranking").last().locator("output")).toHaveText([
    ...Array(8).fill("9"),
    ...Array(8).fill("1"),
  ]);

  await button(players[5], "Play again").click();
  for (const page of players.filter((page) => page !== players[5])) await button(page, "I’m in").click();
  for (const page of players) await expect(page.getByRole("heading", { name: "Teams" })).toBeVisible();
  await expect(spymaster.locator(`.team.${team} ul`).first().locator(".me")).toBeVisible();
});

test("four phones and a Table screen: vote, teams, clues, suggestions, team chat and the shared board", async ({
  party,
}) => {
  const [table, ...players] = await gather(party, 4);
  await editSelf(table);
  await button(table, "Table screen").click();
  await closeDialog(table);

  await button(table, "Vote").click();
  await expect(table.getByTestId("game-tile")).toHaveCount(5);
  const favourite = await table.getByTestId("game-tile").last().locator("strong").innerText();
  for (const page of players) {
    await expect(page.getByText("What shall we play?")).toBeVisible();
    await page.getByTestId("game-tile").last().click();
  }
  await button(table, "Back").waitFor();
  await expect(table.getByRole("heading", { level: 1 })).toContainText(favourite, { ignoreCase: true });
  await button(table, "Back").click();
  await openSettings(table, "undercover");
  await button(table, "Quick 4×4").click();
  // The first phone is the remote.
  await expect(button(players[1], "Quick 4×4")).toHaveAttribute("aria-pressed", "true");
  await expect(button(players[1], "Quick 4×4")).toBeDisabled();
  await button(table, "Continue").click();
  await button(table, "Start now").click();

  await button(table.locator(".team.red ul").first(), /to the other team/).click();
  await expect(table.locator(".team.red")).toContainText("The computer");
  await button(table.locator(".team.red"), /to the other team/).click();
  await expect(button(table, "Deal the cards")).toBeDisabled();
  await button(table, "Shuffle").click();
  const { team, spymaster, rival, operatives, rivals, key } = await dealTeams(table, players);
  const [operative] = operatives;
  for (const page of [table, operative]) await expect(coloured(page)).toHaveCount(0);

  const [word] = await words(spymaster);
  const field = spymaster.getByLabel("One-word clue");
  for (const [clue, complaint] of [
    ["two words", "A clue is one word"],
    [word.toUpperCase(), "That word is on the board"],
  ]) {
    await field.fill(clue);
    await field.press("Enter");
    await expect(spymaster.getByText(complaint)).toBeVisible();
    await expect(field).toHaveValue(clue);
  }
  await field.fill(`${word}ish`);
  await field.press("Enter");
  await expect(rival.locator(".clues")).toContainText(`${word}ish`);
  await expect(operative.locator(".clues")).not.toContainText(`${word}ish`);
  await button(rival, "Allow it").click();
  await expect(table.locator(".clues")).toContainText("3 guesses left");

  await button(operative, "Chat").click();
  await button(operative, "Team").click();
  await operative.getByLabel("Message").fill("corner first?");
  await button(operative, "Send").click();
  await closeDialog(operative);
  await expect(spymaster.getByText("corner first?")).toBeVisible();
  await button(rivals[0], "Chat").click();
  await expect(rivals[0].getByText("Nobody has said anything yet")).toBeVisible();

  const [first, second] = placesOf(key, team);
  await cards(operative).nth(first).click();
  await expect(cards(table).nth(first).locator(".avatar")).toHaveCount(1);
  await reveal(operative, first);
  await reveal(table, second, 2);
  await button(operative, "Game log").click();
  await expect(dialog(operative).locator(".log").getByRole("listitem")).toHaveCount(3);
  await closeDialog(operative);

  await menu(table, "Host controls");
  await button(dialog(table), "Pause").click();
  await expect(operative.getByText("Paused")).toBeVisible();
  await button(dialog(table), "Resume").click();
  await closeDialog(table);

  await reveal(operative, key.indexOf("assassin"), 2);
  await expect(table.locator(".headline")).toContainText(`${title(team)} met the assassin`);
  await button(operative, "Play again").click();
  await button(spymaster, "Not now").click();
  await expect(gameTile(table, "undercover")).toBeVisible();
  await expect(connectedSeats(operative)).toHaveCount(5);
});

test("friends who share a device pass it behind a curtain", async ({ party }) => {
  const [host] = await gather(party, 0);
  await editSelf(host);
  for (const name of ["Second", "Third", "Fourth"]) {
    await host.getByLabel("Add a player on this device").fill(name);
    await button(host, "Add player").click();
  }
  await closeDialog(host);
  await startGame(host, "undercover");
  await button(host, "Deal the cards").click();
  await expect(host.getByText("Everyone else, look away")).toBeVisible();
  await expect(cards(host)).toHaveCount(0);
  await button(host, /^I’m /).click();
  const key = await readKey(host);
  await giveOpenClue(host);
  await expect(coloured(host)).toHaveCount(0);
  await win(host, key, 2);
});
