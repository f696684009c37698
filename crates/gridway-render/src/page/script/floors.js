// Where the floors lie side by side. Places on that sheet are [x, y], in widths of a cell.

/** The gap between floors, as a share of the longer side of them all. */
const GAP_SHARE = 0.05;
/** With more floors than this along a side, the gaps shrink. */
const MOST_ROOMY_FLOORS = 8;

const floorsDown = Math.ceil(floors / floorsAcross);
const floorHeight = rows * aspect;
const gapShare = GAP_SHARE * Math.min(1, MOST_ROOMY_FLOORS / Math.max(floorsAcross, floorsDown));
// A reduced floor is drawn in whole blocks, so it may reach up to a block beyond its cells.
const floorGap = floors > 1 ? gapShare * Math.max(floorsAcross * cols, floorsDown * floorHeight) + factor - 1 : 0;
/** The room for a floor, with the gap to its right and that above it, which holds its label. */
const slot = { width: cols + floorGap, height: floorHeight + floorGap };
const sheet = { width: floorsAcross * slot.width - floorGap, height: floorsDown * slot.height };

const floorOf = ([row]) => Math.floor(row / floorStride);

/** A cell as the answer names it: [row, col], or [floor, row, col] if there are floors. */
const nameOf = ([row, col]) => (floors > 1 ? [floorOf([row]), row % floorStride, col] : [row, col]);

function floorCorner(floor) {
  return [(floor % floorsAcross) * slot.width, Math.floor(floor / floorsAcross) * slot.height + floorGap];
}

function centreOnSheet([row, col]) {
  const [left, top] = floorCorner(floorOf([row]));
  return [left + col + 0.5, top + ((row % floorStride) + 0.5) * aspect];
}

/** The cell at a place, or null beside the floors. */
function cellOnSheet([x, y]) {
  if (x < 0 || y < 0 || x >= sheet.width) return null;
  const floor = Math.floor(y / slot.height) * floorsAcross + Math.floor(x / slot.width);
  const [left, top] = floorCorner(floor);
  const row = Math.floor((y - top) / aspect);
  const col = Math.floor(x - left);
  return floor < floors && row >= 0 && row < rows && col < cols ? [floor * floorStride + row, col] : null;
}

/** Whether a step goes by stairs, a link or a seam: to another floor, or further than `reach` rows or columns. */
function isJump(from, to, reach = 1) {
  return floorOf(from) !== floorOf(to) || from.some((value, axis) => Math.abs(value - to[axis]) > reach);
}

/** The parts of a way between its jumps. */
function stretchesOf(cells, reach) {
  const stretches = [];
  for (const [at, cell] of cells.entries()) {
    if (at === 0 || isJump(cells[at - 1], cell, reach)) stretches.push([]);
    stretches.at(-1).push(cell);
  }
  return stretches;
}
