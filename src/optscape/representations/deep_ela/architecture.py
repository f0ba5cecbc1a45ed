"""The sizes of Deep-ELA's published encoders."""

from typing import NamedTuple


class Architecture(NamedTuple):
    """The sizes of one of Deep-ELA's published encoders.

    Attributes
    ----------
    slots : int
        The largest number of variables and objectives together.
    k : int
        The number of points in a neighbourhood, including its centre.
    width, heads : int
        The embedding size, and the number of attention heads.
    stride : int
        One point in this many gets a token.
    features : int
        The number of outputs.
    """

    slots: int
    k: int
    width: int
    heads: int
    stride: int
    features: int


SIZES = {"medium": Architecture(6, 8, 192, 4, 1, 24), "large": Architecture(12, 16, 384, 8, 2, 48)}
