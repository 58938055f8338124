import { cards, words } from "./games/undercover/play";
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
  startGame,
  upload,
} from "./support/room";

const ownWords = (count: number) => Array.from({ length: count }, (_, number) => `own${number}`);

async function makePack(page, name: string, entries: string[]) {
  await page.goto(`${SITE}?packs`);
  await button(page, "New pack").click();
  await page.getByLabel("Pack name").fill(name);
  await upload(page, "list.txt", entries.join("\n"));
  await button(page, "Save pack").click();
  await button(page, `Edit ${name}`).waitFor();
}

test("a spreadsheet's file is previewed, asked about, saved, exported and deleted", async ({ party }) => {
  const page = await party.device("?packs");
  await button(page, "New pack").click();
  await upload(page, "huge.txt", Buffer.alloc(5_000_001, "a"));
  await expect(page.getByRole("alert")).toContainText("over 5 MB");
  await upload(
    page,
    "Tatil.csv",
    Buffer.from("Liste;\r\nKelime;Grup\r\nI\xdeIK;ev\r\nda\xf0;do\xf0a\r\nDA\xd0;x\r\n=1+1;x\r\n", "latin1"),
  );
  await expect(page.locator(".pills li")).toHaveText(["ışık", "dağ", "=1+1"]);
  await expect(page.getByText("Line 5: already on line 4")).toBeVisible();
  await button(page, "IÞIK").click();
  await expect(page.locator(".pills li").first()).toHaveText("iþik");
  await button(page, "IŞIK").click();
  await button(page, "Save pack").click();

  await button(page, "Export Tatil").click();
  expect(String(await downloaded(page, button(page, /spreadsheet/)))).toBe(
    "\ufeffword,group\r\nışık,ev\r\ndağ,doğa\r\n'=1+1,x\r\n",
  );
  const file = await downloaded(page, button(page, /another Parlour/));
  await closeDialog(page);
  await button(page, "Delete Tatil").click();
  await button(dialog(page), "Delete").click();
  await expect(page.locator(".saved")).toHaveCount(0);
  await button(page, "New pack").click();
  await upload(page, "other-name.json", file);
  await button(page, "Save pack").click();
  await expect(page.locator(".saved")).toContainText(/Tatil.*3/);
});

test("too small a pack is said before the start, and stays chosen once it is edited", async ({ party }) => {
  const page = await party.device("", TABLET);
  await makePack(page, "Ours", ownWords(20));
  await page.goto(`${SITE}?play=undercover`);
  await button(page, "Ours · 20").click();
  await button(page, "Built in").click();
  await expect(page.getByRole("alert")).toContainText("needs 25 entries, and the chosen packs have 20");
  await expect(button(page, /Play on this device/)).toBeDisabled();
  await button(page, "Packs").click();
  await button(page, "Edit Ours").click();
  await page.getByLabel("Type or paste here").fill(ownWords(25).join(", "));
  await button(page, "Save pack").click();
  await button(page, "Edit Ours").waitFor();
  await page.goBack();
  await expect(button(page, "Ours · 25")).toHaveAttribute("aria-pressed", "true");
  await playHere(page);
  await expect(cards(page)).toHaveCount(25);
  expect((await words(page)).sort()).toEqual(ownWords(25).sort());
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
