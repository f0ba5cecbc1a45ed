import numpy as np
import pytest

import optscape

cocoex = pytest.importorskip("cocoex")


@pytest.mark.parametrize("seed", range(8))
def test_values_constraints_and_the_optimum_are_those_of_coco(seed, tmp_path, monkeypatch):
    rng = np.random.default_rng(seed)
    function, dimension, instance = (
        rng.integers(1, 55),
        rng.choice([2, 3, 5, 10, 20, 40]),
        rng.integers(1, 16),
    )
    ours = optscape.problem("bbob_constrained", int(function), int(dimension), int(instance))
    suite = cocoex.Suite("bbob-constrained", f"instances:{instance}", f"dimensions:{dimension}")
    theirs = suite.get_problem_by_function_dimension_instance(function, dimension, instance)
    outcome = ours.outcome(x := rng.uniform(-5, 5, dimension))
    assert (outcome.value, outcome.constraints.tolist()) == (theirs(x), theirs.constraint(x).tolist())
    assert ours.outcome(ours.x0).violation == 0
    monkeypatch.chdir(tmp_path)
    theirs._best_parameter("print")
    assert ours.optimum == pytest.approx(theirs(np.loadtxt("._bbob_problem_best_parameter.txt")), rel=1e-12)
