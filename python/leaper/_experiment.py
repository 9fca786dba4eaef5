"""Methods and heuristics, compared on random instances."""

import base64
import itertools
import os
import tempfile
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from . import _core, _pickles
from ._grid import Grid
from ._types import Algorithm, HeuristicLike, MovesLike, Ties


class Experiment(dict[str, NDArray[Any]]):
    """A dict of columns, one row a search, ready for pandas.DataFrame.

    They are x and y (the goal), heuristic, length (-1 if the budget ran out), expanded, generated,
    seconds, suboptimal (a cheaper route is known), cost, peak_frontier, least_cost, least_length,
    may_miss, start_x, start_y, algorithm and branching. Print it for a summary; a notebook shows
    its plots.
    """

    moves: str
    _setting: dict[str, Any]

    def save(self, folder: str | os.PathLike[str]) -> None:
        """Write results.csv, and the plots `expanded` and `time` as .svg and .png.

        Without gnuplot it writes the CSV and raises FileNotFoundError.
        """
        if not self._compiled().save(os.fspath(folder)):
            raise FileNotFoundError(
                "results.csv is written, but the plots need gnuplot (on Debian, gnuplot-nox)"
            )

    def __str__(self) -> str:
        return self._compiled().summarise().rstrip()

    def _repr_html_(self) -> str | None:
        with tempfile.TemporaryDirectory() as folder:
            if not self._compiled().save(folder):
                return None
            plots = {
                name: Path(folder, f"{name}.png").read_bytes() for name in ("expanded", "time")
            }
        return "".join(
            f'<img alt="{name} against solution length" style="max-width: 100%" '
            f'src="data:image/png;base64,{base64.b64encode(png).decode()}">'
            for name, png in plots.items()
        )

    def __reduce__(self) -> Any:
        return _pickles.reduced(self, (self.moves, dict(self), self._setting))

    def _load(self, state: tuple[Any, ...], version: int) -> None:
        self.moves, columns, *setting = state
        self._setting = setting[0] if setting else {}
        self.update(columns)

    def _compiled(self) -> _core.Experiment:
        rows = zip(*(np.asarray(column).tolist() for column in self.values()), strict=True)
        named = [dict(zip(self, row, strict=True)) for row in rows]
        return _core.to_experiment(self.moves, getattr(self, "_setting", {}), named)


def run_experiment(
    heuristics: HeuristicLike | Iterable[HeuristicLike] | Mapping[str, HeuristicLike] = (),
    *,
    algorithms: Algorithm | Iterable[Algorithm] = (),
    weights: Iterable[float] = (),
    moves: MovesLike | None = None,
    instances: int = 200,
    range: int | None = None,
    maze: Literal["perfect", "braid", "rooms", "random"] | None = None,
    size: tuple[int, int] | str | None = None,
    map: Grid | None = None,
    seed: int = 1,
    ties: Ties = "deepest",
    max_expanded: int | None = None,
    scale: Literal["log", "linear"] = "log",
) -> Experiment:
    """Solve seeded random instances by each algorithm, with each heuristic that it can take.

    An instance is a knight's route from (0, 0) to a target within ±range (100 by default); or a new
    maze of the kind `maze` and of this size (41x41 by default); or two random squares of a map.
    With no choice of methods, it runs A* with every named heuristic that suits the knight, and in
    mazes bfs, dfs, bidirectional, greedy and astar. A* runs with each of the weights.

    A heuristic is a name, a formula or a function of dx and dy; a dict gives each a label. Ctrl-C
    stops it.
    """
    if size is not None and maze is None:
        raise ValueError("size is the size of new mazes; give their kind, as in maze='braid'")
    if range is not None and (maze is not None or map is not None):
        raise ValueError("range is for targets on the unbounded board; leave it out")
    if isinstance(heuristics, str) or callable(heuristics):
        heuristics = [heuristics]
    labelled = heuristics if isinstance(heuristics, Mapping) else _by_name(heuristics)
    weights = list(weights)
    options = {
        "heuristics": list(labelled.values()),
        "algorithms": [algorithms] if isinstance(algorithms, str) else list(algorithms),
        "weights": weights,
        "moves": moves,
        "instances": instances,
        "range": 100 if range is None else range,
        "maze": maze,
        "size": size,
        "map": map,
        "seed": seed,
        "ties": ties,
        "max_expanded": max_expanded,
        "scale": scale,
    }

    experiment = Experiment()
    experiment.moves, experiment._setting, rows = _core.run_experiment(options)
    for name, first in rows[0].items():
        column = [row[name] for row in rows]
        experiment[name] = np.array(column, object if isinstance(first, str) else None)
    if labelled:
        labels = _labels_of(rows[: len(rows) // instances], labelled, weights)
        experiment["heuristic"] = np.tile(np.array(labels, object), instances)
    return experiment


def _labels_of(
    rows: list[dict[str, Any]], labels: Iterable[str], weights: list[float]
) -> list[str]:
    """The heuristic column of one instance's rows, in the caller's words."""
    column: list[str] = []
    for algorithm, group in itertools.groupby(rows, lambda row: row["algorithm"]):
        if not next(group)["heuristic"]:
            column.append("")
            continue
        factors = weights if algorithm == "astar" and weights else [1]
        for label, weight in itertools.product(labels, factors):
            column.append(str(label) if weight == 1 else f"{weight:.15g} * ({label})")
    return column


def _by_name(heuristics: Iterable[HeuristicLike]) -> dict[str, HeuristicLike]:
    """Two lambdas share a name, and the results must tell them apart."""
    labelled: dict[str, HeuristicLike] = {}
    for heuristic in heuristics:
        name = str(getattr(heuristic, "__name__", heuristic))
        labelled[f"{name} ({len(labelled) + 1})" if name in labelled else name] = heuristic
    return labelled
