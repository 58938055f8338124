import { createRequire } from "node:module";
import { holdUp } from "../support/camera";
import { test } from "../support/party";
import { code } from "../support/room";
import { report } from "./measure";

/** Runs in the page: the mean time for each reader over the same grainy camera frames, and how many each read. */
async function race() {
  const video = Object.assign(document.createElement("video"), { muted: true });
  video.srcObject = await navigator.mediaDevices.getUserMedia({ video: true });
  await video.play();
  const context = new OffscreenCanvas(640, 480).getContext("2d");
  context.filter = "blur(0.6px)";
  context.drawImage(video, 0, 0);
  const frames = Array.from({ length: 44 }, () => {
    const frame = context.getImageData(0, 0, 640, 480);
    for (let at = 0; at < frame.data.length; at += 4)
      frame.data.fill(frame.data[at] + Math.random() * 12 - 6, at, at + 3);
    return frame;
  });
  const worker = new Worker("scanner_loader.js");
  const reply = () => new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data)));
  await reply();
  const ours = (frame) => (worker.postMessage(frame), reply());
  const theirs = (frame) => window.jsQR(frame.data, 640, 480, { inversionAttempts: "dontInvert" });
  const results = [];
  for (const read of [ours, theirs]) {
    for (const frame of frames.slice(40)) await read(frame);
    const [start, texts] = [performance.now(), []];
    for (const frame of frames.slice(0, 40)) texts.push(await read(frame));
    results.push((performance.now() - start) / 40, texts.filter(Boolean).length);
  }
  return results;
}

test("QR reading", async ({ party }) => {
  const [host, page] = [await party.device("?host"), await party.device("?about")];
  await page.addScriptTag({ path: createRequire(import.meta.url).resolve("jsqr") });
  const empty = await page.evaluate(race);
  await holdUp(code(host), page);
  await host.close();
  for (const [scene, [ours, read, theirs, readByThem]] of [
    ["no code", empty],
    ["an invitation", await page.evaluate(race)],
  ]) {
    report`QR, frames with ${scene}: ${ours} ms (${read} of 40 read); jsQR ${theirs} ms (${readByThem} read)`;
  }
});
