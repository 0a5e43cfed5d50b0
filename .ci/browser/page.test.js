// The page, used as a player would use it. Start it with ./run.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import { chromium } from "playwright-core";

const { BATTLESHIP, CHROMIUM, SCREENSHOTS } = process.env;
const HOUSE_RULES = "../../game/examples/house-rules.toml";
const LIMIT = { timeout: 180_000 };

const browser = await chromium.launch({ executablePath: CHROMIUM });
const scratch = mkdtempSync(join(tmpdir(), "battleship-"));
after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

// Starts a game and opens its page. The test fails if the page throws or looks anywhere else.
async function open(t, args, viewport = { width: 1100, height: 800 }) {
  const server = spawn(BATTLESHIP, [...args, "--web"], { stdio: ["ignore", "pipe", "inherit"] });
  t.after(() => server.kill());
  const [greeting] = await once(createInterface(server.stdout), "line");
  const url = greeting.match(/http:\S+/)[0];

  const page = await browser.newPage({ viewport });
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => request.url().startsWith(url) || faults.push(request.url()));
  t.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  const settled = () => page.waitForSelector("main[aria-busy=false]");
  await page.goto(url);
  await settled();
  return {
    page,
    url,
    server,
    text: (selector) => page.textContent(selector),
    count: (selector) => page.locator(selector).count(),
    click: (selector) => page.click(selector).then(settled),
    reload: () => page.reload().then(settled),
    shoot: (name) => page.screenshot({ path: join(SCREENSHOTS, `${name}.png`), fullPage: true }),
    isOver: async () => (await page.textContent("#status")).startsWith("Game over"),
    async press(...keys) {
      for (const key of keys) await page.keyboard.press(key).then(settled);
    },
  };
}

const cell = (side, row, col) => `#${side} [data-row="${row}"][data-col="${col}"]`;

test("a whole game by mouse, following the hint", LIMIT, async (t) => {
  const game = await open(t, ["play", "--seed", "1", "--level", "easy"]);
  await game.click(cell("own", 0, 6));
  assert.match(await game.text("#alert"), /run off the board/);
  await game.click(cell("own", 0, 0));
  await game.click("#rotate");
  await game.click(cell("own", 2, 1));
  assert.equal(await game.text(cell("own", 0, 3)), "B");
  assert.equal(await game.text(cell("own", 4, 1)), "C");
  await game.page.hover(cell("own", 3, 5));
  assert.equal(await game.count(".aimed"), 3);
  await game.shoot("placing");
  await game.reload();
  assert.equal(await game.text("#status"), "Place your Tanker (length 3).");
  await game.click("#random");
  await game.click("#start");

  await game.click("#hint");
  assert.equal(await game.count("#enemy .warm"), 64);
  for (let shots = 1; !(await game.isOver()); shots++) {
    assert.ok(shots <= 64, "the game should have ended");
    assert.equal(await game.count("#enemy .hull"), 0);
    await game.click("#enemy .best");
    if (shots !== 14) continue;
    await game.shoot("hint");
    const before = await game.text("main");
    await game.reload();
    assert.equal(await game.text("main"), before);
  }
  assert.equal(await game.text("#status"), "Game over. You won.");
  assert.match(await game.text("#about"), /You: \d+ shots, 12 hits, \d+% accuracy/);
  assert.equal(await game.count("#enemy .hull"), 5);
  assert.equal(await game.count("#enemy .sunk"), 5);
  await game.shoot("won");

  await game.click("#again");
  assert.equal(await game.text("#status"), "Place your Battleship (length 4).");
});

test("a whole game by keyboard, in a narrow window", LIMIT, async (t) => {
  const game = await open(t, ["play", "--seed", "2", "--rules", "classic"], { width: 340, height: 700 });
  await game.press("ArrowDown", "ArrowRight", "r", "Enter");
  assert.equal(await game.text(cell("own", 5, 1)), "C");
  await game.press("u");
  assert.equal(await game.count("#own .hull"), 0);
  await game.press("a", "s", "Enter", "Enter");
  assert.equal(await game.text("#news"), "You fired at (0, 0): already tried.");

  // Back and forth along the rows.
  for (let index = 1; !(await game.isOver()); index++) {
    assert.ok(index < 100, "the game should have ended");
    const along = Math.floor(index / 10) % 2 ? "ArrowLeft" : "ArrowRight";
    await game.press(index % 10 ? along : "ArrowDown", "Enter");
    if (index === 25) await game.shoot("narrow");
  }
  assert.equal(await game.text("#status"), "Game over. The computer won.");
  assert.equal(await game.page.evaluate(() => document.documentElement.scrollWidth), 340);
  await game.shoot("lost");
});

test("house rules, saved and resumed", LIMIT, async (t) => {
  const file = join(scratch, "game.toml");
  const game = await open(t, ["play", "--seed", "3", "--place", "random", "--rules", HOUSE_RULES, "--save", file]);
  assert.equal(await game.text("#status"), "Your shot: 5 left in this salvo.");
  await game.click("#weapons button:has-text('cross')");
  await game.page.hover(cell("enemy", 5, 5));
  assert.equal(await game.count(".aimed"), 5);
  await game.click(cell("enemy", 5, 5));
  assert.equal(await game.count("#enemy .hit, #enemy .miss"), 5);
  assert.equal(await game.count("#weapons button"), 1);
  await game.click(cell("enemy", 5, 5));
  assert.ok((await game.count("#own .hit, #own .miss")) >= 5, "a repeat should end the turn");
  await game.shoot("house-rules");

  const resumed = await open(t, ["resume", file]);
  assert.equal(await resumed.text("main"), await game.text("main"));
});

test("a ship's name is text, on the largest board", LIMIT, async (t) => {
  const [file, name] = [join(scratch, "rules.toml"), "<img src=x onerror=alert(1)>"];
  writeFileSync(file, `size = 26\n[[ship]]\ntype = "${name}"\nlength = 9\ncount = 4\n`);
  const game = await open(t, ["play", "--seed", "4", "--rules", file]);
  assert.equal(await game.text("#status"), `Place your ${name} (length 9).`);
  await game.press("a", "s", "h", "Enter");
  assert.equal(await game.count("img"), 0);
  await game.shoot("largest");
});

test("a page from another origin cannot fire", LIMIT, async (t) => {
  const game = await open(t, ["play", "--place", "random"]);
  const other = createServer((_, response) => response.end("another site")).listen(0, "127.0.0.1");
  await once(other, "listening");
  const page = await browser.newPage();
  t.after(() => page.close().then(() => other.close()));
  await page.goto(`http://127.0.0.1:${other.address().port}/`);

  const body = JSON.stringify({ do: "fire", row: 0, col: 0 });
  const fire = ([url, body]) => fetch(url, { method: "POST", mode: "no-cors", body }).then(() => {}, () => {});
  const [response] = await Promise.all([page.waitForResponse(/action/), page.evaluate(fire, [`${game.url}action`, body])]);
  assert.equal(response.status(), 403);
  await game.reload();
  assert.equal(await game.count("#log li"), 0);
});

test("the page says so when the game has been stopped", LIMIT, async (t) => {
  const game = await open(t, ["play", "--place", "random"]);
  game.server.kill();
  await once(game.server, "exit");
  await game.click(cell("enemy", 0, 0));
  assert.match(await game.text("#alert"), /still running/);
});
