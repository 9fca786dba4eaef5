"""The textbook methods, on maps, over a user's own states and in experiments."""

import pickle

import pytest

import leaper

# The toll road from s to g looks nearer, but costs 10. Each road is one-way.
ROADS = {"s": [("a", 1), ("t", 1)], "a": [("b", 1)], "b": [("g", 1)], "t": [("g", 9)], "g": []}
ESTIMATES = {"s": 2, "a": 2, "b": 1, "t": 1, "g": 0}


def roads_to(town):
    return [(start, cost) for start in ROADS for end, cost in ROADS[start] if end == town]


def is_goal(town):
    return town == "g"


def marsh():
    """The straight way costs 9 + 1, and the way round 4."""
    return leaper.Grid.from_costs([[1, 9, 1], [1, 1, 1]])


@pytest.mark.parametrize("options", [{"algorithm": "greedy"}, {"weight": 9}])
def test_a_dearer_route_says_so(options):
    route = marsh().solve((0, 0), (2, 0), **options)
    assert (route.cost, route.may_miss, route.cheapest, route.least_cost) == (10, True, False, None)
    assert "may not be the cheapest" in repr(route)

    checked = marsh().solve((0, 0), (2, 0), check_cheapest=True, **options)
    for route in (checked, pickle.loads(pickle.dumps(checked))):
        assert (route.cheapest, route.least_cost, route.peak_frontier) == (False, 4, 3)
        assert 1 + route.branching + route.branching**2 == pytest.approx(5)


@pytest.mark.parametrize("algorithm", ["idastar", "bidirectional"])
def test_the_exact_methods_need_no_check(algorithm):
    route = marsh().solve((0, 0), (2, 0), algorithm=algorithm)
    assert (route.cost, route.may_miss, route.cheapest) == (4, False, True)
    assert leaper.Board(8, 8).solve((0, 0), (7, 7), algorithm=algorithm).moves == 6


def test_own_states_count_as_a_trace_by_hand_does():
    def outcome(route):
        return "".join(route.path), route.cost, route.expanded, route.generated, route.cheapest

    problem = ("s", ROADS.get, is_goal)
    assert outcome(leaper.dfs(*problem)) == ("stg", 10, 2, 4, False)
    assert outcome(leaper.greedy(*problem, ESTIMATES.get)) == ("stg", 10, 2, 4, False)
    assert outcome(leaper.weighted_astar(*problem, ESTIMATES.get, 5)) == ("stg", 10, 2, 4, False)
    assert outcome(leaper.idastar(*problem, ESTIMATES.get)) == ("sabg", 3, 2 + 3, 4 + 5, True)
    assert outcome(leaper.bidirectional("s", ROADS.get, roads_to, "g")) == ("sabg", 3, 4, 8, True)


def test_a_search_of_own_states_pickles_and_keeps_to_its_budget():
    search = leaper.begin_bidirectional("s", ROADS.get, roads_to, "g")
    assert search.advance(1) == "searching"
    assert pickle.loads(pickle.dumps(search)).finish().cost == 3
    endless = leaper.idastar(0, lambda n: [(n + 1, 1)], is_goal, lambda n: 0, max_expanded=50)
    assert (endless.status, endless.expanded) == ("limit-reached", 50)


def test_an_experiment_compares_methods(tmp_path):
    results = leaper.run_experiment(
        {"mine": "manhattan"},
        algorithms=["dijkstra", "greedy", "astar"],
        weights=[1, 9],
        map=marsh(),
        instances=20,
        scale="linear",
    )
    assert results["heuristic"][:4].tolist() == ["", "mine", "mine", "9 * (mine)"]
    assert results["least_cost"].tolist() == results["cost"][::4].repeat(4).tolist()
    assert results["suboptimal"].tolist() == (results["cost"] > results["least_cost"]).tolist()
    assert results["suboptimal"][1::4].any()
    assert "greedy mine" in str(results)
    pickle.loads(pickle.dumps(results)).save(tmp_path)
    assert "20 random queries on a 3x2 map" in (tmp_path / "time.svg").read_text()
    with pytest.raises(ValueError, match="maze='braid'"):
        leaper.run_experiment(size=(9, 9))
