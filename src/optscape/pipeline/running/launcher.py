"""Starts jobs as forks of one server process that has imported their libraries.

Those imports take longer than most jobs do. For each job the server forks a supervisor, which forks the job,
copies its output to the log, writes its benchmark file and reports how it ended. The fork server of
`multiprocessing` would not do: its children end without flushing the files that a user's module leaves open.
"""

import faulthandler
import gc
import json
import os
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from optscape.core.startup import collect_less_garbage, quick_exit
from optscape.training.gpus import VISIBLE

# The libraries of macOS do not survive a fork, so there every job is a new program.
_CAN_PRELOAD = sys.platform == "linux"
_RSS_UNITS_PER_MB = 2**20 if sys.platform == "darwin" else 2**10


class Request(NamedTuple):
    """A job for the launcher: the files of its rule, and how to start it."""

    output: str
    log: str
    benchmark: str
    environment: dict[str, str]
    #: Whether it may use the server's imports. If not, it runs as a new program.
    fork: bool


def thread_limits(threads: int) -> dict[str, str]:
    """The environment variables from which numerical libraries read their threads, when they are imported."""
    names = [f"{library}_NUM" for library in ("OMP", "GOTO", "OPENBLAS", "MKL", "NUMEXPR", "NUMBA")]
    return {f"{name}_THREADS": str(threads) for name in (*names, "VECLIB_MAXIMUM")}


class Launcher:
    """The connection to a server. Several threads may call `run` at once."""

    _server: subprocess.Popen[bytes] | None = None

    def start(self, libraries: Iterable[str]) -> None:
        """Start the server, unless it is running. One that has died is replaced."""
        if self._server is None or self._server.poll() is not None:
            self._requests, theirs = socket.socketpair()
            environment = os.environ | thread_limits(1) | {VISIBLE: ""}
            with theirs:
                command = [sys.executable, "-m", __name__, *libraries]
                self._server = subprocess.Popen(command, stdin=theirs.fileno(), env=environment)

    def run(self, request: Request) -> bool:
        """Run a job, wait for it, and return whether it succeeded."""
        ours, theirs = socket.socketpair()
        with ours, suppress(OSError):  # The server may have been killed.
            with theirs:
                socket.send_fds(self._requests, [b"+"], [theirs.fileno()])
            ours.sendall(json.dumps(request).encode() + b"\n")
            return ours.recv(1) == bytes([True])
        return False

    def stop(self, at_once: bool) -> None:
        """End the server after its jobs, or else `at_once`, which drops the jobs that have not started."""
        if self._server:
            if at_once:
                self._server.kill()
            self._requests.close()
            self._server.wait()


def _serve() -> Request:
    """Fork a supervisor for each request on standard input. This returns only in the process of a job."""
    with socket.socket(fileno=os.dup(0)) as requests:
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        while descriptors := socket.recv_fds(requests, 1, 1)[1]:
            with socket.socket(fileno=descriptors[0]) as channel:
                if not os.fork():
                    requests.close()
                    return _supervise(channel)
            _reap_children(os.WNOHANG)
    _reap_children(0)
    sys.exit()


def _supervise(channel: socket.socket) -> Request:
    """Fork the job, and return in its process. This process waits for the job, reports, and ends."""
    request, start = Request(*json.loads(channel.makefile("rb").readline())), time.monotonic()
    output, benchmark = Path(request.output), Path(request.benchmark)
    earlier = output.exists() and output.stat().st_mtime_ns
    # The output also goes to the terminal, since a full disk would lose the message that says so.
    tee = subprocess.Popen(["tee", "-a", request.log], stdin=subprocess.PIPE, stdout=sys.stderr)
    if not (pid := os.fork()):
        for stream in (sys.stdout, sys.stderr):
            os.dup2(tee.stdin.fileno(), stream.fileno())  # type: ignore[union-attr]
        return request
    _, status, usage = os.wait4(pid, 0)
    with suppress(subprocess.TimeoutExpired):  # A worker that the job left behind may keep the pipe open.
        tee.communicate(timeout=1)
    # A job that found its artefact current keeps the figures of the job that made it.
    if status == 0 and (output.stat().st_mtime_ns != earlier or not benchmark.exists()):
        used = {"s": time.monotonic() - start, "cpu_time": usage.ru_utime + usage.ru_stime}
        benchmark.write_text(json.dumps(used | {"max_rss": usage.ru_maxrss / _RSS_UNITS_PER_MB}) + "\n")
    with suppress(OSError):  # The run may have been killed.
        channel.sendall(bytes([status == 0]))
    os._exit(0)


def _reap_children(options: int) -> None:
    with suppress(ChildProcessError):
        while os.waitpid(-1, options)[0]:
            pass


def _main(libraries: list[str]) -> None:
    on_interrupt = signal.signal(signal.SIGINT, signal.SIG_IGN)
    collect_less_garbage()

    from optscape.pipeline.running import failures, preloads, runner

    preloads.load(libraries if _CAN_PRELOAD else [])
    # Otherwise each fork's garbage collector would write to all these objects, and so copy their memory.
    gc.freeze()
    with failures.exit_with_message():
        request = _serve()

    # From here on, this is the process of one job.
    signal.signal(signal.SIGINT, on_interrupt)
    if not (request.fork and _CAN_PRELOAD):
        command = [sys.executable, "-m", "optscape.pipeline", request.output]
        os.execve(sys.executable, command, request.environment)
    os.environ.update(request.environment)
    faulthandler.enable()  # No shell is there to report a crash.
    # A plug-in that draws from a global generator must not get the same numbers in every job.
    for module in filter(None, map(sys.modules.get, ("numpy.random", "torch"))):
        module.seed()
    runner.main(Path(request.output).parent)


if __name__ == "__main__":
    with quick_exit():
        _main(sys.argv[1:])
