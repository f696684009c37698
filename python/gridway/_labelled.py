"""xarray and Dask, which are never imported here: their arrays are known by their look."""

from __future__ import annotations

from typing import Any

import numpy as np

from . import _native


def is_labelled(array: object) -> bool:
    return hasattr(array, "dims") and hasattr(array, "coords") and hasattr(array, "data")


def is_lazy(array: Any) -> bool:
    """Whether it is a Dask array, bare or labelled."""
    return hasattr(array.data if is_labelled(array) else array, "numblocks")


def computed(array: Any) -> Any:
    """NumPy would compute a Dask array too, but drop its mask."""
    return array.compute() if is_lazy(array) else array


def _axis(array: Any, dim: str) -> tuple[float, float] | None:
    """The first coordinate of a dimension and its spacing, if it has numbers for both."""
    if dim not in array.coords or array.sizes[dim] < 2 or array[dim].dtype.kind not in "iuf":
        return None
    values = np.asarray(array[dim], float)
    spacing = (values[-1] - values[0]) / (len(values) - 1)
    # float32 coordinates far from the origin are even only to their own precision.
    rounding = 2 * float(np.spacing(np.abs(np.asarray(array[dim])).max()))
    if not (spacing and np.allclose(np.diff(values), spacing, rtol=1e-3, atol=rounding)):
        raise ValueError(f"cost: the coordinates of {dim} are not evenly spaced; resample it, or give cell_size")
    return float(values[0]), float(spacing)


def frame_of(array: Any) -> _native.Frame:
    """The georeference from the coordinates, and from the CRS where rioxarray keeps it."""
    rows, cols = (_axis(array, dim) for dim in array.dims)
    known = rows or cols
    if known is None:
        return _native.Frame(array.shape, None, None)
    (y, down), (x, across) = rows or (0.0, abs(known[1])), cols or (0.0, abs(known[1]))
    crs = next((c.attrs["crs_wkt"] for c in array.coords.values() if "crs_wkt" in c.attrs), array.attrs.get("crs"))
    names = [str(dim).lower() for dim in array.dims]
    if names[1] in ("lat", "latitude"):
        raise ValueError("cost: latitude must run down the rows; transpose it")
    if crs is None and names[0] in ("lat", "latitude"):
        crs = "EPSG:4326"
    transform = (x - across / 2, across, 0.0, y - down / 2, 0.0, down)
    return _native.Frame(array.shape, transform, f"EPSG:{crs}" if isinstance(crs, int) else crs and str(crs))


def aligned(name: str, array: Any, like: Any) -> Any:
    """The bare values of an array that goes with a labelled map, in the order of the map's dimensions."""
    if not is_labelled(array):
        return array
    if like is not None and set(like.dims) <= set(array.dims):
        array = array.transpose(..., *like.dims)
        for dim in (dim for dim in like.dims if dim in like.coords and dim in array.coords):
            ours, theirs = np.asarray(like[dim]), np.asarray(array[dim])
            comparable = ours.shape == theirs.shape and ours.dtype.kind in "iuf" and len(ours) > 1
            if comparable and np.abs(ours.astype(float) - theirs).max() > 0.1 * abs(float(ours[1]) - float(ours[0])):
                raise ValueError(f"{name}: its coordinates of {dim} are not the map's; use reindex_like")
    return array.data


def dressed(values: Any, like: Any, name: str) -> Any:
    """Values with the coordinates of a labelled map, or bare if the map was."""
    return values if like is None else type(like)(values, coords=like.coords, dims=like.dims, name=name)
