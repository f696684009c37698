"""Volumes, flow fields and the memory of broken walls, as rows of a table."""

from __future__ import annotations

import dijkstra3d
import gridway
import inputs
import numpy as np
from memory import status_bytes
from scipy import ndimage
from timing import in_turn, row


def memory_of_broken_walls() -> None:
    """It runs first, as it reads the peak of the whole process."""
    is_open = np.random.default_rng(1).random((1000, 1000)) >= 0.38
    is_open[0, 0] = is_open[-1, -1] = True
    before = status_bytes("VmRSS")
    assert gridway.route(is_open, (0, 0), (999, 999), moves=4, charge="enter", break_walls=10)
    print(
        f"| memory of a route that may break 10 walls, 1000² | {(status_bytes('VmHWM') - before) / 1e6:.0f} MB | | | |"
    )


def volume() -> None:
    knots = np.random.default_rng(1).uniform(1, 10, (4, 4, 4)).astype(np.float32)
    cost = ndimage.zoom(knots, 64, order=1)
    by_columns = np.asfortranarray(cost)
    start = (128, 128, 128)
    ours, theirs = in_turn(
        lambda: gridway.field(cost, start, stairs="everywhere", moves=4, charge="enter", threads=1).cost,
        lambda: dijkstra3d.distance_field(by_columns, start, connectivity=6),
    )
    np.testing.assert_allclose(ours.result, theirs.result, rtol=1e-4)
    row("field, smooth 256³, six neighbours", ours.seconds, "dijkstra3d", theirs.seconds)


def flow() -> None:
    level = gridway.Map(inputs.smooth(256))
    units = np.random.default_rng(1).integers(0, 256, (200, 2))
    field = level.field(targets=(128, 128))
    ours, theirs = in_turn(lambda: field.next(units), lambda: level.field(targets=(128, 128), threads=1))
    row("a step of 200 units by a flow field, 256²", ours.seconds, "Gridway's field", theirs.seconds)


if __name__ == "__main__":
    memory_of_broken_walls()
    volume()
    flow()
