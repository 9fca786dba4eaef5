"""Pieces and rules. The C++ tests hold them to an oracle; these see that each one arrives."""

import math
import pickle

import pytest

import leaper


def puzzle(rows, **options):
    return leaper.parse_map(rows.replace("/", "\n"), **options)


@pytest.mark.parametrize(
    ("rows", "options", "cost"),
    [
        ("S..E/..../...*", {"spread": True, "magma": "*"}, math.inf),
        ("#.###/#S.E!/#####", {"to": "border"}, 1),
        ("S.#E", {"wrap": True}, 1),
        ("S.<E/....", {"one_way": True}, 5),
        ("S.1#1.E", {"portal": "1"}, 5),
        ("a.S.AE", {"keys": "a"}, 7),
        ("x.S...x", {"visit": "x"}, 8),
        ("S#.#E", {"breaks": 2}, 4),
        ("S../.../..E", {"turn_cost": 10, "facing": "L"}, 24),
        ("S.../..../...E", {"slide": True}, 5),
        ("S#E/.#./...", {"moves": "rook"}, 3),
        ("S#E", {"steps": [(2, 0)]}, 1),
    ],
)
def test_small_answers(rows, options, cost):
    maze = puzzle(rows, **options)
    twin = pickle.loads(pickle.dumps(maze))
    assert (twin, twin.rules) == (maze, maze.rules)
    for route in (maze.solve(), twin.solve(), twin.count_routes().route):
        assert route.cost == cost
        assert maze.verify(route.path).cheapest == bool(route)


def test_a_puzzle_is_a_map():
    maze = leaper.parse_puzzle("a.S.AE", keys="a", breaks=1)
    assert (type(maze), maze.rules) == (leaper.Puzzle, {"keys": "a", "breaks": 1})
    assert maze == leaper.parse_map("a.S.AE", **maze.rules) != puzzle("a.S.AE", keys="a")
    assert maze.solve(moves=(0, 2), goal=(4, 0)).cost == 3


def test_an_array_takes_the_rules_that_name_no_characters():
    maze = leaper.Map.from_walls([[0, 0, 1, 0]], starts=(1, 0), goals=[(3, 0)])
    assert [leaper.Map(maze, **rule).solve().cost for rule in ({}, {"wrap": True})] == [math.inf, 2]
    burning = leaper.Map(4, 1, magma=(0, 0), spread=True)
    assert burning.magma_times().tolist() == [[0, 1, 2, 3]]
    with pytest.raises(ValueError, match="when you read the map"):
        leaper.Map(maze, keys="a")
    with pytest.raises(ValueError, match="slide"):
        leaper.Map(maze, slide=True, breaks=1)
    with pytest.raises(ValueError, match="takes no `radius`"):
        leaper.Map(maze, breaks=1, radius=1)


def test_levels_have_three_coordinates():
    maze = puzzle("2 1 2/S./.E")
    counted = maze.count_routes()
    assert (maze.shape, counted.count, counted.squares_on_routes) == ((2, 1, 2), 2, 4)
    assert sorted(route[1].tolist() for route in counted) == [[0, 0, 1], [1, 0, 0]]
    assert maze.solve(goal=(0, 0, 1)).path.tolist() == [[0, 0, 0], [0, 0, 1]]
    assert maze.matrix([(0, 0, 0), (1, 0, 1)]).tolist() == [[0, 2], [2, 0]]
    assert maze.field().distances.tolist() == [[[0, 1]], [[1, 2]]]
    assert "level 1" in str(counted.draw())
    with pytest.raises(TypeError, match="x, y, z"):
        maze.solve(goal=(0, 1))
    with pytest.raises(ValueError, match="2 levels of 2x1"):
        maze.solve(goal=(0, 1, 0))
    assert (maze.starts, maze.goals, maze.is_open((0, 1, 0))) == ([(0, 0, 0)], [(1, 0, 1)], False)
    assert maze.field().next((0, 0, 1)) == (0, 0, 0)


def test_directions_magma_and_refusals():
    assert puzzle("S.#E", wrap=True).solve().directions == "L"
    assert not puzzle("a.S.AE", keys="a").verify("RRR").legal
    assert puzzle("!.S#E", spread=True).magma_times().tolist() == [[0, 1, 2, -1, -1]]
    with pytest.raises(ValueError, match="small letters"):
        puzzle("S.E", keys="A")
    with pytest.raises(TypeError, match="'portals'"):
        puzzle("S.E", portals="1")


def test_new_pieces_on_grids_and_boards():
    assert leaper.Board().solve((0, 0), (3, 3), steps="1,0 -1,0 0,1 0,-1 1,-1 -1,1").moves == 6
    route = leaper.Grid(3, 3).solve((0, 0), (2, 2), moves="hex")
    assert route.moves == 3
    assert route.draw().svg() == leaper.Map(3, 3, moves="hex").solve((0, 0), (2, 2)).draw().svg()
    with pytest.raises(ValueError, match="corner"):
        leaper.Grid(3, 3).solve((0, 0), (2, 2), moves="bishop", corner_cutting="none")
