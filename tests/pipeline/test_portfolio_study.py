"""`study=portfolio`, which trains the portfolio's selector on its own runs."""

import subprocess
import sys
from collections import Counter

import numpy as np
import pytest

import optscape
from optscape.cli import main
from optscape.core.errors import InputError
from optscape.core.seeds import stream
from optscape.performance.benchmark.runs import TraceRuns
from optscape.pipeline import store
from optscape.pipeline.stages.record import Budgets
from optscape.solve.selection.policy import Policy
from optscape.solve.selection.recording import unpacked

SMOKE = "study=portfolio", "scale=smoke"


def jobs(planned, rule):
    return [job for job in planned.jobs.values() if job.rule == rule]


def test_the_workflow_trains_a_policy_that_minimize_takes(plan, capsys):
    overrides = *SMOKE, "suite=[bbob,cec2011]", "performance.budget_per_dimension=100"
    subprocess.run([sys.executable, "-m", "optscape", "run", *overrides, "--cores", "1"], check=True)
    results, path = optscape.load("results/portfolio"), "results/portfolio/portfolio.json"
    assert results["group_ratios"][["group", "solver", "peer"]].to_numpy().tolist() == [
        ["bbob", "learned", "fixed"],
        ["cec2011", "learned", "fixed"],
    ]
    assert optscape.load(path).about["runs"].keys() == {"bbob", "cec2011"}
    assert (main(["status"]), main(["export", "portfolio"])) == (0, 1)
    status, refusal = capsys.readouterr()
    assert {"record", "train"} < set(status.split())
    assert f"selector={path}" in refusal
    assert optscape.minimize(lambda x: x @ x, [(-1, 2)] * 2, 100, selector=path).fun < 1e-8

    # The runs that were scored are those that a user gets from the policy of the other suite.
    planned, values = plan(*overrides), {}
    for job, name in zip(planned.scores, planned.methods, strict=True):
        path = job.inputs["policy"][0].output.with_name("portfolio.json")
        assert job.stage.suite.benchmark_name not in Policy.load(path).about["runs"]
        portfolio = optscape.optimizer("portfolio", selector=str(path), learned=name == "learned")
        runs = TraceRuns(**dict(job.stage.benchmark) | {"optimizer": portfolio}).run(job.stage.suite, seed=0)
        values[name] = store.load(job.output)["values"]
        np.testing.assert_array_equal(values[name], runs["values"])
    assert not np.array_equal(values["learned"], values["fixed"])


def test_no_suite_is_tested_with_a_policy_that_learned_from_it_or_from_its_ingredients(plan):
    planned = plan("study=portfolio")
    learned_from = {
        job.stage.suite.benchmark_name: {each.stage.name for each in job.inputs["policy"][0].upstream}
        for job in planned.scores
    }
    assert learned_from == {
        "bbob": {"cec2011", "cec2017"},
        "mabbob": {"cec2011", "cec2017"},
        "cec2011": {"bbob", "cec2017", "mabbob"},
        "cec2017": {"bbob", "cec2011", "mabbob"},
    }
    draws = Counter(job.stage.name for job in jobs(planned, "record") for _ in job.stage.draws)
    assert draws == dict.fromkeys(learned_from, 200)


def test_training_depends_neither_on_the_shipped_policy_nor_on_the_ablation(plan):
    whole, first = plan(*SMOKE), plan(*SMOKE, "selector.rounds=1", "selector.ablation=false")
    assert not [job for job in whole.jobs.values() if job.rule != "report" and job._origin["files"]]
    assert first.jobs.keys() - whole.jobs.keys() == {first.report.hash}


def test_further_portfolios_get_the_policy_unless_they_have_no_selector(plan):
    sweep = "performance.solvers.portfolio.selector=true,false"
    planned = plan(*SMOKE, "performance.solvers=[portfolio,de]", sweep)
    assert {name for job, name in zip(planned.scores, planned.methods, strict=True) if job.upstream} == {
        "learned",
        "fixed",
        "portfolio[selector=true]",
    }
    assert len(set(planned.methods)) == 5


def test_one_suite_of_ones_own_gives_a_policy_and_no_verdict(plan, run_jobs, monkeypatch):
    monkeypatch.setattr(sys, "path", [*sys.path])
    monkeypatch.delitem(sys.modules, "my_study", raising=False)
    assert main(["init"]) == 0
    overrides = *SMOKE, "suite=mine", "selector.draws=6", "selector.budgets.most=80"
    folder = run_jobs(planned := plan(*overrides))
    assert Policy.load(folder / "portfolio.json").gains
    assert "It was not tested." in (folder / "report.html").read_text()
    assert plan(*overrides).jobs.keys() == planned.jobs.keys()
    first, second = (unpacked(store.load(job.output)) for job in jobs(planned, "record"))
    assert len({each.problem.split()[1] for each in first}) == 6
    assert [{each.learned for each in runs} for runs in (first, second)] == [{False}, {False, True}]


def test_budgets_are_log_uniform_up_to_the_cap():
    rng = stream(0)
    drawn = [Budgets(most=8000).draw(10, rng) for _ in range(2000)]
    assert np.quantile(drawn, [0, 0.5, 1]) == pytest.approx([200, (200 * 10_000) ** 0.5, 8000], rel=0.1)


@pytest.mark.parametrize(
    ("overrides", "complaint"),
    [
        (["suite=biobjective"], "for one objective"),
        (["selector.round=1"], "valid keys: .*selector.rounds"),
        (["selector.budgets.least_per_dimension=2000"], "cannot exceed"),
        (["performance.solvers=portfolio", "performance.solvers.portfolio.solvers=pso"], "lacks, pso"),
    ],
)
def test_mistakes_are_named_before_any_work(plan, overrides, complaint):
    with pytest.raises(InputError, match=complaint):
        plan(*SMOKE, *overrides)
