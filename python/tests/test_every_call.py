"""Crosses every call with every kind of map. Each equals the oracle, or is a listed refusal."""

import itertools
import math
import pickle
from dataclasses import dataclass, field
from functools import cache

import numpy as np
import pytest

import leaper
import oracle
from leaper import Frame, Map

ROOM = ["......", ".##.#.", "...#..", "#....#"]
DRAWING = """\
+--+--+--+--+
|S |     |  |
+  +  +  +  +
|     |     |
+--+  +--+  +
|        | E|
+--+--+--+--+
"""


def costs_of(rows):
    return np.array([[{"#": np.inf}.get(c, int(c) if c.isdigit() else 1) for c in r] for r in rows])


@dataclass
class Kind:
    """A map, and its meaning in terms that the oracle understands."""

    make: object
    levels: list = field(default_factory=lambda: [ROOM])
    refuses: str = ""
    moves: str = "orthogonal"
    side: float = 1
    in_metres: bool = False
    wraps: bool = False
    turn_cost: float = 0
    thin_walls: str = ""

    def __hash__(self):
        return id(self)

    @property
    def squares(self):
        ranges = range(len(self.levels[0][0])), range(len(self.levels[0])), range(len(self.levels))
        return list(itertools.product(*ranges))

    def symbol(self, square):
        return self.levels[square[2]][square[1]][square[0]]

    def neighbours(self, square):
        x, y, z = square
        costs = costs_of(self.levels[z])
        height, width = costs.shape
        shift = (width, height) if self.wraps else (0, 0)
        tiles = np.tile(costs, (3, 3)) if self.wraps else costs
        for (nx, ny), cost in oracle.successors(tiles, (x + shift[0], y + shift[1]), self.moves):
            dx, dy = nx - shift[0] - x, ny - shift[1] - y
            lines = self.thin_walls.splitlines()
            if not lines or lines[2 * y + 1 + dy][3 * x + 1 + {-1: -1, 0: 0, 1: 2}[dx]] == " ":
                yield (nx % width, ny % height, z), (dx, dy), cost
        for other in (z - 1, z + 1):
            if 0 <= other < len(self.levels) and self.symbol((x, y, other)) != "#":
                yield (x, y, other), (0, 0), 1

    def successors(self, state):
        square, has_key, heading = state
        for other, step, cost in self.neighbours(square):
            turns = 1 - np.dot(heading, step) if any(heading) else 0
            if has_key or self.symbol(other) != "A":
                after = (
                    other,
                    has_key or self.symbol(other) == "a",
                    step if self.turn_cost else (0, 0),
                )
                yield after, cost * self.side + turns * self.turn_cost

    @cache  # noqa: B019
    def least(self, start):
        """The cost from the start to each square, in the order of `squares`."""
        costs = dict.fromkeys(self.squares, math.inf)
        for state, cost in oracle.dijkstra([(start, False, (0, 0))], self.successors).items():
            costs[state[0]] = min(costs[state[0]], cost)
        return np.array(list(costs.values()))

    def count(self, state, goal, left):
        if state[0] == goal and abs(left) < 1e-9:
            return 1
        steps = self.successors(state)
        return sum(
            self.count(after, goal, left - cost) for after, cost in steps if cost < left + 1e-9
        )

    def written(self, square):
        """The square as a user gives it. A point in metres lies off its square's centre."""
        x, y, _ = square
        if self.in_metres:
            return 10 + (x + 0.3) * self.side, 20 + (len(self.levels[0]) - y - 0.6) * self.side
        return square if len(self.levels) > 1 else (x, y)


def room(**settings):
    return Map.from_costs(costs_of(ROOM), **settings)


def with_radius():
    hall = Map(6, 4, radius=1)
    hall.set_open((2, 1), False)
    return hall


FRAME = Frame(0.25, 10, 20)
WEIGHTS = ["131#12", "1#9#31", "121511", "#41#11"]
FREE = ["100#12", "1#0#31", "120011", "#41#01"]
KEYS = ["..#...", ".a#.#.", "..A...", "###..#"]
LEVELS = [["..#.", "#.#."], [".#..", "...#"]]
RULES = "index search"
KINDS = {
    "grid": Kind(lambda: leaper.Grid.from_costs(costs_of(ROOM))),
    "costs": Kind(lambda: Map.from_costs(costs_of(WEIGHTS)), [WEIGHTS]),
    "free squares": Kind(lambda: Map.from_costs(costs_of(FREE), zero="free"), [FREE], "count"),
    "king": Kind(lambda: room(moves="king"), moves="king"),
    "knight": Kind(lambda: leaper.parse_map("\n".join(ROOM), moves="knight"), moves="knight"),
    "radius": Kind(with_radius, [["..#...", ".###..", "..#...", "......"]]),
    "cell size": Kind(lambda: room(cell_size=30), side=30),
    "metres": Kind(
        lambda: room(frame=FRAME, moves="octile"), moves="octile", side=0.25, in_metres=True
    ),
    "thin walls": Kind(lambda: leaper.parse_map(DRAWING), [["...."] * 3], thin_walls=DRAWING),
    "levels": Kind(lambda: Map.from_costs([costs_of(rows) for rows in LEVELS]), LEVELS, RULES),
    "wrap": Kind(lambda: room(wrap=True), refuses=RULES, wraps=True),
    "keys": Kind(lambda: leaper.parse_map("\n".join(KEYS), keys="a"), [KEYS], f"{RULES} field"),
    "turns in metres": Kind(
        lambda: room(frame=FRAME, turn_cost=0.4),
        refuses=f"{RULES} field",
        side=0.25,
        in_metres=True,
        turn_cost=0.4,
    ),
    "turns among thin walls": Kind(
        lambda: leaper.parse_map(DRAWING, turn_cost=3),
        [["...."] * 3],
        f"{RULES} field",
        turn_cost=3,
        thin_walls=DRAWING,
    ),
}


def finished(search):
    search.advance(10**6)
    return search.route()


def revived(value):
    return pickle.loads(pickle.dumps(value))


def reopened(map, folder):
    Map(map).save(folder / "saved.txt")
    return leaper.read_map(folder / "saved.txt")


def verified(map, start, goal):
    route = map.solve(start, goal)
    report = map.verify(route, start, goal, cost=route.cost)
    assert report.cheapest
    return report.least_cost


def each(cost):
    return lambda map, start, goals, _: [cost(map, start, goal) for goal in goals]


# Each gives the cost from one start to each goal. The first word of its name is what it needs.
CALLS = {
    "solve": each(lambda map, start, goal: map.solve(start, goal).cost),
    "solve by Dijkstra": each(lambda map, a, b: map.solve(a, b, algorithm="dijkstra").cost),
    "solve in a batch": lambda map, start, goals, _: map.solve_many(start, goals)["cost"],
    "solve an array": lambda map, start, goals, _: map.solve_many(start, np.array(goals))["cost"],
    "solve a copy": lambda map, start, goals, _: Map(map).matrix([start], goals)[0],
    "solve a pickle": lambda map, start, goals, _: revived(map).matrix([start], goals)[0],
    "solve a saved map": lambda map, a, goals, folder: reopened(map, folder).matrix([a], goals)[0],
    "solve and pickle": each(lambda map, start, goal: revived(map.solve(start, goal)).cost),
    "matrix": lambda map, start, goals, _: map.matrix([start], goals)[0],
    "verify": each(verified),
    "field": lambda map, start, goals, _: map.field(start).distance(goals),
    "field as an array": lambda map, start, goals, _: map.field(start).distances.T.ravel(),
    "field pickled": lambda map, start, goals, _: revived(map.field(start)).distance(goals),
    "index": lambda map, start, goals, _: leaper.Index(map).costs(start, goals),
    "index pickled": lambda map, a, goals, _: revived(leaper.Index(map)).matrix([a], goals)[0],
    "index route": each(lambda map, start, goal: leaper.Index(map).solve(start, goal).cost),
    "search": each(lambda map, start, goal: finished(map.search(start, goal)).cost),
    "search pickled": each(lambda map, a, b: finished(revived(map.search(a, b))).cost),
}
START = (0, 0, 0)


@pytest.mark.parametrize("call", CALLS)
@pytest.mark.parametrize("name", KINDS)
def test_each_cost_is_the_oracles_or_is_refused(name, call, tmp_path):
    kind = KINDS[name]
    question = kind.make(), kind.written(START), list(map(kind.written, kind.squares)), tmp_path
    if call.split()[0] in kind.refuses:
        with pytest.raises(ValueError, match=r"rules|levels|keys|turn_cost"):
            CALLS[call](*question)
    else:
        assert CALLS[call](*question) == pytest.approx(kind.least(START))


@pytest.mark.parametrize("name", KINDS)
def test_routes_their_counts_and_their_pictures(name):
    kind = KINDS[name]
    least = np.nan_to_num(kind.least(START), posinf=0)
    goal = kind.squares[least.argmax()]
    maze, ends = kind.make(), (kind.written(START), kind.written(goal))

    route = maze.solve(*ends)
    path = [(*square, 0)[:3] for square in route]
    assert route.path.tolist() == revived(route).path.tolist() == list(map(list, route))
    assert (path[0], path[-1]) == (START, goal)
    states = {(START, False, (0, 0)): 0}
    for square in path[1:]:
        [(state, total)] = states.items()
        states = {to: total + cost for to, cost in kind.successors(state) if to[0] == square}
    assert list(states.values()) == pytest.approx([least.max()])
    assert maze.to_open()[route.indices].all()
    assert maze.draw(revived(route)).svg() == route.draw().svg() != maze.draw().svg()

    if "count" in kind.refuses:
        with pytest.raises(ValueError, match=r"free|0"):
            maze.count_routes(*ends)
        return
    count = kind.count((START, False, (0, 0)), goal, least.max())
    for routes in (maze.count_routes(*ends), revived(maze.count_routes(*ends))):
        assert routes.count == len(list(routes)) == count
        assert routes.route.cost == pytest.approx(least.max())
        assert route.path.tolist() in [other.tolist() for other in routes]
        assert routes.contains(ends[1])


PLAIN_WALLS = ["grid", "king", "knight", "radius", "cell size", "metres"]


@pytest.mark.parametrize("call", CALLS)
@pytest.mark.parametrize("name", KINDS)
def test_at_any_angle_each_cost_is_the_oracles_or_is_refused(name, call, tmp_path):
    kind = KINDS[name]
    if name not in PLAIN_WALLS or call.split()[0] in ("field", "search"):
        start = kind.written(START)
        with pytest.raises(ValueError, match=r"any"):
            CALLS[call](Map(kind.make(), moves="any"), start, [start], tmp_path)
        return
    start, goals = (-0.25, 0.5), [(x - 0.125, y + 0.25) for x, y, _ in kind.squares]
    expected = kind.side * oracle.any_angle_costs(tuple(kind.levels[0]), start, tuple(goals))
    if kind.in_metres:
        start, *goals = [(10 + (x + 0.5) / 4, 20 + (3.5 - y) / 4) for x, y in (start, *goals)]
    assert CALLS[call](Map(kind.make(), moves="any"), start, goals, tmp_path) == pytest.approx(
        expected
    )


@pytest.mark.parametrize("name", KINDS)
def test_smoothing_is_verified_or_is_refused(name):
    kind = KINDS[name]
    maze, start = kind.make(), kind.written(START)
    if name == "knight" or "index" in kind.refuses:
        with pytest.raises(ValueError, match="smooth=True does not go with"):
            maze.solve(start, start, smooth=True)
        return
    goals = list(map(kind.written, kind.squares))
    costs = maze.solve_many(start, goals, smooth=True)["cost"]
    assert np.isfinite(costs).tolist() == np.isfinite(kind.least(START)).tolist()
    for goal, cost in zip(goals, costs, strict=True):
        if cost < math.inf:
            route = revived(maze.solve(start, goal, smooth=True))
            assert maze.verify(route, start, goal, smooth=True).cost == pytest.approx(cost)
