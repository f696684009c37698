"""Fields on Dask, on two worker processes, from Zarr to Zarr and from memory."""

from __future__ import annotations

import logging
import os
import tempfile
import time
from typing import Any

import dask.array as da
import gridway
import inputs
import numpy as np
import xarray as xr
import xrspatial
from distributed import Client, LocalCluster, wait
from fields import agree
from memory import status_bytes
from timing import in_turn, row


def cluster(memory: str) -> Any:
    quiet = {"dashboard_address": None, "silence_logs": logging.ERROR}
    return LocalCluster(n_workers=2, threads_per_worker=1, memory_limit=memory, host="127.0.0.1", **quiet)


def against_memory(folder: str) -> None:
    side, start, work = 8000, (3000, 3000), "field on Dask, 8000² smooth, two workers"
    cost = inputs.smooth(side)
    want = gridway.field(cost, start).cost
    da.from_array(cost, 2000).to_zarr(f"{folder}/smooth.zarr")
    with cluster("8GB") as workers, Client(workers):
        stored = da.from_zarr(f"{folder}/smooth.zarr")
        np.testing.assert_array_equal(gridway.field(stored, start), want)

        def compare(work: str, chunks: Any) -> None:
            ours, alone = in_turn(
                lambda: wait(gridway.field(chunks, start).persist()), lambda: gridway.field(cost, start, threads=1)
            )
            row(work, ours.seconds, "one thread in memory", alone.seconds)

        compare(f"{work}, reading Zarr for every solve", stored)
        wait(lazy := stored.persist())
        compare(work, lazy)

        axes = {"y": np.arange(side, dtype=float), "x": np.arange(side, dtype=float)}
        sources = da.zeros_like(lazy)
        sources[start] = 1
        ours, theirs = in_turn(
            lambda: wait(gridway.field(lazy, start).persist()),
            lambda: xrspatial.cost_distance(xr.DataArray(sources, axes), xr.DataArray(lazy, axes)).compute(),
        )
        agree(want, theirs.result, 1e-3)
        row(work, ours.seconds, "xarray-spatial on Dask", theirs.seconds)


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
