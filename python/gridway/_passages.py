"""Floors and links as users give them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from ._arguments import number
from ._arrays import Shape
from ._labelled import is_labelled, is_lazy
from ._places import Cell, one_cell

HIGHEST_KEY = 16


class Link(NamedTuple):
    """One step between any two cells, such as a lift, a bridge or a portal. It is priced like any other step.

    People can take a `one_way` link only from its start. Fire crosses a link either way, unless it is `sealed`.

    >>> import gridway
    >>> gridway.route([[1, float("inf"), 1]], (0, 0), (0, 2), links=[gridway.Link((0, 0), (0, 2), length=5)]).totals
    {'cost': 5.0}
    """

    start: Cell
    end: Cell
    length: float = 1.0
    one_way: bool = False
    sealed: bool = False


def checked_link(name: str, given: object, shape: Shape) -> Link:
    """From a `Link`, or a pair of cells."""
    if not isinstance(given, Link):
        if not isinstance(given, Sequence | np.ndarray) or len(given) != 2:
            raise TypeError(f"{name}: a link is a gridway.Link or a pair of cells, not {given!r:.60}")
        given = Link(given[0], given[1])
    start = one_cell(name, given.start, shape)
    end = one_cell(name, given.end, shape)
    return Link(start, end, number(name, given.length), _flag(name, given.one_way), _flag(name, given.sealed))


def _flag(name: str, value: object) -> bool:
    """Text such as "false", or the NaN of an empty cell in a table, would count as true."""
    if not isinstance(value, int | np.integer | np.bool_):
        raise TypeError(f"{name}: one_way and sealed must be True or False, not {value!r}")
    return bool(value)


def checked_links(given: object, shape: Shape) -> list[Link]:
    if isinstance(given, Link):
        given = [given]
    if not isinstance(given, Iterable) or isinstance(given, str):
        raise TypeError(f"links: must be a list of gridway.Link or of pairs of cells, not {given!r:.60}")
    return [checked_link("links", link, shape) for link in given]


def key_number(name: str, value: object) -> int:
    if not isinstance(value, int | np.integer) or not 1 <= value <= HIGHEST_KEY:
        raise ValueError(f"{name}: keys and locks are numbered from 1 to {HIGHEST_KEY}, not {value!r}")
    return int(value)


def shape_of_floors(cost: Any, given: Mapping[str, Any]) -> Shape | None:
    """The shape of a map that has floors, which it has if it is given stairs."""
    if "stairs" not in given:
        return None
    if is_labelled(cost) or is_lazy(cost):
        raise ValueError("stairs: floors must be a plain array; give its values, and its cell_size=")
    shape: Shape = np.shape(cost)
    if len(shape) != 3 or shape[0] < 2 or 0 in shape:
        raise ValueError(
            f"stairs: the map must be (floor, row, col), with two floors or more, but its shape is {shape}"
        )
    return shape
