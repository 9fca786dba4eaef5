"""A prepared index."""

import pickle
import sys
import threading

import numpy as np
import pytest

import leaper
import oracle


@pytest.mark.parametrize("weighted", [False, True])
@pytest.mark.parametrize("moves", ["orthogonal", "octile", "knight"])
def test_every_answer_agrees_with_the_oracle(moves, weighted):
    costs = oracle.random_costs(3, 7, 9, weighted)
    index = leaper.Index(leaper.Grid.from_costs(costs), moves=moves)
    squares = np.array([(x, y) for y in range(7) for x in range(9)])
    expected = np.array([oracle.distances(costs, [tuple(s)], moves).ravel() for s in squares])

    assert np.allclose(index.matrix(squares), expected)
    assert np.allclose(index.costs(squares[:, None], squares), expected)
    columns = index.solve_many(squares[20], squares, path=True)
    assert np.allclose(columns["cost"], expected[20])
    for goal, path, least in zip(squares, columns["path"], expected[20], strict=True):
        assert index.cost(squares[20], goal) == pytest.approx(least)
        assert index.solve(squares[20], goal).path.tolist() == path.tolist()
        assert oracle.replay(costs, path, moves) == pytest.approx(least)


def test_it_is_saved_opened_and_pickled(tmp_path):
    (tmp_path / "m.txt").write_text("S#E\n...\n")
    maze = leaper.read_map(tmp_path / "m.txt")
    index = leaper.Index(maze, moves="king", corner_cutting="one")
    index.save(tmp_path / "m.index")
    assert (tmp_path / "m.index").stat().st_size == index.nbytes
    opened = leaper.Index.open(tmp_path / "m.index", maze, moves="king", corner_cutting="one")
    for twin in (opened, pickle.loads(pickle.dumps(opened))):
        assert twin.solve((0, 0), (2, 0)).path.tolist() == [[0, 0], [1, 1], [2, 0]]
        assert twin.grid.goals == [(2, 0)]
    assert "<svg" in opened.solve((0, 0), (2, 0)).draw().svg()

    with pytest.raises(ValueError, match="made for moves='king'"):
        leaper.Index.open(tmp_path / "m.index", maze)
    with pytest.raises(FileNotFoundError):
        leaper.Index.open(tmp_path / "none", maze)
    with pytest.raises(ValueError, match=r"m\.txt"):
        index.save(tmp_path / "m.txt")


def test_a_frozen_pickle_opens_whole(checkout):
    index = pickle.loads((checkout / "tests/frozen/index-1/index.pickle").read_bytes())
    assert index.grid == leaper.Grid.from_walls([[0, 1, 0], [0, 0, 0]])
    assert index.solve((0, 0), (2, 0)).path.tolist() == [[0, 0], [0, 1], [1, 1], [2, 1], [2, 0]]


def test_an_edit_is_noticed_until_it_is_taken_back():
    grid = leaper.Grid.from_walls([[0, 1, 0], [0, 0, 0]])
    index = leaper.Index(grid)
    for _ in range(2):
        grid.set_open((1, 0), True)
        for call in (index.cost, index.solve, index.costs, index.matrix, index.solve_many):
            with pytest.raises(ValueError, match="has changed"):
                call((0, 0), (2, 0))
        twin = pickle.loads(pickle.dumps(index))
        assert (twin.cost((0, 0), (2, 0)), twin.grid.is_open((1, 0))) == (4, False)
        grid.set_open((1, 0), False)
        assert index.cost((0, 0), (2, 0)) == 4


def test_progress_limits_and_bad_arguments():
    maze = leaper.generate_maze("random", 40, 40)
    seen = []
    leaper.Index(maze, progress=lambda done, total: seen.append(total - done))
    assert seen == list(range(len(seen)))[::-1] != []
    with pytest.raises(ZeroDivisionError):
        leaper.Index(maze, progress=lambda done, total: done / 0)
    with pytest.raises(MemoryError, match="raise `max_memory`"):
        leaper.Index(maze, max_memory=1000)
    with pytest.raises(TypeError, match="not 'algorithm'"):
        leaper.Index(maze, algorithm="bfs")
    with pytest.raises(ValueError, match="query 1"):
        leaper.Index(maze).costs([(0, 0), (40, 0)], (0, 0))


@pytest.mark.parametrize("name", ["costs", "solve_many", "matrix"])
def test_arrays_of_queries_release_the_gil(name):
    """Threads are not made to take turns here, so the other runs only when this one lets go."""
    call = getattr(leaper.Index(leaper.generate_maze("rooms", 60, 60)), name)
    squares = np.random.default_rng(1).integers(
        60, size=(2, 500 if name == "matrix" else 50_000, 2)
    )
    go, order = threading.Event(), []
    other = threading.Thread(target=lambda: go.wait() and order.append("other"))
    other.start()
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        go.set()
        call(*squares, threads=1)
        order.append("call")
    finally:
        sys.setswitchinterval(interval)
    other.join()
    assert order == ["other", "call"]
