"""ShuffleNet V2, for fitness maps."""

from typing import Literal

from optscape.models.network import Module, Network

# The channels of the first stage (Ma et al., 2018, table 5).
_FIRST_STAGE_CHANNELS = {"0.5x": 48, "1x": 116, "1.5x": 176}


class ShuffleNet(Network):
    """ShuffleNet V2 over fitness maps, as in Prager et al. (2022).

    Parameters
    ----------
    size : {"0.5x", "1x", "1.5x"}
        The width multiplier.
    reduce_channels : bool
        Whether a learned 1×1 convolution first merges the channels into one: the paper's Conv-rMC.
    """

    reads = ("image",)

    size: Literal["0.5x", "1x", "1.5x"] = "1.5x"
    reduce_channels: bool = False

    def build(self, shape: tuple[int, ...], outputs: int) -> Module:
        from optscape.models.modules.shufflenet import ShuffleNetModule

        network = ShuffleNetModule(shape[0], _FIRST_STAGE_CHANNELS[self.size], self.reduce_channels, outputs)
        if self.loss == "cost_sensitive":
            # This loss saturates the softmax within an epoch, and what noise has chosen by then stays.
            network.start_from_dimension()
        return network
