const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const { rows, cols, factor, aspect, escape } = data;
const [down, across] = [Math.ceil(rows / factor), Math.ceil(cols / factor)];
const canvas = byId("map");
const pen = canvas.getContext("2d");
const slider = byId("time");
const NO_WAY = -(2 ** 31);

// What the engine stored

async function unpack(text) {
  const bytes = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).arrayBuffer();
}

const next = new Int32Array(await unpack(data.next));
const values = {};
for (const { key, bytes } of data.values) {
  const sorted = new Uint8Array(await unpack(bytes));
  values[key] = new Float32Array(sorted.map((_, at) => sorted[(at % 4) * next.length + (at >> 2)]).buffer);
}
const images = {};
for (const [name, url] of Object.entries(data.layers)) {
  images[name] = Object.assign(new Image(), { src: url });
  await images[name].decode();
}
const pairs = (flat) => Array.from({ length: flat.length / 2 }, (_, at) => [flat[2 * at], flat[2 * at + 1]]);
const ways = data.ways.map(pairs);
const marks = data.marks.map((mark) => ({ ...mark, cells: pairs(mark.cells), path: new Path2D(mark.path) }));

const blockOf = ([row, col]) => Math.floor(row / factor) * across + Math.floor(col / factor);
const middle = (at, all) => at * factor + (Math.min(factor, all - at * factor) >> 1);
const cellOf = (block) => [middle(Math.floor(block / across), rows), middle(block % across, cols)];

/** Someone who starts in the block has the way of the answer; any other cell follows the stored directions. */
function wayFrom(block) {
  const own = ways.find((way) => blockOf(way[0]) === block);
  if (own || next[block] === NO_WAY) return own ?? [];
  const way = [cellOf(block)];
  for (; next[block]; block += next[block]) way.push(cellOf(block + next[block]));
  return way;
}

// Words

const number = (value) => String(Math.abs(value) < 1e6 ? Number(value.toPrecision(6)) : Math.round(value));
const named = ([row, col]) => `[${row}, ${col}]`;

function span(value) {
  if (!data.seconds) return number(value);
  const [sign, whole] = [value < 0 ? "-" : "", Math.floor(Math.abs(value))];
  if (whole < 60) return `${number(value)} s`;
  const minutes = Math.floor(whole / 60) % 60;
  return whole < 3600 ? `${sign}${minutes} min ${whole % 60} s` : `${sign}${Math.floor(whole / 3600)} h ${minutes} min`;
}

function describe(key, value) {
  if (value === Infinity) return { arrival: "never", deadline: "no hurry", field: "not reached" }[key];
  if (value === -Infinity) return "no way out";
  if (key === "height" || key === "ground") return number(value) + (key === "height" ? " m" : "");
  const exact = data.seconds && Math.abs(value) >= 60 ? ` (${number(value)} s)` : "";
  return span(value) + exact + (key === "deadline" && value <= Math.fround(escape.depart) ? ", too late" : "");
}

function point(cell) {
  state.cursor = cell;
  const block = blockOf(cell);
  const closed = Number.isNaN(values[data.values[0].key][block]);
  const parts = closed ? ["closed"] : data.values.map(({ key, name }) => `${name} ${describe(key, values[key][block])}`);
  byId("cell").textContent = [named(cellOf(block)), ...parts].join(" · ");
  redraw();
}

function pick(cell) {
  const way = (state.picked = wayFrom(blockOf(cell)));
  const late = escape && values.deadline[blockOf(cell)] <= Math.fround(escape.depart) ? "Too late now. " : "";
  const length = factor === 1 ? ` over ${way.length} ${way.length === 1 ? "cell" : "cells"}` : "";
  byId("way").textContent = way.length
    ? `${late}The way from ${named(way[0])} runs${length} to ${named(way.at(-1))}.`
    : `There is no way from ${named(cellOf(blockOf(cell)))}.`;
  byId("way").dataset.path = JSON.stringify(way);
  point(cell);
}

// Drawing

const state = { layer: Object.keys(images)[0], zoom: 1, left: 0, top: 0, cursor: null, picked: [], playing: false };
const screen = ([row, col]) => [state.left + (col + 0.5) * state.zoom, state.top + (row + 0.5) * state.zoom * aspect];
const hazard = Object.assign(document.createElement("canvas"), { width: across, height: down });
const clamp = (value, low, high) => Math.min(high, Math.max(low, value));

function stroke(lines, colour, width) {
  pen.beginPath();
  for (const line of lines) line.forEach((cell, at) => pen[at ? "lineTo" : "moveTo"](...screen(cell)));
  for (const [strokeStyle, lineWidth] of [[data.colours.ink, width + 2], [colour, width]]) {
    Object.assign(pen, { strokeStyle, lineWidth, lineJoin: "round", lineCap: "round" }).stroke();
  }
}

/** Where each person who gets out is at the slider's time. */
function walkers() {
  const gone = slider.valueAsNumber - escape.depart;
  return escape.people.map(({ times }, person) => {
    const at = Math.max(0, times.findLastIndex((time) => time <= gone));
    const [from, to] = [ways[person][at], ways[person][at + 1] ?? ways[person][at]];
    const share = clamp((gone - times[at]) / (times[at + 1] - times[at]) || 0, 0, 1);
    return from.map((value, axis) => value + (to[axis] - value) * share);
  });
}

function draw() {
  const [ratio, replay] = [devicePixelRatio, state.layer === "replay"];
  [canvas.width, canvas.height] = [canvas.clientWidth * ratio, canvas.clientHeight * ratio];
  pen.scale(ratio, ratio);
  const side = factor * state.zoom;
  for (const image of replay ? [images.replay, hazard] : [images[state.layer]]) {
    pen.imageSmoothingEnabled = across * side * ratio < image.width;
    pen.drawImage(image, state.left, state.top, across * side, down * side * aspect);
  }
  const width = clamp(state.zoom / 5, ways.length > 30 ? 1 : 2.5, 7);
  stroke(ways, data.colours.way, width);
  stroke([state.picked], "#fff", width + 1);
  for (const { name, path, colour, cells } of marks) {
    const radius = clamp(state.zoom * 0.4, cells.length > 60 ? 3 : 7, 16);
    for (const cell of replay && name === "person" ? walkers() : cells) {
      pen.save();
      pen.transform(radius, 0, 0, radius, ...screen(cell));
      Object.assign(pen, { fillStyle: colour, strokeStyle: data.colours.ink, lineWidth: 1.2 / radius });
      pen.fill(path);
      pen.stroke(path);
      pen.restore();
    }
  }
  if (state.cursor) {
    const [[row, col], reach] = [cellOf(blockOf(state.cursor)), Math.max(factor / 2, 3 / state.zoom)];
    stroke([[[-1, -1], [-1, 1], [1, 1], [1, -1], [-1, -1]].map(([y, x]) => [row + y * reach, col + x * reach])], "#fff", 1);
  }
  Object.assign(canvas.dataset, { view: JSON.stringify([state.left, state.top, state.zoom, aspect]) });
}

let frame = 0;
function redraw() {
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(draw);
}

// Panning and zooming

const fitting = () => 0.96 * Math.min(canvas.clientWidth / cols, canvas.clientHeight / (rows * aspect));

function fit() {
  state.zoom = fitting();
  state.left = (canvas.clientWidth - cols * state.zoom) / 2;
  state.top = (canvas.clientHeight - rows * state.zoom * aspect) / 2;
  draw();
}

function zoom(by, [x, y] = [canvas.clientWidth / 2, canvas.clientHeight / 2]) {
  by = clamp(state.zoom * by, fitting() / 2, Math.max(120, fitting())) / state.zoom;
  Object.assign(state, { zoom: state.zoom * by, left: x - (x - state.left) * by, top: y - (y - state.top) * by });
  redraw();
}

function pan(right, lower) {
  Object.assign(state, { left: state.left + right, top: state.top + lower });
  redraw();
}

function withCellAt({ offsetX, offsetY }, act) {
  const row = Math.floor((offsetY - state.top) / (state.zoom * aspect));
  const col = Math.floor((offsetX - state.left) / state.zoom);
  if (row >= 0 && row < rows && col >= 0 && col < cols) act([row, col]);
}

const fingers = new Map();
let dragged = 0;
canvas.onpointerdown = (event) => {
  canvas.setPointerCapture(event.pointerId);
  dragged = fingers.size ? Infinity : 0;
  fingers.set(event.pointerId, [event.offsetX, event.offsetY]);
};
canvas.onpointermove = (event) => {
  const [from, to] = [fingers.get(event.pointerId), [event.offsetX, event.offsetY]];
  if (!from) return withCellAt(event, point);
  const other = [...fingers.values()].find((finger) => finger !== from);
  const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
  if (other) zoom(apart(to, other) / (apart(from, other) || 1), other);
  else pan(to[0] - from[0], to[1] - from[1]);
  dragged += apart(from, to);
  fingers.set(event.pointerId, to);
};
canvas.onpointerup = (event) => fingers.delete(event.pointerId) && dragged < 6 && withCellAt(event, pick);
canvas.onpointercancel = (event) => fingers.delete(event.pointerId);
canvas.onwheel = (event) => {
  event.preventDefault();
  zoom(Math.exp(-clamp(event.deltaY * (event.deltaMode ? 30 : 1), -150, 150) / 400), [event.offsetX, event.offsetY]);
};
canvas.onkeydown = (event) => {
  const cursor = state.cursor ?? ways[0]?.[0] ?? [rows >> 1, cols >> 1];
  const move = (lower, right) => () => {
    const stride = factor * (event.shiftKey ? 10 : 1);
    point([clamp(cursor[0] + lower * stride, 0, rows - 1), clamp(cursor[1] + right * stride, 0, cols - 1)]);
    const [x, y] = screen(state.cursor);
    pan(clamp(x, 8, canvas.clientWidth - 8) - x, clamp(y, 8, canvas.clientHeight - 8) - y);
  };
  const closer = () => zoom(1.5, screen(cursor));
  const action = {
    ArrowUp: move(-1, 0), ArrowDown: move(1, 0), ArrowLeft: move(0, -1), ArrowRight: move(0, 1),
    Enter: () => pick(cursor), "+": closer, "=": closer, "-": () => zoom(1 / 1.5), 0: fit,
    " ": () => (state.layer === "replay" ? play(!state.playing) : pick(cursor)),
  }[event.key];
  if (action && !event.ctrlKey && !event.metaKey && !event.altKey) {
    event.preventDefault();
    action();
  }
};
byId("in").onclick = () => zoom(1.5);
byId("out").onclick = () => zoom(1 / 1.5);
byId("fit").onclick = fit;

// The replay

function showTime() {
  const [time, picture] = [Math.fround(slider.valueAsNumber), new ImageData(across, down)];
  const pixels = new Uint32Array(picture.data.buffer);
  let reached = 0;
  values.arrival.forEach((arrival, block) => {
    if (arrival <= time) [pixels[block], reached] = [0xa01e3ce0, reached + 1];
  });
  hazard.getContext("2d").putImageData(picture, 0, 0);
  const out = escape.people.filter((person) => escape.depart + person.time <= slider.valueAsNumber).length;
  byId("clock").textContent = slider.ariaValueText = span(time) + (ways.length ? `, ${out} out` : "");
  Object.assign(byId("clock").dataset, { reached, people: JSON.stringify(walkers()) });
  redraw();
}

function play(on) {
  clearInterval(state.playing);
  byId("play").textContent = on ? "Pause" : "Play";
  const [first, last] = [Number(slider.min), Number(slider.max)];
  const lastOut = escape.people.reduce((time, person) => Math.max(time, person.time), 0) || last - first;
  let time = slider.valueAsNumber >= last ? first : slider.valueAsNumber;
  const tick = () => {
    // People may be out long before the hazard ends, so the rest plays faster.
    slider.value = time += (time < escape.depart + lastOut ? escape.depart + lastOut - first : last - first) / 200;
    showTime();
    if (time >= last) play(false);
  };
  state.playing = on && setInterval(tick, 40);
}

function showLayer(layer) {
  state.layer = layer;
  for (const legend of document.querySelectorAll(".legend")) legend.hidden = legend.dataset.layer !== layer;
  byId("replay").hidden = layer !== "replay";
  if (escape) play(false);
  redraw();
}

if (escape) {
  const times = [...values.arrival.filter((time) => Math.abs(time) < 1e30), ...escape.people.map((p) => escape.depart + p.time)];
  const first = Math.min(0, escape.depart);
  const last = times.reduce((a, b) => Math.max(a, b), Math.max(escape.depart, first + 1e-6));
  const step = 10 ** Math.floor(Math.log10((last - first) / 100));
  const [min, max] = [Math.floor(first / step) * step, Math.ceil(last / step) * step].map((end) => Number(end.toPrecision(12)));
  Object.assign(slider, { min, max, step, value: escape.depart });
  slider.oninput = () => [play(false), showTime()];
  byId("play").onclick = () => play(!state.playing);
  byId("layers").onchange = (event) => showLayer(event.target.value);
  byId("layers").hidden = false;
  showTime();
}
showLayer(state.layer);
let fittedWidth = 0;
new ResizeObserver(() => {
  if (canvas.clientWidth === fittedWidth) return redraw();
  fittedWidth = canvas.clientWidth;
  fit();
  document.body.dataset.ready = "true";
}).observe(canvas);
