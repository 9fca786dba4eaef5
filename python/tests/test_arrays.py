"""Grids from arrays, and x,y against NumPy's row, column."""

import numpy as np
import pytest

import leaper
import oracle
from leaper import Grid

LAYOUTS = {
    "as it is": lambda a: a,
    "transposed": lambda a: a.T,
    "Fortran order": np.asfortranarray,
    "sliced": lambda a: a[1:9:2, 3:140:2],
    "reversed": lambda a: a[::-1, ::-1],
    "one row": lambda a: a[:1],
    "one column": lambda a: a[:, :1],
    "64 wide": lambda a: a[:, :64],
    "broadcast": lambda a: np.broadcast_to(a[0, :65], (3, 65)),
    "big-endian": lambda a: a.astype(a.dtype.newbyteorder(">")),
    "lists": lambda a: a.tolist(),
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("holds", ["walls", "open", "costs"])
def test_the_square_x_y_is_array_y_x(layout, holds):
    view = LAYOUTS[layout]
    source = oracle.random_costs(1, 11, 150, weighted=holds == "costs")
    array = view({"walls": np.isinf(source), "open": np.isfinite(source), "costs": source}[holds])
    grid = getattr(Grid, f"from_{holds}")(array)
    costs = np.array(view(source))

    assert grid.shape == costs.shape == (grid.height, grid.width)
    assert all(grid.is_open((x, y)) == (cost < np.inf) for (y, x), cost in np.ndenumerate(costs))
    assert np.array_equal(grid.to_costs(wall=np.inf), costs)
    assert np.array_equal(grid.to_walls(), np.isinf(costs))

    start = tuple(np.argwhere(np.isfinite(costs.T))[0])
    expected = oracle.distances(costs, [start])
    assert np.array_equal(grid.field(start).distances, expected)
    row, column = np.unravel_index(np.nan_to_num(expected, posinf=0).argmax(), expected.shape)
    route = grid.solve(start, leaper.Square.at(row=row, column=column))
    assert route.cost == expected[row, column] == costs[route.indices][1:].sum()
    assert route.path[-1].tolist() == [column, row]


@pytest.mark.parametrize("dtype", [bool, np.uint8, np.int8, np.int64, np.float16, np.float64])
def test_any_number_type_serves(dtype):
    array = np.array([[0, 100, 0]]).astype(dtype)
    assert Grid.from_walls(array).to_open().tolist() == [[True, False, True]]
    assert Grid.from_open(array).to_open().tolist() == [[False, True, False]]
    assert Grid.from_costs(array, zero="wall").to_costs().tolist() == array.tolist()


def test_the_array_is_copied_and_left_alone():
    costs = np.array([[1, np.inf, 2]])
    grid = Grid.from_costs(costs)
    assert costs[0, 1] == np.inf
    costs[:] = 7
    assert grid.to_costs().tolist() == [[1, 0, 2]]


def test_zero_is_refused_until_it_is_explained():
    costs, ends = [[2, 0, 3], [4, np.nan, 4], [5, 6, 7]], ((0, 0), (2, 0))
    for call in (Grid.from_costs, Grid(3, 3).set_costs):
        with pytest.raises(ValueError, match=r"at 1,0.*zero='wall' or zero='free'"):
            call(costs)
    assert Grid.from_costs(costs, zero="wall").solve(*ends).cost == 4 + 5 + 6 + 7 + 4 + 3
    free = Grid(3, 3)
    free.set_costs(costs, zero="free")
    assert (free.solve(*ends).cost, free.is_open((1, 1))) == (3, False)
    with pytest.raises(ValueError, match=r"wall=numpy\.inf"):
        free.to_costs()
    assert Grid.from_costs(free.to_costs(wall=np.inf), zero="free") == free


def test_arrays_come_back_writable_and_writing_changes_no_other_answer():
    grid = Grid(3, 1)
    route, field = grid.solve((0, 0), (2, 0)), grid.field((0, 0), nearest=True)
    others = grid.to_open(), grid.to_costs(), grid.clearance(), grid.matrix([(0, 0)])
    for array in (route.path, route.waypoints, field.distances, field.nearest, *others):
        array[:] = 0
    assert (route.directions, route.indices[1].tolist()) == ("RR", [0, 1, 2])
    assert (field.distance((2, 0)), grid.solve((0, 0), (2, 0)).cost) == (2, 2)


def test_swapped_coordinates_are_named():
    grid = Grid(3, 2)
    assert grid.solve((0, 0), (2, 1)).cost == 3
    with pytest.raises(ValueError, match=r"goal 1,2 is off.*array\[1,2\], that square is \(2,1\)"):
        grid.solve((0, 0), (1, 2))


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: Grid(np.zeros((2, 2))), TypeError, "from_walls, Grid.from_open or"),
        (lambda: Grid(2.5, 2), TypeError, "width must be an integer"),
        (lambda: Grid(0, 2), ValueError, "no squares"),
        (lambda: Grid(2**20, 2**20), ValueError, "past the limit"),
        (lambda: Grid(2**70, 1), ValueError, "too large"),
        (lambda: Grid.from_walls([0, 1]), ValueError, r"shape \(2,\)"),
        (lambda: Grid.from_walls(np.zeros((2, 2, 3))), ValueError, "rows and columns"),
        (lambda: Grid.from_walls(np.zeros((0, 4))), ValueError, "no squares"),
        (lambda: Grid.from_walls([["#", "."]]), TypeError, "parse_map"),
        (lambda: Grid.from_walls([[0, 0, np.nan]]), ValueError, "at 2,0, NaN"),
        (lambda: Grid.from_open(np.ma.masked_equal([[1, 2]], 2)), ValueError, "masked"),
        (lambda: Grid.from_costs([[1, -1]]), ValueError, "at 1,0, the cost -1 is negative"),
        (lambda: Grid.from_costs([[0]], zero="open"), ValueError, "open"),
        (lambda: Grid.from_costs([[1j]]), TypeError, "complex"),
        (lambda: Grid.from_costs(np.broadcast_to(1, (2**20, 2**20))), ValueError, "past the limit"),
    ],
)
def test_a_bad_grid_is_refused(call, error, message):
    with pytest.raises(error, match=message):
        call()
