// Puts the fonts and the app's icons into the site. Usage: node assets.js DIST

import { Resvg } from "@resvg/resvg-js";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import subsetFont from "subset-font";
import UPNG from "upng-js";
import { FACES, FEATURES, WEIGHTS } from "./fonts.js";
import { ICONS, ICON_FONT } from "./icons.js";

const dist = process.argv[2];

/**
 * @param {string} file
 * @param {string} letters
 * @param {object} options those of `subset-font`, whose published types lack the newer ones
 * @returns {Promise<void>}
 */
async function copyFont(file, letters, options) {
  const whole = readFileSync(join("node_modules", file));
  const font = await subsetFont(whole, letters, { targetFormat: "woff2", ...options });
  writeFileSync(join(dist, "fonts", basename(file)), font);
}

/**
 * The packages' files also hold letters, weights and features that no style asks for.
 * @returns {Promise<void>}
 */
async function copyFonts() {
  mkdirSync(join(dist, "fonts"), { recursive: true });
  for (const { file, letters } of FACES) {
    const variationAxes = file.includes("wght") ? { wght: WEIGHTS } : undefined;
    await copyFont(file, letters, { variationAxes, keepFeatures: FEATURES, noHinting: true });
  }
}

/** @returns {Promise<void>} */
async function copyIconFont() {
  const letters = ICONS.map(({ letter }) => letter).join("");
  // Its ligatures, which spell out each icon's name, cannot be cut down and are not used.
  await copyFont(ICON_FONT, letters, { dropTables: ["GSUB"] });
}

/** @returns {void} */
function drawAppIcons() {
  const rounded = readFileSync("static/icon.svg", "utf8");
  // The system cuts its own shape from these, so they fill their square.
  const square = rounded.replace(' rx="112"', "");
  const icons = { "any-192": rounded, "any-512": rounded, "maskable-512": square, "apple-180": square };
  mkdirSync(join(dist, "icons"), { recursive: true });
  for (const [name, svg] of Object.entries(icons)) {
    const width = Number(name.split("-")[1]);
    draw(svg, `icons/${name}.png`, width, []);
  }
}

/**
 * What a chat shows beside a link.
 * @returns {Promise<void>}
 */
async function drawPreview() {
  const svg = readFileSync("static/preview.svg", "utf8");
  const packed = readFileSync("node_modules/@fontsource/paytone-one/files/paytone-one-latin-400-normal.woff2");
  // The renderer reads neither WOFF nor a font in memory.
  const font = "target/preview.ttf";
  writeFileSync(font, await subsetFont(packed, svg, { targetFormat: "sfnt" }));
  draw(svg, "preview.png", 1200, [font]);
}

/**
 * @param {string} svg
 * @param {string} path
 * @param {number} width
 * @param {string[]} fontFiles
 * @returns {void}
 */
function draw(svg, path, width, fontFiles) {
  const image = new Resvg(svg, { fitTo: { mode: "width", value: width }, font: { loadSystemFonts: false, fontFiles } });
  const { pixels, height } = image.render();
  // With a palette they are half the size.
  writeFileSync(join(dist, path), new Uint8Array(UPNG.encode([new Uint8Array(pixels).buffer], width, height, 256)));
}

await copyFonts();
await copyIconFont();
drawAppIcons();
await drawPreview();
for (const name of ["manifest.webmanifest", "icon.svg", "faces.svg"])
  copyFileSync(join("static", name), join(dist, name));
