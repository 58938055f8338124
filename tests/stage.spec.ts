// The Table screen in every phase and beat of every game. With SCREENSHOTS it is photographed, and a phone too.
import type { Page } from "@playwright/test";
import { PHONE, TABLET, expect, test } from "./support/party";
import { button } from "./support/room";
import { audience, nextAct, scenesWith, show } from "./support/scenes";

const TELEVISION = { viewport: { width: 1920, height: 1080 } };
const MOST_ACTS = 12;
/** Scenes in which the room looks at its phones, and the Table is only for whoever stands at it. */
const READ_CLOSE_UP = /lobby|settings/;

/** Runs in the page. */
function findFaults(isReadCloseUp: boolean) {
  const main = document.querySelector("main");
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  const parts = [...main.querySelectorAll("*")].filter(
    (part) => isShown(part) && !part.closest(".unseen, .confetti, .art *"),
  );
  const nameOf = (part) => `${part.className || part.tagName} “${part.textContent.trim().slice(0, 24)}”`;
  const scrolls = (part) =>
    /auto|scroll/.test(getComputedStyle(part).overflowY) &&
    (part.scrollHeight > part.clientHeight + 2 || part.scrollWidth > part.clientWidth + 2);
  const hasText = (part) => [...part.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
  const texts = parts.filter((part) => hasText(part) && getComputedStyle(part).clipPath === "none");
  const isOff = (part) => {
    const { left, top, right, bottom } = part.getBoundingClientRect();
    return left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
  };
  const isSmall = (part) => parseFloat(getComputedStyle(part).fontSize) < innerHeight / 30 - 0.05;
  const isForTheRoom = (part) =>
    !isReadCloseUp && !part.closest(".fine, .button, .page-bar .tools, .r5-tile small, .strip small");
  const isSquashed = (picture) => picture.getBoundingClientRect().height < innerHeight / 12;

  const drawn = parts.filter(
    (part) => !part.closest(".page-bar, footer, .actions") && (!part.children.length || part.matches("svg")),
  );
  const boxes = drawn.map((part) => part.getBoundingClientRect()).filter((box) => box.width && box.height);
  const span = (from, to) => Math.max(...boxes.map((box) => box[to])) - Math.min(...boxes.map((box) => box[from]));
  const isMostlyEmpty = span("top", "bottom") < innerHeight * 0.4 && span("left", "right") < innerWidth * 0.6;

  const page = document.documentElement;
  return [
    ...(page.scrollHeight > innerHeight || page.scrollWidth > innerWidth ? ["the page scrolls"] : []),
    ...[main, ...parts].filter(scrolls).map((part) => `${nameOf(part)} scrolls`),
    ...texts
      .filter((part) => !part.closest("[data-drifts]"))
      .filter(isOff)
      .slice(0, 1)
      .map((part) => `${nameOf(part)} is off the screen`),
    ...texts
      .filter(isForTheRoom)
      .filter(isSmall)
      .slice(0, 1)
      .map((part) => `${nameOf(part)} is too small`),
    ...(parts.filter((part) => part.matches(".paper")).some(isSquashed) ? ["a drawing is too small"] : []),
    ...(isMostlyEmpty ? ["it is mostly empty"] : []),
  ];
}

async function photograph(page: Page, name: string) {
  if (process.env.SCREENSHOTS) await page.screenshot({ path: `target/screenshots/stage/${name}.jpg`, scale: "css" });
}

for (const people of [3, 4, 10, 12, 16]) {
  test(`with ${people} players the Table never scrolls, is never empty, and can be read from afar @audit`, async ({
    party,
  }) => {
    test.setTimeout(900_000);
    const screens = { tablet: TABLET, television: TELEVISION, phone: PHONE };
    const sizes = Object.keys(screens).filter((size) => (process.env.SIZES ?? "tablet television").includes(size));
    const motion = { reducedMotion: "no-preference", serviceWorkers: "block" };
    const pages = await audience(
      party,
      sizes.map((size) => ({ ...screens[size], ...motion })),
    );
    const faults = [];
    async function visit(page: Page, size: string) {
      for (const [number, scene] of scenesWith(people).entries()) {
        if (!scene.name.match(process.env.SCENES ?? "")) continue;
        await show(page, size === "phone" ? scene.phone : scene.table);
        async function inspect(part?: string) {
          const name = [people, size, String(number).padStart(3, "0"), scene.name, part].filter(Boolean).join("-");
          await photograph(page, name);
          const found = size === "phone" ? [] : await page.evaluate(findFaults, READ_CLOSE_UP.test(scene.name));
          faults.push(...found.map((fault) => `${name}: ${fault}`));
        }
        if (number === 0 && size !== "phone") {
          await button(page, "Invite a friend").click();
          await inspect("inviting");
          await button(page, "Hide the invitation").click();
        }
        const seen = new Set();
        for (let turn = 0; turn < MOST_ACTS; turn++) {
          const [act] = await page.locator("[data-act]").evaluateAll((all) => all.map((one) => one.dataset.act));
          if (!seen.has(act)) await inspect(act);
          if (act === undefined) break;
          seen.add(act);
          await nextAct(page);
        }
      }
    }
    await Promise.all(pages.map((page, place) => visit(page, sizes[place])));
    expect(faults.sort()).toEqual([]);
  });
}
