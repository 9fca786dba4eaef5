"""Breadth-first search, Dijkstra's algorithm and A* over your own states."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from . import _core, _pickles

State = TypeVar("State", bound=Hashable)

_TO_THE_END = 2**63 - 1


@dataclass(frozen=True)
class StateRoute(_pickles.Record, Generic[State]):
    """The outcome of a search over your own states. It is true if a goal was reached."""

    status: str
    """'found', 'unreachable', 'limit-reached' or 'searching'."""
    cost: float
    """An int if every step's cost was an int. It is infinity without a route."""
    path: list[State] = field(repr=False)
    """Start first; empty without a route."""
    expanded: int
    generated: int

    def __bool__(self) -> bool:
        return self.status == "found"


class StateSearch(Generic[State]):
    """A search that goes further at each advance(). The begin_ functions make one.

    What your functions raise passes through, as does Ctrl-C, and ends the search.
    """

    def __init__(self, *problem: Any) -> None:
        self._problem = problem
        self._search = _core.StateSearch(*problem)

    def advance(self, expansions: int) -> str:
        """Expand up to so many more states. Gives 'searching' while there is more to do."""
        return self._search.advance(expansions)

    def route(self) -> StateRoute[State]:
        """As things stand."""
        return StateRoute(*self._search.route())

    def finish(self) -> StateRoute[State]:
        """Search to the end."""
        self.advance(_TO_THE_END)
        return self.route()

    def __reduce__(self) -> Any:
        return _pickles.reduced(self, (self._problem, _pickles.work_of(self.route())))

    def _load(self, state: tuple[Any, int], version: int) -> None:
        StateSearch.__init__(self, *state[0])
        self.advance(state[1])


def astar(
    start: State,
    successors: Callable[[State], Iterable[tuple[State, float]]],
    is_goal: Callable[[State], object],
    estimate: Callable[[State], float],
    *,
    max_expanded: int | None = None,
) -> StateRoute[State]:
    """Find a cheapest route from any hashable start. successors(state) gives (next, cost) pairs.

    estimate(state) must never exceed the cost from there to a goal. A negative or NaN cost raises
    ValueError. Without max_expanded the search stops, with the status 'limit-reached', at about ten
    million states.
    """
    return begin_astar(start, successors, is_goal, estimate, max_expanded=max_expanded).finish()


def dijkstra(
    start: State,
    successors: Callable[[State], Iterable[tuple[State, float]]],
    is_goal: Callable[[State], object],
    *,
    max_expanded: int | None = None,
) -> StateRoute[State]:
    """As astar, with no estimate."""
    return begin_dijkstra(start, successors, is_goal, max_expanded=max_expanded).finish()


def bfs(
    start: State,
    successors: Callable[[State], Iterable[State]],
    is_goal: Callable[[State], object],
    *,
    max_expanded: int | None = None,
) -> StateRoute[State]:
    """As dijkstra, where every step costs 1, so successors(state) gives only states."""
    return begin_bfs(start, successors, is_goal, max_expanded=max_expanded).finish()


def begin_astar(
    start: State,
    successors: Callable[[State], Iterable[tuple[State, float]]],
    is_goal: Callable[[State], object],
    estimate: Callable[[State], float],
    *,
    max_expanded: int | None = None,
) -> StateSearch[State]:
    """astar, to be advanced in slices."""
    return StateSearch(start, successors, is_goal, estimate, True, max_expanded)


def begin_dijkstra(
    start: State,
    successors: Callable[[State], Iterable[tuple[State, float]]],
    is_goal: Callable[[State], object],
    *,
    max_expanded: int | None = None,
) -> StateSearch[State]:
    """dijkstra, to be advanced in slices."""
    return StateSearch(start, successors, is_goal, None, True, max_expanded)


def begin_bfs(
    start: State,
    successors: Callable[[State], Iterable[State]],
    is_goal: Callable[[State], object],
    *,
    max_expanded: int | None = None,
) -> StateSearch[State]:
    """bfs, to be advanced in slices."""
    return StateSearch(start, successors, is_goal, None, False, max_expanded)
