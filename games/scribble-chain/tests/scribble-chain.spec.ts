import { PHONE, expect, test } from "../../../tests/support/party";
import { shoot, shootBoth, shootWithKeyboard } from "../../../tests/support/photos";
import {
  addFriends,
  button,
  closeDialog,
  downloaded,
  gatherAtTable,
  playHere,
  setTimers,
  startGame,
  takeDevice,
} from "../../../tests/support/room";
import { finalScores, revealUntil, skipReveal } from "../../../tests/support/rounds";
import { saved } from "../../../tests/support/storage";
import { circle, drawThrough, write } from "./play";

const marks = (scope) => scope.locator(".drawing g");

/** Whether the bucket's paint lies at these shares of the canvas. */
const paintAt = (page, points: number[][]) =>
  page
    .locator(".drawing path[fill]")
    .evaluate((paint, all) => all.map(([x, y]) => paint.isPointInFill(new DOMPoint(800 * x, 800 * y))), points);

test("three chains go round, with every tool, and the albums are shown, loved and saved", async ({ party }) => {
  const [table, ...phones] = await gatherAtTable(party, 3);
  const [artist] = phones;
  await setTimers(table, "Off");
  await startGame(table, "scribble-chain");
  await expect(artist.locator(".offered-lines button")).toHaveCount(3);
  await shootBoth(table, artist, "scribble-begin");
  await artist.locator(".offered-lines button").first().click();
  for (const [place, phone] of phones.slice(1).entries()) await write(phone, `A <b>sunny</b> day ${place}`);

  await expect(artist.locator(".prompt h2")).toContainText("A <b>sunny</b> day");
  await drawThrough(artist, circle(0.3));
  await drawThrough(artist, circle(0.05, [0.4, 0.42]));
  for (const tool of ["Yellow", "Fill"]) await button(artist, tool).click();
  await drawThrough(artist, [[0.5, 0.6]]);
  const [face, eye, corner] = [
    [0.6, 0.5],
    [0.4, 0.42],
    [0.1, 0.1],
  ];
  await expect.poll(() => paintAt(artist, [face, eye, corner])).toEqual([true, false, false]);
  await button(artist, "Eraser").click();
  await drawThrough(artist, [
    [0.4, 0.65],
    [0.5, 0.7],
    [0.6, 0.65],
  ]);
  await expect(marks(artist)).toHaveCount(4);
  const drawn = () => marks(artist).evaluateAll((all) => all.map((mark) => mark.innerHTML));
  const whole = await drawn();
  for (const tool of ["Undo", "Undo"]) await button(artist, tool).click();
  await expect(marks(artist)).toHaveCount(2);
  for (const tool of ["Redo", "Redo"]) await button(artist, tool).click();
  await expect.poll(drawn).toEqual(whole);
  await shootBoth(table, artist, "scribble-draw");
  await artist.setViewportSize({ width: 640, height: 360 });
  await expect(artist.locator(".canvas")).toBeInViewport({ ratio: 1 });
  await shoot(artist, "scribble-draw-landscape");
  await artist.setViewportSize(PHONE.viewport);
  await saved(artist);
  await artist.reload();
  await expect.poll(drawn).toEqual(whole);
  for (const phone of phones.slice(1)) await drawThrough(phone, circle(0.2));
  for (const phone of phones) await button(phone, "Done").click();

  await expect(artist.locator(".to-describe g")).toHaveCount(1);
  await expect(artist.getByText("sunny")).toHaveCount(0);
  await shoot(artist, "scribble-describe-phone");
  await shootWithKeyboard(artist, "scribble-describe");
  for (const phone of phones) await write(phone, "A pancake that has seen things");

  for (let album = 1; album <= 3; album++) {
    await expect(table.getByRole("heading", { name: `Album ${album} / 3` })).toBeVisible();
    const leads = await Promise.all(phones.map((phone) => phone.locator(".page-turn small").innerText()));
    const leader = phones[leads.findIndex((note) => note.startsWith("Your album"))];
    await button(leader, "Next page").click();
    await artist.locator(".open.drawn").waitFor();
    if (!(await artist.locator(".open .heart").count())) {
      for (const phone of phones.slice(1)) await phone.locator(".open .heart").click();
      await expect(marks(table)).toHaveCount(4);
      await expect(table.getByRole("img", { name: "2 hearts" })).toBeVisible();
      await shootBoth(table, phones[1], "scribble-album");
    }
    await button(leader, "Next page").click();
    await button(leader, "The ending").click();
    await revealUntil(table, table.locator(".ending > li + li"));
    await expect(artist.locator(".ending .page-line").last()).toHaveText("A pancake that has seen things");
    await shootBoth(table, artist, "scribble-ending");
    await skipReveal(table);
  }
  await expect(finalScores(artist)).toHaveText(["2", "0", "0"]);

  await button(artist, "This album as a picture").click();
  const image = await downloaded(artist, button(artist, "Save image"));
  expect([image.toString("latin1", 1, 4), image.readUInt32BE(16)]).toEqual(["PNG", 1080]);
  await shoot(artist, "scribble-poster-phone");
  await closeDialog(artist);
});

test("one chain goes round a passed device by keyboard, and its album is kept in History", async ({ party }) => {
  const page = await party.device("?play=scribble-chain&seed=ABC");
  await addFriends(page, ["Bo", "Cy"]);
  await playHere(page);
  await takeDevice(page);
  await write(page, "A zigzag walrus");
  await takeDevice(page);
  await page.locator(".canvas").focus();
  for (const key of ["Space", "ArrowRight", "ArrowDown", "Space"]) await page.keyboard.press(key);
  await button(page, "Done").press("Enter");
  await takeDevice(page);
  await expect(page.getByText("walrus")).toHaveCount(0);
  await write(page, "A tick");
  await button(page, "Next page").click();
  await page.locator(".open.drawn .heart").first().click();
  await shoot(page, "scribble-album-passed");
  await button(page, "Next page").click();
  await button(page, "The ending").click();
  await skipReveal(page);
  await expect(finalScores(page)).toHaveText(["1", "0", "0"]);

  await saved(page);
  await page.goto(page.url().replace(/\?.*/, "?history"));
  await page.getByRole("textbox").fill("walrus");
  await page.locator("button.saved", { hasText: "“A zigzag walrus” became “A tick”" }).click();
  await expect(marks(page.locator(".kept-album"))).toHaveCount(1);
  await shoot(page, "scribble-history", true);
});

test("the tap after a quick stroke is not lost", async ({ party }) => {
  const page = await party.device("?play=scribble-chain&seed=ABC", { ...PHONE, hasTouch: true });
  await addFriends(page, ["Bo", "Cy"]);
  await playHere(page);
  await takeDevice(page);
  await write(page, "A comet");
  await takeDevice(page);
  await button(page, "Thick").click();
  const box = await page.locator(".canvas").boundingBox();
  const client = await page.context().newCDPSession(page);
  const startSeconds = Date.now() / 1000;
  const touch = (type: string, at: number) => {
    const touchPoints = type === "touchEnd" ? [] : [{ x: box.x + 20 + 45 * at, y: box.y + 20 + 45 * at }];
    return client.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: startSeconds + at / 100 });
  };
  await touch("touchStart", 0);
  for (const at of [1, 2, 3, 4, 5]) await touch("touchMove", at);
  await touch("touchEnd", 5);
  await button(page, "Red").tap();
  await expect(button(page, "Red")).toHaveAttribute("aria-pressed", "true");
});
