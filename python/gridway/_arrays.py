"""Arrays, places and numbers as users give them, in the forms that the engine takes."""

from __future__ import annotations

import os
import sys
import warnings
from collections.abc import Iterable, Sequence
from numbers import Real
from typing import Any, Literal, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._labelled import computed, is_lazy

Cell: TypeAlias = tuple[int, int]
Floats: TypeAlias = NDArray[np.floating[Any]]
Place: TypeAlias = Cell | Iterable[Sequence[int]] | ArrayLike | Literal["edge"]


class Spots(NamedTuple):
    cells: NDArray[np.int64]
    costs: NDArray[np.float64] | None = None
    edge: bool = False
    is_mask: bool = False

    def moved(self, down: int, right: int) -> Spots:
        return self._replace(cells=self.cells + np.array([down, right]))

    def within(self, first: Cell, end: Cell) -> Spots:
        """Those from the row and column of `first`, and before those of `end`."""
        inside = ((self.cells >= first) & (self.cells < end)).all(axis=1)
        return Spots(self.cells[inside], None if self.costs is None else self.costs[inside], self.edge)


NOWHERE = Spots(np.empty((0, 2), np.int64))
ZERO_IS_FREE = 'cost: 0 in an integer array is taken as free; say zero="free", or zero="wall" as in tcod'


def warn(message: str) -> None:
    """Warns at the first line outside this package."""
    level, frame = 1, sys._getframe()
    while frame.f_back and os.path.dirname(frame.f_code.co_filename) == os.path.dirname(__file__):
        level, frame = level + 1, frame.f_back
    warnings.warn(message, stacklevel=level)


def number(name: str, value: object) -> float:
    if not isinstance(value, Real):
        raise TypeError(f"{name}: must be a number, not {value!r}")
    try:
        return float(value)
    except OverflowError:
        raise ValueError(f"{name}: is too large") from None


def count(name: str, value: object, most: int = 2**62) -> int:
    if not isinstance(value, (int, np.integer)):
        raise TypeError(f"{name}: must be a whole number, not {value!r}")
    if not 1 <= value <= most:
        raise ValueError(f"{name}: must be from 1{'' if most == 2**62 else f' to {most}'}, not {value}")
    return int(value)


def text(name: str, value: object) -> str:
    if not isinstance(value, str):
        raise TypeError(f"{name}: must be text, not {value!r}")
    return value


def table(name: str, values: object, shape: Cell | None = None) -> NDArray[Any]:
    """A two-dimensional array of real numbers or booleans, which may be masked."""
    array: NDArray[Any] = lazy_table(name, computed(values), shape)
    return array


def lazy_table(name: str, values: Any, shape: Cell | None = None) -> Any:
    """As `table`, but a Dask array stays one."""
    try:
        array = values if isinstance(values, np.ma.MaskedArray) or is_lazy(values) else np.asarray(values)
        if array.dtype == object and array.ndim == 2:
            array = array.astype(float)
    except (TypeError, ValueError) as error:
        raise ValueError(f"{name}: must be a rectangle of numbers ({error})") from None
    if array.dtype.kind not in "biuf":
        raise TypeError(f"{name}: must hold real numbers or booleans, not {array.dtype}")
    if np.isnan(array.size):
        raise ValueError(f"{name}: the sizes of its chunks are unknown; call its compute_chunk_sizes()")
    if array.ndim != 2 or array.size == 0:
        hint = "; squeeze it" if array.ndim == 3 and 1 in array.shape else ""
        raise ValueError(f"{name}: must have two dimensions and some cells, but its shape is {array.shape}{hint}")
    if shape and array.shape != shape:
        raise ValueError(f"{name}: its shape is {array.shape}, but the map's is {shape}")
    return array


def floats(name: str, values: object, shape: Cell | None = None) -> Floats:
    """Contiguous, native float32 or float64, with NaN where masked. An array that is so already is not copied."""
    array = table(name, values, shape)
    dtype = np.float32 if np.can_cast(array.dtype, np.float32) else np.float64
    result: Floats = np.require(np.ma.getdata(array), dtype, ["C", "A", "E"])
    if np.ma.is_masked(array):
        result = np.ascontiguousarray(np.where(np.ma.getmaskarray(array), dtype(np.nan), result))
    return result


def costs(values: object, zero: str | None) -> Floats:
    """Costs with walls as infinity or NaN."""
    array = table("cost", values)
    if zero not in (None, "free", "wall"):
        raise ValueError(f'zero: must be "free" or "wall", not {zero!r}')
    result = floats("cost", array)
    if zero == "wall" or array.dtype == bool:
        return np.ascontiguousarray(np.where(result == 0, result.dtype.type(np.inf), result))
    if zero is None and array.dtype.kind in "iu" and not result.all():
        warn(ZERO_IS_FREE)
    return result


def spots(name: str, place: object, shape: Cell) -> Spots:
    """One cell, many, a boolean array or the edge."""
    if place is None:
        return NOWHERE
    if isinstance(place, str) and place == "edge":
        return NOWHERE._replace(edge=True)
    wanted = f'{name}: must be (row, col), a list of them, a boolean array or "edge"'
    if isinstance(place, Iterable) and not hasattr(place, "__array__") and not isinstance(place, str):
        place = list(place)
        if any(isinstance(item, str) and item == "edge" for item in place):
            rest = [item for item in place if not (isinstance(item, str) and item == "edge")]
            return spots(name, rest, shape)._replace(edge=True)
    place = computed(place)
    try:
        array = place.filled(False) if isinstance(place, np.ma.MaskedArray) else np.asarray(place)
    except ValueError:
        raise ValueError(wanted) from None
    if array.dtype == bool:
        return Spots(np.argwhere(table(name, array, shape)).astype(np.int64, copy=False), is_mask=True)
    if array.size == 0:
        return NOWHERE
    if array.dtype.kind not in "iuf" or array.ndim not in (1, 2) or array.shape[-1] != 2:
        raise (TypeError if array.dtype.kind not in "iufU" else ValueError)(f"{wanted}, not {place!r:.60}")
    cells = array.reshape(-1, 2)
    if array.dtype.kind == "f" and (cells != np.floor(cells)).any():
        raise ValueError(f"{name}: rows and columns are whole numbers, unlike {place!r:.60}")
    if (off := ((cells < 0) | (cells >= shape)).any(axis=1)).any():
        raise ValueError(f"{name}: {cells[off][0].tolist()} is off the map, whose shape is {shape}")
    return Spots(cells.astype(np.int64, copy=False))


def cells_only(name: str, places: Spots) -> Spots:
    if places.edge:
        raise ValueError(f"{name}: must be cells, not the edge")
    return places


def open_cells(rasters: Iterable[Floats]) -> NDArray[np.bool_]:
    """Where no raster has a wall. Minus infinity is none, but an error that the engine names."""
    is_open: NDArray[np.bool_] = np.logical_and.reduce([raster < np.inf for raster in rasters])
    return is_open


def off_walls(name: str, places: Spots, is_open: NDArray[np.bool_]) -> Spots:
    """The doors, hazards or fires that take effect. A mask, such as a flood's, may cover walls too."""
    if is_open.all():
        return places
    if not places.is_mask:
        raise ValueError(f"{name}: {places.cells[~is_open][0].tolist()} is on a wall; move it, or give the cell a cost")
    if not is_open.any():
        warn(f"{name}: the mask covers only walls, and so has no effect; give its cells a cost")
    return places._replace(cells=places.cells.compress(is_open, axis=0))


def one_cell(name: str, place: object, shape: Cell) -> Cell:
    cells = spots(name, place, shape).cells
    if len(cells) != 1:
        raise ValueError(f"{name}: must be one (row, col), not {place!r:.60}")
    return int(cells[0, 0]), int(cells[0, 1])
