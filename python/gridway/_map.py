"""The four questions on a map, which is borrowed for one call or kept for many."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Literal

from numpy.typing import ArrayLike

from . import _native
from ._arguments import number, optional_number, optional_text
from ._arrays import Shape, floats, shape_of
from ._georeference import aligned, template_of
from ._map_options import MapOptions, map_request
from ._places import NOWHERE, Cell, Place, Places, holds_labels, labelled_areas, one_cell, places
from ._requests import (
    ConnectRequest,
    EscapeOptions,
    FieldOptions,
    MapRequest,
    RouteRequest,
    escape_request,
    field_request,
    rank_names,
)
from ._results import Escape, Field, Network, Person, Route, Setting

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Questions:
    """Borrows the arrays that it is given."""

    def __init__(self, cost: ArrayLike, **options: Unpack[MapOptions]) -> None:
        request = map_request(cost, options)
        self._setting = Setting(request, shape_of(request.values), template_of(cost))

    def _places(self, name: str, place: object) -> Places:
        return places(name, aligned(name, place, self._setting.template), self._setting.shape)

    def field(self, sources: Place | None = None, **options: Unpack[FieldOptions]) -> Field:
        """As `gridway.field`."""
        targets = options.get("targets")
        if (sources is None) == (targets is None):
            raise ValueError("give either sources or targets")
        given = self._places("sources", sources) if targets is None else self._places("targets", targets)
        request = field_request(given, options)
        cost, seconds = _native.field(self._setting.map, request)
        return Field(self._setting, found=True, seconds=seconds, _cost=cost, _request=request)

    def route(self, sources: Place, targets: Place, *, minimize: str | Iterable[str] | None = None) -> Route:
        """As `gridway.route`."""
        request = RouteRequest(self._places("sources", sources), self._places("targets", targets), rank_names(minimize))
        totals, path = _native.route(self._setting.map, request)
        return Route(self._setting, bool(path), totals, path, request)

    def escape(self, people: Place, exits: Place, **options: Unpack[EscapeOptions]) -> Escape:
        """As `gridway.escape`."""
        setting = self._setting
        arrival = None
        if options.get("arrival") is not None:
            arrival = floats("arrival", aligned("arrival", options["arrival"], setting.template), setting.shape)
        request = escape_request(self._places("people", people), self._places("exits", exits), arrival, options)
        report = _native.escape(setting.map, request)
        return Escape(
            setting,
            found=report["found"],
            people=[Person(**person) for person in report["people"]],
            latest_arrival=report["latest_arrival"],
            _deadlines=report["deadlines"],
            _arrival=report["arrival"],
            _is_in_seconds=report["is_in_seconds"],
            _request=request,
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
        time_limit: float | None = None,
    ) -> Network:
        """As `gridway.connect`."""
        setting = self._setting
        people = aligned("people", people, setting.template)
        is_labels = holds_labels(people, setting.shape)
        request = ConnectRequest(
            people=NOWHERE if is_labels else places("people", people, setting.shape),
            areas=labelled_areas("people", people) if is_labels else [],
            exits=None if exits is None else self._places("exits", exits),
            minimize=optional_text("minimize", minimize or None),
            time_limit=optional_number("time_limit", time_limit),
            # The moves of a kept map are there for its other questions.
            moves=setting.map.moves if isinstance(setting.map, MapRequest) else None,
        )
        network, rank = _native.connect(setting.map, request)
        return Network(setting, **network, _request=request._replace(minimize=rank))


class Map(Questions):
    """A map that is copied and prepared once, for many queries. It takes the keywords of `MapOptions`.

    A short route then costs what it touches, and threads may ask at the same time.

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
        self._kept = _native.KeptMap(self._setting.map)
        self._setting = self._setting._replace(map=self._kept)

    @property
    def shape(self) -> Shape:
        return self._setting.shape

    def prepare(self) -> None:
        """Spends some ten fields' time to make many routes faster, on a map of one cost under the default rules."""
        self._kept.prepare()

    def set(
        self, cell: Cell, cost: float = 1.0, *, door: bool = False, hazard: bool = False, fire: bool = False
    ) -> None:
        """Makes a cell anew, in constant time. A cost of ``inf`` or NaN makes a wall."""
        at = one_cell("cell", cell, self.shape)
        self._kept.set(at, number("cost", cost), door=bool(door), hazard=bool(hazard), fire=bool(fire))

    def __repr__(self) -> str:
        return f"Map(shape={self.shape})"
