// What has to work before the wasm has loaded, and after it has crashed.

import { paintHome } from "./first-paint.js";

const CRASH_TEXT = {
  en: {
    title: "Parlour has stopped",
    advice: "Your game is saved. Reload to carry on where you were.",
    reload: "Reload",
    copy: "Copy details",
  },
  tr: {
    title: "Parlour durdu",
    advice: "Oyunun kayıtlı. Kaldığın yerden devam etmek için yeniden yükle.",
    reload: "Yeniden yükle",
    copy: "Ayrıntıları kopyala",
  },
};

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function element(tag, properties) {
  return Object.assign(document.createElement(tag), properties);
}

/**
 * @param {string} problem
 * @returns {void}
 */
function showCrash(problem) {
  if (document.querySelector(".crash")) return;
  const text = document.documentElement.lang === "tr" ? CRASH_TEXT.tr : CRASH_TEXT.en;
  const build = document.querySelector("meta[name=build]")?.getAttribute("content");
  const details = `${problem}\nbuild ${build}\n${navigator.userAgent}`;
  const page = element("main", { className: "crash page narrow", role: "alert" });
  page.append(
    element("h1", { textContent: text.title }),
    element("p", { textContent: text.advice }),
    element("button", { className: "button primary", textContent: text.reload, onclick: () => location.reload() }),
    element("pre", { textContent: details }),
    element("button", {
      className: "button",
      textContent: text.copy,
      onclick: () => navigator.clipboard.writeText(details),
    }),
  );
  document.body.replaceChildren(page);
}

addEventListener("parlour-panic", (event) => showCrash(event instanceof CustomEvent ? String(event.detail) : ""));

// Running out of memory traps without a panic, and a wasm file that fails to load never starts.
addEventListener("error", (event) => {
  const started = document.getElementById("app")?.hasChildNodes();
  if (event.error instanceof WebAssembly.RuntimeError || !started) showCrash(String(event.error ?? event.message));
});

// This comes once the page is parsed, and before its modules have loaded.
document.addEventListener("readystatechange", paintHome, { once: true });

// Chromium offers this once and early, so it is kept for the app to find.
addEventListener("beforeinstallprompt", (event) => Object.assign(window, { installPrompt: event }));

try {
  // IndexedDB answers too late for the first paint.
  const theme = localStorage.getItem("parlour-theme");
  if (theme) document.documentElement.dataset.theme = theme;
} catch {
  // With storage blocked the default theme shows for a moment.
}

// On an iPhone the keyboard covers the page instead of shortening it, so the styles are told what is still in sight.
for (const change of ["resize", "scroll"]) {
  visualViewport?.addEventListener(change, () => {
    const view = visualViewport?.scale === 1 ? visualViewport : null;
    document.documentElement.style.setProperty("--view-height", view && `${view.height}px`);
    document.documentElement.style.setProperty("--view-top", view && `${view.offsetTop}px`);
  });
}
