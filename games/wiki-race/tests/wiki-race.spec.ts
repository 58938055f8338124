import { cpSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { linkPlay } from "../../../tests/support/contest";
import { DIST, SITE } from "../../../tests/support/network";
import { expect, test } from "../../../tests/support/party";
import { shoot, shootBoth } from "../../../tests/support/photos";
import {
  addFriends,
  button,
  closeDialog,
  dialog,
  editSelf,
  gather,
  playHere,
  startGame,
  takeDevice,
  upload,
} from "../../../tests/support/room";
import { saved, stored } from "../../../tests/support/storage";
import { finalScores, revealUntil, skipReveal } from "../../../tests/support/rounds";
import { ARTICLES, clicks, follow, heading, pace, route } from "./play";

test("two phones race while a spectator follows, through a breadcrumb, Back and a reload", async ({ party }) => {
  const [watcher, quick, lost] = await gather(party, 2);
  await editSelf(watcher);
  await button(watcher, "Spectator").click();
  await closeDialog(watcher);
  await startGame(watcher, "wiki-race", () => button(watcher, "1").click());
  await expect(quick.locator(".landmark p")).toHaveCount(2);
  await shootBoth(watcher, quick, "race-reveal");

  const [start, way] = [await heading(lost).innerText(), await route(lost)];
  await follow(lost, way.slice(0, 1));
  await pace(lost);
  await button(lost.getByRole("navigation"), start).click();
  await expect(clicks(lost)).toHaveText("2 clicks");
  await lost.goBack();
  await follow(lost, way.slice(0, -1));
  await saved(lost);
  await lost.reload();
  await expect(heading(lost)).toHaveText(way.at(-2));
  await expect(quick.getByText(`rivals’ clicks: ${way.length + 1}`)).toBeVisible();
  await watcher.getByRole("group", { name: "Whom to follow" }).getByRole("button").nth(1).click();
  await expect(heading(watcher)).toHaveText(way.at(-2));
  await shootBoth(watcher, lost, "race-reading");

  await follow(quick, way);
  await shoot(quick, "race-arrived");
  await button(lost, "Give up").click();
  await button(dialog(lost), "Give up").click();
  await revealUntil(watcher, watcher.getByText("got there first!"));
  await shootBoth(watcher, quick, "race-paths");
  await skipReveal(watcher);
  await expect(finalScores(quick)).toHaveText([/^1\d{3}$/, "200"]);
  await expect(quick.locator(".lane.shortest li")).toHaveCount(way.length + 1);
  for (const award of ["Optimal Path", "Almost There"]) await expect(quick.getByText(award)).toBeVisible();
  await shoot(watcher, "race-results", true);
});

test.describe("with no network", () => {
  test.use({ wifi: false });

  test("alone against bots by keyboard with the server stopped, and Back stays in the race", async ({ party }) => {
    party.installs = true;
    const page = await party.device();
    await expect(page.getByText("Ready offline")).toBeVisible();
    await party.network.stopServer();
    await page.goto(`${SITE}?play=wiki-race&seed=RACE&races=1&bots=2&skill=sharp`);
    await playHere(page);
    const way = await route(page);
    await expect(page.getByText("model-written")).toBeVisible();
    await page.goBack();
    await follow(page, way, "keyboard");
    await skipReveal(page);
    await expect(finalScores(page)).toHaveCount(3);
    await expect(page.locator(".lane.finished")).not.toHaveCount(1);
    for (const name of ["Home", "History"]) await button(page, name).click();
    await page.getByLabel("Search words and players").fill(way[0]);
    await expect(page.locator(".history button")).toContainText(`→ ${way.at(-1)}`);
  });

  test("a passed device runs one race, and nobody sees an earlier path", async ({ party }) => {
    const page = await party.device("?play=wiki-race");
    await addFriends(page, ["Bo"]);
    await playHere(page);
    for (let racer = 0; racer < 2; racer++) {
      await takeDevice(page);
      await expect(page.locator("footer")).toHaveText(/^0 clicks\s*Give up$/);
      await follow(page, await route(page));
    }
    await skipReveal(page);
    await expect(page.locator(".lane.finished")).toHaveCount(2);
    await expect(finalScores(page)).toHaveCount(2);
  });
});

/** The built-in articles, each with a mark on it. */
function pack(name: string) {
  const marked = ARTICLES.map((article) => ({
    ...article,
    blocks: [...article.blocks, { heading: false, spans: [[`Out of ${name}`, null]] }],
  }));
  const links = ARTICLES.flatMap((article) => article.links).length;
  const label = {
    parlour_wiki: 1,
    name,
    credit: "By a test",
    licence: "Free",
    licence_text: "",
    articles: marked.length,
    links,
  };
  return gzipSync([label, ...marked].map((line) => `${JSON.stringify(line)}\n`).join(""));
}

test("a pack is downloaded, replaced and played, and a damaged one changes nothing", async ({ party }, testInfo) => {
  const site = testInfo.outputPath("site");
  cpSync(DIST, site, { recursive: true });
  writeFileSync(`${site}/wikipedia.wikipack`, pack("First"));
  await party.network.serve(site);
  const page = await party.device("?play=wiki-race&source=pack&races=1&seed=RACE&beat=600");
  await expect(page.getByText("has no Wikipedia pack")).toBeVisible();
  await expect(linkPlay(page)).toBeDisabled();
  await button(page, "Download (1 MB)").click();
  await expect(linkPlay(page)).toBeEnabled();

  await page.goto(`${SITE}?play=wiki-race&source=pack&races=1`);
  await button(page, "New seed").click();
  await button(page, "Share this deal").click();
  await expect(page.getByRole("dialog")).toContainText("It needs the same Wikipedia pack.");
  await button(page, "Close").click();
  await expect(page.locator(".article-pack")).toContainText(`First${ARTICLES.length} articles`);
  const [before, second] = [Object.keys(await stored(page, "articles/")), pack("Second")];
  const flipped = second.map((byte, place) => (place === second.length - 6 ? byte ^ 1 : byte));
  for (const [bytes, message] of [
    [flipped, "damaged"],
    ["a shopping list", "not a Wiki-Race pack"],
    [second.subarray(0, second.length / 2), "cut short"],
  ]) {
    await upload(page, "some.wikipack", bytes);
    await button(page, "Replace").click();
    await expect(page.getByRole("alert")).toContainText(message);
    expect(Object.keys(await stored(page, "articles/"))).toEqual(before);
  }
  await page.goto(`${SITE}?packs`);
  await upload(page, "second.wikipack", second);
  await button(page, "Replace").click();
  await expect(page.locator(".article-pack")).toContainText("Second");
  expect(Object.keys(await stored(page, "articles/"))).toHaveLength(before.length);
  await page.goto(`${SITE}?play=wiki-race&source=pack&races=1`);
  await shoot(page, "race-pack", true);

  await playHere(page);
  await expect(page.getByText("Out of Second")).toBeVisible();
  await follow(page, await route(page));
  await expect(page.locator(".lane.finished")).toHaveCount(1);
});
