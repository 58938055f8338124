import { cards, dealTeams, giveOpenClue, placesOf, reveal } from "../../games/undercover/tests/play";
import { test } from "../support/party";
import { button, gather, startGame } from "../support/room";
import { listenIn, median, memoryMb, report } from "./measure";

const GAMES = Number(process.env.GAMES ?? 50);

/** Runs in a page: one end of a bare data channel, which a guest echoes on. */
async function describe(offer) {
  const peer = new RTCPeerConnection();
  const channel = peer.createDataChannel("bare", { negotiated: true, id: 0 });
  (window.bare ??= []).push({ peer, channel });
  if (offer) channel.onmessage = ({ data }) => channel.send(data);
  if (offer) await peer.setRemoteDescription(offer);
  await peer.setLocalDescription();
  await new Promise((resolve) => peer.addEventListener("icecandidate", ({ candidate }) => candidate && resolve()));
  return peer.localDescription.toJSON();
}

async function bareEchoMs(host, guests) {
  for (const guest of guests) {
    const answer = await guest.evaluate(describe, await host.evaluate(describe, null));
    await host.evaluate((answer) => window.bare.at(-1).peer.setRemoteDescription(answer), answer);
  }
  await host.waitForFunction(() => window.bare.every(({ channel }) => channel.readyState === "open"));
  const echo = async () => {
    await new Promise((resolve) => setTimeout(resolve, 100));
    const start = performance.now();
    const ask = ({ channel }) =>
      new Promise((resolve) => ((channel.onmessage = resolve), channel.send(new Uint8Array(32))));
    await Promise.all(window.bare.map(ask));
    return performance.now() - start;
  };
  const times = [];
  for (let round = 0; round < 21; round++) times.push(await host.evaluate(echo));
  await host.evaluate(() => window.bare.forEach(({ peer }) => peer.close()));
  return median(times);
}

/** Runs in a page: notes when the board next changes, by a clock that all pages on one machine share. */
function watchBoard() {
  window.heardMs = window.firstSentMs = undefined;
  window.changed = new Promise((resolve) => {
    const observer = new MutationObserver(() =>
      resolve(performance.timeOrigin + performance.now(), observer.disconnect()),
    );
    observer.observe(document.querySelector(".grid"), { attributes: true, childList: true, subtree: true });
  });
}

test("a room of sixteen", async ({ party }) => {
  test.setTimeout(0);
  party.initScript = listenIn;
  const players = await gather(party, 15);
  const [host, ...guests] = players;
  const sentDuring = async (work) => {
    await host.evaluate(() => (window.sent = []));
    await work();
    return host.evaluate(() => window.sent);
  };
  for (let game = 1; game <= GAMES; game++) {
    await startGame(host, "undercover");
    const { team, spymaster, operatives, key } = await dealTeams(host, players);
    await giveOpenClue(spymaster);
    const guesser = operatives.find((page) => page !== host);
    await guesser.locator(".clue").waitFor();
    if (game === 1) {
      const idle = await sentDuring(() => host.waitForTimeout(10_000));
      report`idle: ${idle.reduce((sum, bytes) => sum + bytes, 0) / 15 / 10} bytes a second to each guest`;
      const [times, sizes, judging, drawing] = [[], [], [], []];
      for (const place of placesOf(key, team).slice(1)) {
        await cards(guesser).nth(place).click();
        await host.waitForTimeout(1000);
        for (const page of players) await page.evaluate(watchBoard);
        const tap = (card) => [performance.timeOrigin + performance.now(), card.click()][0];
        sizes.push(
          ...(await sentDuring(async () => {
            const tapped = await cards(guesser).nth(place).evaluate(tap);
            await host.waitForTimeout(1000);
            times.push(
              Math.max(...(await Promise.all(guests.map((guest) => guest.evaluate(() => window.changed))))) - tapped,
            );
            judging.push(await host.evaluate(() => window.firstSentMs - window.heardMs));
            for (const guest of guests)
              drawing.push(await guest.evaluate(async () => (await window.changed) - window.heardMs));
          })),
        );
      }
      report`a reveal: at most ${Math.max(...sizes)} bytes to a guest`;
      report`a tap to the last of 15 guests: ${median(times)} ms; bare broadcast and echo ${await bareEchoMs(host, guests)} ms`;
      report`of that, the host takes ${median(judging)} ms to its first send, and each guest ${median(drawing)} ms to redraw`;
    }
    await reveal(guesser, placesOf(key, "assassin")[0], 2);
    await button(host, "Lobby").click();
    if (game === 1 || game % 10 === 0) report`host's memory after game ${game}: ${await memoryMb(host)} MB`;
  }
});
