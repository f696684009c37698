"""What a Dask task does with one chunk. Nothing here needs Dask."""

from __future__ import annotations

import copy
import re
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from . import _native
from ._arrays import NOWHERE, Cell, Floats, Spots, costs, floats, open_cells
from ._asks import EscapeAsk, FieldAsk
from ._ground import Ground
from ._mesh import Box, Mesh, Rim, overlap, ringed, within

TIE = 1e-9
EDGE = NOWHERE._replace(edge=True)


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
    """Of all cells, or of each row from the second above the chunk."""
    places: Spots
    """Sources or exits. Like doors and hazards, they are those in the chunk and on its ring."""
    doors: Spots
    hazard: Spots


class Solved(NamedTuple):
    mesh: Mesh
    nearest_tie: float = np.inf
    """No deadline lies less than this after the time of leaving."""
    latest: float = 0.0
    """The size of the hazard's times."""


class Solution(NamedTuple):
    box: Box
    values: Floats
    """The least are the best."""
    arrival: Floats | None


def survey(plan: Plan, *rasters: Any) -> tuple[list[Rim], bool]:
    """The rim of each raster, and whether the costs are integers with a 0."""
    edges = [[raster[:1], raster[-1:], raster[:, :1], raster[:, -1:]] for raster in rasters]
    rims = [
        [plan.converted(name, line).ravel().copy() for line in lines]
        for name, lines in zip(plan.names, edges, strict=True)
    ]
    return rims, rasters[0].dtype.kind in "iu" and not rasters[0].all()


def _sides(box: Box) -> list[Box]:
    return [(box[0][:1], box[1]), (box[0][-1:], box[1]), (box[0], box[1][:1]), (box[0], box[1][-1:])]


def _cut(plan: Plan, name: str, raster: Any, ring: Rim, box: Box) -> Floats:
    """A box of a chunk and its ring. Beyond the ring are walls."""
    inner = overlap(box[0], range(raster.shape[0])), overlap(box[1], range(raster.shape[1]))
    values = plan.converted(name, raster[inner[0].start : inner[0].stop, inner[1].start : inner[1].stop])
    if inner == box:
        return values
    out = np.empty((len(box[0]), len(box[1])), values.dtype)
    out[[0, -1]] = out[:, [0, -1]] = np.nan
    for (rows, cols), piece in zip([inner, *_sides(ringed(raster.shape))], [values, *ring], strict=True):
        if (down := overlap(rows, box[0])) and (across := overlap(cols, box[1])):
            shared = piece.reshape(len(rows), len(cols))[within(down, rows), within(across, cols)]
            out[within(down, box[0]), within(across, box[1])] = shared
    return out


def _seeds(box: Box, known: Rim) -> Spots:
    """The cells on the outline of a box that have a value."""
    cells = np.hstack([np.mgrid[a.start : a.stop, b.start : b.stop].reshape(2, -1) for a, b in _sides(box)]).T
    values = np.concatenate(known, dtype=np.float64)
    return Spots(cells[values < np.inf], values[values < np.inf])


def _search(ground: Ground, ask: FieldAsk | EscapeAsk, places: Spots, seeds: Spots, slack: float) -> Floats:
    if isinstance(ask, EscapeAsk):
        return _native.urgencies(ground, ask._replace(people=NOWHERE, exits=places), seeds, slack)
    starts = [np.zeros(len(each.cells)) if each.costs is None else each.costs for each in (places, seeds)]
    both = Spots(np.vstack([places.cells, seeds.cells]), np.concatenate(starts), places.edge)
    if len(both.cells) or both.edge:
        return _native.field(ground, ask._replace(places=both))
    # In a chunk that nothing reaches, the edge stands in for a source, and is out of reach too.
    return _native.field(ground, ask._replace(places=EDGE, max_cost=-np.inf))


def _solve(plan: Plan, job: Job, box: Box, known: Rim, slack: float, rasters: tuple[Any, ...]) -> Solution:
    """Solves a box from the values on its outline, and from the job's places."""
    # Walls beyond the ring keep it from passing for the raster's edge.
    pad = int(job.places.edge)
    rows, cols = (
        overlap(range(span.start - pad, span.stop + pad), range(-start, side - start))
        for span, start, side in zip(box, job.corner, plan.shape, strict=True)
    )
    named = {name: _cut(plan, name, rasters[n], job.rings[n], (rows, cols)) for n, name in enumerate(plan.names)}
    top, left = job.corner[0] + rows.start, job.corner[1] + cols.start
    places, doors, hazard = (
        spots.moved(-top, -left).within((0, 0), (len(rows), len(cols))) for spots in (job.places, job.doors, job.hazard)
    )
    ground = plan.ground._replace(
        values=named["cost"],
        sizes=job.sizes if len(job.sizes) == 1 else job.sizes[rows.start + 2 : rows.stop + 2],
        friction=named.get("friction"),
        slowdown=named.get("slowdown"),
        layers=[(name, named[f"layers[{name!r}]"]) for name, _ in plan.ground.layers],
        doors=doors,
        hazard=hazard,
    )
    ask = plan.ask._replace(arrival=named.get("arrival")) if isinstance(plan.ask, EscapeAsk) else plan.ask
    try:
        values = _search(ground, ask, places, _seeds(box, known).moved(-rows.start, -cols.start), slack)
    except ValueError as error:
        moved = re.sub(r"\[(\d+), (\d+)\]", lambda at: f"[{int(at[1]) + top}, {int(at[2]) + left}]", str(error))
        raise ValueError(moved) from None
    down, across = overlap(rows, box[0]), overlap(cols, box[1])
    return Solution((down, across), values[within(down, rows), within(across, cols)], named.get("arrival"))


def borders(plan: Plan, job: Job, known: Rim, before: Solved | None, slack: float, *rasters: Any) -> Solved:
    """Solves a chunk from its ring, or as much of it as that changes, and keeps only its mesh."""
    mesh, nearest_tie, latest = copy.deepcopy(before) if before else Solved(Mesh(rasters[0].shape))
    mesh.lower_ring(known)
    for box in mesh.boxes(is_new=before is None):
        # What the places give is on the mesh from the first solution on.
        solution = _solve(plan, job._replace(places=NOWHERE) if before else job, box, mesh.outline(box), slack, rasters)
        mesh.lower(solution.box, solution.values)
        if isinstance(plan.ask, EscapeAsk) and (arrival := solution.arrival) is not None:
            values, depart = solution.values, plan.ask.depart
            nearest_tie = min(nearest_tie, -values.max(where=values < -depart, initial=-np.inf) - depart)
            latest = max(latest, float(np.abs(arrival).max(where=np.isfinite(arrival), initial=0)))
    return Solved(mesh, nearest_tie, latest)


def finish(plan: Plan, job: Job, finals: list[Rim | None], *rasters: Any) -> Floats:
    """Solves a chunk from its final rim, which it lacks if nothing reached it. For deadlines, a second rim is that of
    the search that decides ties."""
    rows, cols = shape = rasters[0].shape
    box, job = (range(rows), range(cols)), job._replace(places=job.places._replace(edge=False))
    values = _solve(plan, job, box, finals[0] or Mesh(shape).own, 0.0, rasters).values
    if isinstance(plan.ask, FieldAsk):
        return values
    np.subtract(0.0, values, out=values)
    for tied in finals[1:]:
        too_late = -_solve(plan, job, box, tied or Mesh(shape).own, TIE, rasters).values <= plan.ask.depart
        values[too_late] = np.minimum(values[too_late], plan.ask.depart)
    return values


def floor(plan: Plan, *rasters: Any) -> Floats:
    """1 where every raster has a value, and NaN on walls."""
    is_open = open_cells(plan.converted(*raster) for raster in zip(plan.names, rasters, strict=True))
    return np.where(is_open, np.float32(1), np.float32(np.nan))
