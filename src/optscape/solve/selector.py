"""A trained method, in one file that holds settings and arrays, and no code."""

import hashlib
import json
import sys
import zipfile
import zlib
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from pydantic import InstanceOf, NonNegativeInt, PositiveInt

from optscape.core.arrays import Floats, State
from optscape.core.component import Component, SetOf
from optscape.core.decision import Decision
from optscape.core.errors import InputError
from optscape.core.examples import Queries
from optscape.core.model import Model
from optscape.core.names import some
from optscape.core.probe import Batch, Probe
from optscape.core.representation import LearnedRepresentation, PretrainedRepresentation, Representation
from optscape.core.targets import build, components, describe, import_path, resolve
from optscape.models import hedging
from optscape.optimizers.base import Optimizer

#: Format 1 names classes by their import paths, and has no checksum.
FORMAT_VERSION = 2
MAX_BYTES = 4 * 2**30
#: The key of the one fit that serves all dimensions.
POOLED = 0

_SETTINGS = "selector.json"
_COMPONENTS = ("probe", "representation", "model", "solvers")
# The arrays were not fitted to these settings, so the checksum leaves them out.
_EDITABLE = ("solvers", "about", "checksum")
# zipfile raises the last for a member that it takes to be encrypted, or packed in an unknown way.
_DAMAGE = zipfile.BadZipFile, zlib.error, EOFError, RuntimeError


class _Settings(Component):
    """What selector.json has to hold."""

    format_version: int
    checksum: str = ""
    probe: InstanceOf[Probe]
    representation: InstanceOf[Representation] | None
    model: InstanceOf[Model]
    solvers: dict[str, InstanceOf[Optimizer]]
    options: tuple[str, ...]
    dimensions: SetOf[PositiveInt]
    merged: PositiveInt | None
    about: dict[str, Any]
    #: The dimension, `Fitted.shape` and `Fitted.padded` of each fit.
    fits: SetOf[tuple[NonNegativeInt, tuple[NonNegativeInt, ...], bool]]


@dataclass(frozen=True)
class Fitted:
    """What was learned for one dimension, or for all."""

    model: State
    #: The weights of a `LearnedRepresentation`.
    representation: State = field(default_factory=dict)
    #: The shape of a training row, and whether smaller rows were padded with zeros to it.
    shape: tuple[int, ...] = ()
    padded: bool = False


@dataclass(frozen=True)
class Selector:
    """A trained method, which chooses among `options` from what its `probe` saw of a problem.

    `optscape export` writes one, and `optscape.load` or `Selector.load` reads it. `minimize` and `recommend`
    take one as their `selector`.
    """

    probe: Probe
    #: None for a baseline, which needs only the dimension.
    representation: Representation | None
    model: Model
    options: tuple[str, ...]
    #: What was learned, by dimension or under `POOLED`.
    fits: Mapping[int, Fitted]
    #: The dimensions that it was trained in.
    dimensions: tuple[int, ...]
    #: The options that can be run, with the settings that they were measured with.
    solvers: Mapping[str, Optimizer] = field(default_factory=dict)
    #: The weights of a `PretrainedRepresentation`.
    pretrained: State = field(default_factory=dict)
    #: So many consecutive samples make one input, where the representation merges instances.
    merged: int | None = None
    #: Plain data on where it comes from.
    about: Mapping[str, Any] = field(default_factory=dict)

    def fitted(self, dimension: int) -> Fitted:
        """Return the fit that serves this dimension, or raise an `InputError` if there is none."""
        if (fit := self.fits.get(POOLED) or self.fits.get(dimension)) is None:
            raise InputError(f"the selector has a model for each of {list(self.fits)}-D, not {dimension}-D")
        return fit

    def inputs(self, batch: Batch) -> Floats:
        """Return what the model reads: the features, the picture or the code of each sample."""
        representation, dimension = self.representation, len(batch.bounds)
        if representation is None:
            return np.empty((len(batch.x), 0))
        fit = self.fitted(dimension)
        representation.check(dimension)
        if isinstance(representation, PretrainedRepresentation):
            values = representation.apply(self.pretrained, batch)
        else:
            values = representation.transform(batch)
        values = self._shaped(representation.render(values), fit)
        if isinstance(representation, LearnedRepresentation):
            return representation.encode(fit.representation, values)
        return values

    def decide(self, batch: Batch) -> Decision:
        """Decide on some samples.

        Parameters
        ----------
        batch
            Samples such as `probe.observe` yields.

        Returns
        -------
        Decision
            A row for each sample. Its options are indices into `options`.
        """
        return self.decide_on(self.inputs(batch), len(batch.bounds))

    def decide_on(self, inputs: Floats, dimension: int) -> Decision:
        """Decide on what `inputs` gave for samples of this dimension.

        A selector from tables takes rows of its features: a data frame, whose columns are found by name, or
        an array in the order of `about["features"]`.
        """
        if names := self.about.get("features"):
            inputs = _feature_matrix(inputs, names)
        queries = Queries(inputs, np.full(len(inputs), dimension))
        return hedging.predict(self.model, self.fitted(dimension).model, queries)

    def save(self, path: str | Path) -> None:
        """Write a zip file that `numpy.load` opens. The same selector always gives the same bytes."""
        settings = {key: value for key, value in vars(self).items() if key not in ("fits", "pretrained")}
        settings["fits"] = [[d, fit.shape, fit.padded] for d, fit in self.fits.items()]
        states = {"pretrained": self.pretrained}
        for d, fit in self.fits.items():
            states |= {f"{d}/model": fit.model, f"{d}/representation": fit.representation}
        with zipfile.ZipFile(path, "w") as file:
            for part, state in states.items():
                for name, array in state.items():
                    with file.open(_member(f"{part}/{name}.npy"), "w", force_zip64=True) as member:
                        np.save(member, array, allow_pickle=False)
            # As they will be read: JSON makes every key a string.
            settings = json.loads(json.dumps({"format_version": FORMAT_VERSION, **describe(settings)}))
            text = json.dumps(settings | {"checksum": _checksum(settings, file)}, indent=1)
            file.writestr(_member(_SETTINGS), text)

    @classmethod
    def load(cls, path: str | Path, trusted: Collection[str] = ()) -> "Selector":
        """Read a selector's file.

        Parameters
        ----------
        path
            A file from `optscape export` or `save`.
        trusted
            The modules or packages, besides optscape, whose code the file may use.

        Returns
        -------
        Selector
            The trained method, ready to decide.

        Raises
        ------
        InputError
            If the file is damaged, was edited, or would run code that is not trusted.
        """
        try:
            with zipfile.ZipFile(path) as file:
                return cls._read(file, trusted)
        except InputError as error:
            raise InputError(f"{path}: {error}") from None
        except OSError as error:
            raise InputError(f"{path}: cannot be read ({error.strerror or error})") from None
        except (*_DAMAGE, LookupError, TypeError, ValueError, AttributeError) as error:
            raise InputError(f"{path} is damaged, or is not from `optscape export` ({error!r})") from None

    @classmethod
    def _read(cls, file: zipfile.ZipFile, trusted: Collection[str]) -> "Selector":
        if sum(member.file_size for member in file.infolist()) > MAX_BYTES:
            raise InputError(f"it unpacks to more than {MAX_BYTES >> 30} GiB")
        stored = json.loads(file.read(_SETTINGS))
        if (version := stored["format_version"]) not in (1, FORMAT_VERSION):
            raise InputError(f"it has format {version}, and this optscape reads up to {FORMAT_VERSION}")
        parts = build({key: stored[key] for key in _COMPONENTS}, find=partial(_component, trusted=trusted))
        settings = _Settings(**stored | parts)
        if version > 1 and settings.checksum != _checksum(stored, file):
            raise InputError("it was changed after it was exported: export it again")
        if strangers := settings.solvers.keys() - settings.options:
            raise InputError(f"its solvers {sorted(strangers)} are not among its options")
        for module in (named := [module for part in components(parts) for module in part.modules()]):
            _require_trust(module, trusted)

        def state(part: str) -> State:
            names = (name for name in file.namelist() if name.startswith(f"{part}/"))
            return {name[len(part) + 1 : -4]: np.lib.format.read_array(file.open(name)) for name in names}

        fits = {
            d: Fitted(state(f"{d}/model"), state(f"{d}/representation"), shape, padded)
            for d, shape, padded in settings.fits
        }
        plain = {key: getattr(settings, key) for key in ("options", "dimensions", "merged", "about")}
        selector = cls(**parts, **plain, fits=fits, pretrained=state("pretrained"))
        # A user's code may have good reasons to refuse a made-up input.
        ours = not named and all(type(part).__module__.startswith("optscape.") for part in components(parts))
        for dimension in fits if version == 1 and ours else ():
            selector._try_out(dimension or selector.dimensions[0])
        return selector

    def _try_out(self, dimension: int) -> None:
        """Decide on a constant input. With no checksum, only this shows that arrays and settings agree."""
        fit = self.fitted(dimension)
        inputs: Floats = np.ones((1, self.merged, *fit.shape) if self.merged else (1, *fit.shape))
        if isinstance(self.representation, LearnedRepresentation):
            inputs = self.representation.encode(fit.representation, inputs)
        self.decide_on(inputs, dimension).labels(self.options)

    def _shaped(self, values: Floats, fit: Fitted) -> Floats:
        if fit.padded:
            gaps = np.maximum(np.subtract(fit.shape, values.shape[1:]), 0)
            values = np.pad(values, [(0, 0), *((0, gap) for gap in gaps)])
        if "vector" in self.model.reads and values.shape[1:] != fit.shape:
            raise InputError(
                f"the sample gives an input of shape {values.shape[1:]}, but the model was trained on "
                f"{fit.shape}, in {list(self.dimensions)}-D"
            )
        if not self.merged:
            return values
        if len(values) % self.merged:
            raise InputError(f"the selector reads {self.merged} samples at once, and got {len(values)}")
        return values.reshape(-1, self.merged, *values.shape[1:])


def _feature_matrix(rows: Any, names: Sequence[str]) -> Floats:
    """The named features of a data frame, or an array that has a column for each."""
    if hasattr(rows, "columns"):
        rows = rows.rename(columns=str)
        if absent := [name for name in names if name not in rows]:
            raise InputError(f"the selector reads features that the data frame lacks: {some(absent)}")
        rows = rows[list(names)]
    if (matrix := np.asarray(rows, dtype=float)).shape[1:] != (len(names),):
        raise InputError(f"expected rows of {len(names)} features ({some(names)}), got shape {matrix.shape}")
    return matrix


def _checksum(settings: Mapping[str, Any], file: zipfile.ZipFile) -> str:
    """Shows an edit by hand. Reading an array checks it against the CRC that stands for it here."""
    fitted = {key: value for key, value in settings.items() if key not in _EDITABLE}
    arrays = {member.filename: member.CRC for member in file.infolist() if member.filename.endswith(".npy")}
    return hashlib.sha256(json.dumps([fitted, arrays], sort_keys=True).encode()).hexdigest()[:16]


def _member(name: str) -> zipfile.ZipInfo:
    member = zipfile.ZipInfo(name)
    member.compress_type = zipfile.ZIP_DEFLATED
    return member


def _component(target: str, trusted: Collection[str]) -> type[Component]:
    """Importing a module runs it, so a stranger is only looked for among those already imported."""
    module, _, name = import_path(target).rpartition(".")
    kind = vars(sys.modules[module]).get(name) if module in sys.modules else None
    if kind is None:
        _require_trust(module, ("optscape", *trusted) if "__" not in module else ())
        kind = resolve(target)
    if not (isinstance(kind, type) and issubclass(kind, Component)):
        raise InputError(f"'{target}' is not a component")
    return kind


def _require_trust(module: str, trusted: Collection[str]) -> None:
    if not any(f"{module}.".startswith(f"{name}.") for name in trusted):
        raise InputError(
            f"it would run code from '{module}'. If you trust that, pass --trust {module}, "
            f"or in Python Selector.load(path, trusted=['{module}'])"
        )
