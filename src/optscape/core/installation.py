"""Help for two kinds of installation: a container without a real user, and the slim package."""

import getpass
import os
import sys
from contextlib import suppress
from pathlib import Path
from types import FrameType

#: The optional libraries, each with the extra that installs it.
EXTRAS = {"distributed": "cluster", "dask_jobqueue": "cluster", "optuna": "optuna"}
EXTRAS |= {"jinja2": "report", "matplotlib": "report"}


def ensure_user_name() -> None:
    """Name a user who has only a number, as under `docker run --user`. Snakemake fails without a name."""
    try:
        getpass.getuser()
    except (ImportError, KeyError, OSError):  # which one depends on the platform and the version of Python
        os.environ["USER"] = "unknown"


def ensure_writable_cache() -> None:
    """Point the user's cache at a temporary folder if it cannot be written, as in many Linux containers.

    numba, matplotlib, pooch, uv and Snakemake all find it through the environment, and so do child processes.
    """
    if sys.platform != "linux":
        return
    with suppress(OSError, RuntimeError):  # `Path.home` raises the latter for a user without a home
        usual = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
        usual.mkdir(mode=0o700, parents=True, exist_ok=True)
        if os.access(usual, os.W_OK):
            return
    import tempfile

    with suppress(OSError):
        folder = Path(tempfile.gettempdir(), f"optscape-cache-{os.getuid()}")
        folder.mkdir(mode=0o700, exist_ok=True)
        status = folder.lstat()
        # The caches hold code that will be run, so nobody else may have had access.
        private = status.st_uid == os.getuid() and not status.st_mode & 0o077
        os.environ["XDG_CACHE_HOME"] = str(folder) if private else tempfile.mkdtemp(prefix="optscape-cache-")
        os.environ.setdefault("MPLCONFIGDIR", f"{os.environ['XDG_CACHE_HOME']}/matplotlib")


class MissingLibraryError(ModuleNotFoundError):
    """A library that is optional, or not in optscape-slim, is needed. The message says what to install."""


class MissingLibraryFinder:
    """The last entry of `sys.meta_path`, which Python asks only for a module that it has not found.

    It explains the failed `import` statements of optscape itself, and leaves those of other code alone.
    """

    @staticmethod
    def find_spec(name: str, path: object = None, target: object = None) -> None:
        """Raise `MissingLibraryError` if a module of optscape is importing the library `name`."""
        frame: FrameType | None = sys._getframe(1)
        while frame and frame.f_code.co_filename == "<frozen importlib._bootstrap>":
            frame = frame.f_back
        ours = frame and str(frame.f_globals.get("__name__")).startswith("optscape.")
        if ours and path is None and name not in sys.stdlib_module_names:
            if extra := EXTRAS.get(name):
                raise MissingLibraryError(
                    f"this needs {name}: install optscape with its extra [{extra}]", name=name
                )
            raise MissingLibraryError(
                f"this needs {name}, which optscape-slim leaves out. Install the full package: "
                'pip install "git+URL", with the same URL but without #subdirectory=slim',
                name=name,
            )
