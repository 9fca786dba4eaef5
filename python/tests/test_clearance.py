"""The distance to the nearest wall, a radius, and costs on a robot's map."""

import pickle

import numpy as np
import pytest

import leaper
import oracle


def nearest_wall(walls):
    offsets = oracle.every_square(*walls.shape)[:, :, None] - np.argwhere(walls.T)
    return np.sqrt((offsets**2).sum(axis=-1).min(axis=-1))


@pytest.mark.parametrize("share", [0.002, 0.3])
def test_clearance_and_radius_by_trying_every_wall(share):
    walls = np.random.default_rng(1).random((70, 66)) < share
    grid = leaper.Grid.from_walls(walls)
    assert np.array_equal(grid.clearance(), nearest_wall(walls))
    twin = grid.copy()
    grid.keep_clear_of_walls(1.5)
    assert np.array_equal(grid.to_walls(), nearest_wall(walls) <= 1.5)
    assert np.array_equal(twin.to_walls(), walls)
    assert np.isinf(leaper.Grid(2, 2).clearance()).all()


def test_a_maps_radius_replaces_the_last_but_not_an_edit():
    row = leaper.parse_map("#.....", radius=3)
    row.set_open((3, 0), False)
    assert not row.to_open().any()
    row.keep_clear_of_walls(0)
    assert row.to_walls().tolist() == [[1, 0, 0, 1, 0, 0]]


def test_a_radius_follows_edits_in_a_pickle_too():
    original = leaper.Grid(12, 9)
    original.keep_clear_of_walls(2.3)
    grid, walls = pickle.loads(pickle.dumps(original)), np.zeros((9, 12), bool)
    for x, y, is_wall in [(4, 4, True), (7, 5, True), (4, 4, False), (11, 0, True)]:
        grid.set_open((x, y), not is_wall)
        walls[y, x] = is_wall
        assert np.array_equal(grid.to_walls(), nearest_wall(walls) <= 2.3)


def test_a_robots_map_keeps_its_metres_and_moves_with_soft_costs(shared_data, tmp_path):
    plain = leaper.read_map(shared_data / "nav2/depot.yaml", radius=0.3)
    depot = plain.copy()
    costs = 1 + 8 * np.maximum(1 - depot.clearance(), 0)
    depot.set_costs(costs)
    start, goal = depot.square_at(2.025, 2.025), depot.square_at(28.025, 13.025)
    least = 0.05 * oracle.distances(np.where(plain.to_open(), costs, np.inf), [start], "octile")
    least = least[goal.y, goal.x]
    assert least > plain.solve(start, goal).cost + 0.05

    depot.save(tmp_path / "soft.txt")
    for same in depot, pickle.loads(pickle.dumps(depot)), leaper.read_map(tmp_path / "soft.txt"):
        assert (same, same.frame, same.moves) == (depot, plain.frame, "octile")
        assert np.array_equal(same.clearance(), plain.clearance())
        route = same.solve(start, goal)
        assert route.cost == pytest.approx(least)
        assert same.field(start).distance(goal) == pytest.approx(least)
        assert same.solve_many(start, goal)["cost"] == pytest.approx([least])
        assert f"{route.length:.2f} m" in route.draw().svg()
    assert depot.draw().text().count("~") > 100


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda grid: grid.keep_clear_of_walls(-1), ValueError, "radius -1"),
        (lambda grid: grid.keep_clear_of_walls("1"), TypeError, "radius must be a number"),
        (lambda grid: grid.set_costs(np.ones((3, 2))), ValueError, r"shape \(3, 2\)"),
        (lambda grid: grid.set_costs([[1, 1, 1], [1, 2, -1]]), ValueError, "at 2,1"),
    ],
)
def test_bad_input_is_named_and_changes_nothing(call, error, words):
    grid = leaper.Grid(3, 2)
    with pytest.raises(error, match=words):
        call(grid)
    assert grid == leaper.Grid(3, 2)


def test_thin_walls_have_no_clearance():
    cells = leaper.parse_map("+-+-+\n|S|E|\n+-+-+")
    for call in (cells.clearance, lambda: cells.keep_clear_of_walls(1)):
        with pytest.raises(ValueError, match="thin walls"):
            call()
