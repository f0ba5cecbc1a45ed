"""Where the command line runs its calls: in processes of its own, or on Dask, which SLURM may host."""

import math
import sys
from collections.abc import Callable, Mapping
from concurrent.futures import CancelledError, Executor, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from multiprocessing import active_children, get_context
from pathlib import Path
from queue import Empty, SimpleQueue
from tempfile import TemporaryDirectory
from typing import Any

from optscape.core.errors import InputError
from optscape.solve.calls import Call, returned_by


class Engine:
    """Runs calls in this process. Each thread that calls it waits for its own answer."""

    def __call__(self, function: Callable[[Any], Any], argument: Any) -> Any:
        """What the function returns, or NaN if its worker is lost."""
        return function(argument)

    def end_calls(self) -> None:
        """End the calls that are running elsewhere. They raise `CancelledError`."""

    def close(self) -> None:
        """End the workers."""


class Processes(Engine):
    """Gives each call a process to itself, and uses it again. One that dies takes no other call with it."""

    def __init__(self) -> None:
        self._idle: SimpleQueue[Executor] = SimpleQueue()
        self._closed = False

    def __call__(self, function: Callable[[Any], Any], argument: Any) -> Any:
        try:
            worker = self._idle.get_nowait()
        except Empty:
            # A forked worker would share the files and connections that the user's module has opened.
            worker = ProcessPoolExecutor(1, get_context("spawn"))
        try:
            return worker.submit(function, argument).result()
        except BrokenProcessPool:
            if self._closed:
                raise CancelledError from None
            worker = ProcessPoolExecutor(1, get_context("spawn"))
            return math.nan
        finally:
            self._idle.put(worker)

    def end_calls(self) -> None:
        self._closed = True
        for worker in active_children():
            worker.kill()

    def close(self) -> None:
        while not self._idle.empty():
            self._idle.get().shutdown()


class Dask(Engine):
    """Runs calls on a Dask cluster.

    Parameters
    ----------
    where : str
        "dask" starts a cluster on this machine, and "slurm" one whose workers are SLURM jobs. Anything else
        is the address of a running scheduler, or its scheduler file.
    workers : int
        How many workers a new cluster has. Each makes one call at a time, and a lost one is replaced.
    slurm : mapping
        Arguments of `dask_jobqueue.SLURMCluster`.
    """

    def __init__(self, where: str, workers: int, slurm: Mapping[str, Any]) -> None:
        from distributed import Client, LocalCluster

        # A cluster runs whatever it is sent, so a new one accepts only those who hold its temporary key.
        self._folder = TemporaryDirectory(
            prefix=".optscape-keys-", dir=Path.home() if where == "slurm" else None
        )
        self._cluster = None
        if where == "dask":
            self._cluster = LocalCluster(
                n_workers=workers, threads_per_worker=1, security=True, dashboard_address=None, memory_limit=0
            )
        elif where == "slurm":
            self._cluster = _slurm_cluster(workers, slurm, self._folder.name)
        elif "://" not in where and not Path(where).is_file():
            raise InputError(f"--executor {where} should be dask, slurm, a scheduler's address or its file")
        try:
            is_file = not self._cluster and "://" not in where
            self._client = Client(scheduler_file=where) if is_file else Client(self._cluster or where)
        except OSError as error:
            raise InputError(f"--executor {where}: {error}") from None
        self._executor = self._client.get_executor()

    def __call__(self, function: Callable[[Any], Any], argument: Any) -> Any:
        return returned_by(self._executor.submit(Call(function, argument)))

    def end_calls(self) -> None:
        self._executor.shutdown(wait=False)

    def close(self) -> None:
        self._client.close()
        if self._cluster:
            self._cluster.close()
        self._folder.cleanup()


def _slurm_cluster(workers: int, settings: Mapping[str, Any], keys: str) -> Any:
    from dask_jobqueue.slurm import SLURMCluster

    defaults: dict[str, Any] = {
        "cores": 1,
        "memory": "4GB",
        "walltime": "24:00:00",
        "job_name": "optscape",
        "python": sys.executable,
    }
    fixed: dict[str, Any] = {"processes": 1, "security": True, "shared_temp_directory": keys}
    try:
        cluster = SLURMCluster(
            **defaults | dict(settings) | fixed,
            scheduler_options={"dashboard_address": None},
            worker_extra_args=["--nthreads", "1", "--memory-limit", "0"],
        )
    except (TypeError, ValueError) as error:
        raise InputError(f"--slurm: {error}") from None
    cluster.adapt(minimum_jobs=workers, maximum_jobs=workers)
    return cluster
