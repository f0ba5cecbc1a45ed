"""Evaluates minionpy's CEC 2011 in a process of its own.

Its binary changes how other C++ extensions raise errors. Under Python 3.14, matplotlib then fails to import.
"""

import os
import struct
import subprocess
import sys
import threading
from functools import cache
from typing import IO

import numpy as np

from optscape.core.arrays import Floats

#: Precedes each matrix in the pipes: a function's number, and the matrix's rows and columns.
_HEADER = struct.Struct("3q")
_LOCK = threading.Lock()


def bounds(function: int) -> Floats:
    """Return a problem's box, of shape (D, 2)."""
    return _ask(function, np.empty((0, 0)))


def values(function: int, x: Floats) -> Floats:
    """Return a problem's value at each of some points (n, D)."""
    return _ask(function, x)[0] if len(x) else np.empty(0)


def serve() -> None:
    """Answer points with their values, and an empty matrix with the box, until the input ends."""
    import minionpy

    problem = cache(minionpy.CEC2011Functions)
    while sys.stdin.buffer.peek():  # type: ignore[union-attr]
        function, x = _receive(sys.stdin.buffer)
        answer = [problem(function)(x.tolist())] if x.size else problem(function).bounds
        _send(sys.stdout.buffer, function, np.array(answer))


def _ask(function: int, x: Floats) -> Floats:
    with _LOCK:
        server = _server(os.getpid())
        assert server.stdin
        assert server.stdout
        try:
            _send(server.stdin, function, x)
            return _receive(server.stdout)[1]
        except BaseException:
            # Its late answer would be taken for that to the next question.
            server.kill()
            _server.cache_clear()
            raise


@cache
def _server(_owner: int) -> "subprocess.Popen[bytes]":
    """The server of the process with this id. A forked process must not share its parent's.

    It ends when its input closes, at the latest with its owner.
    """
    command = [sys.executable, "-P", "-c", f"from {__name__} import serve; serve()"]
    # In a group of its own, it does not get the terminal's Ctrl-C.
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, process_group=0)


def _send(pipe: IO[bytes], function: int, matrix: Floats) -> None:
    pipe.write(_HEADER.pack(function, *matrix.shape) + matrix.astype(np.float64).tobytes())
    pipe.flush()


def _receive(pipe: IO[bytes]) -> tuple[int, Floats]:
    if not (header := pipe.read(_HEADER.size)):
        raise RuntimeError("the process in which minionpy computes CEC 2011 has ended")
    function, *shape = _HEADER.unpack(header)
    return function, np.frombuffer(pipe.read(8 * shape[0] * shape[1])).reshape(shape).copy()
