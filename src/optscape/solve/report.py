"""`report`: one page on a run, from its result or its journal."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from optscape.core.atomic import replacing
from optscape.core.errors import InputError
from optscape.diagnosis.progress import Best
from optscape.diagnosis.record import Record
from optscape.reports.run import page
from optscape.reports.run.findings import Findings
from optscape.solve import records
from optscape.solve.description import label

#: A page's mark lies within so many bytes of its start.
_OPENING_BYTES = 500


@dataclass(frozen=True)
class Report:
    """A page that has been written, and its main findings.

    Attributes
    ----------
    path : Path
        The HTML file.
    summary : str
        The page's first cards as plain text.
    verdicts : dict
        For each variable's name: "matters", "no effect", "little or no effect", "no effect so far",
        "goes with failures", "too few data to tell" or "fixed". It is empty if every evaluation failed.
    """

    path: Path
    summary: str
    verdicts: dict[str, str]

    def __repr__(self) -> str:
        return f"{self.summary}\nThe page is {self.path}"


def report(run: Any, path: str | os.PathLike[str] | None = None) -> Report:
    """Write one page that describes a run. It evaluates nothing, and the page needs no network.

    The page shows the best point or the front, which variables matter, slices through that point, the
    progress, which solver found what, the constraints and the failures.

    Parameters
    ----------
    run : OptimizeResult or Search or path
        A result of `minimize` or `pareto`, a `Search`, or a journal. The run may still be going.
    path : path, optional
        Where to write it. By default that is the journal's name with `.html`, or else `run.html`. An earlier
        page there is replaced, and any other file is refused.

    Returns
    -------
    Report
        The page's path, its summary as text, and the verdict on each variable.

    Examples
    --------
    >>> import optscape, tempfile
    >>> result = optscape.minimize(lambda x: (x[0] - 1) ** 2 + np.cosh(x[2] + 2), [(-5, 5)] * 3, 300)
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     optscape.report(result, f"{folder}/run.html").verdicts
    {'x1': 'matters', 'x2': 'no effect', 'x3': 'matters'}
    """
    if isinstance(run, str | os.PathLike):
        record, notes = records.from_journal(journal := Path(run))
        best, title, target = None, journal.name, Path(path) if path else journal.with_suffix(".html")
    else:
        result = run.result() if callable(getattr(run, "result", None)) else run
        if not (isinstance(result, Mapping) and {"xs", "ys", "description", "x", "fun"} <= result.keys()):
            raise InputError(
                f"a report needs a result of optscape.minimize or pareto, a Search, or a journal's path, "
                f"and not a {type(run).__name__} without the evaluations"
            )
        record, target = records.from_result(result), Path(path or "run.html")
        best, title, message = _answer(result, record), target.stem, result["message"]
        notes = [f"{message[:1].upper()}{message[1:]}."]
    _require_replaceable(target)
    found = None if record.failed.all() else Findings(record, best)
    html = page.render(title, notes, record, found)
    try:
        with replacing(target) as partial:
            partial.write_text(html, encoding="utf-8", errors="replace")
    except OSError as error:
        raise InputError(f"{target} cannot be written: {error.strerror}") from None
    cards = (
        " ".join([each.question, f"{each.verdict}.", *each.reasons]) for each in page.answers(record, found)
    )
    verdicts = zip(record.variables, found.influence.verdicts if found else [], strict=False)
    return Report(target, "\n".join(cards), {variable.name: str(verdict) for variable, verdict in verdicts})


def _answer(result: Mapping[str, Any], record: Record) -> Best | None:
    """The answer of a noisy run, which its evaluations alone do not settle."""
    if result.get("standard_error") is None:
        return None
    if isinstance(point := result["x"], Mapping):
        pairs = zip(record.variables, point.values(), strict=True)
        point = [each.options.index(label(value)) if each.options else value for each, value in pairs]
    rows = np.flatnonzero((record.x == point).all(axis=1) & ~record.failed)
    measured = np.array([result["fun"]]), result["feasible"], result["standard_error"]
    return Best(int(rows[0]), *measured) if len(rows) else None


def _require_replaceable(path: Path) -> None:
    if path.is_dir():
        raise InputError(f"{path} is a folder: name a file, such as {path / 'run.html'}")
    if path.is_file():
        with path.open("rb") as file:
            opening = file.read(_OPENING_BYTES)
        if opening and page.MARK.encode() not in opening:
            raise InputError(f"{path} exists, and is no page of a run: choose another name, or remove it")
