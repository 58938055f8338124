// The interface's text, for tests that play or look in another language.

import { readFileSync, readdirSync } from "node:fs";
import { DIST } from "./network";

export const textsOf = (locale: string): Record<string, string> =>
  JSON.parse(readFileSync(`${DIST}/text/${locale}.json`, "utf8"));

export const TRANSLATED = readdirSync(`${DIST}/text`)
  .map((file) => file.replace(".json", ""))
  .filter((locale) => locale !== "en");

/** Runs in the page. It gives a kept English screen as the app would have worded it, or nothing if it is not English. */
export function reword(html: string, locale: string, english: Record<string, string>, other: Record<string, string>) {
  const markup = new DOMParser().parseFromString(html, "text/html");
  if (markup.documentElement.lang !== "en") return null;
  const byText = new Map(Object.entries(english).map(([key, text]) => [text, other[key]]));
  const templates = [...byText.keys()]
    .filter((text) => text.includes("{") && /\p{L}.?\p{L}/u.test(text))
    .sort((one, next) => next.length - one.length)
    .map((text) => {
      const literal = text.replace(/[^\p{L}\d {}]/gu, ".");
      return { text, pattern: new RegExp(`^${literal.replace(/\{(\d)\}/g, "(?<p$1>.{1,40}?)")}$`, "u") };
    });
  const translate = (shown: string) => {
    if (byText.has(shown)) return byText.get(shown);
    const parts = shown.split(" · ");
    const template = templates.find(
      ({ text, pattern }) => text.split(" · ").length === parts.length && pattern.test(shown),
    );
    if (!template && parts.length > 1) return parts.map(translate).join(" · ");
    const filling = template?.pattern.exec(shown).groups;
    return template ? byText.get(template.text).replace(/\{(\d)\}/g, (_, place) => filling[`p${place}`]) : shown;
  };
  const walker = markup.createTreeWalker(markup.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    if (!node.parentElement.closest("body [lang], bdi")) node.data = translate(node.data);
  }
  markup.querySelectorAll("[placeholder]").forEach((field) => (field.placeholder = translate(field.placeholder)));
  markup.documentElement.lang = locale;
  return `<!doctype html>${markup.documentElement.outerHTML}`;
}
