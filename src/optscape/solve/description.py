"""A problem's variables and direction as plain data, which a journal and a result carry for the report."""

from collections.abc import Set
from typing import Any

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.space import Choice, Space
from optscape.solve.goal import Goal

Description = dict[str, Any]


def describe(space: Space, goal: Goal) -> Description:
    """Each variable has a `name`, and either `options` or `low`, `high` and any of `log` and `integer`.

    >>> space = Space({"rate": (0, 1), "loss": Choice(["l1", None])})
    >>> describe(space, Goal(space))["variables"]
    [{'name': 'rate', 'low': 0.0, 'high': 1.0}, {'name': 'loss', 'options': ['l1', 'None']}]
    """
    kinds = space.named or {f"x{k + 1}": None for k in range(len(space.bounds))}
    variables, logarithmic, whole = [], space.free[space.logged], space.whole
    for k, (name, kind) in enumerate(kinds.items()):
        low, high = space.bounds[k].tolist()
        flags = {"log": k in logarithmic, "integer": k in whole}
        numeric = {"low": low, "high": high} | {flag: True for flag, holds in flags.items() if holds}
        options = {"options": [*map(label, kind.options)]} if isinstance(kind, Choice) else None
        variables.append({"name": str(name)} | (options or numeric))
    return {"variables": variables, "maximize": np.less(goal.sign, 0).tolist()}


def reordered(old: Description, new: Description) -> str:
    """What the two list in another order, so that the same numbers would mean other points. Empty if none."""
    before, now = ({each["name"]: each.get("options", []) for each in d["variables"]} for d in (old, new))
    lists = {"the variables": (list(before), list(now))}
    lists |= {f"the options of {name}": (before[name], now[name]) for name in before if name in now}
    moved = (
        what
        for what, (first, second) in lists.items()
        if any(a != b and a in second for a, b in zip(first, second, strict=False))
    )
    return next(moved, "")


def replaced_option(old: Description, new: Description, points: Floats) -> str:
    """An option of these points whose index would now stand for another. Empty if there is none."""
    for before, now, column in zip(old["variables"], new["variables"], points.T, strict=False):
        pairs = zip(before.get("options", []), now.get("options", []), strict=False)
        for k, (first, second) in enumerate(pairs):
            if first != second and k in column:
                return f"the option {first} of {now['name']}, where {second} is now"
    return ""


def label(option: Any) -> str:
    """An option in words that are the same in every process."""
    if isinstance(option, Set):
        return f"{{{', '.join(sorted(map(label, option)))}}}"
    text = str(getattr(option, "__name__", option))
    return type(option).__name__ if " at 0x" in text else text
