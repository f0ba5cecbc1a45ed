import json
import os
import shutil
import signal
import subprocess
import sys
import time
from contextlib import suppress
from importlib import metadata
from pathlib import Path

import pytest

# Enough of torch to be asked about GPUs, on a machine with eight. The messages are torch's own.
STAND_IN_TORCH = """
import os, warnings, numpy
visible = os.environ.get("CUDA_VISIBLE_DEVICES", "0,1,2,3,4,5,6,7").split(",")
class cuda:
    device_count = lambda: len(visible)
    def is_available():
        if "OLD_DRIVER" in os.environ:
            warnings.warn("CUDA initialization: The NVIDIA driver on your system is too old")
        return "OLD_DRIVER" not in os.environ
def ones(size, device):
    if visible[int(device.partition(":")[2])] in os.environ.get("OLD_GPUS", "").split(","):
        raise RuntimeError("CUDA error: no kernel image is available for execution on the device\\nMore")
    return numpy.ones(size)
"""


def _new_session():
    os.setsid()
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Tests in a shell's background inherit an ignored one.


class Lab:
    """A user's folder, with the components of lab/."""

    TINY = (
        "scale=smoke",
        "suite.dimensions=2",
        "split=instance",
        "representation=moments",
        "performance.solvers=[slsqp,nelder_mead]",
    )
    #: With no solvers and no baselines.
    NAMING = (*TINY[:-1], "performance=identity", "model=nearest")

    def __init__(self, folder):
        self.folder, self.environment, self._started = folder, dict(os.environ), []

    def with_gpus(self):
        (package := self.folder.parent / "stand-in/torch").mkdir(parents=True)
        (package / "__init__.py").write_text(STAND_IN_TORCH)
        (package / "version.py").write_text(f"__version__ = {metadata.version('torch')!r}\ncuda = '13.0'\n")
        paths = [str(package.parent), *filter(None, [os.environ.get("PYTHONPATH")])]
        self.environment["PYTHONPATH"] = os.pathsep.join(paths)
        return package.parent

    def start(self, *words, within=()):
        """`optscape run`, in a process group of its own."""
        log = self.folder.parent / f"{len(self._started)}.log"
        with log.open("w") as file:
            command = [*within, sys.executable, "-m", "optscape", "run", *words]
            process = subprocess.Popen(
                command,
                env=self.environment,
                stdout=file,
                stderr=file,
                preexec_fn=_new_session,
            )
        process.log = log
        self._started.append(process)
        return process

    def run(self, *words, status=0):
        return self.finish(self.start(*words), status)

    def finish(self, process, status=0):
        assert process.wait(timeout=600) == status, process.log.read_text()
        return process.log.read_text()

    def wait(self, process, condition):
        while not condition():
            assert process.poll() is None, process.log.read_text()
            time.sleep(0.02)

    def kill(self, process):
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        return process.wait()

    def fits(self):
        log = self.folder / "fits.jsonl"
        return [json.loads(line) for line in log.read_text().split("\n")[:-1]] if log.exists() else []

    def scores(self, name="quickstart"):
        return (self.folder / "results" / name / "scores.csv").read_text()


@pytest.fixture
def lab(tmp_path, monkeypatch):
    folder = shutil.copytree(Path(__file__).with_name("lab"), tmp_path / "l'étude, with spaces")
    (tmp_path / "tmp").mkdir()
    monkeypatch.chdir(folder)
    monkeypatch.setattr(sys, "path", [*sys.path])
    monkeypatch.setenv("TMPDIR", str(tmp_path / "tmp"))  # where GPUs are leased
    monkeypatch.setenv("OPTSCAPE_DEVICE", "cpu")
    yield (lab := Lab(folder))
    for process in lab._started:
        if process.poll() is None:
            os.killpg(process.pid, signal.SIGTERM)
            with suppress(subprocess.TimeoutExpired):
                process.wait(timeout=10)
            lab.kill(process)
    from optscape.core.provenance.fingerprint import source_file

    sys.modules.pop("lab", None)
    source_file.cache_clear()


@pytest.fixture
def planned(lab):
    """Plans a study in the lab's folder, in this process."""
    from optscape.pipeline.planning.catalog import Catalog
    from optscape.pipeline.planning.plan import Plan
    from optscape.pipeline.planning.study import load_study

    return lambda *overrides: Plan(load_study(overrides, Catalog(lab.folder)))


@pytest.fixture
def undisturbed(lab, planned):
    """A study's scores, from this process and a store that is then thrown away."""
    from optscape.pipeline.running.runner import make

    def scores(*overrides):
        text = make(planned(*overrides).report).with_name("scores.csv").read_text()
        shutil.rmtree("results")
        Path("fits.jsonl").unlink(missing_ok=True)
        return text

    return scores
