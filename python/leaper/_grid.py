"""A rectangle of squares, and every call that searches one."""

from __future__ import annotations

import copy
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core, _pickles
from ._arrays import as_point_queries, piece_of, queries_for, solve_batch
from ._checks import RouteReport, written
from ._field import Field
from ._picture import Picture
from ._route import Route
from ._routes import Routes
from ._sliced_search import SlicedSearch
from ._types import (
    Columns,
    FieldOptions,
    Floats,
    MapSettings,
    PieceOptions,
    SearchOptions,
    SquaresLike,
    Zero,
)

if TYPE_CHECKING:
    from typing_extensions import Self, Unpack

_SETTINGS = (*PieceOptions.__annotations__, "starts", "goals", "frame", "cell_size")
_OLD_FACTS = {"corner_cutting": "none", "rules": {}}


class Grid(_core.Grid):
    """Squares to search. Make one with from_walls, from_open or from_costs, or read a Map.

    A square is (x, y): the column first, then the row from the top. In the array that the grid was
    made from, it is array[y, x]. Any thread may search or edit a grid at any time.
    """

    def __init__(self, width: int, height: int | None = None) -> None:
        """Make a grid on which every square is open."""
        if height is None:
            name = type(self).__name__
            raise TypeError(
                "give a width and a height; for an array, say what it holds with "
                f"{name}.from_walls, {name}.from_open or {name}.from_costs"
            )
        super().__init__(_core.make_grid(width, height))

    @classmethod
    def from_walls(cls, walls: ArrayLike, **settings: Unpack[MapSettings]) -> Self:
        """Copy an array, indexed [y, x], in which true or nonzero is a wall.

        On the class Map it also takes the settings of Map(), and levels indexed [z, y, x].
        """
        return cls.from_open(~_as_mask(walls), **settings)

    @classmethod
    def from_open(cls, open: ArrayLike, **settings: Unpack[MapSettings]) -> Self:
        """As from_walls, for an array in which true or nonzero is an open square."""
        mask = _as_mask(open)
        width, height, levels = _size_of(mask)
        rows = np.zeros((height, (width + 63) // 64 * 8), np.uint8)
        rows[:, : (width + 7) // 8] = np.packbits(mask, -1, "little").reshape(height, -1)
        return cls._made(_core.make_grid(width, height, levels, rows.view("<u8")), settings)

    @classmethod
    def from_costs(
        cls, costs: ArrayLike, *, zero: Zero | None = None, **settings: Unpack[MapSettings]
    ) -> Self:
        """As from_walls, for an array of what it costs to enter each square.

        Infinity and NaN are walls. A cost of 0 is refused until `zero` says whether it is a 'wall'
        or 'free'. Other costs lie from 1e-9 to 1e9, and are kept to nine decimals.
        """
        table = np.ascontiguousarray(_as_table(costs), np.float64)
        return cls._made(_core.make_grid(*_size_of(table), None, table, zero), settings)

    @property
    def shape(self) -> tuple[int, ...]:
        """(height, width) as in NumPy, or (levels, height, width)."""
        return (self.levels, self.height, self.width)[self.levels == 1 :]

    def to_open(self) -> NDArray[np.bool_]:
        """A new array, indexed [y, x], that is true on open squares."""
        words = _core.open_words(self).astype("<u8", copy=False)
        rows = words.view(np.uint8).reshape(*self.shape[:-1], -1)
        return np.unpackbits(rows, -1, self.width, "little").view(np.bool_)

    def to_walls(self) -> NDArray[np.bool_]:
        """A new array, indexed [y, x], that is true on walls."""
        return ~self.to_open()

    def to_costs(self, wall: float | None = None) -> Floats:
        """A new array of costs, indexed [y, x], which holds `wall` on the walls.

        That is 0 by default, but if an open square costs 0 you must choose, as in wall=numpy.inf.
        """
        grid = self.copy()
        stored, is_open = _core.stored_costs(grid), grid.to_open()
        costs = np.ones(self.shape) if stored is None else stored.reshape(self.shape)
        if wall is None and not costs.all(where=is_open) and not is_open.all():
            raise ValueError("some squares are free, so 0 cannot mark walls; pass wall=numpy.inf")
        return np.where(is_open, costs, wall or 0.0)

    def set_costs(self, costs: ArrayLike, *, zero: Zero | None = None) -> None:
        """Replace every cost from an array, as from_costs takes it. A wall stays a wall."""
        table = np.ascontiguousarray(_as_table(costs), np.float64)
        if table.shape != self.shape:
            raise ValueError(
                f"the costs have the shape {table.shape}, but the grid's is {self.shape}; "
                "give one for each square, indexed [y, x]"
            )
        _core.set_costs(self, table, zero)

    def clearance(self) -> Floats:
        """A new array, indexed [y, x], of the exact straight-line distance to the nearest wall.

        It runs from centre to centre, in metres on a map with a frame. It is infinity if there are
        no walls. Neither the edge nor a square that the radius closed counts as a wall.
        """
        return _core.clearance(self)

    def keep_clear_of_walls(self, radius: float) -> None:
        """Close each square whose clearance is `radius` or less, now and after every edit.

        It replaces any earlier radius, so 0 opens those squares again.
        """
        _core.keep_clear_of_walls(self, radius)

    @overload
    def line_of_sight(self, a: Sequence[float], b: Sequence[float]) -> bool: ...
    @overload
    def line_of_sight(self, a: ArrayLike, b: ArrayLike) -> Any: ...
    def line_of_sight(self, a: object, b: object) -> Any:
        """Whether the straight line between two points is a legal route for moves='any'.

        The line may touch a wall, but not enter one or pass between two that touch. Off the map is
        wall, and costs do not matter. Arrays of points broadcast, and give an array of booleans.
        """
        if (seen := _core.line_of_sight(self, a, b)) is not None:
            return seen
        first, second = as_point_queries(self, a, b)
        return _core.lines_of_sight(self, first, second).reshape(first.shape[:-1])

    def search(
        self,
        start: SquaresLike | None = None,
        goal: SquaresLike | None = None,
        **options: Unpack[SearchOptions],
    ) -> SlicedSearch:
        """Begin a search that goes further at each call of its advance().

        The arguments are those of solve(), except for fewest_turns, smooth, step_out and
        check_cheapest. The algorithm is 'auto', 'bfs', 'dijkstra' or 'astar'.
        """
        return SlicedSearch(self, start, goal, options)

    def solve_many(
        self,
        starts: ArrayLike,
        goals: ArrayLike,
        *,
        threads: int = 0,
        **options: Unpack[SearchOptions],
    ) -> Columns:
        """Answer one query for each row (x, y) of starts and goals, which broadcast.

        It returns the columns status, cost, moves, expanded, generated and seconds, ready for
        pandas.DataFrame. With path=True it adds the column path. The options are those of solve().
        It takes one thread for each core unless told otherwise, and Ctrl-C stops it.
        """
        piece = piece_of(self, options)
        queries = queries_for(piece, self, starts, goals)
        return solve_batch(partial(_core.solve_many, self), queries, threads, {**options, **piece})

    def count_routes(
        self,
        start: SquaresLike | None = None,
        goal: SquaresLike | None = None,
        **options: Unpack[SearchOptions],
    ) -> Routes:
        """Count every cheapest route, and find their squares. The arguments are those of solve().

        The counting shares max_expanded with the search, and Ctrl-C stops it.
        """
        return Routes(self.copy(), start, goal, options)

    def matrix(
        self,
        points: ArrayLike,
        goals: ArrayLike | None = None,
        *,
        threads: int = 0,
        **options: Unpack[PieceOptions],
    ) -> Floats:
        """An array whose [i, j] is the cost from point i to point j, or to goal j.

        It is infinity where there is no route. It takes one thread for each core unless told
        otherwise, and Ctrl-C stops it. A matrix of more than 2**28 entries is refused.
        """
        return _core.matrix(self, points, goals, threads, options)

    def field(self, start: SquaresLike | None = None, **options: Unpack[FieldOptions]) -> Field:
        """Find the cost to every square from the start (x, y), or from the nearest of several.

        Squares that cost more than max_cost are not searched, and count as not reached. With
        nearest=True, Field.nearest says which start serves each square. It also takes a piece.
        A large field with costs takes every core, unless `threads` limits that.
        """
        return Field(self, start, options)

    def verify(
        self,
        route: SquaresLike | str | None,
        start: SquaresLike | None = None,
        goal: SquaresLike | None = None,
        *,
        cost: float | None = None,
        count: int | None = None,
        smooth: bool = False,
        step_out: bool = False,
        **options: Unpack[PieceOptions],
    ) -> RouteReport:
        """Say whether a route is legal and whether it is cheapest.

        The route is a list of squares, letters such as 'RRD', or what `leaper maze` prints. A
        stated `cost`, or `count` of cheapest routes, is checked too. With None for the route only
        the numbers are checked, and a cost of infinity or -1 claims that there is no route.

        With moves='any' or smooth=True the route is a list of waypoints. A smoothed route claims
        only to be legal, so its report does not look for a cheaper one. With step_out=True a
        blocked start may step out, as in solve().
        """
        answer = written(route, cost, count)
        return RouteReport(*_core.verify(self, *answer, start, goal, smooth, step_out, options))

    def draw(self, route: Route | None = None) -> Picture:
        """A picture of the grid, with a route if one is given."""
        return self._picture(partial(self._draw, route))

    def draw_search(
        self,
        start: SquaresLike | None = None,
        goal: SquaresLike | None = None,
        **options: Unpack[SearchOptions],
    ) -> Picture:
        """A picture of what solve() explores with these arguments. As a GIF it is an animation."""
        keywords = {**options, **piece_of(self, options)}
        return self._picture(partial(self.copy()._draw_search, start, goal, keywords))

    def copy(self) -> Self:
        """An independent grid. The squares are copied when either is first edited."""
        return copy.copy(self)

    def __copy__(self) -> Self:
        twin = self._adopt(self)
        vars(twin).update(vars(self))
        return twin

    def __eq__(self, other: object) -> bool:
        return _core.are_equal(self, other, False) if isinstance(other, Grid) else NotImplemented

    def __repr__(self) -> str:
        levels = f", levels={self.levels}" if self.levels > 1 else ""
        return f"<{type(self).__name__} width={self.width}, height={self.height}{levels}>"

    def _repr_png_(self) -> bytes:
        return self.draw().png()

    def __reduce__(self) -> Any:
        grid = self.copy()  # Another thread may be editing this one.
        squares = _core.open_words(grid), _core.stored_costs(grid)
        state = {
            "grid": (grid.width, grid.height * grid.levels, *squares),
            "facts": {**grid._facts, "levels": grid.levels, "radius": grid.radius},
            "appearance": _core.layers_of(grid),
            "terrain": (_core.terrain_of(grid), _core.stored_heights(grid)),
        }
        attributes = {name: value for name, value in vars(grid).items() if name != "_facts"}
        return _pickles.reduced(self, state, attributes)

    def _load(self, state: dict[str, Any], version: int) -> None:
        width, height, *squares = state["grid"]
        facts = {**_OLD_FACTS, **state.get("facts", {})}
        zero = "wall" if version < _pickles.FIRST_WITH_INFINITY else "free"
        grid = _core.make_grid(width, height, facts.get("levels", 1), squares[0], squares[1], zero)
        if "terrain" in state:
            _core.restore_terrain(grid, *state["terrain"])
            facts["cell_size"] = None
            if "origin" in state["terrain"][0]:
                facts["frame"] = None
        if "facts" in state:
            _core.restore_map(grid, facts, state["appearance"])
            _core.configure(grid, {name: facts.get(name) for name in (*_SETTINGS, "radius")})
        super().__init__(grid)

    @cached_property
    def _facts(self) -> dict[str, Any]:
        """What no edit can change."""
        return _core.describe(self)

    def _picture(self, render: Callable[[str, int], bytes]) -> Picture:
        return Picture(render, self._facts["files"])

    def _draw(self, route: Route | None, format: str, columns: int) -> bytes:
        return _core.draw_route(self, route, format, columns)

    def _draw_search(self, *arguments: Any) -> bytes:
        return _core.draw_search(self, *arguments)

    @classmethod
    def _adopt(cls, squares: _core.Grid) -> Self:
        grid = cls.__new__(cls)
        _core.Grid.__init__(grid, squares)
        return grid

    @classmethod
    def _made(cls, squares: _core.Grid, settings: Mapping[str, Any]) -> Self:
        if settings:
            raise TypeError(f"a Grid takes no {', '.join(settings)}; make a leaper.Map instead")
        if squares.levels > 1:
            raise ValueError("a Grid has rows and columns only; for levels, make a leaper.Map")
        return cls._adopt(squares)


def _size_of(table: NDArray[Any]) -> tuple[int, int, int]:
    """The width, the rows of all levels together, and the number of levels."""
    levels, rows, width = (1, *table.shape)[-3:]
    return width, levels * rows, levels


def _as_table(values: ArrayLike) -> NDArray[Any]:
    """Check that these are rows of numbers within the limits, without copying an array."""
    if np.ma.isMaskedArray(values) and np.ma.is_masked(values):
        raise ValueError("the array has masked entries; say what they are with its filled() method")
    table = np.asarray(values)
    if table.dtype.kind not in "biuf":
        raise TypeError(
            f"a grid is made from numbers or booleans, not {table.dtype}; "
            "for a maze written as text, use leaper.parse_map"
        )
    if table.ndim not in (2, 3):
        raise ValueError(f"a grid is made from rows and columns, not the shape {table.shape}")
    _core.check_grid_size(*_size_of(table)[:2])
    return table


def _as_mask(values: ArrayLike) -> NDArray[np.bool_]:
    table = _as_table(values)
    if table.dtype.kind == "f" and np.isnan(table).any():
        place = ",".join(map(str, np.argwhere(np.isnan(table))[0, ::-1]))
        raise ValueError(f"at {place}, NaN is neither open nor a wall; see numpy.nan_to_num")
    return table.astype(np.bool_, copy=False)
