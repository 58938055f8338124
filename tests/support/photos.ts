// Photographs for people to look at, in target/screenshots: SCREENSHOTS=1 cargo xtask e2e screenshots
import type { Page } from "@playwright/test";

/** Tests pass through most screens, so they take pictures too, but only when asked. */
const WANTED = Boolean(process.env.SCREENSHOTS);

export async function shoot(page: Page, name: string, fullPage = false) {
  if (WANTED) await page.screenshot({ path: `target/screenshots/${name}.png`, fullPage });
}

export async function shootBoth(tablet: Page, phone: Page, name: string) {
  if (WANTED) await tablet.waitForTimeout(400);
  await Promise.all([shoot(tablet, `${name}-tablet`), shoot(phone, `${name}-phone`)]);
}

/** One page at both sizes. It ends at the size that it had. */
export async function shootSizes(page: Page, name: string) {
  const own = page.viewportSize()!;
  for (const [size, width, height] of [
    ["phone", 360, 640],
    ["tablet", 1180, 820],
  ] as const) {
    await page.setViewportSize({ width, height });
    await page.waitForTimeout(250);
    await shoot(page, `${name}-${size}`);
  }
  await page.setViewportSize(own);
}

export async function shootWithKeyboard(phone: Page, name: string) {
  await phone.setViewportSize({ width: 360, height: 340 });
  await phone.evaluate(() => document.activeElement?.scrollIntoView({ block: "nearest" }));
  await shoot(phone, `${name}-keyboard`);
  await phone.setViewportSize({ width: 360, height: 640 });
}
