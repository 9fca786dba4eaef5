"""Search over your own states."""

import itertools
import math
import random
import signal

import pytest

import leaper


def bellman_ford(arcs):
    least = {0: 0}
    for _ in arcs:
        for node, steps in enumerate(arcs):
            for other, cost in steps if node in least else ():
                least[other] = min(least.get(other, math.inf), least[node] + cost)
    return least


@pytest.mark.parametrize("scale", [1, 0.25])
def test_agrees_with_bellman_ford(scale):
    rng = random.Random(16)
    for _ in range(50):
        arcs = [[(rng.randrange(20), scale * rng.randrange(9)) for _ in "ab"] for _ in range(20)]
        route = leaper.dijkstra(0, arcs.__getitem__, (19).__eq__)
        assert route.cost == bellman_ford(arcs).get(19, math.inf)
        assert isinstance(route.cost, type(scale) if route else float)
        assert route.path[:1] + route.path[-1:] == ([0, 19] if route else [])


def test_any_hashable_state_in_slices():
    # -1 and -2 have one hash.
    search = leaper.begin_bfs(None, lambda n: [(n or 0) - 1], lambda n: n == -5)
    assert [search.advance(2) for _ in range(3)] == ["searching", "searching", "found"]
    assert search.route().path == [None, -1, -2, -3, -4, -5]

    def grow(word):
        return ((word + letter, 1) for letter in "ab")

    def missing(word):
        return 4 - len(word) if "abba".startswith(word) else math.inf

    route = leaper.astar("", grow, "abba".__eq__, missing)
    assert (route.cost, route.expanded) == (4, 4)
    assert leaper.dijkstra("", grow, "c".__eq__, max_expanded=9).status == "limit-reached"


@pytest.mark.parametrize(
    ("successors", "error"),
    [
        (lambda n: [(n + 1, -1)], ValueError),
        (lambda n: [(n + 1, math.nan)], ValueError),
        (lambda n: [(n + 1, 2**53)], ValueError),
        (lambda n: [n + 1], TypeError),
        (lambda n: [([n], 1)], TypeError),
        (lambda n: [(n + 1, 1 // (2 - n))], ZeroDivisionError),
    ],
)
def test_faults_pass_through(successors, error):
    with pytest.raises(error):
        leaper.dijkstra(0, successors, lambda n: n == 3)


def test_ctrl_c_stops_a_search_of_built_in_functions():
    before = signal.signal(signal.SIGVTALRM, signal.default_int_handler)
    try:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0.05)
        with pytest.raises(KeyboardInterrupt):
            leaper.bfs(0, itertools.repeat, bool)
    finally:
        signal.signal(signal.SIGVTALRM, before)
