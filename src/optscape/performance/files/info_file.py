"""The .info files that index the logs of COCO, and those of IOHprofiler in its former format.

There are three lines for each function and dimension: a header, a comment, and the name of a .dat file with
`instance:evaluations|final value` for each run in it. A run that was killed is listed by its instance alone.
"""

import re
from collections.abc import Iterator, Sized
from typing import NamedTuple

from optscape.core.problem import ProblemId
from optscape.performance.files.folder import Folder
from optscape.performance.files.traces import NOT_FINITE, parse_number

_SETTING = re.compile(r"""(\w+)\s*=\s*(?:(['"])(.*?)\2(?=\s*(?:,\s*\w+\s*=|,?\s*$))|([^,]*))""")
_DECIMAL = r"\d+\.?\d*([eE][+-]?\d+)?"
_FIRST_NOISY_FUNCTION = 101


class ListedRun(NamedTuple):
    """One run, as its index lists it."""

    file: str
    line: int
    header: dict[str, str]
    comment: str
    problem: ProblemId
    #: None for a run that was killed.
    evaluations: int | None
    final: float


def first_header(folder: Folder, index: str) -> dict[str, str]:
    """Return the settings on a file's first line."""
    return _settings(_text(folder, index).partition("\n")[0])


def read_info(folder: Folder, index: str, final: str) -> Iterator[tuple[str, ListedRun]]:
    """Yield each run of an .info file, with the name of its .dat file. `final` matches a run's last value."""
    text = _text(folder, index)
    pattern = re.compile(rf"(\d{{1,9}})(?::(\d{{1,18}})\|({final}|{NOT_FINITE})(?:;.*)?)?")
    header: dict[str, str] = {}
    comment, number = "", 0
    for number, line in enumerate(map(str.strip, text.split("\n")), start=1):
        if line.startswith("%"):
            comment = line.lstrip("% ")
        elif line and not header:
            header, comment = _header(folder, index, line, number), ""
        elif line:
            before, *files = re.split(r"(?:^|,)\s*([^|]+?\.dat)(?=\s*(?:,|$))", line, flags=re.IGNORECASE)
            if before or not all(map(str.strip, files[1::2] or [""])):
                raise folder.error(index, "expected the name of a .dat file, and its runs", number)
            for name, runs in zip(files[::2], files[1::2], strict=True):
                data = folder.beside(index, name, number)
                for run in filter(None, map(str.strip, runs.split(","))):
                    if not (match := pattern.fullmatch(run)):
                        raise folder.error(index, f"'{run[:40]}' is not a run, such as 1:500|2.1e-03", number)
                    ending = int(match[2]) if match[2] else None, parse_number(match[3] or "inf")
                    problem = _identity(header, instance=int(match[1]))
                    yield data, ListedRun(index, number, header, comment, problem, *ending)
            header = {}
    if header or not text.strip():
        raise folder.error(index, "the file ends before it lists its runs", number)


def require_listed(folder: Folder, name: str, traces: Sized, runs: Sized) -> None:
    """Refuse a .dat file that has another number of runs than its .info files list."""
    if len(traces) != len(runs):
        cause = f"it has {len(traces)} runs, but its .info file lists {len(runs)}; is one cut short?"
        raise folder.error(name, cause)


def _text(folder: Folder, index: str) -> str:
    return folder.read(index).decode("utf-8-sig", errors="replace")


def _settings(line: str) -> dict[str, str]:
    return {key: quoted or plain.strip() for key, _, quoted, plain in _SETTING.findall(line)}


def _header(folder: Folder, index: str, line: str, number: int) -> dict[str, str]:
    header = {"Precision": "1e-8"} | _settings(line)
    numbered = all(re.fullmatch(r"0*[1-9]\d{0,8}", header.get(key, "")) for key in ("funcId", "DIM"))
    if not (numbered and "algId" in header and re.fullmatch(_DECIMAL, header["Precision"])):
        raise folder.error(index, "expected a header with funcId, DIM, Precision and algId", number)
    return header


def _identity(header: dict[str, str], instance: int) -> ProblemId:
    """Name the suite as cocopp does: early logs state none, and bbob-boxed was first called sbox-cost."""
    function = int(header["funcId"])
    suite = header.get("suite") or ("bbob-noisy" if function >= _FIRST_NOISY_FUNCTION else "bbob")
    return ProblemId(suite.lower().replace("sbox-cost", "bbob-boxed"), function, int(header["DIM"]), instance)
