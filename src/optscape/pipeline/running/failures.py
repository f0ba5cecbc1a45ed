"""Why a job failed, kept in its folder until it is tried again."""

import errno
import os
import socket
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from optscape.core.atomic import read_json, write_json
from optscape.core.errors import InputError

FAILURE = "failure.json"
KILLED = "killed without a message, as happens when memory runs out"


@contextmanager
def exit_with_message() -> Iterator[None]:
    """For the errors that are the user's to fix, where a traceback would only hide the message."""
    try:
        yield
    except Exception as error:
        if not (isinstance(error, InputError) or _disk_is_full(error)):
            raise
        sys.exit(f"error: {explain(error)}")


def explain(error: BaseException) -> str:
    if _disk_is_full(error):
        return "the disk is full: make room, as `optscape clean` can, and run the same command again"
    return str(error) if isinstance(error, InputError) else f"{type(error).__name__}: {error}"


def note(folder: Path, reason: str | None, details: str = "") -> None:
    """Without a reason, the job did not fail but was interrupted."""
    with suppress(OSError):  # the disk may be full
        write_json(folder / FAILURE, {"reason": reason, "host": socket.gethostname(), "details": details})


def noted(folder: Path) -> bool:
    return (folder / FAILURE).exists()


def reason(folder: Path) -> str | None:
    return read_json(folder / FAILURE).get("reason")


def forget(folder: Path) -> None:
    (folder / FAILURE).unlink(missing_ok=True)


def _disk_is_full(error: BaseException) -> bool:
    # HDF5 passes on the system's words, but not always its number, and fails again on closing the file.
    story = "".join(traceback.format_exception(error))
    return any(os.strerror(code) in story for code in (errno.ENOSPC, errno.EDQUOT))
