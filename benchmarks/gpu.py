"""Each network at the papers' size, beside a plain eager DataLoader loop: `python benchmarks/gpu.py`.

Both train on the same rows from the real store, and validate after each epoch. A first, untimed fit of each
pays for start-up and compiling. It also gives the weights with which the CPU and the device must agree.
"""

import argparse
import contextlib
import os
import tempfile
import time
from collections.abc import Callable
from typing import Any

import numpy as np
import torch
from torch.utils.data import DataLoader

from optscape.core.examples import Examples
from optscape.pipeline import store
from optscape.pipeline.planning.catalog import Catalog
from optscape.pipeline.planning.plan import Plan
from optscape.pipeline.planning.study import load_study
from optscape.pipeline.running.runner import make
from optscape.training.losses import cost_sensitive
from optscape.training.settings import DEVICE

COMMON = ["scale=paper", "performance=identity"]
SAMPLES = ["suite.dimensions=5", "split=instance"]
GRIDS = ["suite.dimensions=[2,5]", "split=problem", "probe=grid"]
AUGMENTED = "representation.augment=true"
NETWORKS = {
    "perceptron": [*SAMPLES, "representation=ela", "model=mlp"],
    "ShuffleNet, maps": [*SAMPLES, "representation=map", AUGMENTED, "model=shufflenet"],
    "transformer, clouds": [*SAMPLES, "representation=cloud", AUGMENTED, "model=transformer"],
    "CNN, contours": [*GRIDS, "representation=contour", AUGMENTED, "model=cnn"],
    "ResNet, windows": ["study=contour_biobjective", "methods=[contour_combined_64]", "split=repetition"],
}


def examples(overrides: list[str]) -> tuple[Any, Examples, Examples]:
    """The model, with its first fold's training and validation rows."""
    plan = Plan(load_study([*COMMON, *overrides], Catalog()))
    job = plan.scores[0].inputs["fit"][0]
    table = store.load_table(make(job.inputs["performance"][0]))
    fold = next(job.stage.each_fold([make(rows) for rows in job.inputs["rows"]], table))
    parts = (
        Examples(x, rows["dimension"], own.costs_of(rows))
        for (rows, x), own in zip((fold.train, fold.validation), fold.tables, strict=True)
    )
    return job.stage.model.replace(search=None, loss="cost_sensitive"), *parts


class Rows(torch.utils.data.Dataset):
    def __init__(self, feed: Callable[..., Any], part: Examples) -> None:
        self.feed, self.costs = feed, part.costs.per_row

    def __len__(self) -> int:
        return len(self.costs)

    def __getitem__(self, row: int) -> list[torch.Tensor]:
        parts = [*(part[0] for part in self.feed(np.array([row]))), self.costs[row]]
        return [torch.as_tensor(part, dtype=torch.float32) for part in parts]


def eager(model: Any, train: Examples, validation: Examples, device: str, workers: int) -> None:
    os.environ[DEVICE] = "cpu"
    state = model.prepare(train)
    datasets = [Rows(model.feed(state, part), part) for part in (train, validation)]
    network = model.build(tuple(datasets[0][0][0].shape), train.costs.values.shape[1]).to(device)
    optimizer = torch.optim.Adam(network.parameters(), model.lr)
    options = {"num_workers": workers, "persistent_workers": workers > 0, "pin_memory": device == "cuda"}
    loaders = [DataLoader(rows, model.batch_size, shuffle=True, **options) for rows in datasets]
    for _ in range(model.epochs):
        for loader, training in zip(loaders, (True, False), strict=True):
            network.train(training)
            for batch in loader:
                *inputs, costs = (part.to(device) for part in batch)
                with torch.set_grad_enabled(training):
                    loss = cost_sensitive(network(*inputs), costs)
                if training:
                    optimizer.zero_grad()
                    loss.backward()
                    optimizer.step()
                loss.item()


def ours(model: Any, train: Examples, validation: Examples, device: str) -> Any:
    os.environ[DEVICE] = device
    return model.fit(train, validation, seed=0)


def seconds(fit: Callable[..., Any], model: Any, *arguments: Any) -> float:
    """Both loops end by reading a loss, and so wait for the device. On the CPU this is CPU time."""
    clock = time.process_time if "cpu" in arguments else time.perf_counter
    fit(model.replace(epochs=1), *arguments)
    start = clock()
    fit(model, *arguments)
    return clock() - start


def agreement(model: Any, train: Examples, validation: Examples, device: str) -> str:
    state, logits = ours(model.replace(epochs=1), train, validation, device), []
    for name in ("cpu", device):
        os.environ[DEVICE] = name
        logits.append(model._logits(state, validation))
    same = np.mean(logits[0].argmax(axis=1) == logits[1].argmax(axis=1))
    return f"{same:>13.1%}{np.abs(logits[0] - logits[1]).max():>14.1e}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--device", choices=["cuda", "cpu"], default="cuda")
    parser.add_argument("--epochs", type=int, default=10)
    parser.add_argument(
        "--workers", type=int, default=0, help="of the DataLoader; a job of ours has one core"
    )
    parser.add_argument("overrides", nargs="*", default=["probe.repetitions=10"], help="sizes for the rows")
    options = parser.parse_args()
    device = options.device
    if device == "cuda" and not torch.cuda.is_available():
        parser.error("torch finds no GPU; --device cpu times the two loops on the CPU")
    torch.set_num_threads(1)
    print(f"{torch.cuda.get_device_name() if device == 'cuda' else 'CPU'}, torch {torch.__version__}")
    print(f"{'network':<22}{'rows':>6}{'eager s':>9}{'ours s':>9}{'ratio':>7}", end="")
    print(f"{'compiled s':>12}{'float32 s':>11}{'same choice':>13}{'logits differ':>14}" * (device == "cuda"))
    for name, overrides in NETWORKS.items():
        model, *parts = examples([*overrides, *options.overrides])
        model = model.replace(epochs=options.epochs)
        plain, own = (
            seconds(eager, model, *parts, device, options.workers),
            seconds(ours, model, *parts, device),
        )
        line = f"{name:<22}{len(parts[0]):>6}{plain:>9.2f}{own:>9.2f}{plain / own:>7.2f}"
        if device == "cuda":
            line += f"{seconds(ours, model.replace(compiled=True), *parts, device):>12.2f}"
            line += f"{seconds(ours, model.replace(mixed_precision=False), *parts, device):>11.2f}"
            line += agreement(model, *parts, device)
        print(line, flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        main()
