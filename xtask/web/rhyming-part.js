// Prints, for each word that the `rhyming-part` package knows, its rhyming parts and its pronunciations.
import { createRequire } from "node:module";

const require = createRequire(createRequire(import.meta.url).resolve("rhyming-part"));
/** @type {(word: string, options: { multiple: true }) => string[]} */
const rhymingParts = require("./index.js");
/** @type {Record<string, string>} */
const dictionary = require("cmu-pronouncing-dictionary");

/** @type {Map<string, [string[], string[]]>} */
const known = new Map();
for (const [key, sounds] of Object.entries(dictionary)) {
  const word = key.split("(")[0];
  if (!/^[a-z]+$/.test(word)) continue;
  const [parts, earlier] = known.get(word) ?? [rhymingParts(word, { multiple: true }).filter(Boolean), []];
  known.set(word, [parts, [...earlier, sounds]]);
}
console.log(JSON.stringify(Object.fromEntries(known)));
