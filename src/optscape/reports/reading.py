"""Reads back the CSV files and the settings of a published report."""

from pathlib import Path
from typing import Any

from optscape.core.names import from_text

#: The columns that hold names, which are escaped so that a spreadsheet does not run them.
TEXT_COLUMNS = ("method", "other", "split", "fold", "suite", "choice", "solver", "peer", "table", "feature")
_FILES = (
    "scores choices costs runs ratios group_ratios paired_tests functions sweeps importance instance_space"
)


def read_results(folder: Path) -> dict[str, Any]:
    """Return `config`, and a data frame for each CSV file of a report that the folder has."""
    import pandas as pd
    import yaml

    found: dict[str, Any] = {"config": yaml.safe_load((folder / "config.yaml").read_text(encoding="utf-8"))}
    converters = dict.fromkeys(TEXT_COLUMNS, from_text)
    for name in _FILES.split():
        if (path := folder / f"{name}.csv").is_file():
            frame = pd.read_csv(path, converters=converters, keep_default_na=False, na_values=[""])
            if "function" in frame and not pd.api.types.is_numeric_dtype(frame["function"]):
                frame["function"] = frame["function"].map(from_text)
            found[name] = frame
    return found
