"""The four questions on a checked map, which is lent for one call or prepared for many."""

from __future__ import annotations

import math
import re
import time
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, Literal, TypedDict

import numpy as np
from numpy.typing import ArrayLike

from . import _native
from ._arrays import NOWHERE, Cell, Place, Spots, count, floats, number, one_cell, spots, table, text, warn
from ._asks import AnyMap, EscapeAsk, FieldAsk, Origin
from ._ground import MapFile, MapOptions, ground
from ._labelled import aligned, is_labelled
from ._results import Escape, Field, Network, Person, Route

if TYPE_CHECKING:
    from typing_extensions import Unpack

UNITS = {"s": 1.0, "min": 60.0, "h": 3600.0}


class FieldOptions(TypedDict, total=False):
    targets: Place | None
    minimize: str
    start_costs: ArrayLike | None
    max_cost: float | None
    threads: int | None


class EscapeOptions(TypedDict, total=False):
    arrival: ArrayLike | None
    arrival_unit: Literal["s", "min", "h"] | None
    speed: float
    fire_speed: float
    depart: float | str
    margin: float | str
    threads: int | None


def _seconds(name: str, value: object) -> float:
    if not isinstance(value, str):
        return number(name, value)
    if not (parts := re.fullmatch(r"\s*([-+]?(?:\d+\.?\d*|\.\d+))\s*(s|min|h|)\s*", value)):
        raise ValueError(f'{name}: must be a number, or text like "90s", "5min" or "1.5h", not {value!r}')
    return float(parts[1]) * UNITS[parts[2] or "s"]


def _filled(defaults: dict[str, Any], options: Mapping[str, Any]) -> dict[str, Any]:
    if unknown := options.keys() - defaults.keys():
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
    given = defaults | {name: value for name, value in options.items() if value is not None}
    return given | {"threads": 0 if given["threads"] is None else count("threads", given["threads"])}


def field_ask(places: Spots, options: Mapping[str, Any]) -> FieldAsk:
    defaults = {"targets": None, "minimize": "cost", "start_costs": None, "max_cost": math.inf, "threads": None}
    given = _filled(defaults, options)
    if given["start_costs"] is not None:
        starts = np.atleast_1d(given["start_costs"])
        if starts.dtype.kind not in "iuf" or starts.shape != (len(places.cells),):
            raise ValueError(f"start_costs: must be {len(places.cells)} numbers, one for each cell given")
        places = places._replace(costs=starts.astype(np.float64))
    rank, most = text("minimize", given["minimize"]), number("max_cost", given["max_cost"])
    return FieldAsk(places, given["targets"] is not None, rank, most, given["threads"])


def escape_ask(people: Spots, exits: Spots, shape: Cell, walks: bool, options: Mapping[str, Any]) -> EscapeAsk:
    defaults = {"arrival": None, "arrival_unit": None, "speed": 1, "fire_speed": 1, "depart": 0, "margin": 0}
    given = _filled({**defaults, "threads": None}, options)
    unit, arrival = given["arrival_unit"], None
    if given["arrival"] is not None:
        if (unit is None and walks) or (unit is not None and text("arrival_unit", unit) not in UNITS):
            raise ValueError(f'arrival_unit: must be "s", "min" or "h", and is needed with walk; not {unit!r}')
        arrival = floats("arrival", given["arrival"], shape)
        arrival = arrival if unit in (None, "s") else np.multiply(arrival, UNITS[unit], dtype=np.float64)
    speeds = number("speed", given["speed"]), number("fire_speed", given["fire_speed"])
    times = _seconds("depart", given["depart"]), _seconds("margin", given["margin"])
    return EscapeAsk(people, exits, arrival, *speeds, *times, given["threads"])


class Questions:
    """Borrows the arrays that it is given."""

    def __init__(self, cost: ArrayLike, **options: Unpack[MapOptions]) -> None:
        checked = ground(cost, options)
        self._map: AnyMap = checked
        self._shape: Cell = checked.values.shape[0], checked.values.shape[1]
        self._source = cost if isinstance(cost, MapFile) or is_labelled(cost) else None
        self._walks = checked.walk is not None
        self._has_doors = len(checked.doors.cells) > 0 or (isinstance(cost, MapFile) and cost.format == "text")
        self._has_hazards = len(checked.hazard.cells) + len(checked.fire.cells) > 0

    def _aligned(self, name: str, array: object) -> Any:
        return aligned(name, array, self._source if is_labelled(self._source) else None)

    def _spots(self, name: str, place: object) -> Spots:
        return spots(name, self._aligned(name, place), self._shape)

    def _origin(self, starts: Spots, goals: Spots) -> Origin:
        return Origin(self._map, self._shape, self._source, starts, goals, self._walks)

    def field(self, sources: Place | None = None, **options: Unpack[FieldOptions]) -> Field:
        """As `gridway.field`."""
        targets = options.get("targets")
        if (sources is None) == (targets is None):
            raise ValueError("give either sources or targets")
        starts, goals = self._spots("sources", sources), self._spots("targets", targets)
        ask, started = field_ask(starts if targets is None else goals, options), time.perf_counter()
        cost = _native.field(self._map, ask)
        return Field(self._origin(starts, goals), True, time.perf_counter() - started, cost, ask)

    def route(self, sources: Place, targets: Place, *, minimize: str | Iterable[str] | None = None) -> Route:
        """As `gridway.route`."""
        if not isinstance(minimize, Iterable | None):
            raise TypeError(f"minimize: must be names of ranks, not {minimize!r}")
        names = minimize.split(",") if isinstance(minimize, str) else minimize
        ranks = None if names is None else [text("minimize", name).strip() for name in names]
        ends = self._spots("sources", sources), self._spots("targets", targets)
        found = _native.route(self._map, ends, ranks)
        totals, path = found or ([], [])
        whole = {rank: int(total) if rank in ("hazard", "near", "doors", "steps") else total for rank, total in totals}
        return Route(self._origin(*ends), found is not None, whole, path)

    def escape(self, people: Place, exits: Place, **options: Unpack[EscapeOptions]) -> Escape:
        """As `gridway.escape`."""
        ends = self._spots("people", people), self._spots("exits", exits)
        given = {**options, "arrival": self._aligned("arrival", options.get("arrival"))}
        ask = escape_ask(*ends, self._shape, self._walks, given)
        fates, deadlines, arrival = _native.escape(self._map, ask)
        everyone = [Person(*fate) for fate in fates]
        origin = self._origin(*ends)._replace(seconds=self._walks or options.get("arrival_unit") is not None)
        return Escape(origin, all(everyone), everyone, deadlines, arrival, ask)

    def deadlines(self, exits: Place, **options: Unpack[EscapeOptions]) -> Any:
        """As `gridway.deadlines`."""
        return self.escape([], exits, **options).deadlines

    def connect(
        self,
        people: Place,
        exits: Place | None = None,
        *,
        minimize: Literal["doors", "cost"] | None = None,
        time_limit: float = 10.0,
    ) -> Network:
        """As `gridway.connect`."""
        if self._has_hazards:
            warn("connect ignores fire and hazards")
        sites, goals = self._sites(self._aligned("people", people)), self._spots("exits", exits)
        rank = text("minimize", minimize or ("doors" if self._has_doors else "cost"))
        found = _native.connect(
            self._map, sites, None if exits is None else goals, rank, number("time_limit", time_limit)
        )
        starts = Spots(np.concatenate([NOWHERE.cells, *(site.cells for site in sites)]))
        return Network(
            self._origin(starts, goals), found is not None, *(found or (math.inf, False, math.inf, [], [])), rank
        )

    def _sites(self, people: Any) -> list[Spots]:
        """A site for each person, or for each value of an array of labels."""
        if getattr(people, "shape", None) == self._shape and self._shape[1] != 2 and np.asarray(people).dtype != bool:
            labels = np.nan_to_num(np.ma.filled(table("people", people), 0))
            cells, values = np.argwhere(labels).astype(np.int64), labels[labels != 0]
            _, first, sizes = np.unique(values, return_index=True, return_counts=True)
            groups = np.split(cells[np.argsort(values, kind="stable")], np.cumsum(sizes)[:-1])
            return [Spots(groups[site]) for site in np.argsort(first)]
        given = spots("people", people, self._shape)
        return [given] if given.edge else [Spots(cell[np.newaxis]) for cell in given.cells]


class Map(Questions):
    """A map that is copied and prepared once, for many queries. It takes the keywords of `MapOptions`.

    A short route then costs what it touches, and threads may ask at the same time.

    >>> import gridway
    >>> level = gridway.Map([[1, 1, 1], [1, 1, 1]], moves=4)
    >>> level.route((0, 0), (0, 2)).totals
    {'cost': 2.0}
    >>> level.set((0, 1), float("inf"))
    >>> level.route((0, 0), (0, 2)).totals
    {'cost': 4.0}
    """

    def __init__(self, cost: ArrayLike, **options: Unpack[MapOptions]) -> None:
        super().__init__(cost, **options)
        self._map = self._prepared = _native.Prepared(self._map)

    @property
    def shape(self) -> Cell:
        return self._shape

    def prepare(self) -> None:
        """Spends some ten fields' time to make many routes faster, on a map of one cost under the default rules."""
        self._prepared.prepare()

    def set(
        self, cell: Cell, cost: float = 1.0, *, door: bool = False, hazard: bool = False, fire: bool = False
    ) -> None:
        """Makes a cell anew, in constant time. A cost of ``inf`` or NaN makes a wall."""
        roles = bool(door), bool(hazard), bool(fire)
        self._prepared.set(one_cell("cell", cell, self._shape), number("cost", cost), roles)
        self._has_doors |= roles[0]
        self._has_hazards |= roles[1] or roles[2]

    def __repr__(self) -> str:
        return f"Map(shape={self._shape})"
