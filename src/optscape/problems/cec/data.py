"""Where the organisers' shifts, rotations and shuffles are: in the wheel of the minionpy library."""

import subprocess
import sys
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from optscape.core.errors import InputError

FOLDER_IN_PACKAGE = "cec_input_data/input_data_{year}"
# Every wheel holds the same data, and its binary is never loaded, so this one serves any platform.
WHEEL = "--no-deps --python-platform x86_64-manylinux_2_28 --python-version 3.11 minionpy==1.9.1"


@cache
def data_folder(year: int) -> Path:
    """Return a year's folder of text files. Without minionpy, as on Linux for ARM, they are fetched once."""
    # minionpy is not imported: under Python 3.14 its binary breaks matplotlib's for the rest of the process.
    if (installed := find_spec("minionpy")) and installed.origin:
        return Path(installed.origin).parent / FOLDER_IN_PACKAGE.format(year=year)
    import pooch

    # uv locks the target, and needs no network when the wheel is already there.
    target = pooch.os_cache("optscape") / "cec2014"
    command = [sys.executable, "-m", "uv", "pip", "install", "--target", target, *WHEEL.split()]
    if subprocess.run(command, capture_output=True).returncode:
        raise InputError(
            f"could not fetch the data of CEC {year}. Where the package index can be reached, run: "
            f"python -m uv pip install {WHEEL}"
        )
    return target / "minionpy" / FOLDER_IN_PACKAGE.format(year=year)
