"""Answers. They have the fields of the command line's JSON, and are false when nothing was found.

For their JSON, files and pictures, the native module reads these fields back by name.
"""

from __future__ import annotations

import copy
import json
from dataclasses import dataclass
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Any, ClassVar, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._arrays import Shape
from ._labelled import labelled_like
from ._people import Person, WayFinder
from ._places import Cell, cells_only, one_cell, places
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

    def _completed(self) -> Result:
        """The answer, with nothing left to be found."""
        return self

    def to_dict(self) -> dict[str, Any]:
        """What ``--json`` prints."""
        report: dict[str, Any] = json.loads(_native.answer_json(self._completed()))
        return report

    def picture(self, path: str | PathLike[str]) -> None:
        """Draws the answer as .png, .svg or .html. A notebook shows the PNG by itself."""
        self._asked.check_output(Path(path))
        _native.write_picture(self._asked.as_it_was(), self._completed(), Path(path), self._asked.inputs)

    def __copy__(self) -> Result:
        """A copy has values of its own. It shares only the map, which an answer never changes."""
        return copy.deepcopy(self, {id(self._asked): self._asked})

    def _repr_png_(self) -> bytes:
        return _native.picture(self._asked.as_it_was(), self._completed(), Path("answer.png"))


@dataclass(eq=False, repr=False)
class Route(Result):
    """The answer to `route`."""

    _question = "route"
    totals: dict[str, float]
    """By rank, in the order of the ranks."""
    path: list[Cell]
    """With ``closest`` there may be one although the answer is false."""
    broken: list[Cell]
    """The walls that it enters, with ``break_walls``."""
    waypoints: list[Cell] | None
    """The cells between which it can go straight, with ``smooth``."""
    length: float | None
    """That of the legs between the waypoints."""
    _request: RouteRequest

    def __repr__(self) -> str:
        if not self.path:
            return "Route(found=False)"
        shortfall = "" if self else "found=False, "
        return f"Route({shortfall}totals={self.totals}, path=<{len(self.path)} cells>)"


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
    _finder: WayFinder | None

    def _completed(self) -> Result:
        if self._finder is not None:
            self._finder.find_all()
        return self

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self._completed()), "_finder": None}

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


@dataclass(eq=False, repr=False)
class Field(Result):
    """The answer to `field`.

    `nearest`, `path` and `next` are worked out when first used, from the map as it was. Use them before changing
    `cost`, or an array that was given in place of a `Map`.
    """

    _question = "field"
    seconds: float
    _request: FieldRequest
    _unit: str | None
    _solved_cost: NDArray[np.float64] | None
    """`None` if the field reaches so few cells that the tracing holds them."""
    _solved_tracing: _native.Tracing | None
    """`None` in a copy, since it lives in Rust."""
    _traces: int = 0
    _own_map: _native.KeptMap | None = None

    def _load_map(self) -> AnyMap:
        """The map as it was. One that has to be loaded for this is kept, once it is needed a second time."""
        self._traces += 1
        if self._own_map is not None:
            return self._own_map
        asked = self._asked.map
        if isinstance(asked, MapRequest):
            if self._traces == 1:
                return asked
            self._own_map = _native.KeptMap(asked, [])
        elif asked.next is None:
            return asked.kept
        else:
            self._own_map = asked.as_it_was()
        return self._own_map

    @cached_property
    def _tracing(self) -> _native.Tracing:
        return self._solved_tracing or _native.Tracing(self._load_map(), self._request)

    @cached_property
    def _cost(self) -> NDArray[np.float64]:
        return self._tracing.spread_out(self._load_map()) if self._solved_cost is None else self._solved_cost

    @property
    def cost(self) -> Any:
        """float64, with ``inf`` where unreached and NaN on walls."""
        return labelled_like(self._cost, self._asked.template, "cost", self._unit)

    @cached_property
    def _summary(self) -> Summary:
        of_few_cells = self._solved_tracing and self._solved_tracing.summary()
        return Summary(*(of_few_cells or _native.field_summary(self._cost)))

    @property
    def reached(self) -> int:
        return self._summary.reached

    @property
    def max(self) -> float | None:
        return self._summary.max

    @cached_property
    def _nearest(self) -> NDArray[np.int32]:
        return self._tracing.nearest(self._load_map(), self._cost)

    @property
    def nearest(self) -> Any:
        """The number, from 0, of the source that serves each cell: the lowest on a tie, -1 if none."""
        return labelled_like(self._nearest, self._asked.template, "nearest")

    def path(self, cell: Cell) -> list[Cell]:
        """The best way between a cell and its source, in the order of walking; empty if it was not reached."""
        checked = one_cell("cell", cell, self._asked.shape)
        path = self._tracing.own_path(checked)
        return self._tracing.path(self._load_map(), self._cost, checked) if path is None else path

    @cached_property
    def _flow(self) -> _native.Flow:
        return self._tracing.flow(self._load_map(), self._cost)

    def next(self, cells: ArrayLike) -> NDArray[np.int64]:
        """The next cell from each of `cells` towards its target or source, in an array of the same shape.

        A cell that has arrived, or has no way, stays as it is. After the first call each cell takes constant time.

        >>> import gridway
        >>> gridway.field([[1, 1, 1]], targets=(0, 2)).next([(0, 0), (0, 2)]).tolist()
        [[0, 1], [0, 2]]
        """
        shape = self._asked.shape
        given = cells_only("cells", places("cells", cells, shape))
        if given.is_mask:
            raise ValueError("cells: must be a cell or a list of them; for a boolean array, use numpy.argwhere")
        onward = self._flow.next(given.cells.reshape(-1, len(shape)))
        return onward[0] if np.shape(cells) == (len(shape),) else onward

    def reached_cells(self) -> dict[Cell, float]:
        """The cost of each cell that was reached. With ``max_cost`` on a `Map`, it does not go through the others.

        >>> import gridway
        >>> gridway.field([[1, 1, 1]], (0, 0), max_cost=1).reached_cells()
        {(0, 0): 0.0, (0, 1): 1.0}
        """
        few_cells = self._solved_tracing and self._solved_tracing.own_cells()
        if few_cells is not None:
            return dict(few_cells)
        is_reached = np.isfinite(self._cost)
        return dict(zip(map(tuple, np.argwhere(is_reached).tolist()), self._cost[is_reached].tolist(), strict=True))

    def __getstate__(self) -> dict[str, Any]:
        """What lives in Rust is left out, and a copy works it out again."""
        state = {**vars(self), "_solved_cost": self._cost, "_solved_tracing": None, "_own_map": None}
        state.pop("_tracing", None)
        state.pop("_flow", None)
        return state

    def __bool__(self) -> bool:
        return self.reached > 0

    def __repr__(self) -> str:
        return f"Field(shape={self._asked.shape}, reached={self.reached}, max={self.max})"
