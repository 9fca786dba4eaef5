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


def successors(costs, square, moves, corner_cutting):
    """`costs` is a list of rows, with 0 for a wall."""

    def cost(x, y):
        return costs[y][x] if 0 <= y < len(costs) and 0 <= x < len(costs[0]) else 0

    x, y = square
    for dx, dy in steps_of(LEAPS.get(moves, [moves])):
        is_diagonal = abs(dx) == abs(dy) == 1
        walls = (cost(x + dx, y) == 0) + (cost(x, y + dy) == 0) if is_diagonal else 0
        if cost(x + dx, y + dy) and walls <= ["none", "one", "both"].index(corner_cutting):
            length = math.sqrt(2) if is_diagonal and moves == "octile" else 1
            yield (x + dx, y + dy), length * cost(x + dx, y + dy)


def distances(costs, starts, moves="orthogonal", corner_cutting="none"):
    """An array indexed [y, x], with -1 where no start reaches."""
    rows = np.asarray(costs, float).tolist()
    result = np.full(np.shape(costs), -1.0)
    frontier = [(0, (x, y)) for x, y in starts if rows[y][x]]
    while frontier:
        g, (x, y) = heapq.heappop(frontier)
        if result[y, x] < 0:
            result[y, x] = g
            for square, cost in successors(rows, (x, y), moves, corner_cutting):
                heapq.heappush(frontier, (g + cost, square))
    return result


def replay(costs, path, moves="orthogonal", corner_cutting="none"):
    """The cost of a path; KeyError at an illegal step."""
    rows = np.asarray(costs, float).tolist()
    return sum(
        dict(successors(rows, here, moves, corner_cutting))[there]
        for here, there in itertools.pairwise(map(tuple, np.asarray(path).tolist()))
    )


def random_costs(seed, height, width, weighted=False):
    """A quarter walls, with the top left corner's four squares open."""
    random = np.random.default_rng(seed)
    costs = random.integers(1, 40, (height, width)) / 8 if weighted else np.ones((height, width))
    walls = random.random((height, width)) < 0.25
    walls[:2, :2] = False
    return np.where(walls, 0.0, costs)


def every_square(height, width):
    """An array whose [y, x] is (x, y)."""
    return np.stack(np.meshgrid(np.arange(width), np.arange(height)), axis=-1)
