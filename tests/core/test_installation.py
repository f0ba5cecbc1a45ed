import getpass
import os
import subprocess
import sys

import pytest

from optscape.core.installation import ensure_user_name


def test_a_user_who_has_only_a_number_gets_a_name(monkeypatch):
    names = ("LOGNAME", "USER", "LNAME", "USERNAME")
    monkeypatch.setattr(os, "environ", {key: value for key, value in os.environ.items() if key not in names})
    monkeypatch.setattr(os, "getuid", lambda: 987_654_321)
    with pytest.raises((KeyError, OSError)):
        getpass.getuser()
    ensure_user_name()
    assert getpass.getuser() == "unknown"


@pytest.mark.skipif(sys.platform != "linux", reason="the temporary cache is for Linux")
@pytest.mark.parametrize("writable", [True, False])
def test_the_caches_of_libraries_move_only_when_the_home_cannot_be_written(writable, tmp_path):
    script = (
        "import optscape, matplotlib, pooch; print(matplotlib.get_cachedir(), pooch.os_cache('x'), sep='\\n')"
    )
    variables = {key: value for key, value in os.environ.items() if not key.startswith(("XDG_", "MPL"))}
    variables |= {"HOME": str(tmp_path / "home") if writable else os.devnull, "TMPDIR": str(tmp_path)}
    done = subprocess.run([sys.executable, "-c", script], env=variables, capture_output=True, text=True)
    cache = tmp_path / ("home/.cache" if writable else f"optscape-cache-{os.getuid()}")
    assert (done.stdout.splitlines(), done.stderr) == ([str(cache / "matplotlib"), str(cache / "x")], "")
