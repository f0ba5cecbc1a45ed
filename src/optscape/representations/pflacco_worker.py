"""A script for pflacco's own environment, which lacks optscape: `python -I THIS input.npz output.npz`."""

import sys
import time
import warnings
from contextlib import suppress
from functools import partial

import numpy as np


def main(input_file: str, output_file: str) -> None:
    """Compute the features of the samples in one .npz file, and write them to another."""
    from pflacco import classical_ela_features as classical
    from pflacco import misc_features as misc

    with np.load(input_file) as arrays:
        x, y, names, start = arrays["x"], arrays["y"], arrays["names"], int(arrays["tour_start"])
    sets = (
        classical.calculate_ela_meta,
        classical.calculate_ela_distribution,
        classical.calculate_ela_level,
        classical.calculate_nbc,
        classical.calculate_dispersion,
        partial(classical.calculate_information_content, ic_nn_start=None if start < 0 else start),
        classical.calculate_pca,
        misc.calculate_fitness_distance_correlation,
    )
    warnings.simplefilter("ignore")
    features, seconds = np.empty((len(x), len(y), len(names))), np.empty((len(x), len(y)))
    for sample, objective in np.ndindex(seconds.shape):
        found, began = {}, time.process_time()
        for calculate in sets:
            np.random.seed(0)  # noqa: NPY002 (pflacco draws from the global stream)
            # pflacco refuses a sample with a bare Exception.
            with suppress(Exception):
                found.update(calculate(x[sample].copy(), y[objective, sample].copy()))
        seconds[sample, objective] = time.process_time() - began
        features[sample, objective] = np.array([found.get(name) for name in names], dtype=float)
    np.savez(output_file, features=features, seconds=seconds)


if __name__ == "__main__":
    main(*sys.argv[1:])
