"""The base class of neural networks: their training targets, and how their outputs become a decision."""

from abc import abstractmethod
from collections.abc import Callable
from functools import partial
from itertools import product
from math import prod
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self, TypeAlias

import numpy as np
from pydantic import Field, NonNegativeFloat, model_validator

from optscape.core.arrays import Array, Floats, Ints, State
from optscape.core.decision import Decision
from optscape.core.examples import Examples, Queries
from optscape.core.model import Model
from optscape.models import recognition
from optscape.training.settings import Training

if TYPE_CHECKING:
    from torch import Tensor, nn

    from optscape.training.loop import Losses

Loss = Literal["cost_sensitive", "cross_entropy", "recognition", "regression", "log_regression", "gamma"]
#: The type of a torch network. torch is imported only when one is built.
Module: TypeAlias = "nn.Module"
#: Takes row indices, and returns the arguments of the network's `forward` for those rows.
Feed = Callable[[Ints], tuple[Array, ...]]

# Prediction runs in batches of at most this many input values.
_MAX_VALUES_PER_BATCH = 4_000_000


class Network(Model, Training):
    """The base class of neural network models. Subclasses implement `build`.

    It also has all the settings of `optscape.training.settings.Training`.

    Parameters
    ----------
    loss : {"cost_sensitive", "cross_entropy", "recognition", "regression", "log_regression", "gamma"}
        `cost_sensitive` is equation 2 of Prager et al. (2022). `cross_entropy` classifies the best option.
        `recognition` classifies the function, then chooses the option with the least expected cost. The last
        three predict each option's cost: its mean, the mean of log(1 + cost), or log(1 + its mean).
    scaled_loss : bool
        With `cost_sensitive`, whether to divide each row's costs by its largest.
    entropy : float
        With `cost_sensitive`, the weight of a reward for the entropy of the output.
    search : dict, optional
        Values to try for other settings, such as `{"lr": [0.01, 0.001]}`. Every combination is fitted, and
        the one with the least validation cost is kept.
    blind : bool
        Whether to feed blank inputs, as a control: the network then knows only the dimension.
    """

    loss: Loss = "cost_sensitive"
    scaled_loss: bool = False
    entropy: NonNegativeFloat = 0.0
    search: dict[str, Annotated[tuple[Any, ...], Field(min_length=1)]] | None = None
    blind: bool = False

    @abstractmethod
    def build(self, shape: tuple[int, ...], outputs: int) -> Module:
        """Build the untrained network.

        Parameters
        ----------
        shape : tuple of int
            The shape of one row's input.
        outputs : int
            The number of logits that it returns for each row.

        Returns
        -------
        torch.nn.Module
            A module whose `forward` takes what `feed` gives: by default, the inputs and the dimensions.
        """

    def prepare(self, train: Examples) -> State:
        """Return any statistics of the training rows that `feed` needs, such as a scaling."""
        return {}

    def feed(self, state: State, queries: Queries) -> Feed:
        """Return a function from row indices to the network's arguments for those rows."""
        from optscape.training.device import resident

        inputs, dimensions = resident(queries.inputs), resident(queries.dimensions)
        return lambda rows: (inputs(rows), dimensions(rows))

    def fit(self, train: Examples, validation: Examples, seed: int) -> State:
        if self.search:
            models = self._candidates()
            states = [model.fit(train, validation, seed) for model in models]
            decisions = [model.predict(states[i], validation) for i, model in enumerate(models)]
            best = np.argmin([validation.costs.mean(decision.options[:, 0]) for decision in decisions])
            return states[best] | {"candidate": np.array(best)}
        from optscape.training import loop

        state = self.prepare(train) | self._outputs(train)
        feed = self._feed(state, train)
        state["shape"] = np.array(feed(np.arange(1))[0].shape[1:])
        training_losses = self._losses(state, feed, train)
        validation_losses = self._losses(state, self._feed(state, validation), validation)
        state |= loop.train(lambda: self._untrained(state), training_losses, validation_losses, self, seed)
        if self.loss == "recognition":
            state |= recognition.calibrate(state, self._logits(state, validation), validation)
        return state

    def for_validation(self, state: State, train: Examples, seed: int) -> State:
        # Calibrating may have added the validation problems to a recogniser's table of costs.
        return state | recognition.cost_table(train.costs) if "measured" in state else state

    def predict(self, state: State, queries: Queries) -> Decision:
        if self.search:
            return self._candidates()[int(state["candidate"])].predict(state, queries)
        logits = self._logits(state, queries)
        if self.loss == "recognition":
            return recognition.decide(state, logits, queries.dimensions)
        if self.loss in ("regression", "log_regression", "gamma"):
            return Decision.of(logits.argmin(axis=1))
        return Decision.most_likely(recognition.softmax(logits), state["classes"])

    @model_validator(mode="after")
    def _search_is_valid(self) -> Self:
        if self.search:
            self._candidates()
        return self

    def _candidates(self) -> list[Self]:
        """Return a copy of the model for each combination of the settings in `search`."""
        search = dict(sorted((self.search or {}).items()))
        combinations = (dict(zip(search, values, strict=True)) for values in product(*search.values()))
        return [self.replace(**settings | {"search": None}) for settings in combinations]

    def _outputs(self, train: Examples) -> State:
        """Return the function or option that each output stands for, with what `predict` needs of it."""
        if self.loss == "recognition":
            return recognition.cost_table(train.costs) | {"classes": np.unique(self._labels(train))}
        if self.loss == "cross_entropy":
            return {"classes": np.unique(self._labels(train))}
        targets = self._targets(train)
        # One shift and scale for all options, which leaves the cheapest as it is.
        centre = np.log1p(train.costs.values.mean()) if self.loss == "gamma" else targets.mean()
        return {"classes": np.arange(targets.shape[1]), "unit": np.array([centre, targets.std() or 1])}

    def _labels(self, examples: Examples) -> Ints:
        costs = examples.costs
        if self.loss == "recognition":
            return costs.problems["function"][costs.problem_index]
        return costs.labels()

    def _targets(self, examples: Examples) -> Floats:
        costs = examples.costs.values
        return np.log1p(costs) if self.loss in ("log_regression", "gamma") else costs

    def _untrained(self, state: State) -> Module:
        return self.build(tuple(state["shape"].tolist()), len(state["classes"]))

    def _feed(self, state: State, queries: Queries) -> Callable[[Ints], list["Tensor"]]:
        from optscape.training.loop import tensor

        if self.blind:
            queries = Queries(np.broadcast_to(np.float32(1), queries.inputs.shape), queries.dimensions)
        feed = self.feed(state, queries)
        return lambda rows: [tensor(part) for part in feed(rows)]

    def _losses(self, state: State, feed: Callable[[Ints], list["Tensor"]], examples: Examples) -> "Losses":
        import torch
        from torch.nn.functional import cross_entropy, mse_loss

        from optscape.training.device import device
        from optscape.training.loop import Losses, tensor
        from optscape.training.losses import cost_sensitive, gamma_deviance

        rows = np.arange(len(examples))
        criterion: Callable[[Tensor, Tensor], Tensor]
        if self.loss in ("cross_entropy", "recognition"):
            labels = self._labels(examples)
            # A validation row of a class that training never saw has no loss.
            rows = rows[np.isin(labels, state["classes"])]
            targets = torch.as_tensor(np.searchsorted(state["classes"], labels), device=device())
            criterion = cross_entropy
        elif self.loss == "cost_sensitive":
            targets = tensor(examples.costs.per_row)
            criterion = partial(cost_sensitive, scaled=self.scaled_loss, entropy=self.entropy)
        else:
            centre, spread = state["unit"]
            targets = tensor((self._targets(examples) - centre) / spread)[examples.costs.problem_index]
            criterion = partial(gamma_deviance, unit=float(spread)) if self.loss == "gamma" else mse_loss

        def loss(network: Module, batch: Ints) -> "Tensor":
            return criterion(network(*feed(rows[batch])), targets[rows[batch]])

        return Losses(len(rows), loss, _inference_batch_size(state))

    def _logits(self, state: State, queries: Queries) -> Floats:
        from optscape.training.loop import infer, restore

        network, feed = restore(self._untrained(state), state), self._feed(state, queries)
        return infer(lambda rows: network(*feed(rows)), len(queries), _inference_batch_size(state))


def _inference_batch_size(state: State) -> int:
    return int(np.clip(_MAX_VALUES_PER_BATCH // prod(state["shape"].tolist()), 1, 1024))
