"""Converging the values on the borders of chunks. Dask runs the tasks; this only picks which chunks to solve next."""

from __future__ import annotations

import contextlib
import itertools
from collections.abc import Callable, Iterator, Mapping

import numpy as np

from ._arrays import Cell
from ._chunk import Solved
from ._mesh import Rim
from ._tasks import Tasks


class Layout:
    def __init__(self, chunks: tuple[tuple[int, ...], ...]) -> None:
        self.heights, self.widths = chunks
        self.tops, self.lefts = ([0, *itertools.accumulate(sizes)] for sizes in chunks)

    def __iter__(self) -> Iterator[Cell]:
        return itertools.product(range(len(self.heights)), range(len(self.widths)))

    def pieces(self, chunk: Cell) -> Iterator[tuple[Cell, int, slice, slice]]:
        """Each neighbour, with a side of the chunk's ring, the stretch of it that the neighbour holds, and where that
        lies on the neighbour's opposite side."""
        stretches = {
            -1: (slice(0, 1), slice(-1, None)),
            0: (slice(1, -1), slice(None)),
            1: (slice(-1, None), slice(0, 1)),
        }
        for side, along in itertools.product(range(4), stretches):
            away = 1 if side % 2 else -1
            row, col = (chunk[0] + away, chunk[1] + along) if side < 2 else (chunk[0] + along, chunk[1] + away)
            if 0 <= row < len(self.heights) and 0 <= col < len(self.widths):
                yield (row, col), side, *stretches[along]

    def ring(self, chunk: Cell, rims: Mapping[Cell, Rim], blank: float) -> Rim:
        """The values around a chunk, from its neighbours' rims."""
        width, height = self.widths[chunk[1]] + 2, self.heights[chunk[0]] + 2
        dtype = next(iter(rims.values()))[0].dtype if rims else np.float64
        ring: Rim = [np.full(length, blank, dtype) for length in (width, width, height, height)]
        for other, side, ours, theirs in self.pieces(chunk):
            if other in rims:
                ring[side][ours] = rims[other][side ^ 1][theirs]
        return ring


class Front:
    """A chunk waits for a turn only while a neighbour offers a cell on its rim less than that has."""

    def __init__(self, layout: Layout, seeded: list[Cell]) -> None:
        self.layout = layout
        self.solved: dict[Cell, Solved] = {}
        self.rims: dict[Cell, Rim] = {}
        self.waiting = dict.fromkeys(seeded, -np.inf)
        """With the least such offer, which is how urgent the chunk is."""
        self.running: dict[Cell, float] = {}

    def take(self) -> list[Cell]:
        """The chunks to solve next. One beside a more urgent chunk would soon be solved again, so it waits."""
        urgency = self.running | {c: min(least, self.running.get(c, np.inf)) for c, least in self.waiting.items()}

        def is_ready(chunk: Cell) -> bool:
            beside = ((chunk[0] + down, chunk[1] + right) for down, right in ((-1, 0), (1, 0), (0, -1), (0, 1)))
            return chunk not in self.running and all(urgency.get(other, np.inf) >= urgency[chunk] for other in beside)

        chosen = sorted(filter(is_ready, self.waiting), key=urgency.__getitem__)
        self.running |= {chunk: self.waiting.pop(chunk) for chunk in chosen}
        return chosen

    def record(self, results: Mapping[Cell, Solved]) -> None:
        for chunk, result in results.items():
            self.solved[chunk], self.rims[chunk] = result, result.mesh.own
            del self.running[chunk]
        for chunk in results:
            neighbours = {other for other, *_ in self.layout.pieces(chunk)}
            # What it was offered while it ran, it may have reached by itself.
            if self.waiting.pop(chunk, None) is not None:
                for other in neighbours & self.solved.keys():
                    self._offer(other, {chunk})
            self._offer(chunk, neighbours)

    def _offer(self, chunk: Cell, takers: set[Cell]) -> None:
        ring = self.solved[chunk].mesh.ring
        for other, side, ours, theirs in self.layout.pieces(chunk):
            if other in takers:
                offered = ring[side][ours]
                better = offered[offered < (self.rims[other][side ^ 1][theirs] if other in self.rims else np.inf)]
                if better.size:
                    self.waiting[other] = min(self.waiting.get(other, np.inf), better.min())


def converge(
    layout: Layout, seeded: list[Cell], tasks: Tasks, call: Callable[[Cell, Rim, Solved | None], Callable[..., Solved]]
) -> dict[Cell, Solved]:
    """The last solution of each chunk that was reached. `call` is given a chunk, its ring and its solution before."""
    front = Front(layout, seeded)
    with contextlib.closing(tasks):
        while front.waiting or front.running:
            rings = {chunk: layout.ring(chunk, front.rims, np.inf) for chunk in front.take()}
            tasks.start("borders", {chunk: call(chunk, ring, front.solved.get(chunk)) for chunk, ring in rings.items()})
            front.record(tasks.finished())
    return front.solved
