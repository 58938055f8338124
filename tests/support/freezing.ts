import type { Page } from "@playwright/test";

/** Stops a page with no warning to it, as a locked phone may. Its connections stay up. Gives what wakes it. */
export async function freeze(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Debugger.enable");
  await devtools.send("Debugger.pause");
  return () => devtools.send("Debugger.resume");
}
