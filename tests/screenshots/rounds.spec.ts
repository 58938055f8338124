import { test } from "../support/party";
import { shoot, shootBoth, shootWithKeyboard } from "../support/photos";
import { button, gatherAtTable, menu, startGame, step } from "../support/room";

test("the games of rounds, on a Table screen and a phone", async ({ party }) => {
  const [table, ...phones] = await gatherAtTable(party, 3);
  const [phone] = phones;

  const all = (name: string) => Promise.all(phones.map((page) => button(page, name).click()));
  const finish = async (name: string) => {
    await button(table, "Lobby").waitFor();
    await shootBoth(table, phone, `${name}-final`);
    await button(table, "Lobby").click();
  };

  await startGame(table, "rhyme-time", async () => {
    await step(table, "Rounds", "Less");
    await table.getByLabel("Type a seed").fill("P217");
    await button(table, "Use this seed").click();
  });
  for (const [page, words] of [
    [phones[1], "tower sour"],
    [phone, "tower flower mower sunflower"],
  ] as const) {
    for (const word of words.split(" ")) {
      await page.getByLabel("Type a rhyme").fill(word);
      await page.keyboard.press("Enter");
    }
  }
  await shootBoth(table, phone, "rhyme-play");
  await shootWithKeyboard(phone, "rhyme-play");
  await all("Done");
  await shootBoth(table, phone, "rhyme-scoring");
  await button(table, "Next").click();
  await shootBoth(table, phone, "rhyme-intermission");
  await all("Done");
  await finish("rhyme");

  await startGame(table, "category-crash", () => step(table, "Rounds", "Less"));
  const letter = await phone.locator(".big-letter").innerText();
  for (const [seat, page] of phones.entries()) {
    for (const [place, ending] of ["apple", seat ? "otter" : "andwich", "ilver".repeat(seat)].entries())
      await page
        .locator(".answer input")
        .nth(place)
        .fill(letter + ending);
  }
  await shootBoth(table, phone, "crash-play");
  await shootWithKeyboard(phone, "crash-play");
  await all("Submit all");
  await phone.locator(".answer-card:enabled").first().click();
  await shootBoth(table, phone, "crash-review");
  await all("Done");
  await shootBoth(table, phone, "crash-resolution");
  await table.getByText("The round’s points").waitFor();
  await shootBoth(table, phone, "crash-results");
  await finish("crash");

  await startGame(table, "fact-or-friction");
  await button(phone, "Pass").waitFor();
  await phone.waitForTimeout(2000);
  await shootBoth(table, phone, "fact-play");
  for (const [seat, page] of phones.entries()) await page.locator(".option").nth(seat).click();
  await shootBoth(table, phone, "fact-reveal");
  await menu(table, "End game");
  await button(table.getByRole("dialog"), "End game").click();
  await shoot(table, "lobby-of-games-tablet");
});
