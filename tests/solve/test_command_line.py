import json
import signal
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pytest

from optscape.cli import main
from optscape.core.errors import InputError
from optscape.solve.command import Command

BOWL = """awk '{printf "cost = %.6g\\n", ($1 - 1)^2 + ($2 + 2)^2}'"""


@pytest.fixture
def minimize(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])

    def run(*words, status=0):
        assert main(["minimize", *words]) == status
        out, err = capsys.readouterr()
        return json.loads(out) if out else err

    return run


def test_a_file_that_the_functions_module_leaves_open_is_written_out(tmp_path):
    (tmp_path / "model.py").write_text(
        "log = open('log', 'w')\ndef cost(x): return print(1, file=log) or x[0]"
    )
    words = "minimize", "model:cost", "--bounds=0:1", "--budget=3"
    subprocess.run([sys.executable, "-m", "optscape", *words], cwd=tmp_path, check=True)
    assert (tmp_path / "log").read_text() == "1\n" * 3


@pytest.mark.parametrize("workers", ["1", "2"])
def test_a_python_function(minimize, workers):
    Path(f"model{workers}.py").write_text("cost = lambda x: print('chatter') or ((x - 2) ** 2).sum()")
    words = (
        f"model{workers}:cost",
        "--bounds",
        "-5:5",
        "--dimension",
        "3",
        "--budget",
        "60",
        "--workers",
        workers,
    )
    first, second = minimize(*words), minimize(*words)
    assert (first["x"], first["nfev"]) == (pytest.approx([2, 2, 2]), 60)
    # A finished run is kept, and is resumed only by name.
    assert (second["resumed"], second["journal"] == first["journal"]) == (0, False)
    assert minimize(*words, "--journal", first["journal"])["resumed"] == 60


def test_a_program_with_earlier_evaluations_and_a_log_scale(minimize):
    Path("earlier.csv").write_text("a;b;cost\n1,5;-2;0,25\n3;3;29\n")
    words = "--bounds=0.01:100:log,-5:5", "--budget", "60", "--evaluations", "earlier.csv", "--no-journal"
    result = minimize("--command", BOWL, *words, "--workers", "2")
    assert (result["x"], result["digits"]) == (pytest.approx([1, -2], abs=1e-2), 6)
    assert [path.name for path in Path().iterdir()] == ["earlier.csv"]


def test_values_may_start_with_a_minus(minimize):
    result = minimize("math:fsum", "--bounds", "-2:2", "--x0", "-1,-2", "--target", "-1e-1", "--budget", "9")
    assert (result["x"], result["nfev"]) == ([-1, -2], 1)


def test_the_default_journal_follows_the_program_and_its_time_limit(minimize, tmp_path, monkeypatch):
    (program := tmp_path / "bin" / "sim").parent.mkdir()
    monkeypatch.setenv("PATH", str(program.parent))
    names = set()
    for value, limit in (("1", "50"), ("2", "50"), ("2", "60")):
        program.write_text(f"#!/bin/sh\necho {value}\n")
        program.chmod(0o755)
        result = minimize("--command", "sim", "--bounds=0:1", "--budget", "1", "--timeout", limit)
        names.add(result["journal"].split("-")[1])
    assert len(names) == 3


def test_a_program_that_always_fails(minimize):
    result = minimize("--command", "sh -c 'echo 0; exit 3'", "--bounds=0:1", "--budget", "4", status=1)
    assert (result["fun"], result["failures"], result["success"]) == (None, 4, False)


@pytest.mark.parametrize(
    ("printed", "value"),
    [
        ("1.5D+03", 1500),
        ("step 1\\nf(x1) = -.5e-1 \\r\\n\\n", -0.05),
        ("-Infinity", -np.inf),
        ("information", np.nan),
        ("12.5kg", np.nan),
        ("drag=0.035N", np.nan),
        ("Error: failed at step 0", np.nan),
        ("drag:2", 2),
    ],
)
def test_the_value_is_the_number_in_the_last_line(printed, value):
    np.testing.assert_equal(Command(f"printf -- '{printed}'", None, print)(np.zeros(1)), value)


@pytest.mark.parametrize("printed", ["1 2", "1,5"])
def test_a_line_with_several_numbers_is_refused(printed):
    with pytest.raises(InputError, match="one number"):
        Command(f"echo {printed}", None, print)(np.zeros(1))


def test_a_call_that_times_out_fails_and_its_children_end(tmp_path):
    causes, late = [], tmp_path / "late"
    command = Command(f"sh -c 'echo 1; (sleep 0.5; touch {late}) & wait'", 0.05, causes.append)
    assert np.isnan(command(np.zeros(1)))
    time.sleep(0.8)
    assert (causes, late.exists()) == (["it took more than 0.05 s"], False)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["nowhere:cost"], "cannot import nowhere"),
        (["math:cost"], "no function 'cost'"),
        (["math"], "MODULE:FUNCTION"),
        (["math:fsum", "--timeout", "1"], "--timeout"),
        (["math:fsum", "--dimension", "3"], "2 ranges, for 3 variables"),
        (["--command", "./nowhere"], "cannot run ./nowhere"),
    ],
)
def test_bad_arguments_are_refused_by_name(minimize, words, message):
    assert message in minimize(*words, "--bounds=0:1,0:1", "--budget", "5", status=1)


def test_a_killed_run_resumes_by_default_and_shuts_out_a_second(minimize):
    # The eighth call waits until the run has been killed.
    Path("sim.sh").write_text(
        f"if [ $(wc -l < $1) = 7 ] && mkdir waiting; then while [ ! -e go ]; do sleep 0.05; done; exit; fi\n"
        f"tee -a $1 | {BOWL}\n"
    )
    Path("calls").touch()
    words = ["--command", "sh sim.sh calls", "--bounds=-5:5,-5:5", "--budget", "20"]
    with subprocess.Popen([sys.executable, "-m", "optscape", "minimize", *words]) as first:
        try:
            while not Path("waiting").exists() and first.poll() is None:
                time.sleep(0.05)
            assert "another run is writing" in minimize(*words, status=1)
        finally:
            first.send_signal(signal.SIGKILL)
            Path("go").touch()
    result = minimize(*words)
    assert (result["resumed"], result["nfev"], len(Path("calls").read_text().splitlines())) == (7, 20, 20)
