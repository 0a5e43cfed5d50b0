// Large boards and small windows.

import assert from "node:assert/strict";
import { test } from "node:test";
import { HOUSE_RULES, LAPTOP, LIMIT, PHONE, cell, open, rulesFile } from "./chromium.js";

async function assertInView(game, selector) {
  const { x, y, width, height } = await game.box(selector);
  const window = game.page.viewportSize();
  const isInside = x >= 0 && y >= 0 && x + width <= window.width && y + height <= window.height;
  assert.ok(isInside, `${selector} is at ${[x, y, width, height]}`);
}

const isCut = (game, selector) =>
  game.page.$eval(selector, (node) => node.scrollHeight > node.clientHeight || node.scrollWidth > node.clientWidth);

test("26 x 26 fits a laptop's window, with both boards and the news", LIMIT, async (t) => {
  const game = await open(t, ["play", "--seed", "1", "--place", "random", "--rules", rulesFile(t, "size = 26")]);
  await game.click(cell("enemy", 25, 25));
  for (const part of ["#status", "#news", "#enemy .board", "#own .board"]) await assertInView(game, part);
  assert.equal(await game.page.evaluate(() => scrollY), 0);
  await game.shoot("26-laptop");
});

test("the last result stays in view, and clear of the cursor, wherever the board is scrolled", LIMIT, async (t) => {
  const rules = rulesFile(t, "size = 26");
  for (const viewport of [PHONE, { width: 740, height: 360 }, { ...LAPTOP, height: 450 }]) {
    const game = await open(t, ["play", "--seed", "1", "--place", "random", "--rules", rules], { viewport });
    await game.click(cell("enemy", 25, 25));
    assert.match(await game.text("#news"), /^You fired at \(25, 25\)/);
    await assertInView(game, "#news");
    await game.shoot(`26-${viewport.width}x${viewport.height}`);

    await game.press(...Array(25).fill("ArrowUp"));
    const [panel, cursor] = [await game.box(".panel"), await game.box(cell("enemy", 0, 25))];
    assert.ok(cursor.y >= panel.y + panel.height - 1, "the cursor is behind the panel");
  }
});

test("on a phone the board stands still, and the keys and messages show whole", LIMIT, async (t) => {
  const game = await open(t, ["play", "--seed", "3", "--rules", HOUSE_RULES], { viewport: PHONE });
  const tops = new Set();
  async function look(side) {
    tops.add(await game.page.$eval(`#${side} .board`, (board) => board.getBoundingClientRect().top + scrollY));
    for (const part of [".messages", ".panel .buttons:not([hidden])"]) {
      assert.ok(!(await isCut(game, part)), `cut short: ${await game.text(part)}`);
    }
  }
  await look("own");
  await assertInView(game, "#rotate kbd");
  await assertInView(game, "#own .key");
  await game.shoot("phone-placing");
  await game.press("r", "Enter");
  await look("own");
  await game.press("a", "s", "1");
  await assertInView(game, "#hint kbd");
  for (let shots = 1; !(await game.isOver()); shots++) {
    await game.click("#enemy .cell:not(.hit, .miss) >> nth=0");
    await look("enemy");
    if (shots === 5) await game.shoot("phone-salvo");
  }
  await game.shoot("phone-over");
  assert.equal(tops.size, 1, `the board stood at ${[...tops]}`);
});
