"""Checking a route that anyone found, and judging a program that anyone wrote."""

from __future__ import annotations

import math
import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import TYPE_CHECKING, Any, Literal

from . import _core
from ._pickles import Record
from ._types import JudgeOptions, SquareLike, SquaresLike

if TYPE_CHECKING:
    from typing_extensions import Unpack


@dataclass(frozen=True)
class RouteReport(Record):
    """What a verify call found. Print it for the verdict in words."""

    legal: bool
    cheapest: bool
    """Whether the answer passes: it is legal, its numbers are right, and no route is cheaper.

    It is False for every smoothed route, which passes if it is legal."""
    cost: float
    """Infinity unless a legal route was given."""
    least_cost: float
    """Infinity if there is no route, and for a smoothed route, which is compared with none."""
    bad_step: int | None
    """The first illegal step, counted from 1; 0 for a wrong first square."""
    summary: str = field(repr=False)
    misstated: bool = field(default=False, repr=False)
    """Whether the fault is the stated cost or count."""

    def __str__(self) -> str:
        return self.summary.rstrip()


@dataclass(frozen=True)
class Judgement(Record):
    """What judge() found. It is true if every case passed. Print it for the verdict in words."""

    passed: bool
    cases: int
    slowest: float
    """The longest that a case which passed took, in seconds."""
    summary: str = field(repr=False)
    verdict: Literal["wrong", "crash", "timeout"] | None = None
    input: str | None = None
    """The smallest failing case that was found."""
    expected: int | None = None
    got: str | None = None
    errors: str | None = field(default=None, repr=False)
    """The start and the end of what the program wrote to standard error."""

    def __bool__(self) -> bool:
        return self.passed

    def __str__(self) -> str:
        return self.summary.rstrip()


def written(route: object, cost: float | None, count: int | None) -> tuple[Any, str, str]:
    """An answer as the checker takes it, in which the numbers are text and -1 means no route."""
    cost_text = "" if cost is None else "-1" if cost == math.inf else str(cost)
    count_text = "" if count is None else f"{Decimal(int(count)):f}"
    return () if route is None else route, cost_text, count_text


def verify_knight(
    route: SquaresLike | str | None,
    start: SquareLike | str,
    goal: SquareLike | str,
    *,
    cost: float | None = None,
    count: int | None = None,
) -> RouteReport:
    """Check a knight's route on the unbounded board, as Grid.verify checks one on a map."""
    return RouteReport(*_core.verify_knight(*written(route, cost, count), start, goal))


def judge(
    exercise: Literal["knight", "maze"],
    command: Sequence[str | os.PathLike[str]],
    **options: Unpack[JudgeOptions],
) -> Judgement:
    """Run a program once for each case, with no shell, and compare the first word that it prints.

    The command is a list of the program and its arguments. It runs with your own rights.

    Keyword arguments:
        cases, seed: how many cases to run (200), and which.
        range: both coordinates of a knight's target lie within ±range (100).
        size: the greatest (width, height) of a maze (20, 20).
        time_limit: the seconds that each run may take (2).
    """
    if isinstance(command, str):
        raise TypeError("give the command as a list, such as ['python3', 'maze.py']")
    return Judgement(**_core.judge(exercise, [os.fspath(word) for word in command], options))


def judge_cases(
    exercise: Literal["knight", "maze"],
    *,
    out: str | os.PathLike[str] | None = None,
    **options: Unpack[JudgeOptions],
) -> list[tuple[str, int]]:
    """The input and the answer of each case that judge() runs with these options.

    With `out`, it also writes them to that folder as 001.in, 001.ans and so on.
    """
    return _core.judge_cases(exercise, out, options)
