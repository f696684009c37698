"""A file that was read."""

from __future__ import annotations

import copy
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from . import _native
from ._arguments import number
from ._arrays import Shape, shape_of
from ._places import Cell
from ._requests import FileOrigin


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
    _frame: _native.Frame
    _origin: FileOrigin
    _legend: str | None
    _numbers: NDArray[np.float64] | None
    """What the costs were made from: the greys of an image, or the values under a legend or of a mask."""
    _inputs: list[Path]
    """The files that were read."""

    @property
    def shape(self) -> Shape:
        return shape_of(self.cost)

    @property
    def transform(self) -> tuple[float, ...] | None:
        """In GDAL's order."""
        transform = self._frame.transform
        return tuple(transform) if transform else None

    @property
    def crs(self) -> str | None:
        """``EPSG:CODE`` or WKT."""
        return self._frame.crs

    @property
    def cell_size(self) -> tuple[float, float]:
        """The width and height of a cell, in metres if there is a CRS; in the middle row where they vary."""
        return self._frame.cell_size

    def cell_at(self, x: float, y: float) -> Cell:
        """The cell at a point in the map's own coordinates."""
        cell = self._frame.cell_at(number("x", x), number("y", y))
        if cell is None:
            raise ValueError(f"({x}, {y}) is off the map")
        return cell

    def _as_raster(self, name: str) -> NDArray[np.float64]:
        """The values as arrival times, friction or a layer: what a legend made of them, or else the file's numbers."""
        if self._legend is not None and not self._origin.is_map:
            raise ValueError(f"{name}: {self._origin.name} holds a value that its legend cannot make a cost of")
        return self.cost if self._numbers is None or self._legend is not None else self._numbers

    def __copy__(self) -> MapFile:
        """A copy has values of its own."""
        return copy.deepcopy(self)

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        return np.array(self.cost, dtype) if copy else np.asarray(self.cost, dtype)

    def __repr__(self) -> str:
        return f"MapFile(format={self.format!r}, shape={self.shape}, cell_size={self.cell_size})"
