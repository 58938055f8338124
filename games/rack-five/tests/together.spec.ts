import { TABLET, expect, test } from "../../../tests/support/party";
import { addFriends, button, gather, startGame, step, takeDevice } from "../../../tests/support/room";
import { skipReveal } from "../../../tests/support/rounds";
import { next, placeAny, rack, score } from "./play";

test("two phones and a bot solve the same racks, and see each other's hands only after each turn", async ({
  party,
}) => {
  const players = await gather(party, 1);
  const [host, guest] = players;
  await startGame(host, "rack-five", async () => {
    await button(host, "Short").click();
    await step(host, "Computer players", "More");
  });
  for (let turn = 1; turn <= 6; turn++) {
    await expect.poll(async () => (await rack(guest)) === (await rack(host))).toBe(true);
    await placeAny(guest, 5);
    await score(guest);
    await expect(guest.locator(".r5-hands")).toContainText("Solving");
    await expect(guest.locator(".r5-words .r5-chips")).toHaveCount(0);
    await score(host);
    await skipReveal(host);
    await expect(host.locator(".r5-hands > li").filter({ has: host.locator(".r5-chips") })).toHaveCount(2);
    for (const page of players) await next(page);
  }
  await expect(host.locator(".ranking").first().locator("li")).toHaveText([/Bot 1/, /\d+$/, /0$/]);
  await expect(button(host, "Play Another")).toBeHidden();
});

test("a passed device plays the short game behind a curtain, and fills the Friends board", async ({ party }) => {
  const page = await party.device("?play=rack-five", TABLET);
  await button(page, "Play with friends").click();
  await addFriends(page, ["Bo"]);
  await button(page, "Play on this device").click();
  for (let turn = 1; turn <= 6; turn++) {
    await takeDevice(page);
    const first = await rack(page);
    await placeAny(page, 4);
    await score(page);
    expect([await takeDevice(page), await rack(page)]).toEqual(["Bo", first]);
    await score(page);
    await skipReveal(page);
    await next(page);
  }
  for (const name of ["Play Another", "Leaderboards", "Friends", "Short"]) await button(page, name).click();
  await expect(page.locator(".r5-board li")).toHaveText([/Bo · Medium/]);
});
