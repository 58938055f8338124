// Back, the arrow, and saying goodbye.

import { freeze } from "./support/freezing";
import { SITE } from "./support/network";
import { TABLET, expect, test } from "./support/party";
import { shoot } from "./support/photos";
import { button, code, connectedSeats, dialog, gather, menu, paste, readCode, rename } from "./support/room";
import { holdsTickets } from "./support/tickets";

test("Back stays in a room that was entered by a link or by ./?host", async ({ party }) => {
  const host = await party.device("?host", TABLET);
  const guest = await party.device((await readCode(host)).slice(SITE.length));
  await paste(host, await readCode(guest));
  for (const page of [guest, host]) {
    await expect(connectedSeats(page)).toHaveCount(2);
    for (let time = 0; time < 2; time++) {
      await page.evaluate(() => history.back());
      await expect(page.getByText("To leave, use the menu").first()).toBeVisible();
      await expect(page).toHaveURL(/\?(host|join)$/);
    }
  }
  await expect(connectedSeats(host)).toHaveCount(2);
});

test("a guest that is waiting for its host can go Back and return, and is asked before it leaves", async ({
  party,
}) => {
  const [host, guest] = await gather(party, 1);
  await rename(guest, "Sam");
  await expect(host.getByTestId("seat").last()).toContainText("Sam");
  await holdsTickets(guest);
  let wake = await freeze(host);
  await guest.reload();
  await expect(guest.getByText("Getting you back")).toBeVisible();
  await guest.goBack();
  await shoot(guest, "home-seat-kept");
  await button(guest, "Back to your party").click();
  await wake();
  await expect(connectedSeats(guest)).toHaveCount(2);

  await holdsTickets(guest);
  wake = await freeze(host);
  await guest.reload();
  await button(guest, "Leave").click();
  await expect(dialog(guest)).toContainText("Leave the room?");
  // A ticket is spent once its dial is through, and the farewell needs that link.
  await holdsTickets(guest, 1);
  await button(dialog(guest), "Leave").click();
  await expect(button(guest, /Join a party/)).toBeVisible();
  await expect(button(guest, "Back to your party")).toBeHidden();
  await wake();
  await expect(host.getByText("Sam has left.")).toBeVisible();
});

test("the room hears who has left", async ({ party }) => {
  const [host, leaver, other] = await gather(party, 2);
  await rename(leaver, "Sam");
  await menu(leaver, "Leave");
  await button(dialog(leaver), "Leave").click();
  for (const page of [host, other]) await expect(page.getByText("Sam has left.")).toBeVisible();
});

test("the enlarged invitation keeps its code, and Back only closes it", async ({ party }) => {
  const host = await party.device("?host", TABLET);
  const invitation = await readCode(host);
  await button(host, "Fill the screen").click();
  await dialog(host).waitFor();
  expect(await code(host).count()).toBe(1);
  await host.evaluate(() => history.back());
  await expect(dialog(host)).toBeHidden();
  await expect(code(host)).toHaveAttribute("data-code", invitation);
});
