"""Why a job failed. The reason is kept in the job's folder until the job is tried again."""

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
_DISK_FULL = "the disk is full: make room, as `optscape clean` can, and run the same command again"


@contextmanager
def exit_with_message() -> Iterator[None]:
    """End the process with one line on an error that is the user's to fix, and silently on Ctrl-C."""
    try:
        yield
    except KeyboardInterrupt:
        sys.exit(130)
    except Exception as error:
        if isinstance(error, InputError) or explain(error) == _DISK_FULL:
            sys.exit(f"error: {explain(error)}")
        raise


def explain(error: BaseException) -> str:
    """The error in one line, for the user."""
    # HDF5 passes on the system's words, but not always its number, and fails again on closing the file.
    text = "".join(traceback.format_exception(error))
    if any(os.strerror(code) in text for code in (errno.ENOSPC, errno.EDQUOT)):
        return _DISK_FULL
    return str(error) if isinstance(error, InputError) else f"{type(error).__name__}: {error}"


def record(folder: Path, reason: str | None, details: str) -> None:
    """Write down why the job ended. A reason of None means that it was interrupted, and did not fail."""
    with suppress(OSError):  # The disk may be full.
        write_json(folder / FAILURE, {"reason": reason, "host": socket.gethostname(), "details": details})


def reason(folder: Path) -> str | None:
    """Why the job's latest attempt failed, or None if it did not."""
    return read_json(folder / FAILURE).get("reason")
