"""Starts a run's jobs as forks of one process that has imported their libraries.

Those imports take longer than most jobs do. Every fork starts from the same state and runs one job. The
job's own command only waits for it, and the fork ends if that command is killed.
"""

import atexit
import faulthandler
import fcntl
import gc
import json
import os
import select
import signal
import socket
import struct
import sys
from collections.abc import Callable, Iterable
from contextlib import ExitStack, suppress
from pathlib import Path

from optscape.core.atomic import read_json
from optscape.core.startup import collect_less_garbage, shorten_exit

ADDRESS = "OPTSCAPE_LAUNCHER"
#: As Snakemake sets them for a job. Libraries read them once, when they are imported.
_THREADS = tuple(f"{name}_NUM_THREADS" for name in ("OMP", "OPENBLAS", "MKL", "NUMEXPR", "NUMBA"))
_STARTED, _SUCCEEDED = b"+", b"0"

_running = ExitStack()
atexit.register(_running.close)


def start(libraries: Iterable[str]) -> None:
    """Serve this process's jobs until it ends. Only on Linux: macOS's libraries do not survive a fork."""
    import subprocess

    if sys.platform != "linux":
        return
    with socket.socket(socket.AF_UNIX) as listener:
        listener.bind("")  # Linux picks a name, which leaves no file behind.
        listener.listen(socket.SOMAXCONN)
        server = subprocess.Popen(
            [sys.executable, "-m", __name__, str(listener.fileno()), *libraries],
            stdin=subprocess.PIPE,
            pass_fds=[listener.fileno()],
            env=os.environ | dict.fromkeys(_THREADS, "1"),
        )
        os.environ[ADDRESS] = listener.getsockname().hex()
    _running.callback(server.communicate)  # The end of its input tells it to stop.


def stop() -> None:
    """An earlier run's launcher may hold older code, and work in another folder."""
    os.environ.pop(ADDRESS, None)
    _running.close()


def delegate(folder: Path) -> bool | None:
    """Whether the job succeeded in a fork. None if there is no launcher, or the job needs a new process."""
    if not (address := os.environ.pop(ADDRESS, None)) or not _suits_a_fork(folder):
        return None
    with socket.socket(socket.AF_UNIX) as connection, suppress(ConnectionError):
        connection.connect(bytes.fromhex(address))
        if _is_ours(connection):
            connection.sendall(json.dumps([str(folder), dict(os.environ)]).encode() + b"\n")
            if connection.recv(1):
                # From here on Ctrl-C reaches the fork too, which needs a moment to note it.
                signal.signal(signal.SIGINT, signal.SIG_IGN)
                return connection.makefile("rb").read() == _SUCCEEDED
    return None


def _suits_a_fork(folder: Path) -> bool:
    """A job has to choose its GPU, or a number of threads, before the libraries are imported."""
    device = read_json(folder / "job.json").get("placement", {}).get("device")
    return device == "cpu" and os.environ["OMP_NUM_THREADS"] == "1"


def _is_ours(connection: socket.socket) -> bool:
    """Any user of the machine can connect to such a socket, or take its name once it is free."""
    _, user, _ = struct.unpack("3I", connection.getsockopt(socket.SOL_SOCKET, socket.SO_PEERCRED, 12))
    return user == os.getuid()


def _serve(listener: socket.socket, libraries: Iterable[str]) -> None:
    on_interrupt = signal.signal(signal.SIGINT, signal.SIG_IGN)
    shorten_exit(_skip_teardown)  # first, so that it runs last
    collect_less_garbage()

    from optscape.pipeline.running import preloads, runner

    for library in libraries:
        preloads.load(library)
    # Or each fork's collector would write to all these objects, and so copy their memory.
    gc.freeze()
    while sys.stdin not in select.select([listener, sys.stdin], [], [])[0]:
        with listener.accept()[0] as connection:
            if _is_ours(connection) and not os.fork():
                listener.close()
                signal.signal(signal.SIGINT, on_interrupt)
                return _work(connection, runner.main)
        with suppress(ChildProcessError):
            while os.waitpid(-1, os.WNOHANG)[0]:
                pass
    listener.close()
    with suppress(ChildProcessError):
        while True:
            os.wait()


def _work(connection: socket.socket, run: Callable[[Path], None]) -> None:
    try:
        with connection.makefile("rb") as request:
            folder, environment = json.loads(request.readline())
        # From here on, the command's end sends this process SIGTERM.
        fcntl.fcntl(connection, fcntl.F_SETOWN, os.getpid())
        fcntl.fcntl(connection, fcntl.F_SETSIG, signal.SIGTERM)
        fcntl.fcntl(connection, fcntl.F_SETFL, os.O_ASYNC)
        connection.sendall(_STARTED)
    except (ConnectionError, ValueError):  # The command was interrupted while it waited.
        return
    # The command waits until this closes. So it lasts as long as this process, and no longer.
    reply, nothing = connection.detach(), os.open(os.devnull, os.O_RDWR)
    os.register_at_fork(after_in_child=lambda: os.dup2(nothing, reply))
    os.dup2(nothing, sys.stdin.fileno())
    faulthandler.enable()  # No shell is there to report a crash.
    os.environ.update(environment)
    # A plug-in that draws from a global generator must not get the same numbers in every job.
    for module in filter(None, map(sys.modules.get, ("numpy.random", "torch"))):
        module.seed()
    run(Path(folder))
    os.write(reply, _SUCCEEDED)


def _skip_teardown() -> None:
    """Freeing the libraries' objects one by one would take longer than many a job."""
    sys.stdout.flush()
    sys.stderr.flush()
    os._exit(0)


if __name__ == "__main__":
    _serve(socket.socket(fileno=int(sys.argv[1])), sys.argv[2:])
