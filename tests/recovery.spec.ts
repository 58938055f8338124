// Each fault strikes in the middle of a game, which is then played to its end.

import type { Page } from "@playwright/test";
import {
  cards,
  coloured,
  dealTeams,
  giveOpenClue,
  placesOf,
  readKey,
  reveal,
  revealed,
  startBoardAndKey,
  turn,
  win,
} from "../games/undercover/tests/play";
import { freeze } from "./support/freezing";
import { SITE } from "./support/network";
import { type Party, expect, test } from "./support/party";
import {
  button,
  closeDialog,
  connectedSeats,
  dialog,
  gather,
  menu,
  pairByPaste,
  paste,
  readCode,
  rename,
  secondsLeft,
  startGame,
  step,
} from "./support/room";
import { saved, stored } from "./support/storage";
import { holdsNewTickets, holdsTickets, ticketPorts } from "./support/tickets";

const waiting = (page: Page) => page.getByText(/waiting for the host/i).and(page.locator("p"));
const missing = (page: Page) => button(page, /lost (its|their) link/);

/** A board and a key, with one card revealed and a way back in on each side. */
async function midGame(party: Party, tune?: (host: Page) => Promise<void>) {
  const { board, phone, key } = await startBoardAndKey(party, tune);
  await reveal(board, placesOf(key, await turn(board))[0]);
  await Promise.all([holdsTickets(board), holdsTickets(phone)]);
  const playOn = async (guest = phone) => {
    await expect(button(board, "2 devices connected")).toBeVisible();
    await expect(waiting(guest)).toBeHidden();
    expect(await readKey(guest)).toEqual(key);
    await expect(revealed(guest)).toHaveCount(1);
    await win(board, key);
    await expect(guest.locator(".headline")).toBeVisible();
  };
  return { board, phone, key, playOn };
}

async function scanBackIn(inviter: Page, guest: Page) {
  await menu(inviter, "Invite a friend");
  await button(guest, "Reconnect").click();
  await pairByPaste(inviter, guest);
  await closeDialog(inviter);
}

test("all traffic is cut for 75 s: both say so, and recover with no scan", async ({ party }) => {
  const { board, phone, playOn } = await midGame(party);
  party.network.cut();
  await Promise.all([waiting(phone), missing(board)].map((sign) => sign.waitFor({ timeout: 6000 })));
  await board.waitForTimeout(70_000);
  party.network.heal();
  await playOn();
});

test("the host is frozen for 60 s: guests wait, and no phase or time is lost", async ({ party }) => {
  const { board, phone, playOn } = await midGame(party, async (host) => {
    await step(host, "Turn timer", "More");
    await step(host, "Turn timer", "More");
  });
  const team = await turn(phone);
  const wake = await freeze(board);
  const before = await secondsLeft(phone);
  await expect(waiting(phone)).toBeVisible();
  await phone.waitForTimeout(55_000);
  await wake();
  await expect(waiting(phone)).toBeHidden();
  await button(phone, "Pause the timer").click();
  await expect(button(board, "Resume the timer")).toBeVisible();
  await expect.poll(() => turn(phone)).toBe(team);
  expect(await secondsLeft(phone)).toBeGreaterThan(before - 10);
  await expect.poll(async () => (await secondsLeft(phone)) - (await secondsLeft(board))).toBe(0);
  await playOn();
});

test("a guest reloads three times and reopens the app, keeping its seat, key and draft @alone", async ({ party }) => {
  const players = await gather(party, 3);
  const [host] = players;
  await startGame(host, "undercover");
  // Whichever team starts, its spymaster is then a guest.
  await host.getByRole("heading", { name: "Teams" }).waitFor();
  const promote = host.locator(".team.red li:not(.me)").getByRole("button", { name: /spymaster/ });
  if (await promote.count()) await promote.click();
  const { spymaster, operatives, key } = await dealTeams(host, players);
  expect(spymaster).not.toBe(host);
  await spymaster.getByLabel("One-word clue").fill("halfwritt");
  await expect.poll(async () => Object.values(await stored(host, "room/"))[0]).toContain('"drafts":[{');

  const expectBack = async (page: Page) => {
    await expect(page.getByLabel("One-word clue")).toHaveValue("halfwritt", { timeout: 5000 });
    expect(await readKey(page)).toEqual(key);
    await expect(button(host, "4 devices connected")).toBeVisible();
  };
  for (let time = 0; time < 3; time++) {
    await holdsTickets(spymaster);
    await spymaster.reload();
    await expectBack(spymaster);
  }
  await holdsTickets(spymaster);
  await spymaster.close();
  const reopened = await spymaster.context().newPage();
  await reopened.goto(SITE);
  await expectBack(reopened);
  await giveOpenClue(reopened);
  await expect(operatives[0].locator(".clue")).toBeVisible();
  await win(operatives[0], key, 2);
});

test("the host reloads: the match returns paused, and every guest with it", async ({ party }) => {
  const players = await gather(party, 3);
  const [host] = players;
  await startGame(host, "undercover");
  const { team, spymaster, operatives, key } = await dealTeams(host, players);
  await giveOpenClue(spymaster);
  await expect(operatives[0].locator(".clue")).toBeVisible();
  await reveal(operatives[0], placesOf(key, team)[0], 2);
  for (let time = 0; time < 2; time++) {
    await holdsTickets(host, 6);
    await host.reload();
    await expect(connectedSeats(host)).toHaveCount(4);
    for (const page of players) await expect(page.getByText("The host is back")).toBeVisible();
    await button(host, "Resume").click();
  }
  expect(await readKey(spymaster)).toEqual(key);
  await expect(coloured(operatives[0])).toHaveCount(1);
  await win(operatives[0], key, 2);
});

test("a guest reloads three times while the host is frozen, and is back when it wakes", async ({ party }) => {
  const { board, phone, playOn } = await midGame(party);
  const wake = await freeze(board);
  for (let time = 0; time < 3; time++) {
    await phone.reload();
    await phone.waitForTimeout(5000);
  }
  await wake();
  await playOn();
});

test("the host's sockets are reset, it recovers, and then a guest reloads", async ({ party }) => {
  const { board, phone, playOn } = await midGame(party);
  await button(board, "Settings").click();
  await button(board, "Advanced").click();
  const ports = [...(await board.locator("pre").textContent())!.matchAll(/here \S+ port (\d+)/g)].map(
    ([, port]) => port,
  );
  await closeDialog(board);
  const oldPorts = await ticketPorts(phone);
  party.network
    .run(`nft add table inet reset_ports; nft add chain inet reset_ports in '{ type filter hook input priority 1; }'
    nft add rule inet reset_ports in udp dport '{ ${ports} }' drop; nft add rule inet reset_ports in udp sport '{ ${ports} }' drop`);
  await waiting(phone).waitFor();
  await expect(waiting(phone)).toBeHidden();
  await holdsNewTickets(phone, oldPorts);
  await holdsTickets(phone);
  await phone.reload();
  await playOn();
});

test("both sides redial at once, and one link is left", async ({ party }) => {
  const { board, phone, playOn } = await midGame(party);
  // Only the old link's ports stay blocked, so nudging cannot work and both sides have to dial.
  const report = async (page: Page) => {
    await button(page, "Settings").click();
    await button(page, "Advanced").click();
    const open = (await page.locator("pre").textContent())!.split("\n").filter((line) => line.includes("channel open"));
    await closeDialog(page);
    return open;
  };
  const [oldLink] = await report(board);
  const port = oldLink.match(/port (\d+)/)![1];
  party.network.cut();
  party.network.run(`nft add table inet old; nft add chain inet old in '{ type filter hook input priority 1; }'
    nft add rule inet old in udp dport ${port} drop; nft add rule inet old in udp sport ${port} drop`);
  await Promise.all([waiting(phone).waitFor(), missing(board).waitFor()]);
  await board.waitForTimeout(3000);
  party.network.heal();
  await expect(waiting(phone)).toBeHidden();
  for (const page of [board, phone]) await expect.poll(() => report(page)).toHaveLength(1);
  expect(await report(board)).not.toEqual([oldLink]);
  await playOn();
});

test("a reload in the middle of a redial", async ({ party }) => {
  const { phone, playOn } = await midGame(party);
  // The page is stopped the moment that its dial gets through, with that ticket spent.
  await phone.addInitScript(() => {
    if (sessionStorage.interrupted) return;
    sessionStorage.interrupted = true;
    const { createDataChannel } = RTCPeerConnection.prototype;
    RTCPeerConnection.prototype.createDataChannel = function (...args) {
      const channel = createDataChannel.apply(this, args);
      channel.addEventListener("open", (event) => {
        event.stopImmediatePropagation();
        location.reload();
      });
      channel.addEventListener("message", (event) => event.stopImmediatePropagation());
      return channel;
    };
  });
  await phone.reload();
  await expect(cards(phone)).toHaveCount(25);
  await playOn();
});

test("the interface drops and returns, and then the guest reloads", async ({ party }) => {
  party.installs = true;
  const { board, phone, playOn } = await midGame(party);
  const oldPorts = await ticketPorts(phone);
  party.network.setWifi(false);
  await board.waitForTimeout(8000);
  party.network.setWifi(true);
  await holdsNewTickets(phone, oldPorts);
  await expect(waiting(phone)).toBeHidden();
  await phone.reload();
  await playOn();
});

test.describe(() => {
  test.use({ flags: ["--force-fieldtrials=WebRTC-NoSdpMangleUfrag/Enabled/"] });

  test("the browser refuses edited credentials: a 75 s cut still heals, and a reload takes one scan", async ({
    party,
  }) => {
    const { board, phone, playOn } = await midGame(party);
    party.network.cut();
    await board.waitForTimeout(75_000);
    await expect(waiting(phone)).toBeVisible();
    party.network.heal();
    await expect(waiting(phone)).toBeHidden();
    await phone.reload();
    await expect(phone.getByText("scan their code")).toBeVisible({ timeout: 8000 });
    await scanBackIn(board, phone);
    await playOn();
  });
});

test("host and guest both reload: one scan returns the seat", async ({ party }) => {
  const { board, phone, playOn } = await midGame(party);
  party.network.cut();
  await Promise.all([board.reload(), phone.reload()]);
  party.network.heal();
  await scanBackIn(board, phone);
  await button(board, "Resume").click();
  await playOn();
});

test("the addresses change: one scan returns the seat", async ({ party }) => {
  party.installs = true;
  const { board, phone, playOn } = await midGame(party);
  party.network.setAddress("10.77.0.3");
  await expect(phone.getByText("Still waiting for the host")).toBeVisible({ timeout: 30_000 });
  await scanBackIn(board, phone);
  await playOn();
});

test("the certificate has expired: one scan returns the seat", async ({ party }) => {
  const { board, phone, playOn } = await midGame(party);
  await phone.evaluate(async () => {
    const expired = await RTCPeerConnection.generateCertificate({ name: "ECDSA", namedCurve: "P-256", expires: 1 });
    const database = await new Promise(
      (resolve) => (indexedDB.open("parlour").onsuccess = (event) => resolve(event.target.result)),
    );
    await new Promise(
      (resolve) =>
        (database.transaction("keys", "readwrite").objectStore("keys").put(expired, "certificate").onsuccess = resolve),
    );
  });
  await phone.reload();
  await expect(phone.getByText("scan their code")).toBeVisible();
  await scanBackIn(board, phone);
  await playOn();
});

test("a device with another's name gets no seat until the host gives it one", async ({ party }) => {
  const { board, phone, playOn } = await midGame(party);
  await menu(phone, "In the room");
  await rename(phone, "Sam");
  await phone.context().close();

  const emptied = await party.device("?join");
  await menu(board, "Invite a friend");
  await pairByPaste(board, emptied);
  await closeDialog(board);
  await menu(emptied, "In the room");
  await rename(emptied, "Sam");
  await expect(coloured(emptied)).toHaveCount(1);

  await missing(board).click();
  await button(board, "Edit Sam").click();
  await button(board, "Give this seat to Sam 2").click();
  await playOn(emptied);
});

test("a guest's second tab takes the seat over, and keeps the way back in", async ({ party }) => {
  const { board, phone, playOn } = await midGame(party);
  await menu(board, "Invite a friend");
  const secondTab = await phone.context().newPage();
  await secondTab.goto(await readCode(board));
  await paste(board, await readCode(secondTab));
  await closeDialog(board);
  await expect(phone.getByText("now open in another tab")).toBeVisible();
  await button(phone, "Home").click();
  await expect(cards(secondTab)).toHaveCount(25);
  await secondTab.waitForTimeout(1000);
  await saved(secondTab);
  await secondTab.reload();
  await playOn(secondTab);
});

test("a kicked device cannot redial or scan its way back", async ({ party }) => {
  const { board, phone, key } = await midGame(party);
  await phone.goto("about:blank");
  await missing(board).click();
  await dialog(board).getByTestId("seat").last().getByRole("button").click();
  await button(board, "Remove from the room").click();
  await button(board, "Remove from the room").click();

  await phone.goto(SITE);
  await expect(phone.getByText("scan their code")).toBeVisible({ timeout: 20_000 });
  await scanBackIn(board, phone);
  await expect(phone.getByText("The host removed this device")).toBeVisible();
  await expect(cards(phone)).toHaveCount(0);
  await expect(button(board, "1 device connected")).toBeVisible();
  await win(board, key);
});

for (const loss of ["leaves", "dies"]) {
  test(`the host ${loss}: guests keep their games, and one of them carries the standings on`, async ({ party }) => {
    const players = await gather(party, 3);
    const [host, heir, friend] = players;
    await startGame(host, "undercover");
    const { spymaster, operatives, key } = await dealTeams(host, players);
    await giveOpenClue(spymaster);
    await expect(operatives[0].locator(".clue")).toBeVisible();
    await win(operatives[0], key, 2);
    await expect(heir.locator(".headline")).toBeVisible();
    const standings = await heir.locator(".ranking").last().locator("li").allTextContents();
    for (const page of players) await button(page, page === host ? "Play again" : "I’m in").click();
    await dealTeams(host, players);

    if (loss === "leaves") {
      await menu(host, "Close the room");
      await button(dialog(host), "Close the room").click();
      await expect(heir.getByText("The host has closed the room")).toBeVisible();
      await expect.poll(async () => (await stored(heir, "visit")).visit).toContain('"closed":true');
      await heir.reload();
      await expect(heir.getByText("The host has closed the room")).toBeVisible();
      await button(friend, "Join a party").click();
    } else {
      await host.context().close();
      for (const page of [heir, friend]) await button(page, "Reconnect").click();
    }
    expect(Object.keys(await stored(heir, "history/"))).toHaveLength(1);
    await button(heir, "Host a new room").click();
    await pairByPaste(heir, friend);
    await expect(connectedSeats(friend)).toHaveCount(2);
    await menu(friend, "The evening so far");
    await expect(friend.locator(".ranking li")).toHaveText(standings);
  });
}
