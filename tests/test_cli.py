import io
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest

import optscape
from optscape.cli import main


def test_help_imports_nothing_heavy():
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "optscape", "--help"], capture_output=True, text=True
    )
    assert "features" in done.stdout
    assert not [name for name in ("numpy", "pydantic", "hydra", "snakemake") if name in done.stderr]


def test_list_gives_a_line_each_and_one_components_settings(capsys):
    assert main(["list"]) == 0
    assert {"study=quickstart", "model=mlp", "split=function"} < {
        line.split()[0] for line in capsys.readouterr().out.splitlines()
    }
    assert main(["list", "model", "knn"]) == 0
    assert "neighbours: 5" in capsys.readouterr().out
    assert main(["list", "model", "gru"]) == 1
    assert "valid choices" in capsys.readouterr().err


def test_features_prints_what_python_computes(tmp_path, capsys):
    x = np.random.default_rng(0).uniform(-5, 5, (100, 2))
    y = optscape.problem("bbob", 3, 2)(x)
    pd.DataFrame({"x1": x[:, 0], "x2": x[:, 1], "y": y}).to_csv(tmp_path / "sample.csv")
    assert main(["features", str(tmp_path / "sample.csv")]) == 0
    printed = pd.read_csv(io.StringIO(capsys.readouterr().out)).iloc[0].to_dict()
    assert printed == pytest.approx(optscape.features(x, y), nan_ok=True)


def test_a_missing_sample_is_named(tmp_path, capsys):
    assert main(["features", str(tmp_path / "absent.csv")]) == 1
    assert "absent.csv" in capsys.readouterr().err
