import { PHONE, expect, test } from "../../../tests/support/party";
import { shoot, shootBoth } from "../../../tests/support/photos";
import {
  addFriends,
  button,
  downloaded,
  gatherAtTable,
  playHere,
  setTimers,
  startGame,
  takeDevice,
} from "../../../tests/support/room";
import { finalScores, moveOn, revealUntil, skipReveal } from "../../../tests/support/rounds";
import { saved } from "../../../tests/support/storage";

const strokes = (scope) => scope.locator(".drawing g");
const lots = (page) => page.locator(".gallery > li");
const lotOf = (page, count: number) => lots(page).filter({ has: page.locator(`g:nth-child(${count}):last-child`) });

/** An arc about the canvas's middle, by mouse, finger or pen. Each point waits for a frame, so they are few. */
async function arc(page, radius: number, pointerType = "mouse") {
  const box = await page.locator(".canvas").boundingBox();
  const client = await page.context().newCDPSession(page);
  for (let at = 0; at <= 12; at++) {
    const x = box.x + box.width * (0.5 + radius * Math.cos(at / 2.25));
    const y = box.y + box.height * (0.5 + radius * Math.sin(at / 2.25));
    const stage = at === 0 ? 0 : at === 12 ? 2 : 1;
    if (pointerType === "touch") {
      const type = ["touchStart", "touchMove", "touchEnd"][stage];
      await client.send("Input.dispatchTouchEvent", { type, touchPoints: stage === 2 ? [] : [{ x, y }] });
    } else {
      const type = ["mousePressed", "mouseMoved", "mouseReleased"][stage];
      await client.send("Input.dispatchMouseEvent", { type, x, y, button: "left", pointerType, force: at / 12 });
    }
  }
}

test("three draw by mouse, finger and pen, and bid in a live auction with no names", async ({ party }) => {
  const [table, ...phones] = await gatherAtTable(party, 3);
  const [mouse, finger, pen] = phones;
  await setTimers(table, "Off");
  await startGame(table, "minimalist-masterpiece");
  await button(mouse, "Red").click();
  for (const radius of [0, 0.1, 0.2, 0.3, 0.4, 0.45]) await arc(mouse, radius);
  await expect(strokes(mouse)).toHaveCount(5);
  await button(mouse, "Undo").click();
  await expect(mouse.getByText("1 stroke left")).toBeVisible();
  await shootBoth(table, mouse, "masterpiece-draw");
  await mouse.setViewportSize({ width: 640, height: 360 });
  await expect(mouse.locator(".canvas")).toBeInViewport({ ratio: 1 });
  await shoot(mouse, "masterpiece-draw-landscape");
  await mouse.setViewportSize(PHONE.viewport);
  await saved(mouse);
  await mouse.reload();
  await expect(strokes(mouse)).toHaveCount(4);
  const drawn = await mouse.locator(".drawing").first().innerHTML();
  for (const radius of [0.2, 0.4]) await arc(finger, radius, "touch");
  await expect(strokes(finger)).toHaveCount(2);
  await button(pen, "Thick").click();
  await arc(pen, 0.3, "pen");
  await expect(strokes(pen)).toHaveCount(1);
  const widths = await pen
    .locator(".drawing path")
    .evaluateAll((all) => all.map((path) => +path.getAttribute("stroke-width")));
  expect(Math.max(...widths)).toBeGreaterThan(2 * Math.min(...widths));
  await expect(strokes(table)).toHaveCount(0);
  for (const page of phones) await button(page, "Done").click();

  expect(await lotOf(table, 4).locator(".drawing").innerHTML()).toBe(drawn);
  await expect(table.locator(".gallery .person")).toHaveCount(0);
  await button(table, "Next").click();
  for (const way of ["More", "More", "More", "Less"]) await button(lotOf(finger, 4), way).click();
  await button(lotOf(mouse, 1), "More").click();
  await expect(lotOf(table, 4).locator(".coins")).toHaveText("100");
  await expect(lotOf(mouse, 4).getByRole("button")).toHaveCount(0);
  await shootBoth(table, finger, "masterpiece-auction");
  for (const page of phones) await button(page, "Done").click();
  await revealUntil(table, table.locator(".lots .top"));
  expect(await finger.locator(".lots .top .drawing").innerHTML()).toBe(drawn);
  await shootBoth(table, finger, "masterpiece-sold");
  await skipReveal(table);
  await expect(finalScores(pen)).toHaveText(["405", "250", "210"]);

  const image = await downloaded(pen, button(lots(pen).first(), "Save image"));
  expect([image.toString("latin1", 1, 4), image.readUInt32BE(16), image.length > 20_000]).toEqual(["PNG", 800, true]);
  await button(lots(pen).first(), "Step back").click();
  await expect(strokes(lots(pen).first())).toHaveCount(3);
  await shoot(pen, "masterpiece-replay-phone");
});

test("a passed device: drawn by keyboard, with sealed bids", async ({ party }) => {
  const page = await party.device("?play=minimalist-masterpiece&seed=ABC");
  await addFriends(page, ["Bo", "Cy"]);
  await playHere(page);
  for (let seat = 0; seat < 3; seat++) {
    await takeDevice(page);
    await page.locator(".canvas").focus();
    await expect(strokes(page)).toHaveCount(0);
    for (let stroke = 0; stroke <= seat; stroke++) {
      for (const key of ["Space", "ArrowRight", "ArrowDown", "Space"]) await page.keyboard.press(key);
    }
    await button(page, "Done").click();
  }
  await moveOn([page]);
  for (const liked of [2, 1, 2]) {
    await takeDevice(page);
    await button(lotOf(page, liked), "More").click();
    await expect(page.locator(".gallery .coins")).toHaveCount(0);
    await button(page, "Done").click();
  }
  await skipReveal(page);
  await expect(finalScores(page)).toHaveText(["405", "355", "105"]);
});
