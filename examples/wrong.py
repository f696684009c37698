"""A solution to fire-maze with a common mistake, for `gridway hunt` to find."""

from __future__ import annotations

import sys
from collections import deque


def ticks_from(rows: list[str], symbol: str, limits: dict[tuple[int, int], int]) -> dict[tuple[int, int], int]:
    ticks = {(r, c): 0 for r, row in enumerate(rows) for c, cell in enumerate(row) if cell == symbol}
    queue = deque(ticks)
    while queue:
        r, c = queue.popleft()
        tick = ticks[r, c] + 1
        for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            is_open = 0 <= y < len(rows) and 0 <= x < len(rows[0]) and rows[y][x] != "#"
            if is_open and (y, x) not in ticks and tick <= limits.get((y, x), tick):
                ticks[y, x] = tick
                queue.append((y, x))
    return ticks


def main() -> None:
    rows = sys.stdin.read().split()[2:]
    person = ticks_from(rows, "J", ticks_from(rows, "F", {}))
    exits = [tick + 1 for (r, c), tick in person.items() if r in (0, len(rows) - 1) or c in (0, len(rows[0]) - 1)]
    print(min(exits, default="IMPOSSIBLE"))


main()
