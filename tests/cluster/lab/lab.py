"""A user's own components, which start fast, misbehave on request, and log where they run."""

import json
import os
import signal
import time
from pathlib import Path

import numpy as np

from optscape.core.decision import Decision
from optscape.core.model import Model
from optscape.core.representation import Representation
from optscape.training.settings import Training

LOG = Path("fits.jsonl")
WATCHED = ("CUDA_VISIBLE_DEVICES", "OPTSCAPE_DEVICE", "NUMBA_NUM_THREADS", "OMP_NUM_THREADS", "SLURM_")


class Moments(Representation):
    def transform(self, batch):
        y = batch.y[..., 0]
        y = (y - y.mean(axis=1, keepdims=True)) / y.std(axis=1, keepdims=True)
        return np.stack([(y**power).mean(axis=1) for power in (3, 4)], axis=1)


class Nearest(Model, Training):
    """Chooses by the k nearest training rows. As a `Training`, it gets a GPU where there is one."""

    k: int = 1
    note: str = ""
    workers: int = 1
    notes: str | None = None
    #: `raise`; `die` at once; `die_once`; or `wait` for the file `go`.
    fault: str | None = None
    #: Wait until so many fits are under way together. The very first then dies.
    crowd: int | None = None

    def files(self):
        return (Path(self.notes),) if self.notes else ()

    def fit(self, train, validation, seed):
        place = self._log("start")
        if self.crowd:
            _wait(lambda: LOG.read_text().count('"start"') >= (place // self.crowd + 1) * self.crowd)
        if self.fault == "wait":
            _wait(Path("go").exists)
        self._log("end")
        if self.fault == "raise":
            raise ZeroDivisionError("<b>on request</b>")
        first_attempt = self.fault == "die_once" and not Path("died").exists()
        if self.fault == "die" or first_attempt or (self.crowd and not place):
            Path("died").touch()
            os.kill(os.getpid(), signal.SIGKILL)
        return {"x": train.inputs, "costs": train.costs.per_row}

    def predict(self, state, queries):
        distances = np.abs(queries.inputs[np.arange(len(queries))][:, None] - state["x"]).sum(axis=2)
        return Decision.of(state["costs"][distances.argsort(axis=1)[:, : self.k]].mean(axis=1).argmin(axis=1))

    def _log(self, event):
        """Gives the number of fits that started before this process's first."""
        seen = {key: value for key, value in os.environ.items() if key.startswith(WATCHED)}
        seen["text"] = self.notes and Path(self.notes).read_text()
        with LOG.open("a") as log:
            log.write(json.dumps({"event": event, "pid": os.getpid(), **seen, **self.model_dump()}) + "\n")
        entries = map(json.loads, LOG.read_text().split("\n")[:-1])
        return [entry["pid"] for entry in entries if entry["event"] == "start"].index(os.getpid())


def _wait(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.05)
