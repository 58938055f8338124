import { holdUp } from "../support/camera";
import { TABLET, expect, test } from "../support/party";
import { button, code, connectedSeats, dialog, gather, menu, pairByPaste, readCode } from "../support/room";
import { report } from "./measure";

/** An 11-inch tablet's. */
const MM_A_PIXEL = 227 / 1180;
/** How much a phone's main camera sees at two metres, along its longer side: 67 degrees. */
const VIEW_MM = 2650;

test("eight guests by camera", async ({ party }) => {
  test.setTimeout(0);
  const host = await party.device("?host", TABLET);
  const guests = [];
  while (guests.length < 8) guests.push(await party.device("?join"));
  await code(host).waitFor();
  const began = Date.now();
  await Promise.all(guests.map((guest) => holdUp(code(host), guest)));
  for (const [place, guest] of guests.entries()) {
    await holdUp(code(guest), host);
    await expect(connectedSeats(host)).toHaveCount(place + 2);
  }
  report`eight guests, both scans by camera, one reply at a time: ${Date.now() - began} ms`;
});

/** Runs in the page: how many of 20 shaken, blurred and grainy frames the real reader reads. */
async function readFromAfar({ png, sideMm, viewMm, cameraWidth, expected }) {
  const picture = await createImageBitmap(new Blob([Uint8Array.from(png)]));
  const worker = new Worker("scanner_loader.js");
  const reply = () => new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data)));
  await reply();
  // The centre of the camera's picture, as the app cuts it out.
  const side = 960;
  const codeSide = (sideMm / viewMm) * cameraWidth;
  const sharp = new OffscreenCanvas(side, side).getContext("2d");
  const sensor = new OffscreenCanvas(side, side).getContext("2d");
  let read = 0;
  for (let shot = 0; shot < 20; shot++) {
    sharp.reset();
    sharp.fillStyle = "#222";
    sharp.fillRect(0, 0, side, side);
    sharp.translate(side / 2 + shot * 1.37, side / 2 - shot * 0.71);
    sharp.rotate((shot - 10) * 0.02);
    sharp.imageSmoothingQuality = "high";
    sharp.drawImage(picture, -codeSide / 2, -codeSide / 2, codeSide * 0.96, codeSide);
    sensor.filter = "blur(0.9px) contrast(0.7)";
    sensor.drawImage(sharp.canvas, 0, 0);
    const grainy = sensor.getImageData(0, 0, side, side);
    for (let at = 0; at < grainy.data.length; at += 4) {
      grainy.data.fill(grainy.data[at] + Math.random() * 12 - 6, at, at + 3);
    }
    // The reader treats frames in a cycle of four, of which two are centres.
    const texts = [];
    for (let turn = 0; turn < 4; turn++) texts.push(await (worker.postMessage(grainy), reply()));
    read += [texts[0], texts[2]].includes(expected);
  }
  return read;
}

test("the invitation from two metres", async ({ party }) => {
  test.setTimeout(0);
  const [host] = await gather(party, 0);
  const camera = await party.device("?about");
  let known = 0;
  for (const wanted of [0, 8, 24]) {
    for (; known < wanted; known++) {
      const guest = await party.device("?join");
      await pairByPaste(host, guest);
      await menu(guest, "Leave");
      await button(dialog(guest), "Leave").click();
      await expect(host.getByTestId("seat")).toHaveCount(1);
      await guest.context().close();
    }
    await host.reload();
    for (const layout of ["in the lobby", "filling the screen"]) {
      if (layout !== "in the lobby") await button(host, "Fill the screen").click();
      const expected = await readCode(host);
      const sideMm = (await code(host).boundingBox()).width * MM_A_PIXEL;
      const modules = Number((await code(host).getAttribute("viewBox")).split(" ")[2]) - 8;
      const scene = { png: [...(await code(host).screenshot())], sideMm, viewMm: VIEW_MM, expected };
      const reads = [];
      for (const cameraWidth of [3840, 1920])
        reads.push(await camera.evaluate(readFromAfar, { ...scene, cameraWidth }));
      report`${known} known, ${layout}: ${modules} modules in ${sideMm} mm; of 20 frames ${reads[0]} read at 3840 pixels, ${reads[1]} at 1920`;
    }
    await button(dialog(host), "Close").click();
  }
});
