import { cards, words } from "../games/undercover/tests/play";
import { SITE } from "./support/network";
import { TABLET, expect, test } from "./support/party";
import {
  button,
  closeDialog,
  dialog,
  downloaded,
  menu,
  pairByPaste,
  playHere,
  rename,
  startGame,
  upload,
} from "./support/room";

const ownWords = (count: number) => Array.from({ length: count }, (_, number) => `own${number}`);

async function makePack(page, name: string, entries: string[]) {
  await page.goto(`${SITE}?packs`);
  await upload(page, `${name}.txt`, entries.join("\n"));
  await button(page, "Save pack").click();
  await button(page, `Edit ${name}`).waitFor();
}

test("a spreadsheet's file is previewed, saved, exported, and never overwrites a pack unasked", async ({ party }) => {
  const page = await party.device("?packs");
  await upload(page, "huge.txt", Buffer.alloc(5_000_001, "a"));
  await expect(page.getByRole("alert")).toContainText("over 5 MB");
  await upload(
    page,
    "Tatil.csv",
    Buffer.from("Liste;\r\nKelime;Grup\r\nI\xdeIK;ev\r\nda\xf0;do\xf0a\r\nDA\xd0;x\r\n=1+1;x\r\n", "latin1"),
  );
  await page.getByLabel("Which spelling is right?").selectOption("windows-1252");
  await expect(page.locator(".pills li").first()).toHaveText("iþik");
  await page.getByLabel("Which spelling is right?").selectOption("windows-1254");
  await expect(page.locator(".pills li")).toHaveText(["ışık", "dağ", "=1+1"]);
  await expect(page.getByText("Line 5: already on line 4")).toBeVisible();
  await button(page, "Save pack").click();

  await button(page, "Export Tatil").click();
  const csv = await downloaded(page, button(page, /spreadsheet/));
  expect(String(csv)).toBe("\ufeffword,group\r\nışık,ev\r\ndağ,doğa\r\n'=1+1,x\r\n");
  const file = await downloaded(page, button(page, /another Parlour/));
  await closeDialog(page);
  await upload(page, "Again.csv", csv);
  await button(page, "Save pack").click();
  await button(page, "Keep both").click();
  await expect(page.locator(".saved strong")).toHaveText(["Again", "Tatil"]);
  await button(page, "Delete Tatil").click();
  await button(dialog(page), "Delete").click();
  await expect(page.locator(".saved strong")).toHaveText(["Again"]);
  await upload(page, "other-name.json", file);
  await button(page, "Save pack").click();
  await button(page, "Replace").click();
  await expect(page.locator(".saved")).toHaveText([/Tatil.*3/]);

  await page.goto(`${SITE}?settings`);
  const backup = await downloaded(page, button(page, "Export a backup"));
  const other = await party.device("?packs");
  await upload(other, "backup.json", backup);
  await expect(other.locator(".saved")).toHaveText([/Tatil.*3/]);
});

test("a quiz cannot be saved until its right answers are known, and its explanations show in play", async ({
  party,
}) => {
  const page = await party.device("?packs");
  const rows = [1, 2, 3, 4].map((number) => `מי נובח ${number}?,חתול,כלב,1,Dogs bark.`);
  await upload(page, "Quiz.csv", ["Question,A,B,Correct,Extra", ...rows].join("\n"));
  await expect(button(page, /חתול .*counts from 1/)).toBeVisible();
  await expect(button(page, "Save pack")).toBeDisabled();
  await button(page, /כלב .*counts from 0/).click();
  await page.getByLabel("Column 5").selectOption("explanation");
  await expect(page.locator(".pack-entry").first()).toHaveText("מי נובח 1?כלבחתולDogs bark.");
  await button(page, "Save pack").click();
  await button(page, "Edit Quiz").waitFor();
  await page.goto(`${SITE}?play=fact-or-friction`);
  await button(page, "Quiz · 4").click();
  await button(page, "Built in").click();
  for (let fewer = 0; fewer < 4; fewer++) await button(page, "Less").first().click();
  await playHere(page);
  await expect(page.locator(".prompt h2")).toHaveCSS("direction", "rtl");
  await expect(page.locator(".option")).toHaveCount(2);
  await button(page, /כלב/).click();
  await expect(page.locator(".contender.right")).toContainText("כלב");
  await expect(page.getByText("Dogs bark.", { exact: true })).toBeVisible();
});

test("too few distinct words are said before the start, and an edited pack stays chosen and legible", async ({
  party,
}) => {
  const page = await party.device("", { viewport: { width: 390, height: 664 } });
  const awkward = ["kühlschrankmagnet", "ジェットコースター", "большая медведица", "中华人民共和国国家博物馆"];
  await makePack(page, "Ours", [...ownWords(20), ...awkward]);
  await makePack(page, "Overlap", ownWords(10));
  await page.goto(`${SITE}?play=undercover`);
  for (const name of ["Ours · 24", "Overlap · 10", "Built in"]) await button(page, name).click();
  await expect(page.getByRole("alert")).toContainText("needs 25 entries, and the chosen packs have 24");
  await expect(button(page, /Play on this device/)).toBeDisabled();
  await button(page, "Packs").click();
  await button(page, "Edit Ours").click();
  await page.getByLabel("Pack name").fill("Renamed");
  for (const word of ["Bär", "bar"]) await page.getByLabel("Entry", { exact: true }).pressSequentially(`${word}\n`);
  await page.goBack();
  await expect(dialog(page)).toContainText("Leave without saving?");
  await page.keyboard.press("Escape");
  await page.getByLabel("Search this pack").fill("own1");
  await button(page, "Delete own19").click();
  await button(page, "Change own18").click();
  await dialog(page).getByLabel("Entry").fill("changed");
  await button(page, "Done").click();
  await button(page, "Save pack").click();
  await button(page, "Edit Renamed").waitFor();
  await page.goBack();
  await expect(button(page, "Renamed · 25")).toHaveAttribute("aria-pressed", "true");
  await playHere(page);
  await expect(cards(page)).toHaveCount(25);
  expect((await words(page)).sort()).toEqual([...ownWords(18), ...awkward, "bär", "bar", "changed"].sort());
  const illegible = await cards(page).evaluateAll((all) =>
    all.flatMap((card) => {
      const [box, text] = [card, card.querySelector(".word > span")].map((part) => part.getBoundingClientRect());
      const isInside = text.left >= box.left && text.right <= box.right && text.top >= box.top;
      const size = parseFloat(getComputedStyle(card.querySelector(".word")).fontSize);
      return isInside && size >= 11 ? [] : [card.textContent];
    }),
  );
  expect(illegible).toEqual([]);
});

test("a link of the first release finds its pack, and says so once the pack has other entries", async ({ party }) => {
  const page = await party.device();
  const link = `${SITE}?play=undercover&seed=PARTY&packs=built-in|words.ffba274e6c12.3.Old`;
  await makePack(page, "Mine", ["apple", "café", "ｗｉｄｅ"]);
  await page.goto(link);
  await button(page, "Old · 3").waitFor();
  await expect(button(page, /Play on this device/)).toBeEnabled();
  await page.goto(`${SITE}?packs`);
  await button(page, "Edit Mine").click();
  await button(page, "Delete apple").click();
  await button(page, "Save pack").click();
  await button(page, "Edit Mine").waitFor();
  await page.goto(link);
  await expect(page.getByRole("alert")).toContainText("dealt from other entries");
  await button(page, /as it is now/).click();
  await expect(button(page, /Play on this device/)).toBeEnabled();
});

test("a guest sends a pack to the room, and the host keeps it and deals from it", async ({ party }) => {
  const [host, guest] = [await party.device("?host", TABLET), await party.device()];
  await makePack(guest, "Gift", ownWords(4000));
  await guest.goto(`${SITE}?join`);
  await pairByPaste(host, guest);
  await menu(guest, "Packs");
  await button(guest, "Send to the room").click();
  await button(host, "Keep").click();
  await closeDialog(guest);
  await startGame(host, "undercover", async () => {
    await button(host, "Gift · 4000").click();
    await button(host, "Built in").click();
  });
  await button(host, /The board/).click();
  await expect(cards(guest)).toHaveText(Array(25).fill(/^own\d+$/));
});

test("the room stays with its host while the game needs a pack that the heir lacks", async ({ party }) => {
  const [host, guest] = [await party.device("", TABLET), await party.device("?join")];
  await makePack(host, "Mine", ownWords(40));
  await host.goto(`${SITE}?host`);
  await pairByPaste(host, guest);
  await rename(guest, "Ada");
  await startGame(host, "undercover", async () => {
    await button(host, "Mine · 40").click();
    await button(host, "Built in").click();
  });
  await button(host, /The board/).click();
  await menu(host, "Hand over the room");
  await button(host, "Make Ada the host").click();
  await expect(host.getByText("uses a pack that Ada does not have")).toBeVisible();
  await expect(cards(guest)).toHaveText(Array(25).fill(/^own\d+$/));
});
