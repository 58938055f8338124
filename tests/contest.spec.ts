// Links with scores: opening one, answering it, and the table that comes of it.
import { mergeTests } from "@playwright/test";
import { readFileSync } from "node:fs";
import { answerAlone, asked } from "../games/fact-or-friction/tests/play";
import { linkPlay, send, tableNames, tableScores } from "./support/contest";
import { DIST, SITE } from "./support/network";
import { expect, test } from "./support/party";
import { shoot, shootSizes } from "./support/photos";
import { addFriends, button, dialog, menu, playHere, sharedLink } from "./support/room";
import { skipReveal } from "./support/rounds";
import { saved } from "./support/storage";
import { button as target, field, test as withWebKit } from "./webkit/driver";
import { play } from "./webkit/play";

test.use({ wifi: false });
const routeOf = (link: string) => link.slice(SITE.length);

const withBoth = mergeTests(test, withWebKit);

withBoth("four fresh devices, one offline and one in WebKit, end with one ranking", async ({ party, tab }) => {
  party.installs = true;
  const [ada, offline] = [await party.device("?play=fact-or-friction&questions=4"), await party.device()];
  await playHere(ada);
  const questions = await answerAlone(ada, "rrwp");
  const first = await send(ada, "Challenge a friend", "Ada <b>");
  expect(first.message).toMatch(/^Parlour · Fact or Friction\n🟩🟩🟥⬜\nScore: \d+\. Can you beat it\?\nhttp/u);
  await shoot(ada, "contest-first-phone", true);

  const bo = await party.device(`${routeOf(first.link).replaceAll("&", "&amp;")}).`);
  await expect(bo.getByRole("heading", { level: 2 })).toHaveText(/^Ada <b> scored \d+\. Can you beat it\?$/);
  await expect(bo.getByRole("textbox")).toHaveCount(0);
  await expect(linkPlay(bo)).toContainText("About 2 min.");
  await shootSizes(bo, "contest-link");
  await linkPlay(bo).dblclick();
  expect(await answerAlone(bo, "rrrr")).toEqual(questions);
  await expect(bo.locator(".contest h2")).toHaveText(/^You beat Ada <b> by \d+!$/);
  await expect(bo.locator(".side-by-side tbody th")).toHaveText(questions);
  await expect(bo.locator(".side-by-side tbody tr").last().locator("td")).toHaveText([/^\d{3,}$/, "0"]);
  await button(bo, "Send it back").click({ trial: true });
  expect(await bo.evaluate(() => scrollY)).toBe(0);
  const unnamed = await send(bo, "Send it back");
  const fromBo = await send(bo, "Send it back", "Bo");
  await shoot(bo, "contest-answer-phone", true);

  await tab.open(routeOf(first.link));
  await tab.tap({ css: "[data-testid=link-play]" });
  await play(tab, "fact-or-friction", null);
  await tab.type(field("Your name"), "Wen");
  await tab.keep("contest-answer");
  await tab.run(() => scrollTo(0, document.body.scrollHeight));
  await tab.tap(target("Share this deal"));
  await tab.waitFor({ css: "[data-testid=game-link]" });
  const fromWen = await tab.run(() => document.querySelector("[data-testid=game-link]").dataset.code);

  await expect(offline.getByText("Ready offline")).toBeVisible();
  await party.network.stopServer();
  await offline.goto(fromBo.link);
  await linkPlay(offline).click();
  await answerAlone(offline, "pppp");
  const fromCy = await send(offline, "Send it back", "Cy");
  expect(fromCy.message).toMatch(/Score: 0, against \d+ for Bo\. That’s number 3 of 3 so far\./);
  expect(fromCy.link.length).toBeLessThan(600);

  const rankings = [];
  const links = [fromCy.link, fromWen, unnamed.link, first.link];
  await party.network.serve();
  for (const page of [ada, bo, offline]) {
    for (const link of links.reverse()) {
      await page.goto(link);
      await linkPlay(page).waitFor();
      await saved(page);
    }
    await expect(tableNames(page)).toHaveCount(4);
    rankings.push([await tableNames(page).allInnerTexts(), await tableScores(page).allInnerTexts()]);
  }
  expect(rankings[0][0].toSorted()).toEqual(["Ada <b>", "Bo", "Cy", "Wen"]);
  expect(rankings.slice(1)).toEqual([rankings[0], rankings[0]]);
  await tab.open(routeOf(fromCy.link));
  const inWebKit = () => [...document.querySelectorAll(".contest-table bdi")].map((name) => name.textContent);
  await expect.poll(() => tab.run(inWebKit)).toEqual(rankings[0][0]);
  await shootSizes(ada, "contest-table");
});

test("only a first go enters: it is carried on after Back, and a second is practice", async ({ party }) => {
  const page = await party.device("?play=fact-or-friction&seed=QUIZ&questions=4&beat=900");
  await expect(tableNames(page)).toHaveText(["A friend"]);
  await linkPlay(page).click();
  await answerAlone(page, "p");
  await saved(page);
  await page.goBack();
  await expect(linkPlay(page)).toContainText("Carry on");
  await linkPlay(page).click();
  await button(page, "Resume").click();
  await answerAlone(page, "ppp");
  await expect(tableScores(page)).toHaveText(["900", "0"]);
  await saved(page);
  await page.goBack();
  await expect(linkPlay(page)).toContainText("Play for practice");
  await linkPlay(page).click();
  await answerAlone(page, "rrrr");
  await expect(page.getByText(/In practice you scored \d{4}.*only a first go enters/)).toBeVisible();
  await expect(page.getByText("A new best")).toBeHidden();
  await expect(tableScores(page)).toHaveText(["900", "0"]);
});

test("a go that is ended after a look at the questions is the first", async ({ party }) => {
  const link = `${SITE}?play=fact-or-friction&seed=QUIZ&questions=4&beat=900`;
  const page = await party.device(routeOf(link));
  await linkPlay(page).click();
  await asked(page);
  await menu(page, "End game");
  await button(dialog(page), "End game").click();
  await button(page, /Play on this device/).waitFor();
  await saved(page);
  await page.goto(link);
  await expect(linkPlay(page)).toContainText("Play for practice");
});

test("the share sheet gets the message and the link, and a link that is cut short says so", async ({ party }) => {
  party.initScript = () => (navigator.share = async (data) => void (window.shared = data));
  const page = await party.device("?play=rhyme-time&seed=P217&rounds=1");
  await playHere(page);
  await page.getByLabel("Type a rhyme").fill("tower");
  await page.keyboard.press("Enter");
  await button(page, "Done").click();
  await skipReveal(page);
  await button(page, "Challenge a friend").click();
  const { text, url } = await page.evaluate(() => window.shared);
  expect(text).toMatch(/^Parlour · Rhyme Time\n[🟪🟦🟩]\nScore: \d+\. Can you beat it\?$/u);
  for (const cut of [url.slice(0, -3), url.split("#")[0], url.split("&rounds")[0], url.split("7&rounds")[0]]) {
    await page.goto(cut);
    await expect(page.getByRole("alert")).toContainText("cut short");
  }
});

test("a game that needs company is shared as a deal for one's own group", async ({ party }) => {
  const page = await party.device("?play=category-crash&seed=ABC&beat=40");
  await expect(page.locator(".target")).toContainText("40");
  await expect(linkPlay(page)).toContainText("Play this deal with your own group");
  await shoot(page, "contest-group-phone");
  await linkPlay(page).click();
  await addFriends(page, ["Bo", "Cy"]);
  await expect(button(page, /Play on this device/)).toBeEnabled();
  await button(page, "Share this deal").click();
  await expect(dialog(page)).toContainText("Play this deal with your own group.");
});

test("both ends are told of an own pack, and the link waits while it is fetched", async ({ party }) => {
  const makePack = async (page) => {
    await button(page, "New pack").click();
    await page.getByLabel("Holds").selectOption("roots");
    await page.getByLabel("Type or paste here").fill("cat\nlight\nday");
    await button(page, "Save pack").click();
    await button(page, "Edit My pack").waitFor();
  };
  const sender = await party.device("?packs");
  await makePack(sender);
  await sender.goto(`${SITE}?play=rhyme-time&rounds=1`);
  await button(sender, /My pack/).click();
  await playHere(sender);
  await button(sender, "Done").click();
  await skipReveal(sender);
  const { message, link } = await send(sender, "Challenge a friend");
  expect(message).toContain("It needs the pack “My pack”");
  expect(await sharedLink(sender)).toBe(link);

  const friend = await party.device(routeOf(link));
  await expect(friend.getByRole("alert")).toContainText("needs the pack “My pack”");
  await expect(linkPlay(friend)).toBeDisabled();
  await saved(friend);
  await friend.goto(SITE);
  await button(friend, "Packs").click();
  await makePack(friend);
  await button(friend, "Back to the link").click();
  await expect(linkPlay(friend)).toBeEnabled();
  await button(friend, "Home").click();
  await expect(button(friend, /Host a party/)).toBeVisible();
  await expect(button(friend, "Back to the link")).toBeHidden();
});

test("the page names a picture for chats to show", () => {
  const page = readFileSync(`${DIST}/index.html`, "utf8");
  const [, picture] = page.match(/property="og:image" content="([^"]+)"/);
  const png = readFileSync(`${DIST}/${picture}`);
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([1200, 630]);
  expect(page).toMatch(/og:title.*og:description/s);
});
