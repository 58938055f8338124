// A camera whose picture the test paints. The app's own reader still has to decode real pixels.

import type { Locator, Page } from "@playwright/test";

/** Runs in the page. */
export function installCamera() {
  if (!navigator.mediaDevices) return;
  const canvas = Object.assign(document.createElement("canvas"), { width: 640, height: 480 });
  const camera = { picture: null, streams: [] };
  const paint = () => {
    const context = canvas.getContext("2d");
    context.resetTransform();
    context.fillStyle = "#555";
    context.fillRect(0, 0, 640, 480);
    // Held a little askew, as a hand would.
    context.translate(320, 240);
    context.rotate(0.09);
    if (camera.picture) context.drawImage(camera.picture, -190, -190, 380, 380);
  };
  window.testCamera = camera;
  navigator.mediaDevices.getUserMedia = async () => {
    paint();
    const stream = canvas.captureStream();
    const painting = setInterval(() => (stream.active ? paint() : clearInterval(painting)), 300);
    camera.streams.push(stream);
    return stream;
  };
}

export async function showPicture(page: Page, png: Buffer | null) {
  await page.evaluate(
    async (bytes) => {
      window.testCamera.picture = bytes && (await createImageBitmap(new Blob([Uint8Array.from(bytes)])));
    },
    png && [...png],
  );
}

/** Holds what one screen shows up to another device's camera. */
export async function holdUp(code: Locator, to: Page) {
  await showPicture(to, await code.screenshot());
}

/** Several screens in one picture, side by side. */
export async function holdUpTogether(codes: Locator[], to: Page) {
  const pictures = await Promise.all(codes.map(async (code) => [...(await code.screenshot())]));
  await to.evaluate(async (pictures) => {
    const context = new OffscreenCanvas(800, 800).getContext("2d");
    for (const [place, bytes] of pictures.entries()) {
      const picture = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
      context.drawImage(picture, (place % 2) * 410, Math.floor(place / 2) * 410, 390, 390);
    }
    window.testCamera.picture = context.canvas.transferToImageBitmap();
  }, pictures);
}
