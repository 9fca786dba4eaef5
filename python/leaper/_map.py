"""A grid with everything else that bears on a route."""

from __future__ import annotations

import os
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._grid import Grid
from ._messages import with_keywords
from ._types import Floats, Frame, MapSettings, Square

if TYPE_CHECKING:
    from typing_extensions import Self, Unpack

_RIGHT, _BELOW = 1, 2  # These are the bits of the last layer, which holds the thin walls.


class Map(Grid):
    """A Grid that also knows its ends, its piece, its rules, its levels and its frame.

    Every call obeys all of the map, or raises ValueError and says what it cannot obey. Get one
    from read_map, parse_map or generate_maze, or from an array with Map.from_walls, Map.from_open
    or Map.from_costs.
    """

    def __init__(
        self, grid: Grid | int, height: int | None = None, **settings: Unpack[MapSettings]
    ) -> None:
        """Copy a Grid or a Map with other settings, or make an open map of a width and a height.

        Keyword arguments:
            frame: a Frame, which puts the map in metres.
            cell_size: the side of a square, by which every cost is multiplied.
            radius: how far to keep from walls.
            starts, goals, magma: lists of squares.
            moves, steps, corner_cutting, step_cost: the piece, as in solve().
            spread, to, wrap, breaks, turn_cost, facing, slide: the rules, as in read_map.
        """
        if isinstance(grid, Grid) and height is None:
            _core.Grid.__init__(self, grid)
        else:
            super().__init__(grid, height)  # type: ignore[arg-type]
        _core.configure(self, settings)

    @property
    def starts(self) -> list[Square]:
        """The squares marked as starts, which solve() takes by default."""
        return list(self._facts["starts"])

    @property
    def goals(self) -> list[Square]:
        """The squares marked as goals, which solve() takes by default."""
        return list(self._facts["goals"])

    @property
    def moves(self) -> str:
        """The map's own piece, which a search takes by default."""
        return str(self._facts["moves"])

    @property
    def corner_cutting(self) -> str:
        """The corner rule of the map's own piece: 'none', 'one' or 'both'."""
        return str(self._facts["corner_cutting"])

    @property
    def step_cost(self) -> str:
        """What a step pays for by default: the square that it 'enter's, or the 'mean' of two."""
        return str(self._facts["step_cost"])

    @property
    def rules(self) -> dict[str, Any]:
        """The rules in force, as the keywords that give them."""
        return dict(self._facts["rules"])

    @property
    def frame(self) -> Frame | None:
        """Where the map lies in the world. With a frame, every cost is in metres."""
        return Frame(*self._facts["frame"]) if self._facts["frame"] else None

    @property
    def cell_size(self) -> float:
        """The side of a square as a raster gives it, by which every cost is multiplied."""
        return float(self._facts["cell_size"])

    @property
    def format(self) -> str:
        """'text', 'table', 'image', 'movingai' or 'ros'."""
        return str(self._facts["format"])

    @property
    def notes(self) -> list[str]:
        """What you should know about how the file was understood."""
        return [with_keywords(note) for note in self._facts["notes"]]

    @property
    def lattice(self) -> Map:
        """A new Map that has a square for each thin wall, with the cell (x, y) at (2x + 1, 2y + 1).

        A step on it costs 0.5, so its costs are in cells. Editing it does not change this map.
        """
        if self.rules or self.levels > 1 or self.frame or _core.stored_costs(self) is not None:
            raise ValueError("only a map without rules, levels, costs or a frame has a lattice")
        is_open = np.zeros((2 * self.height + 1, 2 * self.width + 1), np.bool_)
        is_open[1::2, 1::2] = self.to_open()
        layer = _core.layers_of(self)[-1]
        sides = layer.reshape(self.shape) if layer.size else np.zeros(self.shape, np.uint8)
        is_open[1::2, 2:-1:2] = sides[:, :-1] & _RIGHT == 0
        is_open[2:-1:2, 1::2] = sides[:-1] & _BELOW == 0
        starts, goals = (2 * np.array(ends, np.int64) + 1 for ends in (self.starts, self.goals))
        return Map.from_costs(np.where(is_open, 0.5, np.inf), starts=starts, goals=goals)

    def magma_times(self) -> NDArray[np.int32]:
        """With spread=True, the move after which magma covers each [y, x]; -1 for never."""
        return _core.magma_times(self)

    def save(self, file: str | os.PathLike[str]) -> None:
        """Write a text file from which read_map gives back all of the map except its image.

        It is written whole or not at all, and never over the files that the map was read from.
        """
        _core.save_map(self, os.fspath(file))

    def square_at(self, x: float, y: float) -> Square:
        """The square that holds a point given in metres. It may be off the map."""
        return _core.square_at(self, (x, y))

    def centre_of(self, squares: ArrayLike) -> Floats:
        """The centre in metres of a square (x, y), or of each row of a path."""
        return _core.centres_of(self, squares)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Map):
            return _core.are_equal(self, other, True)
        return super().__eq__(other)

    def __setstate__(self, attributes: dict[str, Any]) -> None:
        # Pickles before version 3 hold two attributes that were never the user's.
        attributes.pop("_facts", None)
        if "lattice" in attributes:
            self._take_walls_from(attributes.pop("lattice"))
        vars(self).update(attributes)

    def _take_walls_from(self, lattice: Map) -> None:
        walls = lattice.to_walls()
        sides = np.zeros(self.shape, np.uint8)
        sides[:, :-1][walls[1::2, 2:-1:2]] |= _RIGHT
        sides[:-1][walls[2:-1:2, 1::2]] |= _BELOW
        _core.restore_map(self, self._facts, [*_core.layers_of(self)[:-1], sides])
        self.set_open(np.argwhere(walls[1::2, 1::2].T), False)

    @classmethod
    def _made(cls, squares: _core.Grid, settings: Mapping[str, Any]) -> Self:
        _core.configure(squares, settings)
        return cls._adopt(squares)


def generate_maze(
    kind: Literal["perfect", "braid", "rooms", "random"],
    width: int,
    height: int,
    *,
    seed: int = 1,
    density: float = _core.default_density,
    magma_density: float = 0,
    ends: Literal["corners", "random"] = "corners",
) -> Map:
    """Make the maze that `leaper generate` prints.

    `density` is the share of walls in a random maze, and `magma_density` is the chance that a
    square is magma. The ends are near two 'corners', or on 'random' open squares.
    """
    return Map._adopt(_core.generate_maze(kind, width, height, seed, density, magma_density, ends))
