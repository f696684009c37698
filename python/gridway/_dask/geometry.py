"""Boxes of cells, their rims, and how chunks lie beside one another."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Mapping
from enum import IntEnum
from typing import NamedTuple, TypeAlias

import numpy as np

from .._arrays import Floats, Shape
from .._places import Cell, Places

Chunk: TypeAlias = tuple[int, int]
"""The row and the column of a chunk among the chunks."""

Rim: TypeAlias = list[Floats]
"""The outermost lines of a rectangle in the order of `Side`, each with both its corners.

The ring of a chunk is the rim of the chunk grown by one cell, and so lies in its neighbours.
"""


class Side(IntEnum):
    TOP = 0
    BOTTOM = 1
    LEFT = 2
    RIGHT = 3

    @property
    def opposite(self) -> Side:
        return (Side.BOTTOM, Side.TOP, Side.RIGHT, Side.LEFT)[self]

    def neighbour(self, chunk: Chunk, along: int) -> Chunk:
        """The chunk across this side, or with `along` -1 or 1 the one across either of its corners."""
        row, col = chunk
        away = -1 if self in (Side.TOP, Side.LEFT) else 1
        return (row + away, col + along) if self in (Side.TOP, Side.BOTTOM) else (row + along, col + away)


def overlap(a: range, b: range) -> range:
    return range(max(a.start, b.start), min(a.stop, b.stop))


def within(part: range, whole: range) -> slice:
    """Where a part lies in an array of the whole."""
    return slice(part.start - whole.start, part.stop - whole.start)


class Box(NamedTuple):
    """Within a chunk, rows and columns count from its first, so that its ring starts at -1."""

    rows: range
    cols: range

    @staticmethod
    def of(shape: Shape, corner: Cell = (0, 0)) -> Box:
        top, left = corner
        return Box(range(top, top + shape[0]), range(left, left + shape[1]))

    @property
    def shape(self) -> Shape:
        return len(self.rows), len(self.cols)

    @property
    def corner(self) -> Cell:
        return self.rows.start, self.cols.start

    def grown(self) -> Box:
        """With one more cell on every side."""
        return Box(range(self.rows.start - 1, self.rows.stop + 1), range(self.cols.start - 1, self.cols.stop + 1))

    def overlap(self, other: Box) -> Box:
        return Box(overlap(self.rows, other.rows), overlap(self.cols, other.cols))

    def within(self, whole: Box) -> tuple[slice, slice]:
        """Where it lies in an array of the whole."""
        return within(self.rows, whole.rows), within(self.cols, whole.cols)

    def sides(self) -> list[Box]:
        """Its outermost lines, in the order of `Side`."""
        rows, cols = self
        return [Box(rows[:1], cols), Box(rows[-1:], cols), Box(rows, cols[:1]), Box(rows, cols[-1:])]

    def holding(self, places: Places) -> Places:
        """The places that lie in it."""
        end = self.rows.stop, self.cols.stop
        is_inside = ((places.cells >= self.corner) & (places.cells < end)).all(axis=1)
        costs = None if places.costs is None else places.costs[is_inside]
        return Places(places.cells[is_inside], costs, places.edge)


def counted_from(corner: Cell, places: Places) -> Places:
    return places._replace(cells=places.cells - np.array(corner))


class Contact(NamedTuple):
    """Where a neighbour holds a stretch of a chunk's ring."""

    neighbour: Chunk
    side: Side
    """The side of the ring."""
    on_ring: slice
    on_rim: slice
    """The same cells on the opposite side of the neighbour's rim."""


class Layout:
    """How a raster is cut into chunks."""

    def __init__(self, chunks: tuple[tuple[int, ...], ...]) -> None:
        self.heights, self.widths = chunks
        self._tops = [0, *itertools.accumulate(self.heights)]
        self._lefts = [0, *itertools.accumulate(self.widths)]

    def __iter__(self) -> Iterator[Chunk]:
        return itertools.product(range(len(self.heights)), range(len(self.widths)))

    def __contains__(self, chunk: Chunk) -> bool:
        row, col = chunk
        return 0 <= row < len(self.heights) and 0 <= col < len(self.widths)

    def box(self, chunk: Chunk) -> Box:
        """Its cells in the whole raster."""
        row, col = chunk
        return Box.of((self.heights[row], self.widths[col]), corner=(self._tops[row], self._lefts[col]))

    def is_at_the_edge(self, chunk: Chunk) -> bool:
        return any(side.neighbour(chunk, 0) not in self for side in Side)

    def contacts(self, chunk: Chunk) -> Iterator[Contact]:
        first_cell = slice(0, 1)
        last_cell = slice(-1, None)
        for side in Side:
            across = (
                Contact(side.neighbour(chunk, -1), side, on_ring=first_cell, on_rim=last_cell),
                Contact(side.neighbour(chunk, 0), side, on_ring=slice(1, -1), on_rim=slice(None)),
                Contact(side.neighbour(chunk, 1), side, on_ring=last_cell, on_rim=first_cell),
            )
            yield from (contact for contact in across if contact.neighbour in self)

    def ring(self, chunk: Chunk, rims: Mapping[Chunk, Rim], blank: float) -> Rim:
        """The values around a chunk from its neighbours' rims, and `blank` where there are none."""
        height, width = self.box(chunk).grown().shape
        dtype = next(iter(rims.values()))[Side.TOP].dtype if rims else np.float64
        ring: Rim = [np.full(length, blank, dtype) for length in (width, width, height, height)]
        for contact in self.contacts(chunk):
            if contact.neighbour in rims:
                ring[contact.side][contact.on_ring] = rims[contact.neighbour][contact.side.opposite][contact.on_rim]
        return ring
