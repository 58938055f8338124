// The page that replaces the app when it has stopped.

import { element } from "./element.js";
import { language } from "./language.js";

/**
 * @param {string} problem
 * @returns {void}
 */
export function showCrash(problem) {
  if (document.querySelector(".crash")) return;
  const text = BOOT_TEXT[language()];
  const build = document.querySelector("meta[name=build]")?.getAttribute("content");
  const details = `${problem}\nbuild ${build}\n${navigator.userAgent}`;
  const page = element("main", { className: "crash page narrow", role: "alert" });
  page.append(
    element("h1", { textContent: text["boot.crash.title"] }),
    element("p", { textContent: text["boot.crash.advice"] }),
    element("button", {
      className: "button primary",
      textContent: text["boot.crash.reload"],
      onclick: () => location.reload(),
    }),
    element("pre", { textContent: details }),
    element("button", {
      className: "button",
      textContent: text["boot.crash.copy"],
      onclick: () => navigator.clipboard.writeText(details),
    }),
  );
  document.body.replaceChildren(page);
}
