import { PHONE, expect, test } from "../../../tests/support/party";
import { shoot, shootBoth, shootWithKeyboard } from "../../../tests/support/photos";
import {
  addFriends,
  button,
  gatherAtTable,
  pairByPaste,
  playHere,
  setTimers,
  startGame,
  takeDevice,
  upload,
} from "../../../tests/support/room";
import { caption, finalScores, revealUntil, skipReveal } from "../../../tests/support/rounds";

const answer = (page, text: string) => page.locator(".bubble", { hasText: text });

async function write(page, text: string) {
  await page.locator(".typing input").fill(text);
  await page.locator(".typing input").press("Enter");
}

async function writePunchlines(page, name: string) {
  for (const task of [1, 2]) {
    await page.getByRole("heading", { name: `Prompt ${task} /` }).waitFor();
    await write(page, `Joke ${task} by ${name}`);
  }
}

test("punchlines meet with no names, a spectator votes, and lies are told", async ({ party }) => {
  const [table, ...phones] = await gatherAtTable(party, 3);
  const names = ["Ann", "Ben", "Cat"];
  await setTimers(table, "Off");
  await startGame(table, "tall-tales", () => button(table, "Short").click());
  await phones[0].locator(".typing").waitFor();
  await shootBoth(table, phones[0], "tales-write");
  await shootWithKeyboard(phones[0], "tales-write");
  const spectator = await party.device("?join", PHONE);
  await button(table, "Menu").click();
  await button(table.getByRole("dialog"), "Invite a friend").click();
  await pairByPaste(table, spectator);
  await table.keyboard.press("Escape");
  for (const [place, phone] of phones.entries()) await writePunchlines(phone, names[place]);

  // The first in the alphabet always wins, with both votes.
  for (let bout = 0; bout < 3; bout++) {
    await expect(spectator.locator("button.bubble")).toHaveCount(2);
    const texts = await spectator.locator("button.bubble").allTextContents();
    const [winner] = names.filter((name) => texts.join().includes(name));
    const voter = phones[names.findIndex((name) => !texts.join().includes(name))];
    await expect(table.locator(".stage .person")).toHaveCount(0);
    await expect(phones[names.indexOf(winner)].locator("button.bubble")).toHaveCount(0);
    await answer(spectator, winner).click();
    await answer(voter, winner).waitFor();
    await shootBoth(table, voter, "tales-vote");
    await answer(voter, winner).click();
    await revealUntil(table, table.locator(".tales-authors .person"));
    await expect(caption(spectator)).toContainText("A clean sweep");
    await shootBoth(table, voter, "tales-names");
    await skipReveal(table);
  }

  await write(phones[0], "a wet sock!");
  await write(phones[1], "Wet  SOCKS");
  await button(phones[2], /^Answer for me/).click();
  await expect(answer(table, "WET SOCK")).toHaveCount(1);
  await expect(phones[1].locator(".bubble.own")).toContainText("WET SOCK");
  await shootBoth(table, phones[2], "tales-find");
  await answer(phones[2], "WET SOCK").click();
  const readyMade = await phones[2].locator(".bubble.own bdi").textContent();
  for (const phone of phones.slice(0, 2)) await button(phone, readyMade).click();
  await revealUntil(table, table.locator(".tales-truth"));
  await expect(phones[0].getByText("Source: Wikipedia")).toBeVisible();
  await shootBoth(table, phones[0], "tales-truth");
  await skipReveal(table);

  for (const [place, phone] of phones.entries()) await write(phone, `Last word by ${names[place]}`);
  for (const page of [spectator, phones[0], phones[1]]) await answer(page, "Cat").click();
  await answer(phones[2], "Ann").click();
  await skipReveal(table);
  // Two sweeps, a lie and a quarter of the finale; three quarters and its sweep, and two half lies; a sweep and a lie.
  await expect(finalScores(phones[0])).toHaveText([/^3,?125$/, /^1,?625$/, /^1,?500$/]);
  await shoot(phones[0], "tales-results-phone", true);
});

test("one device: own facts, all lies in one go, and the truth sent back", async ({ party }) => {
  const page = await party.device("?packs");
  const facts = ["Gran", "Bo", "Cy"].map(
    (name) => `${name} once kept ___ in the bath;a newt;a duck;coal;eels;Family lore`,
  );
  await upload(page, "Our facts.csv", facts.join("\n"));
  await button(page, /^Save/).click();
  await page.getByText("Tall Tales facts").first().waitFor();
  await page.goto(page.url().replace(/\?.*/, "?play=tall-tales&mix=bluff"));
  await addFriends(page, ["Bo", "Cy"]);
  await button(page, /^Our facts/).click();
  await button(page, /^Built in/).click();
  await playHere(page);
  for (const lie of ["a llama", "soup", "the neighbours"]) {
    await takeDevice(page);
    await write(page, "Newts!");
    await expect(page.getByText("That’s the truth")).toBeVisible();
    for (const task of [1, 2, 3]) {
      await page.getByRole("heading", { name: `Prompt ${task} / 3` }).waitFor();
      await write(page, lie);
    }
  }
  for (let round = 0; round < 3; round++) {
    for (const [place, pick] of ["A NEWT", "A LLAMA", "A NEWT"].entries()) {
      await expect(button(page, "Undo")).toBeEnabled({ enabled: place > 0 });
      await shoot(page, "tales-point");
      await button(page, pick).press("Enter");
    }
    await revealUntil(page, page.getByText("Source: Family lore"));
    await skipReveal(page);
  }
  await expect(finalScores(page)).toHaveText([/^2,?250$/, /^1,?500$/, "0"]);
});

test("one device: punchlines go to a show of hands", async ({ party }) => {
  const page = await party.device("?play=tall-tales&mix=punchline&seed=ABC");
  await addFriends(page, ["Bo", "Cy"]);
  await playHere(page);
  for (const name of ["Ann", "Ben", "Cat"]) {
    await takeDevice(page);
    await writePunchlines(page, name);
    await page.getByRole("heading", { name: "Prompt 3 / 3" }).waitFor();
    await write(page, `Last word by ${name}`);
  }
  for (let bout = 0; bout < 4; bout++) {
    await page.locator(".tales-options .stepper").first().waitFor();
    const texts = (await page.locator(".bubble").allTextContents()).join();
    const winner = ["Ann", "Ben"].find((name) => texts.includes(name));
    await button(page.getByRole("group", { name: new RegExp(`by ${winner}`) }), "More").click();
    await shoot(page, `tales-hands-${bout < 3 ? "pair" : "finale"}`);
    await button(page, "Who wrote what?").click();
    await skipReveal(page);
  }
  await expect(finalScores(page)).toHaveText([/^3,?500$/, /^1,?000$/, "0"]);
});
