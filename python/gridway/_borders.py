"""Converging the values on the borders of chunks. Dask runs the tasks; this only picks which chunks to solve next."""

from __future__ import annotations

import itertools
import os
import sys
from collections.abc import Callable, Iterator, Mapping
from typing import Any

import dask
import numpy as np

from ._arrays import Cell
from ._chunk import Rim, Solved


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
        ring: Rim = [np.full(length, blank) for length in (width, width, height, height)]
        for other, side, ours, theirs in self.pieces(chunk):
            if other in rims:
                ring[side][ours] = rims[other][side ^ 1][theirs]
        return ring


def _slots() -> int:
    """How many tasks the scheduler can run at once."""
    if distributed := sys.modules.get("distributed"):
        try:
            return max(1, sum(distributed.get_client().nthreads().values()))
        except ValueError:
            pass
    return int(dask.config.get("num_workers", None) or os.cpu_count() or 1)


def converge(layout: Layout, seeded: list[Cell], task: Callable[[Cell, Rim], Any]) -> dict[Cell, Solved]:
    """The last solution of each chunk that was reached. A chunk waits for a turn only while a neighbour offers one of
    its border cells less than it has."""
    solved: dict[Cell, Solved] = {}
    rims: dict[Cell, Rim] = {}
    waiting, slots = dict.fromkeys(seeded, -np.inf), _slots()
    while waiting:
        # A chunk with a more urgent neighbour would soon be solved again, so it only gets a slot that is spare.
        order = sorted(waiting, key=waiting.__getitem__)
        ready = [c for c in order if all(waiting.get(other, np.inf) >= waiting[c] for other, *_ in layout.pieces(c))]
        batch = list(dict.fromkeys(ready + order))[: -(-len(ready) // slots) * slots]
        results = dask.compute(*(task(chunk, layout.ring(chunk, rims, np.inf)) for chunk in batch))
        for chunk, result in zip(batch, results, strict=True):
            solved[chunk], rims[chunk] = result, result.own
            del waiting[chunk]
        for chunk in batch:
            for other, side, ours, theirs in layout.pieces(chunk):
                offered = solved[chunk].ring[side][ours]
                better = offered[offered < (rims[other][side ^ 1][theirs] if other in rims else np.inf)]
                if better.size:
                    waiting[other] = min(waiting.get(other, np.inf), better.min())
    return solved
