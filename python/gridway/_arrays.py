"""Arrays as users give them, in the form that the engine reads."""

from __future__ import annotations

from os import PathLike
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ._arguments import warn
from ._labelled import computed, is_lazy

Shape: TypeAlias = tuple[int, ...]
"""Rows and columns, and before them the floors if there are several."""
Floats: TypeAlias = NDArray[np.floating[Any]]

ZERO_IS_FREE = 'cost: 0 in an integer array is taken as free; say zero="free", or zero="wall" as in tcod'
MASK_SAMPLE = 4096


def shape_of(array: NDArray[Any]) -> Shape:
    return tuple(array.shape)


def table(name: str, values: object, shape: Shape | None = None) -> NDArray[Any]:
    """An array of real numbers or booleans, which may be masked. Without a `shape` it has two dimensions."""
    array: NDArray[Any] = lazy_table(name, computed(values), shape)
    return array


def lazy_table(name: str, values: Any, shape: Shape | None = None) -> Any:
    """As `table`, but a Dask array stays one."""
    if isinstance(values, str | PathLike):
        raise TypeError(f"{name}: must be an array, not the name of a file; give gridway.read({str(values)!r})")
    try:
        array = values if isinstance(values, np.ma.MaskedArray) or is_lazy(values) else np.asarray(values)
        if array.dtype == object and array.ndim == len(shape or (0, 0)):
            array = array.astype(float)
    except (TypeError, ValueError) as error:
        raise ValueError(f"{name}: must be a rectangle of numbers ({error})") from None
    if array.dtype.kind not in "biuf":
        hint = '; divide it by np.timedelta64(1, "s")' if array.dtype.kind == "m" else ""
        raise TypeError(f"{name}: must hold real numbers or booleans, not {array.dtype}{hint}")
    if np.isnan(array.size):
        raise ValueError(f"{name}: the sizes of its chunks are unknown; call its compute_chunk_sizes()")
    has_floors = shape is not None and len(shape) == 3
    if not has_floors and (array.ndim != 2 or array.size == 0):
        hint = ""
        if array.ndim == 3 and 1 in array.shape:
            hint = "; squeeze it"
        elif array.ndim == 3 and name == "cost":
            hint = '; for floors, also give stairs=, as a boolean array or "everywhere"'
        raise ValueError(f"{name}: must have two dimensions and some cells, but its shape is {array.shape}{hint}")
    if shape and array.shape != shape:
        raise ValueError(f"{name}: its shape is {array.shape}, but the map's is {shape}")
    return array


def floats(name: str, values: object, shape: Shape | None = None) -> Floats:
    """Contiguous, native float32 or float64, with NaN where masked. An array that is so already is not copied."""
    array = table(name, values, shape)
    dtype = np.float32 if np.can_cast(array.dtype, np.float32) else np.float64
    result: Floats = np.require(np.ma.getdata(array), dtype, ["C", "A", "E"])
    if np.ma.is_masked(array):
        result = np.ascontiguousarray(np.where(np.ma.getmaskarray(array), dtype(np.nan), result))
    return result


def costs(values: object, zero: str | None, shape: Shape | None = None) -> Floats:
    """Costs with walls as infinity or NaN."""
    array = table("cost", values, shape)
    if zero not in (None, "free", "wall"):
        raise ValueError(f'zero: must be "free" or "wall", not {zero!r}')
    result = floats("cost", array, shape)
    if zero == "wall" or array.dtype == bool:
        return np.ascontiguousarray(np.where(result == 0, result.dtype.type(np.inf), result))
    if zero is None and array.dtype.kind in "iu" and not result.all():
        warn(ZERO_IS_FREE)
    return result


def warn_if_a_mask(values: Floats) -> None:
    """A pass over an array of ones would slow the fastest fields, so a large array is first judged by a sample."""
    if values.flat[0] > 1:
        return
    sample = values.ravel()[:: values.size // MASK_SAMPLE | 1]
    if not sample.all() and _is_binary(sample) and _is_binary(values):
        warn('cost: the only values are 0 and 1, read as costs; for a mask, say zero="wall", and else zero="free"')


def _is_binary(values: Floats) -> bool:
    return bool(((values == 0) | (values == 1) | np.isnan(values)).all())
