"""Routes at any angle, smoothed routes and lines of sight."""

import json
import math
import pickle

import numpy as np
import pytest

import leaper
import oracle
from leaper import Frame, Grid, Map, Square

# The wall reaches from 1.5,-0.5 to 2.5,1.5, so a route over the top row bends at its lower corners.
WALLS = [[0, 0, 1, 0, 0], [0, 0, 1, 0, 0], [0, 0, 0, 0, 0]]
START, GOAL = (0.25, -0.5), (4.4, 0.125)
LINE = [START, (1.5, 1.5), (2.5, 1.5), GOAL]
LENGTH = math.hypot(1.25, 2) + 1 + math.hypot(1.9, 1.375)
FRAME = Frame(0.05, 10, 20, 0.7)


def in_metres(points):
    x, y = np.moveaxis(np.array(points, float), -1, 0)
    place = 0.05 * (x + 0.5 + 1j * (2.5 - y)) * np.exp(0.7j) + 10 + 20j
    return np.stack([place.real, place.imag], axis=-1)


def revived(value):
    return pickle.loads(pickle.dumps(value))


def test_a_route_at_any_angle_keeps_its_ends():
    grid = Grid.from_walls(WALLS)
    found = grid.solve(START, GOAL, moves="any")
    for route in (found, revived(found), leaper.Index(grid, moves="any").solve(START, GOAL)):
        assert route.waypoints.tolist() == route.path.tolist() == list(map(list, LINE))
        assert list(route) == LINE
        assert (route.cost, route.length, route.moves) == pytest.approx((LENGTH, LENGTH, 3))
        last = math.atan2(-1.375, 1.9)
        assert route.headings == pytest.approx([math.atan2(2, 1.25), 0, last, last])
        assert route.cheapest
    assert grid.draw(revived(found)).svg() == found.draw().svg() != grid.draw().svg()
    for name in ("indices", "directions"):
        with pytest.raises(ValueError, match="use its waypoints"):
            getattr(found, name)
    with pytest.raises(ValueError, match="leaves the map"):
        Grid(2, 2).draw(found).svg()
    assert grid.solve(START, GOAL, moves=" ANY", path=False).cost == found.cost


def test_metres_are_not_moved_to_the_centres_of_squares():
    floor = Map.from_walls(WALLS, frame=FRAME, moves="any")
    start, goal = in_metres([START, GOAL])
    route = floor.solve(tuple(start), goal)
    assert route.waypoints == pytest.approx(in_metres(LINE), abs=1e-12)
    assert revived(route).path.tolist() == route.waypoints.tolist()
    dx, dy = np.diff(in_metres(LINE), axis=0).T
    assert route.headings[:-1] == pytest.approx(np.arctan2(dy, dx))
    assert floor.solve(Square(0, 2), Square(3, 2)).cost == pytest.approx(0.15)
    assert floor.verify(route, start, goal, cost=0.05 * LENGTH).cheapest
    with pytest.raises(ValueError, match="may mean squares or metres"):
        floor.solve_many(np.array([[10, 20]]), goal)


def test_several_ends_and_those_that_the_map_marks():
    maze = leaper.parse_map("S.#.E\n..#..\n.....", moves="any")
    assert maze.solve().cost == pytest.approx(1 + 3 * math.sqrt(2))
    assert maze.solve(goal=[GOAL, (0, 1.75)]).waypoints.tolist() == [[0, 0], [0, 1.75]]
    assert maze.solve((2, 0.25)).status == "start-blocked"
    assert maze.solve((2, 0.25)).path.shape == (0, 2)
    with pytest.raises(TypeError, match="a pair of integers"):
        maze.solve(START, moves="octile")


def test_batches_give_waypoints():
    grid = Grid.from_walls(WALLS)
    index = leaper.Index(grid, moves="any")
    goals = np.array([GOAL, (2, 0)], np.float64)
    batches = (
        grid.solve_many(START, goals, moves="any", path=True),
        index.solve_many(START, goals, path=True),
    )
    for batch in batches:
        assert batch["status"].tolist() == ["found", "goal-blocked"]
        assert [path.tolist() for path in batch["path"]] == [list(map(list, LINE)), []]
    assert grid.solve_many(np.empty((0, 2)), START, moves="any")["cost"].shape == (0,)


def test_verify_takes_waypoints():
    grid = Grid.from_walls(WALLS)
    text = " ".join(f"{x},{y}" for x, y in LINE)
    for line in (LINE, np.array(LINE), text):
        assert grid.verify(line, START, GOAL, moves="any").cheapest
    longer = grid.verify([START, (1.5, 1.75), (2.5, 1.5), GOAL], START, GOAL, moves="any")
    assert (longer.legal, longer.cheapest) == (True, False)
    assert longer.least_cost == pytest.approx(LENGTH)
    assert (
        grid.verify([START, (1.5, 1.4), (2.5, 1.5), GOAL], START, GOAL, moves="any").bad_step == 2
    )


@pytest.mark.parametrize("end", [(4.6, 0), (math.nan, 0), (0, math.inf)])
def test_a_point_off_the_map_is_refused(end):
    grid = Map.from_walls(WALLS, moves="any")
    index = leaper.Index(grid)
    for call in (grid.solve, grid.solve_many, grid.matrix, index.cost, index.costs, index.matrix):
        with pytest.raises(ValueError, match="off the map"):
            call(START, end)


def test_what_has_no_meaning_is_refused_by_its_keyword():
    with pytest.raises(ValueError, match="smooth=True"):
        Grid.from_costs([[1, 2]]).solve((0, 0), (1, 0), moves="any")
    with pytest.raises(ValueError, match="corner_cutting"):
        Grid(2, 2).solve((0, 0), (1, 1), moves="any", corner_cutting="both")
    for call in (Grid(2, 2).search, Grid(2, 2).count_routes, leaper.Board().solve):
        with pytest.raises(ValueError, match="smooth=True"):
            call((0, 0), (1, 1), moves="king", smooth=True)
    with pytest.raises(TypeError, match="a pair of numbers"):
        Grid(2, 2).solve("a1", (1, 1), moves="any")


def test_line_of_sight():
    grid = Grid.from_walls(WALLS)
    assert grid.line_of_sight((0, 1.5), (4, 1.5)) is True
    assert grid.line_of_sight((0, 1.4999), (4, 1.5)) is False
    assert grid.line_of_sight((0, 0), (-1, 0)) is False
    seen = [[1, 1, 0, 0, 0], [1, 1, 0, 0, 0], [1, 1, 1, 0, 0]]
    squares = oracle.every_square(3, 5)
    floor = Map.from_walls(WALLS, frame=FRAME)
    for sight in (
        grid.line_of_sight((0, 0), squares),
        grid.line_of_sight(squares.tolist(), (0, 0)),
        grid.line_of_sight(np.zeros((3, 1, 2), np.float32), squares),
        floor.line_of_sight(Square(0, 0), in_metres(squares)),
    ):
        assert (sight.dtype, sight.tolist()) == (np.bool_, seen)
    assert floor.line_of_sight(Square(0, 0), Square(0, 7)) is False
    grid.set_open((2, 1), True)
    assert grid.line_of_sight((0, 1), (4, 1))
    with pytest.raises(ValueError, match="wrap=True"):
        Map(3, 3, wrap=True).line_of_sight((0, 0), (2, 2))
    with pytest.raises(ValueError, match="do not match"):
        grid.line_of_sight(squares, [(0, 0), (1, 1)])


def test_a_smoothed_route():
    # The line from 0,0 to 4,1 spends an eighth of its length on each end square.
    land = Map.from_costs([[2, 1, 1, 9, 9], [9, 9, 1, 1, 3]], moves="octile")
    found = land.solve((0, 0), (4, 1), smooth=True)
    cost = math.hypot(4, 1) * (2 / 8 + 6 / 8 + 3 / 8)
    for route in (found, revived(found)):
        assert route.path.tolist() == route.waypoints.tolist() == [[0, 0], [4, 1]]
        assert (route.cost, route.length, route.moves) == pytest.approx((cost, math.hypot(4, 1), 1))
        assert route.headings == pytest.approx([math.atan2(1, 4)] * 2)
        assert not route.cheapest
    assert land.solve_many((0, 0), (4, 1), smooth=True)["cost"] == pytest.approx([cost])
    assert land.verify(found, (0, 0), (4, 1), cost=cost, smooth=True).legal
    assert land.verify(found, (0, 0), (4, 1), cost=cost - 0.1, smooth=True).misstated
    assert not land.verify(found, (0, 0), (4, 1)).legal
    [feature] = json.loads(land.to_geojson(found))["features"]
    assert len(feature["geometry"]["coordinates"]) == 2


@pytest.mark.parametrize(
    "price", [lambda d: np.where(d < 0.6, 5, 1), lambda d: 1 + 9 * np.exp(-3 * d)]
)
def test_a_robot_gets_a_few_waypoints_across_the_depot(shared_data, price):
    depot = leaper.read_map(shared_data / "nav2" / "depot.yaml", radius=0.3)
    depot.set_costs(price(depot.clearance()))
    steps = depot.solve((2, 2), (28, 13), step_cost="mean")
    route = depot.solve((2, 2), (28, 13), step_cost="mean", smooth=True)
    assert len(route.waypoints) == len(route.headings) <= 36 < 500 < steps.moves
    assert route.cost < steps.cost
    assert depot.line_of_sight(route.waypoints[:-1], route.waypoints[1:]).all()
