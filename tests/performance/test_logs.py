import io
import re
import shutil
import tarfile
import zipfile
from collections import defaultdict
from contextlib import chdir

import numpy as np
import pytest

from optscape.core.errors import InputError
from optscape.optimizers.de import DifferentialEvolution
from optscape.optimizers.function import FunctionProblem
from optscape.performance.files import folder as folders
from optscape.performance.files.coco_writer import write_coco
from optscape.performance.files.performance import Files
from optscape.performance.files.records import Reading
from optscape.performance.files.results import Results
from optscape.performance.files.sources import read_sources
from optscape.performance.kerschke2019 import Kerschke2019
from optscape.performance.live import TargetRuns
from optscape.performance.runtime import expected_running_time
from optscape.problems.bbob import Bbob

FUNCTIONS, INSTANCES = (1, 3, 8), (1, 2, 3)
#: Two runs as in 2009: one succeeds at 40, and one fails after 900 with its last line at 70.
INFO = "funcId = 1, DIM = 2, Precision = 1.000e-008, algId = 'A'\r\n% x\r\n"
INFO += "d\\a.dat, 1:50|1.0e-003, 2:900|5.0e-001"
DAT = "% one\n1 +9e+000 +9e+000\n40 +1.0e-003 +1.0e-003\n% two\n1 +9e+000 +9e+000\n70 +5.0e-001 +5.0e-001\n"


def old_log(folder, info=INFO, dat=DAT, name="d/a.dat"):
    (folder / "d").mkdir(parents=True, exist_ok=True)
    (folder / "x.info").write_text(info)
    (folder / name).write_text(dat)
    return folder


def read(path, **settings):
    reading = Reading(**settings)
    results = Results(read_sources(str(path), reading), reading)
    return {cell: results.value(cell) for cell in results.runs}


@pytest.fixture(scope="module")
def fresh(tmp_path_factory):
    """The same runs logged by COCO's observer and, a job per instance, by ioh; and our counter's runs."""
    import cocoex
    import ioh

    root, runs = tmp_path_factory.mktemp("logs"), defaultdict(list)

    def solve(function, f, instance):
        problem = FunctionProblem(function, [(-5, 5)] * 2)
        problem.optimum = Bbob().problem(f, 2, instance).optimum
        return DifferentialEvolution()(problem, budget=600, seed=instance)

    with chdir(root):
        observer = cocoex.Observer("bbob", "result_folder: de algorithm_name: DE")
        for problem in cocoex.Suite("bbob", "instances: 1-3", "dimensions: 2 function_indices: 1,3,8"):
            problem.observe_with(observer)
            runs[problem.id_function].append(solve(problem, problem.id_function, problem.id_instance))
            problem.free()
    for instance in INSTANCES:
        logger = ioh.logger.Analyzer(root=str(root / "ioh"), algorithm_name="DE")
        for f in FUNCTIONS:
            problem = ioh.get_problem(f, instance, 2)
            problem.attach_logger(logger)
            solve(problem, f, instance)
            problem.reset()
            problem.detach_logger()
        logger.close()
    return root, runs


@pytest.mark.parametrize("logger", ["exdata", "ioh"])
def test_fresh_logs_give_the_ert_of_our_own_counter(fresh, printed, logger):
    root, runs = fresh
    assert len(list((root / "ioh").iterdir())) == 3
    successes = set()
    for place in range(0, 51, 5):
        counted = {
            (str(f), "2", "DE"): expected_running_time(
                np.array([r.hits[place] for r in own]), np.array([r.nfev for r in own])
            )
            for f, own in runs.items()
        }
        assert printed(root / logger, "--target", 10.0 ** (2 - place // 5)) == counted
        successes |= {sum(np.isfinite(run.hits[place]) for run in own) for own in runs.values()}
    assert successes == {0, 1, 2, 3}


def test_the_brent_step_archive_gives_the_published_column(data, printed):
    path, table = data / "logs/coco/BrentSTEPqi_Posik.tgz", Kerschke2019().table(Bbob(), {})
    found = printed(path, "--target", "1e-2", "--instances", "1-5", "--failed-runs", "last-record")
    ours = [found[str(f), str(d), "BrentSTEPqi"] for f, d in table.problems.tolist()]
    assert len(ours) == 96
    np.testing.assert_allclose(ours, table.values[:, table.options.index("BSqi")], rtol=1e-9)


def test_cocopp_agrees_on_real_logs_and_reads_ours(data, printed, cocopp, tmp_path):
    archives = sorted((data / "logs/coco").glob("*.tgz"))
    for archive in archives:
        with tarfile.open(archive) as file:
            some = [member for member in file if re.search(r"_f(3|6|14|22)[/_.]", member.name)]
            file.extractall(tmp_path / archive.stem, some, filter="data")
    suite = Bbob(functions=FUNCTIONS, dimensions=2, instances=INSTANCES)
    runs = TargetRuns(optimizer=DifferentialEvolution(), budget_per_dimension=200, runs=2).run(suite, 0)
    write_coco(tmp_path / "ours", "de", suite, runs)
    paths = [
        *(tmp_path / archive.stem for archive in archives),
        data / "logs/coco/bbob-new2",
        tmp_path / "ours",
    ]
    for path, theirs in zip(paths, cocopp(1e-2, *paths), strict=True):
        assert {key[:2]: ert for key, ert in printed(path).items()} == pytest.approx(theirs)
    counted = map(
        expected_running_time, runs["hits"][:, 20].reshape(3, -1), runs["evaluations"].reshape(3, -1)
    )
    assert list(theirs.values()) == pytest.approx(list(counted))


def test_one_solver_joins_the_published_twelve(data):
    files = Files(path=["kerschke2019", data / "logs/coco/DIRECT_posik_noiseless.dataonly.tgz"])
    files.check(Bbob())
    table, published = files.table(Bbob(), {}), Kerschke2019().table(Bbob(), {})
    assert set(table.options) == {*published.options, "DIRECT"}
    columns = [table.options.index(name) for name in published.options]
    np.testing.assert_array_equal(table.values[:, columns], published.values)
    assert table.values[0, table.options.index("DIRECT")] == 56.2
    with pytest.raises(InputError, match=r"holds the target 0\.01 alone"):
        files.replace(target=1e-3).results()


def test_real_iohprofiler_logs_agree_with_their_index(data, printed):
    # With its own best value as the target, a run is charged its `best.evals`.
    path, best = data / "logs/ioh/json_SO_Data", "0.007422272678068172"
    found = printed(path, "--only", "HillClimber", "--instances", "2", "--target", best)
    assert found["1", "2", "HillClimber"] == 666
    assert {key[2] for key in printed(path)} == {"HillClimber", "RandomSearch"}


def test_the_rules_for_failures_repeats_and_killed_runs(tmp_path, printed):
    def ert(path, *options):
        [value] = printed(path, *options).values()
        return value

    assert ert(old_log(tmp_path)) == ert(tmp_path / "x.info") == 940
    assert ert(tmp_path, "--failed-runs", "last-record") == 110
    assert ert(tmp_path, "--instances", "2") == np.inf
    assert ert(old_log(tmp_path, INFO.replace("2:900", "1:900"))) == 940
    assert ert(tmp_path, "--repeats", "first") == 40
    assert ert(old_log(tmp_path, INFO.partition(":900")[0])) == 110
    assert "killed" in printed.notes
    assert ert(old_log(tmp_path, INFO.partition(":900")[0], DAT + "300 1 0.5\n", "d/a.tdat")) == 340
    assert ert(old_log(tmp_path / "odd", INFO.replace("a.dat", "My, RUN.dat"), name="d/my, run.DAT")) == 940


def test_solver_names_match_exactly_and_namesakes_are_not_merged(tmp_path, printed):
    old_log(tmp_path / "1"), old_log(tmp_path / "2", INFO.replace("'A'", "'A, v2'"))
    assert [key[2] for key in printed(tmp_path)] == ["A", "A, v2"]
    assert [key[2] for key in printed(tmp_path, "--only", "A")] == ["A"]
    with pytest.raises(InputError, match="no solver is named 'a'"):
        read(tmp_path, only=["a"])
    old_log(tmp_path / "2", INFO.replace("% x", "% another"))
    with pytest.raises(InputError, match="may be two solvers"):
        read(tmp_path)
    assert [key[2] for key in printed(tmp_path / "1", f"B={tmp_path / '2'}")] == ["A", "B"]


def test_another_suite_of_ioh_is_not_taken_for_bbob(tmp_path):
    import ioh

    logger, problem = ioh.logger.Analyzer(root=str(tmp_path)), ioh.get_problem(1, 1, 3, ioh.ProblemClass.PBO)
    problem.attach_logger(logger)
    for point in ([0, 0, 0], [0, 1, 0], [1, 1, 0], [1, 0, 0]):
        problem(point)
    problem.reset()
    logger.close()
    with pytest.raises(InputError, match="does not show the optimum of OneMax"):
        read(tmp_path)
    assert read(tmp_path, target=2) == {(("pbo", "OneMax", 3, None), "algorithm_name"): 3}
    shutil.copytree(tmp_path / "ioh_data", tmp_path / "killed", ignore=shutil.ignore_patterns("*.json"))
    with pytest.raises(InputError, match=r"killed.*no JSON index lists"):
        read(tmp_path, target=2)


@pytest.mark.parametrize(
    ("info", "dat", "message"),
    [
        (INFO[:-5], DAT, r"x\.info, line 3: '2:900\|5.0' is not a run"),
        (INFO[:60], DAT, r"x\.info, line 2: the file ends before"),
        (INFO.partition(", 2:")[0], DAT, r"a\.dat: it has 2 runs, but its \.info file lists 1"),
        (INFO.replace("a.dat", "b.dat"), DAT, r"line 3: it refers to d\\b\.dat, which is missing"),
        (INFO.replace("d\\a", "..\\a"), DAT, "which is missing"),
        (INFO.replace("DIM", "indicator"), DAT, "bi-objective"),
        (INFO, DAT[:-3], r"a\.dat, line 6: the file ends in the middle of a line"),
        (INFO, DAT.rpartition("70")[0], r"instance 2 ends at 9\.0e\+00"),
        (INFO, DAT.replace("40 ", "4O "), "line 3: it holds something that is not a number"),
        (INFO, DAT.replace("40 +1.0e-003", "40"), "line 3: 2 numbers where the run's lines have 3"),
        (INFO, DAT.replace("two\n1", "two\n99"), "line 6: evaluation 70 cannot follow evaluation 99"),
    ],
)
def test_a_damaged_log_is_named(tmp_path, info, dat, message):
    with pytest.raises(InputError, match=message):
        read(old_log(tmp_path, info, dat))


@pytest.mark.parametrize("logger", ["exdata/de", "ioh/ioh_data"])
def test_fuzzed_logs_raise_nothing_else_and_cut_ones_never_mislead(fresh, tmp_path, logger, garble):
    root, rng = shutil.copytree(fresh[0] / logger, tmp_path / "logs"), np.random.default_rng(0)
    files = sorted(path for path in root.rglob("*") if path.suffix in (".info", ".json", ".dat"))
    clean, refused = read(root), 0
    for trial in range(400):
        whole = (file := files[trial % len(files)]).read_bytes()
        cut = trial % 5 < 2
        file.write_bytes(whole[: rng.integers(len(whole))] if cut else garble(whole, rng))
        try:
            assert read(root) == clean or not cut
        except InputError as error:
            refused += str(root) in str(error)
        file.write_bytes(whole)
    assert refused > 150


@pytest.mark.parametrize("form", ["zip", "gztar", "tar", "xztar"])
def test_an_archive_reads_as_its_folder_and_damage_is_named(tmp_path, form, garble):
    path = tmp_path / shutil.make_archive(str(tmp_path / "logs"), form, old_log(tmp_path / "folder"))
    assert read(path) == read(tmp_path / "folder")
    whole, rng = path.read_bytes(), np.random.default_rng(0)
    for trial in range(100):
        path.write_bytes(garble(whole, rng) if trial % 2 else whole[: rng.integers(len(whole))])
        try:
            assert list(read(path).values()) == [940] or form == "tar"  # It has no checksum.
        except InputError as error:
            assert path.name in str(error)  # noqa: PT017


def test_an_archive_writes_nothing_and_a_huge_one_is_refused_by_its_listing(tmp_path, monkeypatch):
    (inner := tmp_path / "inner").mkdir()
    monkeypatch.chdir(inner)
    with tarfile.open(inner / "up.tgz", "w:gz") as archive:
        for name, text in {"../x.info": INFO, "../d/a.dat": DAT, str(tmp_path / "b.dat"): DAT}.items():
            (member := tarfile.TarInfo(name)).size = len(text)
            archive.addfile(member, io.BytesIO(text.encode()))
    assert list(read("up.tgz").values()) == [940]
    assert sorted(tmp_path.rglob("*")) == [inner, inner / "up.tgz"]
    member.size = folders.MOST_BYTES + 1
    (inner / "huge.tar").write_bytes(member.tobuf() + bytes(1024))
    with pytest.raises(InputError, match="more than 2 GiB"):
        read("huge.tar")
    member.size = 2**27
    (inner / "padded.tar").write_bytes(member.tobuf() + bytes(1024))
    with pytest.raises(InputError, match="200 times its own size"):
        read("padded.tar")
    with zipfile.ZipFile("many.zip", "w") as archive:
        archive.writestr("x.info", INFO)
    monkeypatch.setattr(folders, "MOST_BYTES", 10)
    with pytest.raises(InputError, match="holds more than"):
        read("many.zip")


@pytest.mark.parametrize(
    "word",
    ["1.#INF", "+1.#INF00000e+000", "-1.#IND", "1.#QNAN0e+000", "1.$e+000", "-nan(ind)", "nan(snan)", "Inf"],
)
def test_what_windows_prints_for_a_failed_evaluation_is_no_success(tmp_path, word):
    dat = DAT.replace("+9e+000", word).replace("+5.0e-001", word)
    assert list(read(old_log(tmp_path, INFO.replace("5.0e-001", word), dat)).values()) == [940]


@pytest.mark.parametrize(
    ("source", "setting"),
    [
        ("logs", {"measure": "minimise"}),
        ("logs", {"measure": "runs"}),
        ("logs", {"column": "ert"}),
        ("erts.csv", {"column": "A"}),
        ("erts.csv", {"target": 1e-3}),
        ("erts.csv", {"instances": [1]}),
        ("erts.csv", {"repeats": "first"}),
        ("erts.csv", {"failed_runs": "last-record"}),
        ("erts.csv", {"penalty": 100, "measure": "minimise"}),
    ],
)
def test_a_setting_that_no_file_can_use_is_refused(tmp_path, source, setting):
    old_log(tmp_path / "logs")
    (tmp_path / "erts.csv").write_text("function,dimension,B,C\n1,2,30,40\n")
    with pytest.raises(InputError, match=f"`{next(iter(setting))}` has no effect"):
        Files(path=tmp_path / source, **setting).results()
    if setting.keys().isdisjoint({"measure", "column"}):
        Files(path=[tmp_path / "logs", tmp_path / "erts.csv"], **setting).results()
