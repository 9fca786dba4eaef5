"""A* on random targets, for comparing heuristics."""

import base64
import os
import tempfile
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _core, _pickles
from ._types import HeuristicLike, MovesLike, Ties

_COLUMNS = ("x", "y", "heuristic", "length", "expanded", "generated", "seconds", "suboptimal")


class Experiment(dict[str, NDArray[Any]]):
    """A dict of columns, one row a search, ready for pandas.DataFrame.

    They are x, y, heuristic, length (-1 if the budget ran out), expanded, generated, seconds and
    suboptimal (a shorter route is known). Print it for a summary; a notebook shows its plots.
    """

    moves: str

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
        return _pickles.reduced(self, (self.moves, dict(self)))

    def _load(self, state: tuple[str, dict[str, NDArray[Any]]], version: int) -> None:
        self.moves, columns = state
        self.update(columns)

    def _compiled(self) -> _core.Experiment:
        rows = list(zip(*(self[name].tolist() for name in _COLUMNS), strict=True))
        return _core.to_experiment(self.moves, list(dict.fromkeys(self["heuristic"])), rows)


def run_experiment(
    heuristics: HeuristicLike | Iterable[HeuristicLike] | Mapping[str, HeuristicLike] = (),
    *,
    moves: MovesLike = "knight",
    instances: int = 200,
    range: int = 100,
    seed: int = 1,
    ties: Ties = "deepest",
    max_expanded: int | None = None,
) -> Experiment:
    """Run A* from (0, 0) to seeded random targets within ±range, once with each heuristic.

    A heuristic is a name, a formula or a function of dx and dy; a dict gives each a label. The
    default is every named heuristic that suits the piece. Ctrl-C stops it.
    """
    if isinstance(heuristics, str) or callable(heuristics):
        heuristics = [heuristics]
    labelled = heuristics if isinstance(heuristics, Mapping) else _by_name(heuristics)

    experiment = Experiment()
    experiment.moves, rows = _core.run_experiment(
        list(labelled.values()), moves, instances, range, seed, ties, max_expanded
    )
    for name, column in zip(_COLUMNS, zip(*rows, strict=True), strict=True):
        experiment[name] = np.array(column, object if name == "heuristic" else None)
    if labelled:
        labels = np.array([str(label) for label in labelled], object)
        experiment["heuristic"] = np.tile(labels, instances)
    return experiment


def _by_name(heuristics: Iterable[HeuristicLike]) -> dict[str, HeuristicLike]:
    """Two lambdas share a name, and the results must tell them apart."""
    labelled: dict[str, HeuristicLike] = {}
    for heuristic in heuristics:
        name = str(getattr(heuristic, "__name__", heuristic))
        labelled[f"{name} ({len(labelled) + 1})" if name in labelled else name] = heuristic
    return labelled
