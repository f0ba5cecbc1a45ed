import io
import subprocess
import sys

import h5py
import numpy as np
import pandas as pd
import pytest

import optscape
from optscape.cli import main
from optscape.core.errors import InputError
from optscape.core.rows import Case
from optscape.optimizers.de import DifferentialEvolution
from optscape.probes.history import RunHistory
from optscape.probes.trajectory import Trajectory
from optscape.problems.bbob import Bbob
from optscape.samples.probes import RecordedRun, replay_for
from optscape.samples.reading import SampleReader
from optscape.samples.sample import Recording
from optscape.samples.suite import SampleFiles

X = np.random.default_rng(0).uniform(-5, 5, (3, 30, 2))
Y = (X**2).sum(axis=2)
NAMES = ["wing", "wing", "hull"]


def frame(index, **keys):
    return pd.DataFrame({**keys, "x1": X[index, :, 0], "x2": X[index, :, 1], "y": Y[index]})


def read(path, **settings):
    return list(SampleReader(**settings).read([path]))


def long_csv(folder):
    parts = [frame(i, Problem=NAMES[i], run=i, step=range(30)) for i in range(3)]
    pd.concat(parts).to_csv(folder / "all.csv", sep=";", decimal=",")


def named_files(folder):
    for index, name in enumerate(["wing-run2_d2.csv", "wing-seed10.csv", "hull.csv"]):
        frame(index).to_csv(folder / name)


def folders(folder):
    for index, name in enumerate(NAMES):
        (folder / name).mkdir(exist_ok=True)
        np.savez(folder / name / f"{9 + index}.npz", X=X[index], f=Y[index, :, None])


def one_npz(folder):
    np.savez_compressed(folder / "all.npz", x=X, y=Y, function=NAMES)


def groups(folder):
    with h5py.File(folder / "all.h5", "w") as file:
        file.update({"wing/x": X[:2], "wing/y": Y[:2], "other/1/x": X[2], "other/1/y": Y[2]})
        file["other/1"].attrs["function"] = "hull"


def npy_files(folder):
    np.save(folder / "wing_run1.npy", frame(0).to_numpy())
    np.save(folder / "wing_run2.npy", frame(1)[["y", "x1", "x2"]].to_records(index=False))
    np.save(folder / "X_hull.npy", X[2])
    np.save(folder / "y_hull.npy", Y[2])


@pytest.mark.parametrize("save", [long_csv, named_files, folders, one_npz, groups, npy_files])
def test_every_layout_gives_the_same_suite_and_features(tmp_path, capsys, save):
    save(tmp_path)
    suite = SampleFiles(path=tmp_path)
    assert suite.names_in(dict(suite)) == ("hull", "wing")
    assert suite.recorded() == ((1, 2, 1, 1, 1), (2, 2, 1, 2, 1))
    assert [
        suite.build(*key).samples[0].x.tolist() for key in [(2, 2, 1), (2, 2, 2), (1, 2, 1)]
    ] == X.tolist()
    assert main(["features", str(tmp_path)]) == 0
    printed = pd.read_csv(io.StringIO(capsys.readouterr().out)).sort_values("function", ascending=False)
    assert printed["function"].tolist() == NAMES
    np.testing.assert_allclose(printed.iloc[:, 3:], pd.DataFrame(optscape.features(X, Y)), rtol=1e-9)


def test_a_workbook_that_pandas_wrote_with_merged_cells(tmp_path):
    parts = pd.concat([frame(0), frame(2)], keys=["wing", "hull"], names=["function", "id"])
    parts.round(9).to_excel(tmp_path / "all.xlsx", engine="xlsxwriter")
    found = {sample.function: sample.y.tolist() for sample in read(tmp_path)}
    assert found == {"wing": Y[0].round(9).tolist(), "hull": Y[2].round(9).tolist()}


def test_workbooks_are_found_in_folders_but_not_their_copies_and_locks(tmp_path, write_workbook):
    rows = [[["x1", "x2", "y"], *frame(index).round(9).to_numpy().tolist()] for index in range(3)]
    write_workbook(tmp_path / "all.xlsx", wing_run1=rows[0], wing_run2=rows[1])
    write_workbook(tmp_path / "hull.xlsx", Sheet1=rows[2])
    frame(2).round(9).to_csv(tmp_path / "hull.csv")
    (tmp_path / "~$all.xlsx").write_text("open in Excel")
    samples = read(tmp_path)
    assert [sample.function for sample in samples] == NAMES
    assert [sample.x.tolist() for sample in samples] == X.round(9).tolist()


@pytest.mark.parametrize(
    ("name", "array", "message"),
    [
        ("X.npy", X[0], "only x or only y"),
        ("values.npy", Y[0], r"expected numbers of shape \(n, D \+ 1\)"),
        ("counted.npy", np.column_stack([range(30), X[0], Y[0]]), "column 1 could be an index"),
        ("objects.npy", X[0].astype(object), "it holds Python objects"),
    ],
)
def test_an_npy_file_that_is_no_sample_is_named(tmp_path, name, array, message):
    np.save(tmp_path / name, array)
    with pytest.raises(InputError, match=f"{name}: .*{message}"):
        read(tmp_path)


def test_a_pair_of_npy_files_is_one_sample_however_it_is_named(tmp_path):
    npy_files(tmp_path)
    points, values = tmp_path / "X_hull.npy", tmp_path / "y_hull.npy"
    for paths in ([points], [values], [points, values]):
        assert [sample.y.tolist() for sample in SampleReader().read(paths)] == [Y[2].tolist()]


def test_only_an_hdf5_file_needs_h5py(tmp_path):
    named_files(tmp_path)
    npy_files(tmp_path)
    script = (
        "import sys; sys.modules['h5py'] = None; from optscape.samples.reading import read_evaluations; "
        "print(len(read_evaluations(sys.argv[1], 2)[1]))"
    )
    assert subprocess.check_output([sys.executable, "-c", script, tmp_path], text=True) == "180\n"


def test_an_index_that_starts_anew_with_each_sample_is_no_variable(tmp_path):
    parts = [frame(i, run=i, tick=range(30)).rename(columns={"x1": "a", "x2": "b"}) for i in range(3)]
    pd.concat(parts).to_csv(tmp_path / "all.csv", index=False)
    with pytest.raises(InputError, match="column 'tick' could be an index"):
        read(tmp_path)


def test_problems_may_differ_in_dimension_instances_and_repetitions(tmp_path):
    parts = [frame(0, function="f7", instance=0, rep=1), frame(1, function="f7", instance=0, rep=2)]
    pd.concat([*parts, frame(2, function="3", instance=5, rep=1).assign(x3=1.5)]).to_csv(tmp_path / "all.csv")
    suite = SampleFiles(path=tmp_path)
    assert suite.recorded() == ((3, 3, 5, 5, 1), (7, 2, 0, 0, 2))
    assert SampleFiles(path=tmp_path, functions=7).dimensions == (2,)
    with pytest.raises(InputError, match=r"lack dimensions \[5\]; they have 2, 3"):
        SampleFiles(path=tmp_path, dimensions=[2, 5])


def test_a_renamed_file_changes_the_suite_and_a_copy_is_refused(tmp_path):
    frame(0).to_csv(tmp_path / "a.csv")
    before = SampleFiles(path=tmp_path)
    (tmp_path / "a.csv").rename(tmp_path / "b.csv")
    assert SampleFiles(path=tmp_path).digest != before.digest
    frame(0).to_csv(tmp_path / "b_run2.csv")
    with pytest.raises(InputError, match="is a copy of"):
        SampleFiles(path=tmp_path)


def test_bounds_and_direction(tmp_path):
    one_npz(tmp_path)
    first = read(tmp_path, bounds=[-5, 5], maximise=True)[0]
    assert (first.box.tolist(), first.y.tolist()) == ([[-5, 5]] * 2, (-Y[0]).tolist())
    with pytest.raises(InputError, match=r"all\.npz\[0\]: variable 2 of point 1 is -2\.3.*outside"):
        read(tmp_path, bounds=[[-5, 5], [0, 5]])


@pytest.mark.parametrize("kind", [Trajectory, RunHistory])
def test_a_recorded_run_gives_what_the_live_probe_gives(tmp_path, kind):
    settings = {"optimizer": DifferentialEvolution(), "randomize": False, "budget_per_dimension": 70}
    problem, case = Bbob().problem(8, 3), Case(8, 3, 1, 0, 0)
    [run], [live] = (probe(**settings).observe(problem, case, 0) for probe in (RunHistory, kind))
    x, y = run.x.reshape(1, -1, 7, 3), run.y.reshape(1, -1, 7)
    np.savez(tmp_path / "run.npz", x=x, y=y)
    columns = {"gen": np.arange(y.size) // 7, "individual": np.arange(y.size) % 7}
    table = pd.DataFrame(columns | dict(zip("abc", run.x[0].T, strict=True)) | {"fitness": y.ravel()})
    table.to_csv(tmp_path / "run.csv", index=False)
    for sample in read(tmp_path, bounds=[-5, 5]):
        [replayed] = replay_for(kind(**settings)).replay(sample, case)
        for field, expected in vars(live).items():
            np.testing.assert_array_equal(getattr(replayed, field), expected)


def test_a_shrinking_population_has_to_be_cut():
    run, case = Recording("run", X[0], Y[0], iteration=np.repeat([1, 2, 3], [12, 10, 8])), Case(1, 2, 1, 0, 0)
    with pytest.raises(InputError, match="8 to 12 points; set `population`"):
        list(RecordedRun().replay(run, case))
    [batch] = RecordedRun(population=7).replay(run, case)
    assert (batch.population, batch.rows["evaluations"].tolist()) == (7, [28])


@pytest.mark.parametrize(
    ("arrays", "message"),
    [
        ({"a": X, "y": Y}, "expected one array named x and one named y; it has: a, y"),
        ({"x": X[0].T, "y": Y[0]}, r"x is \(2, 30\) and y is \(30,\)"),
        ({"x": X, "y": np.where(Y[1, 4] == Y, np.nan, Y)}, r"y\[1, 4\] is nan"),
        ({"x": X, "y": Y, "function": ["a", "b"]}, r"function is \(2,\)"),
        ({"x": X.astype(object), "y": Y}, "it holds Python objects"),
    ],
)
def test_bad_arrays_are_named(tmp_path, arrays, message):
    np.savez(tmp_path / "bad.npz", **arrays)
    with pytest.raises(InputError, match=rf"bad\.npz: {message}"):
        read(tmp_path)


@pytest.mark.parametrize("save", [long_csv, one_npz])
def test_fuzzed_samples_raise_nothing_else(tmp_path, garble, save):
    save(tmp_path)
    [path], rng, refused = tmp_path.iterdir(), np.random.default_rng(0), 0
    whole = path.read_bytes()
    for trial in range(200):
        path.write_bytes(garble(whole[:400], rng) + whole[400:] if trial % 2 else garble(whole, rng))
        try:
            read(path)
        except InputError as error:
            refused += path.name in str(error)
    assert refused > 50
