"""Use the installed package as a new user would. `make newest` runs this on the newest libraries."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.optimize import rosen

import optscape


def command(*words):
    done = subprocess.run([sys.executable, "-m", "optscape", *words], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def run_a_study_and_use_its_selector():
    shutil.copytree(Path(__file__).with_name("conf"), "conf")
    command("run", "study=newest", "scale=smoke")
    scores = pd.read_csv("results/newest/scores.csv").query("group == 'all' and metric == 'relert'")
    assert np.isfinite(scores.set_index("method").loc[["ela_rf", "ela_mlp", "map_cnn"], "value"]).all()
    assert "<img" in Path("results/newest/report.html").read_text(encoding="utf-8")
    command("export", "newest", "ela_rf", "-o", "forest.selector")
    assert optscape.minimize(rosen, [(-5, 5)] * 2, 2000, selector="forest.selector", seed=0).fun < 1e-3


def minimize_and_describe_a_function():
    result = json.loads(
        command("minimize", "scipy.optimize:rosen", "--bounds=-5:10,-5:10", "--budget", "500")
    )
    assert result["fun"] < 1e-6
    x = np.random.default_rng(0).uniform(-5, 5, (100, 2))
    pd.DataFrame({"x1": x[:, 0], "x2": x[:, 1], "f": (x**2).sum(axis=1)}).to_csv("sample.csv", index=False)
    assert "ela_meta.quad_simple.adj_r2" in command("features", "sample.csv")


def call_the_other_suites():
    rastrigin = optscape.problem("cec2014", 9, 10)
    assert rastrigin(rastrigin.solution) == 900
    assert np.isfinite(optscape.problem("wide", 25, 2)([0, 0]))
    front = optscape.optimizer("nsga2")(optscape.problem("biobjective", "ZDT1"), budget=200, seed=0)
    assert front.fun.shape[1] == 2


if __name__ == "__main__":
    libraries = ("numpy", "scipy", "numba", "pandas", "scikit-learn", "torch", "snakemake")
    print(f"Python {sys.version.split()[0]},", ", ".join(f"{name} {version(name)}" for name in libraries))
    # Wherever SLURM is installed, Snakemake asks it for its settings.
    os.environ["SLURM_CONF"] = os.devnull
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for step in (
            run_a_study_and_use_its_selector,
            minimize_and_describe_a_function,
            call_the_other_suites,
        ):
            step()
            print(f"{step.__name__}: passed", flush=True)
