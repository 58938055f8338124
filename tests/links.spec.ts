import { cards, giveOpenClue, peekAtKey, readKey, startOnOneDevice, win, words } from "../games/undercover/tests/play";
import { holdUp } from "./support/camera";
import { SITE } from "./support/network";
import { PHONE, TABLET, expect, test } from "./support/party";
import {
  addFriends,
  button,
  dialog,
  expectClipboard,
  menu,
  paste,
  playHere,
  sharedLink,
  takeDevice,
} from "./support/room";
import { saved } from "./support/storage";

const IPHONE = { ...PHONE, userAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Safari/604.1" };

test("a seed link, scanned offline, deals the same whatever the device has seen", async ({ party }) => {
  party.installs = true;
  const worn = await startOnOneDevice(party);
  await expect.poll(() => worn.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(true);
  await menu(worn, "Save and go home");
  const sender = await party.device("?play=undercover", TABLET);
  await button(sender, /Quick 4/).click();
  await sender.getByLabel("Type a seed").fill("!");
  await button(sender, "Use this seed").click();
  await expect(sender.getByRole("alert")).toContainText("3 to 12 letters or digits");
  // A message that appears below a control must not rebuild it.
  await expect(button(sender, "Use this seed")).toBeFocused();
  await sender.getByLabel("Type a seed").fill(" par ty ");
  await button(sender, "Use this seed").click();
  const link = await sharedLink(sender);
  expect(link).toMatch(/\?play=undercover&sum=\w{5}&seed=PARTY&v=2&board=quick$/);
  await expect.poll(() => sender.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(true);
  await party.network.stopServer();

  await button(sender, "Share this deal").click();
  await button(worn, "Open a link").click();
  await holdUp(sender.getByTestId("game-link"), worn);
  await expect(worn.getByText("Seed PARTY")).toBeVisible();
  await worn.reload();
  await sender.keyboard.press("Escape");
  await expect(dialog(sender)).toHaveCount(0);
  for (const page of [sender, worn]) await playHere(page);
  for (const page of [sender, worn]) await expect(cards(page)).toHaveCount(16);
  expect([await words(worn), await peekAtKey(worn)]).toEqual([await words(sender), await peekAtKey(sender)]);
});

test("a link that cannot be played says why", async ({ party }) => {
  const page = await party.device();
  for (const [query, reason] of [
    ["seed=ABC&deal=D-AAAA", "damaged or was cut short"],
    ["seed=ABC&v=999", "from a newer Parlour"],
    ["seed=ABC&packs=words.0123456789ab.40.Holiday", "needs the pack “Holiday”"],
  ]) {
    await page.goto(`${SITE}?play=undercover&${query}`);
    await expect(page.getByRole("alert")).toContainText(reason);
  }
  await expect(button(page, /Play on this device/)).toBeDisabled();
});

test("Safari on an iPhone offers to copy a link, and the home screen takes it", async ({ party }) => {
  const safari = await party.device("?play=undercover&seed=ABC", IPHONE);
  await button(safari, "Copy for the app").click();
  await expectClipboard(safari).toContain("seed=ABC");
  const copied = await safari.evaluate(() => navigator.clipboard.readText());
  const app = await party.device();
  await button(app, "Open a link").click();
  await paste(app, "hello");
  await expect(dialog(app).getByRole("alert")).toContainText("not a link to a Parlour game");
  await paste(app, `Try this: ${copied}.`);
  await expect(app.getByText("Seed ABC")).toBeVisible();
  await expect(button(app, "Copy for the app")).toBeHidden();
});

test.describe("with no network", () => {
  test.use({ wifi: false });

  test("four pass one device behind a curtain, and their link deals it again, with any score of theirs", async ({
    party,
  }) => {
    const play = async (page) => {
      await addFriends(page, ["Bo", "Cy", "Di"]);
      await playHere(page);
      await button(page, "Deal the cards").click();
      await expect(page.getByText("Everyone else, look away.")).toBeVisible();
      await expect(cards(page)).toHaveCount(0);
      await takeDevice(page);
      const [key, dealt] = [await readKey(page), await words(page)];
      await giveOpenClue(page);
      await expect(page.locator(".grid.key")).toBeHidden();
      await win(page, key, 2);
      return { key, dealt };
    };
    const first = await party.device("?play=undercover", TABLET);
    const played = await play(first);
    const link = await sharedLink(first);
    expect(link).not.toMatch(/beat|table/);
    // As the first release wrote it.
    const second = await party.device(`${link.slice(SITE.length).replace(/&sum=\w+/, "")}&beat=850`, TABLET);
    await second.getByTestId("link-play").click();
    await expect(second.getByText("Score to beat: 850")).toBeVisible();
    expect(await play(second)).toEqual(played);
    await expect(second.locator(".target")).toContainText(/Score to beat\s*850.*850\s*A dead heat/);
  });
});

test("a ruleset is saved, reused and shared, and the last settings are remembered", async ({ party }) => {
  const page = await party.device("?play=undercover");
  const quick = (on) => expect(button(on, /Quick 4/)).toHaveAttribute("aria-pressed", "true");
  await button(page, /Quick 4/).click();
  await page.getByLabel("Name these settings").fill("Lunch <b>");
  await button(page, "Save ruleset").click();
  await button(page, "Lunch <b>").waitFor();
  await saved(page);
  await page.reload();
  await quick(page);
  await button(page, "Standard rules").click();
  await expect(button(page, /Quick 4/)).toHaveAttribute("aria-pressed", "false");
  await button(page, "Lunch <b>").click();
  await quick(page);

  const friend = await party.device((await sharedLink(page, "Share Lunch <b>")).slice(SITE.length));
  await quick(friend);
  await button(friend, "Save ruleset").first().click();
  await button(friend, "Delete Lunch <b>").click();
  await button(dialog(friend), "Delete").click();
  await expect(button(friend, "Lunch <b>")).toBeHidden();
});
