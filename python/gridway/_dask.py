"""Fields and deadlines on Dask arrays."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache, partial
from typing import Any

import dask
import dask.array as da
import numpy as np

from . import _chunk, _native
from ._arrays import NOWHERE, ZERO_IS_FREE, Cell, Spots, cells_only, lazy_table, off_walls, spots, warn
from ._asks import EscapeAsk, FieldAsk
from ._borders import Layout, converge
from ._chunk import TIE, Job, Plan
from ._ground import cell_sizes, given_options, ground
from ._labelled import aligned, dressed, is_labelled, is_lazy
from ._map import escape_ask, field_ask
from ._mesh import Rim
from ._tasks import Tasks, layer

STAND_IN = np.ones((1, 1))
ROLES = "doors", "hazard", "fire"


@cache
def _with_cost(kind: type) -> type:
    """A kind of array that also answers to `.cost`, so that code written for a `Field` goes on working."""

    def plain(self: Any) -> Any:
        return kind(self) if is_labelled(self) else kind(self.dask, self.name, self.chunks, meta=self._meta)

    members = {"__slots__": (), "cost": property(plain), "__reduce_ex__": lambda self, _: (_same, (plain(self),))}
    return type(kind.__name__, (kind,), members)


def _same(array: Any) -> Any:
    return array


class Problem:
    """A question on rasters that are cut into the same chunks."""

    def __init__(self, cost: Any, options: Mapping[str, Any], arrival: Any = None) -> None:
        given, self.like = given_options(cost, options), cost if is_labelled(cost) else None
        if given.get("radius") or "near" in given:
            raise ValueError("radius and near reach across chunks, and are not offered on Dask arrays")
        layers = given.get("layers", {})
        named = {"friction": given.get("friction"), "slowdown": given.get("slowdown"), "arrival": arrival}
        named |= {f"layers[{name!r}]": layer for name, layer in layers.items()}
        bare = {"cost": lazy_table("cost", aligned("cost", cost, None))}
        self.shape: Cell = bare["cost"].shape
        for name, array in named.items():
            if array is not None:
                bare[name] = lazy_table(name, aligned(name, array, self.like), self.shape)
        chunks = next((array.chunks for array in bare.values() if is_lazy(array)), "auto")
        chunks = chunks if chunks == "auto" else tuple(tuple(filter(None, sizes)) for sizes in chunks)
        first = da.asanyarray(bare["cost"]).rechunk(chunks)
        self.rasters = {name: da.asanyarray(array).rechunk(first.chunks) for name, array in bare.items()}
        self.layout, self.given = Layout(first.chunks), given
        self.sizes = cell_sizes(cost, self.shape, given.get("cell_size"))
        small = {name: value for name, value in given.items() if name not in (*named, *ROLES)}
        self.ground = ground(STAND_IN, small | {"layers": dict.fromkeys(layers, STAND_IN)})
        self.roles = {name: self._role(name) for name in ROLES}

    def floor(self) -> Any:
        """A lazy array that is 1 on open cells and NaN on walls."""
        names = [name for name in self.rasters if name != "arrival"]
        plan = Plan(self.ground, field_ask(NOWHERE, {}), names, self.given.get("zero"), self.shape)
        return da.map_blocks(partial(_chunk.floor, plan), *map(self.rasters.get, names), meta=np.empty((0, 0), "f4"))

    def _role(self, name: str) -> Spots:
        places = cells_only(name, self.spots(name, self.given.get(name)))
        if not len(places.cells):
            return places
        return off_walls(name, places, np.isfinite(self.floor().vindex[tuple(places.cells.T)].compute()))

    def spots(self, name: str, place: Any) -> Spots:
        place = aligned(name, place, self.like)
        if is_lazy(place) and place.dtype == bool and place.shape == self.shape:
            cells = np.transpose(dask.compute(*da.nonzero(da.ma.filled(place, False))))
            return spots(name, cells[np.lexsort(cells.T[::-1])], self.shape)._replace(is_mask=True)
        return spots(name, place, self.shape)

    def _job(self, chunk: Cell, places: list[Spots], rims: list[dict[Cell, Rim]]) -> Job:
        (top, bottom), (left, right) = self.layout.tops[chunk[0] :][:2], self.layout.lefts[chunk[1] :][:2]
        rows = np.clip(range(top - 2, bottom + 2), 0, self.shape[0] - 1) if len(self.sizes) > 1 else [0]
        rings = [self.layout.ring(chunk, of_raster, np.nan) for of_raster in rims]
        around = [each.within((top - 1, left - 1), (bottom + 1, right + 1)) for each in places]
        return Job((top, left), rings, [self.sizes[row] for row in rows], *around)

    def solve(self, ask: FieldAsk | EscapeAsk, places: Spots) -> Any:
        layout = self.layout
        plan = Plan(
            self.ground, ask._replace(threads=ask.threads or 1), list(self.rasters), self.given.get("zero"), self.shape
        )
        arrays = list(self.rasters.values())
        tasks = Tasks(arrays)
        surveys = tasks.run("survey", dict.fromkeys(layout, partial(_chunk.survey, plan)))
        if plan.zero is None and not plan.ground.walk and any(has_zero for _, has_zero in surveys.values()):
            warn(ZERO_IS_FREE)
        rims = [{chunk: surveys[chunk][0][number] for chunk in layout} for number in range(len(plan.names))]
        hazards = Spots(np.vstack([self.roles["hazard"].cells, self.roles["fire"].cells]))
        marked = [places, self.roles["doors"], hazards]
        jobs = {chunk: self._job(chunk, marked, rims) for chunk in layout}
        last = len(layout.heights) - 1, len(layout.widths) - 1
        seeded = [
            c for c in layout if len(jobs[c].places.cells) or (places.edge and (0 in c or np.equal(c, last).any()))
        ]
        if not seeded:
            raise ValueError("at least one source, target or exit is needed")

        def settled(slack: float) -> dict[Cell, _chunk.Solved]:
            return converge(
                layout, seeded, tasks, lambda c, *state: partial(_chunk.borders, plan, jobs[c], *state, slack)
            )

        runs = [settled(0.0)]
        if isinstance(ask, EscapeAsk):
            # As in memory: where a deadline may be a tie that rounding hides, a second search decides.
            size = max(abs(ask.depart), *(each.latest for each in runs[0].values())) + abs(ask.margin)
            runs += [settled(TIE)] if min(each.nearest_tie for each in runs[0].values()) <= 2 * TIE * size else []
        finishes = {}
        for chunk, job in jobs.items():
            finals = [run[chunk].mesh.own if chunk in run else None for run in runs]
            # The last solve stays within the chunk, so the rings need not travel.
            finishes[chunk] = partial(_chunk.finish, plan, job._replace(rings=[[]] * len(arrays)), finals)
        name, graph = layer("solve", finishes, arrays)
        return da.Array(graph, name, (layout.heights, layout.widths), meta=np.empty((0, 0)))


def field(cost: Any, sources: Any, of_map: Mapping[str, Any], own: Mapping[str, Any]) -> Any:
    problem, targets = Problem(cost, of_map), own.get("targets")
    if (sources is None) == (targets is None):
        raise ValueError("give either sources or targets")
    if own.get("minimize") == "near":
        raise ValueError("minimize: near reaches across chunks, and is not offered on Dask arrays")
    ask = field_ask(problem.spots("sources", sources) if targets is None else problem.spots("targets", targets), own)
    result = dressed(problem.solve(ask._replace(places=NOWHERE), ask.places), problem.like, "cost")
    plain: type = type(result)
    kind = _with_cost(plain)
    return (
        kind(result) if problem.like is not None else kind(result.dask, result.name, result.chunks, meta=result._meta)
    )


def deadlines(cost: Any, exits: Any, of_map: Mapping[str, Any], own: Mapping[str, Any]) -> Any:
    problem, unit = Problem(cost, of_map, own.get("arrival")), own.get("arrival_unit")
    # Checked on a stand-in, which comes back as the seconds in a unit.
    small = {**own, "arrival": STAND_IN if "arrival" in problem.rasters else None}
    ask = escape_ask(NOWHERE, NOWHERE, (1, 1), problem.ground.walk is not None, small)
    if ask.arrival is not None and unit not in (None, "s"):
        problem.rasters["arrival"] = problem.rasters["arrival"].astype(float) * float(ask.arrival[0, 0])
    if len(problem.roles["fire"].cells):
        burning, given = _fire_lengths(problem) / ask.fire_speed, problem.rasters.get("arrival")
        problem.rasters["arrival"] = (
            burning if given is None else da.fmin(burning, da.ma.filled(given.astype(float), np.nan))
        )
    return dressed(problem.solve(ask, problem.spots("exits", exits)), problem.like, "deadline")


def _fire_lengths(problem: Problem) -> Any:
    """The lengths that fire spreads over, by sides. They are solved again wherever they are needed."""
    spread = Problem(problem.floor(), {"moves": 4})
    spread.sizes = problem.sizes
    return spread.solve(field_ask(NOWHERE, {}), problem.roles["fire"])


def scenarios(cost: Any, exits: Any, of_map: Mapping[str, Any], own: Mapping[str, Any]) -> Any:
    """Deadlines for a Dask stack of arrival rasters: a task each, on the whole map."""
    checked, stack = ground(cost, of_map), da.asanyarray(own["arrival"])
    shape = checked.values.shape[0], checked.values.shape[1]
    if stack.shape[1:] != shape:
        raise ValueError(f"arrival: its rasters have the shape {stack.shape[1:]}, but the map's is {shape}")
    lazy_table("arrival", stack[0])  # Refuses the wrong type now, not in a task.
    options = {name: value for name, value in own.items() if name != "arrival"} | {"threads": own.get("threads") or 1}
    escape_ask(NOWHERE, NOWHERE, (1, 1), checked.walk is not None, options | {"arrival": STAND_IN})
    goals = spots("exits", aligned("exits", exits, cost if is_labelled(cost) else None), shape)
    solve = dask.delayed(partial(_scenario, checked, goals, options), traverse=False)
    blocks = stack.rechunk((1, -1, -1)).to_delayed().ravel()
    return da.stack([da.from_delayed(solve(block), shape, float) for block in blocks])


def _scenario(checked: Any, exits: Spots, options: Mapping[str, Any], block: Any) -> Any:
    ask = escape_ask(NOWHERE, exits, checked.values.shape, checked.walk is not None, {**options, "arrival": block[0]})
    return _native.escape(checked, ask)[1]
