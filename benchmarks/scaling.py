"""How time and memory of the command line grow with the map. usage: scaling.py BINARY"""

from __future__ import annotations

import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

SIDES = (1000, 3200, 10_000)


def measure(command: list[str]) -> tuple[float, int]:
    """Seconds and peak bytes of a process."""
    started = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"{' '.join(command)} ended with {process.returncode}")
    return time.perf_counter() - started, usage.ru_maxrss * 1024


def write_map(file: Path, side: int) -> None:
    """20% walls, 20% doors and 2% hazards. A fire and a person share one corner; a second person has another."""
    rng = random.Random(side)
    symbols = (b"." * 148 + b"#" * 51 + b"+" * 51 + b"~" * 6)[:256]
    starts = {0: b"*", 9: b".........@", side - 1: b".@"}
    with file.open("wb") as out:
        for row in range(side):
            cells = bytearray(rng.randbytes(side).translate(symbols))
            if row < 10 or row >= side - 10:
                cells[:10] = cells[-10:] = b"." * 10
            cells[: len(starts.get(row, b""))] = starts.get(row, b"")
            if row == side - 1:
                cells[-1:] = b"E"
            out.write(cells + b"\n")


def write_fires(file: Path, fires: int) -> None:
    """The person crosses the top half to its only gap; the fires burn in the bottom half, behind a wall."""
    rng = random.Random(1)
    rows = [bytearray(b"#" * 1000 if row in (0, 499, 999) else b"#" + b"." * 998 + b"#") for row in range(1000)]
    rows[1][1], rows[498][999] = ord("@"), ord(".")
    for spot in rng.sample(range(499 * 998), fires):
        rows[500 + spot // 998][1 + spot % 998] = ord("*")
    # In pieces, since a child process starts with its parent's peak memory.
    with file.open("wb") as out:
        out.writelines([b"100\n"] + [b"1000 1000\n" + b"\n".join(rows) + b"\n"] * 100)


def main(binary: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        for side in SIDES:
            write_map(Path(folder, f"{side}.txt"), side)
        print("| ns and bytes a cell | " + " | ".join(f"{side}²" for side in SIDES) + " |")
        print("| --- " * (len(SIDES) + 1) + "|")
        for question in ("route", "escape", "connect", "field"):
            cells = []
            for side in SIDES:
                seconds, peak = min(measure([binary, question, f"{folder}/{side}.txt", "--json"]) for _ in range(2))
                cells.append(f"{seconds / side**2 * 1e9:.0f} ns, {peak / side**2:.0f} B")
            print(f"| `{question}` | " + " | ".join(cells) + " |")
        print()
        for fires in (1, 200_000):
            write_fires(Path(folder, "fires.in"), fires)
            seconds, peak = min(measure([binary, "solve", "fire", f"{folder}/fires.in"]) for _ in range(5))
            print(f"solve fire, 100 cases of 1000² with {fires} fires: {seconds * 1e3:.0f} ms, {peak / 1e6:.0f} MB")


if __name__ == "__main__":
    main(sys.argv[1])
