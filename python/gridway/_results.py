"""Answers. They have the fields of the command line's JSON, and are false when nothing was found.

For their JSON, files and pictures, the native module reads these fields back by name.
"""

from __future__ import annotations

import copy
import json
from dataclasses import dataclass, field
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Any, ClassVar, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._arrays import Shape
from ._labelled import labelled_like
from ._places import Cell, one_cell
from ._requests import AnyMap, ConnectRequest, EscapeRequest, FieldRequest, MapRequest, RouteRequest
from ._revisions import Revision

MOST_PEOPLE_SHOWN = 3


class AskedMap(NamedTuple):
    """The map that a question was put to, which its answer keeps to trace, write and draw itself."""

    map: MapRequest | Revision
    shape: Shape
    template: Any
    """The `MapFile` or ``DataArray`` that the map came from, if it did."""
    inputs: list[Path]
    """The files that it was read from."""

    def as_it_was(self) -> AnyMap:
        return self.map.as_it_was() if isinstance(self.map, Revision) else self.map

    def check_output(self, path: Path) -> None:
        if path.exists() and any(file.exists() and path.samefile(file) for file in self.inputs):
            raise ValueError(f"{path}: this is an input, and is never written over; choose another name")


@dataclass(eq=False, repr=False)
class Result:
    _question: ClassVar[str]
    _asked: AskedMap
    found: bool

    def __bool__(self) -> bool:
        return self.found

    def to_dict(self) -> dict[str, Any]:
        """What ``--json`` prints."""
        report: dict[str, Any] = json.loads(_native.answer_json(self))
        return report

    def picture(self, path: str | PathLike[str]) -> None:
        """Draws the answer as .png, .svg or .html. A notebook shows the PNG by itself."""
        self._asked.check_output(Path(path))
        _native.write_picture(self._asked.as_it_was(), self, Path(path), self._asked.inputs)

    def __copy__(self) -> Result:
        """A copy has values of its own. It shares only the map, which an answer never changes."""
        return copy.deepcopy(self, {id(self._asked): self._asked})

    def _repr_png_(self) -> bytes:
        return _native.picture(self._asked.as_it_was(), self, Path("answer.png"))


@dataclass(eq=False, repr=False)
class Route(Result):
    """The answer to `route`."""

    _question = "route"
    totals: dict[str, float]
    """By rank, in the order of the ranks."""
    path: list[Cell]
    _request: RouteRequest

    def __repr__(self) -> str:
        return f"Route(totals={self.totals}, path=<{len(self.path)} cells>)" if self else "Route(found=False)"


@dataclass(frozen=True, repr=False)
class Way:
    """A way out."""

    time: float
    deadline: float
    """The time before which this very way must be begun."""
    path: list[Cell]
    path_times: list[float] = field(compare=False)
    """The travel time at which each cell is entered."""

    def __repr__(self) -> str:
        return f"Way(time={self.time:g}, deadline={self.deadline:g}, path=<{len(self.path)} cells>)"


class Choke(NamedTuple):
    """Where the hazard closes the latest way, and when it gets there."""

    cell: Cell
    arrival: float


@dataclass(frozen=True, repr=False)
class Person:
    """How one person fares in an `Escape`.

    `time` and `path` are those of the fastest way, which must be begun before `path_deadline`. That may be long before
    `deadline`, and `latest` is then a way that is safe until `deadline`.
    """

    start: Cell
    deadline: float
    """The time before which they must leave: ``inf`` where there is no hurry, ``-inf`` where there is no way out."""
    reason: Literal["too-late", "no-route"] | None
    latest: Way | None
    choke: Choke | None
    """What sets `deadline`, where that is finite."""
    time: float | None
    path: list[Cell]
    _fastest: Way | None = field(compare=False)

    @staticmethod
    def _of(fields: dict[str, Any]) -> Person:
        fastest = fields["fastest"] and Way(**fields["fastest"])
        return Person(
            start=fields["start"],
            deadline=fields["deadline"],
            reason=fields["reason"],
            latest=fields["latest"] and Way(**fields["latest"]),
            choke=fields["choke"] and Choke(**fields["choke"]),
            time=fastest.time if fastest else None,
            path=fastest.path if fastest else [],
            _fastest=fastest,
        )

    @property
    def path_deadline(self) -> float | None:
        """The time before which `path` must be begun, if there is one; ``inf`` where there is no hurry."""
        return self._fastest.deadline if self._fastest else None

    @property
    def found(self) -> bool:
        return self.reason is None

    def __bool__(self) -> bool:
        return self.found

    def to_dict(self) -> dict[str, Any]:
        """What ``--json`` prints."""
        report: dict[str, Any] = json.loads(_native.person_json(self))
        return report

    def __repr__(self) -> str:
        outcome = f"time={self.time:g}" if self else f"reason={self.reason!r}"
        if self and self.latest:
            outcome += f", path_deadline={self.path_deadline:g}, latest={self.latest}"
        return f"Person(start={self.start}, {outcome}, deadline={self.deadline:g})"


@dataclass(eq=False, repr=False)
class Escape(Result):
    """The answer to `escape`; true if everyone gets out."""

    _question = "escape"
    people: list[Person]
    latest_arrival: float | None
    """The last of the given arrival times, beyond which "no hurry" says nothing."""
    _deadlines: NDArray[np.float64]
    _arrival: NDArray[np.float64]
    _scale: int
    _request: EscapeRequest
    _unit: str | None

    @property
    def deadlines(self) -> Any:
        """An array as from `deadlines`."""
        return labelled_like(self._deadlines, self._asked.template, "deadline", self._unit)

    @property
    def arrival(self) -> Any:
        """When the hazard reaches each cell; ``inf`` for never."""
        return labelled_like(self._arrival, self._asked.template, "arrival", self._unit)

    @cached_property
    def status(self) -> Any:
        """For each cell: 0 wall, 1 no route, 2 too late, 3 in time, 4 no hurry."""
        return labelled_like(_native.status(self._deadlines, self._request.timing), self._asked.template, "status")

    def __repr__(self) -> str:
        shown = [repr(person) for person in self.people[:MOST_PEOPLE_SHOWN]]
        if len(self.people) > MOST_PEOPLE_SHOWN:
            shown.append(f"<{len(self.people) - MOST_PEOPLE_SHOWN} more>")
        return f"Escape(found={self.found}, people=[{', '.join(shown)}])"


@dataclass(eq=False, repr=False)
class Network(Result):
    """The answer to `connect`. Where there is none, its cost is infinite."""

    _question = "connect"
    cost: float
    optimal: bool
    lower_bound: float
    opened: list[Cell]
    paths: list[list[Cell]]
    _request: ConnectRequest

    def __repr__(self) -> str:
        if not self:
            return "Network(found=False)"
        proof = "optimal=True" if self.optimal else f"lower_bound={self.lower_bound:g}"
        return f"Network(cost={self.cost:g}, {proof}, opened=<{len(self.opened)} cells>)"


class Summary(NamedTuple):
    reached: int
    max: float | None


class Catchments(NamedTuple):
    nearest: NDArray[np.int32]
    flow: _native.FlowField


@dataclass(eq=False, repr=False)
class Field(Result):
    """The answer to `field`.

    `nearest` and `path` are worked out when first used, from the map as it was. Use them before changing `cost`, or an
    array that was given in place of a `Map`.
    """

    _question = "field"
    seconds: float
    _cost: NDArray[np.float64]
    _request: FieldRequest
    _unit: str | None

    @property
    def cost(self) -> Any:
        """float64, with ``inf`` where unreached and NaN on walls."""
        return labelled_like(self._cost, self._asked.template, "cost", self._unit)

    @cached_property
    def _summary(self) -> Summary:
        return Summary(*_native.field_summary(self._cost))

    @property
    def reached(self) -> int:
        return self._summary.reached

    @property
    def max(self) -> float | None:
        return self._summary.max

    @cached_property
    def _catchments(self) -> Catchments:
        return Catchments(*_native.catchments(self._asked.as_it_was(), self._request, self._cost))

    @property
    def nearest(self) -> Any:
        """The number, from 0, of the source that serves each cell: the lowest on a tie, -1 if none."""
        return labelled_like(self._catchments.nearest, self._asked.template, "nearest")

    def path(self, cell: Cell) -> list[Cell]:
        """The best way between a cell and its source, in the order of walking; empty if it was not reached."""
        to_source = self._catchments.flow.path(one_cell("cell", cell, self._asked.shape))
        return to_source if self._request.places_are_targets else to_source[::-1]

    def __getstate__(self) -> dict[str, Any]:
        """The flow field lives in Rust, and a copy works it out again."""
        return {name: value for name, value in vars(self).items() if name != "_catchments"}

    def __bool__(self) -> bool:
        return self.reached > 0

    def __repr__(self) -> str:
        return f"Field(shape={self._asked.shape}, reached={self.reached}, max={self.max})"
