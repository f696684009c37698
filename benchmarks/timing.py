"""Timing two calls side by side, as a row of a table."""

from __future__ import annotations

import statistics
import time
from collections.abc import Callable
from typing import Any, NamedTuple

Call = Callable[[], Any]

MOST_ROUNDS = 9
LEAST_ROUNDS = 3
PATIENCE_SECONDS = 8


class Timed(NamedTuple):
    result: Any
    seconds: float


def in_turn(ours: Call, theirs: Call) -> tuple[Timed, Timed]:
    """The median times of rounds in which each runs once.

    Ours first runs once untimed, so that the memory it gets has been used before. On a virtual machine, the first touch
    of fresh memory can take longer than the search.
    """
    ours()
    calls = [ours, theirs]
    results: list[Any] = [None, None]
    times: list[list[float]] = [[], []]
    for rounds in range(1, MOST_ROUNDS + 1):
        for side, call in enumerate(calls):
            results[side] = None
            started = time.perf_counter()
            results[side] = call()
            times[side].append(time.perf_counter() - started)
        if rounds >= LEAST_ROUNDS and sum(map(sum, times)) > PATIENCE_SECONDS:
            break
    return Timed(results[0], statistics.median(times[0])), Timed(results[1], statistics.median(times[1]))


def duration(seconds: float) -> str:
    if seconds < 1e-3:
        return f"{seconds * 1e6:.{1 if seconds < 1e-4 else 0}f} µs"
    return f"{seconds * 1e3:.{1 if seconds < 0.1 else 0}f} ms"


def row(work: str, ours: float, peer: str, theirs: float) -> None:
    ratio = f"{theirs / ours:.{1 if theirs > ours else 2}f}x"
    print(f"| {work} | {duration(ours)} | {peer} | {duration(theirs)} | {ratio} |", flush=True)
