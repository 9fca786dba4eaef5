"""Maps with a frame, on which costs and bare pairs are metres."""

import math
import pickle

import numpy as np
import pytest

import leaper
from leaper import Frame, Map, Square


@pytest.fixture
def hall():
    """It is 4 m by 3 m, and its bottom left corner is at (2, 1)."""
    return Map.from_walls(np.zeros((6, 8)), frame=Frame(0.5, 2, 1), moves="octile")


def test_a_pair_is_metres_and_a_square_is_a_square(hall):
    route = hall.solve((2, 1), (5, 2))
    assert (route.path[0].tolist(), route.path[-1].tolist()) == ([0, 5], [6, 3])
    assert route.waypoints[[0, -1]].tolist() == [[2.25, 1.25], [5.25, 2.25]]
    assert route.cost == pytest.approx(2 + math.sqrt(2)) == route.length
    assert hall.solve(Square(2, 1), Square(5, 1)).cost == 1.5
    assert hall.matrix([Square(0, 5), (2.1, 1.1), (3.1, 1.1)])[0].tolist() == [0, 0, 1]
    assert hall.verify(route.waypoints, (2, 1), (5, 2)).cheapest

    twin = pickle.loads(pickle.dumps(route))
    assert (twin.waypoints.tolist(), twin.length) == (route.waypoints.tolist(), route.length)
    hall.set_open((2.1, 1.1), False)
    assert (hall.is_open(Square(0, 5)), hall.terrain((2.4, 1.4))) == (False, "wall")


def test_the_length_leaves_out_what_the_squares_cost(hall):
    hall.set_costs(np.full(hall.shape, 3))
    route = hall.solve((2, 1), (4, 1))
    assert (route.cost, route.length) == (6, 2)


def test_a_range_and_a_crowd_are_in_metres(hall):
    field = hall.field((2, 1), max_cost=0.5)
    assert field.reached().tolist() == [[0, 4], [0, 5], [1, 5]]
    assert field.step(np.array([[2.6, 1.1], [5, 3]])).tolist() == [[2.25, 1.25], [5.25, 3.25]]
    assert field.next((2.6, 1.1)) == Square(0, 5)


def test_an_array_of_integers_is_ambiguous_and_the_advice_works(hall):
    path = hall.solve(Square(2, 1), Square(4, 1)).path
    for call in (hall.matrix, hall.field, lambda squares: hall.is_open(squares[0])):
        with pytest.raises(ValueError, match=r"centre_of\(array\) for squares"):
            call(path)
    assert hall.matrix(hall.centre_of(path))[0].tolist() == [0, 0.5, 1]
    assert hall.matrix(path.astype(float))[0].tolist() == [0, 1, 2]


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (
            lambda hall: hall.solve((0, 0), (3, 3)),
            ValueError,
            "in metres, and the map spans 4 by 3",
        ),
        (lambda hall: hall.solve((3, math.nan), (3, 3)), ValueError, "finite"),
        (lambda hall: hall.solve(Square(2.5, 2), (3, 3)), TypeError, "Square of integers"),
        (lambda hall: Map(hall, frame=Frame(0)), ValueError, "above 0"),
        (lambda hall: Map(hall, frame=0.5), TypeError, "frame must be a Frame"),
        (lambda hall: Map.from_open(np.ones((2, 2, 2)), frame=hall.frame), ValueError, "levels"),
        (lambda hall: leaper.Grid.from_open([[1]], frame=hall.frame), TypeError, "leaper.Map"),
    ],
)
def test_bad_input_is_named(hall, call, error, words):
    with pytest.raises(error, match=words):
        call(hall)
