"""Handing tasks on single chunks to the scheduler that is current."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterable, Mapping
from typing import Any

import dask
from dask.base import get_scheduler

from ._arrays import Cell


class Inputs:
    """Dask arrays that are cut into the same chunks."""

    def __init__(self, arrays: Iterable[Any]) -> None:
        self._arrays = list(arrays)
        self._blocks: dict[Cell, list[Any]] = {}

    def task(self, chunk: Cell, function: Callable[..., Any], *args: Any) -> Any:
        """A call with the chunk of each array after `args`. Its graph holds no other chunk's, as it is sent whole."""
        if chunk not in self._blocks:
            self._blocks[chunk] = [array.blocks[chunk].to_delayed().item() for array in self._arrays]
        return dask.delayed(functools.partial(function, *args), traverse=False)(*self._blocks[chunk])


class InRounds:
    """A local scheduler, which returns when all its tasks are done."""

    def __init__(self) -> None:
        self._tasks: dict[Cell, Any] = {}

    def start(self, tasks: Mapping[Cell, Any]) -> None:
        self._tasks = dict(tasks)

    def finished(self) -> dict[Cell, Any]:
        return dict(zip(self._tasks, dask.compute(*self._tasks.values()), strict=True))

    def close(self) -> None:
        pass


class OnCluster:
    """A `distributed` cluster, which returns each task as it is done."""

    def __init__(self, client: Any) -> None:
        from distributed import as_completed

        self._client = client
        self._futures: dict[Any, Cell] = {}
        self._done = as_completed(loop=client.loop, with_results=True)

    def start(self, tasks: Mapping[Cell, Any]) -> None:
        futures = self._client.compute(list(tasks.values()), optimize_graph=False) if tasks else []
        self._futures.update(zip(futures, tasks, strict=True))
        self._done.update(futures)

    def finished(self) -> dict[Cell, Any]:
        return {self._futures.pop(future): result for future, result in self._done.next_batch()}

    def close(self) -> None:
        """Leaves nothing running after an error or Ctrl-C."""
        if self._futures:
            self._client.cancel(list(self._futures))


def current() -> InRounds | OnCluster:
    client = getattr(get_scheduler(), "__self__", None)
    return OnCluster(client) if hasattr(client, "cancel") else InRounds()
