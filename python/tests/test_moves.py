"""Floors, links, seams, keys, richer routes and flow fields."""

import copy
import json
import pickle

import gridway
import numpy as np
import pytest
from gridway import Link

WALL = np.inf


def two_floors():
    """Two corridors, with stairs at their right ends."""
    stairs = np.zeros((2, 1, 4), bool)
    stairs[:, 0, 3] = True
    return np.ones((2, 1, 4)), stairs


def test_every_question_takes_the_stairs():
    cost, stairs = two_floors()
    upstairs, door = (1, 0, 2), (0, 0, 2)
    route = gridway.route(cost, upstairs, door, stairs=stairs, flight=5)
    assert (route.totals, route.path) == ({"cost": 7}, [upstairs, (1, 0, 3), (0, 0, 3), door])
    assert route.to_dict()["path"][0] == [1, 0, 2]

    field = gridway.field(cost, door, stairs=stairs)
    assert field.cost.tolist() == [[[2, 1, 0, 1]], [[5, 4, 3, 2]]]
    assert field.nearest.shape == cost.shape
    assert field.path(upstairs) == route.path[::-1]

    escape = gridway.escape(cost, upstairs, door, stairs=stairs, fire=(1, 0, 0))
    (person,) = escape.people
    assert (person.start, person.time, person.deadline, person.path) == (upstairs, 3, 2, route.path)
    assert escape.status.shape == escape.deadlines.shape == cost.shape
    assert pickle.loads(pickle.dumps(escape)).to_dict() == escape.to_dict()

    assert gridway.connect(cost, upstairs, door, stairs=stairs).cost == 4


def test_arrival_times_of_floors_are_not_taken_for_scenarios():
    cost, stairs = two_floors()
    arrival = np.full(cost.shape, np.inf)
    arrival[0, 0, 3] = 10
    assert gridway.deadlines(cost, (0, 0, 0), stairs=stairs, arrival=arrival)[1].tolist() == [[6, 7, 8, 9]]


def test_the_ways_of_many_people_keep_their_floors():
    cost = np.ones((3, 5, 6))
    people = gridway.escape(cost, cost > 0, (0, 0, 0), stairs="everywhere", moves=4).people
    assert len(people) == cost.size
    for person in people:
        assert (person.path[0], person.path[-1], person.time) == (person.start, (0, 0, 0), sum(person.start))


def test_a_volume_has_six_neighbours():
    cost = np.ones((3, 4, 5), np.float32)
    assert (gridway.field(cost, (0, 0, 0), stairs="everywhere", moves=4).cost == np.indices(cost.shape).sum(0)).all()


@pytest.mark.parametrize(
    ("cost", "options", "cause"),
    [
        (np.ones((2, 3, 4)), {}, "give stairs="),
        (np.ones((3, 4)), {"stairs": "everywhere"}, "two floors or more"),
        (np.ones((2, 3, 4)), {"stairs": np.ones((3, 4), bool)}, "stairs: its shape"),
        (np.ones((2, 3, 4)), {"stairs": "everywhere"}, r"sources: must be \(floor, row, col\)"),
        (np.ones((2, 3, 4)), {"stairs": "everywhere", "links": [((0, 0), (1, 1))]}, r"links: must be \(floor"),
        ([[1, WALL]], {"links": [((0, 0), (0, 1))]}, "wall"),
        ([[1, 1]], {"links": [((0, 0), (0, 2))]}, "off the map"),
        ([[1, 1]], {"links": [Link((0, 0), (0, 1), one_way="false")]}, "True or False"),
        ([[1, 1]], {"keys": {17: (0, 1)}}, "from 1 to 16"),
        ([[1, 1]], {"locks": {1: (0, 1)}}, "lock"),
        ([[1, 1]], {"locks": {1: (0, 1), 2: (0, 1)}}, "holds only one"),
        ([[1, 1]], {"wrap": "sideways"}, "wrap"),
    ],
)
def test_what_does_not_fit_is_refused_with_its_cause(cost, options, cause):
    with pytest.raises((ValueError, TypeError), match=cause):
        gridway.field(cost, (0, 0), **options)


def test_a_link_may_lead_one_way_and_keep_fire_out():
    cost = [[1, WALL, 1, 1, 1]]
    chute = Link((0, 0), (0, 2), length=3, one_way=True)
    assert gridway.route(cost, (0, 0), (0, 2), links=[chute]).totals == {"cost": 3}
    assert not gridway.route(cost, (0, 2), (0, 0), links=[chute])
    for sealed, arrival in [(False, 3), (True, np.inf)]:
        escape = gridway.escape(cost, (0, 3), (0, 4), fire=(0, 0), links=[chute._replace(sealed=sealed)])
        assert escape.arrival[0, 2] == arrival


def test_a_seam_joins_the_first_column_to_the_last():
    assert gridway.field(np.ones((1, 5)), (0, 0), wrap="cols").cost.tolist() == [[0, 1, 2, 2, 1]]


def test_no_fire_enters_a_shelter():
    escape = gridway.escape([[1] * 4], (0, 3), (0, 1), fire=(0, 0), shelters=(0, 1))
    assert escape.people[0].deadline == np.inf


def test_inflation_keeps_a_route_off_walls_and_connect_refuses_it():
    cost = np.ones((5, 9))
    cost[0] = WALL
    assert (3, 4) in gridway.route(cost, (1, 0), (1, 8), inflate=(3, 20)).path
    with pytest.raises(ValueError, match="inflate"):
        gridway.connect(cost, [(1, 0), (1, 8)], inflate=3)


def test_a_route_goes_back_for_its_key():
    route = gridway.route([[1] * 4], (0, 1), (0, 3), keys={2: (0, 0)}, locks={2: (0, 2)})
    assert route.path == [(0, 1), (0, 0), (0, 1), (0, 2), (0, 3)]


@pytest.mark.parametrize(
    ("options", "flags"),
    [
        ({"break_walls": 1}, ["--break", "1"]),
        ({"closest": True}, ["--closest"]),
        ({"closest": True, "smooth": True}, ["--closest", "--smooth"]),
        ({"break_walls": 1, "max_cost": 3}, ["--break", "1", "--max-cost", "3"]),
        ({"closest": True, "minimize": "worst,turns"}, ["--closest", "--minimize", "worst,turns"]),
    ],
)
def test_the_options_of_a_route_are_those_of_the_command(options, flags, tmp_path, capfd):
    path = tmp_path / "map.txt"
    path.write_text("@..#.\n...#E\n")
    gridway._native.command(["gridway", "route", str(path), "--json", *flags])
    printed = json.loads(capfd.readouterr().out)
    level = gridway.read(path)
    kept = gridway.Map(level)
    (batched,) = kept.routes([((0, 0), (1, 4))], **options)
    for route in gridway.route(level, (0, 0), (1, 4), **options), kept.route((0, 0), (1, 4), **options), batched:
        assert route.to_dict() == printed
        assert bool(route) == printed["found"]
        assert [list(cell) for cell in route.broken] == printed.get("broken", [])
        assert route.length == printed.get("length")
        route.picture(tmp_path / "route.html")


def test_a_kept_map_keeps_its_links_and_roles_through_edits_and_copies():
    cost, stairs = two_floors()
    level = gridway.Map(cost, stairs=stairs, keys={1: (1, 0, 1)}, locks={1: (0, 0, 1)})
    ends = (1, 0, 0), (0, 0, 0)
    level.add_link(ends)
    by_link = level.route(*ends)
    level.set(ends[0], WALL)
    copied = copy.copy(level)
    for kept in level, copied:
        kept.set(ends[0])
        assert kept.route(*ends).totals == {"cost": 1}
        assert kept.remove_links(*ends[::-1]) == 1
        assert kept.route(*ends).totals == {"cost": 7}
        assert (kept.get((0, 0, 3)).stairs, kept.get((1, 0, 1)).key, kept.get((0, 0, 1)).lock) == (True, 1, 1)
    assert copy.deepcopy(by_link)._repr_png_() == by_link._repr_png_()


def test_a_copy_of_an_inflated_map_is_inflated_once():
    level = gridway.Map([[WALL, 1, 1, 1]], inflate=3)
    costs = level.field((0, 3)).cost
    assert costs[0, 1] > 2
    np.testing.assert_array_equal(copy.copy(level).field((0, 3)).cost, costs)


def test_a_flow_field_steers_units_after_the_map_has_changed():
    level = gridway.Map([[1, 1, 1, WALL, 1]])
    field = level.field(targets=(0, 2))
    level.set((0, 1), WALL)
    units = np.array([[0, 0], [0, 2], [0, 4]])
    assert field.next(units).tolist() == [[0, 1], [0, 2], [0, 4]]
    assert field.next((0, 1)).tolist() == [0, 2]
    assert pickle.loads(pickle.dumps(field)).next(units).tolist() == field.next(units).tolist()
    assert field.next(units[:0]).shape == (0, 2)


def test_the_cells_within_a_cost_are_listed():
    level = gridway.Map(np.ones((2, 300, 300)), stairs="everywhere", moves=4)
    within = {(0, 0, 0): 0, (0, 0, 1): 1, (0, 1, 0): 1, (1, 0, 0): 1}
    field = level.field((0, 0, 0), max_cost=1)
    assert field.reached_cells() == copy.copy(field).reached_cells() == within
    assert field.next([(1, 0, 0)]).tolist() == [[0, 0, 0]]


@pytest.mark.parametrize(
    "options",
    [{"links": [((0, 0), (3, 3))]}, {"wrap": "cols"}, {"inflate": 2}, {"shelters": (0, 1)}, {"stairs": "everywhere"}],
)
def test_dask_refuses_by_name(options):
    da = pytest.importorskip("dask.array")
    with pytest.raises(ValueError, match=f"{next(iter(options))}: it is not offered on Dask"):
        gridway.field(da.ones((4, 4), chunks=2), (0, 0), **options)


def test_a_file_brings_its_floors_and_roles(tmp_path):
    path = tmp_path / "house.txt"
    path.write_text("SA.H\n===\na@.H\n")
    house = pickle.loads(pickle.dumps(gridway.read(path, legend="S=shelter,a=key3,A=lock3")))
    assert (house.shape, house.stairs, house.shelters) == ((2, 1, 4), [(0, 0, 3), (1, 0, 3)], [(0, 0, 0)])
    assert (house.keys, house.locks) == ({3: [(1, 0, 0)]}, {3: [(0, 0, 1)]})
    route = gridway.route(house, house.people, house.exits)
    assert route.totals == {"cost": 8}
    gridway.write(tmp_path / "route.csv", route)
    assert "floor" in (tmp_path / "route.csv").read_text().splitlines()[0]


def test_floors_are_written_as_bands(tmp_path):
    cost, stairs = two_floors()
    field = gridway.field(cost, (0, 0, 0), stairs=stairs)
    for values in field, field.cost:
        gridway.write(tmp_path / "field.npy", values)
        np.testing.assert_array_equal(np.load(tmp_path / "field.npy"), field.cost)


def test_a_goal_that_only_costs_too_much_is_not_swapped_for_a_far_cell():
    route = gridway.route(np.ones((9, 9)), (0, 0), (4, 4), moves=4, closest=True, max_cost=6, hazard=(8, 8))
    assert route.path == []


def test_the_worst_cell_is_refused_where_friction_would_hide_it():
    with pytest.raises(ValueError, match="worst"):
        gridway.route([[1, 1, 1]], (0, 0), (0, 2), minimize="worst", friction=[[0, 50, 0]])


def globe(longitudes):
    xarray = pytest.importorskip("xarray")
    latitudes = np.arange(85.0, -90, -10)
    return xarray.DataArray(np.ones((18, len(longitudes))), {"lat": latitudes, "lon": longitudes}, ("lat", "lon"))


def test_legs_on_the_globe_are_no_shorter_than_its_great_circle():
    route = gridway.route(globe(np.arange(-175.0, 180, 10)), (1, 0), (1, 17), smooth=True)
    assert 3_337_000 < route.length < route.totals["cost"] * 1.001


def test_a_globe_that_cannot_wrap_says_so():
    with pytest.warns(UserWarning, match="same meridian"):
        gridway.field(globe(np.arange(-180.0, 181, 10)), (9, 0))
    pytest.importorskip("dask")
    with pytest.warns(UserWarning, match="no way crosses its seam"):
        gridway.field(globe(np.arange(-175.0, 180, 10)).chunk(9), (9, 0))


@pytest.mark.parametrize("cells", [(0, 1), [(0, 1)]])
def test_what_is_a_wall_in_the_array_is_one_in_an_edit(cells):
    for level, wall in (gridway.Map(np.ones((1, 3), bool)), False), (gridway.Map([[1, 1, 1]], zero="wall"), 0):
        copied = copy.copy(level)
        copied.set(cells, wall)
        assert not copied.route((0, 0), (0, 2))
