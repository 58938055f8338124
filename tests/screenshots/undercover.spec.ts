import { cards, dealTeams, placesOf, readKey, reveal, turn, win } from "../../games/undercover/tests/play";
import { SITE } from "../support/network";
import { shoot, shootBoth } from "../support/photos";
import { PHONE, TABLET, expect, test } from "../support/party";
import {
  button,
  closeDialog,
  code,
  editSelf,
  gather,
  menu,
  paste,
  readCode,
  step,
  openSettings,
  startGame,
} from "../support/room";

test("a tablet and a phone", async ({ party }) => {
  const [tablet, phone] = [await party.device("", TABLET), await party.device("", PHONE)];
  for (const page of [tablet, phone]) await expect(page.getByText("Ready offline")).toBeVisible();
  await shootBoth(tablet, phone, "home");
  for (const page of [tablet, phone]) await page.getByTestId("game-tile").first().click();
  await shootBoth(tablet, phone, "game");
  for (const page of [tablet, phone]) await button(page, /Play on linked devices/).click();
  await Promise.all([code(tablet).waitFor(), code(phone).waitFor()]);
  await shootBoth(tablet, phone, "invite");
  await phone.goto(`${SITE}?join`);
  await phone.getByTestId("code-input").waitFor();
  await shoot(phone, "scan-phone");
  await paste(phone, await readCode(tablet));
  const reply = await readCode(phone);
  await shoot(phone, "reply-phone");
  await paste(tablet, reply);
  await button(phone, "I’m ready").click();
  await shootBoth(tablet, phone, "lobby");
  await openSettings(tablet, "undercover");
  for (let times = 0; times < 4; times++) await step(tablet, "Turn timer", "More");
  await shootBoth(tablet, phone, "settings");
  await button(tablet, "Continue").click();
  await shootBoth(tablet, phone, "instructions");
  await button(tablet, "Start now").click();
  await button(tablet, /The board/).waitFor();
  await shootBoth(tablet, phone, "stations");
  await button(tablet, /The board/).click();
  const key = await readKey(phone);
  const [red, blue] = [placesOf(key, "red"), placesOf(key, "blue")];
  for (const place of [red[0], red[4], blue[1], blue[5], blue[6], key.indexOf("bystander")])
    await reveal(tablet, place);
  await shootBoth(tablet, phone, "board");
  await phone.setViewportSize({ width: 640, height: 360 });
  await shoot(phone, "board-phone-sideways");
  await phone.setViewportSize(PHONE.viewport);
  await win(tablet, key);
  await shootBoth(tablet, phone, "won");
});

test("a phone each", async ({ party }) => {
  const [table, ...phones] = await gather(party, 5);
  await editSelf(table);
  await button(table, "Table screen").click();
  await closeDialog(table);
  await editSelf(phones[0]);
  await shootBoth(table, phones[0], "party-lobby");
  await closeDialog(phones[0]);
  await startGame(table, "undercover");
  await button(table, "Shuffle").waitFor();
  await shootBoth(table, phones[0], "teams");
  const { team, spymaster, operatives, key } = await dealTeams(table, phones);
  await spymaster.getByLabel("One-word clue").fill("adventure");
  await shoot(spymaster, "clue-phone");
  await spymaster.setViewportSize({ width: 360, height: 340 });
  await shoot(spymaster, "clue-phone-keyboard");
  await spymaster.setViewportSize(PHONE.viewport);
  await button(spymaster, "Give clue").click();
  await operatives[0].locator(".clue").waitFor();
  await reveal(operatives[0], placesOf(key, team)[0], 2);
  await cards(operatives[0]).nth(placesOf(key, team)[3]).click();
  await shootBoth(table, operatives[0], "guess");
  await menu(table, "Host controls");
  await menu(spymaster, "Chat");
  await spymaster.getByLabel("Message").fill("Good luck, all!");
  await button(spymaster, "Send").click();
  await shootBoth(table, spymaster, "dialogs");
  await Promise.all([closeDialog(table), closeDialog(spymaster)]);
  await reveal(operatives[0], key.indexOf("assassin"), 2);
  await button(spymaster, "Play again").click();
  await shootBoth(table, operatives[0], "results");
});

test("one device in Turkish, in each look", async ({ party }) => {
  const phone = await party.device("?play=undercover", { ...PHONE, locale: "tr" });
  await button(phone, /Bu cihazda oyna/).click();
  await phone.locator(".peek").hover();
  await phone.mouse.down();
  const key = await readKey(phone);
  await phone.mouse.up();
  await reveal(phone, placesOf(key, await turn(phone))[0]);
  await reveal(phone, key.indexOf("bystander"));
  for (const look of [
    ["Gece", "Karo", "Afiş"],
    ["Kumsal", "Keçe", "Tırnaklı"],
    ["Köz", "Ahşap", "Yuvarlak"],
    ["Yüksek karşıtlık", "Işıltı"],
  ]) {
    await button(phone, "Ayarlar").click();
    for (const choice of ["Arayüz", ...look]) await button(phone, choice).click();
    const theme = await phone.locator("html").getAttribute("data-theme");
    await shoot(phone, `look-${theme}-settings`);
    await button(phone, "Kapat").last().click();
    await shoot(phone, `look-${theme}`);
  }
});
