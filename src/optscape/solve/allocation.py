"""The fixed rules by which a portfolio divides its budget where no learned model does."""

from pydantic import Field, NonNegativeFloat, PositiveFloat, PositiveInt

from optscape.core.component import Component


class Allocation(Component):
    """How evaluations move between the solvers of a portfolio.

    One solver opens alone, for as long as it gains. Then all take turns by their shares. The last one to
    lower the best value is the *leader*, and gets most of the evaluations while it goes on doing so.
    Durations are in evaluations for each variable.
    """

    #: The solver that opens. If the portfolio lacks it, the one with the largest share does.
    opener: str = "quadratic"
    #: The longest opening.
    opening: PositiveInt = 100
    #: How long a leader may gain nothing, on top of ten evaluations.
    patience: PositiveInt = 5
    #: What the leader gets on top of its share, where all shares sum to 1.
    lead_share: NonNegativeFloat = 6
    #: A lead starts to fade after this long, so that a creeping solver cannot starve the others.
    lead_duration: PositiveFloat = 200
    #: A solver's share has halved after this long without a gain.
    share_half_life: PositiveFloat = 100
    #: The solver that gets `noise_share` on top of its share if the function is noisy.
    noise_solver: str = "surrogate_cmaes"
    noise_share: NonNegativeFloat = 2
    #: With fewer evaluations left than this, a user's selector probes nothing.
    least_to_probe: PositiveInt = 100
    #: The most that a probe may spend, as a share of the evaluations that are left.
    probe_share: float = Field(default=0.25, gt=0, le=1)
