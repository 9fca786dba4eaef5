"""A grid with everything else that bears on a route."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, Literal

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._grid import Grid, _as_table
from ._messages import with_keywords
from ._route import Route
from ._types import Floats, Frame, MapSettings, RasterOptions, Square, Zero

if TYPE_CHECKING:
    from typing_extensions import Self, Unpack

_RIGHT, _BELOW = 1, 2  # These are the bits of the last layer, which holds the thin walls.


class Map(Grid):
    """A Grid that also knows its ends, its piece, its rules, its levels and its frame.

    Every call obeys all of the map, or raises ValueError and says what it cannot obey. Get one
    from read_map, parse_map or generate_maze, or from an array with Map.from_walls, Map.from_open,
    Map.from_costs or Map.from_raster.
    """

    def __init__(
        self, grid: Grid | int, height: int | None = None, **settings: Unpack[MapSettings]
    ) -> None:
        """Copy a Grid or a Map with other settings, or make an open map of a width and a height.

        Keyword arguments:
            frame: a Frame, which puts the map in metres.
            cell_size: the side of a square, by which every cost is multiplied.
            radius: how far to keep from walls.
            climb, hike: for a map with heights, as in read_map.
            starts, goals, magma: lists of squares.
            moves, steps, corner_cutting, step_cost, footprint: the piece, as in solve().
            spread, to, wrap, breaks, turn_cost, facing, slide: the rules, as in read_map.
        """
        if isinstance(grid, Grid) and height is None:
            _core.Grid.__init__(self, grid)
        else:
            super().__init__(grid, height)  # type: ignore[arg-type]
        _core.configure(self, settings)

    @classmethod
    def from_raster(
        cls,
        values: ArrayLike,
        transform: Iterable[float],
        *,
        crs: object = None,
        no_data: float | None = None,
        costs: ArrayLike | None = None,
        zero: Zero | None = None,
        **options: Unpack[RasterOptions],
    ) -> Self:
        """The map that read_map gives for a GeoTIFF of this array, which is indexed [y, x].

        `transform` is rasterio's, or its numbers (a, b, c, d, e, f). `crs` is rasterio's too, or
        WKT, or a code such as 'EPSG:32616'. NaN, `no_data` and masked entries are walls. With
        `no_data` or a masked array, a cost of 0 is free unless `zero` says otherwise.
        With heights=True, `costs` may be a second array. The other options are those of read_map.
        """
        numbers = [float(number) for number in transform]
        if len(numbers) != 6 and numbers[6:] != [0, 0, 1]:
            raise ValueError("give rasterio's transform, or its six numbers (a, b, c, d, e, f)")
        if costs is not None and not options.get("heights"):
            raise ValueError("costs needs heights; pass heights=True with an array of them")
        if no_data is None and np.ma.isMaskedArray(values):
            no_data = np.nan
        keywords = {**options, "zero": zero if costs is None else None}
        made = _core.from_raster(_as_band(values), numbers, _crs_text(crs), no_data, keywords)
        raster = cls._adopt(made)
        if costs is not None:
            usual: Zero | None = "free" if np.ma.isMaskedArray(costs) else None
            raster.set_costs(_as_band(costs), zero=zero or usual)
        return raster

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
    def footprint(self) -> tuple[int, int]:
        """The (width, height) in squares that the map's own piece covers."""
        width, height = self._facts["footprint"]
        return width, height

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
    def transform(self) -> tuple[float, ...] | None:
        """Where a raster lies, as the six numbers that rasterio's Affine takes."""
        terrain = _core.terrain_of(self)
        if "top_left" not in terrain:
            return None
        (across, down), (left, top) = terrain["cell"], terrain["top_left"]
        return (across, 0.0, left, 0.0, -down, top)

    @property
    def crs(self) -> str | None:
        """A raster's coordinate system, as 'EPSG:32616' or as WKT, if its file gives either."""
        return bytes(_core.terrain_of(self).get("crs", b"")).decode(errors="replace") or None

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

        A step on it costs 0.5, and a cell takes the rest of its own cost, so routes cost the same.
        Editing it does not change this map.
        """
        costs = self.to_costs(wall=np.inf)
        is_uneven = self.step_cost != "enter" and _core.stored_costs(self) is not None
        if self.rules or self.levels > 1 or self.frame or is_uneven:
            raise ValueError("a map with rules, levels, mean costs or a frame has no lattice")
        is_open = np.zeros((2 * self.height + 1, 2 * self.width + 1), np.bool_)
        is_open[1::2, 1::2] = self.to_open()
        layer = _core.layers_of(self)[-1]
        sides = layer.reshape(self.shape) if layer.size else np.zeros(self.shape, np.uint8)
        is_open[1::2, 2:-1:2] = sides[:, :-1] & _RIGHT == 0
        is_open[2:-1:2, 1::2] = sides[:-1] & _BELOW == 0
        starts, goals = (2 * np.array(ends, np.int64) + 1 for ends in (self.starts, self.goals))
        passage = min(0.5, costs.min())
        squares = np.where(is_open, passage, np.inf)
        squares[1::2, 1::2] = np.round(costs - passage, 9)
        return Map.from_costs(squares, zero="free", starts=starts, goals=goals)

    def to_heights(self) -> Floats:
        """A new array of heights, indexed [y, x], which holds NaN on the walls."""
        grid = self.copy()
        stored = _core.stored_heights(grid)
        if stored is None:
            raise ValueError("this map has no heights; read it with heights=True")
        return np.where(grid.to_open(), stored.reshape(self.shape), np.nan)

    def to_geojson(self, *routes: Route) -> str:
        """GeoJSON with a line in the map's coordinates for each route, and its cost and length."""
        return _core.geojson_of(self, routes)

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
            self._take_squares_from(attributes.pop("lattice"))
        vars(self).update(attributes)

    def _take_squares_from(self, lattice: Map) -> None:
        walls = lattice.to_walls()
        stored = _core.stored_costs(lattice)
        costs = np.ones(lattice.shape) if stored is None else stored.reshape(lattice.shape)
        right, below = np.s_[1::2, 2:-1:2], np.s_[2:-1:2, 1::2]
        # Walls were stored with the cost 1. One that was opened is a passage like any other.
        was_wall = costs == 1
        was_wall[1::2, 1::2] &= walls[1::2, 1::2]
        if (costs == 0.5).any():
            costs = np.where(was_wall, 0.5, costs)
        passages = np.unique(np.append(costs[right][~walls[right]], costs[below][~walls[below]]))
        if len(passages) > 1 or _has_short_cut(np.where(walls, np.inf, costs)):
            error = ValueError(
                "this drawing's lattice has passages of unequal cost or a way through a corner, "
                "which cells cannot hold; catch this error, and search its attribute `lattice`"
            )
            vars(error)["lattice"] = lattice
            raise error

        sides = np.zeros(self.shape, np.uint8)
        sides[:, :-1][walls[right]] |= _RIGHT
        sides[:-1][walls[below]] |= _BELOW
        _core.restore_map(self, self._facts, [*_core.layers_of(self)[:-1], sides])
        # A step between two cells entered a passage, and then the second cell.
        self.set_costs(costs[1::2, 1::2] + (passages[0] if passages.size else 0.5))
        for is_open in (False, True):
            self.set_open(np.argwhere(is_open != walls[1::2, 1::2].T), is_open)

    @classmethod
    def _made(cls, squares: _core.Grid, settings: Mapping[str, Any]) -> Self:
        _core.configure(squares, settings)
        return cls._adopt(squares)


def _has_short_cut(costs: Floats) -> bool:
    """Whether a route on a lattice could gain by a square at which the corners of cells meet."""
    around = sliding_window_view(np.pad(costs, 1, constant_values=np.inf), (3, 3))[::2, ::2]
    around = around[np.isfinite(costs[::2, ::2])].reshape(-1, 9)
    is_dead_end = np.isfinite(around[:, 1::2]).sum(axis=1) < 2
    is_amid_equals = (around == around[:, 4:5]).all(axis=1)
    return not (is_dead_end | is_amid_equals).all()


def _as_band(values: ArrayLike) -> Floats:
    """One band of a raster, with NaN for its masked entries."""
    band = np.ma.asanyarray(values)
    table = _as_table(band.data)
    if table.ndim != 2:
        raise ValueError(f"give one band, as dataset.read(1) does, and not the shape {table.shape}")
    if np.ma.is_masked(band):
        table = np.where(np.ma.getmaskarray(band), np.nan, table)
    return np.ascontiguousarray(table, np.float64)


def _crs_text(crs: Any) -> str:
    """A code is the shorter, but only WKT shows that a system is in degrees or in feet."""
    if not hasattr(crs, "to_wkt"):
        return f"EPSG:{crs}" if isinstance(crs, int) else str(crs or "")
    is_in_metres = getattr(crs, "linear_units", None) == "metre"
    code = crs.to_epsg() if is_in_metres else None
    return f"EPSG:{code}" if code else str(crs.to_wkt())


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
