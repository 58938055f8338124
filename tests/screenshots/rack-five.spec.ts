import { SEED_LINK, next, place, rack, refresh, score, skipTurns, tile } from "../../games/rack-five/tests/play";
import { SITE } from "../support/network";
import { test } from "../support/party";
import { shoot, shootSizes } from "../support/photos";
import { button } from "../support/room";

test("Rack Five", async ({ party }) => {
  const page = await party.device(`${SEED_LINK}&length=short&bots=1`);
  await rack(page);
  await shootSizes(page, "r5-fresh");
  for (const word of ["QUIZ", "MOVIES"]) await place(page, word);
  await refresh(page, 3);
  await place(page, "WAX");
  for (const letter of "THEOR") await tile(page, letter).click();
  await shootSizes(page, "r5-building");
  await page.keyboard.press("Escape");
  await page.locator(".r5-take").first().click();
  await shootSizes(page, "r5-confirm");
  await score(page, "chance");
  await button(page, "Show the best hand").click();
  await page.getByText("Best hand found").waitFor();
  await shootSizes(page, "r5-summary");
  await next(page);
  await skipTurns(page, 5);
  await page.getByText("Best hand found").nth(5).waitFor();
  await page.setViewportSize({ width: 1180, height: 820 });
  await shoot(page, "r5-results-tablet", true);
  await button(page, "Play Another").click();
  await button(page, "Play Solo").waitFor();
  await shootSizes(page, "r5-home");
  for (const name of ["Play Solo", "Gameplay Lab", "Leaderboards", "Short", "How to play", "Settings"]) {
    await button(page, name).click();
    await shootSizes(page, `r5-${name.toLowerCase().replaceAll(" ", "-")}`);
  }
  for (const theme of ["Midnight", "Sandbar"]) {
    await page.goto(`${SITE}?settings`);
    await button(page, theme).click();
    await page.goto(SITE + SEED_LINK);
    await rack(page);
    await place(page, "QUIZ");
    await shootSizes(page, `r5-${theme}`);
  }
});
