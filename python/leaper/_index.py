"""A map prepared for many queries."""

from __future__ import annotations

import os
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from numpy.typing import ArrayLike

from . import _core, _pickles
from ._arrays import queries_for, solve_batch
from ._grid import Grid
from ._types import Columns, Floats, PieceOptions

if TYPE_CHECKING:
    from typing_extensions import Self, Unpack


class Index(_core.Index):
    """A map prepared for one piece, which gives cheapest routes in microseconds.

    It never changes, and any thread may ask it. While its map differs from the one that was
    indexed, every query raises ValueError. A pickle holds the map as it was indexed.
    """

    def __init__(
        self,
        grid: Grid,
        *,
        threads: int = 0,
        max_memory: int = _core.default_index_memory,
        progress: Callable[[int, int], object] | None = None,
        **options: Unpack[PieceOptions],
    ) -> None:
        """Build it, on one thread for each core unless told otherwise. Ctrl-C stops the build.

        The options are moves, steps, corner_cutting, step_cost and footprint, as in Grid.solve. A
        build that would take more than max_memory bytes raises MemoryError. progress(done, total)
        is called after each round of the work. A map with rules or levels raises ValueError.
        """
        self._begin(grid, options, None, threads, max_memory, progress)

    @classmethod
    def open(
        cls, file: str | os.PathLike[str], grid: Grid, **options: Unpack[PieceOptions]
    ) -> Self:
        """Read what save() or `leaper index` wrote, for the same map and the same piece."""
        index = cls.__new__(cls)
        index._begin(grid, options, Path(file))
        return index

    @property
    def grid(self) -> Grid:
        """The map that it was made for."""
        return self._grid

    def save(self, file: str | os.PathLike[str]) -> None:
        """Write it whole or not at all, and never over the map's own files."""
        self._save(os.fspath(file))

    def costs(self, starts: ArrayLike, goals: ArrayLike, *, threads: int = 0) -> Floats:
        """The cost for each row (x, y) of starts and goals, which broadcast; infinity for none."""
        first, second = queries_for(self._piece, self._grid, starts, goals)
        return self._costs(first, second, threads).reshape(first.shape[:-1] or (1,))

    def solve_many(
        self, starts: ArrayLike, goals: ArrayLike, *, threads: int = 0, path: bool = False
    ) -> Columns:
        """As Grid.solve_many. For the costs alone, costs() is quicker."""
        queries = queries_for(self._piece, self._grid, starts, goals)
        return solve_batch(self._solve_many, queries, threads, {"path": path})

    def matrix(
        self, points: ArrayLike, goals: ArrayLike | None = None, *, threads: int = 0
    ) -> Floats:
        """As Grid.matrix."""
        return self._matrix(points, goals, threads)

    def __repr__(self) -> str:
        return f"<Index of {self._grid!r}>"

    def __copy__(self) -> Self:
        return self

    def __reduce__(self) -> Any:
        return _pickles.reduced(self, (self._indexed, self._piece, self._bytes()))

    def _begin(self, grid: Grid, options: Any, *how: Any) -> None:
        if not isinstance(grid, Grid):
            raise TypeError(f"an index is of a Grid or a Map, not of {type(grid).__name__}")
        self._grid, self._indexed = grid, grid.copy()
        self._piece = _core.resolve_piece(grid, options)
        super().__init__(grid, self._indexed, self._piece, *how)

    def _load(self, state: tuple[Grid, dict[str, Any], bytes], version: int) -> None:
        grid, piece, stored = state
        is_old = version < _pickles.FIRST_WITH_INFINITY
        self._begin(grid, _pickles.old_piece(grid, piece) if is_old else piece, stored)
