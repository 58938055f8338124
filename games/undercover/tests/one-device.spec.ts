import { holdUp } from "../../../tests/support/camera";
import { SITE } from "../../../tests/support/network";
import { PHONE, TABLET, expect, test } from "../../../tests/support/party";
import { button, closeDialog, dialog, menu, step } from "../../../tests/support/room";
import { saved, stored } from "../../../tests/support/storage";
import {
  cards,
  coloured,
  other,
  peekAtKey,
  placesOf,
  readKey,
  reveal,
  revealed,
  startOnOneDevice,
  turn,
  win,
  words,
} from "./play";

test.use({ wifi: false });

test("with no network interface and no server, a game is played by peeking and by key card", async ({ party }) => {
  party.installs = true;
  const [tablet, phone] = [await party.device("", TABLET), await party.device("", PHONE)];
  for (const page of [tablet, phone]) await expect(page.getByText("Ready offline")).toBeVisible();
  await party.network.stopServer();
  party.network.run("ip link set lo down");
  for (const page of [tablet, phone]) await page.reload();

  await tablet.getByTestId("game-tile").first().click();
  await button(tablet, /Play on this device/).click();
  await expect(cards(tablet)).toHaveCount(25);
  await expect(coloured(tablet)).toHaveCount(0);
  const key = await peekAtKey(tablet);

  await button(tablet, "Key card").click();
  await button(phone, /Join a party/).click();
  await holdUp(tablet.getByTestId("key-card"), phone);
  expect(await readKey(phone)).toEqual(key);
  await phone.reload();
  expect(await readKey(phone)).toEqual(key);
  expect(await words(phone)).toEqual(await words(tablet));

  await button(phone, "Scan another").click();
  await expect.poll(() => phone.evaluate(() => window.testCamera.streams.length)).toBe(1);
  await expect(phone.getByRole("alert")).toBeHidden();

  await closeDialog(tablet);
  await win(tablet, key);
  expect(Object.keys(await stored(tablet, "history/"))).toHaveLength(1);
});

test("a reload resumes, and a second game does not overwrite the first", async ({ party }) => {
  const page = await startOnOneDevice(party);
  const [key, first] = [await peekAtKey(page), await words(page)];
  await reveal(page, key.indexOf("bystander"));
  await saved(page);
  await page.reload();
  await expect(revealed(page)).toHaveCount(1);
  expect(await words(page)).toEqual(first);

  await menu(page, "Save and go home");
  await saved(page);
  await page.goto(`${SITE}?play=undercover`);
  await button(page, "Türkçe").click();
  await button(page, /Play on this device/).click();
  await expect(cards(page)).toHaveCount(25);
  await expect(page.locator('.word[lang="tr"]').first()).toBeVisible();
  await saved(page);
  await page.goBack();

  await expect(button(page, "Continue")).toHaveCount(2);
  await button(page, "Continue").last().click();
  await expect(revealed(page)).toHaveCount(1);
  expect(await peekAtKey(page)).toEqual(key);
});

test("words do not repeat across reloads until the pool restarts with a banner", async ({ party }) => {
  const page = await startOnOneDevice(party);
  const seen = new Set(await words(page));
  const banner = page.getByText("the pool has started again");
  const pool = await page.evaluate(async () => (await (await fetch("packs/words-en.json")).json()).length);
  for (let boards = 1; ; boards++) {
    if (boards === 3) {
      await saved(page);
      await page.reload();
    }
    const before = (await cards(page).first().textContent())!;
    await button(page, "New game").click();
    await button(dialog(page), "New game").click();
    await expect(cards(page).first()).not.toHaveText(before);
    if (seen.size + 25 > pool) break;
    (await words(page)).forEach((word) => seen.add(word));
    expect(seen.size).toBe(25 * (boards + 1));
    await expect(banner).toBeHidden();
  }
  await expect(banner).toBeVisible();

  await button(page, "Settings").click();
  await expect(page.getByText("25 used")).toBeVisible();
  await button(page, "Reset").click();
  await button(page.getByRole("dialog", { name: "Reset the pool?" }), "Reset").click();
  await expect.poll(() => stored(page, "used/")).toEqual({});
});

test("the timer passes the turn, and after five silent turns asks who is there", async ({ party }) => {
  const page = await startOnOneDevice(party, async (page) => {
    await page.clock.install();
    await page.reload();
    await step(page, "Turn timer", "More");
  });
  const starter = await turn(page);
  await page.clock.runFor(31_000);
  await expect(page.locator(".turn")).toContainClass(other(starter));
  await page.clock.runFor(121_000);
  await expect(page.getByText("Are you still there?")).toBeVisible();
  await expect(page.getByRole("timer")).toContainClass("stopped");
  await button(page, "We’re here").click();
  await expect(page.getByRole("timer")).not.toContainClass("stopped");
});

test("it can be played by keyboard alone", async ({ party }) => {
  const page = await startOnOneDevice(party);
  await page.locator(".peek").focus();
  await page.keyboard.down("Space");
  const key = await readKey(page);
  await page.keyboard.up("Space");
  const [place] = placesOf(key, await turn(page));
  const word = (await words(page))[place];
  await cards(page).nth(place).press("s");
  await expect(cards(page).nth(place)).not.toHaveText(word);
  await page.keyboard.press("Enter");
  await expect(cards(page).nth(place)).toContainClass("revealed");
  await expect(cards(page).nth(place)).toBeFocused();
});
