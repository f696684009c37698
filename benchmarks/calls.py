"""Routes, paths, edits and households from Python, as rows of a table. usage: calls.py BINARY

Where there is no peer, the yardstick is another call to Gridway.
"""

from __future__ import annotations

import math
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import dijkstra3d
import gridway
import inputs
import numpy as np
import pyastar2d
import tcod.path
from scipy import ndimage
from timing import Call, in_turn, row

Cell = tuple[int, int]
Pair = tuple[Cell, Cell]


def compare(work: str, ours: Call, peer: str, theirs: Call, calls: int = 1) -> tuple[Any, Any]:
    """Prints the time of one of so many calls, and returns the two results."""
    own, others = in_turn(ours, theirs)
    row(work, own.seconds / calls, peer, others.seconds / calls)
    return own.result, others.result


def cost_entered(cost: Any, path: Sequence[Any]) -> float:
    return sum(float(cost[row, col]) for row, col in path)


def joined_pairs(is_open: Any, count: int) -> list[Pair]:
    parts, _ = ndimage.label(is_open)
    cells = np.argwhere(parts == np.bincount(parts[is_open]).argmax())
    return [((a[0], a[1]), (b[0], b[1])) for a, b in np.random.default_rng(2).choice(cells, (count, 2)).tolist()]


def on_terrain(name: str, cost: Any) -> None:
    start = (40, 15)
    goal = (955, 980)
    sources = [pair[0] for pair in joined_pairs(cost > 0, 20)]
    rules: dict[str, Any] = {"charge": "enter", "diagonal": 1, "corners": "squeeze", "threads": 1}
    by_columns = np.asfortranarray(cost)

    def route() -> gridway.Route:
        return gridway.route(cost, start, goal, **rules)

    def field(places: Any = start) -> gridway.Field:
        return gridway.field(cost, places, **rules)

    def by_dijkstra3d() -> Any:
        return dijkstra3d.dijkstra(by_columns, start, goal, connectivity=8, bidirectional=True)

    work = f"a route across 1000², {name}"
    ours, theirs = compare(work, route, "dijkstra3d, bidirectional", by_dijkstra3d)
    assert ours.totals["cost"] <= cost_entered(cost, theirs[1:]) * (1 + 1e-9) < ours.totals["cost"] * 1.01
    compare(work, route, "the whole field", field)
    compare(f"a field and one path, {name}", lambda: field().path(goal), "the field alone", field)
    compare(f"a field and `nearest`, {name}", lambda: field(sources).nearest, "the field alone", lambda: field(sources))


def on_a_level() -> None:
    is_open = inputs.caves(128, 2.5, -0.05)
    whole = np.where(is_open, np.random.default_rng(1).integers(1, 5, is_open.shape), 0).astype("i1")
    floats = np.where(is_open, whole, np.inf).astype("f4")
    level = gridway.Map(floats, moves=4, charge="enter")
    finder = tcod.path.AStar(whole, diagonal=0)
    far = joined_pairs(is_open, 200)
    near = [(start, level.route(start, goal).path[:6][-1]) for start, goal in far] * 10

    def paths(pairs: list[Pair]) -> Call:
        return lambda: [level.route(start, goal).path for start, goal in pairs]

    def by_tcod(pairs: list[Pair]) -> Call:
        return lambda: [finder.get_path(*start, *goal) for start, goal in pairs]

    work = "a route on a level of 128², costs 1 to 4"
    ours, theirs = compare(
        work, paths(far), "pyastar2d", lambda: [pyastar2d.astar_path(floats, *ends) for ends in far], len(far)
    )
    assert [cost_entered(whole, path) for path in ours] == [cost_entered(whole, path) for path in theirs]
    ours, theirs = compare(work, paths(far), "tcod", by_tcod(far), len(far))
    # tcod leaves the start out, and its ways are not always the cheapest.
    assert all(
        cost_entered(whole, own[1:]) <= cost_entered(whole, path) for own, path in zip(ours, theirs, strict=True)
    )
    compare("five steps on that level", paths(near), "tcod", by_tcod(near), len(near))
    compare(
        "many routes on it in one call, two threads",
        lambda: level.routes(far * 5, threads=2),
        "a call for each",
        paths(far * 5),
        5 * len(far),
    )


def after_edits() -> None:
    is_open = inputs.caves(512, 6, -0.01)
    pairs = joined_pairs(is_open, 100)

    def routes(costs: Sequence[float] = (), **rules: Any) -> Call:
        caves = gridway.Map(is_open, **rules)
        caves.prepare()
        for cost in costs:
            caves.set(pairs[0][1], cost)
        return lambda: [caves.route(start, goal) for start, goal in pairs[1:]]

    for work, call in [
        ("after an edit is undone", routes([2, 1])),
        ("with one dearer cell", routes([2])),
        ("with `diagonal=1`", routes(diagonal=1)),
        ("cutting corners", routes(corners="cut")),
        ("with four moves", routes(moves=4)),
    ]:
        compare(f"a route in caves of 512², {work}", call, "the plain map", routes(), len(pairs) - 1)


def as_maps_grow() -> None:
    def turn(side: int) -> Call:
        floor = gridway.Map(np.ones((side, side)), radius=2)
        return lambda: [(floor.set((70, 70), cost), floor.route((3, 3), (9, 7))) for cost in (math.inf, 1) * 50]

    def move(side: int) -> Call:
        floor = gridway.Map(np.ones((side, side)))
        return lambda: [floor.field((70, 70), max_cost=6).path((73, 74)) for _ in range(100)]

    compare("`set` and a short route with a radius, 2000²", turn(2000), "the same on 200²", turn(200), 100)
    compare("a field within a cost of 6 and a path, 2000²", move(2000), "the same on 200²", move(200), 100)

    cost = inputs.smooth(1000)
    cost[800:840, 800:840] = np.pad(np.ones((38, 38)), 1, constant_values=np.inf)
    walled = gridway.Map(cost)
    route, _ = compare(
        "no route to a walled-in goal, 1000²",
        lambda: walled.route((5, 5), (820, 820)),
        "the whole field",
        lambda: walled.field((5, 5), threads=1),
    )
    assert not route


def households(binary: str, folder: Path) -> None:
    """A fire spreads slowly from a line between the homes and the exit, so half of them must go round it."""
    rows, cols = np.ogrid[:1000, :1000]
    arrival = 300 * np.hypot(rows - 720, np.maximum(abs(cols - 480) - 260, 0))
    np.save(folder / "fire.npy", np.where(arrival < 6 * 3600, arrival, np.nan).astype("f4"))
    np.save(folder / "map.npy", inputs.smooth(1000, 7, 13))

    def escape(*options: str) -> Call:
        command = [binary, "escape", "map.npy", "--arrival", "fire.npy", "--to", "990,500", "--threads", "1", *options]
        return lambda: subprocess.run(command, cwd=folder, stdout=subprocess.DEVNULL, check=False).returncode

    for homes, form, options in [(100_000, "words", []), (1000, "JSON", ["--json"])]:
        cells = np.random.default_rng(1).integers(0, [700, 1000], (homes, 2))
        np.savetxt(folder / "homes.csv", cells, "%d", ",", header="row,col", comments="")
        work = f"`escape` as {form}, {homes:,} homes behind a fire, 1000²"
        statuses = compare(
            work, escape("--from", "homes.csv", *options), "deadlines alone", escape("--status", "status.npy")
        )
        assert set(statuses) <= {0, 1}


def main(binary: str) -> None:
    on_terrain("smooth", inputs.smooth(1000))
    on_terrain("noise", inputs.noise(1000))
    on_a_level()
    after_edits()
    as_maps_grow()
    with tempfile.TemporaryDirectory() as folder:
        households(str(Path(binary).resolve()), Path(folder))


if __name__ == "__main__":
    main(*sys.argv[1:])
