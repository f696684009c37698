"""Where files and labelled arrays lie, and whether one lies on the grid of another."""

from __future__ import annotations

from typing import Any, NamedTuple

import numpy as np

from . import _native
from ._arrays import Shape
from ._labelled import is_labelled, unlabelled
from ._map_file import MapFile

LATITUDE_NAMES = "lat", "latitude"


class Axis(NamedTuple):
    first: float
    """The coordinate of the centre of the first cell."""
    spacing: float


def template_of(cost: object) -> Any:
    """The map itself if it says where it lies, as a `MapFile` and a ``DataArray`` do, and else `None`."""
    return cost if isinstance(cost, MapFile) or is_labelled(cost) else None


def frame_of(name: str, array: Any, shape: Shape) -> _native.Frame:
    """The georeference of a file or a labelled array. Any other array has only its `shape`."""
    if isinstance(array, MapFile):
        return array._frame
    if not is_labelled(array):
        return _native.Frame(shape, None, None)
    rows, cols = (_axis(name, array, dim) for dim in array.dims)
    known = rows or cols
    if known is None:
        return _native.Frame(array.shape, None, None)
    # Where only one dimension has a spacing, cells are square.
    y = rows or Axis(0.0, abs(known.spacing))
    x = cols or Axis(0.0, abs(known.spacing))
    transform = (x.first - x.spacing / 2, x.spacing, 0.0, y.first - y.spacing / 2, 0.0, y.spacing)
    return _native.Frame(array.shape, transform, _crs(name, array))


def _axis(name: str, array: Any, dim: str) -> Axis | None:
    """`None` unless the dimension has at least two numbers as coordinates."""
    if not _has_coordinates(array, dim):
        return None
    given = np.asarray(array[dim])
    values = given.astype(float)
    spacing = (values[-1] - values[0]) / (len(values) - 1)
    # float32 coordinates far from the origin are even only to their own precision.
    rounding = 2 * float(np.spacing(np.abs(given).max()))
    if not (spacing and np.allclose(np.diff(values), spacing, rtol=1e-3, atol=rounding)):
        raise ValueError(f"{name}: the coordinates of {dim} are not evenly spaced; resample it, or give cell_size")
    return Axis(float(values[0]), float(spacing))


def _has_coordinates(array: Any, dim: str) -> bool:
    return dim in array.coords and array.sizes[dim] > 1 and array[dim].dtype.kind in "iuf"


def _crs(name: str, array: Any) -> str | None:
    """From where rioxarray keeps it, from the attribute ``crs``, or from the names of the dimensions."""
    row_name, col_name = (str(dim).lower() for dim in array.dims)
    if col_name in LATITUDE_NAMES:
        raise ValueError(f"{name}: latitude must run down the rows; transpose it")
    for coordinate in array.coords.values():
        if "crs_wkt" in coordinate.attrs:
            return str(coordinate.attrs["crs_wkt"])
    crs = array.attrs.get("crs")
    if isinstance(crs, int):
        return f"EPSG:{crs}"
    if crs:
        return str(crs)
    return "EPSG:4326" if row_name in LATITUDE_NAMES else None


def aligned(name: str, array: Any, template: Any) -> Any:
    """The bare values of an array that goes with a map, in the order of the map's dimensions."""
    if isinstance(array, MapFile) and isinstance(template, MapFile):
        _native.check_grid(name, template._frame, array._frame)
    elif is_labelled(array) and is_labelled(template) and set(template.dims) <= set(array.dims):
        array = array.transpose(..., *template.dims)
        for dim in template.dims:
            _check_coordinates(name, array, template, dim)
    return unlabelled(array)


def _check_coordinates(name: str, array: Any, template: Any, dim: str) -> None:
    """Compares the coordinates themselves, since they need not be even where a cell size is given."""
    if not (_has_coordinates(template, dim) and dim in array.coords and array.sizes[dim] == template.sizes[dim]):
        return
    of_map = np.asarray(template[dim], float)
    if np.abs(of_map - np.asarray(array[dim])).max() > 0.1 * abs(of_map[1] - of_map[0]):
        raise ValueError(f"{name}: its coordinates of {dim} are not the map's; use reindex_like")
