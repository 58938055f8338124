// The app's styles and each game's, with the font faces and the icons.

import { basename } from "node:path";
import { FACES } from "./fonts.js";
import { GAMES, OPENING_ON_DEAL } from "./games.js";
import { ICONS, ICON_FONT } from "./icons.js";

/** @type {(name: string, games?: string[]) => string[]} */
const ofGames = (name, games = GAMES) => games.map((id) => `games/${id}/${name}`);

/** @type {(sheets: string[]) => string} */
const importing = (sheets) => sheets.map((sheet) => `@import "./${sheet}";`).join("\n");

/**
 * What a seed link's first screen needs, and Home does not.
 * @returns {string}
 */
export const dealSheet = () => importing(ofGames("style.css", OPENING_ON_DEAL));

/**
 * What Home and a seed link's first screen can do without.
 * @returns {string}
 */
export function showSheet() {
  const later = GAMES.filter((id) => !OPENING_ON_DEAL.includes(id));
  const ofPlay = ["static/styles/pairing.css", "static/styles/packs.css", ...ofGames("style.css", later)];
  return importing([...ofPlay, "static/styles/show/index.css", ...ofGames("show.css")]);
}

/**
 * @param {string} more imports to follow the usual ones
 * @returns {string}
 */
export function styleSheet(more) {
  const sheets = ["static/styles/index.css", ...ofGames("tile.css")];
  const faces = FACES.map(
    ({ family, weight, file, range }) => `@font-face { font-family: "${family}"; font-weight: ${weight};
      font-display: swap; src: url("fonts/${basename(file)}"); ${range} }`,
  );
  faces.push(`@font-face { font-family: Icons; font-display: block; src: url("fonts/${basename(ICON_FONT)}"); }`);
  const icons = ICONS.map(({ name, letter }) => `.icon-${name}::before { content: "${letter}"; }`);
  return [importing(sheets), more, ...faces, ...icons].join("\n");
}
