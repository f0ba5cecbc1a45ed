"""The interface of a representation."""

from abc import abstractmethod
from typing import ClassVar, NamedTuple

import numpy as np

from optscape.core.arrays import Array, Floats, State
from optscape.core.component import Component
from optscape.core.errors import InputError
from optscape.core.examples import Inputs
from optscape.core.probe import Batch
from optscape.core.problem import Suite
from optscape.core.table import Performance


class Representation(Component):
    """The base class of representations, which turn a probe's evaluations into a model's input.

    Subclasses implement `transform`. A plain function `(X, y) -> vector` can serve without a subclass: name
    it as the `_target_` of a file in conf/representation/.

    Attributes
    ----------
    reads : tuple of str
        The kinds of probe that it accepts (`Probe.gives`).
    gives : str
        The kind of input that it produces. A model lists the kinds that it accepts in `reads`.
    lazy : bool
        True if `transform` is so cheap that its output is not stored, but recomputed during training.
    merges_instances : bool
        True if the rows of all of a problem's instances make one input, stacked along a new first axis.
    environment : str or None
        The name of a requirements file in envs/, if it needs its own Python environment.

    Examples
    --------
    >>> class Quartiles(Representation):
    ...     def transform(self, batch):
    ...         return np.quantile(batch.y[..., 0], [0.25, 0.5, 0.75], axis=1).T
    >>> x = np.linspace(0, 1, 5).reshape(1, 5, 1)
    >>> Quartiles().transform(Batch(x, 4 * x, bounds=np.array([[0, 1]]), rows=None))
    array([[1., 2., 3.]])
    """

    reads: ClassVar[tuple[str, ...]] = ("sample", "population")
    gives: ClassVar[str] = "vector"
    lazy: ClassVar[bool] = False
    merges_instances: ClassVar[bool] = False
    environment: ClassVar[str | None] = None

    @abstractmethod
    def transform(self, batch: Batch) -> Floats:
        """Compute the representation of each sample.

        Parameters
        ----------
        batch : Batch
            B samples.

        Returns
        -------
        ndarray of shape (B, ...)
            One array per sample, which is what the store keeps. NaN marks an undefined value.
        """

    def render(self, values: Floats, rng: np.random.Generator | None = None) -> Floats:
        """Expand stored values into the model's input. By default they are the input already.

        Override it for inputs that are too large to store, such as images. A class that also defines
        `render_on_device`, which does the same for a torch tensor, is rendered on the GPU.

        Parameters
        ----------
        values : ndarray of shape (B, ...)
            Rows of the output of `transform`.
        rng : numpy.random.Generator, optional
            The source of random augmentation. It is given only for training rows, and if `varies` is true.

        Returns
        -------
        ndarray of shape (B, ...)
            The model's input.
        """
        return values

    def varies(self) -> bool:
        """Return whether `render` augments a training row differently each time that it is read."""
        return False

    def check(self, dimension: int) -> None:
        """Raise an `InputError` if it cannot work in this dimension."""

    def columns(self, objectives: int = 1) -> tuple[str, ...] | None:
        """Return the names of a vector's entries, or None if they have none."""
        return None

    def picture(self, row: Floats) -> Floats | None:
        """Return one rendered input as a grey image in [0, 1] for the report, or None to show nothing."""
        return None


class PretrainedRepresentation(Representation):
    """A representation that is trained once, on its own data and on no problem of a study.

    Subclasses implement `pretrain` and `apply` in place of `transform`.
    """

    @abstractmethod
    def pretrain(self, seed: int) -> State:
        """Train the representation, and return its weights."""

    @abstractmethod
    def apply(self, state: State, batch: Batch) -> Floats:
        """Compute the representation (B, ...) of a batch, with the weights from `pretrain`."""

    def transform(self, batch: Batch) -> Floats:
        raise InputError("this representation needs its weights: call apply(pretrain(seed), batch)")


class LearnedRepresentation(Representation):
    """A representation with an encoder that is fitted on each fold's inputs, without labels.

    All models that use the representation share that fit.
    """

    @abstractmethod
    def fit(self, train: Inputs, validation: Inputs, seed: int) -> State:
        """Fit the encoder to the output of `transform`, and return its weights."""

    @abstractmethod
    def encode(self, state: State, inputs: Inputs) -> Floats:
        """Return the code of each row, which is the model's input."""

    @abstractmethod
    def decode(self, state: State, inputs: Inputs) -> Floats:
        """Encode the rows, and return their reconstruction from the code."""

    @abstractmethod
    def squared_errors(self, state: State, inputs: Inputs) -> Floats:
        """Return each row's mean squared reconstruction error."""


class FeatureTable(NamedTuple):
    """N rows of F features.

    Attributes
    ----------
    rows : structured ndarray, shape (N,)
        Each row's case and cost, as records of `optscape.core.rows.ROW` or `COSTED_ROW`.
    values : ndarray of shape (N, F)
        The features. NaN marks an undefined one.
    names : tuple of str
        The name of each feature.
    """

    rows: Array
    values: Floats
    names: tuple[str, ...]


class StoredFeatures(Representation):
    """Features that were computed elsewhere. Subclasses implement `look_up` in place of `transform`."""

    reads = ("table",)

    @abstractmethod
    def look_up(self, suite: Suite) -> FeatureTable:
        """Return a row for each of the suite's cases."""

    def check_study(self, suite: Suite, performance: Performance) -> None:
        """Raise an `InputError` if the features do not suit these problems and results."""

    def transform(self, batch: Batch) -> Floats:
        raise InputError("this method's features come from a table, and cannot be computed from a sample")
