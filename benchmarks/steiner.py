"""`connect` beside networkx, rustworkx and steinerpy. usage: steiner.py BINARY [FOLDER]

Without FOLDER the instances are made here, like those of chip layout: a lattice with holes, whose links cost 5 across
and 13 down. A FOLDER holds NAME.asc with NAME.terminals.csv in the same form.
"""

from __future__ import annotations

import json
import logging
import multiprocessing
import os
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import networkx as nx
import numpy as np
import rustworkx as rx
from steinerpy import SteinerProblem

Node = tuple[int, int]
PATIENCE = 20


def lattice(grid: Any) -> Any:
    graph = nx.Graph()
    for row, col in np.argwhere(grid > 0).tolist():
        ends = ((row - 1, col), (row + 1, col)) if row % 2 else ((row, col - 1), (row, col + 1))
        graph.add_edge(*ends, weight=int(grid[row, col]))
    return graph


def make(folder: Path, terminals: int, side: int) -> None:
    random = np.random.default_rng(terminals)
    alive = np.ones((side, side), bool)
    for row, col, height, width in random.integers(1, [side, side, 9, 14], (side * side // 130, 4)):
        alive[row : row + height, col : col + width] = False
    grid = np.full((2 * side - 1, 2 * side - 1), -1)
    grid[::2, ::2] = np.where(alive, 0, -1)
    grid[::2, 1::2] = np.where(alive[:, 1:] & alive[:, :-1], 5, -1)
    grid[1::2, ::2] = np.where(alive[1:] & alive[:-1], 13, -1)
    nodes = sorted(max(nx.connected_components(lattice(grid)), key=len))
    header = f"ncols {len(grid)}\nnrows {len(grid)}\nxllcorner 0\nyllcorner 0\ncellsize 1\nNODATA_value -1"
    np.savetxt(folder / f"{terminals:03}.asc", grid, "%d", header=header, comments="")
    chosen = random.choice(nodes, terminals, replace=False)
    np.savetxt(folder / f"{terminals:03}.terminals.csv", chosen, "%d", ",", header="row,col", comments="")


def by_networkx(graph: Any, terminals: list[Node]) -> float:
    return float(nx.approximation.steiner_tree(graph, terminals).size("weight"))


def by_rustworkx(graph: Any, terminals: list[Node]) -> float:
    converted: Any = rx.networkx_converter(graph)
    numbers = [number for number in converted.node_indices() if converted[number] in terminals]
    tree = rx.steiner_tree(converted, numbers, lambda edge: float(edge["weight"]))
    return float(sum(edge["weight"] for edge in tree.edges()))


def by_steinerpy(graph: Any, terminals: list[Node]) -> float:
    return float(SteinerProblem(graph, [terminals]).get_solution(time_limit=PATIENCE).objective)


def timed(peer: Callable[[Any, list[Node]], float], graph: Any, terminals: list[Node]) -> tuple[float, float] | None:
    """The cost and the seconds, from a process group of its own so that a slow peer can be stopped."""
    results: Any = multiprocessing.Queue()

    def run() -> None:
        os.setpgrp()
        logging.disable()
        started = time.perf_counter()
        results.put((peer(graph, terminals), time.perf_counter() - started))

    process = multiprocessing.get_context("fork").Process(target=run)
    process.start()
    process.join(PATIENCE)
    if process.is_alive() and process.pid:
        os.killpg(process.pid, signal.SIGKILL)
        return None
    return None if process.exitcode else results.get()


def compare(binary: str, file: Path) -> str:
    places = file.with_suffix(".terminals.csv")
    terminals = [(row, col) for row, col in np.loadtxt(places, int, delimiter=",", skiprows=1).tolist()]
    graph = lattice(np.loadtxt(file, int, skiprows=6))
    graph = graph.subgraph(nx.node_connected_component(graph, terminals[0])).copy()
    started = time.perf_counter()
    ours = json.loads(subprocess.check_output([binary, "connect", file, "--from", places, "--no-exit", "--json"]))
    proof = "proven" if ours["optimal"] else f"at least {ours['lower_bound']}"
    cells = [len(terminals), len(graph), f"{ours['cost']}, {proof}, {time.perf_counter() - started:.2f} s"]
    for peer in (by_networkx, by_rustworkx, by_steinerpy):
        if (result := timed(peer, graph, terminals)) is None:
            cells.append(f"nothing in {PATIENCE} s")
            continue
        cost, seconds = result
        if cost < ours["lower_bound"] - 1e-6:
            sys.exit(f"{file}: {peer.__name__} found {cost}, below the bound")
        cells.append(f"{cost / ours['cost'] - 1:+.1%}, {seconds:.2f} s")
    return "| " + " | ".join(map(str, cells)) + " |"


def main(binary: str, given: str | None = None) -> None:
    with tempfile.TemporaryDirectory() as made:
        for terminals, side in [] if given else [(10, 30), (20, 50), (32, 70), (60, 70), (120, 90)]:
            make(Path(made), terminals, side)
        print("| terminals | nodes | Gridway | networkx | rustworkx | steinerpy |\n" + "| --- " * 6 + "|")
        for file in sorted(Path(given or made).glob("*.asc")):
            print(compare(binary, file), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
