"""xarray and Dask, which are never imported here: their arrays are known by their look."""

from __future__ import annotations

from typing import Any


def is_labelled(array: object) -> bool:
    """Whether it is an xarray ``DataArray``."""
    return hasattr(array, "dims") and hasattr(array, "coords") and hasattr(array, "data")


def is_lazy(array: Any) -> bool:
    """Whether it is a Dask array, bare or labelled."""
    return hasattr(array.data if is_labelled(array) else array, "numblocks")


def computed(array: Any) -> Any:
    """NumPy would compute a Dask array too, but drop its mask."""
    return array.compute() if is_lazy(array) else array


def labelled_like(values: Any, template: Any, name: str, unit: str | None = None) -> Any:
    """Values with the coordinates of a map if that is labelled, and else bare."""
    if not is_labelled(template):
        return values
    attrs = {} if unit is None else {"units": unit}
    return type(template)(values, coords=template.coords, dims=template.dims, name=name, attrs=attrs)
