// The interface's locales, and the text that the page says without the app.

import { readFileSync } from "node:fs";

/**
 * @param {string} file with lines of `key = text`
 * @returns {Record<string, string>}
 */
function readPairs(file) {
  const lines = readFileSync(file, "utf8").matchAll(/^([\w.-]+) = (.*)$/gm);
  return Object.fromEntries([...lines].map(([, key, text]) => [key, text]));
}

export const LOCALES = Object.keys(readPairs("words/locales.txt"));

/** The constants of static/built.d.ts. */
export const DEFINED = {
  LOCALES: JSON.stringify(LOCALES),
  BOOT_TEXT: JSON.stringify(Object.fromEntries(LOCALES.map((code) => [code, readPairs(`words/app/boot/${code}.txt`)]))),
};
