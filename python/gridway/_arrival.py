"""Arrival times, whose unit a file or a ``DataArray`` may give by itself."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

from . import _native
from ._arguments import SECOND, optional_text
from ._arrays import floats, lazy_table
from ._conventions import unit_of
from ._georeference import bare, turned
from ._labelled import is_labelled, is_lazy
from ._map_file import MapFile


class Arrival(NamedTuple):
    times: Any
    """Bare, and in the order of the map's cells."""
    unit: Any
    """What to give as ``arrival_unit``."""


def arrival_of(options: Mapping[str, Any], template: Any, is_walked: bool) -> Arrival:
    given = options.get("arrival")
    named_unit = optional_text("arrival_unit", options.get("arrival_unit"))
    if given is None:
        return Arrival(None, named_unit)
    array = turned("arrival", given, template)
    if is_labelled(array) and array.dtype.kind == "m":
        if named_unit not in (None, "s"):
            raise ValueError(f"arrival_unit: spans of time have their own unit, so leave out {named_unit!r}")
        return Arrival((array / SECOND).data, "s")

    times = bare(array)
    # Floors are checked one by one, as the scenarios of a stack are.
    is_stack = getattr(times, "ndim", 2) == 3
    if not is_stack:
        times = lazy_table("arrival", times)
    own_unit = unit_of(given) if is_labelled(given) else None
    is_mask = times.dtype == bool
    if isinstance(given, MapFile) and given._legend is None:
        own_unit = given._numbers.unit
        is_mask = given._numbers.is_mask
    seconds = _native.own_seconds(own_unit, is_mask, named_unit, is_walked)
    # A file was checked when it was read.
    if not (isinstance(given, MapFile) or is_lazy(times)):
        for raster in times if is_stack else [times]:
            _native.warn_of_fill_value("arrival", floats("arrival", raster))
    if seconds is None:
        return Arrival(times, named_unit)
    return Arrival(times if seconds == 1 else times.astype(float) * seconds, "s")


def unit_of_times(is_walked: bool, arrival_unit: str | None) -> str | None:
    """The ``units`` of deadlines and arrival times."""
    return "s" if is_walked or arrival_unit is not None else None
