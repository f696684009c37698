"""Converging the values on the borders of chunks. Dask runs the tasks; this only picks which chunks to solve next."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Mapping
from typing import TypeAlias

import numpy as np

from .chunk import Solved
from .geometry import Chunk, Layout, Rim, Side
from .tasks import Tasks

Improve: TypeAlias = Callable[[Chunk, Rim, Solved | None], Callable[..., Solved]]
"""Makes the task that solves a chunk, given its ring and its solution before."""


class Frontier:
    """The chunks that need solving: those for whose rim a neighbour has found a value lower than their own.

    The least such value is a chunk's priority, as in Dijkstra's search.
    """

    def __init__(self, layout: Layout, seeded: list[Chunk]) -> None:
        self.layout = layout
        self.solved: dict[Chunk, Solved] = {}
        self.rims: dict[Chunk, Rim] = {}
        self.waiting: dict[Chunk, float] = dict.fromkeys(seeded, -np.inf)
        self.running: dict[Chunk, float] = {}

    def take(self) -> list[Chunk]:
        """The chunks to solve next. One beside a chunk of lower priority would soon be solved again, so it waits."""
        priority = dict(self.running)
        for chunk, least in self.waiting.items():
            priority[chunk] = min(least, priority.get(chunk, np.inf))

        def is_ready(chunk: Chunk) -> bool:
            beside = [priority.get(side.neighbour(chunk, 0), np.inf) for side in Side]
            return chunk not in self.running and min(beside) >= priority[chunk]

        chosen = sorted(filter(is_ready, self.waiting), key=priority.__getitem__)
        for chunk in chosen:
            self.running[chunk] = self.waiting.pop(chunk)
        return chosen

    def record(self, results: Mapping[Chunk, Solved]) -> None:
        for chunk, result in results.items():
            self.solved[chunk] = result
            self.rims[chunk] = result.mesh.rim
            del self.running[chunk]
        for chunk in results:
            neighbours = {contact.neighbour for contact in self.layout.contacts(chunk)}
            # It may have reached by itself what its neighbours found for it while it ran.
            if self.waiting.pop(chunk, None) is not None:
                for neighbour in neighbours & self.solved.keys():
                    self._relax(neighbour, {chunk})
            self._relax(chunk, neighbours)

    def _relax(self, chunk: Chunk, neighbours: set[Chunk]) -> None:
        """Queues those of these neighbours for whose rim the chunk has found a lower value."""
        ring = self.solved[chunk].mesh.ring
        for neighbour, side, on_ring, on_rim in self.layout.contacts(chunk):
            if neighbour not in neighbours:
                continue
            found = ring[side][on_ring]
            own = self.rims[neighbour][side.opposite][on_rim] if neighbour in self.rims else np.inf
            lower = found[found < own]
            if lower.size:
                self.waiting[neighbour] = min(self.waiting.get(neighbour, np.inf), lower.min())


def converge(layout: Layout, seeded: list[Chunk], tasks: Tasks, improve: Improve) -> dict[Chunk, Solved]:
    """The last solution of each chunk that was reached."""
    frontier = Frontier(layout, seeded)
    with contextlib.closing(tasks):
        while frontier.waiting or frontier.running:
            calls = {
                chunk: improve(chunk, layout.ring(chunk, frontier.rims, np.inf), frontier.solved.get(chunk))
                for chunk in frontier.take()
            }
            tasks.start("borders", calls)
            frontier.record(tasks.finished())
    return frontier.solved
