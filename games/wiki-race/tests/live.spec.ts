import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "../../../tests/support/party";
import { shoot } from "../../../tests/support/photos";
import { button, playHere } from "../../../tests/support/room";
import { clicks, heading, pace } from "./play";

const PORT = "8443";
test.use({ flags: [`--host-resolver-rules=MAP *.wikipedia.org 127.0.0.1:${PORT}`, "--ignore-certificate-errors"] });

/** Moves the clock that pauses are kept by, and leaves time for the rules' three clicks a second. */
async function skip(page, ms: number) {
  await page.evaluate((ms) => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + ms;
  }, ms);
  await pace(page);
}

test("live pages become plain text and article links, and a failed fetch costs no click", async ({
  party,
}, testInfo) => {
  party.alsoAllowed = "https://tr.wikipedia.org/w/api.php?";
  const page = await party.device("?play=wiki-race&source=live&language=tr&races=1");
  await playHere(page);
  await expect(page.getByText("could not reach Wikipedia")).toBeVisible();

  const [key, certificate] = ["key.pem", "certificate.pem"].map((name) => testInfo.outputPath(name));
  execFileSync(
    "openssl",
    ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=stand-in", "-keyout", key, "-out", certificate],
    { stdio: "ignore" },
  );
  let log = "";
  const standIn = await party.network.launch(join(import.meta.dirname, "stand-in.js"), key, certificate, PORT);
  standIn.stdout.on("data", (text) => (log += text));
  await page.goto(`${page.url()}&source=live&language=tr&races=1`);
  await playHere(page);

  const [article, link] = [page.locator(".encyclopedia"), (name) => page.getByRole("link", { name, exact: true })];
  await expect(article.getByRole("link")).toHaveText([
    "tea garden",
    "AC/DC",
    "Flaky",
    "Busy",
    "Deleted",
    "Shortcut",
    "Tabled",
  ]);
  await expect(article.locator("p").first()).toHaveText(
    "This page stands in for a real one. It says <img src=x> as text.",
  );
  await expect(article.locator("h3")).toHaveText(["Links", "More links"]);
  await link("Deleted").click();
  await expect(page.getByRole("alert")).toContainText("no such article");
  await link("Flaky").click();
  await expect(page.getByRole("alert")).toContainText("could not reach");
  await expect(clicks(page)).toHaveText("0 clicks");
  await shoot(page, "race-failed");
  await button(page, "Try again").click();
  await expect(heading(page)).toHaveText("Flaky");
  await link("Busy").click();
  // With no time given the pause doubles. The last one comes as a date.
  for (const [shown, seconds] of [
    ["5", 5],
    ["10", 10],
    ["7", 7],
    ["8", 8],
    ["(9\\d|100)", 100],
  ] as const) {
    await expect(page.getByRole("alert")).toContainText(new RegExp(`a pause of ${shown} s`));
    await skip(page, (seconds - 3) * 1000);
    await button(page, "Try again").click();
    await expect(page.getByRole("alert")).toContainText(/a pause of [1-3] s/);
    await skip(page, 3000);
    await button(page, "Try again").click();
  }
  await expect(heading(page)).toHaveText("Busy");
  for (const [words, title] of [
    ["tea garden", "Çay bahçesi"],
    ["AC/DC", "AC/DC"],
    ["Flaky", "Flaky"],
  ]) {
    await pace(page);
    await link(words).click();
    await expect(heading(page)).toHaveText(title);
  }
  await pace(page);
  await link("Shortcut").click();
  await expect(page.locator(".lane.finished")).toContainText("6 clicks");

  const requests = log
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(requests.slice(2).map(({ title }) => title)).toEqual([
    "Deleted",
    "Flaky",
    "Flaky",
    ...Array(6).fill("Busy"),
    "Çay bahçesi",
    "AC/DC",
    "Shortcut",
  ]);
  for (const request of requests)
    expect(request).toMatchObject({ host: "tr.wikipedia.org", client: /^Parlour\/\S+ \(http/ });
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
});
