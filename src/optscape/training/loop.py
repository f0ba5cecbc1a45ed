"""The training loop of every network."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from functools import partial

import numpy as np
import torch
from torch import Tensor, nn
from torch.optim import Adamax, AdamW, Optimizer

from optscape.core.arrays import Floats, Ints, State
from optscape.core.checkpoints import Checkpoint, resumable
from optscape.core.errors import InputError
from optscape.core.examples import slices
from optscape.core.progress import progress
from optscape.training import snapshot
from optscape.training.device import accelerated, default_device, device, has_bfloat16
from optscape.training.device import tensor as tensor
from optscape.training.settings import Training

PREFIX = "network."
INFERENCE_BATCH = 1024
# The part of the epochs over which the cosine schedule's learning rate rises.
_WARMUP_FRACTION = 0.1


@dataclass(frozen=True)
class Losses:
    """The loss of a data set: how many rows it has, and a network's mean loss on any batch of them."""

    count: int
    of: Callable[[nn.Module, Ints], Tensor]
    #: How many rows to validate at a time.
    at_once: int = INFERENCE_BATCH


def train(
    build: Callable[[], nn.Module], rows: Losses, validation: Losses, settings: Training, seed: int
) -> State:
    """Train a network, and return the weights of its best epoch on the validation rows, or of its last.

    Parameters
    ----------
    build : callable
        Makes the untrained network.
    rows, validation : Losses
        The training and the validation rows. With no validation rows, the last epoch's weights are kept.
        If a loss draws from a numpy generator, pass that through `checkpoints.tracked` first, so that a
        resumed fit draws the same numbers.
    settings : Training
        The optimiser, its schedule and the number of epochs.
    seed : int
        Decides the initial weights, the batches and dropout.

    Returns
    -------
    dict of arrays
        The weights, for `restore`, and as `history` each epoch's training and validation loss.
    """
    with _seeded(seed):
        # Built on the CPU, so that it starts from the same weights on any device.
        return resumable(lambda kept: _train(_on_device(build()), rows, validation, settings, kept))


def restore(network: nn.Module, state: State, part: str = "") -> nn.Module:
    """Load the weights that `train` returned, or those of one `part`, and ready the network to predict."""
    network.load_state_dict(
        {name: torch.as_tensor(state[PREFIX + part + name]) for name in network.state_dict()}
    )
    return _on_device(network).eval()


@torch.no_grad()
def infer(outputs: Callable[[Ints], Tensor], count: int, at_once: int = INFERENCE_BATCH) -> Floats:
    """A network's `outputs` for all `count` rows, computed in batches and without gradients."""
    with default_device():
        return np.concatenate([outputs(rows).cpu().numpy() for rows in slices(count, at_once)])


def _on_device(network: nn.Module) -> nn.Module:
    """Move a network to the device. Convolutions are fastest with their channels last in memory."""
    for layer in network.modules():
        if isinstance(layer, nn.Conv2d):
            layer.weight.data = layer.weight.data.contiguous(memory_format=torch.channels_last)
    return network.to(device())


def _train(
    network: nn.Module, rows: Losses, validation: Losses, settings: Training, checkpoint: Checkpoint
) -> State:
    settings = settings.model_copy(update={"epochs": _epochs_within_budget(settings, network, rows.count)})
    optimizer, history = _optimizer(network, settings), checkpoint.saved.get("history", np.empty((0, 2)))
    weights = {name: value for name, value in checkpoint.saved.items() if name.startswith(PREFIX)}
    if checkpoint.saved:
        snapshot.resume(network, optimizer, checkpoint.saved)
    if settings.compiled:
        network.compile(mode="reduce-overhead" if accelerated() else None)
    for epoch in progress(range(len(history), settings.epochs), "epochs"):
        if not math.isfinite(loss := _epoch(network, optimizer, rows, settings, epoch)):
            break
        history = np.vstack([history, (loss, _mean_loss(network, validation))])
        held_out = np.fmin(history[:, 1], math.inf)  # NaN counts as the worst loss.
        is_best = held_out[-1] < held_out[:-1].min(initial=math.inf) or not validation.count
        if is_best or settings.keep == "last":
            weights = snapshot.arrays(network.state_dict(), PREFIX)
        if not is_best and epoch - held_out.argmin() == settings.patience:
            break
        if checkpoint.due():
            checkpoint.save(weights | {"history": history} | snapshot.take(network, optimizer))
    if not weights:
        raise InputError(f"the loss was not finite at lr={settings.lr}: lower it, or scale the inputs")
    return weights | {"history": history}


def _epoch(network: nn.Module, optimizer: Optimizer, data: Losses, settings: Training, epoch: int) -> float:
    """Make one pass over the rows, and return their mean loss."""
    # Batches of nearly equal size: a last one of a single row would break batch normalisation.
    count = max(1, min(math.ceil(data.count / settings.batch_size), data.count // 2))
    batches, losses = np.array_split(torch.randperm(data.count).numpy(), count), []
    mixed = uses_bfloat16(network, settings)
    network.train()
    for step, batch in enumerate(batches):
        optimizer.param_groups[0]["lr"] = _learning_rate(settings, epoch + (step + 0.5) / count)
        optimizer.zero_grad()
        with default_device(), torch.autocast(device().type, torch.bfloat16) if mixed else nullcontext():
            loss = data.of(network, batch)
        loss.backward()
        if limit := settings.max_gradient_norm:
            nn.utils.clip_grad_norm_(optimizer.param_groups[0]["params"], limit, foreach=True)
        optimizer.step()
        losses.append(loss.detach().clone())
    return _mean(losses, batches)


def uses_bfloat16(network: nn.Module, settings: Training) -> bool:
    """Whether the network trains in bfloat16 on the device."""
    heavy = any(isinstance(layer, nn.Conv2d | nn.MultiheadAttention) for layer in network.modules())
    wanted = settings.mixed_precision == "always" or (settings.mixed_precision and heavy)
    return bool(wanted) and has_bfloat16()


def _mean(losses: list[Tensor], batches: list[Ints]) -> float:
    # Read all at once, because each reading makes the host wait for a GPU.
    values, sizes = torch.stack(losses).flatten().tolist(), list(map(len, batches))
    return sum(value * size for value, size in zip(values, sizes, strict=True)) / sum(sizes)


@contextmanager
def _seeded(seed: int) -> Iterator[None]:
    gpus = [device()] if device().type == "cuda" else []
    repeatable = torch.backends.cudnn.flags(enabled=True, deterministic=True) if gpus else nullcontext()
    with torch.random.fork_rng(devices=gpus, device_type="cuda"), repeatable:
        torch.manual_seed(seed)
        # Saturated softmaxes leave denormal gradients, which a CPU multiplies many times more slowly.
        torch.set_flush_denormal(True)
        try:
            yield
        finally:
            torch.set_flush_denormal(False)


def _optimizer(network: nn.Module, settings: Training) -> Optimizer:
    kind = partial(Adamax, foreach=True) if settings.algorithm == "adamax" else partial(AdamW, fused=True)
    optimizer = kind(network.parameters(), weight_decay=settings.weight_decay)
    if not accelerated():
        # Each step would ask whether a CUDA graph is being recorded, which initialises CUDA even for weights
        # on the CPU. No option turns the check off, and its name depends on torch's version.
        for check in ("_accelerator_graph_capture_health_check", "_cuda_graph_capture_health_check"):
            setattr(optimizer, check, lambda: None)
    return optimizer


def _epochs_within_budget(settings: Training, network: nn.Module, rows: int) -> int:
    # A forward and a backward pass take about six operations for each weight and row.
    per_epoch = 6 * rows * sum(weights.numel() for weights in network.parameters())
    return math.ceil(min(settings.epochs, (settings.teraflops or math.inf) * 1e12 / per_epoch))


def _learning_rate(settings: Training, epochs_done: float) -> float:
    if settings.lr_schedule == "exponential":
        return settings.lr * settings.lr_decay ** int(epochs_done)
    done = epochs_done / settings.epochs
    return settings.lr * min(done / _WARMUP_FRACTION, (1 + math.cos(math.pi * done)) / 2)


@torch.no_grad()
def _mean_loss(network: nn.Module, rows: Losses) -> float:
    network.eval()
    if not (parts := list(slices(rows.count, rows.at_once))):
        return math.nan
    with default_device():
        return _mean([rows.of(network, part).clone() for part in parts], parts)
