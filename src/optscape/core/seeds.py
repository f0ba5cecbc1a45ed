"""Random streams that depend on what is drawn, never on the order of jobs."""

import hashlib

import numpy as np


def derive(seed: int, *identity: int | str) -> int:
    """A 63-bit seed that is unique to `identity`.

    >>> derive(0, "probe", 1, 2) == derive(0, "probe", 1, 2) != derive(0, "probe", 2, 1)
    True
    """
    text = "/".join(str(part) for part in (seed, *identity))
    return int.from_bytes(hashlib.blake2b(text.encode(), digest_size=8).digest()) >> 1


def stream(seed: int, *identity: int | str) -> np.random.Generator:
    return np.random.default_rng(derive(seed, *identity))
