"""Logs of every suite, as cocoex and ioh write them: each keeps its identity, and its ERT is cocopp's."""

import re
import shutil
from contextlib import chdir

import numpy as np
import pytest

from optscape.cli import main
from optscape.core.errors import InputError
from optscape.core.problem import ProblemId, Suite
from optscape.core.rows import Request
from optscape.optimizers.nelder_mead import NelderMead
from optscape.performance.files.coco_writer import write_coco
from optscape.performance.files.performance import Files
from optscape.performance.live import TargetRuns
from optscape.problems.bbob import Bbob
from optscape.problems.wide import Wide

#: Each suite's smallest dimension, and a target that some of the runs below reach and others miss.
COCO = {
    "bbob": (2, 10.0),
    "bbob-boxed": (2, 10.0),
    "bbob-constrained": (2, 1000.0),
    "bbob-largescale": (20, 10**2.4),
    "bbob-mixint": (5, 10.0),
    "bbob-noisy": (2, 10.0),
}


@pytest.fixture(scope="module")
def exdata(tmp_path_factory):
    """Two short random searches on each suite's first function, with uneven calls of the constraints."""
    import cocoex

    rng = np.random.default_rng(0)
    with chdir(root := tmp_path_factory.mktemp("coco")):
        for name in (*COCO, "bbob-biobj"):
            for solver in "AB":
                kind = "bbob" if name in COCO else name
                observer = cocoex.Observer(kind, f"result_folder: {name}/{solver} algorithm_name: {solver}")
                options = f"function_indices: 1 instance_indices: 1-6 dimensions: {COCO.get(name, [2])[0]}"
                for problem in cocoex.Suite(name, "", options):
                    problem.observe_with(observer)
                    for x in rng.uniform(problem.lower_bounds, problem.upper_bounds, (5, problem.dimension)):
                        problem(x)
                        for _ in range(rng.integers(1, 4) * bool(problem.number_of_constraints)):
                            problem.constraint(x)
                    problem.free()
    return root / "exdata"


def at_origin(instance, dimension):
    return [0] * dimension, 0


def log_with_ioh(folder, problems, values=(3, 2, 0), triggers=None, solver="A"):
    """Log one run on each problem, at these distances from its optimum along the first axis."""
    import ioh

    triggers = triggers or [ioh.logger.trigger.ON_IMPROVEMENT]
    logger = ioh.logger.Analyzer(triggers, root=str(folder), algorithm_name=solver)
    for problem in problems:
        problem.attach_logger(logger)
        for distance in values:
            problem(problem.optimum.x + distance * np.eye(len(problem.optimum.x))[0] / 4)
        problem.reset()
        problem.detach_logger()
    logger.close()
    return folder


@pytest.mark.parametrize("suite", ["bbob-constrained", "bbob-mixint", "bbob-noisy"])
def test_the_ert_is_that_of_cocopp(exdata, printed, cocopp, suite):
    target, folders = COCO[suite][1], [exdata / suite / solver for solver in "AB"]
    for folder, theirs in zip(folders, cocopp(target, *folders), strict=True):
        assert {key[:2]: ert for key, ert in printed(folder, "--target", target).items()} == theirs
        assert all(1 < ert < np.inf for ert in theirs.values())


def test_calls_of_the_constraints_count(tmp_path, printed):
    import cocoex

    with chdir(tmp_path):
        # Both have to outlive the problem.
        suite = cocoex.Suite("bbob-constrained", "", "function_indices: 1 dimensions: 2")
        observer = cocoex.Observer("bbob", "algorithm_name: A")
        problem = suite[0].observe_with(observer)
        problem._best_parameter("print")
        best = np.loadtxt("._bbob_problem_best_parameter.txt")
        problem.constraint(best + 4)
        for x in (best + 3, best + 2, best + 1, best):
            problem.constraint(x), problem(x)
        problem.free()
    assert printed(tmp_path / "exdata") == {("1", "2", "A"): 9}


def test_suites_in_one_folder_stay_apart(exdata, printed):
    together = printed(exdata, "--target", 10)
    assert "bi-objective" in printed.notes
    assert "missing" not in printed.notes
    assert {key[0] for key in together} == set(COCO)
    for suite in COCO:
        alone = printed(exdata / suite, "--target", 10)
        assert alone == {key[1:]: ert for key, ert in together.items() if key[0] == suite}
        assert alone == printed(exdata, "--target", 10, "--suite", suite)
    with pytest.raises(InputError, match="bi-objective"):
        Files(path=exdata / "bbob-biobj").results()
    with pytest.raises(InputError, match="no suite is named 'cec'; the files name bbob, bbob-boxed"):
        Files(path=exdata, suite="cec").results()


def test_what_is_printed_reads_back_with_its_suites(exdata, printed, capsys, tmp_path):
    together = printed(exdata, "--target", 10)
    main(["performance", str(exdata), "--target", "10"])
    (tmp_path / "all.csv").write_text(capsys.readouterr().out)
    assert printed(tmp_path / "all.csv") == together
    (tmp_path / "mine.csv").write_text("function,dimension,C\n1,2,7\n")
    with pytest.raises(InputError, match=r"mine\.csv states no suite"):
        Files(path=tmp_path).results()
    assert printed(tmp_path, "--suite", "bbob")["1", "2", "C"] == 7


@pytest.mark.parametrize("other", sorted(set(COCO) - {"bbob"}))
def test_a_study_of_bbob_takes_only_the_logs_of_bbob(exdata, other):
    suite = Bbob(functions=1, dimensions=2)
    with pytest.raises(InputError, match=f"from {other}, which is not the study's suite, bbob"):
        Files(path=exdata / other, missing="drop").check(Bbob(functions=1, dimensions=COCO[other][0]))
    alone, beside = (Files(path=[exdata / "bbob", *more], target=10) for more in ([], [exdata / other]))
    beside.check(suite)
    assert beside.table(suite, {}).values.tolist() == alone.table(suite, {}).values.tolist()
    with pytest.raises(InputError, match="C on bbob f1 in 2-D"):
        Files(path=[exdata / "bbob", f"C={exdata / other / 'A'}"]).check(suite)


def test_a_log_that_states_no_suite_is_named_as_cocopp_names_it(exdata, tmp_path):
    for suite, stated in [("bbob", ""), ("bbob-noisy", ""), ("bbob-boxed", "suite = 'sbox-cost', ")]:
        [index] = shutil.copytree(exdata / suite / "A", tmp_path / suite).glob("*.info")
        index.write_text(re.sub(r"suite = '.*?', ", stated, index.read_text()))
        assert Files(path=index).results().suites == [suite]


class Unnamed(Suite):
    def build(self, function, dimension, instance):
        return Bbob().build(function, dimension, instance)


class Named(Unnamed):
    names = ("bowl",)


def test_a_plug_in_suite_with_names_of_its_own_has_to_claim_a_benchmark(exdata, tmp_path):
    files, sizes = Files(path=exdata / "bbob", target=10), {"functions": 1, "dimensions": 2}
    files.check(Unnamed(**sizes))
    with pytest.raises(InputError, match=r"say so: performance\.suite=bbob"):
        files.check(Named(**sizes))
    claimed = files.replace(suite="bbob").table(Named(**sizes), {}).identified(Named(**sizes))
    assert claimed.values.tolist() == files.table(Bbob(**sizes), {}).values.tolist()
    assert claimed.ids == [ProblemId("named", "bowl", 2)]
    with pytest.raises(InputError, match="not the study's suite, wide"):
        files.replace(suite="bbob").check(Wide(**sizes))


class Union(Unnamed):
    """Two suites' first functions, numbered 1 and 2."""

    def identify(self, function, dimension, instance=None):
        return ProblemId(["bbob-boxed", "bbob"][function - 1], 1, dimension, instance)


def test_a_table_joins_logs_and_rows_by_identity_and_not_by_number(exdata, printed):
    suite, files = Union(functions=[1, 2], dimensions=2), Files(path=exdata, target=10)
    table, found = files.table(suite, {}).identified(suite), printed(exdata, "--target", 10)
    assert table.problem_names() == ["bbob-boxed f1", "bbob f1"]
    index = table.index_of(Request((2, 1), (2,), (1,)).cases())
    assert table.values[index, 0].tolist() == [found[name, "1", "2", "A"] for name in ("bbob", "bbob-boxed")]
    with pytest.raises(InputError, match="the table lacks f3 in 2-D"):
        table.index_of(Request((3,), (2,), (1,)).cases())


@pytest.mark.parametrize("kind", [Named, Unnamed])
def test_exported_logs_belong_to_their_suite_alone(tmp_path, kind):
    suite = kind(functions=1, dimensions=2)
    runs = TargetRuns(optimizer=NelderMead(), budget_per_dimension=20).run(suite, 0)
    for solver in "AB":
        write_coco(tmp_path / solver, solver, suite, runs)
    Files(path=tmp_path).check(suite)
    for other in (Bbob, Wide):
        with pytest.raises(InputError, match="not the study's suite"):
            Files(path=tmp_path).check(other(functions=1, dimensions=2))


def test_sbox_is_told_from_bbob_though_the_log_states_no_suite(tmp_path, printed):
    import ioh

    # Functions 9 and 21 have the same values in both suites.
    for suite, values in [("BBOB", (3, 0)), ("SBOX", (3, 2, 1, 0))]:
        for job in [(1, 9), (21,)]:
            log_with_ioh(tmp_path / suite, [getattr(ioh.problem, suite).create(f, 1, 2) for f in job], values)
    found = printed(tmp_path)
    assert found == {(s, f, "2", "A"): ert for s, ert in [("bbob", 2), ("sbox", 4)] for f in ("1", "9", "21")}
    with pytest.raises(InputError, match="from sbox, which is not the study's suite"):
        Files(path=tmp_path / "SBOX").check(Bbob(functions=1, dimensions=2))
    log_with_ioh(tmp_path / "both", [ioh.problem.BBOB.create(1, 1, 2), ioh.problem.SBOX.create(1, 1, 2)])
    with pytest.raises(InputError, match="both BBOB and SBOX"):
        Files(path=tmp_path / "both").results()


def test_each_suite_of_ioh_has_its_own_identity(tmp_path, printed):
    import ioh

    logger, stated = ioh.logger.Analyzer(root=str(tmp_path / "stated")), ioh.suite.SBOX([5], [1], [2])
    stated.attach_logger(logger)
    for problem in stated:
        problem([0, 0]), problem.reset()
    logger.close()
    mixtures = [ioh.problem.ManyAffine(instance, 2) for instance in (1, 2)]
    mixtures[1].set_id(7)
    others = [ioh.get_problem(1, 1, 2), ioh.get_problem(1001, 1, 10, ioh.ProblemClass.CEC2022)]
    wrapped = ioh.wrap_problem(sum, "f1", dimension=2, calculate_objective=at_origin)
    log_with_ioh(tmp_path / "unstated", [*mixtures, *others, wrapped])
    assert {key[:2] for key in printed(tmp_path, "--target", 0.01)} == {
        ("bbob", "1"),
        ("sbox", "5"),
        ("mabbob", "2"),
        ("mabbob", "ManyAffine7"),
        ("cec2022", "CEC2022Zakharov"),
        ("custom", "1"),
    }
    assert {key[0] for key in printed(tmp_path)} == {"bbob", "sbox", "mabbob"}
    assert "give a target" in printed.notes


@pytest.mark.parametrize(
    ("trigger", "argument"),
    [("Each", 7), ("At", {3, 5}), ("During", {(2, 4)}), ("OnDeltaImprovement", 5), ("Each", 1)],
)
def test_the_last_line_counts_under_any_trigger(tmp_path, printed, trigger, argument):
    import ioh

    triggers = [getattr(ioh.logger.trigger, trigger)(argument)]
    log_with_ioh(tmp_path, [ioh.get_problem(1, 1, 2)], range(16, -1, -1), triggers)
    assert printed(tmp_path) == {("1", "2", "A"): 17}


def test_a_point_outside_the_box_of_sbox_is_no_success(tmp_path, printed):
    import ioh

    # The slope's raw value is 0 beyond its optimum, which lies on the boundary.
    log_with_ioh(tmp_path, [ioh.problem.SBOX.create(f, 1, 2) for f in (1, 5)], values=(-8, 4, -4, 8))
    assert printed(tmp_path)["5", "2", "A"] == np.inf


def test_a_run_without_a_finite_value_is_a_failure(tmp_path, printed):
    import ioh

    values = iter([np.nan, np.inf, 0.0, np.nan, np.nan, np.nan])
    problem = ioh.wrap_problem(lambda _: next(values), "fragile", dimension=2, calculate_objective=at_origin)
    log_with_ioh(tmp_path, [problem, problem], triggers=[ioh.logger.trigger.ALWAYS])
    assert printed(tmp_path, "--target", 0.01) == {("fragile", "2", "A"): 6}
