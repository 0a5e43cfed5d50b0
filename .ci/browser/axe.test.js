// What axe-core can tell of how the pages serve people with disabilities.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { HOUSE_RULES, LAPTOP, LIMIT, PHONE, open } from "./chromium.js";

async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => axe.run());
  assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`), []);
}

test("the game, in each phase", LIMIT, async (t) => {
  for (const viewport of [LAPTOP, PHONE]) {
    const game = await open(t, ["play", "--seed", "3", "--level", "expert", "--rules", HOUSE_RULES], { viewport });
    await game.press("Enter", "Enter");
    await assertAccessible(game.page);
    await game.press("a", "s", "1", "Enter", "h");
    await assertAccessible(game.page);
    // Each repeat loses a turn.
    while (!(await game.isOver())) await game.press("Enter");
    await assertAccessible(game.page);
  }
});
