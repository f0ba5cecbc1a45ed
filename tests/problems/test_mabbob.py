import json
import zipfile

import ioh
import numpy as np
import pandas as pd
import pytest

from optscape.core.errors import InputError
from optscape.problems.mabbob import Mabbob


@pytest.fixture
def tables():
    """Three mixtures, as their authors' scripts would save them."""
    rng, weights = np.random.default_rng(0), np.zeros((3, 24))
    weights[[0, 0, 1, 1, 2, 2], [0, 7, 7, 20, 2, 23]] = 0.3, 0.7, 0.5, 0.5, 0.9, 0.1
    arrays = {
        "weights": weights,
        "iids": rng.integers(1, 100, (3, 24)),
        "opt_locs": rng.uniform(-5, 5, (3, 5)),
    }
    return {name: pd.DataFrame(array) for name, array in arrays.items()}


def saved(folder, tables, **options):
    for name, table in tables.items():
        table.to_csv(folder / f"{name}.csv", **options)
    return str(folder)


def test_a_drawn_mixture_is_iohs():
    x = np.random.default_rng(0).uniform(-5, 5, (20, 5))
    for function in (1, 2, 50, 1000):
        assert Mabbob().problem(function, 5)(x).tolist() == list(ioh.problem.ManyAffine(function - 1, 5)(x))


def test_published_mixtures_give_the_values_in_the_competitions_logs(data):
    suite = Mabbob(path=str(data / "mabbob/competition"))
    with zipfile.ZipFile(data / "mabbob/competition/MABBOB_Baselines.zip") as logs:
        index = json.loads(logs.read("MABBOB_Baselines/ACA/IOHprofiler_f100_ManyAffine.json"))
    runs = [(scenario["dimension"], run) for scenario in index["scenarios"] for run in scenario["runs"][::10]]
    assert len(suite.functions) == 1000
    assert len(runs) == 200
    for dimension, run in runs:
        problem = suite.build(run["instance"] + 1, dimension, 1)
        assert problem(run["best"]["x"]) == pytest.approx(run["best"]["y"], rel=1e-6, abs=1e-9)


def test_a_further_instance_keeps_the_weights_and_moves_the_optimum():
    first, second, again = (Mabbob().problem(9, 3, instance) for instance in (1, 2, 2))
    assert first._arguments[0] == second._arguments[0]
    assert second(second.solution) < 1e-8 < second(first.solution) == again(first.solution)


@pytest.mark.parametrize("options", [{}, {"sep": ";", "decimal": ","}, {"index": False, "header": False}])
def test_a_folder_is_read_however_it_was_saved(tmp_path, tables, options):
    suite = Mabbob(path=saved(tmp_path, tables, **options))
    weights, instances, solution = (table.to_numpy()[1] for table in tables.values())
    x = np.random.default_rng(0).uniform(-5, 5, (5, 2))
    assert (suite.functions, suite.ingredients(2)) == ((1, 2, 3), ("bbob f8", "bbob f21"))
    expected = ioh.problem.ManyAffine(solution[:2].tolist(), weights.tolist(), instances.tolist(), 2)(x)
    np.testing.assert_allclose(suite.problem(2, 2)(x), expected, rtol=1e-9)


def test_rows_are_joined_by_their_numbers_and_an_edit_is_seen(tmp_path, tables):
    solution = Mabbob(path=saved(tmp_path, tables)).problem(3, 5).solution
    some = {name: table.loc[[2, 0] if name == "opt_locs" else [0, 2]] for name, table in tables.items()}
    suite = Mabbob(path=saved(tmp_path, some))
    assert (suite.functions, suite.problem(3, 5).solution.tolist()) == ((1, 3), solution.tolist())


@pytest.mark.parametrize(
    ("name", "change", "message"),
    [
        ("weights", lambda table: table - 0.1, "weights.csv.*should be a weight from 0 to 1"),
        ("weights", lambda table: table.mul([1, 0, 1], axis=0), "line 3.*all weights are 0"),
        ("weights", lambda table: table.set_axis([0, 1, 1]), "is repeated"),
        ("iids", lambda table: table + 0.5, "iids.csv.*should be a whole number"),
        ("iids", lambda table: table.iloc[:, :20], "it has 20 values a row"),
        ("opt_locs", lambda table: table[:2], "has the row numbered 2"),
        ("opt_locs", lambda table: table.mask(table > 4), "should be a coordinate"),
        ("opt_locs", lambda table: table.iloc[:, :3], "have 3 coordinates"),
    ],
)
def test_a_faulty_table_is_named(tmp_path, tables, name, change, message):
    with pytest.raises(InputError, match=message):
        Mabbob(path=saved(tmp_path, tables | {name: change(tables[name])}))


def test_what_a_folder_lacks_is_named(tmp_path, tables):
    with pytest.raises(InputError, match=r"has no weights\.csv"):
        Mabbob(path=str(tmp_path))
    with pytest.raises(InputError, match="lacks function 4, 5: it has 3, from 1 to 3"):
        Mabbob(path=saved(tmp_path, tables), functions="2-5")
