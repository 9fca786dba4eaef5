"""Squares, and the types of the arguments that several modules share.

Each TypedDict of options mirrors a table in python/core/keywords.cpp, which reads the keywords.
"""

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Literal, NamedTuple, SupportsIndex, TypeAlias, TypedDict

import numpy as np
from numpy.typing import NDArray

Integers: TypeAlias = NDArray[np.int64]
Floats: TypeAlias = NDArray[np.float64]
Columns: TypeAlias = dict[str, NDArray[Any]]

SquareLike: TypeAlias = Sequence[SupportsIndex | float] | NDArray[Any]
SquaresLike: TypeAlias = SquareLike | Iterable[SquareLike]
MovesLike: TypeAlias = str | tuple[int, int]
HeuristicLike: TypeAlias = str | Callable[[int, int], float]
Symbols: TypeAlias = str | int | Iterable[int | range]
Algorithm: TypeAlias = Literal[
    "auto", "bfs", "dijkstra", "astar", "jps", "dfs", "greedy", "idastar", "bidirectional"
]
Ties: TypeAlias = Literal["deepest", "oldest"]
Zero: TypeAlias = Literal["wall", "free"]


class Square(NamedTuple):
    """A pair (x, y): the column, then the row. In NumPy it is array[square.y, square.x]."""

    x: int
    y: int

    @classmethod
    def at(cls, *, row: int, column: int) -> "Square":
        """The square that holds array[row, column]."""
        return cls(column, row)


class Frame(NamedTuple):
    """Where a map lies in the world, as a ROS map gives it.

    The resolution is the side of a square in metres. The origin is the outer corner of the bottom
    left square, and the map is turned about it by yaw radians.
    """

    resolution: float
    origin_x: float = 0.0
    origin_y: float = 0.0
    yaw: float = 0.0


class SearchEvent(NamedTuple):
    """What an observer is given. A square is 'updated' when it is reached again, more cheaply."""

    kind: Literal["generated", "updated", "expanded"]
    square: Square
    parent: Square
    g: float
    h: float


class PieceOptions(TypedDict, total=False):
    moves: MovesLike | None
    steps: str | Iterable[SquareLike] | None
    corner_cutting: Literal["none", "one", "both"] | None
    step_cost: Literal["enter", "mean"] | None
    footprint: tuple[int, int] | str | None


class SearchOptions(PieceOptions, total=False):
    algorithm: Algorithm | None
    heuristic: HeuristicLike | None
    weight: float | None
    check_cheapest: bool
    ties: Ties | None
    max_expanded: int | None
    path: bool
    fewest_turns: bool
    closest: bool
    smooth: bool
    step_out: bool
    observer: Callable[[SearchEvent], object] | None


class SolveOptions(SearchOptions, total=False):
    threads: int


class FieldOptions(PieceOptions, total=False):
    max_cost: float | None
    nearest: bool
    threads: int


class RuleOptions(TypedDict, total=False):
    spread: bool
    to: Literal["border"] | None
    wrap: bool
    one_way: bool
    portal: str
    keys: str
    visit: str
    breaks: int
    turn_cost: float | None
    facing: Literal["U", "D", "L", "R"] | None
    slide: bool


class RasterOptions(PieceOptions, RuleOptions, total=False):
    open: Symbols
    wall: Symbols
    radius: float
    coords: Literal["squares", "map"] | None
    heights: bool
    climb: float | None
    hike: bool


class ReadOptions(RasterOptions, total=False):
    format: Literal["auto", "text", "table", "image", "movingai", "ros"]
    magma: Symbols
    start: Symbols
    goal: Symbols
    cost: Mapping[str, float]
    weights: bool
    zero: Zero | None
    no_data: float | Literal[""] | None
    labels: Literal["none", "row", "column", "both"] | None
    skip: int
    size_line: bool | None
    cell: int | None
    threshold: int | None
    invert: bool
    margin: Literal["wall", "floor"] | None
    costs: str | os.PathLike[str] | None
    unknown: Literal["blocked", "open"]


class MapSettings(PieceOptions, RuleOptions, total=False):
    frame: Frame | None
    cell_size: float
    radius: float
    climb: float | None
    hike: bool
    starts: SquaresLike
    goals: SquaresLike
    magma: SquaresLike


class JudgeOptions(TypedDict, total=False):
    cases: int
    seed: int
    range: int
    size: tuple[int, int] | str
    time_limit: float
