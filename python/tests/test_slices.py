"""Searches that advance a slice at a time while the grid changes."""

import gc
import pickle

import numpy as np
import pytest

import leaper
import oracle


@pytest.mark.parametrize("moves", ["orthogonal", "octile", "knight"])
def test_no_route_is_stale(moves):
    random = np.random.default_rng(3)
    grid = leaper.Grid.from_costs(oracle.random_costs(2, 20, 24, weighted=True))
    grid.set_open((12, 9), True)
    search = grid.search((0, 0), (12, 9), moves=moves)
    statuses, copies = set(), []
    for _ in range(150):
        search.advance(random.integers(120))
        if random.random() < 0.2:
            copies.append(grid.copy())  # so the next edit moves the grid's squares
        square = random.integers(2, 20, 2)
        if random.random() < 0.3:
            grid.set_open(square, bool(random.random() < 0.8))
        else:
            grid.set_cost(square, random.integers(1, 40) / 8)

        route = search.route()
        statuses.add(route.status)
        distances = oracle.distances(grid.to_costs(np.inf), [(0, 0)], moves)
        x, y = route.path[-1] if route.status == "searching" else (12, 9)
        assert route.cost == pytest.approx(distances[y, x])
        assert oracle.replay(grid.to_costs(np.inf), route.path, moves) == pytest.approx(route.cost)
    assert {"searching", "found"} <= statuses
    assert 10 < search.restarts < 140


def test_a_map_gives_its_ends_and_new_ones_can_be_set():
    search = leaper.parse_map("S...E\n.....").search()
    assert (search.advance(2), search.route().path.tolist()) == ("searching", [[0, 0], [1, 0]])
    assert (search.advance(10**18), search.route().moves) == ("found", 4)
    search.set_ends((0, 1))
    assert (search.status, search.advance(9), search.route().moves) == ("searching", "found", 5)


def test_a_callback_may_edit_the_grid_but_not_advance_its_own_search():
    grid = leaper.Grid(4, 2)

    def close_behind(event):
        if event.square == (3, 0) and grid.is_open((1, 0)):
            grid.set_open((1, 0), False)

    search = grid.search((0, 0), (3, 0), observer=close_behind, heuristic=lambda dx, dy: dx + dy)
    gc.collect()
    assert search.advance(100) == "searching"
    assert (search.advance(100), search.route().moves) == ("found", 5)

    nosy = grid.search((0, 0), (3, 0), observer=lambda event: event.g and nosy.advance(1))
    with pytest.raises(ValueError, match="in the middle of a call"):
        nosy.advance(5)


def test_a_field_does_not_make_an_edit_restart_a_search():
    grid = leaper.Grid(40, 9)
    search = grid.search((0, 4), (39, 4))
    search.advance(10)
    field = grid.field((0, 4))
    grid.set_open((30, 0), False)
    assert (search.restarts, field.distance((30, 0))) == (0, 34)


def test_a_pickle_goes_on_from_where_the_search_stood():
    search = leaper.Grid(40, 9).search(iter([(0, 4)]), (39, 4), steps=None)
    for expansions in (10, 1000):
        search.advance(expansions)
        twin = pickle.loads(pickle.dumps(search))
        assert (twin.status, list(twin.route())) == (search.status, list(search.route()))


def test_bad_input_is_named():
    grid = leaper.Grid(4, 2)
    search = grid.search((0, 0), (3, 0))
    for call, error, words in (
        (lambda: search.advance(-1), ValueError, "slice of -1"),
        (lambda: search.advance(0.5), TypeError, "expansions must be an integer"),
        (lambda: search.set_ends((0, 1), (9, 0)), ValueError, "goal 9,0"),
        (lambda: grid.search((0, 0), (3, 0), fewest_turns=True), ValueError, "fewest_turns"),
    ):
        with pytest.raises(error, match=words):
            call()
    assert (search.advance(9), search.route().moves) == ("found", 3)
