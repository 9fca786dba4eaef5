"""Answers without search, on the empty unbounded board. Coordinates lie within ±10**18."""

from typing import Literal, overload

from numpy.typing import ArrayLike

from . import _core
from ._arrays import as_queries
from ._types import Integers, MovesLike, SquareLike


@overload
def knight_distance(start: tuple[int, int], goal: tuple[int, int]) -> int: ...  # type: ignore[overload-overlap]
@overload
def knight_distance(start: ArrayLike, goal: ArrayLike) -> Integers: ...
def knight_distance(start: ArrayLike, goal: ArrayLike) -> int | Integers:
    """The fewest knight's moves from start to goal, in constant time.

    Each is a square (x, y) or an array whose last axis holds x and y. Arrays broadcast.
    """
    if (distance := _core.knight_distance(start, goal)) is not None:
        return distance
    starts, goals = as_queries(None, start, goal)
    return _core.knight_distances(starts, goals).reshape(starts.shape[:-1])


@overload
def leaper_distance(leap: MovesLike, start: tuple[int, int], goal: tuple[int, int]) -> int: ...  # type: ignore[overload-overlap]
@overload
def leaper_distance(leap: MovesLike, start: ArrayLike, goal: ArrayLike) -> Integers: ...
def leaper_distance(leap: MovesLike, start: ArrayLike, goal: ArrayLike) -> int | Integers:
    """The fewest moves of a leaper, (a, b) or a name such as 'camel'; -1 if it never arrives.

    Start and goal are as for knight_distance.
    """
    if (distance := _core.leaper_distance(leap, start, goal)) is not None:
        return distance
    starts, goals = as_queries(None, start, goal)
    return _core.leaper_distances(leap, starts, goals).reshape(starts.shape[:-1])


def knight_parity(start: SquareLike, goal: SquareLike) -> Literal["even", "odd"]:
    """Whether the knight takes an even or an odd number of moves, by any route on any board."""
    return _core.knight_parity(start, goal)


def knight_lower_bound(
    heuristic: Literal["zero", "manhattan3", "bound", "exact"], start: SquareLike, goal: SquareLike
) -> int:
    """What a named heuristic makes of knight_distance."""
    return _core.knight_lower_bound(heuristic, start, goal)


def can_reach(moves: MovesLike, start: SquareLike, goal: SquareLike) -> bool:
    """Whether any piece, unions included, can ever get from start to goal."""
    return _core.can_reach(moves, start, goal)
