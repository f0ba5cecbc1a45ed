"""`optscape.load`: whatever optscape wrote, read in one call."""

import json
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from typing import Any

from optscape.core.errors import InputError
from optscape.pipeline import store
from optscape.reports.reading import read_results
from optscape.solve.advice import read


def load(path: str | Path, trusted: Collection[str] = ()) -> Any:
    """Read a study's results, an artefact of the store, or a selector.

    Parameters
    ----------
    path : str or Path
        A study's folder in `results/`, or one of its `earlier/` reports; a folder of the store, or its
        `data.h5`; a file from `optscape export`; or a policy from `study=portfolio`.
    trusted : collection of str, optional
        For a selector, the modules of your own that it may import. See `Selector.load`.

    Returns
    -------
    dict, Selector or Policy
        For a study, a data frame for each CSV file, such as `scores`, and its settings as `config`. For an
        artefact, nested dicts of arrays, with its provenance under `attrs`.

    Examples
    --------
    >>> scores = load("results/quickstart")["scores"]  # doctest: +SKIP
    """
    if not (path := Path(path).expanduser()).exists():
        raise InputError(f"{path}: there is no such file or folder")
    if path.is_file() and path.suffix != ".h5":
        return read(path, trusted)
    if (path / "config.yaml").is_file():
        return read_results(path)
    if path.is_dir() and not (path := path / store.DATA).is_file():
        raise InputError(f"{path.parent} holds neither a study's config.yaml nor an artefact's {store.DATA}")
    with store.reading(path) as file:
        attributes = dict(file.attrs)
        for key, value in attributes.items():
            with suppress(TypeError, ValueError):  # A stage's own attributes are not JSON.
                attributes[key] = json.loads(value)
        return store.get(file) | {"attrs": attributes}
