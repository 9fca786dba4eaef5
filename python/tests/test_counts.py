"""Every cheapest route, against enumeration, binomials and a published table."""

import itertools
import math
import pickle

import numpy as np
import pytest

import leaper
import oracle

CELLS = "+--+--+\n|S    |\n+  +  +\n|    E|\n+--+--+\n"


def listed(routes):
    return sorted(path.tolist() for path in routes)


def every_route(costs, start, goal, moves):
    distances, rows = oracle.distances(costs, [start], moves), costs.tolist()

    def onward(walk):
        x, y = walk[-1]
        if (x, y) == goal:
            yield walk
        for (next_x, next_y), cost in oracle.successors(rows, (x, y), moves):
            if distances[y, x] < math.inf and math.isclose(
                distances[y, x] + cost, distances[next_y, next_x]
            ):
                yield from onward([*walk, [next_x, next_y]])

    return sorted(onward([list(start)]))


@pytest.mark.parametrize("moves", oracle.LEAPS)
def test_the_routes_are_those_of_enumeration(moves):
    most = 0
    for seed in range(12):
        costs = np.ceil(oracle.random_costs(seed, 6, 7, weighted=seed % 2 == 1) / 3)
        expected = every_route(costs, (0, 0), (5, 4), moves)
        routes = leaper.Grid.from_costs(costs).count_routes((0, 0), (5, 4), moves=moves)
        squares = sorted({tuple(square) for walk in expected for square in walk})
        assert (routes.count, bool(routes)) == (len(expected), bool(expected))
        assert listed(routes) == expected
        assert list(map(tuple, routes.squares.tolist())) == squares
        assert routes.squares_on_routes == len(squares)
        assert [square for square in np.ndindex(7, 6) if routes.contains(square)] == squares
        most = max(most, routes.count)
    assert most > 1


def test_the_knight_gives_a120399(shared_data):
    terms = (shared_data / "oeis" / "A120399.txt").read_text().split(",")
    for side, term in enumerate(terms, 1):
        assert leaper.Board(side, side).count_routes("a1", (side - 1, side - 1)).count == int(term)


def test_counts_are_integers_of_any_size():
    routes = leaper.Grid(200, 100).count_routes((0, 0), (199, 99))
    assert routes.count == math.comb(298, 99)
    assert [len(path) for path in itertools.islice(routes, 3)] == [299] * 3

    # Past the 4,300 digits at which Python stops converting text.
    routes = leaper.Board(15_002, 2).count_routes((0, 0), (15_001, 0), moves="king")
    assert routes.count == 2**15_000
    assert repr(routes) == "<Routes found, count=2.818e+4515, squares_on_routes=30002>"


def test_past_the_budget_there_is_no_count():
    routes = leaper.Board().count_routes((0, 0), (10**18, 0))
    assert (routes.status, routes.count, routes.squares_on_routes) == ("limit-reached", None, None)
    assert (routes.route.moves, bool(routes), list(routes)) == (5 * 10**17, False, [])
    assert leaper.Grid(9, 9).count_routes((0, 0), (8, 8), max_expanded=100).count is None


def test_thin_walls_count_cells():
    routes = leaper.parse_map(CELLS).count_routes()
    assert listed(routes) == [[[0, 0], [0, 1], [1, 1]], [[0, 0], [1, 0], [1, 1]]]
    assert (routes.squares_on_routes, routes.route.moves) == (4, 2)
    with pytest.raises(ValueError, match="orthogonal moves only"):
        leaper.parse_map(CELLS.replace("+  +  +", "+--+  +")).count_routes(moves="king")


@pytest.mark.parametrize("path", [True, False])
def test_routes_outlast_edits_and_pickling(path):
    grid, board, cells = leaper.Grid(4, 3), leaper.Board(8, 8), leaper.parse_map(CELLS)
    answers = [
        grid.count_routes((0, 0), iter([(3, 0), (3, 1)]), moves="king", path=path),
        board.count_routes("a1", "h8", path=path, heuristic=lambda dx, dy: 0),
        cells.count_routes(path=path),
    ]
    grid.set_open((1, 0), False)
    board.set_open("b3", False)
    cells.set_thin_wall((0, 0), (1, 0), True)
    for routes, count in zip(answers, [4 + 5, 108, 2], strict=True):
        twin = pickle.loads(pickle.dumps(routes))
        assert twin.count == len(list(routes)) == count
        assert listed(twin) == listed(routes)
        assert f"{count} cheapest routes" in pickle.loads(pickle.dumps(routes.draw())).svg()
    assert answers[1].contains("b3")
