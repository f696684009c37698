// The ways of the answer, and the way from any cell.
// A stored way is its first node in a forest, where each node has a cell and leads to a node before it.

const forest = {
  gaps: await unpackArray(Uint32Array, data.travellers.forest.gaps),
  cells: await unpackArray(Uint32Array, data.travellers.forest.moves),
  // The time of the step from each node to its next.
  times: await unpackArray(Float32Array, data.travellers.forest.times),
};
const isEnd = (node) => forest.gaps[node] === 0;
const nextOf = (node) => node - forest.gaps[node];
const cellOfNode = (node) => cellOf(forest.cells[node]);

// A cell is stored as its difference from the cell of the next node.
for (let node = 0; node < forest.cells.length; node += 1) {
  if (!isEnd(node)) forest.cells[node] += forest.cells[nextOf(node)];
}

const getsOut = (traveller) => Boolean(traveller.fastest);
/** The fastest way is the latest too, unless another is stored. */
const wayOf = (traveller, kind) => traveller[kind] ?? traveller.fastest;
const deadlineOf = (way) => way.deadline ?? Infinity;

const travellers = await new Response(await unpack(data.travellers.records)).json();
for (const traveller of travellers) {
  traveller.start = cellOfNode(wayOf(traveller, "latest").node);
  if (traveller.choke) traveller.choke.cell = cellOf(traveller.choke.cell);
}

/** The stretches of a smoothed route, which are drawn in place of its cells. */
const legs = data.legs?.map((stretch) => stretch.map(cellOf));

/** The cells from a node up to the end of its way, or up to the first node that is among those `seen`. */
function cellsFrom(first, seen = new Set()) {
  const cells = [cellOfNode(first)];
  for (let node = first; !isEnd(node) && !seen.has(node); node = nextOf(node)) {
    seen.add(node);
    cells.push(cellOfNode(nextOf(node)));
  }
  return cells;
}

/** A line with only its ends and its bends, which is quicker to draw. */
function bendsOf(cells) {
  const isStraight = (at) => [0, 1].every((axis) => cells[at - 1][axis] + cells[at + 1][axis] === 2 * cells[at][axis]);
  return cells.filter((_, at) => at === 0 || at === cells.length - 1 || !isStraight(at));
}

/** A way as it is drawn: its stretches, with a jump from each to the next. */
const courseOf = (cells) => legs ?? stretchesOf(cells).map(bendsOf);

/** The courses that cover the ways of one kind, each stretch once: of those who get out, and of those who miss it. */
function linesOf(kind) {
  const lines = { taken: [], missed: [] };
  const seen = new Set();
  for (const traveller of travellers.filter(getsOut)) {
    lines.taken.push(courseOf(cellsFrom(wayOf(traveller, kind).node, seen)));
  }
  for (const traveller of travellers.filter((traveller) => !getsOut(traveller) && traveller[kind])) {
    lines.missed.push(courseOf(cellsFrom(traveller[kind].node, seen)));
  }
  return lines;
}

const linesByKind = { fastest: linesOf("fastest"), latest: escape && linesOf("latest") };

/** Who starts in a cell, or else in its block; of several, the one with the least time. */
function travellerAt(cell) {
  const inBlock = travellers.filter(({ start }) => blockOf(start) === blockOf(cell));
  const inCell = inBlock.filter(({ start }) => start[0] === cell[0] && start[1] === cell[1]);
  const deadline = (traveller) => deadlineOf(wayOf(traveller, "latest"));
  const candidates = inCell.length > 0 ? inCell : inBlock;
  return candidates.reduce((least, other) => (deadline(other) < deadline(least) ? other : least), candidates[0]);
}

/** Someone's way of one kind. One who is too late has only a latest way. */
function travellersWay(traveller, kind) {
  const way = wayOf(traveller, kind) ?? traveller.latest;
  const closesEarly = Boolean(traveller.latest) && way !== traveller.latest;
  const cells = cellsFrom(way.node);
  return {
    cells,
    course: courseOf(cells),
    kind: way === traveller.latest ? "latest" : kind,
    time: way.time,
    deadline: deadlineOf(way),
    choke: closesEarly ? null : traveller.choke,
    closesEarly,
    isMissed: !getsOut(traveller),
  };
}

/** The way along the stored directions, which in an escape is the latest. Between blocks it is only a sketch. */
function blocksWay(first) {
  if (stepsToNext[first] === NO_WAY) return null;
  const cells = [sampleOf(first)];
  for (let block = first; stepsToNext[block] !== 0; block += stepsToNext[block]) {
    cells.push(sampleOf(block + stepsToNext[block]));
  }
  // The samples of neighbouring blocks lie less than two blocks apart. A sketch may also skip a block on foot.
  const course = data.directionsJump ? stretchesOf(cells, 2 * factor - 1) : [cells];
  const way = { cells, course, kind: "latest", isSketch: factor > 1 };
  return escape ? { ...way, deadline: storedTime(values.deadline[first]), choke: chokeOf(first) } : way;
}

/** The way that a click on a cell shows, with its own deadline; null if there is none. */
function wayFrom(cell, kind) {
  const traveller = travellerAt(cell);
  return traveller ? travellersWay(traveller, kind) : blocksWay(blockOf(cell));
}
