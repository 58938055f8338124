import { giveOpenClue, readKey, win } from "../../games/undercover/tests/play";
import { SITE } from "../support/network";
import { test } from "../support/party";
import { shoot, shootSizes } from "../support/photos";
import { addFriends, button, closeDialog, playHere, takeDevice, upload } from "../support/room";

test("packs, links and history", async ({ party }) => {
  const page = await party.device("?packs");
  await button(page, "New pack").click();
  await upload(page, "Holiday.csv", "Holiday words\n\nbeach,kumsal\nferry,vapur\nBeach,plaj\ntent,çadır");
  await page.locator(".pills").waitFor();
  await shoot(page, "pack-editor-phone", true);
  await button(page, "Save pack").click();
  await button(page, "Edit Holiday").waitFor();
  await shootSizes(page, "packs");
  await page.goto(`${SITE}?play=undercover&seed=PARTY&ruleset=Lunch`);
  await addFriends(page, ["Bo", "Cy", "Di"]);
  await shoot(page, "link-phone", true);
  await playHere(page);
  await button(page, "Deal the cards").click();
  await button(page, /^I’m/).waitFor();
  await shootSizes(page, "curtain");
  await takeDevice(page);
  const key = await readKey(page);
  await giveOpenClue(page);
  await win(page, key, 2);
  await shoot(page, "outcome-phone", true);
  for (const [opener, name] of [
    ["Share this deal", "share"],
    ["Result card", "result-card"],
  ]) {
    await button(page, opener).click();
    await page.locator(".qr, .result-card").waitFor();
    await shootSizes(page, name);
    await closeDialog(page);
  }
  await page.goto(`${SITE}?history`);
  await page.getByLabel("Game").selectOption("undercover");
  await shootSizes(page, "history");
  await page.goto(`${SITE}?settings`);
  await button(page, "Export a backup").waitFor();
  await shoot(page, "backup-phone", true);
});
