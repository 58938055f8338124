// What has to work before the wasm has loaded, and after it has crashed.

import { showCrash } from "./crash.js";
import { paintHome } from "./first-paint.js";
import { language } from "./language.js";
import { explainLack, findLack } from "./requirements.js";
import { surviveTranslation } from "./translation.js";

const HOME_FONTS = [
  '400 1em "Be Vietnam Pro"',
  '600 1em "Be Vietnam Pro"',
  '1em "Paytone One"',
  "1em Bungee",
  "1em Icons",
  '700 1em "Space Grotesk"',
];

/** @returns {void} */
function watchForCrashes() {
  const hasStarted = () => document.getElementById("app")?.hasChildNodes();
  addEventListener("parlour-panic", (event) => showCrash(event instanceof CustomEvent ? String(event.detail) : ""));
  // Running out of memory traps without a panic, and a wasm file that fails to load never starts.
  addEventListener("error", ({ error, message }) => {
    if (error instanceof WebAssembly.RuntimeError || !hasStarted()) showCrash(String(error ?? message));
  });
  // WebKit reports a module's failure in this way.
  addEventListener("unhandledrejection", ({ reason }) => {
    if (!hasStarted()) showCrash(String(reason));
  });
}

/** @returns {void} */
function applyTheme() {
  try {
    // IndexedDB answers too late for the first paint.
    const theme = localStorage.getItem("parlour-theme");
    if (theme) document.documentElement.dataset.theme = theme;
  } catch {
    // With storage blocked the default theme shows for a moment.
  }
}

/**
 * On an iPhone the keyboard covers the page instead of shortening it, so the styles are told what is still in sight.
 * @returns {void}
 */
function followKeyboard() {
  for (const change of ["resize", "scroll"]) {
    visualViewport?.addEventListener(change, () => {
      const view = visualViewport?.scale === 1 ? visualViewport : null;
      document.documentElement.style.setProperty("--view-height", view && `${view.height}px`);
      document.documentElement.style.setProperty("--view-top", view && `${view.offsetTop}px`);
      // The window's own resize comes earlier, while a stage still has its old height.
      if (change === "resize") dispatchEvent(new Event("stageresize"));
    });
  }
}

/** @returns {void} */
function dropSplashForFirstScreen() {
  const observer = new MutationObserver(() => {
    if (!document.querySelector("main, .part-failed")) return;
    document.querySelector(".splash")?.remove();
    if (document.readyState !== "loading") observer.disconnect();
  });
  observer.observe(document, { childList: true, subtree: true });
}

/**
 * From the offline cache they come at once, and Home is then laid out once, not again for each font.
 * @returns {void}
 */
function loadFonts() {
  if (!navigator.serviceWorker?.controller) return;
  for (const font of HOME_FONTS) {
    document.fonts.load(font).catch(() => {});
  }
}

dropSplashForFirstScreen();
const lack = findLack();
// This comes once the page is parsed, and before its modules have loaded.
document.addEventListener("readystatechange", lack ? () => explainLack(lack, language()) : paintHome, { once: true });
if (!lack) {
  watchForCrashes();
  applyTheme();
  loadFonts();
  followKeyboard();
  surviveTranslation();
  // Chromium offers this once and early, so it is kept for the app to find.
  addEventListener("beforeinstallprompt", (event) => Object.assign(window, { installPrompt: event }));
}
