"""Whatever optscape wrote, in one call."""

import json
from collections.abc import Collection
from pathlib import Path
from typing import Any

from optscape.core.errors import InputError
from optscape.pipeline import store


def load(path: str | Path, trusted: Collection[str] = ()) -> Any:
    """Read a study's results, an artefact of the store, or a selector.

    - `results/<study>` gives a dict: the data frames `scores`, `choices` and `costs`, and `config`.
    - A folder of the store, or its `data.h5`, gives nested dicts of arrays, with its provenance in `attrs`.
    - A file from `optscape export` gives a `Selector`. `trusted` is as in `Selector.load`.
    """
    path = Path(path).expanduser()
    if not path.exists():
        raise InputError(f"{path}: there is no such file or folder")
    if path.is_file() and path.suffix != ".h5":
        from optscape.solve.selector import Selector

        return Selector.load(path, trusted)
    if (path / "config.yaml").is_file():
        return _results(path)
    if path.is_dir() and not (path := path / store.DATA).is_file():
        raise InputError(f"{path.parent} holds neither a study's config.yaml nor an artefact's {store.DATA}")
    with store.reading(path) as file:
        return store.get_nested(file) | {"attrs": {key: _parsed(value) for key, value in file.attrs.items()}}


def _results(folder: Path) -> dict[str, Any]:
    import pandas as pd
    import yaml

    from optscape.core.names import from_text

    found: dict[str, Any] = {"config": yaml.safe_load((folder / "config.yaml").read_text(encoding="utf-8"))}
    for path in (
        path for name in ("scores", "choices", "costs") if (path := folder / f"{name}.csv").is_file()
    ):
        names = dict.fromkeys(("method", "split", "fold", "choice", "solver", "table"), from_text)
        frame = pd.read_csv(path, converters=names, keep_default_na=False, na_values=[""])
        if "function" in frame and not pd.api.types.is_numeric_dtype(frame["function"]):
            frame["function"] = frame["function"].map(from_text)
        found[path.stem] = frame
    return found


def _parsed(value: Any) -> Any:
    try:
        return json.loads(value)
    except (TypeError, ValueError):
        return value
