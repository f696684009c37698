"""Arrival times, whose unit a ``DataArray`` may give by itself."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from ._arguments import warn
from ._conventions import seconds_in, unit_of
from ._georeference import bare, turned
from ._labelled import is_labelled

SECOND = np.timedelta64(1, "s")


class Arrival(NamedTuple):
    times: Any
    """Bare, and in the order of the map's cells."""
    unit: Any
    """What to give as ``arrival_unit``."""


def arrival_of(options: Mapping[str, Any], template: Any, is_walked: bool) -> Arrival:
    array = turned("arrival", options.get("arrival"), template)
    given_unit = options.get("arrival_unit")
    if not is_labelled(array):
        return Arrival(array, given_unit)
    if array.dtype.kind == "m":
        if given_unit not in (None, "s"):
            raise ValueError(f"arrival_unit: spans of time have their own unit, so leave out {given_unit!r}")
        return Arrival((array / SECOND).data, "s")

    own_unit = unit_of(array)
    seconds = None if own_unit is None else seconds_in(own_unit)
    if isinstance(given_unit, str) and seconds is not None and seconds != seconds_in(given_unit):
        warn(f"arrival: its unit is {own_unit!r}, but arrival_unit={given_unit!r} was taken")
    elif given_unit is None and own_unit is not None and seconds is None:
        warn(f"arrival: its unit, {own_unit!r}, is not known; give it with arrival_unit=")
    if given_unit is not None or seconds is None:
        return Arrival(bare(array), given_unit)
    if seconds == 1:
        return Arrival(bare(array), "s")
    if not is_walked:
        warn(f"arrival: its times were converted from {own_unit!r} to seconds, so the costs must give seconds too")
    return Arrival(bare(array).astype(float) * seconds, "s")
