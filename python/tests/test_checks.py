"""The checker and the judge. Their verdicts are tested in C++; these see that each one arrives."""

import math
import sys

import numpy as np
import pytest

import leaper
import oracle


def test_a_route_is_legal_and_cheapest_or_not():
    maze = leaper.parse_map("S.E\n...")
    assert maze.verify(maze.solve()).cheapest
    detour = maze.verify([(0, 0), (0, 1), (1, 1), (2, 1), (2, 0)])
    assert (detour.legal, detour.cheapest, detour.cost, detour.least_cost) == (True, False, 4, 2)
    assert maze.verify("DRRU") == detour
    diagonals = [(0, 0), (1, 1), (2, 0)]
    report = maze.verify(diagonals)
    assert (report.legal, report.bad_step, report.cost) == (False, 1, math.inf)
    assert maze.verify(diagonals, moves="king").cheapest
    assert (maze.verify("", goal=(0, 0)).cheapest, maze.verify([]).cheapest) == (True, False)


def test_stated_numbers_are_checked():
    maze, sealed = leaper.parse_map("S.\n.E"), leaper.parse_map("S#E")
    assert maze.verify("RD", cost=2.0, count=2).cheapest
    assert maze.verify(None, cost=np.int64(2)).cheapest
    for report in (maze.verify("RD", cost=3), maze.verify("RD", count=1), maze.verify("9\nRD")):
        assert (report.cheapest, report.misstated) == (False, True)
    for claim in ({"route": "-1"}, {"route": None, "cost": -1}, {"route": [], "cost": math.inf}):
        assert (sealed.verify(**claim).cheapest, maze.verify(**claim).cheapest) == (True, False)
    with pytest.raises(ValueError, match="keep one"):
        maze.verify("2\nRD", cost=2)


def test_a_knights_route():
    assert leaper.verify_knight([(0, 0), (2, -1), (1, 1)], (0, 0), (1, 1), cost=2).cheapest
    assert leaper.verify_knight("a1 b3 d2", "a1", "d2").cheapest
    assert leaper.verify_knight([(0, 0), (1, 1)], (0, 0), (1, 1)).bad_step == 1
    assert leaper.verify_knight(None, (0, 0), (1, 0), cost=1).least_cost == 3


def test_the_cases_have_the_right_answers(tmp_path):
    cases = leaper.judge_cases("knight", cases=12, range=5, out=tmp_path)
    distances = oracle.distances(np.ones((31, 31)), [(15, 15)], "knight")
    assert len(cases) == 12
    for text, answer in cases:
        x, y = map(int, text.split())
        assert answer == distances[15 + y, 15 + x]
    assert (tmp_path / "012.in").read_text() == cases[-1][0]


def test_a_program_is_judged(tmp_path):
    cases = leaper.judge_cases("maze", cases=4, size=(4, 3))
    program = tmp_path / "recall.py"
    program.write_text(f"import sys; print({dict(cases)!r}[sys.stdin.read()])")
    judgement = leaper.judge("maze", [sys.executable, program], cases=4, size="4x3", time_limit=60)
    assert (bool(judgement), judgement.cases, judgement.verdict) == (True, 4, None)

    failure = leaper.judge("knight", ["echo", "99"], cases=4, time_limit=60)
    assert (bool(failure), failure.verdict, failure.got) == (False, "wrong", "99")
    assert failure.input.strip() in str(failure)
    with pytest.raises(TypeError, match="as a list"):
        leaper.judge("knight", "echo 99")
