"""Maps and questions as the native module reads them, by the names of their fields.

What is `None` was not given. The defaults are in Rust, where the command line gets them too.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from datetime import timedelta
from typing import Any, Literal, NamedTuple, TypeAlias, TypedDict

import numpy as np
from numpy.typing import ArrayLike

from . import _native
from ._arguments import optional_count, optional_number, optional_text, optional_time, refuse_unknown, text
from ._arrays import Floats
from ._passages import Link
from ._places import Cell, Place, Places


class FileOrigin(NamedTuple):
    """The file that the values of a map were read from."""

    name: str
    format: str
    is_map: bool
    """Whether it was read as a map, and not as bare numbers."""
    legend: str | None = None
    """What has yet to be applied to the numbers."""


class MapRequest(NamedTuple):
    values: Floats
    file: FileOrigin | None
    frame: _native.Frame | None
    offset: Cell
    """Where the first cell lies, if this is a part of a larger map."""
    cell_sizes: list[tuple[float, float]] | None
    """The (width, height) of all cells or of each row, in place of the frame's."""
    zero_is_explained: bool
    has_warned: bool
    """Whether the map has had its warnings, which are then not given again."""
    walk: str | None
    height_unit: str | None
    moves: str | None
    corners: str | None
    charge: str | None
    diagonal: float | None
    friction: Floats | None
    slowdown: Floats | None
    layers: list[tuple[str, Floats]]
    radius: float | None
    near: float | None
    doors: Places
    hazard: Places
    fire: Places
    stairs: Places
    stairs_everywhere: bool
    flight: float | None
    shelters: Places
    keys: list[tuple[int, Places]]
    """Each number with its cells."""
    locks: list[tuple[int, Places]]
    links: list[Link]
    wrap: str | None
    inflate: tuple[float, float | None] | None
    """The radius and the factor."""


AnyMap: TypeAlias = MapRequest | _native.KeptMap
TerrainFields: TypeAlias = tuple[float, bool, bool, bool, bool, bool, int | None, int | None]
"""Those of a `Terrain`, in its order."""
Edit: TypeAlias = tuple[Cell, TerrainFields]


class ReadOptions(NamedTuple):
    format: str | None
    legend: str | None
    band: int | None
    threshold: str | None
    unknown: str | None
    max_cells: int | None


class RouteSettings(NamedTuple):
    break_walls: int | None
    closest: bool
    max_cost: float | None
    smooth: bool


RouteEnd: TypeAlias = Cell | Places
RouteRequest: TypeAlias = tuple[RouteEnd, RouteEnd, list[str] | None, RouteSettings | None]
"""The sources, the targets, the ranks and the rest. A named tuple would take a tenth of the time of a short route."""


class FieldRequest(NamedTuple):
    places: Places
    places_are_targets: bool
    minimize: str | None
    max_cost: float | None
    threads: int | None


class Timing(NamedTuple):
    speed: float | None
    fire_speed: float | None
    depart: float | str | None
    margin: float | str | None
    arrival_unit: str | None


class EscapeRequest(NamedTuple):
    people: Places
    exits: Places
    arrival: Floats | None
    timing: Timing
    ways: str | None
    threads: int | None


class ConnectRequest(NamedTuple):
    people: Places
    areas: list[Places]
    """Each counts as one more person."""
    exits: Places | None
    minimize: str | None
    time_limit: float | str | None
    moves: str | None


class RouteOptions(TypedDict, total=False):
    break_walls: int | None
    closest: bool
    max_cost: float | None
    smooth: bool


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
    depart: float | str | timedelta | np.timedelta64
    margin: float | str | timedelta | np.timedelta64
    ways: Literal["fastest", "latest"]
    threads: int | None


def rank_names(minimize: object) -> list[str] | None:
    """From a list of names, or from text with commas between them."""
    if minimize is None:
        return None
    if not isinstance(minimize, Iterable):
        raise TypeError(f"minimize: must be names of ranks, not {minimize!r}")
    names = minimize.split(",") if isinstance(minimize, str) else minimize
    return [text("minimize", name).strip() for name in names]


def route_settings(options: Mapping[str, Any]) -> RouteSettings | None:
    if not options:
        return None
    refuse_unknown(options, RouteOptions.__annotations__)
    return RouteSettings(
        break_walls=optional_count("break_walls", options.get("break_walls"), least=0),
        closest=bool(options.get("closest")),
        max_cost=optional_number("max_cost", options.get("max_cost")),
        smooth=bool(options.get("smooth")),
    )


def field_request(places: Places, options: Mapping[str, Any]) -> FieldRequest:
    """`places` are the targets if the options have any, and else the sources."""
    refuse_unknown(options, FieldOptions.__annotations__)
    if options.get("start_costs") is not None:
        if places.costs is not None:
            raise ValueError("start_costs: the places have their starting costs already")
        start_costs = np.atleast_1d(options["start_costs"])
        if start_costs.dtype.kind not in "iuf" or start_costs.shape != (len(places.cells),):
            raise ValueError(f"start_costs: must be {len(places.cells)} numbers, one for each cell given")
        places = places._replace(costs=start_costs.astype(np.float64))
    return FieldRequest(
        places=places,
        places_are_targets=options.get("targets") is not None,
        minimize=optional_text("minimize", options.get("minimize")),
        max_cost=optional_number("max_cost", options.get("max_cost")),
        threads=optional_count("threads", options.get("threads")),
    )


def unit_of_field(request: FieldRequest, is_walked: bool) -> str | None:
    """The ``units`` of its costs."""
    return "s" if is_walked and request.minimize in (None, "cost") else None


def escape_request(people: Places, exits: Places, arrival: Floats | None, options: Mapping[str, Any]) -> EscapeRequest:
    """`arrival` is that of the options, checked against the map."""
    refuse_unknown(options, EscapeOptions.__annotations__)
    timing = Timing(
        speed=optional_number("speed", options.get("speed")),
        fire_speed=optional_number("fire_speed", options.get("fire_speed")),
        depart=optional_time("depart", options.get("depart")),
        margin=optional_time("margin", options.get("margin")),
        arrival_unit=optional_text("arrival_unit", options.get("arrival_unit")),
    )
    ways = optional_text("ways", options.get("ways"))
    return EscapeRequest(people, exits, arrival, timing, ways, optional_count("threads", options.get("threads")))
