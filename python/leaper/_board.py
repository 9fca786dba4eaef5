"""A board too large to store square by square."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING, Any

from numpy.typing import ArrayLike

from . import _core, _pickles
from ._arrays import as_queries, piece_of, solve_batch
from ._picture import Picture
from ._route import Route
from ._routes import Routes
from ._types import Columns, MovesLike, SearchOptions, Square, SquareLike

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Board(_core.Board):
    """A chessboard for any piece: unbounded, or up to 10**9 a side with a corner at (0, 0).

    It takes memory for its blocked squares alone. A square is (x, y) or a chess name such as 'e4'.
    """

    def __init__(
        self,
        width: int | None = None,
        height: int | None = None,
        *,
        blocked: Iterable[SquareLike | str] = (),
    ) -> None:
        """Make a board; without a size it is unbounded. A piece jumps over blocked squares."""
        super().__init__(width, height)
        self.set_open(blocked, False)

    @property
    def width(self) -> int | None:
        """None on the unbounded board."""
        return self._size()[0] or None

    @property
    def height(self) -> int | None:
        """None on the unbounded board."""
        return self._size()[1] or None

    @property
    def blocked(self) -> list[Square]:
        """The blocked squares, sorted."""
        return self._blocked()

    def solve_many(
        self,
        starts: ArrayLike,
        goals: ArrayLike,
        *,
        threads: int = 0,
        **options: Unpack[SearchOptions],
    ) -> Columns:
        """Answer one query for each row (x, y) of starts and goals, as Grid.solve_many does."""
        queries = as_queries(self, starts, goals)
        return solve_batch(partial(_core.solve_many, self), queries, threads, options)

    def count_routes(
        self, start: SquareLike | str, goal: SquareLike | str, **options: Unpack[SearchOptions]
    ) -> Routes:
        """Count every cheapest route, and find their squares. The arguments are those of solve().

        The counting shares max_expanded with the search, and Ctrl-C stops it.
        """
        return Routes(self._copy(), start, goal, options)

    def explain(
        self, start: SquareLike | str, goal: SquareLike | str, *, moves: MovesLike = "knight"
    ) -> str:
        """In words: what the piece can reach, the parity argument and each lower bound."""
        return self._explain(start, goal, moves)

    def draw(self, route: Route) -> Picture:
        """A picture of a route on this board, with y upwards."""
        return Picture(partial(self._draw, route))

    def draw_search(
        self, start: SquareLike | str, goal: SquareLike | str, **options: Unpack[SearchOptions]
    ) -> Picture:
        """A picture of what solve() explores with these arguments. As a GIF it is an animation."""
        keywords = {**options, **piece_of(self, options)}
        return Picture(partial(self._copy()._draw_search, start, goal, keywords))

    def __eq__(self, other: object) -> bool:
        return self._state() == other._state() if isinstance(other, Board) else NotImplemented

    def __repr__(self) -> str:
        size = f"width={self.width}, height={self.height}" if self.width else "unbounded"
        return f"<Board {size}>"

    def __reduce__(self) -> Any:
        return _pickles.reduced(self, self._state(), vars(self))

    def _copy(self) -> Board:
        twin = Board.__new__(Board)
        _core.Board.__init__(twin, self)
        return twin

    def _picture(self, render: Callable[[str, int], bytes]) -> Picture:
        return Picture(render)

    def _draw(self, route: Route, format: str, columns: int) -> bytes:
        return _core.draw_route(self, route, format, columns)

    def _draw_search(self, *arguments: Any) -> bytes:
        return _core.draw_search(self, *arguments)

    def _state(self) -> tuple[Any, ...]:
        return self.width, self.height, self.blocked

    def _load(self, state: tuple[Any, ...], version: int) -> None:
        width, height, blocked = state
        Board.__init__(self, width, height, blocked=blocked)
