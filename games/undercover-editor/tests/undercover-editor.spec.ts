import { SITE } from "../../../tests/support/network";
import { expect, test } from "../../../tests/support/party";
import { shoot, shootBoth, shootWithKeyboard } from "../../../tests/support/photos";
import {
  addFriends,
  button,
  expectClipboard,
  gatherAtTable,
  playHere,
  setTimers,
  startGame,
  takeDevice,
} from "../../../tests/support/room";
import { caption, draftSent, finalScores, revealUntil, skipReveal } from "../../../tests/support/rounds";
import { saved } from "../../../tests/support/storage";

const field = (page) => page.getByLabel("Your sentence");
const keywordOn = async (page) => (await page.locator(".secret").innerText()).split(": ")[1];

async function write(page, text: string) {
  await expect(field(page)).toHaveValue("");
  await field(page).fill(text);
  await field(page).press("Enter");
}

/** Takes the last such word, since a swap in the editor's own sentence pays nothing. */
async function swap(page, word: string, text: string) {
  await button(page, word).last().click();
  await expect(page.getByLabel(/^In place of/)).toBeFocused();
  await page.keyboard.type(text);
  await page.keyboard.press("Enter");
}

test("one editor swaps a word while another writes, is caught, and the story is copied", async ({ party }) => {
  const [table, ...phones] = await gatherAtTable(party, 4);
  await setTimers(table, "Off");
  await startGame(table, "undercover-editor", async () => {
    for (const name of ["One editor", "1"]) await button(table, name).click();
  });
  const keywords = await Promise.all(phones.map(keywordOn));
  const place = keywords.findIndex(Boolean);
  const [editor, keyword] = [phones[place], keywords[place]];
  expect(keywords.filter(Boolean)).toHaveLength(1);

  await write(phones[0], "Short.");
  await expect(phones[0].getByText("at least 10 characters")).toBeVisible();
  await draftSent(phones[0]);
  await saved(phones[0]);
  await phones[0].reload();
  await expect(field(phones[0])).toHaveValue("Short.");
  await field(phones[0]).fill("“Fog,” she whispered.");
  await shootWithKeyboard(phones[0], "editor-write");
  await field(phones[0]).press("Enter");
  const sentences = ["“Fog,” he agreed, <b>boldly</b>.", "Nobody noticed a thing.", "And that was the end of it."];
  const planted = `“${keyword[0].toUpperCase()}${keyword.slice(1)},”`;
  for (const [before, sentence] of sentences.entries()) {
    await expect(editor.locator(".story li")).toHaveCount(before + 1);
    // By then another's “Fog,” is on the page, and it is not the editor's own turn.
    if (before === (place === 2 ? 0 : 1)) {
      await shootBoth(table, editor, "editor-swap");
      await swap(editor, "“Fog,”", keyword.toUpperCase());
      await expect(editor.locator("ins")).toHaveText(planted);
      await expect(table.locator(".story")).not.toContainText(planted);
    }
    await write(phones[before + 1], sentence);
  }
  await expect(table.locator(".story")).toContainText(planted);
  await expect(table.locator("ins")).toHaveCount(0);
  const name = await table.locator(".story li .person bdi").nth(place).innerText();
  await button(table, "Next").click();
  for (const page of phones) {
    if (page !== editor) await button(page, name).click();
    await button(page, "Lock in").click();
  }
  await revealUntil(table, table.locator(".swapped ins"));
  await expect(editor.locator(".swapped ins")).toHaveText(planted);
  await shootBoth(table, editor, "editor-reveal");
  await revealUntil(table, table.getByText("Caught", { exact: true }));
  await expect(caption(editor)).toHaveText(`${name} was caught!`);
  await skipReveal(table);
  await expect(finalScores(editor)).toHaveText(["350", "350", "350", "200"]);
  await button(table, "Details").click();
  await button(table, "Copy the story").click();
  await expectClipboard(table).toContain("he agreed, <b>boldly</b>. Nobody");
  await table.getByLabel("Step", { exact: true }).fill("2");
  await expect(table.locator(".story li")).toHaveCount(2);
  await expect(table.locator("ins")).toHaveCount(0);
});

test("every story on a passed device: three passes, and an echoed keyword pays 600", async ({ party }) => {
  const page = await party.device("?play=undercover-editor&seed=ABC");
  await addFriends(page, ["Bo", "Cy", "Di"]);
  await playHere(page);
  for (let seat = 0; seat < 4; seat++) {
    // The last writer keeps the device to edit.
    await takeDevice(page);
    for (let story = 0; story < 4; story++) {
      await write(page, seat === 3 ? `Then the ${await keywordOn(page)} came.` : "It was raining again.");
    }
  }
  await button(page, "raining").first().waitFor();
  await shoot(page, "editor-edit-phone");
  await swap(page, "raining", await keywordOn(page));
  for (let seat = 0; seat < 3; seat++) {
    await takeDevice(page);
    await button(page, "Change nothing").click();
  }
  await expect(page.getByText("You edited this one.")).toHaveCount(1);
  await shoot(page, "editor-match-phone");
  for (let seat = 0; seat < 4; seat++) {
    if (seat) await takeDevice(page);
    await button(page, "Lock in").click();
  }
  for (let story = 1; story <= 4; story++) {
    await expect(page.getByRole("heading", { level: 1 })).toContainText(`${story} / 4`);
    await skipReveal(page);
  }
  await expect(finalScores(page)).toHaveText(["600", "200", "200", "200"]);
});

test("on one device a cancelled swap is not made, and no message outlasts the curtain", async ({ party }) => {
  const page = await party.device();
  await page.clock.install();
  await page.goto(`${SITE}?play=undercover-editor&seed=ABC&form=one-editor&rounds=1`);
  await addFriends(page, ["Bo", "Cy", "Di"]);
  await playHere(page);
  for (let seat = 0; seat < 4; seat++) {
    await takeDevice(page);
    await expect(button(page, "raining")).toHaveCount(0);
    await write(page, "Short.");
    await expect(page.locator(".toast")).toContainText("at least 10 characters");
    await field(page).fill("It was raining again.");
    await field(page).press("Enter");
    await field(page).waitFor({ state: "detached" });
    if (seat < 3) expect(await page.locator(".toast").count()).toBe(0);
  }
  for (let seat = 0; seat < 4; seat++) {
    if (seat) await takeDevice(page);
    if (!(await keywordOn(page))) {
      await button(page, "Done").click();
      continue;
    }
    await button(page, "raining").first().click();
    await page.keyboard.type("snowing");
    await button(page, "Cancel").click();
    await page.clock.runFor(60_000);
  }
  await expect(page.locator(".story li")).toHaveText(Array(4).fill(/It was raining again\./));
});
