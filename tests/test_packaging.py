"""The two packages' metadata and wheels, and what works with only the slim one's libraries."""

import json
import os
import subprocess
import sys
import sysconfig
import tomllib
import venv
from importlib.metadata import distribution
from pathlib import Path
from zipfile import ZipFile

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[1]
FULL, SLIM = (
    tomllib.loads((folder / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    for folder in (ROOT, ROOT / "slim")
)

# It runs at the start of every Python process of the slim environment.
WITHOUT_UNIX = """
import os, signal, sys, warnings
import platformdirs.unix  # moocore needs it, and on Windows it takes another module.
warnings.filterwarnings("ignore", "only soft file lock")  # On Windows, filelock has msvcrt in place of fcntl.
sys.modules.update(dict.fromkeys("fcntl grp pty pwd resource termios tty".split()))
for name in "fork forkpty getpgid getuid geteuid killpg mkfifo sched_getaffinity setpgid setsid".split():
    vars(os).pop(name, None)
for name in "SIGALRM SIGCHLD SIGHUP SIGKILL SIGPIPE SIGQUIT SIGUSR1 alarm pthread_sigmask setitimer".split():
    vars(signal).pop(name, None)
"""
LIBRARY = """
import importlib.util, pydoc
import numpy as np
from scipy.optimize import rosen
from optscape import *
import optscape

assert not any(map(importlib.util.find_spec, ["torch", "sklearn", "hydra", "h5py", "matplotlib"]))
assert "minimize" in pydoc.render_doc(optscape)
box = [(-5, 5)] * 2
first = minimize(rosen, box, 600, seed=0, journal="rosen.csv")
assert first.fun < 1e-6 and minimize(rosen, box, 600, seed=0, journal="rosen.csv").fun == first.fun
assert recommend(rosen, box, seed=0).reason
assert len(pareto(lambda x: (x[0], -x[0]), box, 20).x) > 5
search = Search(box, 5)
search.tell(x := search.ask(), rosen(x))
for name in ("cmaes", "de", "nelder_mead", "slsqp"):
    assert optimizer(name)(rosen, bounds=box, budget=100, seed=0).nfev == 100
x = np.random.default_rng(0).uniform(-5, 5, (100, 2))
assert features(x, (x**2).sum(axis=1))["ela_meta.quad_simple.adj_r2"] > 0.999

for call in (
    lambda: load("results"),
    lambda: problem("bbob", 1, 2),
    lambda: exec("import optscape.training.loop"),
    lambda: exec("import torch"),
):
    try:
        call()
    except ModuleNotFoundError as error:
        print(error)
"""


def applying(lines, extra=""):
    requirements = [Requirement(line) for line in lines if not line.startswith("#")]
    return [one for one in requirements if not one.marker or one.marker.evaluate({"extra": extra})]


def with_their_dependencies(lines):
    """The canonical names of what installing these requirements brings."""
    found, pending = set(), applying(lines)
    while pending:
        requirement = pending.pop()
        for extra in {"", *requirement.extras}:
            if (key := (canonicalize_name(requirement.name), extra)) not in found:
                found.add(key)
                pending += applying(distribution(requirement.name).requires or [], extra)
    return {name for name, _ in found}


def test_the_two_packages_agree():
    for key in ("version", "license", "requires-python", "scripts"):
        assert SLIM[key] == FULL[key]
    assert set(SLIM["dependencies"]) < set(FULL["dependencies"])


def test_the_pins_are_those_of_the_dependencies():
    extras = FULL["optional-dependencies"]
    lines = [*FULL["dependencies"], *extras["dev"], *extras["docs"]]
    pinned = applying((ROOT / "envs/main.txt").read_text(encoding="utf-8").splitlines())
    pins = {canonicalize_name(pin.name): str(pin.specifier).removeprefix("==") for pin in pinned}
    for requirement in applying(lines):
        assert pins[canonicalize_name(requirement.name)] in requirement.specifier, requirement


def test_the_slim_wheel_holds_the_full_wheels_files_when_built_directly_or_from_its_sdist(tmp_path):
    def build(project, target):
        folder = tmp_path / f"{project.name}-{target}"
        command = [sys.executable, "-m", "hatchling", "build", "--target", target, "--directory", folder]
        subprocess.run(command, cwd=project, check=True, capture_output=True)
        return next(folder.iterdir())

    def files(project):
        with ZipFile(build(project, "wheel")) as wheel:
            return {
                file.filename: file.CRC for file in wheel.infolist() if file.filename.startswith("optscape/")
            }

    slim = files(ROOT / "slim")
    subprocess.run(["tar", "xf", build(ROOT / "slim", "sdist")], cwd=tmp_path, check=True)
    assert files(tmp_path / f"optscape_slim-{SLIM['version']}") == slim
    del slim["optscape/LICENSE"]
    assert slim == files(ROOT)


@pytest.fixture(scope="module")
def slim_python(tmp_path_factory):
    """A Python that can import the source and the slim package's libraries, and nothing Unix-only."""
    folder = tmp_path_factory.mktemp("slim")
    venv.create(folder, symlinks=True)
    site = Path(sysconfig.get_path("purelib", "venv", {"base": folder}))
    for library in map(distribution, with_their_dependencies(SLIM["dependencies"])):
        for name in {file.parts[0] for file in library.files} - {"..", "__pycache__"}:
            (site / name).symlink_to(library.locate_file(name))
    (site / "without_unix.py").write_text(WITHOUT_UNIX)
    (site / "optscape.pth").write_text(f"{ROOT / 'src'}\nimport without_unix\n")
    return folder / "bin/python"


@pytest.fixture
def slim(slim_python, tmp_path):
    """Runs that Python in an empty folder."""

    def run(*words, status=0):
        variables = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
        done = subprocess.run(
            [slim_python, *words], cwd=tmp_path, env=variables, capture_output=True, text=True
        )
        assert done.returncode == status, done.stderr
        return done

    return run


def test_the_slim_library_works_and_the_rest_says_what_to_install(slim):
    *ours, foreign = slim("-c", LIBRARY).stdout.splitlines()
    assert [" Install the full package: pip install " in line for line in ours] == [True] * 3
    assert foreign == "No module named 'torch'"


def test_the_slim_commands_work(slim, slim_python, tmp_path):
    assert "minimize" in slim("-m", "optscape", "--help").stdout
    minimize = "-m", "optscape", "minimize", "--bounds=-5:5,-5:5"
    assert json.loads(slim(*minimize, "scipy.optimize:rosen", "--budget", "600").stdout)["fun"] < 1e-6
    (tmp_path / "simulate.py").write_text("print(sum((float(x) - 1) ** 2 for x in input().split()) + 3)")
    program = "--command", f"{slim_python} simulate.py", "--budget", "6", "--workers", "2", "--timeout", "60"
    result = json.loads(slim(*minimize, *program).stdout)
    assert result["fun"] == pytest.approx(sum((x - 1) ** 2 for x in result["x"]) + 3)
    rows = [f"{i % 7},{i % 11},{(i % 7) ** 2 + i % 11}" for i in range(77)]
    (tmp_path / "sample.csv").write_text("\n".join(["a,b,cost", *rows]))
    assert "ela_meta" in slim("-m", "optscape", "features", "sample.csv").stdout


def test_a_report_names_the_extra_that_it_needs(slim):
    assert slim("-m", "optscape", "report", "run.csv", status=1).stderr.endswith("its extra [report]\n")


@pytest.mark.parametrize("command", ["run", "status", "clean", "export quickstart -o mine.selector"])
def test_a_command_of_the_workflow_says_in_one_line_what_to_install(slim, command, tmp_path):
    [line] = slim("-m", "optscape", *command.split(), status=1).stderr.splitlines()
    assert "Install the full package" in line
    assert not list(tmp_path.iterdir())
