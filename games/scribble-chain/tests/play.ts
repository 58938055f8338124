import type { Page } from "@playwright/test";

/** Through points that are given as shares of the canvas. */
export async function drawThrough(page: Page, points: number[][]) {
  const box = await page.locator(".canvas").boundingBox();
  for (const [place, [across, down]] of points.entries()) {
    await page.mouse.move(box.x + box.width * across, box.y + box.height * down);
    if (place === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

export const circle = (radius: number, [across, down] = [0.5, 0.5]) =>
  Array.from({ length: 15 }, (_, at) => [across + radius * Math.cos(at / 2), down + radius * Math.sin(at / 2)]);

export async function write(page: Page, line: string) {
  await page.locator(".typing input").fill(line);
  await page.locator(".typing input").press("Enter");
}
