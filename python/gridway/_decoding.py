"""The values of a ``DataArray``, with the nodata and the packing that its attributes declare."""

from __future__ import annotations

from typing import Any

import numpy as np

from ._arguments import warn
from ._labelled import is_lazy

NODATA_NAMES = "_FillValue", "missing_value", "fill_value", "nodata"
TOLERANCE = 4 * float(np.finfo(np.float32).eps)
"""The share by which a float may differ from nodata, as in a file."""
EXTREME = 1e37


def decoded(array: Any) -> Any:
    """The bare values, with NaN for nodata and with any packing undone. A lazy array stays lazy."""
    attrs = array.attrs
    if array.dtype.kind not in "iuf":
        return array.data
    name = array.name or "array"
    values = array.variable
    if str(attrs.get("_Unsigned")).lower() == "true" and array.dtype.kind == "i":
        values = values.astype(f"u{array.dtype.itemsize}")
    low, high = _valid_range(array, values.dtype)
    for fill in {fill for key in NODATA_NAMES for fill in _numbers(attrs.get(key))}:
        values = values.where(~_holds(array.variable, fill))
    if low > -np.inf or high < np.inf:
        is_invalid = (values < low) | (values > high)
        # Arithmetic on an array may leave its range out of date.
        if is_lazy(array) or is_invalid.any():
            warn(f"{name}: any values outside its valid range, {low:g} to {high:g}, were read as nodata")
            values = values.where(~is_invalid)
    scale = float(attrs.get("scale_factor", 1))
    offset = float(attrs.get("add_offset", 0))
    if scale != 1 or offset != 0:
        warn(f"{name}: values were multiplied by {scale:g} and raised by {offset:g}, as it says")
        values = values.astype(float) * scale + offset
    return values.data


def _numbers(attribute: Any) -> list[float]:
    """Those of an attribute, which may hold one, several, NaN or something else."""
    given = np.ravel([] if attribute is None else attribute)
    return given[~np.isnan(given)].tolist() if given.dtype.kind in "iuf" else []


def _holds(values: Any, fill: float) -> Any:
    if values.dtype.kind != "f" or fill == 0 or np.isinf(fill):
        return values == fill
    largest = float(np.finfo(values.dtype).max)
    size = values if fill > 0 else -values
    low = min(abs(fill), largest) * (1 - TOLERANCE)
    high = min(abs(fill) * (1 + TOLERANCE), largest)
    if abs(fill) > EXTREME:
        # GDAL matches two floats whose sum overflows, so a declared -3.4e38 stands for the lowest float32.
        is_huge = (size > max(largest - abs(fill), min(EXTREME, largest / 2))) & (size < np.inf)
        return is_huge | ((size >= low) & (size <= high))
    return (size >= low) & (size <= high)


def _valid_range(array: Any, stored_type: np.dtype[Any]) -> tuple[float, float]:
    """In the unit of the array's present values. CF gives it in that of the packed ones."""
    attrs = array.attrs
    ends = _numbers(attrs.get("valid_range"))
    if len(ends) != 2:
        ends = [(_numbers(attrs.get("valid_min")) or [-np.inf])[0], (_numbers(attrs.get("valid_max")) or [np.inf])[0]]
    if stored_type != array.dtype:
        ends = [end % 2 ** (8 * stored_type.itemsize) if isinstance(end, int) else end for end in ends]
    # xarray leaves the range as it was when it unpacks the values.
    scale = float(array.encoding.get("scale_factor", 1))
    offset = float(array.encoding.get("add_offset", 0))
    if (scale != 1 or offset != 0) and any(isinstance(end, int) for end in ends):
        low, high = sorted(end * scale + offset for end in ends)
        return low - abs(scale) / 2, high + abs(scale) / 2
    return ends[0], ends[1]
