"""Map files and contest input."""

from __future__ import annotations

from os import PathLike
from pathlib import Path
from typing import Any, Literal

from numpy.typing import ArrayLike

from . import _native
from ._arguments import optional_count, optional_text
from ._arrays import floats, shape_of
from ._georeference import frame_of
from ._labelled import unlabelled
from ._map_file import MapFile
from ._map_options import map_request
from ._requests import FileOrigin, ReadOptions
from ._results import Escape, Field, Network, Route


def read(
    path: str | PathLike[str],
    *,
    format: str | None = None,
    legend: str | None = None,
    band: int | None = None,
    threshold: int | None = None,
    unknown: Literal["wall", "free"] | None = None,
    max_cells: int | None = None,
) -> MapFile:
    """Reads any map that the command line reads, with its options and their defaults.

    >>> import gridway
    >>> office = gridway.read("examples/office.txt")
    >>> gridway.escape(office, office.people, office.exits).people[0]
    Person(start=(2, 3), time=13, deadline=16)
    """
    options = ReadOptions(
        format=optional_text("format", format),
        legend=optional_text("legend", legend),
        band=optional_count("band", band),
        threshold=optional_count("threshold", threshold, most=255),
        unknown=None if unknown is None else str(unknown),
        max_cells=optional_count("max_cells", max_cells),
    )
    file = _native.read(Path(path), options)
    return MapFile(
        cost=file["cost"],
        format=file["format"],
        people=file["people"],
        exits=file["exits"],
        doors=file["doors"],
        hazard=file["hazard"],
        fire=file["fire"],
        _frame=file["frame"],
        _origin=FileOrigin(file["name"], file["format"], file["is_map"]),
    )


def write(path: str | PathLike[str], values: ArrayLike | Field | Route | Escape | Network, *, like: Any = None) -> None:
    """Writes an array, a map or an answer, whole or not at all. The extension picks the format.

    Arrays and fields are written as .tif, .asc, .npy or .csv, and the ways of other answers as .geojson or .csv. A map
    can also be written as text (.txt), or as its walls and floor alone (.map, .png, .pgm, or .yaml for ROS). The
    georeference is that of `like`, a `MapFile` or ``DataArray``; by default the values' own.
    """
    file = Path(path)
    if isinstance(values, Field | Route | Escape | Network):
        setting = values._setting
        frame = frame_of("like", setting.template if like is None else like, setting.shape)
        if isinstance(values, Field):
            _native.write_raster(file, values._cost, frame)
        else:
            _native.write_ways(file, values, frame)
        return

    template = values if like is None else like
    if _native.is_map_name(file):
        request = map_request(values, {})
        people = values.people if isinstance(values, MapFile) else []
        exits = values.exits if isinstance(values, MapFile) else []
        _native.write_map(file, request, people, exits, frame_of("like", template, shape_of(request.values)))
    else:
        array = floats("values", unlabelled(values))
        _native.write_raster(file, array, frame_of("like", template, shape_of(array)))


def solve(problem: str | int, text: str | bytes, *, strict: bool = False) -> str:
    """What the judge expects for the input of a contest problem, given by name or number.

    >>> import gridway
    >>> gridway.solve("fire-maze", "1 3\\nJ.F\\n")
    '1\\n'
    """
    if not isinstance(text, str | bytes):
        raise TypeError(f"text: must be the input itself, not {type(text).__name__}")
    return _native.solve(str(problem), text.encode() if isinstance(text, str) else text, bool(strict))
