"""Fields against scikit-image and SciPy, and every question against the command line."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

import gridway
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.sparse import csgraph, csr_array
from skimage.graph import MCP, MCP_Geometric


@st.composite
def rasters(draw, largest=40):
    random = np.random.default_rng(draw(st.integers(0, 2**32)))
    cost = random.uniform(0.1, 10, (draw(st.integers(2, largest)), draw(st.integers(2, largest))))
    cost[random.random(cost.shape) < draw(st.sampled_from([0, 0.2, 0.4]))] = np.inf
    cells = [tuple(cell) for cell in random.integers(0, cost.shape, (4, 2)).tolist()]
    cost[tuple(zip(*cells, strict=True))] = 1
    return cost, cells


def assert_same(field, want, cost):
    np.testing.assert_allclose(field.cost, np.where(np.isinf(cost), np.nan, want), rtol=1e-12)


@given(rasters(), st.sampled_from([4, 8]), st.sampled_from([(1, 1), (30, 20)]))
def test_field_equals_scikit_image(raster, moves, size):
    cost, cells = raster
    want, _ = MCP_Geometric(cost, fully_connected=moves == 8, sampling=size[::-1]).find_costs(cells)
    assert_same(gridway.field(cost, cells, moves=moves, corners="squeeze", cell_size=size), want, cost)
    plain = gridway.field(cost, cells, moves=moves, corners="squeeze", charge="enter", diagonal=1, start_costs=[1] * 4)
    assert_same(plain, MCP(cost, fully_connected=moves == 8).find_costs(cells)[0], cost)


@given(rasters(20), st.sampled_from(["squeeze", "cut", "forbid"]), st.booleans())
def test_field_equals_scipy(raster, corners, backward):
    cost, cells = raster
    is_open, graph = np.pad(np.isfinite(cost), 1), np.zeros((cost.size, cost.size))
    for row, col in np.argwhere(np.isfinite(cost)):
        for down, right in np.argwhere(is_open[row : row + 3, col : col + 3]) - 1:
            sides = int(is_open[row + 1 + down, col + 1]) + int(is_open[row + 1, col + 1 + right])
            if sides >= ["squeeze", "cut", "forbid"].index(corners):
                ends = np.ravel_multi_index([(row, row + down), (col, col + right)], cost.shape)
                graph[tuple(ends)] = np.hypot(down, right) * cost[row + down, col + right]
    starts = np.ravel_multi_index(np.transpose(cells), cost.shape)
    want = csgraph.dijkstra(csr_array(graph.T if backward else graph), indices=starts, min_only=True)
    field = gridway.field(cost, corners=corners, charge="enter", **{"targets" if backward else "sources": cells})
    assert_same(field, want.reshape(cost.shape), cost)
    last = np.unravel_index(np.nanargmax(np.where(np.isinf(field.cost), np.nan, field.cost)), cost.shape)
    path = np.ravel_multi_index(np.transpose(field.path(last)), cost.shape)
    assert graph[path[:-1], path[1:]].sum() == pytest.approx(field.max)


def command(*args):
    done = subprocess.run([sys.executable, "-m", "gridway", *map(str, args), "--json"], capture_output=True, text=True)
    assert done.returncode < 2, done.stderr
    return json.loads(done.stdout)


@settings(max_examples=8)
@given(rasters(12))
def test_arrays_give_what_the_command_gives(raster):
    cost, cells = raster
    arrival = np.random.default_rng(1).uniform(0, 3, cost.shape)
    places = [f"--{'to' if number == 0 else 'from'}={row},{col}" for number, (row, col) in enumerate(cells)]
    with tempfile.TemporaryDirectory() as folder:
        file, times, out = (Path(folder, name) for name in ("cost.npy", "times.npy", "out.npy"))
        np.save(file, cost)
        np.save(times, arrival)
        assert gridway.route(cost, cells[1:], cells[0]).to_dict() == command("route", file, *places)
        assert gridway.connect(cost, cells[1:], cells[0]).to_dict() == command("connect", file, *places)
        escape = gridway.escape(cost, cells[1:], cells[0], arrival=arrival, arrival_unit="min", speed=2, margin="3s")
        options = "--arrival", times, "--arrival-unit=min", "--speed=2", "--margin=3s"
        assert escape.to_dict() == command("escape", file, *places, *options, "--status", out)
        np.testing.assert_array_equal(escape.status, np.load(out))
        command("field", file, places[0], "--out", out)
        np.testing.assert_array_equal(gridway.field(cost, targets=cells[0]).cost, np.load(out))


def test_files_give_what_the_command_gives(desk):
    office, prison, forest = (gridway.read(f"examples/{name}.txt") for name in ("office", "prison", "forest"))
    assert gridway.escape(office, office.people, office.exits).to_dict() == command("escape", "examples/office.txt")
    assert gridway.connect(prison, prison.people, "edge").to_dict() == command("connect", "examples/prison.txt")
    assert gridway.route(forest, forest.people, forest.exits).to_dict() == command("route", "examples/forest.txt")

    valley = gridway.read("examples/valley.tif")
    gridway.write("ours.geojson", gridway.route(valley, valley.cell_at(440435, 4398005), (70, 179), walk="tobler"))
    command("route", "examples/valley.tif", "--walk=tobler", "--from=66,14", "--to=70,179", "--out=theirs.geojson")
    assert Path("ours.geojson").read_text() == Path("theirs.geojson").read_text()
