// Shows the home screen that the build drew, until the app can, and then repeats on the real one what was done to it.

import { language } from "./language.js";

/** A click follows the lifting of a finger within this time. */
const CLICK_MS = 50;

/**
 * @param {HTMLElement} app
 * @param {Element} picture
 * @returns {void}
 */
function standIn(app, picture) {
  /** @type {Element | null} */
  let tapped = null;
  let isPressed = false;
  /** @type {(control: Element | null) => HTMLButtonElement | undefined} */
  const twin = (control) =>
    [...app.querySelectorAll("button")].find((button) => button.textContent === control?.textContent);
  const observer = new MutationObserver(handOver);

  /** @returns {void} */
  function handOver() {
    // A finger that is down must come up on the button that it pressed.
    if (isPressed || !picture.isConnected || !app.querySelector("main")) return;
    const [focused, selects] = [twin(document.activeElement), app.querySelectorAll("select")];
    observer.disconnect();
    app.hidden = false;
    picture.remove();
    picture.querySelectorAll("select").forEach(({ value }, place) => {
      if (value && selects[place])
        Object.assign(selects[place], { value }).dispatchEvent(new Event("change", { bubbles: true }));
    });
    (focused ?? app.querySelector("main"))?.focus({ preventScroll: true });
    twin(tapped)?.click();
  }

  /** @returns {void} */
  function release() {
    isPressed = false;
    handOver();
  }

  picture.addEventListener("click", ({ target }) => {
    tapped?.removeAttribute("aria-busy");
    tapped = target instanceof Element ? target.closest("button") : null;
    tapped?.setAttribute("aria-busy", "true");
  });
  picture.addEventListener("pointerdown", ({ target }) => (isPressed = !(target instanceof HTMLSelectElement)));
  for (const end of ["pointerup", "pointercancel"]) {
    addEventListener(end, () => setTimeout(release, CLICK_MS));
  }
  observer.observe(app, { childList: true, subtree: true });
  app.hidden = true;
  app.after(picture);
}

/** @returns {void} */
export function paintHome() {
  const [app, template] = [document.getElementById("app"), document.querySelector(`[data-home="${language()}"]`)];
  const picture = template instanceof HTMLTemplateElement && template.content.firstElementChild;
  // From the offline cache the wasm comes at once, and laying out the picture would only hold it up.
  if (!app || !picture || location.search || navigator.serviceWorker?.controller) return;
  standIn(app, picture);
}
