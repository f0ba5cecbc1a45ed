"""The settings of the training loop. This module does not import torch."""

from typing import Annotated, Literal

from pydantic import Field, NonNegativeFloat, PositiveFloat, PositiveInt

from optscape.core.component import Component

#: The environment variable that says where networks run: `cpu` or `cuda`.
DEVICE = "OPTSCAPE_DEVICE"


class Training(Component):
    """The settings that every network has, as a model or as a representation.

    Parameters
    ----------
    algorithm : {"adam", "adamax"}
        The torch optimiser. `adam` is AdamW.
    lr : float
        The learning rate.
    lr_schedule : {"exponential", "one_cycle"}
        `exponential` multiplies the rate by `lr_decay` after each epoch. `one_cycle` warms up linearly, then
        anneals along a cosine.
    lr_decay : float
        The factor of the exponential schedule.
    weight_decay : float
        The optimiser's weight decay.
    max_gradient_norm : float, optional
        Scale a step's gradient down to this norm if it is larger. Adam divides by the size of past gradients,
        so after a few huge ones, as a penalty causes, it would hardly move for thousands of steps.
    batch_size : int
        The number of rows per step.
    epochs : int
        The largest number of epochs.
    keep : {"best", "last"}
        Whose weights to keep: the epoch's with the least validation loss, or the last one's. A handful of
        validation rows cannot tell which epoch is best.
    patience : int, optional
        Stop after this many epochs without a lower validation loss.
    teraflops : float, optional
        Cap the epochs at this much work, counted as six operations per weight and row. It evens out the
        training time of networks of different sizes and, unlike a time limit, is reproducible.
    mixed_precision : bool or "always"
        Train networks with convolutions or attention in bfloat16, on a GPU or a processor that has
        instructions for it. With `always`, all other networks too. They validate and predict in float32.
    compiled : bool
        Train through `torch.compile`, which adds a compilation to every job. On the CPU it needs a C++
        compiler.
    """

    algorithm: Literal["adam", "adamax"] = "adam"
    lr: PositiveFloat = 1e-3
    lr_schedule: Literal["exponential", "one_cycle"] = "exponential"
    lr_decay: Annotated[float, Field(gt=0, le=1)] = 1.0
    weight_decay: NonNegativeFloat = 0.0
    max_gradient_norm: PositiveFloat | None = None
    batch_size: Annotated[int, Field(ge=2)] = 256
    epochs: PositiveInt = 100
    keep: Literal["best", "last"] = "best"
    patience: PositiveInt | None = None
    teraflops: PositiveFloat | None = None
    mixed_precision: bool | Literal["always"] = True
    compiled: bool = False
