import numpy as np
import pytest

from optscape.core.rows import Case
from optscape.probes.sample import Sample
from optscape.problems.bbob import Bbob

PROBLEM = Bbob().problem(8, 3)


def observe(probe, repetition=0, seed=0):
    [batch] = probe.observe(PROBLEM, Case(8, 3, 1, 0, repetition), seed)
    return batch


@pytest.mark.parametrize("design", ["lhs", "sobol", "uniform"])
def test_samples_are_seeded_counted_and_inside_the_box(design):
    probe = Sample(design=design)
    batch = observe(probe)
    assert batch.x.shape == (1, 150, 3)
    assert batch.rows["evaluations"].tolist() == [150]
    assert 4.5 < np.abs(batch.x).max() <= 5
    np.testing.assert_array_equal(batch.y[0, :, 0], PROBLEM(batch.x[0]))
    np.testing.assert_array_equal(batch.x, observe(probe).x)
    assert not np.isin(batch.x, [observe(probe, repetition=1).x, observe(probe, seed=1).x]).any()


@pytest.mark.parametrize(("design", "points"), [("lhs", 37), ("sobol", 64), ("sobol", 1)])
def test_each_slice_of_each_variable_holds_one_point(design, points):
    slices = np.floor((observe(Sample(design=design, points=points)).x[0] + 5) / 10 * points)
    assert (np.sort(slices, axis=0) == np.arange(points)[:, None]).all()
