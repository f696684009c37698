"""Where files and labelled arrays lie, and turning one to lie on the grid of another."""

from __future__ import annotations

from typing import Any

import numpy as np

from . import _conventions, _native
from ._arrays import Shape
from ._labelled import is_labelled
from ._map_file import MapFile


def template_of(cost: object) -> Any:
    """The map itself if it says where it lies, as a `MapFile` and a ``DataArray`` do, and else `None`."""
    return cost if isinstance(cost, MapFile) or is_labelled(cost) else None


def bare(array: Any) -> Any:
    """The values of an array, which if it is labelled are read as its attributes say."""
    return _conventions.decoded(array) if is_labelled(array) else array


def frame_of(name: str, array: Any, shape: Shape) -> _native.Frame:
    """The georeference of a file or a labelled array, to measure or write it by. Any other has only its `shape`."""
    if is_labelled(array):
        _conventions.check_even(name, array)
    return _frame(name, array) if template_of(array) is not None else _native.Frame(shape)


def frame_of_map(cost: Any, shape: Shape, has_cell_size: bool) -> _native.Frame | None:
    """A cell size that is given stands in for the coordinates, which then need not be even."""
    if not is_labelled(cost):
        return cost._frame if isinstance(cost, MapFile) else None
    if has_cell_size:
        return _frame("cost", cost)
    if _conventions.has_x_first(cost) and _conventions.is_geographic(_conventions.crs_of(cost)):
        raise ValueError("cost: latitude must run down the rows; transpose it")
    return frame_of("cost", cost, shape)


def _frame(name: str, array: Any) -> _native.Frame:
    if isinstance(array, MapFile):
        return array._frame
    crs = _conventions.crs_of(array)
    transform = _conventions.transform_of(name, array, crs)
    return _native.Frame(array.shape[-2:], transform, crs if transform else None, _conventions.unit_of(array))


def aligned(name: str, array: Any, template: Any) -> Any:
    """The bare values of a raster or a mask that goes with a map, turned to match it."""
    return bare(turned(name, array, template))


def turned(name: str, array: Any, template: Any) -> Any:
    """An array with its cells in the order of the map's, if both say where they lie. A ``DataArray`` stays one."""
    if isinstance(array, MapFile):
        values = array._as_raster(name)
    elif is_labelled(array) and array.ndim >= 2 and template is not None:
        array = _in_the_same_order(array, template)
        values = array
    else:
        return array
    # An array of another shape is refused where it is converted, unless it is a list of cells.
    if template is None or array.shape[-2:] != template.shape or not _are_both_placed(array, template):
        return values
    reverses_rows, reverses_cols = _native.align(name, _frame("cost", template), _frame(name, array))
    return values[..., :: -1 if reverses_rows else 1, :: -1 if reverses_cols else 1]


def _in_the_same_order(array: Any, template: Any) -> Any:
    """With the map's two dimensions last, and in its order."""
    if is_labelled(template) and set(template.dims) <= set(array.dims):
        array = array.transpose(..., *template.dims)
        # A dimension with no coordinates of its own is the map's, so that the other can still be checked.
        lacking = [dim for dim in template.dims if dim not in array.coords and dim in template.coords]
        return array.assign_coords({dim: template[dim] for dim in lacking if array.sizes[dim] == template.sizes[dim]})
    map_has_x_first = is_labelled(template) and _conventions.has_x_first(template)
    row_dim, col_dim = array.dims[-2:]
    swapped = array.transpose(..., col_dim, row_dim)
    return swapped if _conventions.has_x_first(swapped if map_has_x_first else array) else array


def _are_both_placed(array: Any, template: Any) -> bool:
    """Coordinates that only count the cells say nothing of where they lie among those of a file."""
    if is_labelled(array) and is_labelled(template):
        return all(
            _conventions.has_coordinates(template, of_map) == _conventions.has_coordinates(array, own)
            for of_map, own in zip(template.dims, array.dims[-2:], strict=True)
        )
    return not (_only_counts(array) or _only_counts(template))


def _only_counts(array: Any) -> bool:
    if not is_labelled(array) or _conventions.crs_of(array) is not None:
        return False
    axes = [np.asarray(array[dim]) for dim in array.dims[-2:]]
    return all(axis.dtype.kind not in "iuf" or np.array_equal(axis // 1, np.arange(len(axis))) for axis in axes)
