import type { Page } from "@playwright/test";
import { cpSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

export const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Prints a line, with its numbers rounded. */
export function report(words: TemplateStringsArray, ...values: (number | string)[]) {
  const shown = values.map((value) => (typeof value === "number" ? Number(value.toFixed(value < 100 ? 1 : 0)) : value));
  console.log(String.raw(words, ...shown));
}

/** A copy of a site that the server sends compressed, as a real host would. */
export function compressed(site: string, copy: string) {
  cpSync(site, copy, { recursive: true });
  for (const name of readdirSync(copy, { recursive: true, encoding: "utf8" })) {
    if (/\.(html|css|js|json|wasm|svg)$/.test(name))
      writeFileSync(join(copy, `${name}.gz`), gzipSync(readFileSync(join(copy, name))));
  }
  return copy;
}

export async function slowDown(page: Page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return session;
}

/** Runs in a page before the app, to learn of its memory and its messages. */
export function listenIn() {
  const [instantiate, send] = [WebAssembly.instantiateStreaming, RTCDataChannel.prototype.send];
  WebAssembly.instantiateStreaming = async (...given) => {
    const made = await instantiate(...given);
    window.memory ??= made.instance.exports.memory;
    return made;
  };
  const [HEARTBEAT_BYTES, create] = [2, RTCPeerConnection.prototype.createDataChannel];
  RTCPeerConnection.prototype.createDataChannel = function (...given) {
    const channel = create.apply(this, given);
    channel.addEventListener("message", ({ data }) => {
      if (data.byteLength > HEARTBEAT_BYTES) window.heardMs ??= performance.timeOrigin + performance.now();
    });
    return channel;
  };
  window.sent = [];
  RTCDataChannel.prototype.send = function (data) {
    window.sent.push(data.byteLength);
    if (data.byteLength > HEARTBEAT_BYTES) window.firstSentMs ??= performance.timeOrigin + performance.now();
    return send.call(this, data);
  };
}

/** The wasm's memory, the JavaScript heap and the DOM's, after a collection. */
export async function memoryMb(host) {
  const session = await host.context().newCDPSession(host);
  await session.send("HeapProfiler.collectGarbage");
  const { usedSize, embedderHeapUsedSize = 0 } = await session.send("Runtime.getHeapUsage");
  await session.detach();
  return (usedSize + embedderHeapUsedSize + (await host.evaluate(() => window.memory.buffer.byteLength))) / 1e6;
}
