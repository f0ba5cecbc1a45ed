"""Studies from tables and scenarios find nothing in noise, and find a planted signal."""

from itertools import product

import numpy as np
import pandas as pd
import pytest

STUDY = "study=tables representation.path=f.csv performance.path=r.csv performance.column=y scale=smoke"
SETTINGS = {
    "function": "performance.measure=minimise",
    "instance": "performance.measure=maximise split=instance",
    "pooled": "performance.measure=minimise split=instance performance.per_instance=false",
    "repetition": "performance.measure=time performance.cutoff=9000 split=repetition",
    "suite": "performance.measure=minimise split=suite",
    "runs": "performance.measure=runs split=instance",
}


def write_tables(folder, signal, repetitions=1):
    """Four solvers' runs, which differ by `signal` times the noise as the first two features say."""
    rng, problem = np.random.default_rng(0), ["suite", "function"]
    problems = pd.DataFrame(product("pq", range(1, 121)), columns=problem)
    # The features give the problem away, so that a model could recall any label that it was shown.
    problems[list("uvw")] = rng.normal(size=(len(problems), 3))
    cases = problems.merge(pd.DataFrame({"instance": [1, 2, 3]}), how="cross")
    cases.merge(pd.DataFrame({"repetition": range(repetitions)}), how="cross").to_csv(
        folder / "f.csv", index=False
    )
    runs = cases.merge(pd.DataFrame(product(range(4), range(3)), columns=["solver", "run"]), how="cross")
    suited = runs["solver"] == 2 * (runs["u"] > 0) + (runs["v"] > 0)
    runs["y"] = 1000 * np.exp((rng.normal(size=len(runs)) - signal * suited) / 4)
    runs.drop(columns=list("uvw")).assign(success=True).to_csv(folder / "r.csv", index=False)


def gap_closed(found, method="rf"):
    loss = next(name for name in ("regret", "par10", "relert") if name in found[method])
    oracle, single = found["oracle"][loss], found["single_best"][loss]
    return (single - found[method][loss]) / (single - oracle)


@pytest.mark.parametrize("name", SETTINGS)
def test_on_pure_noise_no_forest_closes_the_gap(scores, tmp_path, name):
    write_tables(tmp_path, signal=0, repetitions=3 if name == "repetition" else 1)
    found = scores(f"{STUDY} {SETTINGS[name]}")
    assert max(gap_closed(found), gap_closed(found, "joint_regression")) <= 0.15


def test_labels_from_the_test_runs_would_be_caught(scores, tmp_path, monkeypatch):
    write_tables(tmp_path, signal=0, repetitions=3)
    monkeypatch.setattr("optscape.pipeline.stages.per_fold.tables_of", lambda table, *_: (table,) * 3)
    assert gap_closed(scores(f"{STUDY} {SETTINGS['repetition']} model=rf")) > 0.15


@pytest.mark.parametrize("name", SETTINGS)
def test_a_forest_finds_a_planted_signal(scores, tmp_path, name):
    signal = -4 if "maximise" in SETTINGS[name] else 4
    write_tables(tmp_path, signal, repetitions=3 if name == "repetition" else 1)
    assert gap_closed(scores(f"{STUDY} {SETTINGS[name]} model=rf")) > 0.8


@pytest.mark.parametrize(("signal", "low", "high"), [(0, -np.inf, 0.15), (4, 0.8, 1)])
def test_the_same_holds_for_a_scenario(plan, scores, export, tmp_path, signal, low, high):
    write_tables(tmp_path, signal)
    export(f"{STUDY} performance.measure=time performance.cutoff=9000 model=rf")
    assert low < gap_closed(scores("study=aslib suite.path=out scale=smoke model=rf")) <= high
