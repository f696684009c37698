// What the engine stored. A cell is [row, col].
// A block is a square of `factor` cells a side, and blocks are numbered in reading order.

const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const { rows, cols, factor, aspect, escape } = data;
const blockRows = Math.ceil(rows / factor);
const blockCols = Math.ceil(cols / factor);
const NO_WAY = -(2 ** 31);

async function unpack(text) {
  const bytes = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).arrayBuffer();
}

/** The first bytes of all values are stored first, then the second bytes, and so on. */
async function unpackFloats(text) {
  const byPlace = new Uint8Array(await unpack(text));
  const size = Float32Array.BYTES_PER_ELEMENT;
  const count = byPlace.length / size;
  const byValue = byPlace.map((_, at) => byPlace[(at % size) * count + Math.floor(at / size)]);
  return new Float32Array(byValue.buffer);
}

/** Cells are stored as rows and columns in turn. */
const cellsOf = (flat) => Array.from({ length: flat.length / 2 }, (_, at) => [flat[2 * at], flat[2 * at + 1]]);

const stepsToNext = new Int32Array(await unpack(data.next));
const values = {};
for (const { key, bytes } of data.values) values[key] = await unpackFloats(bytes);
const images = {};
for (const [name, url] of Object.entries(data.layers)) {
  images[name] = new Image();
  images[name].src = url;
  await images[name].decode();
}
const ways = data.ways.map(cellsOf);
const marks = data.marks.map((mark) => ({ ...mark, cells: cellsOf(mark.cells), path: new Path2D(mark.path) }));

const blockOf = ([row, col]) => Math.floor(row / factor) * blockCols + Math.floor(col / factor);

/** The cell in the middle of a block. The last blocks of a row or a column may be cut short. */
function middleOf(block) {
  const middle = (first, end) => first + Math.floor(Math.min(factor, end - first) / 2);
  return [middle(Math.floor(block / blockCols) * factor, rows), middle((block % blockCols) * factor, cols)];
}

/** Someone who starts in the block has the way of the answer; any other cell follows the stored directions. */
function wayFrom(block) {
  const own = ways.find((way) => blockOf(way[0]) === block);
  if (own) return own;
  if (stepsToNext[block] === NO_WAY) return [];
  const way = [middleOf(block)];
  while (stepsToNext[block] !== 0) {
    block += stepsToNext[block];
    way.push(middleOf(block));
  }
  return way;
}

/** Deadlines are stored as 32-bit floats, so the departure is rounded in the same way. */
const isTooLate = (deadline) => deadline <= Math.fround(escape.depart);
