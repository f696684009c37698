"""Checked questions, as the engine reads them."""

from __future__ import annotations

from typing import Any, NamedTuple, TypeAlias

from . import _native
from ._arrays import Cell, Floats, Spots
from ._ground import Ground

AnyMap: TypeAlias = Ground | _native.Prepared


class FieldAsk(NamedTuple):
    places: Spots
    backward: bool
    minimize: str
    max_cost: float
    threads: int


class EscapeAsk(NamedTuple):
    people: Spots
    exits: Spots
    arrival: Floats | None
    speed: float
    fire_speed: float
    depart: float
    margin: float
    threads: int


class Origin(NamedTuple):
    """What an answer keeps of its question, to trace, write and draw itself."""

    map: AnyMap
    shape: Cell
    source: Any
    """The `MapFile` or ``DataArray`` that the map came from, if it did."""
    starts: Spots
    goals: Spots
    seconds: bool
    """Whether costs and times are seconds."""
