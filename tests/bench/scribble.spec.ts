import { circle, drawThrough } from "../../games/scribble-chain/tests/play";
import { expect, test } from "../support/party";
import { button, gatherAtTable, pairByPaste, setTimers, startGame } from "../support/room";
import { median, report } from "./measure";

const STROKES = 40;

/** Runs in the host's page: notes the gaps between its frames. */
function watchHost() {
  window.gapsMs = [];
  let lastMs = performance.now();
  const frame = (nowMs) => {
    window.gapsMs.push(nowMs - lastMs);
    lastMs = nowMs;
    requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
}

test("sixteen scribble at once", async ({ party }) => {
  test.setTimeout(0);
  const [table, ...phones] = await gatherAtTable(party, 15);
  // Until the host is the Table it has a seat, and a sixteenth guest would only watch.
  phones.push(await party.device("?join"));
  await pairByPaste(table, phones.at(-1));
  await setTimers(table, "Off");
  await startGame(table, "scribble-chain");
  for (const phone of phones) await phone.locator(".offered-lines button").first().click();
  await phones[0].locator(".canvas").waitFor();
  const client = await table.context().newCDPSession(table);
  await client.send("Performance.enable", { timeDomain: "threadTicks" });
  const busySeconds = async () =>
    (await client.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ScriptDuration").value;
  await table.evaluate(watchHost);
  const before = await busySeconds();
  const draw = async (phone) => {
    for (let stroke = 1; stroke <= STROKES; stroke++) await drawThrough(phone, circle(stroke / 90).slice(0, 6));
  };
  await Promise.all(phones.map(draw));
  const eachMs = (1000 * ((await busySeconds()) - before)) / (STROKES * phones.length);
  const gaps = await table.evaluate(() => window.gapsMs.sort((one, other) => one - other));
  for (const phone of phones) await button(phone, "Done").click();
  for (const phone of phones) await expect(phone.locator(".to-describe g")).toHaveCount(STROKES);
  report`the host's script takes ${eachMs} ms a stroke`;
  report`its frames: median ${median(gaps)} ms, 99th percentile ${gaps[Math.floor(gaps.length * 0.99)]} ms`;
});
