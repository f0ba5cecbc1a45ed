"""Each network's training speed, beside a plain float32 DataLoader loop: `python benchmarks/training.py`.

Both loops train the same module, with a study's settings, on the same rows, ready drawn, and validate
nothing. A network that its study trains in float32 is also timed with `mixed_precision=always`. It runs on
the CPU, and then on a GPU if there is one.
"""

import argparse
import os
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple
from unittest import mock

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, mse_loss
from torch.utils.data import DataLoader, TensorDataset

from optscape.core.arrays import Floats
from optscape.core.examples import Costs, Examples
from optscape.core.rows import Case
from optscape.models import set_network
from optscape.pipeline.planning.catalog import Catalog
from optscape.pipeline.planning.experiment import Experiment
from optscape.pipeline.planning.study import load_study
from optscape.training import loop
from optscape.training.settings import DEVICE, Training

BATCHES_PER_EPOCH = 6
OPTIONS = 12
#: The number of functions whose rows are repeated to fill an epoch.
FUNCTIONS = 4
ROUNDS = 3


class Task(NamedTuple):
    """A network as the workflow hands it to the training loop, and as the plain loop gets it."""

    build: Callable[[], nn.Module]
    losses: loop.Losses
    settings: Training
    arrays: Sequence[Any]
    #: Takes the network and a batch of each array.
    loss: Callable[..., Tensor]


def intercepted(fit: Callable[[], object]) -> tuple[Callable[[], nn.Module], loop.Losses, Training]:
    """What `fit` would train."""
    with mock.patch.object(loop, "train", side_effect=InterruptedError) as train, suppress(InterruptedError):
        fit()
    build, losses, _, settings, _ = train.call_args.args
    return build, losses, settings


def examples(experiment: Experiment, batch_size: int) -> Examples:
    """An epoch of real inputs in the study's middle dimension, with random costs."""
    suite, probe, representation = experiment.suite, experiment.probe, experiment.representation
    assert representation
    dimension, drawn = suite.dimensions[len(suite.dimensions) // 2], list[Floats]()
    views = len(suite.instances) if representation.merges_instances else 1
    for function in suite.functions[:FUNCTIONS]:
        case = Case(function, dimension, 1, probe.config_ids()[0], 0)
        batch = next(probe.observe(suite.build(function, dimension, 1), case, 0))
        row = representation.render(representation.transform(batch)[[0] * views])
        drawn.append(row if representation.merges_instances else row[0])
    index = np.arange(BATCHES_PER_EPOCH * batch_size) % FUNCTIONS
    problems = np.rec.fromrecords([(f, dimension) for f in range(FUNCTIONS)], names="function,dimension")
    costs = Costs(problems, 1 + np.random.default_rng(0).exponential(size=(FUNCTIONS, OPTIONS)), index, 100)
    return Examples(np.array(drawn, dtype=np.float32)[index], np.full(len(index), dimension), costs)


def network(experiment: Any) -> Task:
    """The plain loop always takes the cross-entropy, which is the cheapest of the losses."""
    rows = examples(experiment, (model := experiment.model).batch_size)
    inputs = model.feed(model.prepare(rows), rows)(np.arange(len(rows)))
    arrays = [*(torch.as_tensor(part).float().cpu() for part in inputs), np.zeros(len(rows), dtype=int)]

    def loss(module: nn.Module, *batch: Tensor) -> Tensor:
        return cross_entropy(module(*batch[:-1]), batch[-1])

    return Task(*intercepted(partial(model.fit, rows, rows, 0)), arrays, loss)


def autoencoder(experiment: Any) -> Task:
    inputs = examples(experiment, (encoder := experiment.representation).batch_size).inputs
    fit = partial(encoder.fit, inputs, inputs, 0)
    return Task(*intercepted(fit), [inputs], lambda module, x: mse_loss(module(x.flatten(1)), x.flatten(1)))


def sequential(experiment: Any) -> Task:
    rows = examples(experiment, (model := experiment.model).batch_size)
    blocks, labels = np.nan_to_num(rows.inputs[..., 1:]), rows.costs.problem_index

    def loss(module: nn.Module, blocks: Tensor, context: Tensor, labels: Tensor) -> Tensor:
        logits, _ = set_network.forward(dict(module.named_parameters()), blocks, context)
        return cross_entropy(logits.flatten(0, 1), labels.repeat_interleave(blocks.shape[1]))

    labelled = blocks, rows.dimensions, labels
    fit = partial(set_network.fit, labelled, labelled, len(experiment.suite.functions), model.width, model, 0)
    arrays = [blocks, set_network.context_of(rows.dimensions, blocks.shape[1]), labels]
    return Task(*intercepted(fit), arrays, loss)


def deep_ela(experiment: Any) -> Task:
    """Pretraining has no rows to load: both loops draw their functions with the same code."""
    count = BATCHES_PER_EPOCH * experiment.representation.batch_size
    build, losses, settings = intercepted(
        partial(experiment.representation.replace(functions=count).pretrain, 0)
    )
    return Task(build, losses, settings, [np.arange(count)], losses.of)


#: For each network: the study and the method that it is taken from, and how its task is made.
NETWORKS = {
    "Perceptron, ELA": ("prager2022", "ela_mlp", network),
    "Recogniser": ("prager2022", "ela_tuned", network),
    "ShuffleNet": ("prager2022", "map_rmc", network),
    "Transformer": ("prager2022", "pct_100", network),
    "Contour CNN": ("contour", "contour_combined[pixels=64]", network),
    "CNN recogniser": ("contour", "contour_tuned", network),
    "ResNet": ("contour_biobjective", "contour_combined_64", network),
    "Deep-ELA": ("contour", "deep_ela_knn", deep_ela),
    "Autoencoder": ("opt2vec", "opt2vec_100", autoencoder),
    "Classifier": ("opt2vec", "opt2vec_raw", network),
    "Set network": ("sequential", "sequential", sequential),
}


def plain(task: Task, device: str, epochs: int) -> None:
    """The usual loop: torch's defaults for the optimiser, the precision and the layout in memory."""
    module, settings = task.build().to(device), task.settings
    kind = torch.optim.Adamax if settings.algorithm == "adamax" else torch.optim.AdamW
    optimizer = kind(module.parameters(), settings.lr)
    rows = TensorDataset(*map(torch.as_tensor, task.arrays))
    loader = DataLoader(rows, settings.batch_size, shuffle=True, pin_memory=device == "cuda")
    with mock.patch.object(torch, "channels_last", torch.contiguous_format):
        for _ in range(epochs):
            for batch in loader:
                optimizer.zero_grad()
                with loop.default_device():
                    loss = task.loss(module, *(part.to(device) for part in batch))
                loss.backward()
                if settings.max_gradient_norm:
                    nn.utils.clip_grad_norm_(module.parameters(), settings.max_gradient_norm)
                optimizer.step()
                loss.item()


def ours(task: Task, settings: Training, epochs: int) -> None:
    settings = settings.replace(epochs=epochs, teraflops=None)
    loop.train(task.build, task.losses, loop.Losses(0, task.losses.of), settings, seed=0)


def epochs_a_second(loops: Sequence[Callable[[int], None]], device: str, seconds: float) -> Floats:
    """Time the loops in turn, and keep each one's best round. Each reads its loss, so waits for a GPU."""
    clock = time.process_time if device == "cpu" else time.perf_counter

    def timed(train: Callable[[int], None], epochs: int) -> float:
        start = clock()
        train(epochs)
        return clock() - start

    for train in loops:
        train(1)  # This pays for imports, and for choosing or compiling kernels.
    epochs = max(2, round(seconds / timed(loops[0], 1)))
    return epochs / np.min([[timed(train, epochs) for train in loops] for _ in range(ROUNDS)], axis=0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NETWORK", help=f"by default all: {'; '.join(NETWORKS)}")
    parser.add_argument("--scale", default="laptop", choices=["smoke", "laptop", "paper"])
    parser.add_argument("--seconds", type=float, default=0.5, help="the length of the plain loop's rounds")
    parser.add_argument("--compiled", action="store_true", help="give our loop compiled=true")
    options = parser.parse_args()
    for name in set(options.names) - set(NETWORKS):
        parser.error(f"no network is named '{name}'; choose from: {'; '.join(NETWORKS)}")
    torch.set_num_threads(1)
    print("| Network | Method | Device | Plain, rows a second | Ours | Ratio | With `always` |")
    print("|---|---|---|--:|--:|--:|--:|")
    for device in ["cpu", "cuda"][: 1 + torch.cuda.is_available()]:
        os.environ[DEVICE] = device
        for name in options.names or NETWORKS:
            study, method, make = NETWORKS[name]
            overrides = [f"study={study}", f"scale={options.scale}", f"methods=['{method}']"]
            task = make(load_study(overrides, Catalog()).entries[-1].experiment)
            settings = [task.settings.replace(compiled=options.compiled)]
            if not loop.uses_bfloat16(task.build(), task.settings):
                settings.append(settings[0].replace(mixed_precision="always"))
            loops = [partial(plain, task, device), *(partial(ours, task, each) for each in settings)]
            usual, own, *always = task.losses.count * epochs_a_second(loops, device, options.seconds)
            ratios = f"{own / usual:.1f}", f"{always[0] / usual:.1f}" if always else ""
            cells = name, f"`{method}`", device, f"{usual:,.0f}", f"{own:,.0f}", *ratios
            print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
