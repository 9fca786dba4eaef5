"""Knights, leapers and boards, heuristic checks and the experiment."""

import itertools

import numpy as np
import pandas as pd
import pytest

import leaper
import oracle
from leaper import Board

ORIGIN = (0, 0)


def true_distances(leap, reach=12, margin=20):
    """The squares within ±reach, and their distances on a board wide enough not to matter."""
    half = reach + margin
    board = np.ones((2 * half + 1, 2 * half + 1))
    inner = oracle.distances(board, [(half, half)], leap)[margin:-margin, margin:-margin]
    return oracle.every_square(*inner.shape) - reach, np.nan_to_num(inner, posinf=-1)


def test_knight_distances_one_by_one_and_as_arrays():
    squares, expected = true_distances((1, 2))
    distances = leaper.knight_distance(ORIGIN, squares)
    assert distances.dtype.type is np.int64
    assert np.array_equal(distances, expected)
    assert np.array_equal(leaper.knight_distance(squares[::2, 3] + 5, (5, 5)), expected[::2, 3])
    for square, distance in zip(squares.reshape(-1, 2), expected.flat, strict=True):
        assert leaper.knight_distance(ORIGIN, square) == distance
        assert leaper.knight_parity(ORIGIN, square) == ("odd" if distance % 2 else "even")


@pytest.mark.parametrize(("piece", "leap"), [("camel", (1, 3)), ((2, 3), (2, 3)), ((2, 0), (0, 2))])
def test_leapers(piece, leap):
    squares, expected = true_distances(leap)
    assert np.array_equal(leaper.leaper_distance(piece, ORIGIN, squares), expected)
    assert np.array_equal(Board().solve_many(ORIGIN, squares, moves=piece)["moves"], expected)
    for square, distance in zip(squares[3], expected[3], strict=True):
        assert leaper.leaper_distance(piece, ORIGIN, square) == distance
        assert leaper.can_reach(piece, ORIGIN, square) == (distance >= 0)


def test_two_squares_are_not_taken_for_one():
    assert leaper.knight_distance(ORIGIN, [(1, 0), (2, 2)]).tolist() == [3, 4]
    assert leaper.knight_distance(ORIGIN, np.array([(1, 0), (2, 2)])).tolist() == [3, 4]
    assert type(leaper.knight_distance(ORIGIN, np.array([1, 0]))) is int


def test_far_squares_are_exact():
    far = (10**18, 10**18)
    assert leaper.knight_distance(ORIGIN, [far]).tolist() == [666666666666666668]
    assert leaper.leaper_distance((3, 11), ORIGIN, (10**18, -299999999999999998)) == (
        92857142857142860
    )
    route = Board().solve(ORIGIN, far)
    assert route.moves == 666666666666666668
    for here, there in itertools.pairwise(itertools.islice(route, 20)):
        assert abs((there.x - here.x) * (there.y - here.y)) == 2
    with pytest.raises(ValueError, match="iterate over the route"):
        _ = route.path
    assert route._repr_png_() is None


def test_a_boards_waypoints_are_its_squares():
    route = Board().solve((-1, -2), (1, 2))
    assert route.waypoints.tolist() == [[-1, -2], [0, 0], [1, 2]]
    assert route.length == pytest.approx(2 * 5**0.5)


def test_lower_bounds():
    names = ("zero", "manhattan3", "bound", "exact")
    assert [leaper.knight_lower_bound(name, ORIGIN, (2, 2)) for name in names] == [0, 1, 2, 4]
    assert "even" in Board().explain(ORIGIN, (2, 2))


def test_boards():
    assert Board(8, 8).solve("a1", "h8").moves == 6
    assert Board(3, 3).solve("a1", "b2").status == "unreachable"
    assert Board().solve(ORIGIN, (1999, 1999), heuristic="exact").expanded == 1334
    assert Board().solve(ORIGIN, (99, 99), algorithm="bfs", max_expanded=9).status == (
        "limit-reached"
    )
    board = Board(8, 5, blocked=["b3", (2, 1)])
    assert (board.width, board.height, board.blocked) == (8, 5, [(1, 2), (2, 1)])
    assert not board.solve("a1", "h5")
    board.set_open("b3", True)
    assert board.is_open((1, 2))
    assert board.solve("a1", "c5").path.tolist() == [[0, 0], [1, 2], [2, 4]]


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: leaper.knight_distance(1, 1), TypeError, r"pair of integers \(x, y\)"),
        (lambda: leaper.knight_distance("a1", "b2"), TypeError, r"Board\(8, 8\)"),
        (lambda: leaper.knight_distance(ORIGIN, (1e18, 0)), TypeError, "integers"),
        (lambda: leaper.knight_distance(ORIGIN, (10**18 + 1, 0)), ValueError, "too far out"),
        (lambda: leaper.knight_distance(ORIGIN, [(10**30, 0)]), ValueError, "too large"),
        (lambda: leaper.knight_distance(ORIGIN, [(-(2**63), 0)]), ValueError, "too far out"),
        (lambda: leaper.knight_distance(ORIGIN, ~np.zeros((1, 2), "u8")), ValueError, "too large"),
        (lambda: leaper.leaper_distance("king", ORIGIN, ORIGIN), ValueError, "several leaps"),
        (lambda: leaper.leaper_distance((1, 2**40), ORIGIN, ORIGIN), ValueError, "too long"),
        (lambda: Board(8), TypeError, "height"),
        (lambda: Board(8, 8).solve("a1", "i9"), ValueError, "off the 8x8 board"),
        (lambda: Board(8, 8).solve("a1", "king"), ValueError, "not a chess square"),
        (lambda: leaper.check_heuristic("dx", range=-1), ValueError, "range"),
        (lambda: leaper.check_heuristic(lambda dx, dy: np.nan), ValueError, "NaN"),
        (lambda: leaper.run_experiment(instances=0), ValueError, "0 instances"),
        (lambda: leaper.run_experiment(seed=-1), ValueError, "seed"),
        (lambda: leaper.run_experiment(lambda dx, dy: 1 / 0), ZeroDivisionError, "division"),
    ],
)
def test_bad_input(call, error, message):
    with pytest.raises(error, match=message):
        call()


@pytest.mark.parametrize("heuristic", ["dx + dy", lambda dx, dy: dx + dy])
def test_a_heuristic_check(heuristic):
    report = leaper.check_heuristic(heuristic, range=10)
    assert not report.admissible
    assert sorted(report.counterexample.square) == [1, 2]
    assert report.counterexample[1:] == (3, 1)

    report = leaper.check_heuristic(heuristic, moves="orthogonal", range=10)
    assert (report.admissible, report.consistent, report.mean_ratio) == (True, True, 1)
    assert (report.range, report.overestimated, report.counterexample) == (10, 0, None)
    assert "proof" in str(report)


def test_an_inconsistent_heuristic():
    report = leaper.check_heuristic(lambda dx, dy: 4 if (dx, dy) == (2, 2) else 0, range=5)
    assert (report.admissible, report.consistent) == (True, False)
    assert report.inconsistency[0] == ((2, 2), 4, 4)


def test_the_experiment_is_a_table():
    table = pd.DataFrame(leaper.run_experiment(instances=10, range=12))
    assert table.heuristic.tolist() == ["zero", "manhattan3", "bound", "exact"] * 10
    _, expected = true_distances((1, 2))
    assert np.array_equal(table.length, expected[table.y + 12, table.x + 12])
    exact = table[table.heuristic == "exact"]
    assert exact.expanded.equals(exact.length)
    assert (table.seconds > 0).all()


def test_an_experiment_with_functions(tmp_path):
    results = leaper.run_experiment([lambda dx, dy: 0, lambda dx, dy: 9 * dx], range=9, instances=9)
    assert results["heuristic"][:2].tolist() == ["<lambda>", "<lambda> (2)"]
    assert not results["suboptimal"][::2].any()
    assert results["suboptimal"][1::2].any()

    results = leaper.run_experiment({"mine": max, "ours": "exact"}, range=9, instances=5)
    assert "mine" in str(results)
    results.save(tmp_path)
    saved = pd.read_csv(tmp_path / "results.csv")
    for column in ("x", "y", "heuristic", "length", "expanded", "generated"):
        assert saved[column].tolist() == results[column].tolist()
    assert "mine" in (tmp_path / "time.svg").read_text()
    assert results._repr_html_().count("data:image/png;base64,iVBOR") == 2


def test_without_gnuplot_the_table_is_still_saved(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    results = leaper.run_experiment("exact", instances=2)
    with pytest.raises(FileNotFoundError, match="gnuplot"):
        results.save(tmp_path)
    assert len(pd.read_csv(tmp_path / "results.csv")) == 2
    assert results._repr_html_() is None
