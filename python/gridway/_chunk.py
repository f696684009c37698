"""What a Dask task does with one chunk. Nothing here needs Dask."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._arrays import NOWHERE, Cell, Floats, Spots, costs, floats
from ._asks import EscapeAsk, FieldAsk
from ._ground import Ground

Rim: TypeAlias = list[Floats]
"""The top, bottom, left and right lines of a rectangle, corners included in all."""

TIE = 1e-9
EDGE = NOWHERE._replace(edge=True)


def rim(values: Floats) -> Rim:
    return [line.copy() for line in (values[0], values[-1], values[:, 0], values[:, -1])]


@dataclass(frozen=True)
class Plan:
    """What all chunks share. The rasters of `ground` and `ask` are stand-ins for those that `names` lists."""

    ground: Ground
    ask: FieldAsk | EscapeAsk
    names: list[str]
    zero: str | None
    shape: Cell

    def converted(self, name: str, block: Any) -> Floats:
        return costs(block, self.zero or "free") if name == "cost" and not self.ground.walk else floats(name, block)


class Job(NamedTuple):
    """What one chunk needs besides its own values. A ring is the rim of the chunk grown by one cell."""

    corner: Cell
    rings: list[Rim]
    """Of each raster."""
    sizes: list[tuple[float, float]]
    places: list[Spots]
    """Sources or exits, doors and hazards, in and around the chunk."""


class Solved(NamedTuple):
    own: Rim
    ring: Rim
    nearest_tie: float
    """How little after the time of leaving a deadline lies."""
    latest: float
    """The size of the hazard's times."""


def survey(plan: Plan, *blocks: Any) -> tuple[list[Rim], bool]:
    """The rim of each raster, and whether the costs are integers with a 0."""
    edges = [[block[:1], block[-1:], block[:, :1], block[:, -1:]] for block in blocks]
    rims = [
        [plan.converted(name, line).ravel().copy() for line in lines]
        for name, lines in zip(plan.names, edges, strict=True)
    ]
    return rims, blocks[0].dtype.kind in "iu" and not blocks[0].all()


def _grown(values: Floats, ring: Rim) -> Floats:
    """A chunk inside its ring, inside a ring of walls that keeps the edge of the block from passing for an exit."""
    grown = np.empty((values.shape[0] + 4, values.shape[1] + 4), values.dtype)
    grown[[0, -1]] = grown[:, [0, -1]] = np.nan
    inner = grown[1:-1, 1:-1]
    inner[1:-1, 1:-1] = values
    inner[0], inner[-1], inner[:, 0], inner[:, -1] = ring
    return grown


def _solve(plan: Plan, job: Job, known: Rim, slack: float, blocks: tuple[Any, ...]) -> tuple[Floats, Floats | None]:
    """The values of the chunk with its ring, least where best, and its arrival times."""
    (top, left), (rows, cols) = job.corner, blocks[0].shape
    # Where the chunk lies on the raster's own edge, both rings are cut off.
    first = np.array([2 * (top == 0), 2 * (left == 0)])
    last = rows + 4 - 2 * (top + rows == plan.shape[0]), cols + 4 - 2 * (left + cols == plan.shape[1])
    window, shift = np.s_[first[0] : last[0], first[1] : last[1]], np.array(job.corner) - 2 + first
    rasters = {
        name: np.ascontiguousarray(_grown(plan.converted(name, block), ring)[window])
        for name, block, ring in zip(plan.names, blocks, job.rings, strict=True)
    }
    places, doors, hazard = (spots._replace(cells=spots.cells - shift) for spots in job.places)
    ground = plan.ground._replace(
        values=rasters["cost"],
        sizes=job.sizes if len(job.sizes) == 1 else job.sizes[first[0] : last[0]],
        friction=rasters.get("friction"),
        slowdown=rasters.get("slowdown"),
        layers=[(name, rasters[f"layers[{name!r}]"]) for name, _ in plan.ground.layers],
        doors=doors,
        hazard=hazard,
    )
    across, down = np.arange(1, cols + 3), np.arange(1, rows + 3)
    lines = [np.broadcast_arrays(*line) for line in ((1, across), (rows + 2, across), (down, 1), (down, cols + 2))]
    values = np.concatenate(known)
    seeds = Spots(np.hstack(lines).T[values < np.inf] - first, values[values < np.inf].astype(np.float64))
    try:
        if isinstance(plan.ask, FieldAsk):
            starts = np.zeros(len(places.cells)) if places.costs is None else places.costs
            both = Spots(
                np.vstack([places.cells, seeds.cells]), np.append(starts, values[values < np.inf]), places.edge
            )
            ask = plan.ask._replace(places=both)
            # In a chunk that nothing reaches, the edge stands in for a source, and is out of reach too.
            solved = _native.field(
                ground, ask if len(both.cells) or both.edge else ask._replace(places=EDGE, max_cost=-np.inf)
            )
        else:
            escape = plan.ask._replace(people=NOWHERE, exits=places, arrival=rasters.get("arrival"))
            solved = _native.urgencies(ground, escape, seeds, slack)
    except ValueError as error:
        moved = re.sub(
            r"\[(\d+), (\d+)\]", lambda at: f"[{int(at[1]) + shift[0]}, {int(at[2]) + shift[1]}]", str(error)
        )
        raise ValueError(moved) from None
    start = 2 - first
    return solved[max(start[0] - 1, 0) : start[0] + rows + 1, max(start[1] - 1, 0) : start[1] + cols + 1], rasters.get(
        "arrival"
    )


def _inside(job: Job, values: Floats, shape: tuple[int, ...]) -> Floats:
    return values[int(job.corner[0] > 0) :, int(job.corner[1] > 0) :][: shape[0], : shape[1]]


def borders(plan: Plan, job: Job, known: Rim, slack: float, *blocks: Any) -> Solved:
    """Solves a chunk, and keeps only its rim and what it offers the cells around it."""
    (values, arrival), (rows, cols) = _solve(plan, job, known, slack, blocks), blocks[0].shape
    own, before = _inside(job, values, (rows, cols)), [int(start == 0) for start in job.corner]
    missing = [(before[1], cols + 2 - before[1] - values.shape[1])] * 2 + [
        (before[0], rows + 2 - before[0] - len(values))
    ] * 2
    ring = [np.pad(line, pad, constant_values=np.inf) for line, pad in zip(rim(values), missing, strict=True)]
    if not isinstance(plan.ask, EscapeAsk) or arrival is None:
        return Solved(rim(own), ring, np.inf, 0.0)
    soonest = -own.max(where=own < -plan.ask.depart, initial=-np.inf) - plan.ask.depart
    return Solved(rim(own), ring, float(soonest), float(np.abs(arrival).max(where=np.isfinite(arrival), initial=0)))


def finish(task: NDArray[Any], *blocks: Any) -> Floats:
    """Solves a chunk from its final borders. `task` holds the plan, the job, and the borders without and with slack."""
    plan, job, known, tied = task.item()
    values = _inside(job, _solve(plan, job, known, 0.0, blocks)[0], blocks[0].shape)
    if isinstance(plan.ask, FieldAsk):
        return values
    values = 0.0 - values
    if tied is not None:
        too_late = -_inside(job, _solve(plan, job, tied, TIE, blocks)[0], values.shape) <= plan.ask.depart
        values[too_late] = np.minimum(values[too_late], plan.ask.depart)
    return values


def floor(plan: Plan, *blocks: Any) -> Floats:
    """1 where every raster has a value, and NaN on walls."""
    is_open = np.logical_and.reduce(
        [np.isfinite(plan.converted(*raster)) for raster in zip(plan.names, blocks, strict=True)]
    )
    return np.where(is_open, np.float32(1), np.float32(np.nan))
