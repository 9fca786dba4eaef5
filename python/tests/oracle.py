"""Plain Dijkstra on lists, and a replay of routes. Nothing here uses the module."""

import heapq
import itertools
import math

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
