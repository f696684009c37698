// Drawing the map, with its ways and marks.

// Above so many, ways may be drawn thinner and marks smaller.
const MANY_WAYS = 30;
const MANY_MARKS = 60;
const HIGHLIGHT = "#fff";

const canvas = byId("map");
const pen = canvas.getContext("2d");
/** A pixel for each block, which the replay colours where the hazard has come. */
const hazard = Object.assign(document.createElement("canvas"), { width: blockCols, height: blockRows });

/** The ways, which are drawn again only when the view or their kind changes. */
const waysImage = document.createElement("canvas");
let waysImageShows = "";

const state = {
  layer: Object.keys(images)[0],
  // The kind of way that is drawn, which only an escape has a choice of.
  ways: escape?.ways ?? "fastest",
  // The pixels across a cell, and where the map's top left corner is on the canvas.
  zoom: 1,
  left: 0,
  top: 0,
  // The cell that is pointed at, the one that was clicked, and the way from that.
  cursor: null,
  pickedCell: null,
  pickedWay: null,
  // The replay's clock, and where its people are.
  time: escape?.depart,
  people: [],
};

const clamp = (value, low, high) => Math.min(high, Math.max(low, value));
const centreOf = ([row, col]) => [state.left + (col + 0.5) * state.zoom, state.top + (row + 0.5) * state.zoom * aspect];

/** Lines through cells, with a dark edge. */
function drawLines(pen, lines, colour, width) {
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

const wayWidth = () => clamp(state.zoom / 5, travellers.length > MANY_WAYS ? 1 : 2.5, 7);

function drawWays() {
  const shows = [state.ways, state.left, state.top, state.zoom, canvas.width, canvas.height].join();
  if (shows !== waysImageShows) {
    waysImageShows = shows;
    waysImage.width = canvas.width;
    waysImage.height = canvas.height;
    const waysPen = waysImage.getContext("2d");
    waysPen.scale(devicePixelRatio, devicePixelRatio);
    const { missed, taken } = linesByKind[state.ways];
    drawLines(waysPen, missed, data.colours.missed, wayWidth());
    drawLines(waysPen, taken, data.colours.way, wayWidth());
  }
  pen.drawImage(waysImage, 0, 0, canvas.clientWidth, canvas.clientHeight);
}

/** Marks that would cover one another are drawn once. */
function drawMarks({ path, colour }, cells) {
  const radius = clamp(state.zoom * 0.4, cells.length > MANY_MARKS ? 3 : 7, 16);
  const taken = new Set();
  for (const cell of cells) {
    const centre = centreOf(cell);
    const square = centre.map((pixels) => Math.floor(pixels / radius)).join();
    if (taken.has(square)) continue;
    taken.add(square);
    pen.save();
    pen.transform(radius, 0, 0, radius, ...centre);
    Object.assign(pen, { fillStyle: colour, strokeStyle: data.colours.ink, lineWidth: 1.2 / radius });
    pen.fill(path);
    pen.stroke(path);
    pen.restore();
  }
}

/** The choke of the way that was picked, or else those of all ways if they are few. */
function drawChokes() {
  if (!state.pickedWay) drawMarks(chokes.mark, escape.chokes.marked[state.ways].map(cellOf));
  else if (state.pickedWay.choke) drawMarks(chokes.mark, [state.pickedWay.choke.cell]);
}

/** A square round the block of the cursor, large enough to see at any zoom. */
function drawCursor() {
  const [row, col] = cornerOf(blockOf(state.cursor)).map((first) => first + (factor - 1) / 2);
  const reach = Math.max(factor / 2, 3 / state.zoom);
  const corners = [
    [row - reach, col - reach],
    [row - reach, col + reach],
    [row + reach, col + reach],
    [row + reach, col - reach],
  ];
  drawLines(pen, [[...corners, corners[0]]], HIGHLIGHT, 1);
}

function draw() {
  canvas.width = canvas.clientWidth * devicePixelRatio;
  canvas.height = canvas.clientHeight * devicePixelRatio;
  pen.scale(devicePixelRatio, devicePixelRatio);
  drawImage(images[state.layer]);
  if (state.layer === "replay") drawImage(hazard);
  drawWays();
  if (state.pickedWay) drawLines(pen, [state.pickedWay.cells], HIGHLIGHT, wayWidth() + 1);
  if (escape) drawChokes();
  for (const mark of marks) {
    const isMoving = state.layer === "replay" && mark.name === "person";
    drawMarks(mark, isMoving ? state.people : mark.cells);
  }
  if (state.cursor) drawCursor();
  canvas.dataset.view = JSON.stringify([state.left, state.top, state.zoom, aspect]);
}

/** Live regions are read out at each change, so words that are the same are left alone. */
function setText(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/** Writes the words under the map. The replay judges by its clock, and the deadlines by the time of leaving. */
function showWords() {
  const now = state.layer === "replay" ? state.time : escape?.depart;
  if (state.cursor) setText("cell", blockText(blockOf(state.cursor), now));
  if (state.pickedCell) setText("way", wayText(state.pickedCell, state.pickedWay, now));
}

let pendingFrame = 0;
function redraw() {
  cancelAnimationFrame(pendingFrame);
  pendingFrame = requestAnimationFrame(draw);
}
