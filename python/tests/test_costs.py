"""Ranges, nearest starts, matrices and mean costs."""

import numpy as np
import pytest
from skimage.graph import MCP_Geometric

import leaper
import oracle


def raster(seed, shape=(23, 70), walls=0.15, least=1):
    random = np.random.default_rng(seed)
    return np.where(random.random(shape) < walls, np.inf, random.integers(least, 10, shape))


def open_squares(costs, count):
    return np.random.default_rng(1).permutation(np.argwhere(np.isfinite(costs)))[:count, ::-1]


@pytest.mark.parametrize("moves", ["orthogonal", "octile"])
@pytest.mark.parametrize("seed", range(4))
def test_mean_costs_are_those_of_scikit_image(moves, seed):
    costs = raster(seed, least=0) * np.random.default_rng(seed).uniform(0.5, 40, (23, 70)).round(6)
    assert (costs == 0).any()
    points = open_squares(costs, 6)
    # scikit-image lets a diagonal step pass between two walls.
    piece = {"moves": moves, "corner_cutting": "both", "step_cost": "mean"}
    grid = leaper.Grid.from_costs(costs, zero="free")
    matrix = grid.matrix(points, **piece)
    for point, row in zip(points, matrix, strict=True):
        peer = MCP_Geometric(costs, fully_connected=moves == "octile")
        expected = peer.find_costs([tuple(point[::-1])])[0]
        np.testing.assert_allclose(grid.field(point, **piece).distances, expected, rtol=1e-11)
        np.testing.assert_allclose(row, expected[points[:, 1], points[:, 0]], rtol=1e-11)
        assert grid.solve(point, points[0], **piece).cost == row[0]
    assert (matrix == matrix.T).all()


def test_a_range_holds_what_costs_no_more():
    costs = raster(5)
    start = open_squares(costs, 1)[0]
    whole = np.array(oracle.distances(costs, [tuple(start)]))
    field = leaper.Grid.from_costs(costs).field(start, max_cost=25)
    assert (field.distances == np.where(whole <= 25, whole, np.inf)).all()
    assert field.reached().tolist() == np.argwhere(whole <= 25)[:, ::-1].tolist()
    for square in field.reached():
        path = field.path_to(square)
        assert oracle.replay(costs, path) == whole[square[1], square[0]]
        assert path.tolist() == field.path(square)[::-1].tolist()
    assert field.path_to(np.argwhere(whole > 25)[0, ::-1]).shape == (0, 2)


def test_the_nearest_start_is_the_first_of_the_cheapest():
    costs = raster(6, walls=0)
    starts = open_squares(costs, 7)
    each = np.array([oracle.distances(costs, [tuple(start)]) for start in starts])
    field = leaper.Grid.from_costs(costs).field(starts, nearest=True)
    assert (field.nearest == each.argmin(axis=0)).all()


def test_a_matrix_may_have_goals_of_its_own():
    grid = leaper.Grid.from_costs([[1, 2, 4], [1, np.inf, 8]])
    assert grid.matrix([(0, 0), (2, 1)], [(1, 0), (1, 1), (0, 1)]).tolist() == [
        [2, np.inf, 1],
        [6, np.inf, 8],
    ]
    assert grid.matrix([]).shape == (0, 0)


def test_thin_walls_are_measured_in_cells():
    cells = leaper.parse_map("+--+--+--+\n|S    | E|\n+--+  +  +\n|        |\n+--+--+--+\n")
    field = cells.field(max_cost=2)
    assert field.reached().tolist() == [[0, 0], [1, 0], [1, 1]]
    assert field.path_to((1, 1)).tolist() == [[0, 0], [1, 0], [1, 1]]
    assert cells.field([(2, 0), (0, 0)], nearest=True).nearest.tolist() == [[1, 1, 0], [0, 0, 0]]
    assert cells.matrix([(0, 0), (2, 0)]).tolist() == [[0, 4], [4, 0]]


@pytest.mark.parametrize(
    ("call", "error", "named"),
    [
        (lambda grid: grid.field((0, 0), max_cost=-2), ValueError, "-2"),
        (lambda grid: grid.field((0, 0), max_cost=float("nan")), ValueError, "nan"),
        (lambda grid: grid.field((0, 0), max_cost="3"), TypeError, "max_cost"),
        (lambda grid: grid.field((0, 0)).nearest, ValueError, "nearest"),
        (lambda grid: grid.field((0, 0), step_cost="average"), ValueError, "average"),
        (lambda grid: grid.matrix([(0, 0), (4, 1)]), ValueError, "4,1"),
        (lambda grid: grid.matrix([(0, 0)], closest=True), TypeError, "closest"),
        (lambda grid: grid.matrix(np.zeros((20000, 2), int)), ValueError, "20000 by 20000"),
    ],
)
def test_a_bad_argument_is_named(call, error, named):
    with pytest.raises(error, match=named):
        call(leaper.Grid(3, 3))
