// Lays out a kept screen at the small sizes, each in a frame of its own, and finds what does not fit.
// The functions run in the page, in Chromium and in WebKit alike.

import { readFileSync, readdirSync } from "node:fs";
import { KEPT_SCREENS } from "./photos";

/** Room for the three frames side by side. */
export const BENCH = { width: 1180, height: 740 };
/** A page of the site that runs no script. */
export const BENCH_ROUTE = "licences.html";

const SIZES = [
  { name: "small", width: 320, height: 568, left: 0, top: 0 },
  { name: "sideways", width: 844, height: 390, left: 330, top: 0 },
  { name: "keyboard", width: 360, height: 340, left: 330, top: 400, onlyWith: "input[type=text]" },
];

/** What a phase is played with. Each must be wholly in sight, with nothing over it. */
const MAIN_CONTROLS = [
  ".room .primary:not(.page *, dialog *)",
  ".actions .primary",
  ".link-play.primary",
  ".stage > footer :is(button, input):not(.segments *)",
  ".stage:not(.showing) .option",
  ".ballot:only-child .segments button",
  ".answer:first-child input",
  ".easel :is(.canvas, button)",
  ".gallery > :nth-child(-n + 2) .stepper button",
  ".r5-table:not(:has(.r5-card > footer)) :is([data-testid=rack-tile], .r5-build button, .picking button)",
  ".r5-table:has(.r5-build.idle):not(:has(.picking, .r5-card > footer)) :is(.r5-actions button, .r5-take)",
  ".okey :is(.moves, .tile-rack) button",
  ".undercover button.word-card",
  ".tales-options.punchline button",
  ".aloud :is(.buzzer, .bomb, .letter-ring button)",
].join();

/** What is of no use unless this many pixels of its height show. */
const LEAST_HEIGHTS = { ".stage-body > .encyclopedia": 220, ".melds": 56, ".easel .canvas": 200 };

async function layOut(html: string, sizes: typeof SIZES) {
  document.querySelectorAll("main, iframe").forEach((element) => element.remove());
  const markup = new DOMParser().parseFromString(html, "text/html");
  markup.querySelectorAll(".toasts, .tap-shield").forEach((element) => element.remove());
  markup.documentElement.removeAttribute("style");
  markup.documentElement.dataset.reducedMotion = "on";
  // A phone's scroll bars take no room.
  markup.head.insertAdjacentHTML("beforeend", "<style>* { scrollbar-width: none }</style>");
  const wanted = sizes.filter(({ onlyWith }) => !onlyWith || markup.querySelector(onlyWith));
  // A kept screen has no app behind it to size its stage again.
  const refit = (stage) => {
    const content = stage.firstElementChild;
    const spills = () => content.offsetHeight > stage.clientHeight || content.offsetWidth > stage.clientWidth;
    stage.removeAttribute("data-cramped");
    for (const percent of [100, 90, 80, 70]) {
      stage.style.setProperty("--fit", `${percent}%`);
      if (!spills()) return;
    }
    stage.toggleAttribute("data-cramped");
  };
  const show = async ({ name, width, height, left, top }) => {
    const srcdoc = `<!doctype html>${markup.documentElement.outerHTML}`;
    const frame = Object.assign(document.createElement("iframe"), { name, width, height, srcdoc });
    frame.style.cssText = `position: fixed; left: ${left}px; top: ${top}px; border: 0; outline: 5px solid grey`;
    await new Promise((resolve) => (document.body.appendChild(frame).onload = resolve));
    const page = frame.contentDocument;
    page.querySelectorAll("dialog[open]").forEach((dialog) => [dialog.close(), dialog.showModal()]);
    // Fonts are asked for only once there is a layout.
    page.body.getBoundingClientRect();
    await page.fonts.ready;
    page.querySelectorAll(".fitted").forEach(refit);
  };
  await Promise.all(wanted.map(show));
}

function findFaults(mainControls: string, leastHeights: Record<string, number>) {
  const styleOf = (element) => element.ownerDocument.defaultView.getComputedStyle(element);
  const nameOf = (element) => (element.ariaLabel || element.textContent || element.className).trim().slice(0, 30);
  const overlap = (a, b) => {
    const [left, top] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
    const [right, bottom] = [Math.min(a.right, b.right), Math.min(a.bottom, b.bottom)];
    return new DOMRect(left, top, Math.max(0, right - left), Math.max(0, bottom - top));
  };

  /** The part of a box that the screen and the scrolling boxes around it leave. */
  function inSight(box, parent) {
    if (!parent) return box;
    const { innerWidth, innerHeight } = parent.ownerDocument.defaultView;
    const { overflowY, display } = styleOf(parent);
    if (!parent.parentElement) return overlap(box, new DOMRect(0, 0, innerWidth, innerHeight));
    const clips = overflowY !== "visible" && display !== "contents";
    return inSight(clips ? overlap(box, parent.getBoundingClientRect()) : box, parent.parentElement);
  }

  function isInReach(control) {
    const box = control.getBoundingClientRect();
    const seen = inSight(box, control.parentElement);
    const isOnTop = (part) => {
      const hit = control.ownerDocument.elementFromPoint(box.left + box.width / 2, box.top + box.height * part);
      return control.contains(hit) || hit?.contains(control);
    };
    return seen.height > box.height - 2 && seen.width > box.width - 2 && [0.15, 0.5, 0.85].every(isOnTop);
  }

  /** The middle of each line of text, where its ink is. */
  function linesOfText(scope) {
    const walker = scope.ownerDocument.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
    const range = scope.ownerDocument.createRange();
    const lines = [];
    while (walker.nextNode()) {
      const element = walker.currentNode.parentElement;
      const isForScreenReaders = element.closest(".unseen") || styleOf(element).clipPath !== "none";
      if (
        isForScreenReaders ||
        element.closest(".art") ||
        !walker.currentNode.data.trim() ||
        !element.checkVisibility({ visibilityProperty: true })
      )
        continue;
      range.selectNodeContents(walker.currentNode);
      const isSideways = element.closest(".facing")?.matches(".west, .east");
      for (const { left, top, width, height } of range.getClientRects()) {
        const ink = isSideways
          ? new DOMRect(left + width / 4, top, width / 2, height)
          : new DOMRect(left, top + height / 4, width, height / 2);
        lines.push({ element, top: isSideways ? left : top, box: inSight(ink, element) });
      }
    }
    return lines.filter(({ box }) => box.width > 1 && box.height > 1);
  }

  /** A bar that stays put while the page scrolls under it is meant to cover what is there. */
  function layerOf(element) {
    if (!element || ["sticky", "fixed"].includes(styleOf(element).position) || element.matches(".cover"))
      return element;
    return layerOf(element.parentElement);
  }

  function overprints(scope) {
    const lines = linesOfText(scope);
    return lines.flatMap((line, place) =>
      lines.slice(place + 1).flatMap((other) => {
        const { width, height } = overlap(line.box, other.box);
        // A line that ends in an ellipsis is reported twice, whole and cut.
        const isSameLine = line.element === other.element && line.top === other.top;
        const collides = !isSameLine && width > 2 && height > 2 && layerOf(line.element) === layerOf(other.element);
        return collides ? [`“${nameOf(line.element)}” overprints “${nameOf(other.element)}”`] : [];
      }),
    );
  }

  return [...document.querySelectorAll("iframe")].flatMap((frame) => {
    const page = frame.contentDocument;
    const scope = page.querySelector("dialog[open]") ?? page.body;
    const shown = (selector) => [...scope.querySelectorAll(selector)].filter((element) => element.checkVisibility());
    const isCovered = (control) => shown(".cover:has(button)").some((cover) => !cover.contains(control));
    const beyondReach = shown(mainControls).filter((control) => !isCovered(control) && !isInReach(control));
    const squeezed = Object.entries(leastHeights).filter(([selector, least]) =>
      shown(selector).some((part) => inSight(part.getBoundingClientRect(), part.parentElement).height < least),
    );
    const faults = [
      ...beyondReach.slice(0, 2).map((control) => `“${nameOf(control)}” is out of reach`),
      ...squeezed.map(([selector]) => `${selector} is squeezed`),
      ...overprints(scope).slice(0, 2),
      ...(page.documentElement.scrollWidth > frame.clientWidth ? ["the page is wider than the screen"] : []),
    ];
    return faults.map((fault) => `${frame.name}: ${fault}`);
  });
}

type Browser = {
  run: (script: (...args) => unknown, ...args: unknown[]) => Promise<unknown>;
  shoot: (name: string) => Promise<unknown>;
};

export async function auditAt(run: Browser["run"], html: string, sizes: typeof SIZES) {
  await run(layOut, html, sizes);
  return run(findFaults, MAIN_CONTROLS, LEAST_HEIGHTS);
}

/** Every kept screen but a Table's, which is a tablet or a television. */
export async function auditSmallScreens({ run, shoot }: Browser) {
  const faults = [];
  for (const file of readdirSync(KEPT_SCREENS).filter((file) => file.match(process.env.SCREENS ?? ""))) {
    const { html } = JSON.parse(readFileSync(`${KEPT_SCREENS}/${file}`, "utf8"));
    const name = file.replace(".json", "");
    if (html.includes("room table-screen")) continue;
    faults.push(...(await auditAt(run, html, SIZES)).map((fault) => `${name}, ${fault}`));
    await shoot(name);
  }
  return faults;
}
