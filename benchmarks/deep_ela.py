"""What Deep-ELA's pretraining needs at `scale=paper`, from a few steps: `python benchmarks/deep_ela.py`."""

import argparse
import resource
import time
from unittest import mock

import numpy as np
import torch

from optscape.pipeline.planning.catalog import Catalog
from optscape.pipeline.planning.study import load_study
from optscape.problems.generated import random_values
from optscape.representations.deep_ela import pretraining
from optscape.representations.deep_ela.representation import DeepEla

BATCHES = 20


def drawing(settings: DeepEla) -> None:
    """Time the batches alone, and then without the tokens, which a GPU assembles where there is one."""
    rng, count = np.random.default_rng(0), BATCHES * settings.batch_size
    list(pretraining.paired_views(2, settings.architecture, settings.points_per_dimension, rng))
    for name, tokens in {"with their tokens": pretraining.tokens, "alone": lambda *_: None}.items():
        rng, start = np.random.default_rng(0), time.process_time()
        with mock.patch.object(pretraining, "tokens", tokens):
            for _ in range(BATCHES):
                arguments = settings.batch_size, settings.architecture, settings.points_per_dimension, rng
                list(pretraining.paired_views(*arguments))
        each = (time.process_time() - start) / count
        hours = each * settings.functions * settings.epochs / 3600
        print(f"Drawing functions {name}: {each * 1e6:.0f} µs each, and {hours:.1f} hours for all")


def largest_step(settings: DeepEla) -> None:
    """Take one training step in the highest dimension, which has the most tokens."""
    rng, (slots, k, _, _, stride, _) = np.random.default_rng(0), settings.architecture
    x = rng.uniform(-5, 5, (settings.points_per_dimension * (slots - 1), slots - 1)).astype(np.float32)
    y = random_values(settings.batch_size, x, rng)[..., None]
    members = pretraining.neighbourhoods(x[None], k, stride)
    views = (pretraining.tokens(np.tile(x, (len(y), 1, 1)), y, members, slots, rng) for _ in range(2))
    start = time.process_time()
    with mock.patch.object(pretraining, "paired_views", return_value=views):
        settings.replace(functions=settings.batch_size, epochs=1).pretrain(seed=0)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20
    seconds = time.process_time() - start
    print(f"A step of {len(y):,} functions: {seconds:.0f} s, and the process peaks at {peak:.1f} GiB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("overrides", nargs="*", help="such as representation.batch_size=256")
    overrides = ["study=prager2022", "scale=paper", "methods=[deep_ela_knn]", *parser.parse_args().overrides]
    settings = load_study(overrides, Catalog()).entries[-1].experiment.representation
    assert isinstance(settings, DeepEla)
    torch.set_num_threads(1)
    largest_step(settings)
    drawing(settings)


if __name__ == "__main__":
    main()
