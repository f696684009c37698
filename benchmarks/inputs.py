"""The maps that the benchmarks run on. As a script, it writes MovingAI maps with scenarios into a folder."""

from __future__ import annotations

import random
import sys
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage


def smooth(side: int, low: float = 1, high: float = 10) -> NDArray[np.float32]:
    """Hills about a hundred cells across, whatever the size of the map."""
    knots = np.random.default_rng(1).uniform(low, high, (side // 100 + 2, side // 100 + 2))
    along = np.arange(side) / 100
    first, ease = along.astype(int), (1 - np.cos(np.pi * (along % 1))) / 2
    lines = (knots[:, first] * (1 - ease) + knots[:, first + 1] * ease).astype("f4")
    return np.array(
        [lines[at] * (1 - share) + lines[at + 1] * share for at, share in zip(first, ease, strict=True)], "f4"
    )


def noise(side: int) -> NDArray[np.float32]:
    return np.random.default_rng(1).uniform(1, 100, (side, side)).astype("f4")


def scattered(side: int, walls: float) -> NDArray[np.bool_]:
    is_open = np.random.default_rng(1).random((side, side)) >= walls
    is_open[side // 2 - 2 : side // 2 + 3, side // 2 - 2 : side // 2 + 3] = True
    return is_open


def maze(side: int) -> NDArray[np.bool_]:
    """Corridors one cell wide, dug depth first."""
    rng, stride = random.Random(1), side + 2
    cells = bytearray(
        np.pad(np.zeros((side - 1, side - 1), "u1"), ((2, 1), (2, 1)), constant_values=2).tobytes() + b"\2" * 2 * stride
    )
    trail = [2 * stride + 2]
    cells[trail[0]] = 1
    while trail:
        if fresh := [step for step in (1, -1, stride, -stride) if not cells[trail[-1] + 2 * step]]:
            step = rng.choice(fresh)
            cells[trail[-1] + step] = cells[trail[-1] + 2 * step] = 1
            trail.append(trail[-1] + 2 * step)
        else:
            trail.pop()
    return np.frombuffer(cells, "u1").reshape(-1, stride)[2 : side + 2, 2:] == 1


def rooms(side: int) -> NDArray[np.bool_]:
    is_open, rng = np.ones((side, side), bool), np.random.default_rng(1)
    is_open[::16] = is_open[:, ::16] = False
    for row, col in 16 * np.argwhere(np.ones((side // 16, side // 16))):
        is_open[row, col + rng.integers(1, 16)], is_open[row + rng.integers(1, 16), col] = rng.random(2) < 0.8
    return is_open


def caves(side: int, across: float, level: float) -> NDArray[np.bool_]:
    """Open where noise, blurred over so many cells, is above a level."""
    return ndimage.gaussian_filter(np.random.default_rng(1).normal(size=(side, side)), across) > level


def write_scenarios(folder: Path) -> None:
    for name, is_open in {
        "caves": caves(512, 6, -0.01),
        "maze": maze(512),
        "random": scattered(512, 0.1),
        "rooms": rooms(512),
    }.items():
        rows = "".join("".join(row) + "\n" for row in np.where(is_open, ".", "@"))
        (folder / f"{name}.map").write_text(f"type octile\nheight 512\nwidth 512\nmap\n{rows}")
        parts, _ = ndimage.label(is_open)
        ends = np.random.default_rng(1).choice(np.argwhere(parts == np.bincount(parts[is_open]).argmax()), (200, 2))
        lines = [f"0 {name}.map 512 512 {a[1]} {a[0]} {b[1]} {b[0]} 0\n" for a, b in ends]
        (folder / f"{name}.map.scen").write_text("version 1\n" + "".join(lines))


if __name__ == "__main__":
    write_scenarios(Path(sys.argv[1]))
