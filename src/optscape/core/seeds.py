"""Seeds that depend on what is being drawn, and never on the order in which jobs run."""

import hashlib

import numpy as np


def derive(seed: int, *identity: int | str) -> int:
    """Hash a seed and some labels into an independent 63-bit seed.

    Examples
    --------
    >>> derive(0, "probe", 1, 2) == derive(0, "probe", 1, 2) != derive(0, "probe", 2, 1)
    True
    """
    text = "/".join(str(part) for part in (seed, *identity))
    return int.from_bytes(hashlib.blake2b(text.encode(), digest_size=8).digest()) >> 1


def stream(seed: int, *identity: int | str) -> np.random.Generator:
    """Return an independent random generator for one purpose.

    Parameters
    ----------
    seed : int
        The study's seed.
    *identity : int or str
        Labels for what is being drawn, such as a probe's name followed by the fields of a case.

    Returns
    -------
    numpy.random.Generator
        A generator whose draws depend on these arguments alone.

    Examples
    --------
    >>> stream(0, "walk", 8).random() == stream(0, "walk", 8).random() != stream(0, "walk", 9).random()
    True
    """
    return np.random.default_rng(derive(seed, *identity))
