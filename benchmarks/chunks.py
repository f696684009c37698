"""Fields on Dask, on two worker processes, from Zarr to Zarr and from memory."""

from __future__ import annotations

import logging
import os
import tempfile
import time
import timeit
from collections.abc import Callable
from statistics import median
from typing import Any

import dask.array as da
import gridway
import inputs
import numpy as np
import xarray as xr
import xrspatial
from distributed import Client, LocalCluster, wait
from fields import agree, best, row
from memory import status_bytes


def cluster(memory: str) -> Any:
    quiet = {"dashboard_address": None, "silence_logs": logging.ERROR}
    return LocalCluster(n_workers=2, threads_per_worker=1, memory_limit=memory, host="127.0.0.1", **quiet)


def timings(work: Callable[[], Any]) -> list[float]:
    """Two busy processes vary far more than one thread does, so these rows take more runs than others."""
    return timeit.repeat(work, number=1, repeat=11)


def against_memory(folder: str) -> None:
    side, start, work = 8000, (3000, 3000), "field on Dask, 8000² smooth, two workers"
    cost = inputs.smooth(side)
    want = gridway.field(cost, start).cost
    da.from_array(cost, 2000).to_zarr(f"{folder}/smooth.zarr")
    with cluster("8GB") as workers, Client(workers):
        stored = da.from_zarr(f"{folder}/smooth.zarr")
        np.testing.assert_array_equal(gridway.field(stored, start), want)
        read = timings(lambda: wait(gridway.field(stored, start).persist()))
        wait(lazy := stored.persist())
        held = timings(lambda: wait(gridway.field(lazy, start).persist()))
        alone = timings(lambda: gridway.field(cost, start, threads=1))
        row(work, min(held), "one thread in memory", min(alone))
        row("the same, medians", median(held), "one thread in memory", median(alone))
        row("the same, reading Zarr for every solve", min(read), "one thread in memory", min(alone))

        axes = {"y": np.arange(side, dtype=float), "x": np.arange(side, dtype=float)}
        sources = da.zeros_like(lazy)
        sources[start] = 1
        theirs, peer_seconds = best(
            lambda: xrspatial.cost_distance(xr.DataArray(sources, axes), xr.DataArray(lazy, axes)).compute(), 1
        )
        agree(want, theirs, 1e-3)
        row(work, min(held), "xarray-spatial on Dask", peer_seconds)


def hills(block_info: Any = None) -> Any:
    (top, bottom), (left, right) = block_info[None]["array-location"]
    return (5 + 4 * np.outer(np.sin(np.arange(top, bottom) / 130), np.sin(np.arange(left, right) / 170))).astype("f4")


def beyond_memory(folder: str) -> None:
    side, limit = 18_000, 480e6
    with cluster(f"{limit:.0f}B") as workers, Client(workers) as client:
        da.map_blocks(hills, chunks=((1500,) * 12,) * 2, dtype="f4").to_zarr(f"{folder}/cost.zarr")
        cost, processes, started = da.from_zarr(f"{folder}/cost.zarr"), client.run(os.getpid), time.perf_counter()
        gridway.field(cost, (9700, 9700)).to_zarr(f"{folder}/field.zarr")
        seconds, result = time.perf_counter() - started, da.from_zarr(f"{folder}/field.zarr")
        peak = max(client.run(status_bytes, "VmHWM").values())
        assert client.run(os.getpid) == processes, "a worker was restarted"
        # Within a cost that no way out of the window can undercut, the window alone has the same answer.
        window = np.s_[8200:11200, 8200:11200]
        agree(gridway.field(cost[window].compute(), (1500, 1500), max_cost=1400).cost, result[window].compute(), 0)
        assert da.isfinite(result).all().compute()
        times, each = (cost.nbytes + result.nbytes) / (2 * limit), seconds / side**2 * 1e9
        print(f"{side}², Zarr to Zarr, {times:.1f} times the workers' memory: {seconds:.0f} s, {each:.0f} ns a cell")
        print(f"The fuller worker peaked at {peak / 1e6:.0f} MB of {limit / 1e6:.0f}.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        against_memory(scratch)
        beyond_memory(scratch)
