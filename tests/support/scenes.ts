// Shows a real guest's page the scenes of a simulated evening, which `cargo xtask scenes` has written.

import type { Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import type { Party } from "./party";
import { button, pairByPaste } from "./room";

export type Scene = { name: string; table: string[]; phone: string[] };

export const scenesWith = (people: number): Scene[] => JSON.parse(readFileSync(`target/scenes/${people}.json`, "utf8"));

/** Runs in the page. Once it is fed, it hears nothing from its real host but heartbeats. */
function tapChannel() {
  const HEARTBEAT_BYTES = 2;
  const create = RTCPeerConnection.prototype.createDataChannel;
  RTCPeerConnection.prototype.createDataChannel = function (...args) {
    const channel = create.apply(this, args);
    let isFed = false;
    channel.addEventListener("message", (event) => {
      if (isFed && event.isTrusted && event.data.byteLength > HEARTBEAT_BYTES) event.stopImmediatePropagation();
      window.feed = (frames: string[]) => {
        isFed = true;
        for (const frame of frames) {
          const data = Uint8Array.from(frame.match(/../g), (byte) => parseInt(byte, 16)).buffer;
          channel.dispatchEvent(new MessageEvent("message", { data }));
        }
      };
    });
    return channel;
  };
}

/** Runs in the page. A ceremony goes on to its next act only when it is told to. */
function holdActs() {
  const ACTS_MS = [3000, 3600];
  const { setInterval } = window;
  window.setInterval = (tick, periodMs) => {
    if (!ACTS_MS.includes(periodMs)) return setInterval(tick, periodMs);
    window.nextAct = tick;
    return 0;
  };
}

/** A guest for each of these devices, ready to be fed. */
export async function audience(party: Party, devices: object[]) {
  party.initScript = `(${tapChannel})(); (${holdActs})();`;
  const host = await party.device("?host");
  const guests = [];
  for (const device of devices) {
    guests.push(await party.device("?join", device));
    await pairByPaste(host, guests.at(-1));
    await guests.at(-1).locator(".lobby").waitFor();
  }
  // Its camera would keep a core busy.
  await button(host, "Hide the invitation").click();
  return guests;
}

/** Ends on the scene as it is when all its parts have come in. */
export async function show(page: Page, frames: string[]) {
  await page.evaluate((frames) => window.feed(frames), frames);
  await settle(page);
}

export async function nextAct(page: Page) {
  await page.evaluate(() => window.nextAct());
  await settle(page);
}

async function settle(page: Page) {
  await page.waitForFunction(() => document.querySelector("main") && !document.querySelector("[aria-busy=true]"));
  await page.evaluate(async () => {
    await document.fonts.ready;
    const ends = (animation) => animation.effect.getComputedTiming().endTime < Infinity;
    document.getAnimations().forEach((animation) => (ends(animation) ? animation.finish() : animation.cancel()));
  });
}
