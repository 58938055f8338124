// Asks at once for all that this route will need. Otherwise each file would wait for the one before it to run.

import { language } from "./language.js";

/**
 * @param {Record<string, string[]>} filesByPart
 * @param {string[]} openingOnDeal the games whose seed link goes straight to play
 * @returns {void}
 */
export function preload(filesByPart, openingOnDeal) {
  document.documentElement.lang = language();
  const query = new URLSearchParams(location.search);
  const parts = partsFor(query, openingOnDeal);
  const files = new Set([`text/${language()}.json`, ...parts.flatMap((part) => filesByPart[part] ?? [])]);
  for (const href of files) {
    const kind = href.endsWith(".css") ? { as: "style" } : { as: "fetch", crossOrigin: "anonymous" };
    const link = { rel: "preload", href, ...kind };
    document.head.append(Object.assign(document.createElement("link"), link));
  }
}

/**
 * @param {URLSearchParams} query
 * @param {string[]} openingOnDeal
 * @returns {string[]}
 */
function partsFor(query, openingOnDeal) {
  // A history entry with a note resumes its room.
  const saved = history.state ? ["saved"] : [];
  const game = query.get("play");
  if (game) {
    const part = game.replace(/-/g, "_");
    const isDeal = query.has("seed") && !query.has("beat") && !location.hash && openingOnDeal.includes(game);
    return isDeal || history.state ? [part, ...saved] : [part, `${part}_pages`, "party"];
  }
  if (["host", "join", "evening", "daily"].some((page) => query.has(page))) return ["party", ...saved];
  return ["history", "packs", "settings", "about", "card"].some((page) => query.has(page)) ? ["library"] : ["home"];
}
