"""The memory of the calling process, as Linux counts it."""

from pathlib import Path


def status_bytes(name: str) -> int:
    """`VmRSS` is what it holds now, and `VmHWM` its peak."""
    return int(Path("/proc/self/status").read_text().split(f"{name}:")[1].split()[0]) * 1024
