// Playwright cannot drive a stock Firefox, so Puppeteer does.

import puppeteer, { type Page as FirefoxPage } from "puppeteer-core";
import { placesOf, reveal, readKey, turn, win } from "../games/undercover/tests/play";
import { SITE, findProgram } from "./support/network";
import { TABLET, expect, test } from "./support/party";
import { button, closeDialog, connectedSeats, menu, paste, readCode, startGame } from "./support/room";

test.use({ sharedNetwork: true });
test.describe.configure({ mode: "default", timeout: 180_000 });

/** Firefox closes a standby after this long, so whether a quicker reload can dial one is luck, and is not tested. */
const FIREFOX_STANDBY_MS = 5000;

class Firefox {
  constructor(public page: FirefoxPage) {}

  tap = (text: string) => this.page.locator(`::-p-xpath(//button[not(@disabled)][contains(., "${text}")])`).click();
  waitForCamera = () => this.page.waitForFunction(() => document.querySelector("video")?.videoWidth);
  count = (selector: string) => this.page.$$eval(selector, (all) => all.length);
  readKey = () => this.page.$$eval(".key .word-card", (all) => all.map((card) => card.classList[1]));
  readCode = async () =>
    (await this.page.waitForSelector("[data-testid=pairing-code]"))!.evaluate((code) => code.dataset.code!);

  async paste(text: string) {
    const field = (await this.page.waitForSelector("[data-testid=code-input]"))!;
    await field.evaluate((input, text) => {
      input.value = text;
      input.dispatchEvent(new InputEvent("input", { bubbles: true }));
    }, text);
    await field.press("Enter");
  }
}

async function withFirefox(route: string, play: (firefox: Firefox) => Promise<void>) {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findProgram("firefox-esr", "firefox"),
    extraPrefsFirefox: {
      "media.navigator.streams.fake": true,
      "media.navigator.permission.disabled": true,
      "ui.prefersReducedMotion": 1,
    },
  });
  try {
    const page = await browser.newPage();
    await page.goto(SITE + route);
    const firefox = new Firefox(page);
    await firefox.waitForCamera();
    await play(firefox);
  } finally {
    await browser.close();
  }
}

test("Firefox joins and returns from a reload by itself, or by a scan once its host has too @alone", async ({
  party,
}) => {
  const board = await party.device("?host", TABLET);
  await withFirefox("?join", async (firefox) => {
    await firefox.paste(await readCode(board));
    await paste(board, await firefox.readCode());
    await expect(connectedSeats(board)).toHaveCount(2);
    await startGame(board, "undercover");
    await button(board, /The board/).click();
    await expect.poll(firefox.readKey).toHaveLength(25);
    const key = await firefox.readKey();
    await reveal(board, placesOf(key, await turn(board))[0]);

    await firefox.page.reload();
    await expect.poll(firefox.readKey).toEqual(key);

    await firefox.page.goto("about:blank");
    await board.reload();
    await firefox.page.goto(SITE);
    await menu(board, "Invite a friend");
    await firefox.tap("Reconnect");
    await firefox.waitForCamera();
    await firefox.paste(await readCode(board));
    await expect(button(board, "2 devices connected")).toBeAttached();
    await closeDialog(board);
    await button(board, "Resume").click();
    await expect.poll(firefox.readKey).toEqual(key);
    await win(board, key);
    await expect.poll(() => firefox.count(".headline")).toBe(1);
  });
});

test("Firefox hosts, and a guest whose tickets have expired returns by a scan @alone", async ({ party }) => {
  const phone = await party.device("?join");
  await withFirefox("?host", async (firefox) => {
    await paste(phone, await firefox.readCode());
    await firefox.paste(await readCode(phone));
    await firefox.page.locator("[data-game=undercover]").click();
    for (const text of ["Start now", "The board"]) await firefox.tap(text);
    const key = await readKey(phone);

    await phone.goto("about:blank");
    await phone.waitForTimeout(2 * FIREFOX_STANDBY_MS);
    await phone.goto(SITE);
    await expect(phone.getByText("Your seat is kept")).toBeVisible();
    await button(phone, "Reconnect").click();
    await firefox.tap("Menu");
    await firefox.tap("Invite a friend");
    await firefox.waitForCamera();
    await paste(phone, await firefox.readCode());
    await firefox.paste(await readCode(phone));
    expect(await readKey(phone)).toEqual(key);

    await firefox.page.locator("dialog[open] button[title=Close]").click();
    await firefox.page.locator(`.word-card:nth-child(${key.indexOf("assassin") + 1})`).click();
    await expect(phone.locator(".headline")).toContainText("met the assassin");
  });
});
