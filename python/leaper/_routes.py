"""Every cheapest route of one query."""

from __future__ import annotations

from collections.abc import Iterator
from decimal import Decimal
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

import numpy as np

from . import _core, _pickles
from ._arrays import piece_of
from ._picture import Picture
from ._route import Route
from ._types import Integers, SearchOptions, SquareLike

if TYPE_CHECKING:
    from ._board import Board
    from ._grid import Grid

_NO_BUDGET = 2**62
_LONGEST_SHOWN = 20


class Routes:
    """What count_routes() returns: every cheapest route, as the map or board then stood.

    It is true if they were counted and there is one. Iterating gives them one at a time, each as
    rows of (x, y). After pickling, or with path=False, the first call that needs their squares
    counts them again.
    """

    def __init__(self, place: Grid | Board, start: Any, goal: Any, options: SearchOptions) -> None:
        # The place is a copy that nothing else holds, so it never changes.
        piece = piece_of(place, options)
        counted, *summary = _core.count_routes(place, start, goal, {**options, **piece})
        self._load((place, piece, *summary), _pickles.VERSION)
        if options.get("path") is None or options["path"]:
            self._counted = counted

    @property
    def status(self) -> str:
        """The status of `route`, or 'limit-reached' if the budget ran out while counting."""
        return self._status

    @property
    def route(self) -> Route:
        """What solve() gives with the same options. Its work and time include the counting."""
        return self._route

    @cached_property
    def count(self) -> int | None:
        """How many there are, exactly: 0 without any, and None at 'limit-reached'."""
        return int(Decimal(self._digits)) if self._digits else None  # int() stops at 4,300 digits.

    @property
    def squares_on_routes(self) -> int | None:
        """How many squares lie on at least one, the ends included; None at 'limit-reached'."""
        return self._square_count if self._digits else None

    @property
    def squares(self) -> Integers:
        """Those squares, as sorted rows of (x, y)."""
        return self._counted.squares() if self else np.empty((0, len(self._ends[0][0])), np.int64)

    def contains(self, square: SquareLike | str) -> bool:
        """Whether the square (x, y) lies on a cheapest route."""
        return bool(self) and self._counted.contains(square)

    def draw(self) -> Picture:
        """One route, with the squares of all of them shaded."""
        if not self:
            return self._place.draw(self._route)
        return self._place._picture(partial(self._render, None))

    def __bool__(self) -> bool:
        return self._status == "found"

    def __iter__(self) -> Iterator[Integers]:
        # The loop is in Python so that Ctrl-C stops it.
        for squares in self._counted if self else ():  # noqa: UP028
            yield squares

    def __repr__(self) -> str:
        is_long = len(self._digits) > _LONGEST_SHOWN
        count = f"{Decimal(self._digits):.3e}" if is_long else self._digits or None
        return f"<Routes {self._status}, count={count}, squares_on_routes={self.squares_on_routes}>"

    def _repr_png_(self) -> bytes | None:
        return self.draw().png() if self and self._route.moves <= _core.max_listed_moves else None

    def __reduce__(self) -> Any:
        summary = self._route, self._status, self._digits, self._square_count, *self._ends
        return _pickles.reduced(self, (self._place, self._piece, *summary))

    @cached_property
    def _counted(self) -> _core.Routes:
        starts, goals = self._ends
        if isinstance(self._place, _core.Board):
            starts, goals = starts[0], goals[0]
        options = {**self._piece, "max_expanded": _NO_BUDGET}
        return _core.count_routes(self._place, starts, goals or None, options)[0]

    def _render(self, _: object, format: str, columns: int) -> bytes:
        # Pictures in pickles of version 2 pass their map first.
        return self._counted.draw(self._place, format, columns)

    def _load(self, state: tuple[Any, ...], version: int) -> None:
        self._place: Grid | Board = state[0]
        self._piece: dict[str, Any] = state[1]
        self._route: Route = state[2]
        self._status: str = state[3]
        self._digits: str = state[4]
        self._square_count: int = state[5]
        self._ends = state[6:]
        if version < _pickles.FIRST_WITH_INFINITY:
            self._piece = _pickles.old_piece(self._place, self._piece)
