"""What is kept of a solved chunk: its values along a few lines, which cut it into blocks.

A better border seldom changes much of a chunk. Blocks share the lines between them, so every step lies in one block,
and only those on whose outline a value fell need solving again.
"""

from __future__ import annotations

import itertools
from collections.abc import Iterator

import numpy as np

from .._arrays import Floats, Shape
from .geometry import Box, Rim, overlap, within

BLOCKS_A_SIDE = 6

# A line of the axis ROW is one row, and runs along the columns. They index a `Box` and a shape.
ROW = 0
COL = 1
ALONG = {ROW: COL, COL: ROW}


class Mesh:
    def __init__(self, shape: Shape) -> None:
        self._own = Box.of(shape)
        self._ringed = self._own.grown()
        self._spans: dict[int, list[range]] = {}
        """For each axis, the rows or columns of each course of blocks."""
        self._lines: dict[int, dict[int, Floats]] = {}
        """For each axis, the values of the lines that are kept, by their row or column."""
        for axis in (ROW, COL):
            length = shape[axis]
            cuts = sorted({(length + 1) * block // BLOCKS_A_SIDE - 1 for block in range(BLOCKS_A_SIDE + 1)})
            self._spans[axis] = [range(first, last + 1) for first, last in itertools.pairwise(cuts)]
            line_length = len(self._ringed[ALONG[axis]])
            self._lines[axis] = {at: np.full(line_length, np.inf) for at in (*cuts, 0, length - 1)}
        self._stale: dict[Box, float] = {}
        """The blocks to solve again, with the least value that fell on the outline of each."""

    def outline(self, box: Box) -> Rim:
        rows, cols = box.within(self._ringed)
        return [
            self._lines[ROW][box.rows[0]][cols],
            self._lines[ROW][box.rows[-1]][cols],
            self._lines[COL][box.cols[0]][rows],
            self._lines[COL][box.cols[-1]][rows],
        ]

    @property
    def rim(self) -> Rim:
        return self.outline(self._own)

    @property
    def ring(self) -> Rim:
        return self.outline(self._ringed)

    def whole(self) -> Iterator[Box]:
        """The chunk with its ring, after whose solution no block is stale."""
        yield self._ringed
        self._stale.clear()

    def stale_boxes(self) -> Iterator[Box]:
        """What to solve next, until no block is stale. Blocks come singly until that has cost as much as the whole."""
        allowance = BLOCKS_A_SIDE**2
        while 0 < len(self._stale) <= allowance:
            block = min(self._stale, key=self._stale.__getitem__)
            yield block
            del self._stale[block]
            allowance -= 1
        if self._stale:
            yield from self.whole()

    def lower_ring(self, ring: Rim) -> None:
        """Takes the better values from the neighbours."""
        top, bottom, left, right = ring
        rows, cols = self._ringed
        self._lower_line(ROW, rows[0], cols, top)
        self._lower_line(ROW, rows[-1], cols, bottom)
        self._lower_line(COL, cols[0], rows, left)
        self._lower_line(COL, cols[-1], rows, right)

    def lower(self, box: Box, values: Floats) -> None:
        """Takes the better values from the solution of a box."""
        for row in self._lines[ROW]:
            if row in box.rows:
                self._lower_line(ROW, row, box.cols, values[row - box.rows.start])
        for col in self._lines[COL]:
            if col in box.cols:
                self._lower_line(COL, col, box.rows, values[:, col - box.cols.start])

    def _lower_line(self, axis: int, at: int, stretch: range, new: Floats) -> None:
        old = self._lines[axis][at][within(stretch, self._ringed[ALONG[axis]])]
        is_better = new < old
        if not is_better.any():
            return
        old[is_better] = new[is_better]
        fallen = np.where(is_better, new, np.inf)
        for across, along in itertools.product(self._spans[axis], self._spans[ALONG[axis]]):
            shared = overlap(along, stretch)
            if at not in (across[0], across[-1]) or not shared:
                continue
            block = Box(across, along) if axis == ROW else Box(along, across)
            least = float(fallen[within(shared, stretch)].min())
            if least < self._stale.get(block, np.inf):
                self._stale[block] = least
