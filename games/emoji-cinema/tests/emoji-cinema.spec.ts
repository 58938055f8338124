import { expect, test } from "../../../tests/support/party";
import { shoot, shootBoth, shootWithKeyboard } from "../../../tests/support/photos";
import {
  addFriends,
  button,
  gatherAtTable,
  playHere,
  setTimers,
  startGame,
  step,
  takeDevice,
} from "../../../tests/support/room";
import { finalScores, revealUntil, skipReveal } from "../../../tests/support/rounds";
import { saved } from "../../../tests/support/storage";

const field = (page) => page.getByLabel("Name the film");
const films = (page) => page.locator(".cinema-game .door strong");

async function pick(page) {
  const title = await films(page).first().innerText();
  await films(page).first().click();
  return title;
}

async function add(page, typed: string, name: string) {
  await page.getByLabel("Search emoji").fill(typed);
  await button(page.locator(".emoji"), name).click();
}

async function guess(page, text: string) {
  await expect(field(page)).toBeFocused();
  await page.keyboard.type(text);
  await page.keyboard.press("Enter");
}

async function producerAmong(phones) {
  await expect.poll(async () => (await Promise.all(phones.map((page) => films(page).count()))).includes(3)).toBe(true);
  const counts = await Promise.all(phones.map((page) => films(page).count()));
  return [phones[counts.indexOf(3)], ...phones.filter((_, place) => !counts[place])];
}

test("a producer composes live, and no guess shows the title to the others", async ({ party }) => {
  const [table, ...phones] = await gatherAtTable(party, 3);
  await setTimers(table, "Doubled");
  await startGame(table, "emoji-cinema", async () => {
    for (let times = 0; times < 10; times++) await step(table, "Most rounds", "Less");
    for (let times = 0; times < 9; times++) await step(table, "Time to guess", "More");
  });
  const [producer, quick, slow] = await producerAmong(phones);
  await shootBoth(table, producer, "cinema-pick");
  const title = await pick(producer);
  for (const [typed, name] of [
    ["lions", "lion"],
    ["crown", "crown"],
    ["shark", "shark"],
    ["SUNNY", "sun"],
  ])
    await add(producer, typed, name);
  await shootWithKeyboard(producer, "cinema-compose");
  for (const name of ["Move it left", "Move it left"]) await button(producer, name).click();
  await producer.locator("[data-place='3']").dragTo(producer.locator("[data-place='0']"));
  await expect(table.locator(".silver-screen")).toHaveText("🦈🦁☀️👑");
  await button(producer, "Remove it").click();
  await expect(table.locator(".silver-screen")).toHaveText("🦁☀️👑");
  await saved(producer);
  await producer.reload();
  await expect(producer.locator(".marquee")).toHaveText("🦁☀️👑");
  await button(producer, "Recent").click();
  await expect(producer.locator(".emoji button")).toHaveText(["☀️", "🦈", "👑", "🦁"]);
  await button(producer, "Animals and nature").click();

  await guess(slow, "Zzz qqq");
  await expect(table.locator("main")).toContainText("Zzz qqq");
  await guess(quick, ` ${title.toUpperCase()}!`);
  await expect(quick.getByText("You got it!")).toBeVisible();
  await expect(slow.locator(".audience .ok")).toHaveCount(1);
  for (const page of [slow, table]) await expect(page.locator("main")).not.toContainText(title, { ignoreCase: true });
  await shootBoth(table, producer, "cinema-compose");
  await shootWithKeyboard(slow, "cinema-guess");
  await guess(slow, title);
  await revealUntil(table, table.locator(".in-lights").filter({ hasText: title }));
  await expect(slow.locator(".in-lights bdi")).toHaveText(title);
  await shootBoth(table, slow, "cinema-reveal");
  await skipReveal(table);

  const [next, ...audience] = await producerAmong(phones);
  await pick(next);
  for (const page of audience) await button(page, "Give up").click();
  await skipReveal(table);
  await expect(finalScores(slow)).toHaveText([/^\d{3,4}$/, "300", "150"]);
  await expect(slow.getByText("Films named: 1 of 2")).toBeVisible();
});

test("on a passed device the title is hidden, and the producer taps who called it out", async ({ party }) => {
  const page = await party.device("?play=emoji-cinema&seed=ABC&rounds=2&language=tr");
  await addFriends(page, ["Bo", "Cy"]);
  await playHere(page);
  for (const round of [1, 2]) {
    await takeDevice(page);
    const title = await pick(page);
    await add(page, "dinosaurs", "T-Rex");
    await expect(page.getByLabel("Search emoji")).toHaveValue("");
    await expect(page.locator("main")).not.toContainText(title);
    await button(page, "Hold to see the title").hover();
    await page.mouse.down();
    await expect(page.locator(".peek")).toContainText(title);
    await page.mouse.up();
    await page.locator("footer .strip button").last().click();
    await shoot(page, "cinema-passed-phone");
    await button(page, "Take back the last name").click();
    if (round === 1) await page.locator("footer .strip button").first().click();
    await button(page, "End").click();
    await skipReveal(page);
  }
  await expect(finalScores(page)).toHaveText([/^[45]\d0$/, "300", "0"]);
});
