"""The training loop of every network."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn

from optscape.core.arrays import Floats, Ints, State
from optscape.core.errors import InputError
from optscape.core.examples import slices
from optscape.core.progress import progress
from optscape.training.settings import Training

PREFIX = "network."
INFERENCE_BATCH = 1024


@dataclass(frozen=True)
class Losses:
    """A number of rows, and a network's mean loss on any of them."""

    count: int
    of: Callable[[nn.Module, Ints], Tensor]
    #: How many rows to validate at a time.
    at_once: int = INFERENCE_BATCH


def train(
    build: Callable[[], nn.Module], rows: Losses, validation: Losses, settings: Training, seed: int
) -> State:
    """The weights of the epoch with the least validation loss (or the last, if no row validates).

    `history` in the result has each epoch's training and validation loss.
    """
    with _seeded(seed):
        network = build()
        optimizer = _optimizer(network, settings)
        # Batches of nearly equal size: a last one of a single row would break batch normalisation.
        batches = max(1, min(math.ceil(rows.count / settings.batch_size), rows.count // 2))
        epochs = _affordable_epochs(settings, network, rows.count)
        history: list[tuple[float, float]] = []
        weights: State = {}
        least, chosen = math.inf, 0
        for epoch in progress(range(epochs), "epochs"):
            network.train()
            total = 0.0
            for step, batch in enumerate(np.array_split(torch.randperm(rows.count).numpy(), batches)):
                optimizer.param_groups[0]["lr"] = _rate(settings, epoch + (step + 0.5) / batches, epochs)
                optimizer.zero_grad()
                loss = rows.of(network, batch)
                loss.backward()
                optimizer.step()
                total += loss.item() * len(batch)
            if not math.isfinite(total):
                break
            history.append((total / rows.count, _mean_loss(network, validation)))
            if history[-1][1] < least or not validation.count:
                least, chosen = history[-1][1], epoch
                weights = {
                    PREFIX + name: value.numpy().copy() for name, value in network.state_dict().items()
                }
            elif epoch - chosen == settings.patience:
                break
    if not weights:
        raise InputError(f"the loss was not finite at lr={settings.lr}: lower it, or scale the inputs")
    return {**weights, "history": np.array(history)}


def restore(network: nn.Module, state: State, part: str = "") -> nn.Module:
    """`network` with the weights that `train` returned, or those of a `part`, ready to predict."""
    network.load_state_dict(
        {name: torch.as_tensor(state[PREFIX + part + name]) for name in network.state_dict()}
    )
    return network.eval()


@torch.no_grad()
def infer(outputs: Callable[[Ints], Tensor], count: int, at_once: int = INFERENCE_BATCH) -> Floats:
    return np.concatenate([outputs(rows).numpy() for rows in slices(count, at_once)])


def tensor(values: Floats) -> Tensor:
    return torch.as_tensor(values, dtype=torch.float32)


@contextmanager
def _seeded(seed: int) -> Iterator[None]:
    with torch.random.fork_rng(devices=[]):
        torch.manual_seed(seed)
        # Saturated softmaxes leave denormal gradients, which a CPU multiplies many times more slowly.
        torch.set_flush_denormal(True)
        try:
            yield
        finally:
            torch.set_flush_denormal(False)


def _optimizer(network: nn.Module, settings: Training) -> torch.optim.Optimizer:
    if settings.algorithm == "adamax":
        return torch.optim.Adamax(network.parameters(), weight_decay=settings.weight_decay, foreach=True)
    return torch.optim.AdamW(network.parameters(), weight_decay=settings.weight_decay, fused=True)


def _affordable_epochs(settings: Training, network: nn.Module, rows: int) -> int:
    per_epoch = 6 * rows * sum(weights.numel() for weights in network.parameters())
    return math.ceil(min(settings.epochs, (settings.teraflops or math.inf) * 1e12 / per_epoch))


def _rate(settings: Training, epochs_done: float, epochs: int) -> float:
    if settings.lr_schedule == "exponential":
        return settings.lr * settings.lr_decay ** int(epochs_done)
    done = epochs_done / epochs
    return settings.lr * min(done / 0.1, (1 + math.cos(math.pi * done)) / 2)


@torch.no_grad()
def _mean_loss(network: nn.Module, rows: Losses) -> float:
    network.eval()
    totals = [rows.of(network, part).item() * len(part) for part in slices(rows.count, rows.at_once)]
    return sum(totals) / rows.count if totals else math.nan
