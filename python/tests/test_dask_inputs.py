"""Dask arrays are read, and refused, as the same arrays are in memory."""

import dask.array as da
import gridway
import numpy as np
import pytest
from numpy.testing import assert_array_equal

MASKED = np.ma.masked_equal([[1, 255, 1], [1, 255, 9], [1, 255, 1]], 255)
WALLED = MASKED.astype(float).filled(np.nan)
FLOOR, STACK = np.ones((3, 3)), np.full((2, 3, 3), 999.0)
SPANS = np.full((3, 3), 3, "m8[ns]")


def chunked(array):
    return da.from_array(array, 2)


@pytest.mark.parametrize(
    "ask",
    [
        lambda given: gridway.deadlines(given(MASKED), (0, 0), arrival=STACK),
        lambda given: gridway.deadlines(FLOOR, (0, 0), arrival=given(np.ma.stack([MASKED] * 2))),
        lambda given: gridway.deadlines(FLOOR, (0, 0), arrival=given(MASKED), arrival_unit="min"),
        lambda given: gridway.field(FLOOR, (0, 0), friction=given(MASKED)).cost,
        lambda given: gridway.field(FLOOR, given(MASKED) > 5).cost,
        lambda given: gridway.field(given(FLOOR), given(MASKED) > 5).cost,
        lambda given: gridway.deadlines(given(FLOOR), (0, 0), fire=given(MASKED) > 5),
        lambda given: gridway.route(given(MASKED), (0, 0), (0, 2)).found,
    ],
)
def test_masks_are_kept(ask):
    assert_array_equal(ask(chunked), ask(np.ma.array))


@pytest.mark.parametrize("given", [np.ma.array, chunked])
def test_a_mask_of_fire_may_cover_walls(given):
    fire = MASKED.mask.copy()
    with pytest.warns(UserWarning, match="fire: the mask covers only walls"):
        assert_array_equal(gridway.deadlines(given(MASKED), (0, 0), fire=given(fire))[:, 0], np.inf)
    fire[2, 0] = True
    assert_array_equal(gridway.deadlines(given(MASKED), (0, 0), fire=given(fire))[:, 0], [2, 1, 0])


@pytest.mark.parametrize(
    "ask",
    [
        lambda given: gridway.deadlines(given(FLOOR), (0, 0), fire="edge"),
        lambda given: gridway.deadlines(given(WALLED), (0, 0), fire=[(2, 0), (1, 1)]),
        lambda given: gridway.deadlines(given(np.array([[1, -np.inf]])), (0, 0), fire=(0, 1)),
        lambda given: gridway.field(given(FLOOR), (0, 0), friction=given(WALLED), doors=(2, 1)),
        lambda given: gridway.field(given(FLOOR), (0, 0), doors=["edge", (1, 1)]),
        lambda given: gridway.deadlines(FLOOR, (0, 0), arrival=given(SPANS), arrival_unit="min"),
        lambda given: gridway.deadlines(FLOOR, (0, 0), arrival=given(SPANS), fire=(2, 2)),
        lambda given: gridway.deadlines(FLOOR, (0, 0), arrival=given(SPANS[np.newaxis])),
        lambda given: gridway.field(given(FLOOR[np.newaxis]), (0, 0)),
        lambda given: gridway.field(given(FLOOR[0]), (0, 0)),
        lambda given: gridway.field(given(FLOOR[:0]), (0, 0)),
        lambda given: gridway.field(given(FLOOR), (0, 0), friction=given(FLOOR[1:])),
        lambda given: gridway.field(given(FLOOR), (0, 0), layers=[FLOOR]),
    ],
)
def test_bad_input_gets_the_same_error(ask):
    with pytest.raises((TypeError, ValueError)) as in_memory:
        ask(np.array)
    with pytest.raises(in_memory.type) as on_dask:
        ask(chunked)
    assert str(on_dask.value) == str(in_memory.value)


def test_chunks_of_unknown_size_are_refused():
    cost = chunked(FLOOR)
    with pytest.raises(ValueError, match=r"cost: .*compute_chunk_sizes"):
        gridway.field(cost[cost[:, 0] > 0], (0, 0))


@pytest.mark.parametrize("given", [np.array, chunked])
def test_an_empty_stack_is_refused(given):
    with pytest.raises(ValueError, match="arrival: the stack holds no scenario"):
        gridway.deadlines(FLOOR, (0, 0), arrival=given(STACK[:0]))
