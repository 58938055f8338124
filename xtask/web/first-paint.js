// Runs the built app in jsdom, and writes its home screen into the page in each language, to show before the wasm has.
// Usage: node first-paint.js DIST

import { build } from "esbuild";
import { JSDOM, VirtualConsole } from "jsdom";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { setTimeout } from "node:timers/promises";
import { LOCALES } from "./locales.js";

const dist = resolve(process.argv[2]);
const PATIENCE_MS = 60_000;

/**
 * @param {RegExp} pattern
 * @returns {string}
 */
const built = (pattern) => join(dist, readdirSync(dist).find((name) => pattern.test(name)) ?? pattern.source);

const { outputFiles } = await build({
  entryPoints: [built(/^app-.*\.js$/)],
  bundle: true,
  write: false,
  logLevel: "error",
});

/**
 * @param {string} language
 * @returns {Promise<string>}
 */
async function home(language) {
  const options = { url: "https://localhost/", pretendToBeVisual: true, virtualConsole: new VirtualConsole() };
  const { window } = new JSDOM('<div id="app"></div>', { ...options, runScripts: "outside-only" });
  const never = new Promise(() => {});
  Object.defineProperties(window.navigator, {
    language: { value: language },
    // A worker that never answers leaves the app saying that it is checking, which is true of a page that is loading.
    serviceWorker: { value: Object.assign(new window.EventTarget(), { register: () => never, ready: never }) },
  });
  /** @type {(path: string) => Promise<Response>} */
  const fetch = async (path) =>
    new Response(readFileSync(join(dist, path)), { headers: { "Content-Type": "application/wasm" } });
  Object.assign(window, { Response, TextDecoder, TextEncoder, WebAssembly, fetch });
  window.eval(outputFiles[0].text);
  for (let waitedMs = 0; waitedMs < PATIENCE_MS; waitedMs += 20) {
    const main = window.document.querySelector("main.home");
    if (main) return `<template data-home="${language}">${main.outerHTML}</template>`;
    await setTimeout(20);
  }
  throw new Error("the app did not draw its home screen");
}

const page = join(dist, "index.html");
let homes = "";
for (const locale of LOCALES) homes += await home(locale);
writeFileSync(
  page,
  readFileSync(page, "utf8").replace("<noscript>", (tag) => homes + tag),
);
// The app's timers would keep Node running.
process.exit();
