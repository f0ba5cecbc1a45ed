"""Locks that the system releases when their process ends, however it ends."""

import errno
import fcntl
import time
from pathlib import Path
from typing import IO

# What a file system without locks answers, such as Lustre mounted with `noflock`.
_UNSUPPORTED = (errno.ENOSYS, errno.ENOLCK, errno.EOPNOTSUPP)


def acquire(path: Path) -> IO[bytes]:
    """Waits for the lock, which lasts until the file is closed."""
    return _locked(_opened(path), fcntl.LOCK_EX)


def attempt(path: Path, seconds: float = 0.0) -> IO[bytes] | None:
    """The lock, or None if another process keeps it for so long."""
    deadline = time.monotonic() + seconds
    while True:
        try:
            return _locked(_opened(path), fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            if time.monotonic() >= deadline:
                return None
            time.sleep(0.05)


def held(path: Path) -> bool:
    try:
        _locked(path.open("rb"), fcntl.LOCK_SH | fcntl.LOCK_NB).close()
    except (BlockingIOError, FileNotFoundError) as error:
        return isinstance(error, BlockingIOError)
    return False


def _opened(path: Path) -> IO[bytes]:
    path.parent.mkdir(parents=True, exist_ok=True)
    return path.open("ab")


def _locked(file: IO[bytes], operation: int) -> IO[bytes]:
    try:
        fcntl.flock(file, operation)
    except OSError as error:
        # Without locks, work may be done twice, but every file still appears whole.
        if error.errno not in _UNSUPPORTED:
            file.close()
            raise
    return file
