import json
import re
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pytest

from optscape.core.errors import InputError
from optscape.solve.programs.command import Command
from optscape.solve.programs.program import Program
from optscape.solve.programs.readout import Readout
from optscape.solve.programs.text_output import NoValue, OutputReader

BOWL = """awk '{printf "cost = %.6g\\n", ($1 - 1)^2 + ($2 + 2)^2}'"""


def value_of(line, timeout=None, on_failure=print):
    returned = Program(Command(line, {}, timeout), Readout(), on_failure)(np.zeros(1))
    return getattr(returned, "value", returned)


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


def test_a_constraint_of_minus_infinity_is_printed_as_valid_json(minimize):
    words = "--command=printf 'cost = 1\\ng = -inf'", "--value=cost", "--constraint=g"
    result = minimize(*words, "--bounds=0:1", "--budget=2")
    assert (result["feasible"], result["constraints"]) == (True, [None])


def test_values_may_start_with_a_minus(minimize):
    result = minimize("math:fsum", "--bounds", "-2:2", "--x0", "-1,-2", "--target", "-1e-1", "--budget", "9")
    assert (result["x"], result["nfev"]) == ([-1, -2], 2)


def test_a_default_journal_that_no_longer_matches_is_set_aside(minimize):
    Path("stale.py").write_text(
        "from pathlib import Path\ncalls = iter(range(99))\n"
        "def cost(x):\n    if next(calls) == 20: raise KeyboardInterrupt\n"
        "    return (x[0] - float(Path('data').read_text())) ** 2"
    )
    words = "stale:cost", "--bounds=-5:5", "--budget", "30"
    Path("data").write_text("1")
    before = Path(minimize(*words, status=130)["journal"]).read_bytes()
    Path("data").write_text("3")
    result = minimize(*words)
    assert (result["x"], result["resumed"]) == (pytest.approx([3]), 0)
    assert before in [path.read_bytes() for path in Path().glob("*.csv")]


def test_a_function_may_change_folder_and_its_children_may_print(minimize, processes):
    Path("wanderer.py").write_text(
        "import atexit, ctypes, os\natexit.register(print, 'bye')\n"
        "os.mkdir('elsewhere')\nos.chdir('elsewhere')\n"
        "def cost(x):\n    os.system('echo child')\n    ctypes.CDLL(None).puts(b'C')\n    return x[0]"
    )
    result = json.loads(processes.started("wanderer:cost", "--bounds=0:1", "--budget=5").communicate()[0])
    assert len(Path(result["journal"]).read_text().splitlines()) == 2 + result["nfev"] == 7


def test_its_own_journal_with_failures_serves_as_earlier_evaluations(minimize):
    Path("earlier.csv").write_text("# optscape journal\nx1,x2,y\n0.5,0.5,nan\n9,9,1\n1.0,-2.0,0.0\n")
    result = minimize("--command", BOWL, "--bounds=-5:5,-5:5", "--budget=4", "--evaluations", "earlier.csv")
    assert (result["x"], "1 of the 3 earlier evaluations" in result["message"]) == ([1, -2], True)


def test_a_program_that_always_fails_stops_early_and_is_not_charged_once_it_works(minimize):
    Path("sim.sh").write_text(f"echo >> calls; [ -e licence ] || {{ echo no licence >&2; exit 3; }}; {BOWL}")
    words = "--command", "sh sim.sh", "--bounds=-5:5,-5:5", "--budget"
    result = minimize(*words, "4", "--no-journal", status=1)
    assert (result["fun"], result["failures"], result["success"]) == (None, 4, False)
    assert "failed, the last because its exit status was 3: no licence" in minimize(*words, "500", status=1)
    assert len(Path("calls").read_text()) == 4 + 14
    Path("licence").touch()
    result = minimize(*words, "20")
    assert (result["failures"], result["nfev"], result["x"]) == (0, 20, pytest.approx([1, -2], abs=1e-3))


def test_parallel_calls_that_overwrite_each_others_file_are_stopped(minimize):
    Path("sim.sh").write_text(f"cat > input.$$; mv input.$$ input.txt; sleep 0.2; {BOWL} input.txt")
    words = "--command", "sh sim.sh", "--bounds=-5:5,-5:5", "--budget=200", "--workers=4"
    assert "by writing the same file" in minimize(*words, status=1)


@pytest.mark.parametrize(
    "printed",
    [
        "cost = 3.2|elapsed: 0.12",
        "cost = 3.2|iter: 17",
        "cost = 3.2|12:30",
        "cost = 3.2|0.12",
        "cost = 3.2|mass = 4",
        "cost = 3.2, done|result: 0",
        "drag = 3.2|lift = 0.4",
        "drag = 3.2|widgets: 17",
        "drag is 3.2|wallTime=9",
    ],
)
def test_an_output_with_two_candidates_stops_the_run_until_the_value_is_named(printed):
    output = printed.replace("|", "\n")
    with pytest.raises(InputError, match=re.escape(printed.replace("|", " | ")) + ".*--value"):
        OutputReader().read(output, [0.0])
    assert Readout([printed.partition(" ")[0] + " is" * (" is" in printed)]).read(output, [0.0]).value == 3.2
    assert Readout(["last"]).read(output, [0.0]).value != 3.2


@pytest.mark.parametrize(
    "printed",
    [
        "time = 3.2",
        "iter: 17|elapsed: 0.12|cost = 3.2",
        "lift = 0.4|total_cost = 3.2",
        "x1 = 0.25|cells: 4000|residual = 1e-9|drag = 3.2",
        "drag = 9|drag = 3.2",
        "epoch 1: loss = 9|1.5|3.2",
        "cost = 3.2001|3.2",
        "iter 1 cost = 99.5|3.2",
        "x = 0.25|y = 0.25|z = 3.2",
    ],
)
def test_an_output_that_ends_in_its_one_candidate_needs_no_option(printed):
    assert OutputReader().read(printed.replace("|", "\n"), [0.25]) == 3.2


def test_an_output_that_breaks_off_before_its_value_is_a_failure():
    reader = OutputReader()
    assert reader.read("iter: 1\ncost = 3", []) == 3
    for output in ("iter: 1\niter: 2", "iter: 1", "3 4"):
        with pytest.raises(NoValue):
            reader.read(output, [])


@pytest.mark.parametrize("printed", ["loss: {}|17", "{}|0.12", "energy = {} eV|temperature = 300"])
def test_a_last_number_that_stays_the_same_while_another_varies_is_not_taken_for_the_value(printed):
    reader, outputs = OutputReader(), [printed.format(k + 3.5).replace("|", "\n") for k in range(5)]
    with pytest.raises(InputError, match="unclear"):
        [reader.read(output, [0.0]) for output in outputs]


@pytest.mark.parametrize("launcher", ["", "setsid"])
def test_a_child_in_the_background_ends_with_its_call(tmp_path, launcher, processes):
    if launcher and not shutil.which(launcher):
        pytest.skip("setsid is not installed")
    line = f"sh -c '{launcher} sleep 99 & echo $! > {tmp_path}/pid; sleep 0.2; echo 1'"
    assert value_of(line) == 1
    processes.wait_for(lambda: not processes.is_alive((tmp_path / "pid").read_text()))


@pytest.mark.parametrize(
    ("what", "ending"),
    [("program", "SIGHUP"), ("program", "SIGKILL"), ("pool", "SIGKILL"), ("pool", "SIGTERM")],
)
def test_no_process_outlives_a_run_that_is_killed(minimize, what, ending, processes):
    Path("sim.sh").write_text("sleep 99 & echo $$ $! $PPID >> pids; wait")
    Path("slow.py").write_text("import subprocess\ndef cost(x): subprocess.run(['sh', 'sim.sh'])")
    function = ["--command", "sh sim.sh"] if what == "program" else ["slow:cost"]
    Path("pids").touch()
    with processes.started(*function, "--bounds=0:1", "--budget=9", "--workers=2") as run:
        processes.wait_for(lambda: len(Path("pids").read_text().split()) == 6)
        run.send_signal(getattr(signal, ending))
        output = run.communicate()[0]
    processes.wait_for(lambda: not any(map(processes.is_alive, Path("pids").read_text().split())))
    assert ending == "SIGKILL" or (run.returncode, json.loads(output)["nfev"]) == (130, 0)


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
    np.testing.assert_equal(value_of(f"printf -- '{printed}'"), value)


@pytest.mark.parametrize("printed", ["1 2", "1,5"])
def test_a_line_with_several_numbers_is_refused(printed):
    with pytest.raises(InputError, match="one number"):
        value_of(f"echo {printed}")


def test_a_call_that_times_out_fails_and_its_children_end(tmp_path):
    causes, late = [], tmp_path / "late"
    assert np.isnan(value_of(f"sh -c 'echo 1; (sleep 0.5; touch {late}) & wait'", 0.05, causes.append))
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
    assert (result["resumed"], result["nfev"], len(Path("calls").read_text().splitlines())) == (7, 20, 22)
