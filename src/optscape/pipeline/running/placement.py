"""Which device each job of a run gets."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from typing import Annotated, Any, Literal

from pydantic import Field

from optscape.core.component import Component
from optscape.core.errors import InputError
from optscape.pipeline.planning.overrides import parse
from optscape.pipeline.running import demands, devices
from optscape.pipeline.store.job import Stage


class Hardware(Component):
    """The overrides that say where a study runs. They are in no hash, so changing them reruns nothing."""

    device: Literal["auto", "cpu", "cuda"] = "auto"
    #: How many small fits share one of this machine's GPUs. A fit on images or clouds takes half of it.
    fits_per_gpu: Annotated[int, Field(ge=1, le=64)] = 4

    @classmethod
    def split_off(cls, overrides: Sequence[str]) -> tuple["Hardware", list[str]]:
        """Its own settings, and the study's."""
        own = [text for text in overrides if str(text).partition("=")[0] in cls.model_fields]
        others = [text for text in overrides if text not in own]
        if swept := [key for key, values in parse(own).items() if len(values) > 1]:
            raise InputError(f"'{swept[0]}' cannot be swept: run each value in turn")
        return cls(**{key: value.parsed for key, [value] in parse(own).items()}), others


@dataclass(frozen=True)
class Placement:
    hardware: Hardware
    #: This machine's, if the run may need any.
    gpus: tuple[str, ...]
    #: Whether jobs go to a cluster whose nodes have GPUs for them.
    cluster: Literal["none", "cpus", "gpus"] = "none"

    @classmethod
    def here(cls, hardware: Hardware, trains: bool) -> "Placement":
        return cls(hardware, devices.local_gpus() if trains and hardware.device != "cpu" else ())

    def on_cluster(self) -> "Placement":
        device = self.hardware.device
        gpus = device == "cuda" or (device == "auto" and devices.cluster_has_gpus())
        return Placement(self.hardware, (), "gpus" if gpus else "cpus")

    @property
    def slots(self) -> int:
        return len(self.gpus) * self.hardware.fits_per_gpu

    def check(self) -> None:
        if self.hardware.device != "cuda":
            return
        if not devices.torch_has_cuda():
            raise InputError("device=cuda, but the installed torch is a CPU build: install one with CUDA")
        if self.cluster == "none" and not self.gpus:
            raise InputError(f"device=cuda, but torch finds no GPU: check the driver and {devices.VISIBLE}")

    def of(self, stage: Stage) -> dict[str, Any]:
        """For the job's frozen settings, where the runner reads it."""
        if not (self.gpus or self.cluster == "gpus") or demands.kind(stage) != "network":
            return {"device": "cpu"}
        if not self.gpus:
            return {"device": "cuda"}
        whole = self.hardware.fits_per_gpu
        slots = max(1, ceil(demands.gpu_share(stage) * whole))
        return {"device": "cuda", "gpus": self.gpus, "slots": slots, "of": whole}

    def __str__(self) -> str:
        if self.gpus:
            return f"Networks train on GPU {', '.join(self.gpus)} of this machine."
        if self.cluster == "gpus":
            return "Each job that trains a network asks for a GPU."
        hint = " device=cuda asks for GPUs." if self.cluster == "cpus" else ""
        return f"Networks train on the CPU.{hint}"
