import io
import subprocess
import sys
import zipfile

import numpy as np
import pytest
import skops.io

from optscape.core.errors import InputError
from optscape.core.examples import Costs, Examples, Queries
from optscape.core.targets import build
from optscape.models import recognition
from optscape.models.baselines import FixedSchedule
from optscape.models.knn import Knn
from optscape.models.mlp import Mlp
from optscape.pipeline.planning.catalog import Catalog
from optscape.problems.bbob import Bbob

PROBLEMS = Bbob(functions=[1, 2], dimensions=[2, 10]).problems()
# The best solver depends on the function and on the dimension.
COSTS = np.array([[1, 9, 9], [9, 1, 9], [9, 9, 1], [1, 9, 9]], dtype=float)


def examples(seed, count=200, costs=COSTS):
    """Column 1 tells the function. The others are noise, constant, undefined, or undefined in part."""
    rng = np.random.default_rng(seed)
    problem = np.arange(count) % 4
    x = rng.normal(size=(count, 5))
    x[:, 1] = 1e9 * (PROBLEMS["function"][problem] + 0.05 * x[:, 1])
    x[:, 2], x[:, 3], x[::7, 4] = 3, np.nan, np.inf
    return Examples(x, PROBLEMS["dimension"][problem], Costs(PROBLEMS, costs, problem, 100))


def named(name, **settings):
    shipped = {k: v for k, v in Catalog().component("model", name).items() if "${" not in str(v)}
    return build(shipped | settings)


def choices(model, train, seed=0):
    test = examples(2)
    return model.predict(model.fit(train, examples(1), seed), Queries(test.inputs, test.dimensions)).options[
        :, 0
    ]


@pytest.mark.parametrize(
    ("name", "settings"),
    [
        ("mlp", {"epochs": 20, "batch_size": 32}),
        (
            "mlp",
            {
                "epochs": 20,
                "batch_size": 32,
                "loss": "cross_entropy",
                "scaling": "standard",
                "missing": "drop",
            },
        ),
        ("recogniser", {"epochs": 20, "batch_size": 32}),
        ("rf", {"trees": 20}),
        ("svm", {"c": 10}),
        ("boosting", {"rounds": 20}),
        ("boosting", {"rounds": 20, "depth": 2}),
        ("knn", {}),
        ("regression", {"trees": 10}),
        ("regression", {"trees": 10, "log_costs": False}),
    ],
)
def test_each_model_learns_from_features_and_dimension_and_repeats(name, settings):
    model = named(name, **settings)
    chosen = choices(model, examples(0))
    assert examples(2).costs.mean(chosen) < 1.5
    np.testing.assert_array_equal(chosen, choices(model, examples(0)))


@pytest.mark.parametrize("name", ["rf", "svm", "boosting", "knn", "regression"])
def test_one_solver_that_is_always_best_is_learned(name):
    assert set(choices(named(name), examples(0, 12, np.tile([5.0, 1, 5], (4, 1))))) == {1}


@pytest.mark.parametrize(
    ("name", "settings"), [("rf", {"trees": 5}), ("svm", {}), ("boosting", {"rounds": 5})]
)
def test_feature_selection_finds_the_two_columns_that_matter(name, settings):
    state = named(name, select=3, missing="drop", **settings).fit(examples(0), examples(1), 0)
    assert state["columns.kept"][state["selected"]].tolist() == [1, 5]


def test_unscaled_columns_have_no_gaps_either():
    assert np.isfinite(Knn(scaling="none").columns({}, examples(0))).all()


def test_the_cost_sensitive_loss_avoids_a_solver_that_is_usually_best_but_can_be_ruinous():
    risky = np.array([[1, 2, 9], [1, 2, 9], [1, 2, 9], [100, 1, 9]], dtype=float)
    blind = Examples(np.zeros((200, 1)), np.full(200, 2), examples(0, costs=risky).costs)
    for loss, expected in (("cost_sensitive", 1), ("cross_entropy", 0)):
        model = Mlp(loss=loss, epochs=60, lr=0.05, layers=1, width=4, batch_norm=False)
        assert set(model.predict(model.fit(blind, blind, 0), blind).options[:, 0]) == {expected}


def test_recognition_weighs_a_small_doubt_by_its_cost():
    costs = np.array([[1, 2], [1, 2], [1000, 1], [1000, 1]], dtype=float)
    state = recognition.cost_table(examples(0, costs=costs).costs) | {"caution": np.array([0, 1])}
    decision = recognition.decide(state, np.log([[0.99, 0.01], [0.9999, 0.0001]]), np.array([2, 7]))
    assert decision.options[:, 0].tolist() == [1, 0]
    assert decision.confidence == pytest.approx([0.01, 0.9999])


def test_the_static_schedule_shares_effort_by_cost():
    costs = np.array([[1, 100, 100], [1, 100, 100], [100, 100, 9], [1, 100, 100]], dtype=float)
    model, rows = FixedSchedule(solvers=3, parts=4, per_dimension=True), examples(0, costs=costs)
    decision = model.predict(model.fit(rows, rows, 0), Queries(np.empty((2, 0)), np.array([2, 20])))
    # In 2-D, 1 / w + 9 / (1 - w) is least at w = 1/4.
    assert decision.labels("abc") == ["c:0.75;a:0.25", "a"]


def test_a_stored_estimator_holds_no_pickle_and_foreign_code_is_not_loaded():
    state = Knn().fit(examples(0), examples(1), 0)
    names = zipfile.ZipFile(io.BytesIO(state["estimator"].tobytes())).namelist()
    assert all(name.endswith((".json", ".npy")) for name in names)
    state["estimator"] = np.frombuffer(skops.io.dumps(examples), dtype=np.uint8)
    with pytest.raises(InputError, match=r"holds .*examples: list the package"):
        Knn().predict(state, examples(2))


def test_recognition_blends_the_costs_of_a_dimension_that_a_function_was_not_trained_in():
    known = Costs(PROBLEMS[:3], np.array([[1.0, 4], [9, 1], [1, 1024]]), np.arange(3), 2000)
    costs = recognition.cost_table(known)["costs"]
    assert costs[0].tolist() == [[1, 4], [1, 1024]]
    assert costs[1].tolist() == [[9, 1], pytest.approx([9**0.7, 8])]


def test_storing_an_estimator_imports_neither_torch_nor_dask():
    code = "import sys, optscape.models.estimator as e; e.import_skops()\n"
    code += "assert not {'torch', 'dask'} & sys.modules.keys()"
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.mark.parametrize(
    ("dimension", "loss", "choice"),
    [(3, 0.1, "specialist"), (10, 0.1, "safe"), (3, 0.6, "safe")],
    ids=["proven in a higher dimension", "only in lower ones", "by a network that learned nothing"],
)
def test_a_specialist_is_trusted_in_a_new_dimension_only_where_it_is_proven(dimension, loss, choice):
    problems = Bbob(functions=[1, 2, 3], dimensions=[2, 3, 5, 10]).problems()
    values = np.array([{1: [1, 30], 2: [1e4, 1], 3: [2, 1]}[f] for f in problems["function"]], dtype=float)
    tested = (problems["function"] == 1) & (problems["dimension"] == dimension)
    held = (problems["function"] == 2) & (problems["dimension"] == 2)
    train, validation = (
        Costs(problems[k], values[k], np.arange(k.sum()), 1e4) for k in (~tested & ~held, held)
    )
    state = recognition.cost_table(train) | {"history": np.array([[loss, 1.0]])}
    state |= recognition.calibrate(
        state, np.zeros((1, 3)), Examples(np.zeros((1, 0)), np.array([2]), validation)
    )
    decision = recognition.decide(state, np.log([[0.998, 0.001, 0.001]]), np.array([dimension]))
    assert decision.labels(["specialist", "safe"]) == [choice]
