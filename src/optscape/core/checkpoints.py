"""Checkpoints, which let a killed job resume and reach the result that it would have had.

Checkpoints are saved only inside a `kept_in` block. There, each `resumable` call has its own file, named by
its position among the calls. The job must therefore make the same calls in the same order on every attempt,
as seeded code does.
"""

import json
import os
import time
import zipfile
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import Any

import numpy as np

from optscape.core.arrays import State
from optscape.core.atomic import replacing

#: The environment variable that sets the time between checkpoints.
INTERVAL = "OPTSCAPE_CHECKPOINT_SECONDS"

_current: ContextVar["Checkpoint | None"] = ContextVar("checkpoint", default=None)


class Checkpoint:
    """The saved progress of one `resumable` call.

    Attributes
    ----------
    saved : dict of ndarray
        The state that an earlier attempt saved last. It is empty on the first attempt.
    """

    def __init__(self, folder: Path | None, name: str, streams: list[np.random.Generator]) -> None:
        self._folder, self._name, self._calls = folder, name, 0
        self._outer_streams, self._streams = streams, list(streams)
        self._interval, self._since = float(os.environ.get(INTERVAL, 60)), time.monotonic()
        self.saved: State = {}

    def due(self, share: float = 1.0) -> bool:
        """Return whether this `share` of the checkpoint interval has passed since the last save."""
        return self._folder is not None and time.monotonic() - self._since >= share * self._interval

    def save(self, state: State, finished: bool = False) -> None:
        """Write `state`, and the positions of the tracked random generators, to the checkpoint's file."""
        streams = [stream.bit_generator.state for stream in self._outer_streams]
        header = {"of": self._identity, "finished": finished, "names": list(state), "streams": streams}
        arrays: list[Any] = [np.asarray(value) for value in state.values()]
        with replacing(self._path) as partial, partial.open("wb") as file:
            np.savez(file, json.dumps(header), *(a.astype(str) if a.dtype == object else a for a in arrays))
        self._since = time.monotonic()

    @property
    def _path(self) -> Path:
        assert self._folder
        return self._folder / f"{self._name}.npz"

    @property
    def _identity(self) -> str:
        return "/".join(self._path.parts[-3:])

    def _load(self) -> bool:
        """Restore `saved` and the random generators, and return whether the work had finished.

        A damaged file, which the archive's checksums reveal, is treated as missing.
        """
        try:
            with np.load(self._path) as file:
                header, *arrays = file.values()
            header = json.loads(str(header))
        except (OSError, ValueError, EOFError, NotImplementedError, zipfile.BadZipFile):
            return False
        if header["of"] != self._identity:
            return False
        self.saved = dict(zip(header["names"], arrays, strict=True))
        for stream, state in zip(self._outer_streams, header["streams"], strict=True):
            stream.bit_generator.state = state
        return header["finished"]


def kept_in(folder: Path) -> AbstractContextManager[None]:
    """Save the checkpoints of all `resumable` calls within the block in `folder`."""
    return _within(Checkpoint(folder, "step", []))


def resumable(work: Callable[[Checkpoint], State]) -> State:
    """Run `work`, unless an earlier attempt finished it, and return its result.

    Parameters
    ----------
    work : callable
        Takes a `Checkpoint` and returns a dict of arrays. It may `save` its progress whenever the checkpoint
        is `due`, and should then continue from `saved`.

    Returns
    -------
    dict of ndarray
        The result of `work`, from this attempt or from the one that finished it.
    """
    if (outer := _current.get()) is None:
        return work(Checkpoint(None, "", []))
    outer._calls += 1
    checkpoint = Checkpoint(outer._folder, f"{outer._name}-{outer._calls}", list(outer._streams))
    if checkpoint._load():
        return checkpoint.saved
    start = checkpoint._since
    with _within(checkpoint):
        result = work(checkpoint)
    # Many short calls add up to a long job, so the results of all but the shortest are saved.
    checkpoint._since = start
    if checkpoint.due(1 / 60):
        checkpoint.save(result, finished=True)
        for inner in checkpoint._path.parent.glob(f"{checkpoint._name}-*.npz"):
            inner.unlink()
    return result


def tracked(rng: np.random.Generator) -> np.random.Generator:
    """Save and restore a random generator's position with every later checkpoint.

    Use it for a numpy generator that is drawn from during training, so that a resumed fit makes the same
    draws. Outside a job it does nothing.

    Parameters
    ----------
    rng : numpy.random.Generator
        The generator to track.

    Returns
    -------
    numpy.random.Generator
        The same generator.

    Examples
    --------
    >>> rng = tracked(np.random.default_rng(0))
    """
    if checkpoint := _current.get():
        checkpoint._streams.append(rng)
    return rng


@contextmanager
def _within(checkpoint: Checkpoint) -> Iterator[None]:
    token = _current.set(checkpoint)
    try:
        yield
    finally:
        _current.reset(token)
