// Looks again at every screen that the other tests kept, so it runs after them.
// Each screen gets one theme, or with SCREENSHOTS all five.
import AxeBuilder from "@axe-core/playwright";
import { readFileSync, readdirSync } from "node:fs";
import { SITE } from "./support/network";
import { expect, test } from "./support/party";
import { KEPT_SCREENS } from "./support/photos";
import { BENCH, BENCH_ROUTE, auditSmallScreens } from "./support/small-screens";

const THEMES = ["feltwork", "midnight", "sandbar", "ember", "contrast"];
const SHARES = 2;

/** Runs in the page. Links in running text are as large as their words, and game pieces as large as their rack allows. */
function smallTargets() {
  const controls = (document.querySelector("dialog[open]") ?? document).querySelectorAll(
    "button, select, summary, input[type=text], .button",
  );
  const isSmall = (control) => {
    const { width, height } = control.getBoundingClientRect();
    return control.checkVisibility() && Math.min(width, height) < 43.5 && !control.closest(".tile-rack");
  };
  return [
    ...new Set(
      [...controls].filter(isSmall).map((control) => `${control.parentElement.className} > ${control.className}`),
    ),
  ];
}

/** Runs in the page. */
function controlsOffTheEdge() {
  const scrolls = (box) => box && (getComputedStyle(box).overflowX === "auto" || scrolls(box.parentElement));
  const isOff = (control) => control.getBoundingClientRect().right > innerWidth + 1 && !scrolls(control.parentElement);
  const shown = [...document.querySelectorAll("button, input, select")].filter((control) => control.checkVisibility());
  return shown.filter(isOff).map((control) => control.textContent);
}

const overflow = () => document.documentElement.scrollWidth - innerWidth;

for (let share = 0; share < SHARES; share++) {
  test(`no screen has a serious axe finding, a small or cut-off target, or overflow at 200% text (${share + 1}) @audit`, async ({
    party,
  }) => {
    test.setTimeout(900_000);
    const [page, files, faults] = [
      await party.device("icon.svg", { serviceWorkers: "block" }),
      readdirSync(KEPT_SCREENS),
      [],
    ];
    expect(files.length).toBeGreaterThan(SHARES);
    for (const [number, file] of [...files.entries()].filter(([number]) => number % SHARES === share)) {
      const { html, viewport } = JSON.parse(readFileSync(`${KEPT_SCREENS}/${file}`, "utf8"));
      if (!viewport) continue;
      const name = file.replace(".json", "");
      await page.route(`${SITE}screen`, (route) => route.fulfill({ contentType: "text/html", body: html }), {
        times: 1,
      });
      await page.setViewportSize(viewport);
      await page.goto(`${SITE}screen`);
      await page.evaluate(() =>
        document.querySelectorAll("dialog[open]").forEach((dialog) => [dialog.close(), dialog.showModal()]),
      );
      // Axe cannot judge text over a gradient, so it gets the plain background.
      await page.addStyleTag({ content: "body::before { display: none }" });
      const themes = process.env.SCREENSHOTS ? THEMES : [THEMES[number % THEMES.length]];
      for (const theme of themes) {
        await page.evaluate((theme) => (document.documentElement.dataset.theme = theme), theme);
        const axe = new AxeBuilder({ page }).setLegacyMode();
        const { violations } = await (theme === themes[0] ? axe : axe.withRules("color-contrast")).analyze();
        const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
        faults.push(...serious.map(({ id, nodes }) => `${name}, ${theme}: ${id} ${nodes[0].html.slice(0, 100)}`));
        if (process.env.SCREENSHOTS) await page.screenshot({ path: `target/screenshots/${theme}/${name}.png` });
      }
      faults.push(...(await page.evaluate(smallTargets)).map((target) => `${name}: small ${target}`));
      faults.push(...(await page.evaluate(controlsOffTheEdge)).map((text) => `${name}: “${text}” is cut off`));
      await page.addStyleTag({ content: "html { font-size: 200% }" });
      if (process.env.SCREENSHOTS) await page.screenshot({ path: `target/screenshots/large-text/${name}.png` });
      if ((await page.evaluate(overflow)) > 0) faults.push(`${name}: wider than the screen at 200% text`);
    }
    expect(faults).toEqual([]);
  });
}

test("every screen fits a small phone, a sideways one, and one with its keyboard up @audit", async ({ party }) => {
  test.setTimeout(900_000);
  const page = await party.device(BENCH_ROUTE, { viewport: BENCH, serviceWorkers: "block" });
  const faults = await auditSmallScreens({
    run: (script, ...args) => page.evaluate(`(${script})(...${JSON.stringify(args)})`),
    shoot: async (name) => process.env.SCREENSHOTS && page.screenshot({ path: `target/screenshots/small/${name}.png` }),
  });
  expect(faults).toEqual([]);
});
