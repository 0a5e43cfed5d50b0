// Draws what the server sends, and passes on what the player does. It knows no rule of the game:
// whether a ship fits, what a shot hits and who fires next are all the server's to say.

import { buildBoard, cellAt, cursorOf, drawSide, element } from "./board.js";

/** @import { At, Hint, Side } from "./board.js" */
/**
 * @typedef {object} State What page_state.rs sends.
 * @property {"placing" | "playing" | "over"} phase
 * @property {number} size
 * @property {string[]} about
 * @property {string} status
 * @property {Side} own
 * @property {Side} enemy
 * @property {number | null} next_length
 * @property {{name: string, number: number, uses: number, pattern: At[]}[]} weapons
 * @property {string[]} news
 * @property {{own: boolean, summary: string, lines: string[]}[]} log
 * @property {string} revision
 * @property {{is_unsaved: boolean, text: string} | null} saving
 * @property {string | null} notice
 */

const $ = (selector) => document.querySelector(selector);
const CAUGHT_UP = "The game had moved on in another tab, so that did not count. This is how it stands now.";

/** @type {State | null} The server's last word. */
let state = null;
/** @type {Hint | null} */
let hint = null;
/** @type {At | null} The cell under the pointer or the keyboard's cursor. */
let aim = null;
let down = false;
let weapon = null;
let wantsHint = sessionStorage.getItem("hint") === "true";
let queue = Promise.resolve();
let pending = 0;
/** Goes up whenever the page changes in a way that an action still waiting was not meant for. */
let scene = 0;

// Requests go one at a time, so that quick keys and clicks keep their order.
function send(action) {
  const chosenIn = scene;
  $("main").ariaBusy = String(++pending > 0);
  queue = queue
    .then(() => exchange(chosenIn === scene ? action : null))
    .catch(() => warn("The game does not answer. Is battleship still running?"))
    .finally(() => ($("main").ariaBusy = String(--pending > 0)));
}

/** Sends `action`, if there is one, and draws the game as it then stands. */
async function exchange(action) {
  const get = async (path) => (await fetch(path)).json();
  const post = async () => {
    const headers = { "Content-Type": "application/json" };
    const body = JSON.stringify({ ...action, seen: state.revision });
    return (await fetch("/action", { method: "POST", headers, body })).json();
  };
  const reply = action ? await post() : await get("/state");
  const next = reply.refused ? await get("/state") : reply;
  hint = wantsHint ? await get("/hint") : null;

  const hasChanged = next.revision !== state?.revision;
  const isOwnDoing = action && !reply.refused;
  const isNewPhase = next.phase !== state?.phase;
  if (isNewPhase || (hasChanged && !isOwnDoing)) scene++;
  if (next.size !== state?.size) buildBoards(next.size);
  state = next;
  draw();
  if (reply.refused) warn(reply.stale ? CAUGHT_UP : `Refused: ${reply.refused}.`);
  else if (action || hasChanged) warn(state.notice ?? "");
  if (isNewPhase || !document.activeElement.matches("main :enabled, main [tabindex], #save")) focusBoard();
}

function warn(text) {
  $("#alert").textContent = text;
  $(".messages").scrollTop = 0;
}

function activeBoard() {
  return { placing: $("#own .board"), playing: $("#enemy .board") }[state.phase];
}

/** Puts the keyboard back on the board, or on the result once the game is over. */
function focusBoard() {
  const board = activeBoard();
  (board ? cursorOf(board) : $("#status")).focus({ preventScroll: true });
}

function buildBoards(size) {
  document.body.style.setProperty("--size", size);
  for (const board of document.querySelectorAll(".board")) buildBoard(board, size, { aim: setAim, choose });
}

/** @param {At} at */
function choose([row, col]) {
  send(state.phase === "placing" ? { do: "place", row, col, down } : { do: "fire", row, col, weapon });
  weapon = null;
}

function draw() {
  const { phase } = state;
  document.body.dataset.phase = phase;
  for (const part of document.querySelectorAll("[data-show]")) part.hidden = !part.dataset.show.includes(phase);
  say("#status", state.status);
  say("#news", state.news.join("\n"));
  $("#about").textContent = state.about.join(" ");
  $("#saving").textContent = $("#saving").title = state.saving?.text ?? "";
  $("#saving").classList.toggle("unsaved", state.saving?.is_unsaved ?? false);
  $("#pointing").textContent = down ? "Down" : "Across";
  $("#undo").disabled = state.own.hulls.length === 0;
  $("#start").disabled = state.next_length !== null;
  $("#hint").ariaPressed = String(wantsHint);
  if (!state.weapons.some(({ name }) => name === weapon)) weapon = null;
  $("#weapons").replaceChildren(...state.weapons.map(weaponButton));
  $("#log").replaceChildren(...state.log.map(logEntry).reverse());
  drawSide($("#own"), state.own, { isActive: phase === "placing", isOver: phase === "over" });
  drawSide($("#enemy"), state.enemy, { isActive: phase === "playing", isOver: phase === "over", hint });
  setAim(aim);
}

/** Text that is the same is left alone, or a screen reader would say it again. */
function say(selector, text) {
  if ($(selector).textContent !== text) $(selector).textContent = text;
}

function weaponButton({ name, number, uses }) {
  const button = element("button", "", `${name} × ${uses} `);
  if (number <= 9) button.append(element("kbd", "", (button.dataset.key = number)));
  button.ariaPressed = String(name === weapon);
  button.onclick = () => {
    weapon = name === weapon ? null : name;
    draw();
    focusBoard();
  };
  return button;
}

function logEntry({ own, summary, lines }) {
  const entry = element("li", own ? "own" : "");
  entry.append(element("span", "", summary));
  if (lines.length > 1) entry.append(element("small", "", lines.join(" ")));
  return entry;
}

/**
 * Outlines the ship or the shot that a click would send.
 * @param {At | null} at
 */
function setAim(at) {
  aim = at;
  document.querySelectorAll(".aimed").forEach((aimed) => aimed.classList.remove("aimed"));
  if (!aim) return;
  const ship = Array.from({ length: state.next_length ?? 0 }, (_, i) => (down ? [i, 0] : [0, i]));
  const shot = state.weapons.find(({ name }) => name === weapon)?.pattern ?? [[0, 0]];
  for (const [rows, cols] of state.phase === "placing" ? ship : shot) {
    cellAt(activeBoard(), aim[0] + rows, aim[1] + cols)?.classList.add("aimed");
  }
}

for (const name of ["undo", "random", "start", "save", "again"]) {
  $(`#${name}`).onclick = () => send({ do: name });
}
$("#rotate").onclick = () => {
  down = !down;
  draw();
  focusBoard();
};
$("#hint").onclick = () => {
  wantsHint = !wantsHint;
  sessionStorage.setItem("hint", wantsHint);
  send(null);
};
document.onkeydown = (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  const buttons = [...document.querySelectorAll("[data-key]")];
  const isMeant = (button) => button.dataset.key === event.key.toLowerCase() && !button.closest("[hidden]");
  buttons.find(isMeant)?.click();
};

// If the first half of a double click changed the scene, the second lands on something else.
let sceneOfFirstClick = scene;
const isStray = (event) => event.detail > 1 && scene !== sceneOfFirstClick;
document.onmousedown = (event) => {
  if (event.detail === 1) sceneOfFirstClick = scene;
  // This keeps the keyboard on the board.
  if (isStray(event) || event.target.closest(".buttons button")) event.preventDefault();
};
document.addEventListener("click", (event) => isStray(event) && event.stopPropagation(), { capture: true });

// Another tab may have played while this one was hidden.
document.onvisibilitychange = () => document.hidden || send(null);
send(null);
