"""`optscape features`: the ELA features of recorded samples."""

import argparse
from collections.abc import Iterator
from itertools import chain, groupby, islice
from pathlib import Path
from typing import TYPE_CHECKING

from optscape.cli import Commands, print_csv
from optscape.core.errors import InputError

if TYPE_CHECKING:
    from optscape.samples.sample import Recording

#: The most samples whose features are computed in one call.
_BATCH_SIZE = 256


def register(commands: Commands) -> None:
    """Add the `features` command."""
    features = commands.add_parser("features", help="print the 61 ELA features of samples, as CSV")
    add_sample_arguments(features)
    features.set_defaults(action=print_features)


def add_sample_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the arguments of a command that reads samples."""
    parser.add_argument("samples", nargs="+", type=Path, help="CSV, Excel, NumPy or HDF5 files, or folders")
    parser.add_argument("--objective", metavar="COLUMN", help="the name of the column that holds y")
    parser.add_argument("--maximise", action=argparse.BooleanOptionalAction, help="larger y is better")


def print_features(options: argparse.Namespace) -> None:
    """Print a row of features for each sample."""
    from optscape.representations.ela.names import NAMES
    from optscape.samples.reading import SampleReader

    samples = SampleReader(objective=options.objective, maximise=bool(options.maximise)).read(options.samples)
    # All are computed before any is printed, so that a fault leaves no partial table behind.
    rows = list(chain.from_iterable(map(_features, _batches(samples))))
    if len(rows) == 1 and not options.samples[0].is_dir():
        print_csv(NAMES, [rows[0][3:]])
    else:
        print_csv(["sample", "function", "dimension", *NAMES], rows)


def _batches(samples: Iterator["Recording"]) -> Iterator[list["Recording"]]:
    for _, group in groupby(samples, lambda sample: sample.x.shape):
        while batch := list(islice(group, _BATCH_SIZE)):
            yield batch


def _features(samples: list["Recording"]) -> list[list[object]]:
    import numpy as np

    from optscape.representations.ela.features import table

    try:
        values = table(np.array([sample.x for sample in samples]), np.array([sample.y for sample in samples]))
    except InputError as error:
        raise samples[0].error(str(error)) from None
    return [
        [s.name, s.function, s.dimension, *row] for s, row in zip(samples, values[:, 0].tolist(), strict=True)
    ]
