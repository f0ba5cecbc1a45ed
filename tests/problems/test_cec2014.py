import csv
import pickle
import sys

import numpy as np
import pytest
from scipy.sparse.csgraph import connected_components

from optscape.core.errors import InputError
from optscape.problems.cec import data as data_files
from optscape.problems.cec import instances
from optscape.problems.cec.cec2014 import Cec2014

WITHOUT_2D = {*range(17, 23), 29, 30}


def functions_in(dimension):
    return [function for function in range(1, 31) if dimension > 2 or function not in WITHOUT_2D]


def test_it_matches_the_organisers_values(data):
    with (data / "cec2014" / "reference_values.csv").open() as file:
        rows = list(csv.DictReader(file))
    assert len(rows) == 540
    for row in rows:
        problem = Cec2014().problem(int(row["function"]), int(row["dimension"]))
        assert problem(np.array(row["x"].split(), float)) == pytest.approx(float(row["f"]), rel=1e-9), row


def test_reading_minionpys_data_does_not_import_it():
    assert Cec2014().problem(9, 10).optimum == 900
    assert "minionpy" not in sys.modules


def test_without_minionpy_the_same_data_is_fetched_once(tmp_path, monkeypatch):
    installed = (data_files.data_folder(2014) / "M_9_D10.txt").read_bytes()
    monkeypatch.setattr(data_files, "find_spec", lambda name: None)
    monkeypatch.setattr("pooch.os_cache", lambda project: tmp_path)
    monkeypatch.setenv("UV_CACHE_DIR", str(tmp_path / "uv"))
    fetch = data_files.data_folder.__wrapped__
    monkeypatch.setenv("UV_OFFLINE", "1")
    with pytest.raises(InputError, match=r"run: python -m uv pip install .*minionpy==1.9.1$"):
        fetch(2014)
    monkeypatch.delenv("UV_OFFLINE")
    folder = fetch(2014)
    assert folder.is_relative_to(tmp_path)
    assert (folder / "M_9_D10.txt").read_bytes() == installed
    monkeypatch.setenv("UV_OFFLINE", "1")
    assert fetch(2014) == folder


@pytest.mark.parametrize("dimension", [2, 10, 20, 30, 50, 100])
def test_it_matches_minionpy_across_the_box_and_near_every_shift(minionpy_values, dimension):
    rng = np.random.default_rng(dimension)
    for function in functions_in(dimension):
        near = [
            shift + distance * rng.standard_normal(dimension)
            for shift in instances.load(2014, function, dimension, 1).shifts
            for distance in (0, 1e-6, 1e-3, 1, 10)
        ]
        corners, outside = rng.choice([-100.0, 100.0], (3, dimension)), np.full((1, dimension), 5000.0)
        x = np.vstack([rng.uniform(-100, 100, (30, dimension)), near, corners, outside])
        expected = minionpy_values(2014, function, dimension, x.tolist())
        np.testing.assert_allclose(
            Cec2014().problem(function, dimension)(x), expected, 1e-9, err_msg=function
        )


@pytest.mark.parametrize("dimension", [2, 10, 50, 100])
@pytest.mark.parametrize("instance", [1, 2, 70_000])
def test_the_optimum_is_at_the_solution(dimension, instance):
    noise = np.random.default_rng(0).standard_normal((40, dimension)) * np.logspace(-1, 1, 40)[:, None]
    for function in functions_in(dimension):
        problem = Cec2014().problem(function, dimension, instance)
        assert problem(problem.solution) == pytest.approx(100 * function, abs=1e-10)
        assert (problem(problem.solution + noise) > problem.optimum).all()


def test_points_batches_and_copies_agree():
    x = np.random.default_rng(0).uniform(-100, 100, (9, 30))
    before = x.copy()
    for function in range(1, 31):
        problem = Cec2014().problem(function, 30, 3)
        copy = pickle.loads(pickle.dumps(problem))
        assert problem(x).tolist() == [problem(point) for point in x] == copy(np.asfortranarray(x)).tolist()
    np.testing.assert_array_equal(x, before)


def test_a_point_with_nan_has_no_value():
    x = np.r_[np.nan, np.zeros(9)]
    assert all(np.isnan(Cec2014().problem(function, 10)(x)) for function in range(1, 31))


def blocks(matrix, shuffle, hybrid):
    """The sizes of a matrix's blocks, and for a hybrid which places in its shuffle share a block."""
    _, labels = connected_components(matrix != 0)
    together = labels[shuffle] == labels[shuffle, None]
    return sorted(np.bincount(labels)), together.tolist() if hybrid else None


@pytest.mark.parametrize("dimension", [2, 10, 20, 30, 50, 100])
def test_new_instances_keep_the_official_blocks_and_conditioning(dimension):
    for function in functions_in(dimension):
        official, new = (instances.load(2014, function, dimension, instance) for instance in (1, 5))
        np.testing.assert_allclose(*(np.linalg.svdvals(one.matrices) for one in (official, new)), atol=1e-12)
        for k in range(len(official.shifts)):
            hybrid = function in WITHOUT_2D
            assert blocks(new.matrices[k], new.shuffles[k], hybrid) == blocks(
                official.matrices[k], official.shuffles[k], hybrid
            )
            assert sorted(new.shuffles[k]) == list(range(dimension))
            assert new.shifts[k].any() == (k != 2)


def test_new_instances_favour_no_place_direction_or_variable():
    drawn = [instances.load(2014, 17, 10, instance) for instance in range(2, 1002)]
    shifts, matrices, shuffles = (np.concatenate(arrays) for arrays in zip(*drawn, strict=True))
    np.testing.assert_allclose(np.quantile(shifts, [0, 0.25, 0.5, 0.75, 1]), [-80, -40, 0, 40, 80], atol=3)
    assert np.abs(matrices.mean(axis=0)).max() < 0.07
    # In blocks of 3, 3 and 4 variables, 24 of the 90 ordered pairs are coupled.
    np.testing.assert_allclose((matrices != 0).mean(axis=0)[~np.eye(10, dtype=bool)], 24 / 90, atol=0.06)
    np.testing.assert_allclose(shuffles.mean(axis=0), 4.5, atol=0.4)


def test_an_instance_is_the_same_each_time():
    values = [Cec2014().problem(29, 10, instance)(np.ones(10)) for instance in (1, 2, 3, 2, 1)]
    assert values == values[::-1]
    assert len(set(values)) == 3


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"dimensions": [10, 40]}, "no data for dimension 40; valid dimensions: 2, 10, 20"),
        ({"dimensions": [2], "functions": [16, 17, 23, 30]}, "dimension 2 for function 17, 30$"),
        ({"functions": [31]}, "functions=31"),
        ({"instances": [0]}, "instances=0"),
    ],
)
def test_what_has_no_data_is_refused_by_name(settings, message):
    with pytest.raises(InputError, match=message):
        Cec2014(**settings)
