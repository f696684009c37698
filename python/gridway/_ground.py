"""A map as users describe it: an array and keywords, or a file that was read."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypedDict

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from . import _native
from ._arrays import Cell, Floats, Place, Spots, cells_only, costs, floats, number, off_walls, open_cells, spots, text
from ._labelled import aligned, frame_of, is_labelled


class MapOptions(TypedDict, total=False):
    """The keywords that describe a map. For a `MapFile`, the defaults are those of the command line.

    moves: 4, or 8 (the default).
    corners: how many of a diagonal's side cells must be open: both ("forbid", the default), one ("cut") or none
        ("squeeze").
    charge: whether a step pays the "mean" of its two cells (the default) or the one that it does "enter".
    diagonal: a diagonal's length in cells, from 1 to 2.
    cell_size: a length, or (width, height). The default is 1, or what the coordinates of a ``DataArray`` give.
    zero: whether a cost of 0 is "free" or a "wall".
    walk: "naismith" or "tobler" takes the array for heights in metres; costs are then seconds.
    friction, slowdown: arrays of what is added for each unit of length, and of what multiplies the sum.
    layers: arrays by name, for ``minimize``.
    doors, hazard, fire: places. A cell that is named must be open; of a boolean array, the open cells count.
    radius: closes every cell within this length of a wall.
    near: counts as near the cells within this length of a hazard, not those that share a side with one.
    """

    moves: Literal[4, 8]
    corners: Literal["forbid", "cut", "squeeze"]
    charge: Literal["enter", "mean"]
    diagonal: float | Literal["geometric"] | None
    cell_size: float | tuple[float, float] | None
    zero: Literal["free", "wall"] | None
    walk: Literal["naismith", "tobler"] | None
    friction: ArrayLike | None
    slowdown: ArrayLike | None
    layers: Mapping[str, ArrayLike] | None
    doors: Place | None
    hazard: Place | None
    fire: Place | None
    radius: float | None
    near: float | None


@dataclass(frozen=True, eq=False, repr=False)
class MapFile:
    """What `read` found in a file. Give it to a question in place of an array, or to NumPy as one."""

    cost: NDArray[np.float64]
    """The values. Nodata is NaN, and other walls are infinite."""
    format: str
    people: list[Cell]
    exits: list[Cell]
    doors: list[Cell]
    hazard: list[Cell]
    fire: list[Cell]
    _frame: _native.Frame = field(repr=False)

    @property
    def shape(self) -> Cell:
        return self.cost.shape[0], self.cost.shape[1]

    @property
    def transform(self) -> tuple[float, ...] | None:
        """In GDAL's order."""
        transform = self._frame.describe()[0]
        return tuple(transform) if transform else None

    @property
    def crs(self) -> str | None:
        """``EPSG:CODE`` or WKT."""
        return self._frame.describe()[1]

    @property
    def cell_size(self) -> tuple[float, float]:
        """The width and height of a cell, in metres if there is a CRS; in the middle row where they vary."""
        sizes = self._frame.sizes()
        return sizes[len(sizes) // 2]

    def cell_at(self, x: float, y: float) -> Cell:
        """The cell at a point in the map's own coordinates."""
        if (cell := self._frame.cell_at(number("x", x), number("y", y))) is None:
            raise ValueError(f"({x}, {y}) is off the map")
        return cell

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        return np.array(self.cost, dtype) if copy else np.asarray(self.cost, dtype)

    def __repr__(self) -> str:
        return f"MapFile(format={self.format!r}, shape={self.shape}, cell_size={self.cell_size})"


class Ground(NamedTuple):
    """A checked map, as the engine reads it."""

    values: Floats
    walk: str | None
    moves: str
    corners: str
    charge: str
    diagonal: float | None
    sizes: list[tuple[float, float]]
    friction: Floats | None
    slowdown: Floats | None
    layers: list[tuple[str, Floats]]
    radius: float
    near: float | None
    doors: Spots
    hazard: Spots
    fire: Spots


def given_options(cost: object, options: Mapping[str, Any]) -> dict[str, Any]:
    """The keywords that are set, over those that a file implies."""
    if unknown := options.keys() - MapOptions.__annotations__.keys():
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
    if not isinstance(options.get("layers"), Mapping | None):
        raise TypeError("layers: must be a dict of arrays by name")
    implied: dict[str, Any] = {}
    if isinstance(cost, MapFile):
        implied = {"doors": cost.doors, "hazard": cost.hazard, "fire": cost.fire}
        implied |= {"moves": 4} if cost.format == "text" else {}
        implied |= {"charge": "enter"} if cost.format in ("text", "image", "ros", "movingai") else {}
    return implied | {name: value for name, value in options.items() if value is not None}


def frame_for(cost: object, shape: Cell) -> _native.Frame:
    if isinstance(cost, MapFile):
        return cost._frame
    return frame_of(cost) if is_labelled(cost) else _native.Frame(shape, None, None)


def cell_sizes(cost: object, shape: Cell, size: Any) -> list[tuple[float, float]]:
    if size is None:
        return frame_for(cost, shape).sizes()
    if np.shape(size) not in ((), (2,)):
        raise ValueError(f"cell_size: must be a length or (width, height), not {size!r}")
    width, height = size if np.ndim(size) else (size, size)
    return [(number("cell_size", width), number("cell_size", height))]


def ground(cost: object, options: Mapping[str, Any]) -> Ground:
    given, like = given_options(cost, options), cost if is_labelled(cost) else None
    bare = aligned("cost", cost, None)
    values = floats("cost", bare) if "walk" in given else costs(bare, given.get("zero"))
    shape = values.shape[0], values.shape[1]

    def raster(name: str, array: object) -> Floats:
        return floats(name, aligned(name, array, like), shape)

    factors = {name: raster(name, given[name]) for name in ("friction", "slowdown") if name in given}
    layers = {text("layers", name): raster(f"layers[{name!r}]", each) for name, each in given.get("layers", {}).items()}

    def role(name: str) -> Spots:
        places = cells_only(name, spots(name, aligned(name, given.get(name), like), shape))
        if not len(places.cells):
            return places
        is_open = open_cells(each[tuple(places.cells.T)] for each in (values, *factors.values(), *layers.values()))
        return off_walls(name, places, is_open)

    diagonal = given.get("diagonal", "geometric")
    return Ground(
        values=values,
        walk=text("walk", given["walk"]) if "walk" in given else None,
        moves=str(given.get("moves", 8)),
        corners=text("corners", given.get("corners", "forbid")),
        charge=text("charge", given.get("charge", "mean")),
        diagonal=None if diagonal == "geometric" else number("diagonal", diagonal),
        sizes=cell_sizes(cost, shape, given.get("cell_size")),
        friction=factors.get("friction"),
        slowdown=factors.get("slowdown"),
        layers=list(layers.items()),
        radius=number("radius", given.get("radius", 0.0)),
        near=number("near", given["near"]) if "near" in given else None,
        doors=role("doors"),
        hazard=role("hazard"),
        fire=role("fire"),
    )
