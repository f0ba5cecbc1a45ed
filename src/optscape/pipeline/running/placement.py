"""Decides which device each job of a run gets."""

import re
import shutil
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from typing import Annotated, Any, Literal

from pydantic import Field

from optscape.core.component import Component
from optscape.core.errors import InputError
from optscape.pipeline.planning.overrides import parse
from optscape.pipeline.running import resources
from optscape.pipeline.store.job import Stage
from optscape.training import gpus


class Hardware(Component):
    """The overrides that say where a study runs. They are in no hash, so changing them reruns nothing."""

    device: Literal["auto", "cpu", "cuda"] = "auto"
    #: How many small fits share one of this machine's GPUs. A fit on images or clouds takes half of it.
    fits_per_gpu: Annotated[int, Field(ge=1, le=64)] = 4

    @classmethod
    def split_off(cls, overrides: Sequence[str]) -> tuple["Hardware", list[str]]:
        """Separate the hardware's settings from the overrides of the study."""
        own = [text for text in overrides if str(text).partition("=")[0] in cls.model_fields]
        others = [text for text in overrides if text not in own]
        if swept := [key for key, values in parse(own).items() if len(values) > 1]:
            raise InputError(f"'{swept[0]}' cannot be swept: run each value in turn")
        return cls(**{key: value.parsed for key, [value] in parse(own).items()}), others


@dataclass(frozen=True)
class Placement:
    """The GPUs that a run can use."""

    hardware: Hardware
    #: The working GPUs of this machine.
    local_gpus: Sequence[str] = ()
    #: Why some or all GPUs are not used.
    reason: str = ""
    #: Whether jobs ask a cluster's scheduler for their GPUs.
    scheduled: bool = False

    def on_cluster(self) -> "Placement":
        """The placement of the same run if its jobs are submitted to a cluster."""
        if self.hardware.device == "cpu" or not gpus.torch_has_cuda():
            return Placement(self.hardware, reason=self.reason)
        if self.hardware.device == "cuda" or _default_partition_has_gpus():
            return Placement(self.hardware, scheduled=True)
        return Placement(self.hardware, reason="the default partition has no GPU; device=cuda asks for one")

    def announce(self) -> str:
        """Tell where networks train and why. Raises InputError if `device=cuda` cannot be met."""
        if self.scheduled:
            return "Each job that trains a network asks for a GPU."
        if self.hardware.device == "cuda" and not self.local_gpus:
            raise InputError(f"device=cuda, but {self.reason}")
        where = f"GPU {', '.join(self.local_gpus)} of this machine" if self.local_gpus else "the CPU"
        return f"Networks train on {where}" + (f": {self.reason}." if self.reason else ".")

    def of(self, stage: Stage) -> dict[str, Any]:
        """The device of one job, in the form that the runner reads from its job.json."""
        if not (self.local_gpus or self.scheduled) or not resources.networks(stage):
            return {"device": "cpu"}
        if self.scheduled:
            return {"device": self.hardware.device, "scheduled_gpus": 1}
        slots_per_gpu = self.hardware.fits_per_gpu
        slots = max(1, ceil(resources.gpu_share(stage) * slots_per_gpu))
        return {"device": "cuda", "gpus": self.local_gpus, "slots": slots, "slots_per_gpu": slots_per_gpu}


def _default_partition_has_gpus() -> bool:
    """`sinfo` marks SLURM's default partition with a star."""
    command = ["sinfo", "--noheader", "--format=%P %G"]
    listing = subprocess.run(command, capture_output=True, text=True).stdout if shutil.which("sinfo") else ""
    return bool(re.search(r"\* .*gpu", listing))
