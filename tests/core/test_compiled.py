import os
import subprocess
import sys

CALLER = """
from optscape.core.compiled import kernel
from .callee import answer

@kernel(fastmath=True)
def ask():
    return answer()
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
            f"import sys; sys.stderr.isatty = lambda: {terminal}; import numpy as np; a = np.arange(2);"
            "from optscape.optimizers.cholesky import dot; dot(a, a); dot(a, a / 2)"
        )
        variables = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path / str(terminal))}
        done = subprocess.run([sys.executable, "-c", script], env=variables, capture_output=True, check=True)
        return done.stderr.count(b"compiling")

    assert [said(False), said(True), said(True)] == [0, 1, 0]
