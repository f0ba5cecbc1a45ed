import numpy as np
import pytest

from optscape.core.errors import InputError
from optscape.core.probe import Batch
from optscape.core.rows import Case
from optscape.pipeline import store
from optscape.pipeline.running.runner import make
from optscape.representations.cloud import Cloud
from optscape.representations.ela.representation import Ela
from optscape.representations.feature_sets import Combined


def test_parts_stand_side_by_side_under_their_names():
    x = np.random.default_rng(0).random((60, 2))
    batch = Batch.of_sample(x, np.sin(5 * x).sum(axis=1), np.array([[0.0, 1], [0, 1]]), Case(1, 2, 1, 0, 0))
    parts = {"plain": Ela(), "ranks": Ela(views=["rank"])}
    both = Combined(parts=parts, features=["ela_distr.skewness", "ranks/*nb_fitness.cor"])
    expected = [
        part.transform(batch)[0, part.columns().index(name.rpartition("/")[2])]
        for name in both.columns()
        for key, part in parts.items()
        if name.startswith(f"{key}/") or name in part.columns()
    ]
    assert len(expected) >= 2
    assert both.apply({}, batch).tolist() == [expected]


def test_what_cannot_be_combined_is_refused():
    with pytest.raises(InputError, match="cloud gives no vector"):
        Combined(parts={"ela": Ela(), "cloud": Cloud()})
    with pytest.raises(InputError, match="'ela_metta' names no feature"):
        Combined(parts={"ela": Ela()}, features="ela_metta")


def test_a_pretrained_part_gives_the_features_that_it_gives_alone(plan):
    def rows(*overrides):
        planned = plan("scale=smoke", "suite.dimensions=2", "model=knn", *overrides)
        return store.load(make(planned.scores[-1].inputs["rows"][0]))["values"]

    chosen = "representation.parts=[ela,deep_ela]", "representation.features=[nbc,deep_ela]"
    both = rows("representation=combined", *chosen)
    np.testing.assert_array_equal(both[:, 5:], rows("representation=deep_ela"))
