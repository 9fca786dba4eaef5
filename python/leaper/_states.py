"""The textbook searches over your own states."""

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
    peak_frontier: int = field(default=0, compare=False, repr=False)
    """The most nodes that waited at once."""
    branching: float | None = field(default=None, compare=False, repr=False)
    """The b for which 1 + b + ... + b**moves is generated; None without a move."""
    may_miss: bool = False
    """Whether the method can miss the cheapest route. Your estimate is trusted."""

    @property
    def cheapest(self) -> bool:
        """Whether there is a route, and it is known to be a cheapest one."""
        return bool(self) and not self.may_miss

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


def weighted_astar(
    start: State,
    successors: Callable[[State], Iterable[tuple[State, float]]],
    is_goal: Callable[[State], object],
    estimate: Callable[[State], float],
    weight: float,
    *,
    max_expanded: int | None = None,
) -> StateRoute[State]:
    """As astar, with the estimate times weight. The cost is at most weight times the least."""
    return begin_weighted_astar(
        start, successors, is_goal, estimate, weight, max_expanded=max_expanded
    ).finish()


def dfs(
    start: State,
    successors: Callable[[State], Iterable[tuple[State, float]]],
    is_goal: Callable[[State], object],
    *,
    max_expanded: int | None = None,
) -> StateRoute[State]:
    """As dijkstra, but it takes the newest state first, and may miss the cheapest route."""
    return begin_dfs(start, successors, is_goal, max_expanded=max_expanded).finish()


def greedy(
    start: State,
    successors: Callable[[State], Iterable[tuple[State, float]]],
    is_goal: Callable[[State], object],
    estimate: Callable[[State], float],
    *,
    max_expanded: int | None = None,
) -> StateRoute[State]:
    """As astar, but it takes the least estimate first, and may miss the cheapest route."""
    return begin_greedy(start, successors, is_goal, estimate, max_expanded=max_expanded).finish()


def idastar(
    start: State,
    successors: Callable[[State], Iterable[tuple[State, float]]],
    is_goal: Callable[[State], object],
    estimate: Callable[[State], float],
    *,
    max_expanded: int | None = None,
) -> StateRoute[State]:
    """As astar, but it remembers only its current route, so it has no budget unless given one."""
    return begin_idastar(start, successors, is_goal, estimate, max_expanded=max_expanded).finish()


def bidirectional(
    start: State,
    successors: Callable[[State], Iterable[tuple[State, float]]],
    predecessors: Callable[[State], Iterable[tuple[State, float]]],
    goal: State,
    *,
    max_expanded: int | None = None,
) -> StateRoute[State]:
    """Dijkstra's algorithm from both ends.

    predecessors(state) gives a (previous, cost) pair for each step that leads to the state. Where
    every step can be taken back at the same cost, pass the successors twice.
    """
    return begin_bidirectional(
        start, successors, predecessors, goal, max_expanded=max_expanded
    ).finish()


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


def begin_weighted_astar(
    start: State,
    successors: Callable[[State], Iterable[tuple[State, float]]],
    is_goal: Callable[[State], object],
    estimate: Callable[[State], float],
    weight: float,
    *,
    max_expanded: int | None = None,
) -> StateSearch[State]:
    """weighted_astar, to be advanced in slices."""
    return StateSearch(start, successors, is_goal, estimate, True, max_expanded, "astar", (weight,))


def begin_dfs(
    start: State,
    successors: Callable[[State], Iterable[tuple[State, float]]],
    is_goal: Callable[[State], object],
    *,
    max_expanded: int | None = None,
) -> StateSearch[State]:
    """dfs, to be advanced in slices."""
    return StateSearch(start, successors, is_goal, None, True, max_expanded, "dfs")


def begin_greedy(
    start: State,
    successors: Callable[[State], Iterable[tuple[State, float]]],
    is_goal: Callable[[State], object],
    estimate: Callable[[State], float],
    *,
    max_expanded: int | None = None,
) -> StateSearch[State]:
    """greedy, to be advanced in slices."""
    return StateSearch(start, successors, is_goal, estimate, True, max_expanded, "greedy")


def begin_idastar(
    start: State,
    successors: Callable[[State], Iterable[tuple[State, float]]],
    is_goal: Callable[[State], object],
    estimate: Callable[[State], float],
    *,
    max_expanded: int | None = None,
) -> StateSearch[State]:
    """idastar, to be advanced in slices."""
    return StateSearch(start, successors, is_goal, estimate, True, max_expanded, "idastar")


def begin_bidirectional(
    start: State,
    successors: Callable[[State], Iterable[tuple[State, float]]],
    predecessors: Callable[[State], Iterable[tuple[State, float]]],
    goal: State,
    *,
    max_expanded: int | None = None,
) -> StateSearch[State]:
    """bidirectional, to be advanced in slices."""
    return StateSearch(
        start, successors, None, None, True, max_expanded, "bidirectional", (predecessors, goal)
    )
