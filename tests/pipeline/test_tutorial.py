"""docs/guides/tutorial.md, block by block."""

import io
import re
import runpy
import shlex
import subprocess
import sys
from contextlib import redirect_stdout
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import optscape
from optscape.cli import main
from optscape.core.bundle import BUNDLE


def test_the_tutorial_runs_as_written(plan, monkeypatch):
    monkeypatch.setattr(sys, "path", [*sys.path])

    def run(line):
        command, _, output = line.partition(" > ")
        program, *words = shlex.split(command)
        with redirect_stdout(io.StringIO()) as printed:
            if program == "python":
                runpy.run_path(*words)
            elif words[0] == "run":
                subprocess.run([sys.executable, "-m", program, *words], check=True)
            else:
                assert main(words) == 0, line
        Path(output or "printed").write_text(printed.getvalue())

    page = (BUNDLE / "docs/guides/tutorial.md").read_text(encoding="utf-8")
    for language, text in re.findall(r"```(\w+)\n(.*?)```", page, re.DOTALL):
        if language == "python":
            Path(text.partition("\n")[0].removeprefix("# ")).write_text(text)
        for line in text.splitlines() if language == "sh" else ():
            run(line)

    assert "trees" in Path("printed").read_text()
    mine, files = optscape.load("results/mine"), optscape.load("results/files")
    assert set(mine["scores"]["split"]) == {"instance", "family"}
    assert mine["choices"].groupby("method")["evaluations"].max().to_dict() == {"trees": 12} | dict.fromkeys(
        ["oracle", "single_best", "by_dimension", "interleaved", "static_schedule"], 0
    )
    assert "Hill climber" in Path("results/mine/tables.tex").read_text()
    features = pd.read_csv("results/mine/trees.features.csv")
    assert (len(features), features.groupby("function")["flat"].mean().idxmax()) == (180, "stairs")

    run("optscape performance results/mine/coco")
    costs, logged = mine["costs"], pd.read_csv("printed")
    assert logged["ert"].tolist() == pytest.approx(costs["value"].tolist())
    means = pd.read_csv("results.csv").groupby(["problem", "solver"])["best"].mean()
    np.testing.assert_allclose(files["costs"].set_index(["function", "solver"])["value"][means.index], means)
    assert set(files["choices"].query("method == 'rf'")["evaluations"]) == {100}
    assert pd.read_csv("features.csv").shape == (24, 64)
    assert pd.read_csv("choice.csv")["choice"].tolist() == ["de"]

    probed = optscape.load(next(Path("results/store/probe").glob("walk-d3*")))
    assert (probed["x"].shape, probed["attrs"]["config"]["probe"]["points"]) == ((90, 12, 3), 12)
    assert optscape.load("designs.selector").options == ("de", "slsqp")
    assert main(["init"]) == 1
    # The same parts also join the shipped ones.
    assert plan("suite=mine").study.entries[0].experiment.suite.functions == (1, 2, 3, 4, 5, 6)
    assert plan("study=mine", "suite=bbob", "split=function", "representation.orders=1,3").jobs
