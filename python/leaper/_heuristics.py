"""Testing a heuristic against true distances."""

from dataclasses import dataclass, field
from typing import NamedTuple

from . import _core
from ._arrays import integer
from ._types import HeuristicLike, MovesLike, Square


class Estimate(NamedTuple):
    """A heuristic's value on a square beside the true distance, with the goal at (0, 0)."""

    square: Square
    estimate: float
    distance: float


@dataclass(frozen=True)
class HeuristicReport:
    """What check_heuristic found; print it for the findings in words."""

    admissible: bool
    consistent: bool
    range: int
    squares: int
    """How many squares within the range the piece can reach."""
    overestimated: int
    """On how many of them the estimate is too high."""
    mean_ratio: float
    """Of the estimate to the true distance."""
    counterexample: Estimate | None
    """The overestimate nearest the goal."""
    inconsistency: tuple[Estimate, Estimate] | None
    """The nearest move over which the estimate falls by more than the move costs."""
    summary: str = field(repr=False)

    def __str__(self) -> str:
        return self.summary.rstrip()


def check_heuristic(
    heuristic: HeuristicLike, *, moves: MovesLike = "knight", range: int = 100
) -> HeuristicReport:
    """Test a name, a formula or a function of dx and dy, the absolute offsets to the goal.

    It is tried on the unbounded board for every offset up to `range`, which is not a proof.
    """
    findings = _core.check_heuristic(heuristic, moves, integer(range, "range"))
    square = findings.pop("counterexample", None)
    move = findings.pop("inconsistency", None)
    return HeuristicReport(
        counterexample=Estimate(*square) if square else None,
        inconsistency=(Estimate(*move[0]), Estimate(*move[1])) if move else None,
        **findings,
    )
