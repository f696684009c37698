"""Map files and contest input."""

from __future__ import annotations

import json
from os import PathLike
from pathlib import Path
from typing import Any, Literal

from numpy.typing import ArrayLike

from . import _native
from ._arrays import Cell, count, floats, text, warn
from ._ground import MapFile, frame_for, ground
from ._labelled import aligned
from ._results import Escape, Field, Network, Route


def read(
    path: str | PathLike[str],
    *,
    format: str | None = None,
    legend: str | None = None,
    band: int | None = None,
    threshold: int = 128,
    unknown: Literal["wall", "free"] = "wall",
    max_cells: int = 2**30,
) -> MapFile:
    """Reads any map that the command line reads, with its options.

    >>> import gridway
    >>> office = gridway.read("examples/office.txt")
    >>> gridway.escape(office, office.people, office.exits).people[0]
    Person(start=(2, 3), time=13, deadline=16)
    """
    if unknown not in ("wall", "free"):
        raise ValueError(f'unknown: must be "wall" or "free", not {unknown!r}')
    options = {
        "format": None if format is None else text("format", format),
        "legend": None if legend is None else text("legend", legend),
        "band": None if band is None else count("band", band),
        "threshold": count("threshold", threshold, 255),
        "unknown_free": unknown == "free",
        "max_cells": count("max_cells", max_cells),
    }
    values, name, frame, (people, exits, doors, hazard, fire), warnings = _native.read(Path(path), options)
    for warning in warnings:
        warn(warning)
    return MapFile(values, name, people, exits, doors, hazard, fire, frame)


def write(path: str | PathLike[str], values: ArrayLike | Field | Route | Escape | Network, *, like: Any = None) -> None:
    """Writes an array, a map or an answer, whole or not at all. The extension picks the format.

    Arrays and fields are written as .tif, .asc, .npy or .csv, and the ways of other answers as .geojson or .csv. A map
    can also be written as text (.txt), or as its walls and floor alone (.map, .png, .pgm, or .yaml for ROS). The
    georeference is that of `like`, a `MapFile` or ``DataArray``; by default the values' own.
    """
    file = Path(path)
    if isinstance(values, Field | Route | Escape | Network):
        frame = frame_for(values._origin.source if like is None else like, values._origin.shape)
        if isinstance(values, Field):
            return _native.write_raster(file, values._cost, frame)
        return _native.write_ways(file, [(json.dumps(about), *rest) for about, *rest in _ways(values)], frame)
    if file.suffix.lower() in (".txt", ".map", ".png", ".pgm", ".yaml", ".yml"):
        checked = ground(values, {})
        places = (values.people, values.exits) if isinstance(values, MapFile) else ([], [])
        shape = checked.values.shape[0], checked.values.shape[1]
        return _native.write_map(file, checked, places, frame_for(values if like is None else like, shape))
    array = floats("values", aligned("values", values, None))
    return _native.write_raster(file, array, frame_for(values if like is None else like, (len(array), array.shape[1])))


def _ways(answer: Route | Escape | Network) -> list[tuple[dict[str, Any], list[Cell], bool]]:
    def picked(figures: dict[str, Any], *names: str) -> dict[str, Any]:
        return {name: figures.get(name) for name in names}

    if isinstance(answer, Route):
        return [(answer.totals, answer.path, True)] if answer else []
    if isinstance(answer, Escape):
        names = "found", "reason", "time", "deadline"
        return [
            ({"person": number, **picked(person.to_dict(), *names)}, person.path or [person.start], person.found)
            for number, person in enumerate(answer.people)
        ]
    paths = [({"kind": "path", "person": number}, path, True) for number, path in enumerate(answer.paths)]
    paid = {"kind": "opened", **picked(vars(answer), "cost", "optimal", "lower_bound")}
    return [*paths, (paid, answer.opened, False)] if answer.opened else [*paths]


def solve(problem: str | int, text: str | bytes, *, strict: bool = False) -> str:
    """What the judge expects for the input of a contest problem, given by name or number.

    >>> import gridway
    >>> gridway.solve("fire-maze", "1 3\\nJ.F\\n")
    '1\\n'
    """
    if not isinstance(text, str | bytes):
        raise TypeError(f"text: must be the input itself, not {type(text).__name__}")
    return _native.solve(str(problem), text.encode() if isinstance(text, str) else text, bool(strict))
