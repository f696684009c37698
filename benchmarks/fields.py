"""Fields beside other tools, as rows of a table. usage: fields.py BINARY [COST_RASTER...]

Each pair of answers is compared under the peer's own rules. With QUICK=1, only the first peer of each row runs.
"""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import dijkstra3d
import gridway
import inputs
import numpy as np
import rasterio
import tcod.path
import xarray as xr
import xrspatial
from skimage.graph import MCP_Geometric
from timing import in_turn, row

SIDE = 4000
MIDDLE = (SIDE // 2, SIDE // 2)
QUICK = bool(os.environ.get("QUICK"))
HAS_GRASS = bool(shutil.which("grass"))


def agree(ours: Any, theirs: Any, tolerance: float) -> None:
    reached = np.isfinite(ours)
    np.testing.assert_allclose(np.asarray(theirs)[reached], ours[reached], rtol=tolerance, atol=tolerance)


def race(work: str, cost: Any, start: Any, peer: str, run: Callable[[], Any], tolerance: float, **rules: Any) -> None:
    ours, theirs = in_turn(lambda: gridway.field(cost, start, threads=1, corners="squeeze", **rules).cost, run)
    agree(ours.result, theirs.result, tolerance)
    row(work, ours.seconds, peer, theirs.seconds)


def against_dijkstra3d(work: str, cost: Any, moves: int) -> None:
    # It is quickest on Fortran order, which the transpose is.
    def run() -> Any:
        return dijkstra3d.distance_field(cost.T[:, :, np.newaxis], (*MIDDLE, 0)).squeeze().T

    def run_by_sides() -> Any:
        return dijkstra3d.distance_field(cost.T, MIDDLE, connectivity=4).squeeze().T

    race(
        work,
        cost,
        MIDDLE,
        "dijkstra3d",
        run if moves == 8 else run_by_sides,
        1e-3,
        moves=moves,
        charge="enter",
        diagonal=1,
    )


def against_skimage(work: str, cost: Any, start: Any) -> None:
    race(work, cost, start, "scikit-image", lambda: MCP_Geometric(cost).find_costs([start])[0], 1e-9)


def save(path: Path, values: Any, size: float) -> None:
    place = {"crs": "EPSG:32613", "transform": rasterio.Affine(size, 0, 0, 0, -size, size * len(values))}
    with rasterio.open(
        path, "w", "GTiff", *values.shape[::-1], 1, dtype=values.dtype, compress="deflate", **place
    ) as out:
        out.write(values, 1)


def against_grass(work: str, ours: Callable[[], Any], peer: str, folder: Path, script: str) -> Any:
    """Runs a script in a new location. Its time is that between its two marks, and its result theirs.tif."""
    script = "set -e; mark() { date +%s.%N >> marks; }; rm -f theirs.tif\n" + script
    command = ["grass", "--tmp-location", "map.tif", "--exec", "sh", "-c", script]
    (folder / "marks").unlink(missing_ok=True)
    own, _ = in_turn(ours, lambda: subprocess.run(command, cwd=folder, check=True, capture_output=True))
    marks = np.loadtxt(folder / "marks")
    row(work, own.seconds, peer, float(np.median(marks[1::2] - marks[::2])))
    return np.asarray(gridway.read(folder / "theirs.tif"))


def float_fields(folder: Path) -> None:
    cost, work = inputs.smooth(SIDE), "float field, 8 moves, 4000², smooth"
    against_dijkstra3d(work, cost, 8)
    against_dijkstra3d("the same on noise from 1 to 100", inputs.noise(SIDE), 8)
    two, one = in_turn(lambda: gridway.field(cost, MIDDLE, threads=2), lambda: gridway.field(cost, MIDDLE, threads=1))
    row(f"{work}, two threads", two.seconds, "one thread", one.seconds)
    if QUICK:
        return
    against_skimage(work, cost, MIDDLE)
    axes = {"y": np.arange(SIDE, dtype=float), "x": np.arange(SIDE, dtype=float)}
    friction, sources = xr.DataArray(cost, axes), xr.DataArray(np.zeros_like(cost), axes)
    sources[MIDDLE] = 1
    xrspatial.cost_distance(sources[:9, :9], friction[:9, :9])
    race(work, cost, MIDDLE, "xarray-spatial", lambda: xrspatial.cost_distance(sources, friction), 1e-4)
    if HAS_GRASS:
        save(folder / "map.tif", cost, 1)
        search = f"r.cost input=map output=out start_coordinates={SIDE / 2 + 0.5},{SIDE / 2 - 0.5} memory=4000"
        script = f"r.in.gdal map.tif out=map; mark; {search}; mark; r.out.gdal -c out out=theirs.tif"
        theirs = against_grass(work, lambda: gridway.field(cost, MIDDLE, threads=1), "GRASS `r.cost`", folder, script)
        agree(gridway.field(cost, MIDDLE).cost, theirs, 1e-6)


def unit_fields() -> None:
    for name, is_open in [
        ("open", inputs.scattered(SIDE, 0)),
        ("25% walls", inputs.scattered(SIDE, 0.25)),
        ("maze", inputs.maze(SIDE)),
    ]:
        cost, work = np.where(is_open, np.float32(1), np.float32(np.inf)), f"unit field, 4 moves, 4000², {name}"
        against_dijkstra3d(work, cost, 4)

        def by_tcod(is_open: Any = is_open) -> Any:
            found = tcod.path.maxarray(is_open.shape)
            found[MIDDLE] = 0
            return tcod.path.dijkstra2d(found, is_open.view("u1"), 1, None, out=found)

        if not QUICK:
            race(work, cost, MIDDLE, "tcod", by_tcod, 0, moves=4)


def deadlines(binary: str, folder: Path) -> None:
    heights = inputs.smooth(2000, 1000, 1600)
    save(folder / "map.tif", heights, 30)
    save(folder / "fire.tif", gridway.field(inputs.smooth(2000)[::-1], (300, 300)).cost.astype("f4"), 30)
    options = (
        "--walk naismith --corners squeeze --to 1000,1000 --arrival fire.tif --arrival-unit min --deadlines ours.tif"
    )
    command = [binary, "escape", "map.tif", "--threads=1", *options.split()]
    search = "r.walk elevation=map friction=none output=out start_coordinates=30015,29985 memory=4000"
    export = "r.out.gdal -c out out=theirs.tif createopt=COMPRESS=DEFLATE"
    theirs = against_grass(
        "deadlines with `--walk`, 2000², file to file",
        lambda: subprocess.run(command, cwd=folder, check=True, capture_output=True),
        "GRASS `r.walk`, times only",
        folder,
        f"r.mapcalc 'none = 0.0'; mark; r.in.gdal map.tif out=map; {search}; {export}; mark",
    )
    agree(gridway.field(heights, (1000, 1000), walk="naismith", cell_size=30).cost, theirs, 1e-5)


def growth() -> None:
    """Time and memory for each cell. A process of its own has an honest peak."""
    script = """
import statistics, sys, gridway, inputs
from memory import status_bytes
cost, times = inputs.smooth(side := int(sys.argv[1])), []
open("/proc/self/clear_refs", "w").write("5")
before = status_bytes("VmRSS")
for _ in range(6 if side > 5000 else 15):
    times.append(gridway.field(cost, (side // 2, side // 2), threads=1).seconds)
grown = status_bytes("VmHWM") - before
first, later = (seconds / cost.size * 1e9 for seconds in (times[0], statistics.median(times[1:])))
print(f"{side}²: {later:.1f} ns a cell, {first:.1f} ns in the first call, and {grown / cost.size:.1f} bytes a cell")
"""
    for side in (1000, 10_000):
        subprocess.run([sys.executable, "-c", script, str(side)], cwd=Path(__file__).parent, check=True)


def main(binary: str, *rasters: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        float_fields(Path(folder))
        for path in rasters:
            cost = np.nan_to_num(gridway.read(path).cost, nan=np.inf)
            start = min(
                np.argwhere(np.isfinite(cost))[::97].tolist(),
                key=lambda cell: np.hypot(*np.subtract(cell, np.divide(cost.shape, 2))),
            )
            against_skimage(f"float field on `{Path(path).name}`", cost, tuple(start))
        unit_fields()
        if HAS_GRASS:
            deadlines(str(Path(binary).resolve()), Path(folder))
    growth()


if __name__ == "__main__":
    main(*sys.argv[1:])
