// One whole game in a stock Firefox, which Playwright cannot drive.

import assert from "node:assert/strict";
import { mkdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { serve } from "./server.js";

const { FIREFOX, SCREENSHOTS } = process.env;
const HOUSE_RULES = resolve("../../game/examples/house-rules.toml");
/** With no names looked up, Firefox reaches the game's address and nothing else. */
const OFFLINE = {
  "network.dns.disabled": true,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
};

test("a whole game in Firefox, by keyboard and mouse", { timeout: 180_000 }, async (t) => {
  const server = await serve(t, ["play", "--seed", "3", "--level", "easy", "--rules", HOUSE_RULES]);
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: FIREFOX, extraPrefsFirefox: OFFLINE });
  t.after(() => browser.close());
  const page = await browser.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  const settled = () => page.waitForSelector("main[aria-busy=false]");
  const text = (selector) => page.$eval(selector, (node) => node.textContent);
  const click = (selector, options) => page.click(selector, options).then(settled);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key).then(settled);
  };
  const shoot = (name) => page.screenshot({ path: join(SCREENSHOTS, `firefox-${name}.png`) });
  mkdirSync(SCREENSHOTS, { recursive: true });
  await page.setViewport({ width: 1366, height: 650 });
  await page.goto(server.url).then(settled);

  await click("#rotate");
  await press("ArrowRight", "Enter");
  assert.equal(await text('#own [data-row="4"][data-col="1"]'), "A");
  // The keyboard goes back to the board when Undo goes dead under it.
  await page.focus("#undo");
  await press("Enter", "Enter");
  assert.equal(await text("#status"), "Place your Frigate (length 4).");
  await press("a");
  await click("#start", { count: 2 });
  assert.equal((await text("#alert")) + (await text("#log")), "");

  await press("1", "ArrowDown", "ArrowRight", "Enter", "h", "v");
  assert.match(await text("#news"), /^You fired a cross at \(1, 1\): /);
  assert.equal(await text("#saving"), 'Saved in "battleship-1.toml"');
  await shoot("playing");
  while (!(await text("#status")).startsWith("Game over")) await click("#enemy .best");
  assert.equal(await text("#status"), "Game over. You won.");
  await page.setViewport({ width: 360, height: 640 });
  await shoot("phone-over");
  assert.deepEqual(faults, []);
});
