"""The same request, on every format, gives the same JSON, warnings, errors and files in both front ends."""

import json
import re
import subprocess
import sys
import warnings
from dataclasses import dataclass, field
from pathlib import Path

import gridway
import numpy as np
import pytest
import xarray as xr

ROWS, COLS = 9, 12
PEOPLE = [(0, 0), (4, 3), (8, 11)]
EXIT = (1, 10)
READ_OPTIONS = "legend", "band", "unknown", "threshold"
RASTER_OPTIONS = "arrival", "friction", "slowdown"


def georeferenced(values, crs, left=500_000.0, top=4_000_000.0, size=30.0):
    coords = {"y": top - size * np.arange(ROWS), "x": left + size * np.arange(COLS)}
    return xr.DataArray(values, coords=coords, attrs={"crs": crs})


@pytest.fixture
def maps(desk):
    """One plan in every format. The person in the last corner is walled in."""
    random = np.random.default_rng(7)
    is_wall = np.zeros((ROWS, COLS), bool)
    is_wall[2:8, 5] = is_wall[7, 10:] = is_wall[8, 10] = True
    plan = np.where(is_wall, np.inf, 1.0)
    cost = np.where(is_wall, np.nan, random.integers(2, 9, plan.shape) / 2)

    for ending in ("map", "png", "pgm", "yaml"):
        gridway.write(f"plan.{ending}", plan)
    rows = [["#" if wall else "." for wall in row] for row in is_wall]
    rows[8][5], rows[1][5], rows[6][1], rows[0][7], rows[3][8] = "+", "+", "*", "~", "7"
    Path("plan.txt").write_text("".join("".join(row) + "\n" for row in rows))

    for ending in ("tif", "asc", "npy", "csv"):
        gridway.write(f"cost.{ending}", georeferenced(cost, "EPSG:32613"))
    gridway.write("mercator.tif", georeferenced(cost, "EPSG:3857"))
    gridway.write("degrees.tif", georeferenced(cost, "EPSG:4326", left=10.0, top=60.0, size=0.001))
    gridway.write("no_crs.tif", georeferenced(cost, None, left=10.0, top=60.0, size=0.001))
    gridway.write("elsewhere.tif", georeferenced(cost, "EPSG:32613", left=600_000.0))
    gridway.write("minutes.tif", georeferenced(10 * cost, "EPSG:32613").assign_attrs(units="minutes"))
    np.save("gaps.npy", np.where(is_wall, -9999, cost - 3))
    np.save("mask.npy", np.where(is_wall, 0, 1))
    np.save("boolean.npy", ~is_wall)
    np.save("below_sea.npy", cost - 3)
    np.save("classes.npy", np.where(is_wall, 11, random.integers(41, 44, plan.shape)))
    np.save("bands.npy", np.stack([plan, cost]))
    np.save("arrival.npy", np.where(random.random(plan.shape) < 0.3, np.nan, random.uniform(5, 40, plan.shape)))
    np.save("never.npy", np.full(plan.shape, np.nan))
    np.save("extra.npy", random.integers(1, 4, plan.shape))


@dataclass
class Outcome:
    report: dict | None = None
    error: str | None = None
    warnings: list = field(default_factory=list)
    files: dict = field(default_factory=dict)


def files_of(question):
    """The flags for files to write, each with its ending."""
    own = {"field": {"out": "tif", "nearest": "npy"}, "escape": {"out": "csv", "deadlines": "asc", "status": "npy"}}
    return own.get(question, {"out": "geojson"})


def contents(folder):
    return {file.name: file.read_bytes() for file in Path(folder).iterdir()}


def on_the_command_line(question, name, options, picture):
    people = PEOPLE[:2] if question == "connect" else PEOPLE
    args = [question, name, "--json", f"--picture=command/picture.{picture}"]
    args += [f"--from={row},{col}" for row, col in people]
    args += [] if question == "field" else ["--to={},{}".format(*EXIT)]
    args += [f"--{flag}=command/{flag}.{ending}" for flag, ending in files_of(question).items()]
    for option, value in options.items():
        args += [f"--layer=extra={value}" if option == "layers" else f"--{option.replace('_', '-')}={value}"]
    Path("command").mkdir()
    done = subprocess.run([sys.executable, "-m", "gridway", *args], capture_output=True, text=True)
    errors = re.findall("^error: (.*)", done.stderr, re.M)
    return Outcome(
        report=json.loads(done.stdout) if done.stdout else None,
        error=errors[0] if errors else None,
        warnings=re.findall("^warning: (.*)", done.stderr, re.M),
        files=contents("command"),
    )


def ask_in_python(question, name, options, picture):
    file = gridway.read(name, **{option: options[option] for option in READ_OPTIONS if option in options})
    keywords = {option: value for option, value in options.items() if option not in READ_OPTIONS}
    keywords |= {option: gridway.read(options[option]) for option in RASTER_OPTIONS if option in options}
    if "layers" in options:
        keywords["layers"] = {"extra": gridway.read(options["layers"])}
    people = PEOPLE[:2] if question == "connect" else PEOPLE
    answer = getattr(gridway, question)(file, people, *([] if question == "field" else [EXIT]), **keywords)

    answer.picture(f"python/picture.{picture}")
    for flag, ending in files_of(question).items():
        gridway.write(f"python/{flag}.{ending}", answer if flag == "out" else getattr(answer, flag), like=file)
    return answer.to_dict()


def in_python(question, name, options, picture):
    Path("python").mkdir()
    outcome = Outcome()
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        try:
            outcome.report = ask_in_python(question, name, options, picture)
        except ValueError as error:
            outcome.error = str(error)
    outcome.warnings = [str(warning.message) for warning in caught]
    outcome.files = contents("python")
    return outcome


def unspelled(message):
    """A message with its options as bare words, since each front end spells them its own way."""
    flags_as_words = re.sub(r"--([a-z-]+)", lambda flag: flag[1].replace("-", "_"), message)
    return re.sub(r'[ ="]+', " ", flags_as_words).replace(" ,", ",").strip()


def outcomes(question, name, options, picture="svg"):
    """The command's and Python's, with what may differ taken out."""
    both = on_the_command_line(question, name, options, picture), in_python(question, name, options, picture)
    assert not any("--" in message for message in [both[1].error or "", *both[1].warnings])
    for outcome in both:
        outcome.error = outcome.error and unspelled(outcome.error)
        outcome.warnings = [unspelled(warning) for warning in outcome.warnings]
        if outcome.report:
            outcome.report.pop("seconds", None)
    return both


EVERY_FORMAT = ["plan.txt", "plan.map", "plan.png", "plan.pgm", "plan.yaml"]
EVERY_FORMAT += ["cost.tif", "cost.asc", "cost.npy", "cost.csv", "degrees.tif"]


@pytest.mark.parametrize("name", EVERY_FORMAT)
@pytest.mark.parametrize("question", ["route", "escape", "connect", "field"])
def test_every_question_on_every_format(maps, question, name):
    options = {"arrival": "arrival.npy", "arrival_unit": "min", "depart": "90s"} if question == "escape" else {}
    command, python = outcomes(question, name, options)
    assert command.report and len(command.files) >= 2
    assert python == command


@pytest.mark.parametrize(
    ("question", "name", "options", "picture"),
    [
        ("route", "plan.txt", {"minimize": "doors,extra,cost", "layers": "extra.npy", "near": 2}, "html"),
        ("route", "cost.tif", {"walk": "tobler", "friction": "extra.npy", "slowdown": "extra.npy"}, "png"),
        ("route", "plan.map", {"moves": 8, "corners": "squeeze", "diagonal": 1.5, "charge": "mean"}, "html"),
        ("route", "classes.npy", {"legend": "11=wall,41=hazard,42..43=2.5"}, "svg"),
        ("route", "bands.npy", {"band": 2}, "svg"),
        ("route", "plan.yaml", {"unknown": "free", "radius": 0.5}, "svg"),
        ("escape", "plan.txt", {"speed": 2, "fire_speed": 0.5, "margin": 1}, "html"),
        ("escape", "plan.txt", {"arrival": "never.npy"}, "svg"),
        ("escape", "cost.tif", {"walk": "naismith", "arrival": "arrival.npy", "arrival_unit": "min"}, "html"),
        ("escape", "cost.tif", {"arrival": "arrival.npy", "arrival_unit": "min", "ways": "latest"}, "html"),
        ("escape", "cost.npy", {"arrival": "plan.png", "friction": "plan.pgm"}, "svg"),
        ("route", "cost.tif", {"walk": "tobler", "height_unit": "ft", "legend": "1..2=hazard,3=2.5"}, "svg"),
        ("route", "below_sea.npy", {"walk": "tobler", "legend": "-1=door"}, "svg"),
        ("route", "boolean.npy", {}, "svg"),
        ("escape", "cost.tif", {"arrival": "minutes.tif", "margin": -1}, "svg"),
        ("escape", "cost.tif", {"arrival": "minutes.tif", "arrival_unit": "h"}, "svg"),
        ("route", "gaps.npy", {"walk": "tobler", "legend": "-9999=wall"}, "svg"),
        ("route", "plan.png", {"threshold": 0.5}, "svg"),
        ("connect", "plan.txt", {"minimize": "cost", "time_limit": 5}, "html"),
        ("field", "plan.txt", {"minimize": "hazard"}, "html"),
        ("field", "cost.asc", {"max_cost": 200}, "png"),
    ],
)
def test_options(maps, question, name, options, picture):
    command, python = outcomes(question, name, options, picture)
    assert command.report
    assert python == command


@pytest.mark.parametrize(
    ("question", "name", "words"),
    [
        ("route", "mercator.tif", "Mercator"),
        ("field", "no_crs.tif", "degrees"),
        ("field", "mask.npy", "mask"),
        ("connect", "plan.txt", "ignores"),
    ],
)
def test_warnings(maps, question, name, words):
    command, python = outcomes(question, name, {})
    assert len(command.warnings) == 1 and words in command.warnings[0]
    assert python == command


@pytest.mark.parametrize(
    ("question", "name", "options"),
    [
        ("route", "bands.npy", {}),
        ("route", "below_sea.npy", {}),
        ("route", "plan.txt", {"legend": "X=wal"}),
        ("route", "plan.txt", {"minimize": "smoke"}),
        ("route", "plan.png", {"walk": "tobler"}),
        ("route", "cost.npy", {"minimize": "cost,steps"}),
        ("escape", "plan.txt", {"speed": 0}),
        ("escape", "cost.tif", {"arrival": "boolean.npy"}),
        ("escape", "cost.tif", {"walk": "tobler", "arrival": "arrival.npy"}),
        ("connect", "cost.npy", {"moves": 8}),
        ("field", "cost.npy", {"minimize": "cost,steps"}),
    ],
)
def test_errors(maps, question, name, options):
    command, python = outcomes(question, name, options)
    assert command.error
    assert python == command


def test_a_raster_on_another_grid_is_refused_with_both_grids(maps):
    for outcome in outcomes("escape", "cost.tif", {"arrival": "elsewhere.tif"}):
        assert "from (599985, " in outcome.error and "from (499985, " in outcome.error


def test_each_front_end_keeps_its_default_for_connect(maps):
    command, python = outcomes("connect", "classes.npy", {"legend": "11=wall,41=door,42..43=2"})
    doors = gridway.read("classes.npy", legend="11=wall,41=door,42..43=2").doors
    assert PEOPLE[0] not in doors
    assert list(PEOPLE[0]) in command.report["opened"]
    assert all(tuple(cell) in doors for cell in python.report["opened"])
