import { BENCH, BENCH_ROUTE, auditSmallScreens } from "../support/small-screens";
import { expect, test } from "./driver";

test("in WebKit, every screen fits a small phone, a sideways one, and one with its keyboard up @audit", async ({
  tab,
}) => {
  test.setTimeout(900_000);
  // The window's frame takes some of its height.
  await tab.resize({ width: BENCH.width, height: BENCH.height + 40 });
  await tab.open(BENCH_ROUTE);
  const faults = await auditSmallScreens({
    run: (script, ...args) => tab.run(script, ...args),
    shoot: (name) => tab.shoot(`small/${name}`),
  });
  expect(faults).toEqual([]);
});
