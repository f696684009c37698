// Drawing the map, with its ways and marks.

// Above so many, ways may be drawn thinner and marks smaller.
const MANY_WAYS = 30;
const MANY_MARKS = 60;
const HIGHLIGHT = "#fff";

const canvas = byId("map");
const pen = canvas.getContext("2d");
/** A pixel for each block, which the replay colours where the hazard has come. */
const hazard = Object.assign(document.createElement("canvas"), { width: blockCols, height: blockRows });

const state = {
  layer: Object.keys(images)[0],
  // The pixels across a cell, and where the map's top left corner is on the canvas.
  zoom: 1,
  left: 0,
  top: 0,
  // The cell that is pointed at, and the way from the one that was clicked.
  cursor: null,
  pickedWay: [],
  // Where the people of the replay are.
  people: [],
};

const clamp = (value, low, high) => Math.min(high, Math.max(low, value));
const centreOf = ([row, col]) => [state.left + (col + 0.5) * state.zoom, state.top + (row + 0.5) * state.zoom * aspect];

/** Lines through cells, with a dark edge. */
function drawLines(lines, colour, width) {
  pen.beginPath();
  for (const line of lines) {
    for (const [at, cell] of line.entries()) {
      if (at === 0) pen.moveTo(...centreOf(cell));
      else pen.lineTo(...centreOf(cell));
    }
  }
  Object.assign(pen, { lineJoin: "round", lineCap: "round", strokeStyle: data.colours.ink, lineWidth: width + 2 });
  pen.stroke();
  Object.assign(pen, { strokeStyle: colour, lineWidth: width });
  pen.stroke();
}

function drawImage(image) {
  const blockWidth = factor * state.zoom;
  // An image that is enlarged keeps the edges of its cells sharp.
  pen.imageSmoothingEnabled = blockCols * blockWidth * devicePixelRatio < image.width;
  pen.drawImage(image, state.left, state.top, blockCols * blockWidth, blockRows * blockWidth * aspect);
}

function drawMarks({ name, path, colour, cells }) {
  const radius = clamp(state.zoom * 0.4, cells.length > MANY_MARKS ? 3 : 7, 16);
  const isMoving = state.layer === "replay" && name === "person";
  for (const cell of isMoving ? state.people : cells) {
    pen.save();
    pen.transform(radius, 0, 0, radius, ...centreOf(cell));
    Object.assign(pen, { fillStyle: colour, strokeStyle: data.colours.ink, lineWidth: 1.2 / radius });
    pen.fill(path);
    pen.stroke(path);
    pen.restore();
  }
}

/** A square round the block of the cursor, large enough to see at any zoom. */
function drawCursor() {
  const [row, col] = middleOf(blockOf(state.cursor));
  const reach = Math.max(factor / 2, 3 / state.zoom);
  const corners = [
    [row - reach, col - reach],
    [row - reach, col + reach],
    [row + reach, col + reach],
    [row + reach, col - reach],
  ];
  drawLines([[...corners, corners[0]]], HIGHLIGHT, 1);
}

function draw() {
  canvas.width = canvas.clientWidth * devicePixelRatio;
  canvas.height = canvas.clientHeight * devicePixelRatio;
  pen.scale(devicePixelRatio, devicePixelRatio);
  drawImage(images[state.layer]);
  if (state.layer === "replay") drawImage(hazard);
  const width = clamp(state.zoom / 5, ways.length > MANY_WAYS ? 1 : 2.5, 7);
  drawLines(ways, data.colours.way, width);
  drawLines([state.pickedWay], HIGHLIGHT, width + 1);
  marks.forEach(drawMarks);
  if (state.cursor) drawCursor();
  canvas.dataset.view = JSON.stringify([state.left, state.top, state.zoom, aspect]);
}

let pendingFrame = 0;
function redraw() {
  cancelAnimationFrame(pendingFrame);
  pendingFrame = requestAnimationFrame(draw);
}
