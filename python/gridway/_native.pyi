from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, TypeAlias, final

import numpy as np
from numpy.typing import NDArray

from ._arrays import Cell, Floats, Spots
from ._asks import AnyMap, EscapeAsk, FieldAsk

__all__ = [
    "Frame",
    "Prepared",
    "command",
    "connect",
    "escape",
    "field",
    "follow",
    "picture",
    "read",
    "route",
    "solve",
    "trace",
    "write_bytes",
    "write_map",
    "write_raster",
    "write_ways",
]

_Doubles: TypeAlias = NDArray[np.float64]
_Fate: TypeAlias = tuple[Cell, float, Literal["too-late", "no-route"] | None, float | None, list[Cell], list[float]]

@final
class Frame:
    def __new__(cls, shape: Cell, transform: Sequence[float] | None, crs: str | None) -> Frame: ...
    def describe(self) -> tuple[list[float] | None, str | None]: ...
    def sizes(self) -> list[tuple[float, float]]: ...
    def cell_at(self, x: float, y: float) -> Cell | None: ...

@final
class Prepared:
    def __new__(cls, ground: AnyMap) -> Prepared: ...
    def prepare(self) -> None: ...
    def set(self, cell: Cell, cost: float, roles: tuple[bool, bool, bool]) -> None: ...

def command(args: list[str]) -> int: ...
def field(map: AnyMap, ask: FieldAsk) -> _Doubles: ...
def trace(map: AnyMap, ask: FieldAsk, costs: Floats) -> tuple[NDArray[np.int32], NDArray[np.uint8]]: ...
def follow(directions: NDArray[np.uint8], cell: Cell) -> list[Cell]: ...
def route(
    map: AnyMap, ends: tuple[Spots, Spots], minimize: list[str] | None
) -> tuple[list[tuple[str, float]], list[Cell]] | None: ...
def escape(map: AnyMap, ask: EscapeAsk) -> tuple[list[_Fate], _Doubles, _Doubles]: ...
def connect(
    map: AnyMap, sites: list[Spots], exits: Spots | None, minimize: str, time_limit: float
) -> tuple[float, bool, float, list[Cell], list[list[Cell]]] | None: ...
def read(path: Path, options: Mapping[str, object]) -> tuple[_Doubles, str, Frame, list[list[Cell]], list[str]]: ...
def write_raster(path: Path, values: Floats, frame: Frame) -> None: ...
def write_map(path: Path, map: AnyMap, places: tuple[list[Cell], list[Cell]], frame: Frame) -> None: ...
def write_ways(path: Path, ways: list[tuple[Any, ...]], frame: Frame) -> None: ...
def picture(
    map: AnyMap,
    ends: tuple[Spots, Spots],
    subject: object,
    path: Path,
    words: tuple[str, str, str],
    units: tuple[bool, bool],
) -> bytes: ...
def write_bytes(path: Path, bytes: bytes) -> None: ...
def solve(problem: str, text: bytes, strict: bool) -> str: ...
