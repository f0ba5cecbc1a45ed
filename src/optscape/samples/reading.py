"""Finds the samples at a path, and says which function each is of."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.component import Component
from optscape.core.errors import InputError
from optscape.core.progress import progress
from optscape.core.sheets.files import TABLE_SUFFIXES, tables_within
from optscape.core.sheets.sheet import sheets_of
from optscape.samples.array_file import ARRAY_SUFFIXES, npy_pair, read_arrays
from optscape.samples.sample import Box, Recording, Wanted
from optscape.samples.table_file import read_samples

#: The last part of a name such as wing_d5_i2_run3.
_TAG = re.compile(
    r"(.+)[_-](d|dim|i|inst|instance|r|rep|repetition|run|s|seed|sample)[_-]?(\d{1,9})", re.IGNORECASE
)
#: The x in wing_x.npy or X_wing.npy, which is no part of the function's name.
_PAIR_AFFIX = re.compile(r"^x[_.-]|[_.-]x(?![a-z0-9])", re.IGNORECASE)
#: The name of a workbook's sheet that does not name a function.
_UNNAMED_TAB = re.compile(
    r"(sheet|tabelle|feuil|hoja|foglio|planilha|blad|лист|data|run|seed|sample) ?\d*", re.IGNORECASE
)


class SampleReader(Component):
    """Reads samples from CSV files, workbooks, NumPy and HDF5 files, and folders of them."""

    #: The column or array that holds y, if its name does not show that.
    objective: str | None = None
    #: Whether larger y is better.
    maximise: bool = False
    #: The box that was sampled: [low, high], or such a pair for each variable. By default, a sample's range.
    bounds: Box | None = None

    def read(self, paths: Sequence[str | Path]) -> Iterator[Recording]:
        """The samples of these files and folders, with y negated if it is to be maximised."""
        for sample in _read(paths, Wanted(self.objective)):
            signed = replace(sample, y=-sample.y) if self.maximise else sample
            yield signed if self.bounds is None else signed.within(self.bounds)


def read_evaluations(path: str | Path, variables: int, objective: str | None = None) -> tuple[Floats, Floats]:
    """Read all the evaluations in a file or folder of samples, with those that failed.

    Parameters
    ----------
    path : str or Path
        A sample file, a journal, or a folder of them.
    variables : int
        The number of variables. It settles which columns they are, where their names do not.
    objective : str, optional
        The name of the column or array that holds the values.

    Returns
    -------
    x : ndarray of shape (n, variables)
        The points, of which there may be none.
    y : ndarray of shape (n,)
        Their values. That of a failed evaluation is NaN or infinite.
    """
    samples = list(_read([path], Wanted(objective, variables, failures=True)))
    for sample in samples:
        if sample.dimension != variables:
            raise sample.error(f"it has {sample.dimension} variables, and the bounds have {variables}")
    return np.concatenate([s.x for s in samples]), np.concatenate([s.y for s in samples])


def sample_files(path: str | Path) -> list[Path]:
    """All the files that reading this file or folder depends on."""
    place = Path(path).expanduser()
    if not place.exists():
        raise InputError(f"{path}: there is no such file or folder")
    if not place.is_dir():
        return list(npy_pair(place).values()) or [place]
    if not (files := tables_within(place, ARRAY_SUFFIXES)):
        raise InputError(f"{path}: found no file that ends in {', '.join(TABLE_SUFFIXES + ARRAY_SUFFIXES)}")
    return files


def _read(paths: Sequence[str | Path], wanted: Wanted) -> Iterator[Recording]:
    given = [Path(path).expanduser() for path in paths]
    for root in given:
        # A pair of NPY files is read once, through the file of its points.
        if (pair := npy_pair(root)) and pair["y"] == root and pair["x"] in given:
            continue
        files = progress([f for f in sample_files(root) if npy_pair(f).get("y") is not f], "sample files")
        for are_arrays, alike in groupby(files, lambda file: file.suffix.lower() in ARRAY_SUFFIXES):
            if are_arrays:
                found = ((file, "", read_arrays(file, wanted)) for file in alike)
            else:
                found = ((s.text.path, s.text.tab, list(read_samples(s, wanted))) for s in sheets_of(alike))
            for file, tab, samples in found:
                stem = tab if tab and not _UNNAMED_TAB.fullmatch(tab) else file.stem
                stem = _PAIR_AFFIX.sub("", stem) if npy_pair(file) else stem
                yield from _labelled(samples, [*file.parts[len(root.parts) : -1], stem])


def _labelled(samples: list[Recording], names: Sequence[str]) -> Iterator[Recording]:
    """Fill in what the samples do not say from the names of their folders and file.

    The first name is the function's, and any of them may end in tags such as `_i2`.
    """
    function, tags = None, {}
    for name in names:
        # Within a function's folder, a name may be tags alone.
        name = name if function is None else f"/_{name}"
        while match := _TAG.fullmatch(name):
            name, tag = match[1], match[2].lower()
            tags["i" if tag[0] == "i" else tag[:3]] = int(match[3])
        function = function or name
    for sample in samples:
        yield replace(
            sample,
            function=sample.function or function,
            instance=tags.get("i") if sample.instance is None else sample.instance,
            repeated=sample.repeated or "rep" in tags,
        )
