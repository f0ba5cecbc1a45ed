"""`study=benchmark`, on plug-in problems of every kind, with solvers whose runs can be worked out by hand."""

import shutil
import sys

import numpy as np
import pandas as pd
import pytest

import optscape
from optscape.cli import main
from optscape.core.errors import InputError

PLUGINS = '''
import numpy as np

from optscape.core.outcome import Outcome
from optscape.core.problem import OutcomeProblem, Problem, Suite
from optscape.optimizers.base import Optimizer


class Line(OutcomeProblem):
    """The value is x, which has to be at least 1. Its optimum is not stated."""

    bounds, x0 = np.array([[0.0, 20.0]]), np.array([11.0])

    def outcome(self, x):
        return Outcome(x[0], constraints=1 - x)


class Lucky(Problem):
    """The true value is x, and one draw at 9 is far too low."""

    bounds, optimum = np.array([[0.0, 20.0]]), 0.0

    def evaluate(self, x):
        return np.where(x[:, 0] == 9, -50, x[:, 0])

    def true_value(self, x):
        return x[0]


class Front(Problem):
    objectives, bounds = 2, np.array([[0.0, 20.0]])
    ideal, nadir = (0, 0), (10, 10)

    def evaluate(self, x):
        return np.c_[x, 10 - x]

    def evaluate_point(self, x):
        return self.evaluate(x[None])[0]


class Kinds(Suite):
    names = ("line", "lucky", "front")

    def build(self, function, dimension, instance):
        return (Line, Lucky, Front)[function - 1]()


class Script(Optimizer):
    """Evaluates the given points in turn."""

    most_objectives = 2

    points: tuple[float, ...]
    recommends: bool = False

    def solve(self, objective, rng):
        for point in self.points:
            objective.evaluate(np.array([[point]]))
            if self.recommends:
                objective.recommend(np.array([point]))
'''
BBOB = "study=benchmark", "scale=smoke", "suite.functions=[1,8]", "suite.dimensions=2"


@pytest.fixture
def compare(plan, run_jobs, tmp_path, monkeypatch):
    """Runs scripted solvers on one of the plug-in problems, and returns the report's frames."""
    monkeypatch.setattr(sys, "path", [*sys.path])
    monkeypatch.delitem(sys.modules, "kinds", raising=False)
    (tmp_path / "kinds.py").write_text(PLUGINS)
    for group in ("suite", "optimizer"):
        (tmp_path / "conf" / group).mkdir(parents=True)
    (tmp_path / "conf/suite/kinds.yaml").write_text("_target_: kinds.Kinds\nfunctions: 1\ndimensions: 1\n")

    def run(function, *overrides, **solvers):
        for name, settings in solvers.items():
            (tmp_path / f"conf/optimizer/{name}.yaml").write_text(f"_target_: kinds.Script\n{settings}\n")
        own = f"suite.functions={function}", f"performance.solvers=[{','.join(solvers)}]"
        planned = plan("study=benchmark", "suite=kinds", "suite.instances=1", *own, *overrides)
        found = optscape.load(folder := run_jobs(planned))
        found["runs"] = found["runs"].astype({"budget": str}).set_index(["solver", "budget"])
        found["ratios"] = (
            found["ratios"].astype({"budget": str}).set_index(["peer", "budget", "measure"]).sort_index()
        )
        return found | {"page": (folder / "report.html").read_text(), "folder": folder}

    return run


def test_only_feasible_points_count_and_the_best_found_stands_for_the_optimum(compare):
    settings = "performance.budget=4", "performance.checkpoints=2", "performance.relative_to=start"
    solvers = {"a": "points: [11, 0, 3, 1]", "b": "points: [2, 0, 0, 0]", "never": "points: [0, 0, 0, 0]"}
    found = compare("line", *settings, "performance.targets=[0.25,0.01]", **solvers)
    runs = found["runs"]
    # The errors are (x - 1) / 10, and a miss costs ten budgets.
    assert runs.loc[("a", "4"), ["evaluations", "regret", "solved"]].tolist() == pytest.approx(
        [12**0.5, 0, 1]
    )
    assert runs.loc[("a", "2"), ["evaluations", "regret", "solved"]].tolist() == pytest.approx([20, 1, 0])
    assert runs.loc[("b", "4"), ["evaluations", "regret", "aocc"]].tolist() == pytest.approx(
        [40**0.5, 0.1, 0.5]
    )
    assert runs.loc[("never", "4"), ["reached", "regret", "aocc"]].tolist() == [0, np.inf, 0]
    ratios = found["ratios"]["ratio"]["b", "4"]
    assert ratios.to_dict() == pytest.approx({"evaluations": 0.3**0.5, "regret": 0.1, "matching": 4})
    assert "a needs 0.55 times the evaluations of b." in found["page"]


def test_a_cap_cuts_a_run_short_of_its_budget_per_dimension(compare):
    settings = "performance.budget_per_dimension=4", "performance.most_evaluations=3"
    found = compare("line", *settings, a="points: [11, 9, 3, 1]", b="points: [11, 4, 1, 6]")
    assert found["runs"]["regret"].to_dict() == {("a", "4D"): 2, ("b", "4D"): 0}


def test_the_evaluations_to_match_favour_neither_side(compare):
    solvers = {"a": "points: [11, 9, 3, 1]", "b": "points: [11, 4, 5, 6]", "never": "points: [0, 0, 0, 0]"}
    ratios = compare("line", "performance.budget=4", "performance.ours=b", **solvers)["ratios"]["ratio"]
    # b gets to 4 with its second point, and a with its third. A miss costs ten budgets.
    assert ratios["a", "4", "matching"] == pytest.approx(2 / 3)
    assert ratios["never", "4", "matching"] == pytest.approx(1 / 40)


def test_noise_is_scored_by_the_true_value_of_the_recommended_point(compare):
    solvers = {"fooled": "points: [5, 9, 2]", "wise": "points: [1, 9, 2]\nrecommends: true"}
    found = compare(
        "lucky", "performance.budget=3", "performance.targets=6", "performance.verdict=regret", **solvers
    )
    # Each was within the target at first, and then left it.
    assert found["runs"][["regret", "evaluations"]].to_numpy().tolist() == [[9, 30], [2, 3]]
    assert "Some peer is ahead on 1 of 1 problems: lucky in 1-D (1.50 times wise)." in found["page"]


def test_several_objectives_are_scored_by_the_hypervolume_of_all_points_so_far(compare):
    found = compare(
        "front",
        "performance.budget=3",
        "performance.checkpoints=1",
        a="points: [0, 10, 5]",
        b="points: [5, 5, 5]",
    )
    best = 0.1 * 1.1 + 0.5 * 0.6 + 0.5 * 0.1
    expected = {
        ("a", "3"): 0,
        ("a", "1"): 1 - 0.11 / best,
        ("b", "3"): 1 - 0.36 / best,
        ("b", "1"): 1 - 0.36 / best,
    }
    assert found["runs"]["regret"].to_dict() == pytest.approx(expected, abs=1e-6)


def test_the_objectives_of_every_function_are_checked_before_any_work(compare):
    with pytest.raises(InputError, match=r"de cannot minimise the 2 objective\(s\) of .*front"):
        compare("[line,front]", "performance.solvers=[script,de]", script="points: [1]")


def test_a_peers_jobs_depend_neither_on_the_others_nor_on_the_scoring(plan):
    def jobs(*overrides):
        planned = plan(*BBOB, "performance.functions_per_job=1", *overrides)
        return {
            job.hash: job for job, name in zip(planned.scores, planned.methods, strict=True) if name == "de"
        }

    first = jobs("performance.solvers=[portfolio,de]")
    scoring = "performance.targets=1", "performance.checkpoints=5", "performance.relative_to=start"
    assert len(first) == 2
    assert first.keys() < jobs("performance.solvers=[de,pso]", "suite.functions=[1,2,8]", *scoring).keys()
    assert not [module for job in first.values() for module in job._origin["sources"] if ".solve" in module]
    few, more = (
        jobs("performance.solvers=de", "performance.slow=de", f"performance.runs={n}") for n in (1, 3)
    )
    assert (len(few), len(more), few.keys() < more.keys()) == (4, 12, True)


def test_stored_traces_and_smaller_jobs_give_the_same_scores(plan, run_jobs):
    first = run_jobs(plan(*BBOB, "performance.solvers=[slsqp,nelder_mead]", "performance.runs=2"))
    again = plan(
        *BBOB,
        "performance.solvers=slsqp",
        "performance.runs=2",
        "performance.slow=slsqp",
        f"performance.path={first}",
    )
    assert set(again.methods) == {"slsqp"}
    pd.testing.assert_frame_equal(
        optscape.load(first)["scores"], optscape.load(second := run_jobs(again))["scores"]
    )
    assert "COCO&#39;s reference algorithms" in (second / "report.html").read_text()
    assert all(b"/Type3" not in path.read_bytes() for path in second.glob("*.pdf"))
    for change, complaint in [
        ("performance.budget_per_dimension=51", "had 100 evaluations on bbob f8 in 2-D"),
        ("suite.functions=[1,2]", "no run of nelder_mead on bbob f2 in 2-D"),
        ("suite.instances=1-3", "has no run on instance 3 of bbob f1 in 2-D"),
        ("performance.relative_to=median", "do not record the problems' median"),
    ]:
        with pytest.raises(InputError, match=complaint):
            plan(*BBOB, "performance.solvers=de", f"performance.path={first}", change)


def test_each_group_has_the_ratio_that_it_has_alone(plan, run_jobs):
    solvers = "performance.solvers=[slsqp,nelder_mead]"
    groups = optscape.load(run_jobs(plan(*BBOB, solvers, "suite.functions=[1,2,8]")))["group_ratios"]
    alone = optscape.load(run_jobs(plan(*BBOB, solvers, "suite.functions=[1,2]")))["ratios"]
    assert len(groups) == 2
    assert groups.loc[0, "ratio":].tolist() == pytest.approx(alone.loc[0, "ratio":].tolist(), rel=1e-4)


def test_runs_that_stopped_at_a_target_serve_no_finer_one(plan, run_jobs):
    stopping = "performance.solvers=nelder_mead", "performance.stop_at_target=true", "performance.targets=0.1"
    path = f"performance.path={run_jobs(plan(*BBOB, *stopping))}"
    assert plan(*BBOB, path, "performance.targets=[1,0.1]").methods == []
    with pytest.raises(InputError, match="keep its budget and targets"):
        plan(*BBOB, path, "performance.targets=1e-6")


def test_exported_logs_give_the_same_evaluations(plan, run_jobs, tmp_path, capsys):
    first = run_jobs(plan(*BBOB, "performance.solvers=[slsqp,nelder_mead]"))
    shutil.copytree(first, tmp_path / "results/mine")
    assert (main(["export", "mine"]), main(["export", "mine", "--coco"])) == (1, 0)
    assert "mine is a benchmark" in capsys.readouterr().err
    second = run_jobs(plan(*BBOB, "performance.path=results/mine/coco"))
    live, logged = (
        optscape.load(path)["runs"].sort_values(["solver", "function"]) for path in (first, second)
    )
    assert live["evaluations"].tolist() == logged["evaluations"].tolist()


def test_a_sweep_makes_a_solver_of_each_value(plan):
    planned = plan(*BBOB, "performance.solvers=[de,pso]", "performance.solvers.de.f=0.5,0.9")
    assert planned.methods == ["de[f=0.5]", "pso", "de[f=0.9]"]
    assert planned.study.comparison.performance.ours == ("de[f=0.5]", "de[f=0.9]")


@pytest.mark.parametrize(
    ("override", "complaint"),
    [
        ("model=rf", "has no methods"),
        ("split=function", "a benchmark does not have the key 'split'"),
        ("performance.solvers=[]", "nothing to compare"),
        ("performance.solvers=[nsga2,de]", r"nsga2 cannot minimise the 1 objective"),
        ("performance.ours=pso", "performance.ours names 'pso'"),
        ("performance.checkpoints=51", "cannot exceed the budget"),
        ("performance.runs=1,2", "can sweep only a solver's settings"),
        ("seed=1,2", "cannot sweep the seed"),
        ("performance.path=nowhere", "no such file"),
    ],
)
def test_mistakes_are_named_before_any_work(plan, override, complaint):
    with pytest.raises(InputError, match=complaint):
        plan(*BBOB, override)
