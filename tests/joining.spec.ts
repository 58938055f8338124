// One code for everybody, coming back with one scan, and a new host.

import type { Page } from "@playwright/test";
import { coloured, dealTeams, giveOpenClue, placesOf, readKey, reveal, win } from "../games/undercover/tests/play";
import { holdUp, holdUpTogether } from "./support/camera";
import { SITE } from "./support/network";
import { type Party, PHONE, TABLET, expect, test } from "./support/party";
import { shoot } from "./support/photos";
import {
  button,
  closeDialog,
  code,
  connectedSeats,
  dialog,
  gameTile,
  gather,
  menu,
  pairByPaste,
  paste,
  readCode,
  rename,
  scanOnce,
  startGame,
} from "./support/room";
import { saved } from "./support/storage";
import { holdsNewTickets, holdsTickets, ticketPorts } from "./support/tickets";

const NAMES = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"];
const names = (page: Page) => page.getByTestId("seat").locator("bdi");

async function phones(party: Party, count: number) {
  const pages = [];
  while (pages.length < count) pages.push(await party.device("?join"));
  return pages;
}

async function joinTogether(host: Page, guests: Page[]) {
  const invitation = await readCode(host);
  await Promise.all(guests.map((guest) => paste(guest, invitation)));
  for (const guest of guests.toReversed()) await paste(host, await readCode(guest));
  await expect(connectedSeats(host)).toHaveCount(guests.length + 1);
}

async function handOver(host: Page, heir: string) {
  await menu(host, "Hand over the room");
  await button(host, `Make ${heir} the host`).click();
}

async function nextWeek(host: Page, guests: Page[]) {
  await menu(host, "Close the room");
  await button(dialog(host), "Close the room").click();
  for (const guest of guests) await button(guest, "Join a party").click();
  await button(host, /Host a party/).click();
}

test("eight join from one code, all reload on a new address, return with one scan, and finish under a new host @alone", async ({
  party,
}) => {
  test.setTimeout(240_000);
  party.installs = true;
  const host = await party.device("?host", TABLET);
  await button(host, "Yes, we all watch it").click();
  const guests = await phones(party, 8);
  const invitation = await readCode(host);
  await Promise.all(guests.map((guest) => paste(guest, invitation)));
  for (const [place, guest] of guests.entries()) await guest.getByLabel("Your name").fill(NAMES[place]);
  for (const four of [guests.slice(4), guests.slice(0, 4)]) {
    await holdUpTogether(four.map(code), host);
    for (const guest of four) await expect(code(guest)).toBeHidden();
  }
  await expect(host.locator(".arrivals li")).toHaveCount(8);
  expect((await host.locator(".arrivals bdi").allTextContents()).sort()).toEqual(NAMES);
  expect(await readCode(host)).toBe(invitation);
  await shoot(host, "invite-eight-in");

  await startGame(host, "undercover");
  const { team, spymaster, operatives, key } = await dealTeams(host, guests);
  await giveOpenClue(spymaster);
  await expect(operatives[0].locator(".clue")).toBeVisible();
  await reveal(operatives[0], placesOf(key, team)[0], 2);

  await saved(host);
  await Promise.all([host, ...guests].map((page) => page.goto("about:blank")));
  party.network.setAddress("10.77.0.9");
  await host.goto(`${SITE}?host`);
  const welcomeBack = await readCode(host);
  await shoot(host, "invite-call-back");
  await Promise.all(guests.map((guest) => guest.goto(welcomeBack)));
  await expect(connectedSeats(host)).toHaveCount(9);
  await button(host, "Resume").click();
  expect(await readKey(spymaster)).toEqual(key);

  const heir = operatives[0];
  await menu(host, "Close the room");
  await shoot(host, "handover-or-close");
  await button(host, "Hand over and leave").click();
  await shoot(host, "handover-choose");
  await button(host, `Make ${NAMES[guests.indexOf(heir)]} the host`).click();
  await expect(button(host, /Host a party/)).toBeVisible();
  await expect(host.getByText("Carry on")).toBeHidden();
  await host.context().close();
  await expect(button(heir, "8 devices connected")).toBeVisible();
  await expect(coloured(heir)).toHaveCount(1);
  await win(heir, key, 2);
  for (const guest of guests) await expect(guest.locator(".headline")).toBeVisible();
});

/** Runs in the page. */
function keepConnections() {
  const { createDataChannel } = RTCPeerConnection.prototype;
  RTCPeerConnection.prototype.createDataChannel = function (...args) {
    const channel = createDataChannel.apply(this, args);
    (window.connections ??= []).push({ connection: this, channel });
    return channel;
  };
}

/** Runs in the page: the host's port that each open channel is sending to. */
async function portsInUse() {
  const portOf = async ({ connection }) => {
    const stats = await connection.getStats();
    const { selectedCandidatePairId } = [...stats.values()].find(({ type }) => type === "transport");
    return stats.get(stats.get(selectedCandidatePairId)?.remoteCandidateId)?.port;
  };
  return Promise.all(window.connections.filter(({ channel }) => channel.readyState === "open").map(portOf));
}

test("after a join from one code, a cut and a long idle leave each guest on its own connection", async ({ party }) => {
  party.initScript = keepConnections;
  const host = await party.device("?host", TABLET);
  const guests = await phones(party, 3);
  await joinTogether(host, guests);
  const ports = () => Promise.all(guests.map((guest) => guest.evaluate(portsInUse)));
  const before = await ports();
  expect(new Set(before.flat()).size).toBe(3);
  party.network.cut();
  await host.waitForTimeout(1500);
  party.network.heal();
  await host.waitForTimeout(45_000);
  expect(await ports()).toEqual(before);

  party.network.cut();
  await host.waitForTimeout(12_000);
  party.network.heal();
  await expect(button(host, "4 devices connected")).toBeVisible();
  await expect.poll(async () => (await ports()).flat().length).toBe(3);
  expect(new Set((await ports()).flat()).size).toBe(3);
  for (const [place, guest] of guests.entries()) await rename(guest, NAMES[place]);
  await expect.poll(async () => (await names(host).allTextContents()).slice(1).sort()).toEqual(NAMES.slice(0, 3));
});

test("next week, known devices need one scan, until they are forgotten", async ({ party }) => {
  const [host, ...guests] = await gather(party, 2);
  for (const [place, guest] of guests.entries()) await rename(guest, NAMES[place]);
  await expect(names(host).last()).toHaveText("Bo");
  await nextWeek(host, guests);
  const invitation = await readCode(host);
  await menu(host, "Host controls");
  await button(host, "Remembered devices").click();
  await shoot(host, "known-devices");
  await button(host, "Forget Bo").click();
  await closeDialog(host);

  await scanOnce(guests[0], invitation);
  await paste(guests[1], invitation);
  await expect(code(guests[1])).toBeVisible();
  await expect(names(host)).toHaveText([/./, "Ada"]);
  await paste(host, await readCode(guests[1]));
  await expect(names(host)).toHaveText([/./, "Ada", "Bo"]);
});

test("a copy of a known device's storage, without its certificate, gets no seat by one scan", async ({ party }) => {
  const [host, guest] = await gather(party, 1);
  const fingerprint = await guest.evaluate(async () => {
    const opened = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await opened(indexedDB.open("parlour"));
    const certificate = await opened(database.transaction("keys").objectStore("keys").get("certificate"));
    return certificate.getFingerprints()[0].value.toUpperCase();
  });
  await nextWeek(host, [guest]);
  const impostor = await party.device("?join");
  // Its app takes the other's fingerprint for its own, and so knocks with the right credentials at the right port.
  await impostor.evaluate((fingerprint) => {
    const real = Object.getOwnPropertyDescriptor(RTCSessionDescription.prototype, "sdp").get;
    Object.defineProperty(RTCSessionDescription.prototype, "sdp", {
      get() {
        return real.call(this).replace(/sha-256 .*/, `sha-256 ${fingerprint}`);
      },
    });
  }, fingerprint);
  const invitation = await readCode(host);
  await paste(impostor, invitation);
  await expect(impostor.getByText("Letting you in")).toBeVisible();
  await expect(code(impostor)).toBeVisible();
  await expect(host.getByTestId("seat")).toHaveCount(1);
  await expect(code(host)).not.toHaveAttribute("data-code", invitation);
  await scanOnce(guest, await readCode(host));
});

test.describe(() => {
  test.use({ flags: ["--force-fieldtrials=WebRTC-NoSdpMangleUfrag/Enabled/"] });

  test("a browser that refuses edits invites one at a time with no error, and can still hand over", async ({
    party,
  }) => {
    const host = await party.device("?host", TABLET);
    const guests = await phones(party, 2);
    await expect(host.getByText("One friend at a time")).toBeVisible();
    for (let evening = 0; evening < 2; evening++) {
      if (evening) await nextWeek(host, guests);
      for (const guest of guests) {
        const invitation = await readCode(host);
        await pairByPaste(host, guest);
        await expect(code(host)).not.toHaveAttribute("data-code", invitation);
      }
      for (const page of [host, ...guests]) await expect(page.getByRole("alert")).toBeHidden();
    }
    await rename(guests[0], "Ada");
    await handOver(host, "Ada");
    await expect(guests[1].getByText("Ada is the host now")).toBeVisible();
    await expect(connectedSeats(guests[0])).toHaveCount(3);
  });
});

test("two phones pair face to face, and a name that is being typed is not snatched away", async ({ party }) => {
  const [host, guest] = [await party.device("?host", PHONE), await party.device("?join", PHONE)];
  await shoot(host, "invite-phone");
  for (const page of [host, guest]) await button(page, "Face to face").click();
  await shoot(guest, "join-face-to-face");
  await holdUp(code(host), guest);
  await expect(code(guest)).toBeVisible();
  for (const page of [host, guest]) {
    for (const part of [code(page), page.locator(".viewfinder")]) await expect(part).toBeInViewport({ ratio: 1 });
  }
  await shoot(host, "invite-face-to-face");
  await button(guest, "Octopus").click();
  await shoot(guest, "join-reply");
  await holdUp(code(guest), host);
  await guest.getByLabel("Your name").pressSequentially("Alexandra", { delay: 300 });
  await guest.keyboard.press("Enter");
  await expect(names(guest).last()).toHaveText("Alexandra");
  await expect(host.locator(".arrivals .avatar")).toHaveCSS("--face", "4");
});

test("a large screen is asked once, and its first phone is the remote", async ({ party }) => {
  const [table, remote, other] = await gather(party, 2);
  await shoot(table, "lobby-question");
  await button(table, "Yes, we all watch it").click();
  await expect(gameTile(remote, "rhyme-time")).toBeEnabled();
  await expect(gameTile(other, "rhyme-time")).toBeDisabled();
  await shoot(remote, "lobby-remote");

  await button(table, "A friend has no phone").click();
  await table.getByLabel("Their name").fill("Gran");
  await shoot(table, "no-phone");
  await table.keyboard.press("Enter");
  await expect(names(other).nth(1)).toContainText("Gran");

  await startGame(remote, "rhyme-time");
  await expect(other.getByRole("textbox")).toBeVisible();
  await menu(remote, "End game");
  await button(dialog(remote), "End game").click();
  await nextWeek(table, []);
  await expect(table.getByTestId("seat")).toContainText("Table screen");
  await expect(table.getByText("Is this the shared screen?")).toBeHidden();
});

test("the room is handed over in the lobby with its chat, and both survive a reload", async ({ party }) => {
  const [host, heir, other] = await gather(party, 2);
  await rename(heir, "Ada");
  await menu(other, "Chat");
  await dialog(other).getByRole("textbox").fill("Who is hosting?");
  await other.keyboard.press("Enter");
  await handOver(host, "Ada");
  await expect(heir.getByText("You are the host now")).toBeVisible();
  await expect(gameTile(host, "undercover")).toBeDisabled();
  await Promise.all([holdsTickets(host), holdsTickets(heir, 4)]);
  const oldPorts = await ticketPorts(heir);
  await host.reload();
  await expect(connectedSeats(host)).toHaveCount(3);
  await holdsNewTickets(heir, oldPorts);
  await heir.reload();
  await expect(connectedSeats(heir)).toHaveCount(3);
  await expect(gameTile(heir, "undercover")).toBeEnabled();
  await menu(heir, "Chat");
  await expect(dialog(heir)).toContainText("Who is hosting?");
});
