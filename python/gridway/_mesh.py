"""What is kept of a solved chunk: its values along a few lines, which cut it into blocks.

A better border seldom changes much of a chunk. Blocks share the lines between them, so every step lies in one block,
and only those on whose outline a value fell need solving again.
"""

from __future__ import annotations

import itertools
from collections.abc import Iterator
from typing import TypeAlias

import numpy as np

from ._arrays import Cell, Floats

Rim: TypeAlias = list[Floats]
"""The top, bottom, left and right lines of a rectangle, corners included in all."""

Box: TypeAlias = tuple[range, range]
"""Rows and columns, counted from the chunk's first. The ring of its neighbours' cells starts at -1."""

BLOCKS_A_SIDE = 6


def ringed(shape: Cell) -> Box:
    return range(-1, shape[0] + 1), range(-1, shape[1] + 1)


def overlap(a: range, b: range) -> range:
    return range(max(a.start, b.start), min(a.stop, b.stop))


def within(part: range, whole: range) -> slice:
    """Where a part lies in an array of the whole."""
    return slice(part.start - whole.start, part.stop - whole.start)


class Mesh:
    def __init__(self, shape: Cell) -> None:
        self.shape, self.whole = shape, ringed(shape)
        cuts = [sorted({(side + 1) * n // BLOCKS_A_SIDE - 1 for n in range(BLOCKS_A_SIDE + 1)}) for side in shape]
        self._spans = [[range(first, last + 1) for first, last in itertools.pairwise(each)] for each in cuts]
        self._lines: list[dict[int, Floats]] = [
            {at: np.full(shape[1 - axis] + 2, np.inf) for at in (*cuts[axis], 0, shape[axis] - 1)} for axis in (0, 1)
        ]
        self._stale: dict[Box, float] = {}
        """The blocks to solve again, with the least value that fell on the outline of each."""

    def outline(self, box: Box) -> Rim:
        along = [within(span, whole) for span, whole in zip(box, self.whole, strict=True)]
        return [self._lines[axis][box[axis][end]][along[1 - axis]] for axis in (0, 1) for end in (0, -1)]

    @property
    def own(self) -> Rim:
        return self.outline((range(self.shape[0]), range(self.shape[1])))

    @property
    def ring(self) -> Rim:
        return self.outline(self.whole)

    def boxes(self, is_new: bool) -> Iterator[Box]:
        """What to solve next, until no block is stale. Blocks come singly until that has cost as much as the whole."""
        for allowance in range(0 if is_new else BLOCKS_A_SIDE**2, 0, -1):
            if not self._stale:
                return
            if len(self._stale) > allowance:
                break
            yield (block := min(self._stale, key=self._stale.__getitem__))
            del self._stale[block]
        if is_new or self._stale:
            yield self.whole
            self._stale.clear()

    def lower_ring(self, ring: Rim) -> None:
        for (axis, end), values in zip(itertools.product((0, 1), (0, -1)), ring, strict=True):
            self._lower(axis, self.whole[axis][end], self.whole[1 - axis], values)

    def lower(self, box: Box, values: Floats) -> None:
        """Takes the better values from the solution of a box."""
        for axis, lines in enumerate(self._lines):
            for at in filter(box[axis].__contains__, lines):
                line = values[:, at - box[1].start] if axis else values[at - box[0].start]
                self._lower(axis, at, box[1 - axis], line)

    def _lower(self, axis: int, at: int, along: range, new: Floats) -> None:
        old = self._lines[axis][at][within(along, self.whole[1 - axis])]
        if not (better := new < old).any():
            return
        old[better], fallen = new[better], np.where(better, new, np.inf)
        for across, span in itertools.product(self._spans[axis], self._spans[1 - axis]):
            if at in (across[0], across[-1]) and (shared := overlap(span, along)):
                block, least = (span, across) if axis else (across, span), float(fallen[within(shared, along)].min())
                if least < self._stale.get(block, np.inf):
                    self._stale[block] = least
