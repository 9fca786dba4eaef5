"""The GIL, Ctrl-C, and uses that could crash or hang the interpreter."""

import sys
import threading
import time

import pytest

import leaper

CALLS = {
    "solve": lambda grid: grid.solve((0, 0), (499, 499), algorithm="dijkstra"),
    "batch": lambda grid: grid.solve_many((0, 0), [(499, 499)] * 2, algorithm="dijkstra"),
    "field": lambda grid: grid.field((0, 0), moves="octile"),
    "index": lambda grid: leaper.Index(grid),
    "board": lambda grid: leaper.Board().solve((0, 0), (200, 200), algorithm="bfs"),
    "check": lambda grid: leaper.check_heuristic("dx / 2", range=500),
}


@pytest.mark.parametrize("call", CALLS)
def test_searches_release_the_gil(call):
    """Threads are not made to take turns here, so this one runs only when the other lets go."""
    grid = leaper.Grid(500, 500)
    order = []

    def search():
        deadline = time.monotonic() + 60
        while not order and time.monotonic() < deadline:
            CALLS[call](grid)
        order.append("searcher")

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        thread = threading.Thread(target=search)
        thread.start()
        order.append("main")
        thread.join()
    finally:
        sys.setswitchinterval(interval)
    assert order == ["main", "searcher"]


@pytest.mark.parametrize(
    "hours_of_work",
    [
        "grid.solve_many((0, 0), goals, algorithm='dijkstra')",
        "grid.solve_many((0, 0), goals, algorithm='dijkstra', threads=1)",
        "grid.solve_many((0, 0), goals, heuristic=min)",
        "leaper.Board().solve_many((0, 0), goals, algorithm='bfs')",
        "leaper.run_experiment(instances=10**6)",
        "leaper.run_experiment(['zero'], instances=1, range=10**6, max_expanded=10**12)",
        "leaper.Board().solve((0, 0), (10**9, 0), algorithm='bfs', max_expanded=10**12)",
        "leaper.Board().solve_many((0, 0), [(10**9, 0)] * 2, algorithm='bfs', max_expanded=10**12)",
        "leaper.Grid(30000, 30000).solve((0, 0), (29999, 29999), algorithm='dijkstra')",
        "leaper.Board(10**7, 2).count_routes((0, 0), (9**7, 0), moves='king', max_expanded=10**12)",
        "sum(map(len, grid.count_routes((0, 0), (99, 99))))",
        "sum(map(len, leaper.Board().solve((0, 0), (10**18, 0))))",
    ],
)
def test_ctrl_c_stops_long_work(run_script, hours_of_work):
    # Quick queries come first, in case the batch should judge its pace by them.
    output = run_script(f"""
        import signal
        signal.signal(signal.SIGALRM, signal.default_int_handler)
        grid = leaper.Grid(400, 400)
        goals = np.repeat([(0, 1), (399, 399)], [1000, 10**6], axis=0)
        try:
            signal.setitimer(signal.ITIMER_REAL, 0.4)
            {hours_of_work}
        except KeyboardInterrupt:
            print(grid.solve((0, 0), (3, 4)).cost)
    """)
    assert output == "7.0"


def test_threads_search_while_others_edit(run_script):
    """One of two doors is always open, so each answer is that of one whole state or the other."""
    output = run_script("""
        import pickle, sys
        from concurrent.futures import ThreadPoolExecutor
        sys.setswitchinterval(1e-5)
        grid = leaper.Grid(101, 60)
        grid.set_open([(50, y) for y in range(59)], False)
        ends = (0, 0), (100, 0)

        def work(job):
            grid.set_open((50, 0), job % 2 == 0)
            grid.set_cost((0, 59), 1 + job % 3)
            return {
                grid.solve(*ends).cost,
                grid.solve(*ends, algorithm="dijkstra").cost,
                grid.field(ends[0]).distance(ends[1]),
                pickle.loads(pickle.dumps(grid)).solve(*ends).cost,
                *grid.solve_many(ends[0], [ends[1]] * 4)["cost"].tolist(),
            }

        with ThreadPoolExecutor(8) as pool:
            print(sorted(set().union(*pool.map(work, range(200)))))
    """)
    assert output == "[100.0, 218.0]"


def test_an_index_pickles_while_another_thread_edits_its_grid(run_script):
    output = run_script("""
        import pickle, sys, threading
        sys.setswitchinterval(1e-6)
        grid = leaper.Grid(6, 2)
        index, done = leaper.Index(grid), threading.Event()

        def edit():
            while not done.is_set():
                grid.set_open((2, 0), False)
                grid.set_open((2, 0), True)

        threading.Thread(target=edit, daemon=True).start()
        print({pickle.loads(pickle.dumps(index)).cost((0, 0), (5, 0)) for _ in range(300)})
        done.set()
    """)
    assert output == "{5.0}"


@pytest.mark.parametrize("place", ["leaper.Grid(9, 1)", "leaper.Board(9, 1)"])
@pytest.mark.parametrize("role", ["heuristic", "observer"])
def test_a_callback_may_edit_and_search_the_same_place(run_script, place, role):
    output = run_script(f"""
        import threading
        place = {place}
        inner = set()

        def meddle(*_):
            editor = threading.Thread(target=place.set_open, args=((4, 0), False))
            editor.start()
            editor.join()
            place.set_open((5, 0), False)
            inner.add(place.solve((0, 0), (8, 0), moves="orthogonal").cost)
            return 0

        print(place.solve((0, 0), (8, 0), moves="orthogonal", {role}=meddle).cost, inner)
    """)
    assert output == "8.0 {inf}"


def test_endless_recursion_is_an_exception(run_script):
    output = run_script("""
        grid = leaper.Grid(4, 4)
        def heuristic(dx, dy):
            return grid.solve((0, 0), (3, 3), heuristic=heuristic).cost
        try:
            heuristic(0, 0)
        except RecursionError:
            print(grid.solve((0, 0), (3, 3)).cost)
    """)
    assert output == "6.0"


@pytest.mark.parametrize(
    "call",
    [
        "grid.solve((0, 0), (1, 1))",
        "grid.solve((0, 0), (99, 99), heuristic=lambda dx, dy: 0)",
        "grid.solve_many((0, 0), [(99, 99)] * 1000, algorithm='dijkstra')",
    ],
)
def test_the_interpreter_exits_while_daemon_threads_search(run_script, call):
    output = run_script(f"""
        import sys, threading, time
        grid = leaper.Grid(100, 100)

        def search():
            while True:
                {call}

        class SlowExit:
            def __del__(self, sleep=time.sleep):
                sleep(0.2)

        for _ in range(3):
            threading.Thread(target=search, daemon=True).start()
        time.sleep(0.1)
        sys.modules["slow_exit"] = SlowExit()
        print("exiting")
    """)
    assert output == "exiting"


def test_a_batch_in_a_forked_process(run_script):
    output = run_script("""
        import multiprocessing
        grid = leaper.Grid(50, 50)
        def total(_):
            return int(grid.solve_many((0, 0), [(49, 49)] * 100)["moves"].sum())
        total(0)
        with multiprocessing.get_context("fork").Pool(2) as pool:
            print(pool.map(total, range(2)))
    """)
    assert output == "[9800, 9800]"


def test_results_outlive_what_made_them(run_script):
    output = run_script("""
        import gc, weakref
        squares = iter(leaper.Grid(3, 1).solve((0, 0), (2, 0)))
        path = leaper.Grid(3, 1).solve((0, 0), (2, 0)).path
        grid = leaper.Grid(3, 1)
        grid.route = grid.solve((0, 0), (2, 0))
        cycle = weakref.ref(grid)
        del grid
        gc.collect()
        print([square.x for square in squares], path[:, 0].tolist(), cycle())
    """)
    assert output == "[0, 1, 2] [0, 1, 2] None"


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
def test_a_subclass_that_forgets_to_initialise():
    class Careless(leaper.Grid):
        def __init__(self):
            pass

    with pytest.raises(TypeError):
        Careless().solve((0, 0), (0, 0))


@pytest.mark.skipif(sys.platform != "linux", reason="needs a limit on the address space")
def test_running_out_of_memory_is_an_exception(run_script):
    output = run_script("""
        import pathlib, resource
        pages = int(pathlib.Path("/proc/self/statm").read_text().split()[0])
        limit = pages * resource.getpagesize() + 100 * 2**20
        resource.setrlimit(resource.RLIMIT_AS, (limit, limit))
        try:
            leaper.Grid(16384, 16384).field((0, 0))
        except MemoryError:
            print(leaper.Grid(3, 3).solve((0, 0), (2, 2)).cost)
    """)
    assert output == "4.0"
