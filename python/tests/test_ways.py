"""Every way that any output gives is walked at the last moment of the deadline given with it."""

import csv
import itertools
import json
import math
import re
import subprocess
import sys
from pathlib import Path

import gridway
import numpy as np
import pytest

SIDE = 9
EXITS = [(0, 0), (SIDE - 1, SIDE - 1)]


class World:
    """A random map, with a walker that shares no code with the engine."""

    def __init__(self, seed):
        random = np.random.default_rng(seed)
        self.cost = random.choice([0, 1, 2, 5, np.inf], (SIDE, SIDE), p=[0.1, 0.35, 0.25, 0.15, 0.15])
        self.arrival = np.where(random.random((SIDE, SIDE)) < 0.5, random.uniform(0, 50, (SIDE, SIDE)), np.inf)
        self.cost[tuple(np.transpose(EXITS))] = 3
        self.people = [tuple(cell) for cell in np.argwhere(np.isfinite(self.cost))[::4].tolist()]
        self.options = {"moves": [4, 8][seed % 2], "corners": ["forbid", "cut", "squeeze"][seed % 3]}
        self.options |= {"speed": [1, 2.5][seed // 2 % 2], "margin": seed // 4 % 2, "depart": seed % 5}

    def walk(self, path):
        """The time that a way takes, and the time before which it must be begun."""
        assert tuple(path[-1]) in EXITS
        clock = 0.0
        deadline = self.arrival[tuple(path[0])]
        for (row, col), (next_row, next_col) in itertools.pairwise(path):
            assert max(abs(next_row - row), abs(next_col - col)) == 1
            mean_cost = (self.cost[row, col] + self.cost[next_row, next_col]) / 2
            clock += math.hypot(next_row - row, next_col - col) * mean_cost / self.options["speed"]
            closes = self.arrival[next_row, next_col]
            if row != next_row and col != next_col and self.options["corners"] != "squeeze":
                beside = [cell for cell in ((row, next_col), (next_row, col)) if self.cost[cell] < np.inf]
                closes = min(closes, max(self.arrival[cell] for cell in beside))
            deadline = min(deadline, closes - clock)
        return clock, deadline - self.options["margin"]

    def check(self, path, time, deadline):
        """The way is safe for every start before the deadline, and for none after it."""
        deadline = math.inf if deadline in (None, "") else float(deadline)
        assert self.walk(path) == pytest.approx((float(time), deadline), abs=1e-9)

    def command(self, *more):
        np.save("cost.npy", self.cost)
        np.save("arrival.npy", self.arrival)
        args = ["escape", "cost.npy", "--arrival=arrival.npy", *more]
        args += [f"--{name}={value}" for name, value in self.options.items()]
        args += [f"--from={row},{col}" for row, col in self.people] + [f"--to={row},{col}" for row, col in EXITS]
        done = subprocess.run([sys.executable, "-m", "gridway", *args], capture_output=True, text=True)
        assert done.returncode < 2, done.stderr
        return done.stdout


@pytest.mark.filterwarnings("ignore:a way is closed only")
def test_the_ways_of_python_and_of_its_json():
    ways_that_differ = 0
    for seed in range(150):
        world = World(seed)
        escape = gridway.escape(world.cost, world.people, EXITS, arrival=world.arrival, **world.options)
        for person, printed in zip(escape.people, escape.to_dict()["people"], strict=True):
            if person:
                world.check(person.path, person.time, person.path_deadline)
                world.check(printed["path"], printed["time"], printed["path_deadline"])
            if person.latest:
                world.check(person.latest.path, person.latest.time, person.deadline)
                world.check(printed["latest"]["path"], printed["latest"]["time"], printed["deadline"])
                ways_that_differ += bool(person)
            elif person.reason != "no-route":
                world.check(person.path, person.time, person.deadline)
            assert (person.choke is not None) == math.isfinite(person.deadline)
            if person.choke:
                assert person.choke.arrival == world.arrival[person.choke.cell]
    assert ways_that_differ > 100


@pytest.mark.parametrize("ways", ["fastest", "latest"])
@pytest.mark.parametrize("seed", range(6))
def test_the_ways_in_files(desk, seed, ways):
    world = World(seed)
    world.command(f"--ways={ways}", "--out=ways.csv")
    world.command(f"--ways={ways}", "--out=ways.geojson")
    table = list(csv.DictReader(Path("ways.csv").read_text().splitlines()))
    features = json.loads(Path("ways.geojson").read_text())["features"]
    assert len(features) == len(world.people)
    for number, feature in enumerate(features):
        rows = [row for row in table if row["person"] == str(number) and row["step"]]
        about = feature["properties"]
        assert bool(rows) == (about["found"] or (ways == "latest" and about["reason"] == "too-late"))
        if not rows:
            continue
        path = [(int(row["row"]), int(row["col"])) for row in rows]
        world.check(path, rows[0]["time"], rows[0]["path_deadline"])
        world.check(path, about["time"], about["path_deadline"])
        assert [(int(y), int(x)) for x, y in feature["geometry"]["coordinates"]][: len(path)] == path
        if ways == "latest":
            world.check(path, about["time"], about["deadline"])


@pytest.mark.parametrize("seed", range(6))
def test_the_words_give_each_time_with_a_deadline_that_its_way_keeps(desk, seed):
    world = World(seed)
    deadline_of_way = {}
    for person in json.loads(world.command("--json"))["people"]:
        paths = [way["path"] for way in (person, person.get("latest", {})) if "path" in way]
        deadline_of_way[str(person["start"])] = [world.walk(path) for path in paths]

    claim = r"(?:gets out in|which takes) ([\d.]+),? (?:if they|and must|they must|and need|they need) "
    claim += r"(?:leave before ([\d.]*\d)|not hurry)"
    claims = 0
    for line in world.command().splitlines():
        for number, (time, deadline) in enumerate(re.findall(claim, line)):
            true_time, true_deadline = deadline_of_way[re.search(r"\[.*?\]", line)[0]][number]
            assert float(time) == pytest.approx(true_time, rel=1e-5)
            assert float(deadline or "inf") <= true_deadline + 1e-9
            claims += 1
    assert claims
