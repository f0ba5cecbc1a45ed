import json
import subprocess
import sys
import time
from types import SimpleNamespace

import psutil
import pytest

from optscape.cli import main


@pytest.fixture
def minimize(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])

    def run(*words, status=0):
        assert main(["minimize", *words]) == status
        out, err = capsys.readouterr()
        return json.loads(out) if out else err

    return run


def started(*words):
    command = [sys.executable, "-m", "optscape", "minimize", *words]
    return subprocess.Popen(command, stdout=subprocess.PIPE, text=True)


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def is_alive(pid):
    try:
        return psutil.Process(int(pid)).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@pytest.fixture
def processes():
    """Starts `optscape minimize` as a process, and watches processes."""
    return SimpleNamespace(started=started, wait_for=wait_for, is_alive=is_alive)
