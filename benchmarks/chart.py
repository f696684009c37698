"""Draws docs/speed.svg from the table in docs/performance.md."""

from __future__ import annotations

import html
import re
from pathlib import Path

DOCS = Path(__file__).parents[1] / "docs"
# A label, and what the row of the table holds.
BARS = [
    ("routes on game maps, against pathfinding's A*", "geometric mean"),
    ("float field, against scikit-image", "smooth .*scikit-image"),
    ("ranked route, against pathfinding's Dijkstra", "hazard,near"),
    ("unit field, against dijkstra3d", "open .*dijkstra3d"),
    ("float field, against dijkstra3d", "4000², smooth .*dijkstra3d"),
    ("deadlines file to file, against GRASS r.walk", "r\\.walk"),
    ("float field on noise, against dijkstra3d", "on noise"),
    ("far route, against dijkstra3d", "route across 1000², smooth .*bidirectional"),
    ("route on a level, against pyastar2d", "pyastar2d"),
    ("five steps from Python, against tcod", "five steps"),
    ("far route, against Gridway's whole field", "route across 1000², smooth .*whole field"),
    ("field on Dask, against one thread in memory", "two workers .*in memory"),
    ("unit field in a maze, against dijkstra3d", "maze .*dijkstra3d"),
]


def main() -> None:
    table = (DOCS / "performance.md").read_text()
    found = [(float(re.findall(rf"\|.*{row}.* ([\d.]+)x \|\n", table)[0]), label) for label, row in BARS]
    parts = ['<text x="12" y="24" font-size="15">Times as fast as the peer, by medians; below 1x is a loss</text>']
    for number, (ratio, label) in enumerate(sorted(found, reverse=True)):
        y, width = 40 + 26 * number, 330 * ratio / max(found)[0]
        parts.append(f'<text x="330" y="{y + 14}" text-anchor="end">{html.escape(label)}</text>')
        parts.append(f'<rect x="340" y="{y}" width="{width:.1f}" height="19" fill="#2a788e"/>')
        parts.append(f'<text x="{346 + width:.1f}" y="{y + 14}">{ratio:g}x</text>')
    size = f'width="730" height="{48 + 26 * len(found)}"'
    head = f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="13">'
    (DOCS / "speed.svg").write_text("\n".join([head, f'<rect {size} fill="#fff"/>', *parts, "</svg>\n"]))


if __name__ == "__main__":
    main()
