// The fixture behind every test: a private network, a real Chromium in it, and any number of devices.

import { type Browser, type BrowserContextOptions, type Page, test as base, chromium, expect } from "@playwright/test";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { installCamera } from "./camera";
import { Network, SITE, findProgram } from "./network";
import { countTransactions, slowWrites } from "./storage";

export { expect };
export const PHONE = { viewport: { width: 360, height: 640 } };
export const TABLET = { viewport: { width: 1180, height: 820 } };

/** Runs in the page. Playwright's clock cannot clear a timer that was set before it was installed, so the browser does. */
function keepRealTimersClearable() {
  const FIRST_FAKE_ID = 1e12;
  for (const name of ["clearTimeout", "clearInterval"]) {
    const real = window[name].bind(window);
    let current = real;
    const clear = (id: number) => (id < FIRST_FAKE_ID ? real : current)(id);
    Object.defineProperty(window, name, { configurable: true, get: () => clear, set: (fake) => (current = fake) });
  }
}

export class Party {
  /** Anything here fails the test at its end. */
  problems: string[] = [];
  pages: Page[] = [];
  /** The start of addresses on another origin that the app may ask for. */
  alsoAllowed = SITE;
  /** Runs in each new device's pages, before the app. */
  initScript?: string | (() => void);

  constructor(
    public browser: Browser,
    public network: Network,
    /** Whether new devices get the service worker. Each then copies the whole site, so a test has to ask for it. */
    public installs: boolean,
  ) {}

  /** A device with storage of its own. With `camera: false` the browser's own is left in place, and refused. */
  async device(route = "", { camera = true, ...options }: BrowserContextOptions & { camera?: boolean } = PHONE) {
    const permissions = ["clipboard-read", "clipboard-write", ...(camera ? ["camera"] : [])];
    const context = await this.browser.newContext({
      locale: "en-GB",
      reducedMotion: "reduce",
      serviceWorkers: this.installs ? "allow" : "block",
      permissions,
      ...PHONE,
      ...options,
    });
    if (camera) await context.addInitScript(installCamera);
    await context.addInitScript(countTransactions);
    await context.addInitScript(keepRealTimersClearable);
    if (process.env.SLOW_WRITES) await context.addInitScript(slowWrites, Number(process.env.SLOW_WRITES));
    if (this.initScript) await context.addInitScript(this.initScript);
    context.on("request", (request) => {
      if (
        ![SITE, this.alsoAllowed].some((start) => request.url().startsWith(start)) &&
        /^(http|ws)/.test(request.url())
      )
        this.problems.push(`asked for ${request.url()}`);
    });
    context.on("page", (page) => this.watch(page));
    const page = await context.newPage();
    await page.goto(SITE + route);
    return page;
  }

  private watch(page: Page) {
    this.pages.push(page);
    page.on("pageerror", (error) => this.problems.push(String(error.stack ?? error)));
    page.on("dialog", (dialog) => this.problems.push(`a ${dialog.type()} opened`));
    page.on("console", (message) => {
      if (/missing translation|panicked/.test(message.text())) this.problems.push(message.text());
    });
  }
}

/** Starts Chromium inside the network, without the toolbar pages that cost each context a process of its own. */
function launchScript(network: Network, program: string) {
  const unwanted =
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,WebUIReloadButton,PreloadTopChromeWebUI,SpareRendererForSitePerProcess";
  return `#!/bin/bash
exec ${network.enter.join(" ")} '${program}' "\${@/#--disable-features=/--disable-features=${unwanted},}"
`;
}

type Options = { wifi: boolean; installs: boolean; flags: string[]; sharedNetwork: boolean };

export const test = base.extend<{ party: Party } & Options>({
  wifi: [true, { option: true }],
  // Photographs should show Home as people see it, ready offline.
  installs: [Boolean(process.env.SCREENSHOTS), { option: true }],
  flags: [[], { option: true }],
  sharedNetwork: [false, { option: true }],
  party: async ({ wifi, installs, flags, sharedNetwork }, use, testInfo) => {
    const network = sharedNetwork ? Network.ofRunner() : await Network.create();
    if (wifi) network.addWifi();
    await network.serve();
    const launcher = testInfo.outputPath("chromium.sh");
    const program = findProgram("chromium", "chromium-browser", "google-chrome");
    mkdirSync(dirname(launcher), { recursive: true });
    writeFileSync(launcher, launchScript(network, program), { mode: 0o755 });
    const browser = await chromium.launch({
      executablePath: launcher,
      args: ["--disable-gpu", "--disable-quic", ...flags],
    });
    const party = new Party(browser, network, installs);
    await use(party);
    if (testInfo.status !== testInfo.expectedStatus) {
      const shots = party.pages
        .slice(0, 4)
        .map((page, index) => page.screenshot({ path: testInfo.outputPath(`${index}.png`), timeout: 5000 }));
      await Promise.allSettled(shots);
    }
    await browser.close();
    await network.close();
    expect(party.problems).toEqual([]);
  },
});
