"""File locks: exclusion, killed holders, and file systems that cannot lock."""

import errno
import os
import signal
import subprocess
import sys

import pytest

from optscape.core import locks

fcntl = pytest.importorskip("fcntl")

# Takes the lock and forks a worker, which lives until its input ends.
HOLDER = """
import os, pathlib, sys
from optscape.core import locks
lock = locks.attempt(pathlib.Path(sys.argv[1]), remove=True)
if not os.fork():
    print("forked", flush=True)
sys.stdin.read()
os._exit(0)
"""


def test_a_lock_excludes_others_until_it_is_closed(tmp_path):
    path = tmp_path / "new folder/lock"
    assert not locks.held(path)
    assert not path.parent.exists()
    with locks.acquire(path):
        assert locks.held(path)
        assert locks.attempt(path, seconds=0.1, remove=True) is None
        assert path.exists()
    assert not locks.held(path)


def test_a_killed_holder_leaves_no_stale_lock_though_its_worker_lives(tmp_path):
    path = tmp_path / "lock"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", HOLDER, path], **pipes) as holder:
        holder.stdout.readline()
        assert locks.attempt(path) is None
        holder.send_signal(signal.SIGKILL)
        holder.wait()
        locks.attempt(path, remove=True).close()
    assert not list(tmp_path.iterdir())


def test_the_file_is_removed_though_the_working_folder_has_changed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with locks.attempt((tmp_path / "lock").relative_to(tmp_path), remove=True):
        monkeypatch.chdir(tmp_path.parent)
    assert not list(tmp_path.iterdir())


def refuse_with(monkeypatch, code):
    def flock(*_):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(fcntl, "flock", flock)


@pytest.mark.parametrize("code", [errno.ENOSYS, errno.ENOLCK, errno.EOPNOTSUPP, errno.EINVAL, 524])
def test_work_goes_on_unlocked_where_the_file_system_cannot_lock(tmp_path, monkeypatch, code):
    refuse_with(monkeypatch, code)
    with locks.acquire(tmp_path / "lock"), locks.attempt(tmp_path / "lock", remove=True):
        assert not locks.held(tmp_path / "lock")
    assert not list(tmp_path.iterdir())


def test_another_error_is_raised(tmp_path, monkeypatch):
    refuse_with(monkeypatch, errno.EIO)
    with pytest.raises(OSError, match=os.strerror(errno.EIO)):
        locks.acquire(tmp_path / "lock")
