"""The cost to every square."""

from __future__ import annotations

import os
from functools import cached_property
from typing import TYPE_CHECKING, Any

from . import _core, _pickles
from ._arrays import piece_of
from ._picture import Picture
from ._types import FieldOptions, Floats, Integers

if TYPE_CHECKING:
    from ._grid import Grid


class Field(_core.Field):
    """The cost from the nearest start to every square, as the map stood at Grid.field()."""

    def __init__(self, grid: Grid, start: object, options: FieldOptions) -> None:
        self._kind = type(grid)
        self._options = {**options, **piece_of(grid, options)}
        super().__init__(grid, start, self._options)

    @cached_property
    def distances(self) -> Floats:
        """An array of the map's shape, indexed [y, x]. It is infinity where no start reaches."""
        return self._distances()

    @cached_property
    def nearest(self) -> Integers:
        """The number of the start that serves each [y, x], the lowest on a tie; -1 for none.

        The field must have been made with nearest=True.
        """
        return self._nearest()

    def save(self, file: str | os.PathLike[str], *, nearest: bool = False) -> None:
        """Write the distances, or the nearest starts, as .tif, .asc or .npy.

        The first two lie where the map does, and have the no-data value -9999 where no start
        reaches.
        """
        self._save(os.fspath(file), nearest)

    def draw(self) -> Picture:
        """A heat map. As a GIF, it shows the field spreading."""
        return self._grid()._picture(self._draw)

    def __repr__(self) -> str:
        grid = self._map()
        return f"<Field width={grid.width}, height={grid.height}>"

    def _repr_png_(self) -> bytes:
        return self.draw().png()

    def __reduce__(self) -> Any:
        return _pickles.reduced(self, (self._grid(), self._starts(), self._options))

    def _grid(self) -> Grid:
        return self._kind._adopt(self._map())

    def _load(self, state: tuple[Any, ...], version: int) -> None:
        Field.__init__(self, *state)
