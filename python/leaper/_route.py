"""The outcome of one query."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from . import _core, _pickles
from ._picture import Picture
from ._types import Floats, Integers, Square

if TYPE_CHECKING:
    from ._board import Board
    from ._grid import Grid

_OLD_FIELDS = "algorithm status cost moves expanded generated seconds start goal front legs engine"


class Route(_core.Route):
    """What solve() returns. It is true if a goal was reached, and iterates over its squares."""

    __slots__ = ("_array", "_owner")  # A __dict__ would take longer to make than a short search.
    _array: NDArray[Any]
    _owner: Grid | Board | None

    @property
    def path(self) -> NDArray[Any]:
        """A row (x, y), or (x, y, z), for each square from the start on; no rows without a route.

        To index an array with it, use `indices`, which has NumPy's order. A smoothed route has a
        row for each waypoint. A route at any angle stands on no squares, so it has its `waypoints`.
        """
        if not hasattr(self, "_array"):
            self._array = self._path()
        return self._array

    @property
    def indices(self) -> tuple[Integers, ...]:
        """(rows, columns), so that array[route.indices] is the array along the route."""
        return tuple(self._square_rows("indices").T[::-1])

    @property
    def waypoints(self) -> Floats:
        """A new array of the squares' centres, or of the ends and bends of straight legs.

        They are in metres if the map has a frame.
        """
        return self._waypoints()

    @property
    def headings(self) -> Floats:
        """For each waypoint, the direction in which the route leaves it.

        It is in radians from the x axis toward the y axis. The last keeps the heading before it.
        """
        return self._headings()

    @property
    def directions(self) -> str:
        """A letter for each move, U, D, L or R, if the moves are orthogonal. U is toward row 0."""
        if self._directions:
            return self._directions
        steps = np.diff(self._square_rows("directions"), axis=0)
        if np.any(abs(steps).sum(axis=1) != 1) or steps[:, 2:].any():
            raise ValueError("only orthogonal moves on one level have directions; use the path")
        dx, dy = steps[:, 0], steps[:, 1]
        return "".join(np.select([dy < 0, dy > 0, dx < 0], ["U", "D", "L"], "R").tolist())

    def draw(self) -> Picture:
        """The route on its map or board, as that now stands."""
        if self._owner is None:
            raise ValueError("a pickled route leaves its grid behind; use grid.draw(route)")
        return self._owner.draw(self)

    def __bool__(self) -> bool:
        return self.found

    def __iter__(self) -> Iterator[Square]:
        is_plain = self._levels == 1 and not self._is_at_any_angle
        squares: Any = self._squares() if is_plain else map(tuple, self._path().tolist())
        # The loop is in Python so that Ctrl-C stops list(route) when there are 10**18 squares.
        for square in squares:  # noqa: UP028
            yield square

    def __repr__(self) -> str:
        doubt = ""
        if self.moves >= 0 and not self.cheapest:
            least = self.least_cost
            doubt = ", may not be the cheapest" if least is None else f", least_cost={least:.15g}"
        return f"<Route {self.status}, cost={self.cost:.15g}, moves={self.moves}{doubt}>"

    def _repr_png_(self) -> bytes | None:
        is_too_long = isinstance(self._owner, _core.Board) and self.moves > _core.max_listed_moves
        return None if self._owner is None or is_too_long else self.draw().png()

    def __reduce__(self) -> Any:
        # Along a narrow board the knight turns at every move, so the state grows with the route.
        is_bounded = isinstance(self._owner, _core.Board) and self._owner.width is not None
        if is_bounded and self.moves > _core.max_listed_moves and next(iter(self), None):
            raise ValueError("this route is too long to pickle; solve with path=False")
        return _pickles.reduced(self, self._state())

    def _square_rows(self, wanted: str) -> Integers:
        if self._is_at_any_angle:
            raise ValueError(f"a route at any angle has no {wanted}; use its waypoints or headings")
        return self._path()

    def _load(self, state: Any, version: int) -> None:
        if version < _pickles.FIRST_WITH_INFINITY:
            # Such a route has no units, so it stays in squares even if its map was in metres.
            state = dict(zip(_OLD_FIELDS.split(), state, strict=False), is_on_board=True)
            state["cost"] = _pickles.old_cost(state["cost"])
        super().__init__(dict(state))
        self._owner = None
