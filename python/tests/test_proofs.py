"""prove_heuristic. The verdicts themselves are tested in C++."""

import pickle
from fractions import Fraction

import pytest

import leaper


def verdicts(proof):
    return proof.admissible, proof.consistent, proof.exact


def test_a_proof_says_why():
    proof = leaper.prove_heuristic("(dx + dy) / 3", range=9)
    assert verdicts(proof) == (True, True, False)
    assert (proof.reason, proof.counterexample, proof.check.range) == ("", None, 9)
    assert (proof.underestimate.square, proof.underestimate.distance) == ((1, 1), 2)
    assert "reduces it by at most" in proof.argument
    assert proof.argument.rstrip() in str(proof)
    assert verdicts(leaper.prove_heuristic("dx + dy", moves=(0, 1))) == (True, True, True)


def test_a_counterexample_keeps_its_digits():
    witness = leaper.prove_heuristic("dx * (0.5 + 1e-18) - 1").counterexample
    assert witness.square == (10**18 + 2, 1)
    assert Fraction(witness.estimate_digits) > int(witness.distance_digits) == 10**18 // 2 + 1


def test_an_inconsistency_is_one_move():
    proof = leaper.prove_heuristic("dx == 700 && dy == 700 ? 6 : 0")
    before, after = proof.inconsistency
    assert verdicts(proof) == (True, False, False)
    assert (before.square, before.estimate, after.estimate) == ((700, 700), 6, 0)
    assert sorted(abs(coordinate - 700) for coordinate in after.square) == [1, 2]


@pytest.mark.parametrize(
    ("heuristic", "options", "reason"),
    [
        (lambda dx, dy: dx / 2, {}, "write it as a formula"),
        ("dx / 2", {"budget": 5}, "5 steps"),
        ("bound", {"seconds": 1e-9}, "1e-09 s"),
    ],
)
def test_undecided(heuristic, options, reason):
    proof = leaper.prove_heuristic(heuristic, **options)
    assert proof.consistent is None
    assert reason in proof.reason
    assert proof.check is None if "seconds" in options else proof.check.admissible


@pytest.mark.parametrize("options", [{"budget": 0}, {"seconds": float("nan")}, {"range": 0}])
def test_bad_options(options):
    with pytest.raises(ValueError, match="give"):
        leaper.prove_heuristic("dx", **options)


def test_pickles_carry_the_version():
    proof = leaper.prove_heuristic("dx")
    for record in (proof, proof.counterexample, proof.check):
        assert pickle.loads(pickle.dumps(record)) == record
        restore, (cls, version, state), _ = record.__reduce__()
        with pytest.raises(ValueError, match="pickled in format"):
            restore(cls, version + 1, state)


def test_ctrl_c_stops_the_solver(run_script):
    output = run_script("""
        import signal
        signal.signal(signal.SIGALRM, signal.default_int_handler)
        hard = "+".join(f"abs(dx % {n} - dy % {n + 1}) / 9999" for n in range(7, 40))
        try:
            signal.setitimer(signal.ITIMER_REAL, 0.3)
            leaper.prove_heuristic(hard, range=1, budget=10**15, seconds=10**6)
        except KeyboardInterrupt:
            print("stopped")
    """)
    assert output == "stopped"
