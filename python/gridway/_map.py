"""The four questions on a map, which is borrowed for one call or kept for many."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from numpy.typing import ArrayLike

from . import _native
from ._arguments import optional_text, optional_time
from ._arrays import floats, shape_of
from ._arrival import arrival_of, unit_of_times
from ._georeference import aligned, template_of
from ._map_file import MapFile
from ._map_options import MapOptions, given_places, map_request
from ._people import Person, WayFinder
from ._places import NOWHERE, Place, Places, holds_labels, is_plain_cell, labelled_areas
from ._requests import (
    AnyMap,
    ConnectRequest,
    EscapeOptions,
    FieldOptions,
    MapRequest,
    RouteEnd,
    RouteOptions,
    RouteRequest,
    RouteSettings,
    escape_request,
    field_request,
    rank_names,
    route_settings,
    unit_of_field,
)
from ._results import AskedMap, Escape, Field, Network, Route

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
        solved = _native.field(searched, request)
        unit = unit_of_field(request, self._is_walked)
        return Field(asked, True, solved["seconds"], request, unit, solved["cost"], solved["tracing"])

    def _route_end(self, name: str, place: object) -> RouteEnd:
        return place if is_plain_cell(place, self._asked.shape) else self._places(name, place)

    def _route_request(
        self, sources: Place, targets: Place, ranks: list[str] | None, settings: RouteSettings | None
    ) -> RouteRequest:
        return self._route_end("sources", sources), self._route_end("targets", targets), ranks, settings

    def route(
        self,
        sources: Place,
        targets: Place,
        *,
        minimize: str | Iterable[str] | None = None,
        **options: Unpack[RouteOptions],
    ) -> Route:
        """As `gridway.route`."""
        request = self._route_request(sources, targets, rank_names(minimize), route_settings(options))
        searched, asked = self._next_question()
        return Route(asked, *_native.route(searched, request), request)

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
        finder = WayFinder(report["ways"], len(report["prospects"]))
        people_found = [
            Person._of(*prospect, finder, position) for position, prospect in enumerate(report["prospects"])
        ]
        return Escape(
            asked._replace(inputs=asked.inputs + _inputs_of(options.get("arrival"))),
            found=all(people_found),
            people=people_found,
            latest_arrival=report["latest_arrival"],
            _deadlines=report["deadlines"],
            _arrival=report["arrival"],
            _scale=report["scale"],
            _request=request,
            _unit=unit_of_times(self._is_walked, arrival.unit),
            _finder=finder,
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
            areas=labelled_areas("people", people, asked.shape) if is_labels else [],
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
