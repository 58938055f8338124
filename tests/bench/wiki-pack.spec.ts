// WIKI_PACK names a file that `cargo xtask pack wiki` made.
import { heading } from "../../games/wiki-race/tests/play";
import { test } from "../support/party";
import { shoot } from "../support/photos";
import { playHere } from "../support/room";
import { listenIn, memoryMb, report } from "./measure";

test("a pack of real Wikipedia", async ({ party }) => {
  test.skip(!process.env.WIKI_PACK, "WIKI_PACK is not set");
  party.initScript = listenIn;
  const page = await party.device("?play=wiki-race&source=pack&bots=5&seed=BENCH");
  const [start, sizes] = [Date.now(), []];
  await page.locator("input[type=file]").setInputFiles(process.env.WIKI_PACK);
  while (!(await page.locator(".article-pack [role=status]").count())) {
    sizes.push(await memoryMb(page));
    await page.waitForTimeout(1000);
  }
  const seconds = (Date.now() - start) / 1000;
  await playHere(page);
  for (let click = 0; click < 20; click++) {
    await heading(page).waitFor();
    await shoot(page, "race-real-pack");
    await page
      .getByRole("link")
      .nth(click % 3)
      .click();
    await page.waitForTimeout(500);
  }
  report`Wikipedia pack: imported in ${seconds} s with at most ${Math.max(...sizes)} MB; ${await memoryMb(page)} MB after 20 clicks beside five bots`;
});
