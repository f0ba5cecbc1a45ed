"""The user's Python function, which is found by its name in whichever process calls it."""

import sys
from functools import cache
from importlib import import_module
from operator import attrgetter
from pathlib import Path
from typing import Any

from optscape.core.errors import InputError
from optscape.core.startup import exit_in_full


def call(name: str, folder: Path, x: Any) -> Any:
    """Call a function by its name, so that a lambda works in another process too."""
    return imported(name, folder)(x)


@cache
def imported(name: str, folder: Path) -> Any:
    """What MODULE:NAME or FILE.py:NAME stands for, in a run that was started in this folder."""
    place, _, attribute = name.rpartition(":")
    if not place.strip(".") or not attribute:
        raise InputError(f"'{name}' should be MODULE:FUNCTION, such as model:cost")
    sys.path.insert(0, str(folder))
    if place.endswith(".py"):
        sys.path.insert(0, str((folder / place).resolve().parent))
        place = Path(place).stem
    exit_in_full()
    try:
        module = import_module(place)
    except ModuleNotFoundError as error:
        raise InputError(f"cannot import {place}: {error}") from None
    try:
        return attrgetter(attribute)(module)
    except AttributeError:
        raise InputError(f"{place} has no function '{attribute}'") from None
