"""Pieces that cover several squares, and starts that step out."""

import math
import pickle

import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view

import leaper
import oracle
from leaper import Frame, Map

SIZE = (3, 2)


def revived(value):
    return pickle.loads(pickle.dumps(value))


def finished(search):
    search.advance(10**6)
    return search.route()


def random_costs(seed):
    random = np.random.default_rng(seed)
    costs = random.integers(1, 6, (9, 12)).astype(float)
    costs[random.random(costs.shape) < 0.04] = np.inf
    costs[:2, :3] = 1
    return costs


def least_costs(costs, moves):
    """From (0, 0) to each place, indexed [y, x], by the oracle on a table that NumPy makes."""
    places = sliding_window_view(costs, SIZE[::-1]).max(axis=(2, 3))
    least = np.full(costs.shape, np.inf)
    found = oracle.dijkstra([(0, 0)], lambda place: oracle.successors(places, place, moves))
    for (x, y), cost in found.items():
        least[y, x] = cost
    return least


@pytest.mark.parametrize("moves", ["orthogonal", "octile"])
@pytest.mark.parametrize("seed", range(3))
def test_every_call_obeys_a_footprint_through_edits(seed, moves):
    costs = random_costs(seed)
    grid = leaper.Grid.from_costs(costs)
    piece = {"moves": moves, "footprint": SIZE}
    goals = [(x, y) for y in range(9) for x in range(12)]
    for door in [(5, 4), (7, 1)]:
        least = least_costs(costs, moves).ravel()
        assert np.isfinite(least).sum() > 5
        far = goals[int(np.where(np.isfinite(least), least, 0).argmax())]
        for found in (
            [grid.solve((0, 0), goal, **piece).cost for goal in goals],
            grid.solve_many((0, 0), goals, **piece)["cost"],
            grid.matrix([(0, 0)], goals, **piece)[0],
            revived(grid.field((0, 0), **piece)).distances.ravel(),
            revived(leaper.Index(grid, **piece)).costs((0, 0), goals),
            revived(Map(grid, **piece)).matrix([(0, 0)], goals)[0],
        ):
            assert list(found) == pytest.approx(list(least))
        for route in (
            finished(revived(grid.search((0, 0), far, **piece))),
            revived(grid.count_routes((0, 0), far, **piece)).route,
        ):
            assert route.cost == pytest.approx(least[goals.index(far)])
            assert grid.verify(route, (0, 0), far, **piece).cheapest
        grid.set_open(door, False)
        costs[door[::-1]] = np.inf


def test_a_map_keeps_its_footprint(tmp_path):
    map = leaper.parse_map("S.E.\n...#", footprint="2x2")
    map.save(tmp_path / "saved.txt")
    for same in (map, revived(map), leaper.read_map(tmp_path / "saved.txt")):
        assert same.footprint == (2, 2)
        assert same.solve(moves="king").status == "goal-blocked"
        assert same.solve(footprint=(1, 1)).cost == 2


def test_a_route_is_drawn_with_its_footprint():
    grid = leaper.Grid(6, 3)
    route = grid.solve((0, 0), (3, 0), footprint=(2, 2))
    assert "S**Ee.\nss,ee.\n" in str(route.draw())
    assert str(grid.draw(revived(route))) == str(route.draw())


def test_a_robot_steps_out_of_its_margin():
    hall = Map.from_walls([[1, 0, 0, 0, 0, 0]] * 2, frame=Frame(0.5), radius=1)
    start, goal = (0.75, 0.25), (2.75, 0.25)
    assert hall.solve(start, goal).status == "start-blocked"
    route = revived(hall.solve(start, goal, step_out=True))
    assert (route.cost, route.moves, route.steps_out) == (2, 4, 2)
    assert hall.verify(route, start, goal, step_out=True).cheapest
    assert hall.verify(None, start, goal, cost=math.inf).cheapest
    assert not hall.verify(None, start, goal, cost=math.inf, step_out=True).cheapest
    assert hall.solve_many(start, [goal] * 5, step_out=True)["cost"].tolist() == [2] * 5
    line = hall.solve((0.6, 0.25), goal, moves="any", step_out=True)
    assert line.waypoints[:, 0].tolist() == pytest.approx([0.6, 1.75, 2.75])


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda grid: grid.solve((0, 0), (1, 1), footprint=2), TypeError, "footprint"),
        (lambda grid: grid.solve((0, 0), (1, 1), footprint=(0.5, 0.5)), TypeError, "footprint"),
        (lambda grid: grid.solve((0, 0), (1, 1), footprint=(0, 2)), ValueError, "footprint"),
        (lambda grid: Map(grid, wrap=True).field((0, 0), footprint=SIZE), ValueError, "wrap=True"),
        (lambda _: leaper.Board().solve((0, 0), (1, 2), footprint=SIZE), ValueError, "footprint"),
        (lambda grid: grid.search((0, 0), (1, 1), step_out=True), ValueError, "step_out=True"),
        (lambda grid: grid.count_routes((0, 0), (1, 1), step_out=True), ValueError, "step_out"),
        (lambda grid: grid.field((0, 0), step_out=True), TypeError, "step_out"),
    ],
)
def test_what_cannot_be_obeyed_is_refused_by_name(call, error, words):
    with pytest.raises(error, match=words):
        call(leaper.Grid(5, 5))
