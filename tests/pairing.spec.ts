import { holdUp } from "./support/camera";
import { freeze } from "./support/freezing";
import { SITE } from "./support/network";
import { PHONE, TABLET, expect, test } from "./support/party";
import {
  button,
  closeDialog,
  code,
  connectedSeats,
  expectClipboard,
  gather,
  menu,
  pairByCamera,
  pairByPaste,
  paste,
  readCode,
  rename,
} from "./support/room";

const alert = (page) => page.getByRole("alert");
// Whole and correctly sealed, with a room version of 3.
const FROM_THE_FUTURE = "PRL-AQJQAAAA2NHMA";

test("an invitation opened as a link, and a reply pasted inside a sentence", async ({ party }) => {
  const host = await party.device("?host", TABLET);
  const guest = await party.device((await readCode(host)).slice(SITE.length));
  const reply = await readCode(guest);
  expect(guest.url()).toBe(`${SITE}?join`);
  await paste(host, `Here you go: ${reply.toLowerCase().replace(/.{30}/g, "$& \n")} see you there!`);
  await expect(connectedSeats(guest)).toHaveCount(2);
});

test("each kind of wrong code gets its own message, and pairing still works afterwards", async ({ party }) => {
  const [host, guest, late] = [
    await party.device("?host", TABLET),
    await party.device("?join"),
    await party.device(""),
  ];
  const invitation = await readCode(host);

  await button(late, "Before the party").click();
  await holdUp(late.getByTestId("app-link"), guest);
  await expect(alert(guest)).toContainText("not a Parlour code");
  await paste(guest, invitation.slice(0, -12));
  await expect(alert(guest)).toContainText("damaged or cut short");
  await paste(guest, FROM_THE_FUTURE);
  await expect(alert(guest)).toContainText("from a newer Parlour");
  await paste(host, invitation);
  await expect(alert(host)).toContainText("an invitation, not a reply");

  await late.goto(invitation);
  const lateReply = await readCode(late);
  await paste(guest, lateReply);
  await expect(alert(guest)).toContainText("a reply, not an invitation");

  await pairByPaste(host, guest);
  await paste(host, lateReply);
  await expect(connectedSeats(host)).toHaveCount(3);
});

test("devices that cannot reach each other both say so", async ({ party }) => {
  const [host, guest] = [await party.device("?host", TABLET), await party.device("?join")];
  party.network.cut();
  await paste(guest, await readCode(host));
  await paste(host, await readCode(guest));
  await expect(alert(host)).toContainText("cannot reach each other", { timeout: 15_000 });
  await expect(alert(guest)).toContainText("cannot reach the host");

  await host.getByText("Diagnostics", { exact: true }).click();
  await button(host, "Copy diagnostics").click();
  await expectClipboard(host).toMatch(/room version 2[^]*undercover 2[^]*link \d+: ice .*10\.77\.0\.2/);
});

test("a reply that waits a long time to be scanned raises no alarm and still connects", async ({ party }) => {
  const [host, guest] = [await party.device("?host", TABLET), await party.device("?join")];
  await paste(guest, await readCode(host));
  const reply = await readCode(guest);
  await guest.waitForTimeout(35_000);
  await expect(alert(guest)).toBeHidden();
  await paste(host, reply);
  await expect(connectedSeats(guest)).toHaveCount(2);
});

test("a missing camera is explained, and pasted codes pair without one", async ({ party }) => {
  const [host, guest] = [
    await party.device("?host", { camera: false }),
    await party.device("?join", { camera: false }),
  ];
  for (const page of [host, guest]) await expect(alert(page)).toContainText("No camera was found");
  await expect(host.getByText("hiding its address")).toBeVisible();
  await paste(guest, await readCode(host));
  await expect(guest.getByText("hiding its address")).toBeVisible();
  await paste(host, await readCode(guest));
  await expect(connectedSeats(guest)).toHaveCount(2);
});

test("an address that looks like mobile data gets its advice at once", async ({ party }) => {
  party.network.setAddress("100.70.1.2");
  const host = await party.device("?host", TABLET);
  await expect(code(host)).toBeVisible();
  await expect(host.getByText("seems to be on mobile data or a VPN")).toBeVisible({ timeout: 1000 });
});

test("a reply that goes through a chat app waits for its frozen page", async ({ party }) => {
  const [host, guest] = [await party.device("?host", TABLET), await party.device("?join")];
  await paste(guest, await readCode(host));
  const reply = await readCode(guest);
  const wake = await freeze(guest);
  await paste(host, reply);
  await host.waitForTimeout(14_000);
  await expect(alert(host)).toBeHidden();
  await wake();
  await expect(connectedSeats(guest)).toHaveCount(2);
});

test.describe(() => {
  test.use({ flags: ["--use-fake-device-for-media-stream", "--deny-permission-prompts"] });

  test("a refused camera is explained", async ({ party }) => {
    await expect(alert(await party.device("?join", { camera: false }))).toContainText("The camera is blocked");
  });
});

test.describe(() => {
  test.use({ wifi: false });

  test("having no network is explained, and the invitation appears once there is one", async ({ party }) => {
    party.installs = true;
    const host = await party.device("?host", TABLET);
    await expect(alert(host)).toContainText("not on a network");
    party.network.addWifi();
    await expect(code(host)).toBeVisible();
  });
});

test("a reader that crashes and a camera that stops are both started again", async ({ party }) => {
  const host = await party.device("?host", TABLET);
  const guest = await party.device("", PHONE);
  const firstReader = guest.waitForEvent("worker");
  await button(guest, /Join a party/).click();
  const reader = await firstReader;
  await expect.poll(() => reader.evaluate(() => Boolean(self.onmessage))).toBe(true);
  const secondReader = guest.waitForEvent("worker");
  await reader.evaluate(() => {
    self.onmessage = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  await secondReader;
  party.problems = party.problems.filter((problem) => !problem.includes("unreachable"));

  await guest.evaluate(() => window.testCamera.streams[0].getTracks().forEach((track) => track.stop()));
  await expect.poll(() => guest.evaluate(() => window.testCamera.streams.length)).toBe(2);
  await pairByCamera(host, guest);
  await expect(connectedSeats(guest)).toHaveCount(2);
});

test("equal names are told apart, and a locked room says so", async ({ party }) => {
  const [host, guest] = await gather(party, 1);
  await rename(host, "Sam");
  await rename(guest, "sam");
  await expect(host.getByTestId("seat").locator("bdi")).toHaveText(["Sam", "sam 2"]);

  await menu(host, "Host controls");
  await button(host, "Lock the room").click();
  await closeDialog(host);
  const late = await party.device("?join");
  await pairByPaste(host, late);
  await expect(alert(late)).toContainText("The room is locked");
  await expect(alert(host)).toContainText("was not let in");
  await expect(host.getByTestId("seat")).toHaveCount(2);
});
