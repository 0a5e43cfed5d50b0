// Draws what the server sends, and passes on what the player does. It knows no rule of the game:
// whether a ship fits, what a shot hits and who fires next are all the server's to say.

const $ = (selector) => document.querySelector(selector);
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const MARKS = { X: "hit", "-": "miss" };

let state = null; // the server's last word
let hint = null;
let aim = null; // the cell under the pointer or the keyboard's cursor
let down = false;
let weapon = null;
let wantsHint = sessionStorage.getItem("hint") === "true";
let queue = Promise.resolve();
let pending = 0;

// Requests go one at a time, so that quick keys and clicks keep their order.
function send(action) {
  $("main").ariaBusy = String(++pending > 0);
  queue = queue
    .then(() => exchange(action))
    .catch(() => warn("The game does not answer. Is battleship still running?"))
    .finally(() => ($("main").ariaBusy = String(--pending > 0)));
}

async function exchange(action) {
  const get = async (path) => (await fetch(path)).json();
  const post = async () => {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch("/action", { method: "POST", headers, body: JSON.stringify(action) });
    return response.json();
  };
  const reply = action ? await post() : await get("/state");
  // A refusal may mean that another tab has moved on.
  const next = reply.refused ? await get("/state") : reply;
  hint = wantsHint ? await get("/hint") : null;
  const isNewPhase = next.phase !== state?.phase;
  if (next.size !== state?.size) buildBoards(next.size);
  state = next;
  draw();
  warn(reply.refused ? `Refused: ${reply.refused}.` : (state.notice ?? ""));
  if (isNewPhase) activeBoard()?.querySelector("[tabindex='0']").focus({ preventScroll: true });
}

function warn(text) {
  $("#alert").textContent = text;
  $(".messages").scrollTop = $(".messages").scrollHeight;
}

// Text only ever goes in as text, since a ship may be called anything.
function element(tag, className, text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

// Row and column -1 hold the labels.
function placed(node, row, col, rows = 1, cols = 1) {
  node.style.gridArea = `${row + 2} / ${col + 2} / span ${rows} / span ${cols}`;
  return node;
}

function activeBoard() {
  return { placing: $("#own .board"), playing: $("#enemy .board") }[state.phase];
}

function cellAt(board, row, col) {
  return board?.querySelector(`[data-row="${row}"][data-col="${col}"]`);
}

function buildBoards(size) {
  document.body.style.setProperty("--size", size);
  for (const board of document.querySelectorAll(".board")) {
    board.replaceChildren(element("div", "sea"));
    for (let row = 0; row < size; row++) {
      const label = () => Object.assign(element("span", "label", row), { ariaHidden: "true" });
      board.append(placed(label(), row, -1), placed(label(), -1, row));
      for (let col = 0; col < size; col++) board.append(buildCell(board, row, col));
    }
  }
}

function buildCell(board, row, col) {
  const cell = placed(element("button", "cell"), row, col);
  Object.assign(cell.dataset, { row, col });
  cell.tabIndex = row + col === 0 ? 0 : -1;
  cell.onpointerenter = () => setAim(cell.disabled ? null : [row, col]);
  cell.onpointerleave = cell.onblur = () => setAim(null);
  cell.onfocus = () => {
    board.querySelector("[tabindex='0']").tabIndex = -1;
    cell.tabIndex = 0;
    setAim([row, col]);
  };
  cell.onkeydown = (event) => {
    const step = STEPS[event.key];
    if (step || event.repeat) event.preventDefault();
    if (step) cellAt(board, row + step[0], col + step[1])?.focus();
  };
  cell.onclick = (event) => {
    if (event.detail > 1) return; // the second half of a double click
    send(state.phase === "placing" ? { do: "place", row, col, down } : { do: "fire", row, col, weapon });
    weapon = null;
  };
  return cell;
}

function draw() {
  document.body.dataset.phase = state.phase;
  for (const part of document.querySelectorAll("[data-show]")) {
    part.hidden = !part.dataset.show.includes(state.phase);
  }
  $("#about").textContent = state.about.join(" ");
  $("#status").textContent = state.status;
  $("#pointing").textContent = down ? "Down" : "Across";
  $("#undo").disabled = state.own.hulls.length === 0;
  $("#start").disabled = state.next_length !== null;
  $("#hint").ariaPressed = String(wantsHint);
  drawWeapons();
  drawLog();
  drawSide($("#own"), state.own, null);
  drawSide($("#enemy"), state.enemy, hint);
  setAim(aim);
}

function drawWeapons() {
  const buttons = state.weapons.map(({ name, uses }, index) => {
    const button = element("button", "", `${name} × ${uses} `);
    if (index < 9) button.append(element("kbd", "", (button.dataset.key = index + 1)));
    button.ariaPressed = String(name === weapon);
    button.onclick = () => {
      weapon = name === weapon ? null : name;
      draw();
      activeBoard().querySelector("[tabindex='0']").focus({ preventScroll: true });
    };
    return button;
  });
  $("#weapons").replaceChildren(...buttons);
}

function drawLog() {
  const entry = (turn) => element("li", turn.own ? "own" : "", turn.lines.join(" "));
  $("#log").replaceChildren(...state.log.map(entry).reverse());
  const since = state.log.findLastIndex((turn) => turn.own);
  const news = state.log.slice(Math.max(since, 0)).flatMap((turn) => turn.lines).join(" ");
  // Left alone if it is the same, or a screen reader would say it again.
  if ($("#news").textContent !== news) $("#news").textContent = news;
}

function drawSide(section, side, hint) {
  const board = section.querySelector(".board");
  board.querySelectorAll(".hull").forEach((hull) => hull.remove());
  for (const { row, col, length, down } of side.hulls) {
    board.append(placed(element("div", "hull"), row, col, down ? length : 1, down ? 1 : length));
  }
  board.querySelectorAll(".cell").forEach((cell, index) => {
    const symbol = side.cells[index].trim();
    const mark = MARKS[symbol];
    const warmth = mark ? undefined : hint?.warmth[index];
    cell.className = `cell ${mark ?? ""}`;
    cell.textContent = mark ? "" : (warmth ?? symbol);
    cell.disabled = board !== activeBoard();
    cell.classList.toggle("warm", warmth !== undefined);
    cell.classList.toggle("hot", warmth >= 6);
    cell.style.setProperty("--warmth", warmth ?? 0);
    const holds = mark ?? (symbol ? `ship ${symbol}` : "not tried");
    const likelihood = warmth === undefined ? "" : `, hint ${warmth}`;
    cell.ariaLabel = `Row ${cell.dataset.row}, column ${cell.dataset.col}: ${holds}${likelihood}`;
  });
  for (const at of side.latest) cellAt(board, ...at).classList.add("latest");
  if (hint?.best) cellAt(board, ...hint.best).classList.add("best");

  const ships = side.fleet.map(({ name, length, sunk }) => {
    const item = element("li", sunk ? "sunk" : "", name);
    item.ariaLabel = item.title = `${name}, length ${length}${sunk ? ", sunk" : ""}`;
    item.style.setProperty("--length", length);
    return item;
  });
  section.querySelector(".fleet").replaceChildren(...ships);
}

// Outlines the ship or the shot that a click would send.
function setAim(cell) {
  aim = cell;
  document.querySelectorAll(".aimed").forEach((aimed) => aimed.classList.remove("aimed"));
  if (!aim) return;
  const ship = Array.from({ length: state.next_length ?? 0 }, (_, i) => (down ? [i, 0] : [0, i]));
  const shot = state.weapons.find(({ name }) => name === weapon)?.pattern ?? [[0, 0]];
  for (const [rows, cols] of state.phase === "placing" ? ship : shot) {
    cellAt(activeBoard(), aim[0] + rows, aim[1] + cols)?.classList.add("aimed");
  }
}

for (const name of ["undo", "random", "start", "again"]) {
  $(`#${name}`).onclick = () => send({ do: name });
}
$("#rotate").onclick = () => {
  down = !down;
  draw();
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

send(null);
