// The icons are letters of a font. As SVG pictures, each would cost the browser a document to style and lay out.

import { existsSync, readFileSync } from "node:fs";
import { GAMES } from "./games.js";

export const ICON_FONT = "lucide-static/font/lucide.woff2";

/** @type {Record<string, number>} */
const codes = JSON.parse(readFileSync("node_modules/lucide-static/font/codepoints.json", "utf8"));
const lists = ["static", ...GAMES.map((id) => `games/${id}`)].map((folder) => `${folder}/icons.txt`);
const names = lists.filter(existsSync).flatMap((list) => readFileSync(list, "utf8").match(/^[\w-]+/gm) ?? []);

export const ICONS = [...new Set(names)].map((name) => {
  if (!(name in codes)) throw new Error(`Lucide has no icon called ${name}`);
  return { name, letter: String.fromCodePoint(codes[name]) };
});
