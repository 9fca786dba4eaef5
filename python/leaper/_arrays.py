"""Arrays of queries, and the keywords that a result has to remember."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._types import Columns, PieceOptions

Place = _core.Grid | _core.Board
Queries = tuple[NDArray[Any], NDArray[Any]]


def as_queries(place: Place | None, starts: object, goals: object) -> Queries:
    """Starts and goals as arrays of one shape, whose last axis holds the library's x and y."""
    return _paired(_core.to_squares(place, starts, "start"), _core.to_squares(place, goals, "goal"))


def as_point_queries(grid: _core.Grid, starts: object, goals: object) -> Queries:
    """The same for ends that are points, which are floats in the map's coordinates."""
    return _paired(_core.to_points(grid, starts, "start"), _core.to_points(grid, goals, "goal"))


def queries_for(
    piece: Mapping[str, Any], grid: _core.Grid, starts: object, goals: object
) -> Queries:
    """Whichever of the two this piece takes. The piece is as piece_of() gives it."""
    return (as_point_queries if piece["moves"] == "any" else as_queries)(grid, starts, goals)


def _paired(first: NDArray[Any], second: NDArray[Any]) -> Queries:
    try:
        first, second = np.broadcast_arrays(first, second)
    except ValueError:
        raise ValueError(
            f"starts of shape {first.shape} do not match goals of shape {second.shape}; "
            "give as many of each, or a single square for one of them"
        ) from None
    return np.ascontiguousarray(first), np.ascontiguousarray(second)


def solve_batch(
    solve: Callable[..., dict[str, Any]],
    queries: Queries,
    threads: int,
    options: Mapping[str, Any],
) -> Columns:
    """The columns of a solve_many(), in the shape of the queries."""
    columns = solve(*queries, threads, {**options, "path": options.get("path") or False})
    columns["status"] = np.array(columns.pop("statuses"), object)[columns["status"]]
    if "path" in columns:
        columns["path"] = np.fromiter(columns["path"], object, len(columns["path"]))
    shape = queries[0].shape[:-1] or (1,)
    return {name: column.reshape(shape) for name, column in columns.items()}


def piece_of(place: Place, options: Mapping[str, Any]) -> dict[str, Any]:
    """The piece that the options give on this map or board, spelled out in plain values."""
    piece = {name: options.get(name) for name in PieceOptions.__annotations__}
    return {**_core.resolve_piece(place, piece), "steps": None}
