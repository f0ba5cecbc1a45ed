"""What all networks share: what they are taught, and how their outputs become a decision."""

from abc import abstractmethod
from collections.abc import Callable
from typing import TYPE_CHECKING, Literal

import numpy as np

from optscape.core.arrays import Floats, Ints, State
from optscape.core.decision import Decision
from optscape.core.examples import Examples, Queries
from optscape.core.model import Model
from optscape.models import recognition
from optscape.training.settings import Training

if TYPE_CHECKING:
    from torch import nn

    from optscape.training.loop import Losses

#: Gives the network's input for some rows.
Feed = Callable[[Ints], Floats]


class Network(Model, Training):
    #: `cost_sensitive` is equation 2 of Prager et al.; `cross_entropy` learns the best option;
    #: `recognition` learns the function, then chooses by expected cost.
    loss: Literal["cost_sensitive", "cross_entropy", "recognition"] = "cost_sensitive"

    @abstractmethod
    def build(self, shape: tuple[int, ...], outputs: int) -> "nn.Module":
        """The untrained network, for rows of this shape."""

    @abstractmethod
    def feed(self, state: State, queries: Queries) -> Feed: ...

    def prepare(self, train: Examples) -> State:
        """What `feed` has to learn from the training rows."""
        return {}

    def fit(self, train: Examples, validation: Examples, seed: int) -> State:
        from optscape.training import loop

        state = self.prepare(train) | self._outputs(train)
        feed = self.feed(state, train)
        state["shape"] = np.array(feed(np.arange(1)).shape[1:])
        state |= loop.train(
            lambda: self._untrained(state),
            self._losses(state, feed, train),
            self._losses(state, self.feed(state, validation), validation),
            self,
            seed,
        )
        if self.loss == "recognition":
            state |= recognition.calibrate(state, self._logits(state, validation), validation)
        return state

    def predict(self, state: State, queries: Queries) -> Decision:
        logits = self._logits(state, queries)
        if self.loss == "recognition":
            return recognition.decide(state, logits, queries.dimensions)
        return Decision.most_likely(recognition.softmax(logits), state["classes"])

    def _outputs(self, train: Examples) -> State:
        """`classes` says what each output stands for."""
        if self.loss == "recognition":
            return recognition.memorise(train.costs) | {"classes": np.unique(self._labels(train))}
        if self.loss == "cross_entropy":
            return {"classes": np.unique(self._labels(train))}
        return {"classes": np.arange(train.costs.values.shape[1])}

    def _labels(self, examples: Examples) -> Ints:
        costs = examples.costs
        return costs.problems["function"][costs.line] if self.loss == "recognition" else costs.labels()

    def _untrained(self, state: State) -> "nn.Module":
        return self.build(tuple(state["shape"].tolist()), len(state["classes"]))

    def _losses(self, state: State, feed: Feed, examples: Examples) -> "Losses":
        import torch

        from optscape.training.loop import Losses, tensor
        from optscape.training.losses import cost_sensitive

        if self.loss == "cost_sensitive":
            costs, line = tensor(examples.costs.values), examples.costs.line
            return Losses(
                len(line), lambda net, rows: cost_sensitive(net(tensor(feed(rows))), costs[line[rows]])
            )
        labels = self._labels(examples)
        # A validation row of a class that training never saw has no loss.
        known = np.flatnonzero(np.isin(labels, state["classes"]))
        targets = torch.as_tensor(np.searchsorted(state["classes"], labels[known]))
        entropy = torch.nn.functional.cross_entropy
        return Losses(len(known), lambda net, rows: entropy(net(tensor(feed(known[rows]))), targets[rows]))

    def _logits(self, state: State, queries: Queries) -> Floats:
        from optscape.training.loop import infer, restore, tensor

        network, feed = restore(self._untrained(state), state), self.feed(state, queries)
        return infer(lambda rows: network(tensor(feed(rows))), len(queries))
