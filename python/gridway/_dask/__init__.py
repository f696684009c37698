"""Fields and deadlines on Dask arrays. This package is imported only once such an array is given.

Each chunk is solved by the engine, from the values on the ring of cells around it. `borders` repeats that until no
border changes, and the answer is then a lazy array whose tasks solve each chunk once more from its final rim.
"""

from .questions import deadlines, field, scenarios

__all__ = ["deadlines", "field", "scenarios"]
