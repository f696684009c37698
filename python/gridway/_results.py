"""Answers. They have the fields of the command line's JSON, and are false when nothing was found."""

from __future__ import annotations

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._arrays import Cell, one_cell
from ._asks import EscapeAsk, FieldAsk, Origin
from ._ground import MapFile
from ._labelled import dressed, is_labelled


def _finite(value: float | None) -> float | None:
    return value if value is not None and math.isfinite(value) else None


def _lists(cells: list[Cell]) -> list[list[int]]:
    return [list(cell) for cell in cells]


@dataclass(eq=False, repr=False)
class Result(ABC):
    _origin: Origin
    found: bool

    def __bool__(self) -> bool:
        return self.found

    def picture(self, path: str | PathLike[str]) -> None:
        """Draws the answer as .png, .svg or .html. A notebook shows the PNG by itself."""
        _native.write_bytes(Path(path), self._draw(Path(path)))

    def _repr_png_(self) -> bytes:
        return self._draw(Path("answer.png"))

    @abstractmethod
    def _subject(self) -> tuple[object, str, str]:
        """What the engine draws, a sentence about it, and the rank of a field."""

    def _draw(self, path: Path) -> bytes:
        origin, (subject, summary, rank) = self._origin, self._subject()
        metres = isinstance(origin.source, MapFile) and (origin.source.format == "ros" or bool(origin.source.crs))
        words = type(self).__name__, summary, rank
        return _native.picture(
            origin.map, (origin.starts, origin.goals), subject, path, words, (origin.seconds, metres)
        )

    def _dress(self, values: NDArray[Any], name: str) -> Any:
        return dressed(values, self._origin.source if is_labelled(self._origin.source) else None, name)


@dataclass(eq=False, repr=False)
class Route(Result):
    """The answer to `route`."""

    totals: dict[str, float]
    """By rank, in the order of the ranks."""
    path: list[Cell]

    def to_dict(self) -> dict[str, Any]:
        """What ``--json`` prints."""
        return {"found": True, "totals": self.totals, "path": _lists(self.path)} if self else {"found": False}

    def _subject(self) -> tuple[object, str, str]:
        totals = ", ".join(f"{rank} {total:g}" for rank, total in self.totals.items())
        return (list(self.totals), self.path), totals or "There is no route.", ""

    def __repr__(self) -> str:
        return f"Route(totals={self.totals}, path=<{len(self.path)} cells>)" if self else "Route(found=False)"


@dataclass(frozen=True, repr=False)
class Person:
    """How one person fares in an `Escape`."""

    start: Cell
    deadline: float
    """The time before which they must leave: ``inf`` where there is no hurry, ``-inf`` where there is no way out."""
    reason: Literal["too-late", "no-route"] | None
    time: float | None
    path: list[Cell]
    _times: list[float] = field(compare=False)

    @property
    def found(self) -> bool:
        return self.reason is None

    def __bool__(self) -> bool:
        return self.found

    def to_dict(self) -> dict[str, Any]:
        """What ``--json`` prints."""
        fate = {"time": self.time, "path": _lists(self.path)} if self else {"reason": self.reason}
        return {"start": list(self.start), "found": self.found, "deadline": _finite(self.deadline), **fate}

    def __repr__(self) -> str:
        fate = f"time={self.time:g}" if self else f"reason={self.reason!r}"
        return f"Person(start={self.start}, {fate}, deadline={self.deadline:g})"


@dataclass(eq=False, repr=False)
class Escape(Result):
    """The answer to `escape`; true if everyone gets out."""

    people: list[Person]
    _deadlines: NDArray[np.float64]
    _arrival: NDArray[np.float64]
    _ask: EscapeAsk

    @property
    def deadlines(self) -> Any:
        """An array as from `deadlines`."""
        return self._dress(self._deadlines, "deadline")

    @property
    def arrival(self) -> Any:
        """When the hazard reaches each cell; ``inf`` for never."""
        return self._dress(self._arrival, "arrival")

    @cached_property
    def status(self) -> Any:
        """For each cell: 0 wall, 1 no route, 2 too late, 3 in time, 4 no hurry."""
        times = self._deadlines
        passed = (times >= -np.inf, times > -np.inf, times > self._ask.depart, times == np.inf)
        return self._dress(np.add.reduce(passed, dtype=np.uint8), "status")

    @cached_property
    def latest_arrival(self) -> float | None:
        """The last of the given arrival times, beyond which "no hurry" says nothing."""
        times = self._ask.arrival
        return None if times is None else _finite(float(times.max(where=np.isfinite(times), initial=-np.inf)))

    def to_dict(self) -> dict[str, Any]:
        """What ``--json`` prints."""
        latest = {} if self._ask.arrival is None else {"latest_arrival": self.latest_arrival}
        return {"found": self.found, "people": [person.to_dict() for person in self.people], **latest}

    def _subject(self) -> tuple[object, str, str]:
        return self._ask, f"{sum(map(bool, self.people))} of {len(self.people)} get out." if self.people else "", ""

    def __repr__(self) -> str:
        more = [f"<{len(self.people) - 3} more>"] if len(self.people) > 3 else []
        return f"Escape(found={self.found}, people=[{', '.join([*map(repr, self.people[:3]), *more])}])"


@dataclass(eq=False, repr=False)
class Network(Result):
    """The answer to `connect`. Where there is none, its cost is infinite."""

    cost: float
    optimal: bool
    lower_bound: float
    opened: list[Cell]
    paths: list[list[Cell]]
    _rank: str

    def to_dict(self) -> dict[str, Any]:
        """What ``--json`` prints."""
        figures = {"found": True, "cost": self.cost, "optimal": self.optimal, "lower_bound": self.lower_bound}
        cells = {"opened": _lists(self.opened), "paths": [_lists(path) for path in self.paths]}
        return figures | cells if self else {"found": False}

    def _subject(self) -> tuple[object, str, str]:
        summary = f"It costs {self.cost:g}, and none costs less than {self.lower_bound:g}."
        return (self._rank, self.opened, self.paths), summary if self else "There is no network.", ""

    def __repr__(self) -> str:
        proof = "optimal=True" if self.optimal else f"lower_bound={self.lower_bound:g}"
        return (
            f"Network(cost={self.cost:g}, {proof}, opened=<{len(self.opened)} cells>)"
            if self
            else "Network(found=False)"
        )


@dataclass(eq=False, repr=False)
class Field(Result):
    """The answer to `field`.

    `nearest` and `path` are worked out when first used, from the map. Use them before changing its array or `cost`.
    """

    seconds: float
    _cost: NDArray[np.float64]
    _ask: FieldAsk

    @property
    def cost(self) -> Any:
        """float64, with ``inf`` where unreached and NaN on walls."""
        return self._dress(self._cost, "cost")

    @cached_property
    def reached(self) -> int:
        return int(np.count_nonzero(np.isfinite(self._cost)))

    @cached_property
    def max(self) -> float | None:
        return _finite(float(self._cost.max(where=np.isfinite(self._cost), initial=-np.inf)))

    @cached_property
    def _traced(self) -> tuple[NDArray[np.int32], NDArray[np.uint8]]:
        return _native.trace(self._origin.map, self._ask, self._cost)

    @property
    def nearest(self) -> Any:
        """The number, from 0, of the source that serves each cell: the lowest on a tie, -1 if none."""
        return self._dress(self._traced[0], "nearest")

    def path(self, cell: Cell) -> list[Cell]:
        """The best way between a cell and its source, in the order of walking; empty if it was not reached."""
        path = _native.follow(self._traced[1], one_cell("cell", cell, self._origin.shape))
        return path if self._ask.backward else path[::-1]

    def to_dict(self) -> dict[str, Any]:
        """What ``--json`` prints."""
        return {"reached": self.reached, "max": self.max, "seconds": self.seconds}

    def _subject(self) -> tuple[object, str, str]:
        return (self._ask, self._cost), f"Cells reached: {self.reached}.", self._ask.minimize

    def __bool__(self) -> bool:
        return self.reached > 0

    def __repr__(self) -> str:
        return f"Field(shape={self._origin.shape}, reached={self.reached}, max={self.max})"
