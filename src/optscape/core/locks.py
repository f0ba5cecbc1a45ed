"""File locks that the system releases when their process ends, however it ends.

A forked child does not inherit them, so a worker that outlives a killed run keeps nothing locked. On a file
system that cannot lock, every request succeeds and no lock is ever seen as held.
"""

import errno
from contextlib import ExitStack, suppress
from pathlib import Path

from filelock import FileLock, Timeout

# Linux's internal "operation not supported", which Cray's DVS passes on to programs.
_ENOTSUPP = 524
# What a file system without locks answers, such as Lustre mounted with `noflock`. Windows answers EINVAL.
_CANNOT_LOCK = (errno.ENOSYS, errno.ENOLCK, errno.EOPNOTSUPP, errno.ENOTSUP, errno.EINVAL, _ENOTSUPP)


def acquire(path: Path) -> ExitStack:
    """Wait for the lock. It lasts until the result is closed, or its `with` block ends."""
    return _lock(path, timeout=-1, remove=False)


def attempt(path: Path, seconds: float = 0.0, *, remove: bool = False) -> ExitStack | None:
    """Take the lock as `acquire` does, or return None if it is still held by another after `seconds`.

    With `remove`, the lock file is deleted on release. One that a killed process left behind does no harm.
    """
    try:
        return _lock(path, seconds, remove)
    except Timeout:
        return None


def held(path: Path) -> bool:
    """Whether any process holds the lock, this one included."""
    with suppress(OSError):  # The folder may be read-only.
        if path.exists():
            # A short wait, since another process may be asking the same, and so hold it for an instant.
            if (lock := attempt(path, seconds=0.01)) is None:
                return True
            lock.close()
    return False


def _lock(path: Path, timeout: float, remove: bool) -> ExitStack:
    # A soft lock is a file that exists, which a process killed on another host would leave stale.
    lock, release = FileLock(path, timeout, thread_local=False, fallback_to_soft=False), ExitStack()
    try:
        release.enter_context(lock)
    except OSError as error:
        if error.errno not in _CANNOT_LOCK:
            raise
    if remove:
        # This runs before the release, and filelock never accepts a lock on a deleted file.
        release.callback(_remove, path.absolute())
    return release


def _remove(path: Path) -> None:
    with suppress(OSError):  # Windows cannot delete an open file. There filelock deletes it on release.
        path.unlink()
