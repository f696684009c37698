"""The four questions on a map, which is borrowed for one call or kept for many."""

from __future__ import annotations

import threading
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from numpy.typing import ArrayLike

from . import _native
from ._arguments import number, optional_text, optional_time
from ._arrays import Shape, floats, shape_of
from ._arrival import arrival_of, unit_of_times
from ._georeference import aligned, template_of
from ._map_file import MapFile
from ._map_options import MapOptions, given_places, map_request
from ._places import NOWHERE, Cell, Place, Places, holds_labels, labelled_areas, one_cell
from ._requests import (
    AnyMap,
    ConnectRequest,
    EscapeOptions,
    FieldOptions,
    MapRequest,
    RouteRequest,
    escape_request,
    field_request,
    rank_names,
    unit_of_field,
)
from ._results import AskedMap, Escape, Field, Network, Person, Route
from ._revisions import Contents, Revision

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Questions:
    """Borrows the arrays that it is given."""

    def __init__(self, cost: ArrayLike, **options: Unpack[MapOptions]) -> None:
        request = map_request(cost, options)
        layers = options.get("layers") or {}
        inputs = _inputs_of(cost, *options.values(), *layers.values())
        self._asked = AskedMap(request, shape_of(request.values), template_of(cost), inputs)
        self._is_walked = request.walk is not None

    def _next_question(self) -> tuple[AnyMap, AskedMap]:
        """The map to search, and what the answer keeps of it. Only the first question gets the map's warnings."""
        request = self._asked.map
        assert isinstance(request, MapRequest)
        self._asked = self._asked._replace(map=request._replace(has_warned=True))
        return request, self._asked

    def _places(self, name: str, place: object) -> Places:
        template = self._asked.template
        if isinstance(place, str) and place == "exits" and isinstance(template, MapFile):
            place = template.exits
        return given_places(name, place, template, self._asked.shape)

    def field(self, sources: Place | None = None, **options: Unpack[FieldOptions]) -> Field:
        """As `gridway.field`."""
        targets = options.get("targets")
        if (sources is None) == (targets is None):
            raise ValueError("give either sources or targets")
        given = self._places("sources", sources) if targets is None else self._places("targets", targets)
        request = field_request(given, options)
        searched, asked = self._next_question()
        cost, seconds = _native.field(searched, request)
        unit = unit_of_field(request, self._is_walked)
        return Field(asked, found=True, seconds=seconds, _cost=cost, _request=request, _unit=unit)

    def route(self, sources: Place, targets: Place, *, minimize: str | Iterable[str] | None = None) -> Route:
        """As `gridway.route`."""
        request = RouteRequest(self._places("sources", sources), self._places("targets", targets), rank_names(minimize))
        searched, asked = self._next_question()
        totals, path = _native.route(searched, request)
        return Route(asked, bool(path), totals, path, request)

    def escape(self, people: Place, exits: Place, **options: Unpack[EscapeOptions]) -> Escape:
        """As `gridway.escape`."""
        arrival = arrival_of(options, self._asked.template, self._is_walked)
        request = escape_request(
            people=self._places("people", people),
            exits=self._places("exits", exits),
            arrival=None if arrival.times is None else floats("arrival", arrival.times, self._asked.shape),
            options={**options, "arrival_unit": arrival.unit},
        )
        searched, asked = self._next_question()
        report = _native.escape(searched, request)
        return Escape(
            asked._replace(inputs=asked.inputs + _inputs_of(options.get("arrival"))),
            found=report["found"],
            people=[Person._of(person) for person in report["people"]],
            latest_arrival=report["latest_arrival"],
            _deadlines=report["deadlines"],
            _arrival=report["arrival"],
            _scale=report["scale"],
            _request=request,
            _unit=unit_of_times(self._is_walked, arrival.unit),
        )

    def deadlines(self, exits: Place, **options: Unpack[EscapeOptions]) -> Any:
        """As `gridway.deadlines`."""
        return self.escape([], exits, **options).deadlines

    def connect(
        self,
        people: Place,
        exits: Place | None = None,
        *,
        minimize: Literal["doors", "cost"] | None = None,
        time_limit: float | str | None = None,
    ) -> Network:
        """As `gridway.connect`."""
        people = aligned("people", people, self._asked.template)
        is_labels = holds_labels(people, self._asked.shape)
        searched, asked = self._next_question()
        request = ConnectRequest(
            people=NOWHERE if is_labels else self._places("people", people),
            areas=labelled_areas("people", people) if is_labels else [],
            exits=None if exits is None else self._places("exits", exits),
            minimize=optional_text("minimize", minimize or None),
            time_limit=optional_time("time_limit", time_limit),
            # The moves of a kept map are there for its other questions.
            moves=searched.moves if isinstance(searched, MapRequest) else None,
        )
        network, rank = _native.connect(searched, request)
        return Network(asked, **network, _request=request._replace(minimize=rank))


def _inputs_of(*arguments: object) -> list[Path]:
    """The files that any of these were read from."""
    return [path for argument in arguments if isinstance(argument, MapFile) for path in argument._inputs]


class Map(Questions):
    """A map that is copied and prepared once, for many queries. It takes the keywords of `MapOptions`.

    A short route then costs what it touches, and threads may ask at the same time. An answer stays what it was when
    the map is changed, and a copy or a pickle of the map is independent of it.

    >>> import gridway
    >>> level = gridway.Map([[1, 1, 1], [1, 1, 1]], moves=4)
    >>> level.route((0, 0), (0, 2)).totals
    {'cost': 2.0}
    >>> level.set((0, 1), float("inf"))
    >>> level.route((0, 0), (0, 2)).totals
    {'cost': 4.0}
    """

    def __init__(self, cost: ArrayLike, **options: Unpack[MapOptions]) -> None:
        super().__init__(cost, **options)
        request, _ = super()._next_question()
        assert isinstance(request, MapRequest)
        self._keep(Revision.of(Contents(request, edits=[])))
        # A signal handler may edit the map in the midst of an edit on its own thread.
        self._editing = threading.RLock()

    def _keep(self, revision: Revision) -> None:
        self._revision = revision
        self._asked = AskedMap(revision, self._asked.shape, self._asked.template, self._asked.inputs)

    def _next_question(self) -> tuple[AnyMap, AskedMap]:
        return self._revision.kept, self._asked

    @property
    def shape(self) -> Shape:
        return self._asked.shape

    def prepare(self) -> None:
        """Spends some ten fields' time to make many routes faster, on a map of one cost under the default rules."""
        self._revision.kept.prepare()

    def set(
        self, cell: Cell, cost: float = 1.0, *, door: bool = False, hazard: bool = False, fire: bool = False
    ) -> None:
        """Makes a cell anew, in constant time. A cost of ``inf`` or NaN makes a wall.

        A search that is running keeps the map as it was, for which the map is copied once.
        """
        edit = one_cell("cell", cell, self.shape), number("cost", cost), bool(door), bool(hazard), bool(fire)
        with self._editing:
            self._keep(self._revision.edited(edit))

    def __getstate__(self) -> dict[str, Any]:
        """Plain contents in place of the revision, so that even a shallow copy gets a kept map of its own."""
        return {"contents": self._revision.contents(), "template": self._asked.template, "inputs": self._asked.inputs}

    def __setstate__(self, state: dict[str, Any]) -> None:
        request = state["contents"].request
        self._asked = AskedMap(request, shape_of(request.values), state["template"], state["inputs"])
        self._is_walked = request.walk is not None
        self._keep(Revision.of(state["contents"]))
        self._editing = threading.RLock()

    def __repr__(self) -> str:
        return f"Map(shape={self.shape})"
