"""Chooses among named features, and puts the features of several representations side by side."""

from collections import Counter
from collections.abc import Sequence
from fnmatch import fnmatchcase
from typing import Annotated, NamedTuple, Self

import numpy as np
from pydantic import Field, model_validator

from optscape.core.arrays import Floats, State
from optscape.core.component import Component, SetOf
from optscape.core.errors import InputError
from optscape.core.names import some
from optscape.core.probe import Batch
from optscape.core.representation import (
    LearnedRepresentation,
    PretrainedRepresentation,
    Representation,
    StoredFeatures,
)


class Feature(NamedTuple):
    """A feature's name, and that of the file, step or representation that it comes from."""

    set: str
    name: str

    def __str__(self) -> str:
        return f"{self.set}/{self.name}"

    def matches(self, pattern: str) -> bool:
        """Return whether a pattern names this feature, its set, or the start of its name up to a dot.

        >>> [Feature("ela", "nbc.nn_nb.cor").matches(p) for p in ("nbc", "ela", "*.cor", "ela/nbc", "nb")]
        [True, True, True, True, False]
        """
        if pattern in (self.set, self.name):
            return True
        names = (self.name, *[str(self)] * ("/" in pattern))
        return any(fnmatchcase(name, pattern) or name.startswith(f"{pattern}.") for name in names)


def short_names(features: Sequence[Feature]) -> tuple[str, ...]:
    """Return the features' names, with the set only where two sets have the same name."""
    counts = Counter(feature.name for feature in features)
    return tuple(feature.name if counts[feature.name] == 1 else str(feature) for feature in features)


class FeatureChoice(Component):
    """The settings that choose among named features.

    Parameters
    ----------
    features : list of str, optional
        The features to use, by default all. An entry is a feature's name, in which * stands for anything; the
        start of names up to a dot, such as `ela_meta`; a whole set; or SET/NAME.
    without : list of str, optional
        The features to leave out, named in the same way.
    """

    features: SetOf[str] | None = None
    without: SetOf[str] | None = None

    def choose(self, features: Sequence[Feature]) -> list[int]:
        """Return the indices of the chosen features. An entry that names none raises an `InputError`."""

        def named(key: str) -> set[int]:
            found: set[int] = set()
            for pattern in getattr(self, key) or ():
                if not (
                    matched := [index for index, feature in enumerate(features) if feature.matches(pattern)]
                ):
                    sets = ", ".join(dict.fromkeys(feature.set for feature in features))
                    names = some(
                        list(dict.fromkeys(feature.name.partition(".")[0] for feature in features)), 20
                    )
                    raise InputError(
                        f"representation.{key}: '{pattern}' names no feature; {sets} has {names}"
                    )
                found.update(matched)
            return found

        if not (
            chosen := (named("features") if self.features else set(range(len(features)))) - named("without")
        ):
            raise InputError("no column is left as a feature")
        return sorted(chosen)


class Combined(FeatureChoice, PretrainedRepresentation):
    """The chosen features of one or more representations of the same probe, side by side.

    It also takes the parameters of `FeatureChoice`. Each part is a set, and features without names are
    v1, v2 and so on.

    Parameters
    ----------
    parts : dict of str to Representation
        Representations that give a vector, and that need no fit on a fold.

    Examples
    --------
    >>> from optscape.representations.ela.representation import Ela
    >>> Combined(parts={"ela": Ela()}, features=["ela_distr"], without=["*peaks"]).columns()
    ('ela_distr.skewness', 'ela_distr.kurtosis')
    """

    parts: Annotated[dict[str, Representation], Field(min_length=1)]

    @model_validator(mode="after")
    def _parts_combine(self) -> Self:
        for name, part in self.parts.items():
            if part.gives != "vector" or isinstance(part, LearnedRepresentation | StoredFeatures):
                raise ValueError(f"{name} gives no vector of features that follows from a probe alone")
        if not self.reads:
            raise ValueError(f"no probe suits all of {', '.join(self.parts)}")
        self.columns()
        return self

    @property
    def reads(self) -> tuple[str, ...]:  # type: ignore[override]
        """The kinds of probe that every part accepts."""
        return tuple(sorted(set.intersection(*(set(part.reads) for part in self.parts.values()))))

    @property
    def environment(self) -> str | None:  # type: ignore[override]
        """The environment that a part needs, if any."""
        return next((part.environment for part in self.parts.values() if part.environment), None)

    def check(self, dimension: int) -> None:
        for part in self.parts.values():
            part.check(dimension)

    def pretrain(self, seed: int) -> State:
        """Return the weights of the parts that are pretrained."""
        return {
            f"{name}.{key}": array
            for name, part in self.parts.items()
            if isinstance(part, PretrainedRepresentation)
            for key, array in part.pretrain(seed).items()
        }

    def apply(self, state: State, batch: Batch) -> Floats:
        values, features = [], []
        for name, part in self.parts.items():
            if isinstance(part, PretrainedRepresentation):
                own = {
                    key.removeprefix(f"{name}."): a for key, a in state.items() if key.startswith(f"{name}.")
                }
                values.append(part.render(part.apply(own, batch)))
            else:
                values.append(part.render(part.transform(batch)))
            names = part.columns(batch.y.shape[2]) or [f"v{n + 1}" for n in range(values[-1].shape[1])]
            features += [Feature(name, column) for column in names]
        return np.hstack(values)[:, self.choose(features)]

    def columns(self, objectives: int = 1) -> tuple[str, ...] | None:
        named = {name: part.columns(objectives) for name, part in self.parts.items()}
        if not all(named.values()):
            return None
        features = [Feature(name, column) for name, columns in named.items() for column in columns or ()]
        return short_names([features[index] for index in self.choose(features)])
