"""Plain Dijkstra on lists, and a replay of routes. Nothing here uses the module."""

import heapq
import itertools
import math
from functools import cache

import numpy as np

LEAPS = {
    "orthogonal": [(0, 1)],
    "king": [(0, 1), (1, 1)],
    "octile": [(0, 1), (1, 1)],
    "knight": [(1, 2)],
    "knight+0,1": [(1, 2), (0, 1)],
}


def steps_of(leaps):
    return {
        (sx * dx, sy * dy)
        for leap in leaps
        for dx, dy in (leap, leap[::-1])
        for sx, sy in itertools.product((1, -1), repeat=2)
    }


def successors(costs, square, moves="orthogonal", corner_cutting=None):
    """`costs` is a list of rows, with infinity for a wall."""

    def cost(x, y):
        return costs[y][x] if 0 <= y < len(costs) and 0 <= x < len(costs[0]) else math.inf

    x, y = square
    allowed = ["none", "one", "both"].index(
        corner_cutting or ("both" if moves == "king" else "none")
    )
    for dx, dy in steps_of(LEAPS.get(moves, [moves])):
        is_diagonal = abs(dx) == abs(dy) == 1
        walls = math.isinf(cost(x + dx, y)) + math.isinf(cost(x, y + dy)) if is_diagonal else 0
        if cost(x + dx, y + dy) < math.inf and walls <= allowed:
            length = math.sqrt(2) if is_diagonal and moves == "octile" else 1
            yield (x + dx, y + dy), length * cost(x + dx, y + dy)


def dijkstra(starts, successors_of):
    """The least cost of each state that the starts reach."""
    least, frontier = {}, sorted((0, start) for start in starts)
    while frontier:
        g, state = heapq.heappop(frontier)
        if state not in least:
            least[state] = g
            for other, cost in successors_of(state):
                heapq.heappush(frontier, (g + cost, other))
    return least


def distances(costs, starts, moves="orthogonal", corner_cutting=None):
    """An array indexed [y, x], with infinity where no start reaches."""
    rows = np.asarray(costs, float).tolist()
    result = np.full(np.shape(costs), np.inf)
    open_starts = [(x, y) for x, y in starts if rows[y][x] < math.inf]
    least = dijkstra(open_starts, lambda square: successors(rows, square, moves, corner_cutting))
    for (x, y), cost in least.items():
        result[y, x] = cost
    return result


def replay(costs, path, moves="orthogonal", corner_cutting=None):
    """The cost of a path, and infinity for an empty one. An illegal step raises KeyError."""
    rows = np.asarray(costs, float).tolist()
    steps = itertools.pairwise(map(tuple, np.asarray(path).tolist()))
    total = sum(dict(successors(rows, here, moves, corner_cutting))[there] for here, there in steps)
    return total if len(path) else math.inf


def _is_in_sight(rows, a, b):
    """It looks around each point where the line meets a square's side, and between those."""

    def is_wall(x, y):
        return not (0 <= y < len(rows) and 0 <= x < len(rows[0])) or rows[y][x] == "#"

    (ax, ay), (bx, by) = a, b
    crossings = {0, 1}
    for first, last in ((ax, bx), (ay, by)):
        sides = range(math.ceil(min(first, last) - 0.5), math.floor(max(first, last) - 0.5) + 1)
        crossings |= {(side + 0.5 - first) / (last - first) for side in sides if last != first}
    times = sorted(crossings)
    for t in times[1:-1] + [(one + other) / 2 for one, other in itertools.pairwise(times)]:
        x, y = ax + t * (bx - ax), ay + t * (by - ay)
        around = [
            is_wall(round(x + dx), round(y + dy)) for dx in (-1e-9, 1e-9) for dy in (-1e-9, 1e-9)
        ]
        if all(around) or around in ([True, False, False, True], [False, True, True, False]):
            return False
    return True


@cache
def any_angle_costs(rows, start, goals):
    """Dijkstra over the corners of the squares, for rows of text in which '#' is a wall."""

    def walls_at(x, y):
        return [rows[y + dy][x + dx] for dx in (0, 1) for dy in (0, 1)].count("#")

    inner = itertools.product(range(len(rows[0]) - 1), range(len(rows) - 1))
    points = [*goals, *((x + 0.5, y + 0.5) for x, y in inner if walls_at(x, y) == 1)]

    def lines_from(point):
        return ((to, math.dist(point, to)) for to in points if _is_in_sight(rows, point, to))

    least = dijkstra([start], lines_from)
    return np.array([least.get(goal, math.inf) for goal in goals])


def random_costs(seed, height, width, weighted=False):
    """A quarter of the squares are walls, but the four in the top left corner are open."""
    random = np.random.default_rng(seed)
    costs = random.integers(1, 40, (height, width)) / 8 if weighted else np.ones((height, width))
    walls = random.random((height, width)) < 0.25
    walls[:2, :2] = False
    return np.where(walls, np.inf, costs)


def every_square(height, width):
    """An array whose [y, x] is (x, y)."""
    return np.stack(np.meshgrid(np.arange(width), np.arange(height)), axis=-1)
