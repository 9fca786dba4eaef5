"""Exact shortest paths for any piece on any grid.

A square is (x, y): the column first, then the row. NumPy indexes the other way round, so the
square (x, y) of a grid made from an array is array[y, x].

>>> import leaper
>>> leaper.knight_distance((0, 0), (1, 1))
2
>>> grid = leaper.Grid.from_walls([[0, 1, 0],
...                                [0, 0, 0]])
>>> grid.solve((0, 0), (2, 0)).path.tolist()
[[0, 0], [0, 1], [1, 1], [2, 1], [2, 0]]
"""

from . import _core
from ._board import Board
from ._checks import Judgement, RouteReport, judge, judge_cases, verify_knight
from ._experiment import Experiment, run_experiment
from ._field import Field
from ._grid import Grid
from ._heuristics import Estimate, HeuristicReport, Proof, Witness, check_heuristic, prove_heuristic
from ._index import Index
from ._knight import can_reach, knight_distance, knight_lower_bound, knight_parity, leaper_distance
from ._map import Map, generate_maze
from ._messages import with_keywords as _with_keywords
from ._picture import Picture
from ._read import parse_map, read_map, read_maps
from ._route import Route
from ._routes import Routes
from ._sliced_search import SlicedSearch
from ._states import (
    StateRoute,
    StateSearch,
    astar,
    begin_astar,
    begin_bfs,
    begin_bidirectional,
    begin_dfs,
    begin_dijkstra,
    begin_greedy,
    begin_idastar,
    begin_weighted_astar,
    bfs,
    bidirectional,
    dfs,
    dijkstra,
    greedy,
    idastar,
    weighted_astar,
)
from ._types import Frame, SearchEvent, Square

__version__ = _core.version

# A puzzle is a map with rules.
Puzzle, parse_puzzle, read_puzzle, read_puzzles = Map, parse_map, read_map, read_maps

__all__ = [
    "Board",
    "Estimate",
    "Experiment",
    "Field",
    "Frame",
    "Grid",
    "HeuristicReport",
    "Index",
    "Judgement",
    "Map",
    "Picture",
    "Proof",
    "Puzzle",
    "Route",
    "RouteReport",
    "Routes",
    "SearchEvent",
    "SlicedSearch",
    "Square",
    "StateRoute",
    "StateSearch",
    "Witness",
    "astar",
    "begin_astar",
    "begin_bfs",
    "begin_bidirectional",
    "begin_dfs",
    "begin_dijkstra",
    "begin_greedy",
    "begin_idastar",
    "begin_weighted_astar",
    "bfs",
    "bidirectional",
    "can_reach",
    "check_heuristic",
    "dfs",
    "dijkstra",
    "generate_maze",
    "greedy",
    "idastar",
    "judge",
    "judge_cases",
    "knight_distance",
    "knight_lower_bound",
    "knight_parity",
    "leaper_distance",
    "parse_map",
    "parse_puzzle",
    "prove_heuristic",
    "read_map",
    "read_maps",
    "read_puzzle",
    "read_puzzles",
    "run_experiment",
    "verify_knight",
    "weighted_astar",
]

# Pickles and help() then give public names, which stay when the modules are rearranged.
for _name in __all__:
    globals()[_name].__module__ = __name__

_core.adopt(Square, SearchEvent, Route, _with_keywords)
