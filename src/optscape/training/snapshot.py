"""Saving and restoring a training run's weights, optimiser and random state as numpy arrays."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

import torch
from torch import Tensor, nn

from optscape.core.arrays import State
from optscape.training.device import accelerated, device


def arrays(tensors: Mapping[str, Tensor], prefix: str) -> State:
    """Copy tensors to numpy arrays, and prefix their names."""
    return {prefix + name: value.cpu().numpy().copy() for name, value in tensors.items()}


def take(network: nn.Module, optimizer: torch.optim.Optimizer) -> State:
    """Return the network's weights, the optimiser's moments and torch's random state."""
    streams = {"cpu": torch.get_rng_state()}
    if accelerated():
        streams[device().type] = torch.get_device_module(device()).get_rng_state()
    state = arrays(network.state_dict(), "latest.") | arrays(streams, "stream.")
    for index, moments in optimizer.state_dict()["state"].items():
        state |= arrays(moments, f"optimizer.{index}.")
    return state


def resume(network: nn.Module, optimizer: torch.optim.Optimizer, state: State) -> None:
    """Restore what `take` returned. The random state of another kind of device is ignored."""
    network.load_state_dict(_tensors(state, "latest."))
    moments: dict[int, dict[str, Any]] = defaultdict(dict)
    weights = list(network.parameters())
    for name, value in _tensors(state, "optimizer.").items():
        index, key = name.split(".")
        # A fused optimiser takes for granted that the moments lie in memory as their weights do.
        laid_out = value if key == "step" else torch.empty_like(weights[int(index)]).copy_(value)
        moments[int(index)][key] = laid_out
    optimizer.load_state_dict(optimizer.state_dict() | {"state": dict(moments)})
    streams = _tensors(state, "stream.")
    torch.set_rng_state(streams.pop("cpu"))
    if device().type in streams:
        torch.get_device_module(device()).set_rng_state(streams[device().type])


def _tensors(state: State, prefix: str) -> dict[str, Tensor]:
    return {name[len(prefix) :]: torch.tensor(a) for name, a in state.items() if name.startswith(prefix)}
