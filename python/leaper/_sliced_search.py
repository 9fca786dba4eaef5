"""A search that goes a little further at each call."""

from typing import Any

from . import _core, _pickles
from ._arrays import piece_of
from ._route import Route
from ._types import SearchOptions, SquaresLike


class SlicedSearch:
    """What Grid.search() returns: a search for a game to spread over its frames.

    Every call answers for the grid as it then stands. The work is kept through edits away from the
    ends and the squares explored. After any other edit, the search starts afresh.
    """

    def __init__(
        self, grid: _core.Grid, start: object, goal: object, options: SearchOptions
    ) -> None:
        self._grid = grid
        # The compiled search borrows the functions among the options.
        self._options = {**options, **piece_of(grid, options)}
        self._search = _core.SlicedSearch(grid, start, goal, self._options)

    def advance(self, expansions: int) -> str:
        """Expand up to so many more squares, and return the status."""
        return self._search.advance(self._grid, expansions)

    @property
    def status(self) -> str:
        """'searching' until the answer is known, and then the status of the route."""
        return self.advance(0)

    def route(self) -> Route:
        """The answer or, until there is one, the route to the explored square nearest a goal."""
        return self._search.route(self._grid)

    def set_ends(self, start: SquaresLike | None = None, goal: SquaresLike | None = None) -> None:
        """Begin another search in the same memory."""
        self._search.set_ends(self._grid, start, goal)

    @property
    def restarts(self) -> int:
        """How often it has had to start afresh."""
        return self._search.restarts(self._grid)

    def __repr__(self) -> str:
        return f"<SlicedSearch {self.status}>"

    def __reduce__(self) -> Any:
        arguments = self._grid, *self._search.ends(), self._options
        return _pickles.reduced(self, (arguments, _pickles.work_of(self.route())))

    def _load(self, state: tuple[Any, int], version: int) -> None:
        SlicedSearch.__init__(self, *state[0])
        self.advance(state[1])
