"""A pickle holds a version and then plain values. Stored pickles name restore() in this module."""

import copyreg
import math
from typing import Any

from . import _core

VERSION = 3
FIRST_WITH_INFINITY = 3
"""Before this version no route cost -1, a cost of 0 was a wall, and kings passed no corners."""


def reduced(instance: object, state: Any, attributes: dict[str, Any] | None = None) -> Any:
    """The result of __reduce__, for a class whose _load(state, version) initialises an instance."""
    return restore, (type(instance), VERSION, state), attributes or None


def restore(cls: Any, version: int, state: Any) -> Any:
    if not 1 <= version <= VERSION:
        raise ValueError(
            f"this {cls.__name__} was pickled in format {version}, but leaper {_core.version} "
            f"reads formats 1 to {VERSION}; use the same version of leaper on both sides"
        )
    instance = cls.__new__(cls)
    instance._load(state, version)
    return instance


def work_of(route: Any) -> int:
    """A search is pickled as its question and these expansions, which loading it repeats."""
    return int(route.expanded) if route.status == "searching" else 2**63 - 1


def old_cost(cost: float) -> float:
    return math.inf if cost == -1 else cost


def old_piece(place: Any, options: dict[str, Any]) -> dict[str, Any]:
    """A chosen leaper used to take the corner rule of the map's own leaper, or else 'none'."""
    piece, usual = _core.resolve_piece(place, options), _core.resolve_piece(place, {})
    if isinstance(place, _core.Grid) and _is_leaper(piece) and not options.get("corner_cutting"):
        piece["corner_cutting"] = usual["corner_cutting"] if _is_leaper(usual) else "none"
    return piece


def _is_leaper(piece: dict[str, Any]) -> bool:
    return not piece["moves"].startswith(("steps", "rook", "bishop", "queen", "hex"))


class Record:
    """A base for dataclasses, which pickles their fields with the version."""

    def __reduce__(self) -> Any:
        return reduced(self, vars(self))

    def _load(self, fields: dict[str, Any], version: int) -> None:
        vars(self).update(fields)

    def __setstate__(self, fields: dict[str, Any]) -> None:
        # Only the old pickles that have no version come this way.
        costs = {name: old_cost(fields[name]) for name in ("cost", "least_cost") if name in fields}
        vars(self).update(fields, **costs)


def _reduce_method(method: Any) -> tuple[Any, ...]:
    """Let `grid.solve` be sent to another process, as a method written in Python can be."""
    return getattr, (method.__self__, method.__name__)


copyreg.pickle(type(_core.Board(None, None).solve), _reduce_method)
