import os
import subprocess
import sys

import pytest

CALLER = """
from optscape.core.compiled import kernel
from .callee import answer

@kernel(fastmath=True)
def ask():
    return answer()
"""
DOUBLING = """
from optscape.core.compiled import kernel

@kernel
def double(x):
    return 2 * x
"""
CALLEE = """
from optscape.core.compiled import kernel

@kernel
def answer():
    return {}
"""


def test_a_kernel_is_cached_until_a_callee_in_another_file_changes(tmp_path):
    package = tmp_path / "plugin"
    package.mkdir()
    (package / "caller.py").write_text(CALLER)

    def ask():
        script = "from plugin.caller import ask; print(ask(), sum(ask.stats.cache_hits.values()))"
        return subprocess.check_output([sys.executable, "-B", "-c", script], cwd=tmp_path, text=True).split()

    (package / "callee.py").write_text(CALLEE.format(1))
    assert ask() == ["1", "0"]
    assert ask() == ["1", "1"]
    (package / "callee.py").write_text(CALLEE.format(2))
    assert ask() == ["2", "0"]


def test_only_a_terminal_is_told_of_compiling_and_only_once(tmp_path):
    def said(terminal):
        script = (
            f"import sys; sys.stderr.isatty = lambda: {terminal};"
            "import numpy as np; from optscape.optimizers.trust_region import best_step;"
            "best_step(np.ones(1), np.eye(1), np.eye(1), 1.0, np.ones(1), 1.0, np.empty(1));"
            "import gc; assert gc.isenabled()"
        )
        variables = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path / str(terminal))}
        done = subprocess.run([sys.executable, "-c", script], env=variables, capture_output=True, check=True)
        return done.stderr.count(b"compiling")

    assert [said(False), said(True), said(True)] == [0, 1, 0]


@pytest.fixture
def double(tmp_path):
    """Calls a kernel in a new process, and returns what it prints: the values, then the hits in the cache."""
    (tmp_path / "doubling.py").write_text(DOUBLING)

    def double(*arguments, before="", **variables):
        script = (
            f"{before}\nfrom doubling import double\n"
            f"print(*map(double, {arguments}), sum(double.stats.cache_hits.values()))"
        )
        unset = ("NUMBA_CACHE_DIR", "XDG_CACHE_HOME", "MPLCONFIGDIR")
        variables = {name: value for name, value in os.environ.items() if name not in unset} | variables
        command = [sys.executable, "-B", "-c", script]
        return subprocess.check_output(command, cwd=tmp_path, env=variables, text=True).split()

    return double


def test_each_processor_has_cache_files_of_its_own(double, tmp_path):
    assert double(2) == double(2, NUMBA_CPU_NAME="generic") == ["4", "0"]
    assert len(list(tmp_path.glob("__pycache__/*.nbi"))) == 2


def test_code_for_other_argument_types_is_never_run(double, tmp_path):
    assert double(2, 0.25) == ["4", "0.5", "0"]
    # What two processes leave behind when each compiles for one of the types at the same moment.
    for_integers, for_floats = sorted(tmp_path.glob("__pycache__/*.nbc"))
    for_floats.write_bytes(for_integers.read_bytes())
    assert double(0.25) == ["0.5", "0"]
    assert double(0.25) == ["0.5", "1"]


def test_a_full_disk_does_not_stop_a_kernel(double):
    no_space = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))"
    assert double(2, before=no_space) == ["4", "0"]


@pytest.mark.skipif(sys.platform != "linux", reason="the temporary cache is for Linux")
def test_a_read_only_install_with_no_writable_home(double, tmp_path):
    # Not even root can make a folder where a file is.
    (tmp_path / "__pycache__").touch()
    homeless = {"HOME": os.devnull, "TMPDIR": str(tmp_path)}
    assert double(2, **homeless) == ["4", "0"]
    assert double(2, **homeless) == ["4", "1"]
    [cache] = tmp_path.glob("optscape-cache-*")
    cache.chmod(0o777)
    assert double(2, **homeless) == ["4", "0"], "a folder that others can write is not trusted"
    assert double(2, before=f"import tempfile; tempfile.tempdir = {os.devnull!r}", **homeless) == ["4", "0"]
