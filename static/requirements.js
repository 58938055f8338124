// Says so when the browser cannot run the app. This runs where little else does, so it keeps to old features.

import { element } from "./element.js";

/** @typedef {"wasm" | "age"} Lack */

/** The newest things that the styles use with no fallback. All that the code needs is older. */
const NEWEST_STYLES = ["(width: 1cqw)", "(height: 1dvh)", "selector(:has(a))"];

/** @returns {Lack | undefined} */
export function findLack() {
  if (!window.CSS || !NEWEST_STYLES.every((condition) => CSS.supports(condition))) return "age";
  if (typeof WebAssembly === "undefined") return "wasm";
}

/**
 * It also takes away the element that the app would start in.
 * @param {Lack} lack
 * @param {string} language
 * @returns {void}
 */
export function explainLack(lack, language) {
  const [title, ...paragraphs] = [0, 1, 2, 3].map((part) => BOOT_TEXT[language][`boot.${lack}.${part}`]);
  const page = element("main", { className: "unsupported", lang: language });
  page.setAttribute("role", "alert");
  page.appendChild(element("h1", { textContent: title }));
  for (const textContent of paragraphs) page.appendChild(element("p", { textContent }));
  document.body.textContent = "";
  document.body.appendChild(page);
}
