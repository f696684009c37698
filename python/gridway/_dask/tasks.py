"""Handing calls on single chunks to the scheduler that is current."""

from __future__ import annotations

import uuid
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeAlias

import dask.array as da
from dask.base import get_scheduler
from dask.highlevelgraph import HighLevelGraph

from .geometry import Chunk

Calls: TypeAlias = Mapping[Chunk, Callable[..., Any]]
"""For some chunks, what to call with that chunk of each array."""


def layer(label: str, calls: Calls, arrays: Sequence[Any]) -> tuple[str, Any]:
    """A new name, and a graph with a task of that name for each call."""
    name = f"{label}-{uuid.uuid4().hex}"
    tasks = {(name, *chunk): (call, *((array.name, *chunk) for array in arrays)) for chunk, call in calls.items()}
    return name, HighLevelGraph.from_collections(name, tasks, arrays)


def _is_in_a_task() -> bool:
    from distributed import get_worker

    try:
        get_worker()
    except ValueError:
        return False
    return True


class Tasks:
    """A local scheduler runs the tasks that were started in one round. A cluster returns each as it is done.

    A call from within a task works in rounds too, as Dask lends its thread to others only while it waits for a round.
    """

    def __init__(self, arrays: Sequence[Any]) -> None:
        self._arrays = arrays
        self._get = get_scheduler(collections=arrays)
        self._results: dict[Chunk, Any] = {}
        self._futures: dict[Any, Chunk] = {}
        self._done: Any = None
        client: Any = getattr(self._get, "__self__", None)
        if hasattr(client, "gather") and not _is_in_a_task():
            from distributed import as_completed

            self._done = as_completed(loop=client.loop, with_results=True)

    def _graph(self, label: str, calls: Calls) -> tuple[Any, list[Any]]:
        name, graph = layer(label, calls, self._arrays)
        keys = [(name, *chunk) for chunk in calls]
        # A graph is sent whole, with any data in it, so it must hold no other chunk's.
        return da.optimize(graph, keys), keys

    def run(self, label: str, calls: Calls) -> dict[Chunk, Any]:
        return dict(zip(calls, self._get(*self._graph(label, calls)), strict=True))

    def start(self, label: str, calls: Calls) -> None:
        if self._done is None:
            self._results |= self.run(label, calls)
        elif calls:
            futures = self._get(*self._graph(label, calls), sync=False)
            self._futures.update(zip(futures, calls, strict=True))
            self._done.update(futures)

    def finished(self) -> dict[Chunk, Any]:
        """Waits for some of the tasks that were started."""
        if self._done is not None:
            for future, result in self._done.next_batch():
                # Only a cancellation is handed over instead of raised.
                if isinstance(result, BaseException):
                    raise result
                self._results[self._futures.pop(future)] = result
        results = self._results
        self._results = {}
        return results

    def close(self) -> None:
        """Leaves nothing running after an error or Ctrl-C."""
        for future in self._futures:
            future.cancel()
