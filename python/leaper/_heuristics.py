"""Testing a heuristic against true distances, and proving it."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from . import _core
from ._pickles import Record
from ._types import HeuristicLike, MovesLike, Square


class Estimate(NamedTuple):
    """A heuristic's value on a square beside the true distance, with the goal at (0, 0)."""

    square: Square
    estimate: float
    distance: float


@dataclass(frozen=True)
class HeuristicReport(Record):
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


@dataclass(frozen=True)
class Witness(Record):
    """A square that refutes a claim, with the goal at (0, 0)."""

    square: Square
    estimate: float
    distance: float
    estimate_digits: str
    """Far from the goal, floats cannot tell the estimate from the distance, but these two can."""
    distance_digits: str


@dataclass(frozen=True)
class Proof(Record):
    """What prove_heuristic found; print it for the findings in words. None means undecided."""

    admissible: bool | None
    consistent: bool | None
    exact: bool | None
    """Whether it equals the true distance on every square."""
    counterexample: Witness | None
    """The overestimate nearest the goal; if there is a reason, the nearest in range."""
    inconsistency: tuple[Witness, Witness] | None
    """A move over which the estimate falls by more than the move costs."""
    underestimate: Witness | None
    reason: str
    """Why something is left open; empty if nothing is."""
    argument: str = field(repr=False)
    """For an admissible heuristic, why it is."""
    check: HeuristicReport | None = field(repr=False)
    """None where check_heuristic refuses the piece at this range, or the time ran out."""
    summary: str = field(repr=False)

    def __str__(self) -> str:
        return self.summary.rstrip()


def check_heuristic(
    heuristic: HeuristicLike, *, moves: MovesLike = "knight", range: int = 100
) -> HeuristicReport:
    """Test a name, a formula or a function of dx and dy, the absolute offsets to the goal.

    It is tried on the unbounded board for every offset up to `range`, which is not a proof.
    """
    return _report(_core.check_heuristic(heuristic, moves, range))


def prove_heuristic(
    heuristic: HeuristicLike,
    *,
    moves: MovesLike = "knight",
    range: int = 100,
    budget: int = 10_000_000,
    seconds: float = 20,
) -> Proof:
    """Decide for every square of the unbounded board whether a name or a formula is admissible.

    It also decides consistency and exactness. Each question may take `budget` steps, and all three
    `seconds`. Of a function, or a formula that it cannot decide, it says only what a check up to
    `range` refutes.
    """
    findings = _core.prove_heuristic(heuristic, moves, range, budget, seconds)
    high = findings.pop("counterexample", None)
    low = findings.pop("underestimate", None)
    move = findings.pop("inconsistency", None)
    check = findings.pop("check", None)
    return Proof(
        counterexample=Witness(*high) if high else None,
        underestimate=Witness(*low) if low else None,
        inconsistency=(Witness(*move[0]), Witness(*move[1])) if move else None,
        check=_report(check) if check else None,
        **findings,
    )


def _report(findings: dict[str, Any]) -> HeuristicReport:
    square = findings.pop("counterexample", None)
    move = findings.pop("inconsistency", None)
    return HeuristicReport(
        counterexample=Estimate(*square) if square else None,
        inconsistency=(Estimate(*move[0]), Estimate(*move[1])) if move else None,
        **findings,
    )
