"""Pickles, and the Dask example that depends on them."""

import copy
import pickle

import numpy as np
import pytest

import leaper
import oracle


def revived(value):
    return pickle.loads(pickle.dumps(value))


@pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))
@pytest.mark.parametrize("weighted", [False, True])
def test_grids(protocol, weighted):
    costs = oracle.random_costs(1, 5, 70, weighted)
    grid = pickle.loads(pickle.dumps(leaper.Grid.from_costs(costs), protocol))
    assert type(grid) is leaper.Grid
    assert np.array_equal(grid.to_costs(np.inf), costs)


def test_a_grid_takes_a_bit_a_square():
    assert len(pickle.dumps(leaper.Grid(1024, 1024))) < 1024 * 1024 / 8 + 2000


def test_costs_survive_exactly_even_under_a_wall():
    grid = leaper.Grid.from_costs([[1e-9, 0.1, 1234567.123456789, 1e9, 5]])
    grid.set_open((4, 0), False)
    twin = revived(grid)
    assert twin == grid
    twin.set_open((4, 0), True)
    assert twin.cost((4, 0)) == 5


@pytest.mark.parametrize("clone", [revived, copy.copy, copy.deepcopy])
def test_a_map_keeps_all_that_its_file_said(clone, tmp_path):
    (tmp_path / "a.pgm").write_text("P2 4 2 255  0 254 254 205  254 254 254 254")
    (tmp_path / "a.yaml").write_text(
        "image: a.pgm\nresolution: 2\norigin: [1, 2, 0.5]\n"
        "negate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.196\n"
    )
    for original in (
        leaper.parse_map("S.!.\n#..E"),
        leaper.read_map(tmp_path / "a.yaml", radius=2),
    ):
        original.label = "mine"
        twin = clone(original)
        assert twin == original
        for name in ("starts", "goals", "moves", "format", "frame", "radius", "notes", "label"):
            assert getattr(twin, name) == getattr(original, name)
        for square in np.ndindex(4, 2):
            assert twin.terrain(leaper.Square(*square)) == original.terrain(leaper.Square(*square))
        assert twin.draw().png() == original.draw().png()
    assert twin.square_at(3, 5) == original.square_at(3, 5)


def test_routes_boards_experiments_and_methods():
    maze = leaper.parse_map("S.#.\n...E")
    board = leaper.Board(9, 7, blocked=[(1, 2)])
    assert revived(board) == board != leaper.Board(9, 7)
    assert revived(leaper.Board()).width is None
    for route in (maze.solve(), maze.solve(goal=(2, 0)), board.solve((0, 0), (8, 6))):
        twin = revived(route)
        for name in ("status", "cost", "moves", "algorithm", "expanded", "generated", "seconds"):
            assert getattr(twin, name) == getattr(route, name)
        assert list(twin) == list(route)
    assert board.draw(twin).svg() == route.draw().svg()
    with pytest.raises(ValueError, match=r"grid\.draw\(route\)"):
        twin.draw()

    assert revived(leaper.Board().solve((0, 0), (10**18, 0))).moves == 5 * 10**17
    with pytest.raises(ValueError, match="too long to pickle"):
        pickle.dumps(leaper.Board(10**9, 2).solve((0, 0), (10**9 - 4, 0)))
    results = leaper.run_experiment(instances=2, range=5)
    assert str(revived(results)) == str(results)
    assert revived(maze.solve)().cost == 4


@pytest.mark.parametrize("version", [1, 2])
def test_each_released_format_opens_whole(checkout, version):
    folder = checkout / "tests" / "frozen" / f"pickle-{version}"
    old = {file.stem: pickle.loads(file.read_bytes()) for file in folder.glob("*.pickle")}

    grid = old.pop("grid")
    assert grid.to_costs().tolist() == [[1, 2.5, 0], [0, 1, 1]]
    grid.set_open((2, 0), True)
    assert grid.cost((2, 0)) == 7

    maze, route = old.pop("map"), old.pop("route")
    assert maze == leaper.parse_map("S.!.\n#..E")
    assert (maze.label, maze.terrain((2, 0)), maze.solve().cost) == ("mine", "magma", 4)
    assert (route.status, route.cost, route.directions) == ("found", 4, "RDRR")
    assert route.engine == ("" if version == 1 else "corridors")
    assert old.pop("method")().cost == 4
    assert old.pop("picture").svg() == maze.draw().svg()
    assert str(old.pop("route_report")) == "legal and cheapest: 4"
    assert old.pop("search_event") == ("generated", (0, 0), (0, 0), 0, 4)

    robot = old.pop("robot_map")
    assert robot.frame == old.pop("frame") == (2, 1, 2, 0.5)
    assert robot.to_open().tolist() == [[False] * 4, [False, True, True, False]]
    assert (robot.format, robot.moves) == ("ros", "octile")
    assert robot.solve(leaper.Square(1, 1), leaper.Square(2, 1)).cost == 2

    assert old.pop("board") == leaper.Board(9, 7, blocked=[(1, 2)])
    assert old.pop("square") == leaper.Square(3, -4)
    report = old.pop("heuristic_report")
    assert (report.admissible, report.range) == (False, 5)
    assert report.counterexample == old.pop("estimate") == ((2, 1), 2, 1)
    results = old.pop("experiment")
    targets = np.column_stack([results["x"], results["y"]])
    assert len(targets) == 8
    assert results["length"].tolist() == leaper.knight_distance((0, 0), targets).tolist()

    if version >= 2:
        assert old.pop("proof").admissible is False
        drawing = old.pop("drawing")
        assert (drawing.solve().cost, drawing.shape, vars(drawing).get("lattice")) == (
            3,
            (2, 2),
            None,
        )
        assert drawing == leaper.parse_map("+-+-+\n|S|E|\n+ + +\n|   |\n+-+-+\n")
        routes = old.pop("routes")
        assert (routes.count, len(list(routes)), routes.route.moves) == (6, 6, 4)
    assert not old


def test_the_old_defaults_keep_their_meaning(checkout):
    """Release 0.1 wrote these. There no route cost -1, and a king passed no corner."""
    old = pickle.loads((checkout / "tests/frozen/pickle-2-defaults/all.pickle").read_bytes())
    assert (old["no route"].cost, old["no route"].moves) == (np.inf, -1)
    assert (old["report"].cost, old["report"].least_cost, old["state route"].cost) == (np.inf,) * 3
    assert old["zero wall"].to_walls().tolist() == [[False, True, False]]
    assert (old["king's map"].corner_cutting, old["king's map"].solve().cost) == ("none", 2)
    assert old["king's index"].cost((0, 0), (1, 1)) == 2
    assert [path.tolist() for path in old["king's routes"]] == [[[0, 0], [0, 1], [1, 1]]]
    assert "1 cheapest route" in old["picture of routes"].svg()

    robot, route = old["robot's map"], old["robot's route"]
    assert (route.cost, route.length, route.waypoints[-1].tolist()) == (2, 2, [2, 0])
    assert robot.draw(route).svg() == robot.solve(*list(route)[::2]).draw().svg()

    drawing = old["edited drawing"]
    assert (drawing.solve().cost, drawing.is_open((0, 1))) == (1, False)
    assert [path.tolist() for path in old["drawing's routes"]] == [[[0, 0], [0, 1], [1, 1], [1, 0]]]
    assert old["lattice"].solve().cost == 3


def test_an_old_drawing_keeps_the_edits_of_its_lattice(checkout):
    """Release 0.1 wrote these, each with the matrix that it gave for all six cells."""
    folder = checkout / "tests" / "frozen" / "pickle-2-lattices"
    cells = np.argwhere(np.ones((3, 2)))

    def load(name):
        return pickle.loads((folder / f"{name}.pickle").read_bytes())

    matrices = load("matrices")
    for name in ("dear-cell", "all-dearer", "open-corner"):
        drawing = load(name)
        assert drawing.matrix(cells).tolist() == matrices[name], name
        assert drawing.lattice.matrix(2 * cells + 1).tolist() == matrices[name], name
    for name in ("dear-passage", "short-cut"):
        with pytest.raises(ValueError, match="attribute `lattice`") as refusal:
            load(name)
        assert refusal.value.lattice.matrix(2 * cells + 1).tolist() == matrices[name], name
    assert len(list(folder.iterdir())) == len(matrices) + 1 == 6


def test_format_3_opens_whole(checkout):
    folder = checkout / "tests" / "frozen" / "pickle-3"
    old = {file.stem: pickle.loads(file.read_bytes()) for file in folder.glob("*.pickle")}

    grid = old.pop("grid")
    assert grid.to_costs(np.inf).tolist() == [[1, 0, np.inf], [np.inf, 2.5, 1]]
    assert grid.cost((2, 0)) == 7
    maze = old.pop("map")
    assert maze == leaper.parse_map("a.S.AE!", keys="a", turn_cost=0.5, facing="L")
    assert (maze.label, maze.terrain((6, 0)), maze.solve().cost) == ("mine", "magma", 8)
    assert old.pop("picture").svg() == maze.solve().draw().svg()
    assert old.pop("levels").solve().path.tolist() == [[0, 0, 0], [0, 0, 1], [1, 0, 1]]
    assert old.pop("drawing") == leaper.parse_map("+-+-+\n|S|E|\n+ + +\n|   |\n+-+-+\n")
    raster = old.pop("raster")
    assert (raster.cell_size, raster.step_cost, raster.solve().cost) == (30, "mean", 60)

    robot, route = old.pop("robot_map"), old.pop("route")
    assert (robot.frame, robot.radius, robot.moves) == ((0.5, 1, 2, 0), 0.5, "octile")
    assert robot.to_open().tolist() == [[False, False, True, True, True]]
    assert (route.cost, route.waypoints[:, 0].tolist()) == (1, [2.25, 2.75, 3.25])
    assert old.pop("field").distances.tolist() == [[np.inf, np.inf, 0, 0.5, np.inf]]
    assert old.pop("index").cost((2.1, 2.1), (3.1, 2.1)) == 1
    assert old.pop("any_angle_route").waypoints.tolist() == [[1.125, 2.25], [2.5, 2.125]]
    smoothed = old.pop("smoothed_route")
    assert (smoothed.path.tolist(), smoothed.cost, smoothed.cheapest) == (
        [[0, 0], [4, 3]],
        5,
        False,
    )
    assert old.pop("wrapping_route").directions == "L"
    assert old.pop("no_route").cost == old.pop("state_route").cost == np.inf

    routes = old.pop("routes")
    assert (routes.count, len(list(routes)), routes.route.moves) == (6, 6, 4)
    assert "6 cheapest routes" in old.pop("routes_picture").svg()
    assert old.pop("search_picture").gif().startswith(b"GIF")
    assert old.pop("field_picture").svg() == leaper.Grid(3, 3).field((0, 0)).draw().svg()
    search, state_search = old.pop("search"), old.pop("state_search")
    assert (search.route().expanded, search.advance(99), search.route().cost) == (2, "found", 8)
    assert (state_search.route().expanded, state_search.finish().path) == (1, [0, 1, 2])
    assert old.pop("board") == leaper.Board(9, 7, blocked=[(1, 2)])
    assert old.pop("route_report").misstated
    assert old.pop("judgement").verdict == "wrong"
    assert old.pop("heuristic_report").admissible is old.pop("proof").admissible is False
    assert len(old.pop("experiment")["x"]) == 8
    assert not old


def test_another_format_is_refused():
    restore, (cls, version, state), _ = leaper.Grid(2, 2).__reduce__()
    with pytest.raises(ValueError, match=f"pickled in format {version + 1}"):
        restore(cls, version + 1, state)


def test_the_dask_example_on_a_local_cluster(checkout, run_script):
    output = run_script(f"""
        import logging, subprocess, sys
        from distributed import LocalCluster

        if __name__ == "__main__":
            with LocalCluster(
                n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None,
                scheduler_kwargs={{"dashboard_address": "127.0.0.1:0"}},
                silence_logs=logging.CRITICAL,
            ) as cluster:
                example = {str(checkout / "python" / "examples" / "dask_batch.py")!r}
                subprocess.run([sys.executable, example, cluster.scheduler_address], check=True)
    """)
    maze = leaper.generate_maze("rooms", 512, 512)
    queries = np.random.default_rng(1).choice(np.argwhere(maze.to_open().T), (10_000, 2))
    costs = maze.solve_many(queries[:, 0], queries[:, 1])["cost"]
    assert output == f"mean cost: {costs.mean():.4f}"
