// Pointing, panning and zooming, by mouse, finger or key.

/** The share of the canvas that a fitted map takes. */
const FITTED_SHARE = 0.96;
const ZOOM_STEP = 1.5;
const LARGEST_CELL_PIXELS = 120;
/** A pointer that has moved this far while it was down has dragged, not clicked. */
const DRAG_PIXELS = 6;
/** How far from the canvas's edge the arrow keys keep the cursor. */
const CURSOR_MARGIN_PIXELS = 8;
const SHIFT_STRIDE = 10;
// A wheel's movement in pixels: of one line, the most that one event counts for, and that which zooms by e.
const WHEEL_LINE = 30;
const WHEEL_MOST = 150;
const WHEEL_SCALE = 400;

function pointAt(cell) {
  state.cursor = cell;
  showWords();
  redraw();
}

function pick(cell) {
  state.pickedCell = cell;
  state.pickedWay = wayFrom(cell, state.ways);
  byId("way").dataset.path = JSON.stringify(state.pickedWay?.cells.map(nameOf) ?? []);
  const choke = state.pickedWay?.choke;
  byId("way").dataset.choke = JSON.stringify(choke ? nameOf(choke.cell) : null);
  pointAt(cell);
}

const fittedZoom = () => FITTED_SHARE * Math.min(canvas.clientWidth / sheet.width, canvas.clientHeight / sheet.height);

function fit() {
  state.zoom = fittedZoom();
  state.left = (canvas.clientWidth - sheet.width * state.zoom) / 2;
  state.top = (canvas.clientHeight - sheet.height * state.zoom) / 2;
  draw();
}

/** Zooms about a point of the canvas, which stays where it is. */
function zoomBy(wanted, [x, y] = [canvas.clientWidth / 2, canvas.clientHeight / 2]) {
  const by = clamp(state.zoom * wanted, fittedZoom() / 2, Math.max(LARGEST_CELL_PIXELS, fittedZoom())) / state.zoom;
  state.zoom *= by;
  state.left = x - (x - state.left) * by;
  state.top = y - (y - state.top) * by;
  redraw();
}

function pan(right, down) {
  state.left += right;
  state.top += down;
  redraw();
}

const positionOf = (event) => [event.offsetX, event.offsetY];
const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** The cell at a point of the canvas, or null beside the map. */
const cellAt = ([x, y]) => cellOnSheet([(x - state.left) / state.zoom, (y - state.top) / state.zoom]);

/** The last position of each pointer that is down. */
const pointers = new Map();
let draggedPixels = 0;

canvas.onpointerdown = (event) => {
  canvas.setPointerCapture(event.pointerId);
  // A second finger makes a pinch, which is never a click.
  draggedPixels = pointers.size > 0 ? Infinity : 0;
  pointers.set(event.pointerId, positionOf(event));
};

canvas.onpointermove = (event) => {
  const from = pointers.get(event.pointerId);
  const to = positionOf(event);
  if (!from) {
    const cell = cellAt(to);
    if (cell) pointAt(cell);
    return;
  }
  const other = [...pointers.values()].find((position) => position !== from);
  if (other) zoomBy(distance(to, other) / (distance(from, other) || 1), other);
  else pan(to[0] - from[0], to[1] - from[1]);
  draggedPixels += distance(from, to);
  pointers.set(event.pointerId, to);
};

canvas.onpointerup = (event) => {
  const wasDown = pointers.delete(event.pointerId);
  const cell = cellAt(positionOf(event));
  if (wasDown && draggedPixels < DRAG_PIXELS && cell) pick(cell);
};

canvas.onpointercancel = (event) => {
  pointers.delete(event.pointerId);
};

canvas.onwheel = (event) => {
  event.preventDefault();
  const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * WHEEL_LINE;
  zoomBy(Math.exp(-clamp(pixels, -WHEEL_MOST, WHEEL_MOST) / WHEEL_SCALE), positionOf(event));
};

/** Points at the nearest cell of the map, and pans as far as it takes to show it. */
function moveCursor(floor, row, col) {
  pointAt([clamp(floor, 0, floors - 1) * floorStride + clamp(row, 0, rows - 1), clamp(col, 0, cols - 1)]);
  const [x, y] = centreOf(state.cursor);
  const inView = (at, length) => clamp(at, CURSOR_MARGIN_PIXELS, length - CURSOR_MARGIN_PIXELS);
  pan(inView(x, canvas.clientWidth) - x, inView(y, canvas.clientHeight) - y);
}

canvas.onkeydown = (event) => {
  const cursor = state.cursor ?? travellers[0]?.start ?? [Math.floor(rows / 2), Math.floor(cols / 2)];
  const floor = floorOf(cursor);
  const row = cursor[0] % floorStride;
  const col = cursor[1];
  const stride = factor * (event.shiftKey ? SHIFT_STRIDE : 1);
  const zoomIn = () => zoomBy(ZOOM_STEP, centreOf(cursor));
  const actions = {
    ArrowUp: () => moveCursor(floor, row - stride, col),
    ArrowDown: () => moveCursor(floor, row + stride, col),
    ArrowLeft: () => moveCursor(floor, row, col - stride),
    ArrowRight: () => moveCursor(floor, row, col + stride),
    PageUp: floors > 1 && (() => moveCursor(floor + 1, row, col)),
    PageDown: floors > 1 && (() => moveCursor(floor - 1, row, col)),
    Enter: () => pick(cursor),
    " ": () => (state.layer === "replay" ? playOrPause() : pick(cursor)),
    "+": zoomIn,
    "=": zoomIn,
    "-": () => zoomBy(1 / ZOOM_STEP),
    0: fit,
  };
  const action = actions[event.key];
  if (action && !event.ctrlKey && !event.metaKey && !event.altKey) {
    event.preventDefault();
    action();
  }
};

byId("in").onclick = () => zoomBy(ZOOM_STEP);
byId("out").onclick = () => zoomBy(1 / ZOOM_STEP);
byId("fit").onclick = fit;
