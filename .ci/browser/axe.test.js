// What axe-core can tell of how the pages serve people with disabilities.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { HOUSE_RULES, LAPTOP, LIMIT, PHONE, browser, open } from "./chromium.js";
import { folderFor } from "./server.js";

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

/** Grades a class of three, and returns the address of its report. */
function classReport(t) {
  const folder = folderFor(t);
  const right = readFileSync("../../ship/src/ship.rs", "utf8");
  const wrong = right.replace(">= self.length", "== self.length");
  for (const [name, text] of Object.entries({ "ada/ship.rs": right, "bo/ship.rs": wrong, "cy/notes.pdf": "" })) {
    const file = join(folder, "class", name);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  }
  execFileSync(process.env.KIT, ["class", join(folder, "class"), "--stage", "ship", "--out", join(folder, "out")]);
  return pathToFileURL(join(folder, "out", "report.html")).href;
}

test("the class report, unfolded and filtered", { timeout: 900_000 }, async (t) => {
  const report = classReport(t);
  for (const viewport of [LAPTOP, { width: 375, height: 640 }]) {
    const page = await browser.newPage({ viewport });
    t.after(() => page.close());
    await page.goto(report);
    await page.getByRole("button", { name: "Unfold all" }).click();
    assert.equal(await page.locator("details:not([open])").count(), 0);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), viewport.width);
    await assertAccessible(page);

    const shown = page.locator("details.student:visible");
    await page.fill("#filters [name=who]", "bo");
    assert.equal(await shown.count(), 1);
    await page.fill("#filters [name=who]", "");
    assert.equal(await shown.count(), 3);
    await page.selectOption("#filters [name=status]", "missing");
    assert.equal(await shown.count(), 1);
  }
});
