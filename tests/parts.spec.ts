// The app comes in parts, which are fetched when they are wanted.

import { SITE } from "./support/network";
import { expect, test } from "./support/party";
import { shoot } from "./support/photos";
import { button, gameTile, gather, playHere, startGame } from "./support/room";

const NO_WORKER = { serviceWorkers: "block" } as const;

test("a seed link asks once for its own game, and for no other page's code", async ({ party }) => {
  const page = await party.device("icon.svg", NO_WORKER);
  const asked: string[] = [];
  page.on("request", (request) => asked.push(request.url().slice(SITE.length)));
  await page.goto(`${SITE}?play=rack-five&seed=RF-7K4M2&difficulty=medium`);
  await page.getByTestId("rack-tile").first().waitFor();
  const code = asked.filter((path) => path.endsWith(".wasm"));
  expect(new Set(code).size).toBe(code.length);
  const names = new Set(code.map((path) => path.replace(/-\w{10}\.wasm$/, "")));
  expect([...names].sort()).toEqual(["app", "parts/rack-five", "parts/shared"]);
});

test("a game that fails to load says so, and plays after a retry", async ({ party }) => {
  const page = await party.device("", NO_WORKER);
  await page.route("**/parts/undercover-*", (route) => route.abort());
  await gameTile(page, "undercover").click();
  await expect(page.getByRole("alert")).toContainText("has not been downloaded");
  await shoot(page, "part-failed");
  await page.unrouteAll();
  await button(page, "Try again").click();
  await playHere(page);
  await expect(page.locator(".grid .word-card")).toHaveCount(25);
});

test("a room goes back to its lobby if the host cannot load a game, and a guest can try again", async ({ party }) => {
  const device = party.device.bind(party);
  party.device = (route, options) => device(route, { ...options, ...NO_WORKER });
  const [host, guest] = await gather(party, 1);
  for (const page of [host, guest]) await page.route("**/parts/rhyme-time-*", (route) => route.abort());
  await startGame(host, "rhyme-time");
  await expect(gameTile(host, "rhyme-time")).toBeVisible();
  await host.unrouteAll();
  await startGame(host, "rhyme-time");
  await expect(guest.getByRole("alert")).toContainText("has not been downloaded");
  await guest.unrouteAll();
  await button(guest, "Try again").click();
  await expect(guest.getByRole("textbox")).toBeVisible();
});
