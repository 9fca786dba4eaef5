"""Routes, batches, fields and edits on grids."""

import pickle

import numpy as np
import pandas as pd
import pytest

import leaper
import oracle
from leaper import Grid, parse_map

PIECES = [
    ("orthogonal", "none"),
    ("octile", "none"),
    ("octile", "one"),
    ("king", "both"),
    ("knight+0,1", "none"),
    ((2, 3), "none"),
]


@pytest.mark.parametrize("weighted", [False, True])
@pytest.mark.parametrize(("moves", "corners"), PIECES)
def test_routes_batches_and_fields_agree_with_the_oracle(moves, corners, weighted):
    costs = oracle.random_costs(2, 9, 21, weighted)
    grid = Grid.from_costs(costs)
    piece = {"moves": moves, "corner_cutting": corners}
    expected = oracle.distances(costs, [(0, 0)], **piece)
    goals = oracle.every_square(9, 21)

    field = grid.field((0, 0), **piece)
    assert field.distances == pytest.approx(expected)
    batch = grid.solve_many((0, 0), goals, path=True, **piece)
    assert batch["cost"] == pytest.approx(expected)
    for x, y in goals.reshape(-1, 2):
        route = grid.solve((0, 0), (x, y), **piece)
        assert route.cost == pytest.approx(expected[y, x]) == field.distance((x, y))
        assert (batch["status"][y, x], batch["moves"][y, x]) == (route.status, route.moves)
        assert np.array_equal(batch["path"][y, x], route.path)
        if route:
            assert oracle.replay(costs, route.path, **piece) == pytest.approx(route.cost)
            assert list(route) == list(map(tuple, route.path))


@pytest.mark.parametrize(
    ("maze", "options", "status", "cost"),
    [
        ("S!E", {}, "unreachable", np.inf),
        ("E..S.E", {}, "found", 2),
        ("S.#E", {"closest": True}, "partial", 1),
        ("S.#E", {"start": (2, 0)}, "start-blocked", np.inf),
        ("S.#E", {"goal": (2, 0)}, "goal-blocked", np.inf),
        ("S..E", {"goal": (0, 0)}, "found", 0),
        ("S..E", {"start": [(0, 0), (2, 0)], "goal": {(3, 0)}}, "found", 1),
        ("S..E", {"start": np.array([(0, 0), (1, 0)])}, "found", 2),
        ("S..E", {"algorithm": "bfs", "max_expanded": 1}, "limit-reached", np.inf),
        ("S..E", {"moves": None, "heuristic": None}, "found", 3),
    ],
)
def test_statuses(maze, options, status, cost):
    route = parse_map(maze).solve(**options)
    assert (route.status, route.cost, bool(route)) == (status, cost, status == "found")
    assert route.path.shape == (cost + 1 if cost < np.inf else 0, 2)


def test_options_reach_the_library():
    grid = Grid(9, 9)
    for algorithm in ("bfs", "dijkstra", "astar"):
        assert grid.solve((0, 0), (8, 8), algorithm=algorithm).algorithm == algorithm
    deepest = grid.solve((0, 0), (8, 8), algorithm="astar", ties="deepest")
    oldest = grid.solve((0, 0), (8, 8), algorithm="astar", ties="oldest")
    assert (deepest.expanded, oldest.expanded) == (16, 80)
    assert grid.solve((0, 0), (8, 8), path=False).path.shape == (0, 2)
    maze = parse_map("S...\n.#..\n....\n#..E")
    assert maze.solve(fewest_turns=True).directions == "RRRDDD"
    assert maze.solve((3, 3), (0, 0), fewest_turns=True).directions == "UUULLL"
    with pytest.raises(ValueError, match="only orthogonal"):
        _ = maze.solve(moves="king").directions


def test_a_function_is_a_heuristic_and_an_observer_sees_the_search():
    grid = Grid.from_costs(oracle.random_costs(3, 12, 20))
    events = []
    route = grid.solve((0, 0), (9, 9), heuristic=lambda dx, dy: dx + dy, observer=events.append)
    assert route.found
    assert route.expanded == grid.solve((0, 0), (9, 9), heuristic="dx + dy").expanded
    assert events[0] == leaper.SearchEvent("generated", (0, 0), (0, 0), 0, 18)
    assert sum(event.kind == "expanded" for event in events) == route.expanded


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ({"start": None}, ValueError, "marks no start"),
        ({"start": []}, ValueError, "at least one start"),
        ({"start": 3}, TypeError, "start must be a pair of integers"),
        ({"start": (1.0, 2.0)}, TypeError, r"not \(1.0, 2.0\)"),
        ({"start": (1, 2, 3)}, TypeError, "pair of integers"),
        ({"start": "a1"}, TypeError, "pair of integers"),
        ({"start": np.array(3)}, TypeError, "0-d"),
        ({"goal": (-1, 0)}, ValueError, "goal -1,0 is off the map"),
        ({"goal": (2**64, 0)}, ValueError, "too large"),
        ({"moves": "pawn"}, ValueError, "unknown moves 'pawn'"),
        ({"moves": (0, 0)}, ValueError, "goes nowhere"),
        ({"moves": 8}, TypeError, "moves must be"),
        ({"algorithm": "beam"}, ValueError, "beam"),
        ({"algorithm": 1}, TypeError, "algorithm must be a string"),
        ({"moves": "octile", "algorithm": "bfs"}, ValueError, "bfs"),
        ({"diagonal": True}, TypeError, "not 'diagonal'"),
        ({"max_expanded": -1}, ValueError, "negative"),
        ({"heuristic": "dx +"}, ValueError, "cannot read the heuristic"),
        ({"heuristic": lambda dx, dy: 1 / 0}, ZeroDivisionError, "division"),
        ({"heuristic": lambda dx, dy: None}, TypeError, "must be a number"),
        ({"heuristic": lambda dx, dy: np.nan}, ValueError, "NaN|not a number"),
        ({"heuristic": lambda square: 0}, TypeError, "argument"),
        ({"observer": lambda event: [][0]}, IndexError, "out of range"),
        ({"observer": []}, TypeError, "observer must be"),
    ],
)
def test_a_bad_query_is_refused_and_the_grid_still_works(arguments, error, message):
    grid = Grid(5, 4)
    with pytest.raises(error, match=message):
        grid.solve(**{"start": (0, 0), "goal": (4, 3), **arguments})
    assert grid.solve((0, 0), (4, 3), algorithm="astar").cost == 7


def test_edits_reach_the_kept_solvers():
    costs = oracle.random_costs(4, 7, 12)
    grid = Grid.from_costs(costs)
    random = np.random.default_rng(4)
    goals = oracle.every_square(7, 12)
    for edit in range(30):
        x, y = random.integers(1, 12), random.integers(7)
        cost, is_open = 1 if edit < 20 else random.integers(5), bool(random.integers(2))
        costs[y, x] = cost if is_open else np.inf
        grid.set_open((x, y), is_open)
        grid.set_cost((x, y), cost)
        for moves in ("orthogonal", "octile"):
            expected = oracle.distances(costs, [(0, 0)], moves)
            assert grid.solve_many((0, 0), goals, moves=moves)["cost"] == pytest.approx(expected)


def test_a_refused_edit_changes_nothing():
    grid = Grid(3, 3)
    with pytest.raises(ValueError, match="off the map"):
        grid.set_open([(0, 0), (3, 3)], False)
    with pytest.raises(ValueError, match="negative"):
        grid.set_cost((0, 0), -1)
    assert grid == Grid(3, 3)


def test_a_copy_and_a_field_do_not_follow_edits():
    grid = Grid(3, 1)
    twin, field = grid.copy(), grid.field((0, 0))
    grid.set_open((1, 0), False)
    assert twin != grid
    assert (grid.solve((0, 0), (2, 0)).cost, twin.solve((0, 0), (2, 0)).cost) == (np.inf, 2)
    assert field.distance((2, 0)) == pickle.loads(pickle.dumps(field)).distance((2, 0)) == 2


def test_more_pieces_than_kept_solvers():
    grid = Grid(300, 2)
    for leap in [*range(1, 300), 1, 2]:
        assert grid.solve((0, 0), (leap, 0), moves=(0, leap)).moves == 1


def test_a_field_steers_a_crowd():
    costs = oracle.random_costs(5, 8, 15)
    starts = [(0, 0), (1, 1)]
    expected = oracle.distances(costs, starts)
    field = Grid.from_costs(costs).field(starts)
    crowd = oracle.every_square(8, 15)
    moved = field.step(crowd)
    has_step = (expected > 0) & np.isfinite(expected)
    assert np.array_equal(expected[moved[..., 1], moved[..., 0]], expected - has_step)
    assert np.array_equal(abs(moved - crowd).sum(axis=-1), has_step)
    for (y, x), distance in np.ndenumerate(expected):
        assert field.next((x, y)) == (tuple(moved[y, x]) if has_step[y, x] else None)
        assert len(field.path((x, y))) == (distance + 1 if distance < np.inf else 0)
    with pytest.raises(ValueError, match="off the map"):
        field.step([(15, 0)])
    with pytest.raises(TypeError, match="not 'closest'"):
        Grid(2, 2).field((0, 0), closest=True)


def test_a_batch_is_ready_for_pandas_and_the_same_on_any_threads():
    grid = Grid.from_costs(oracle.random_costs(6, 40, 50))
    queries = np.random.default_rng(6).integers(0, 40, (500, 4), np.int32)
    one, many = (
        pd.DataFrame(grid.solve_many(queries[:, :2], queries[:, 2:], threads=n, heuristic="dx"))
        for n in (1, 64)
    )
    assert list(one) == ["status", "cost", "moves", "expanded", "generated", "seconds"]
    assert one.drop(columns="seconds").equals(many.drop(columns="seconds"))
    table = pd.DataFrame(queries, columns=["x", "y", "u", "v"])
    assert grid.solve_many(table[["x", "y"]], table[["u", "v"]])["cost"].tolist() == list(one.cost)
    assert len(pd.DataFrame(grid.solve_many([], [], path=True))) == 0
    assert len(pd.DataFrame(grid.solve_many((0, 0), (1, 1), path=True))) == 1


@pytest.mark.parametrize(
    ("goals", "options", "error", "message"),
    [
        ([(1, 1), (9, 9)], {}, ValueError, "query 1: the goal 9,9 is off the map"),
        ([(1, 1)] * 3, {}, ValueError, "do not match"),
        ([(1.5, 1)], {}, TypeError, "integers"),
        ([1, 2, 3], {}, TypeError, "pair of integers"),
        ([[(1, 1)], [(1, 1), (2, 2)]], {}, TypeError, "one length"),
        ((1, 1), {"threads": -1}, ValueError, "threads"),
        ((1, 1), {"moves": "pawn"}, ValueError, "unknown moves"),
        ((1, 1), {"heuristic": "sqrt(-dx)"}, ValueError, "NaN"),
        ((1, 1), {"heuristic": lambda dx, dy: 1 / 0}, ZeroDivisionError, "division"),
    ],
)
def test_a_bad_batch_is_refused(goals, options, error, message):
    with pytest.raises(error, match=message):
        Grid(3, 3).solve_many([(0, 0), (0, 1)], goals, **options)


def test_a_field_gives_the_distances_of_many_squares():
    field = parse_map("S.#.\n..#E").field()
    assert field.distance([(1, 1), (3, 0), (0, 0)]).tolist() == [2, np.inf, 0]
    assert field.distance(np.array([(1, 0)])).tolist() == [1]
    assert field.distance((1, 1)) == 2


def test_each_square_may_be_given_its_own_cost():
    grid = Grid(3, 1)
    grid.set_cost([(1, 0), (2, 0)], np.array([2.5, 4]))
    assert grid.to_costs().tolist() == [[1, 2.5, 4]]
    for refused in ([7, 8, 9], [7, -1]):
        with pytest.raises(ValueError, match="cost"):
            grid.set_cost([(1, 0), (2, 0)], refused)
    assert grid.to_costs().tolist() == [[1, 2.5, 4]]


def test_a_route_names_its_engine():
    grid = Grid(20, 20)
    assert grid.solve((0, 0), (19, 9), moves="octile").engine == "jump"
    assert grid.solve((0, 0), (19, 9), algorithm="dijkstra").engine == "loop"
    assert leaper.Board().solve((0, 0), (19, 9)).engine == "formula"
