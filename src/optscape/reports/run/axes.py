"""The axes of a run's figures: one for values that crowd near the best, and one for a variable."""

import math
from typing import Any, NamedTuple

import numpy as np
from matplotlib.axes import Axes

from optscape.core.arrays import Floats
from optscape.diagnosis.record import Record
from optscape.diagnosis.thinning import apart
from optscape.diagnosis.variables import Variable
from optscape.reports.plots import shortened

_TICKS = 5
_TYPICAL_POINTS = 100
#: An axis is linear unless it is this many times as long as the finest detail that it should show.
_LINEAR_UP_TO = 20
_MOST_OPTIONS_NAMED = 12
#: The characters of all the names of options that fit side by side.
_CHARACTERS_ACROSS = 36


def number(value: float, digits: int = 6) -> str:
    """Format a value of any size.

    >>> number(-0.000012345, 2), number(1500.0), number(2.5e9)
    ('−1.2e−5', '1500', '2.5e9')
    """
    mantissa, _, exponent = f"{value + 0.0:.{digits}g}".partition("e")
    return (f"{mantissa}e{int(exponent)}" if exponent else mantissa).replace("-", "−")


def printable(text: str, most: int = 24) -> str:
    """A user's text as a figure can hold it. SVG allows no control characters."""
    return shortened("".join(each if each.isprintable() else " " for each in text), most)


class ValueAxis(NamedTuple):
    """An axis from `low` to `high`: linear within `detail` of the `best` value, and logarithmic beyond."""

    best: float
    detail: float
    low: float
    high: float

    @classmethod
    def over_the_space(cls, record: Record, objective: int, best: float) -> "ValueAxis":
        """An axis that holds an objective's usual values over the whole space, and its best ones."""
        usable = np.flatnonzero(~record.failed)
        y = record.y[usable[apart(record.positions[usable], _TYPICAL_POINTS, np.array([0]))], objective]
        low, high = np.quantile(y, [0.02, 0.98])
        detail = np.quantile(np.abs(y - best), 0.7) or np.ptp(y) or abs(best) or 1.0
        feasible = record.y[record.feasible, objective]
        if record.maximize[objective]:
            return cls(best, detail, min(low, best), feasible.max(initial=max(high, best)))
        return cls(best, detail, feasible.min(initial=min(low, best)), max(high, best))

    @property
    def linear(self) -> bool:
        """Whether it is so short that it is linear throughout."""
        return self.high - self.low <= _LINEAR_UP_TO * self.detail

    @property
    def length(self) -> float:
        """The distance between its ends, as they are drawn."""
        return float(self.place(self.high) - self.place(self.low))

    def place(self, values: Any) -> Any:
        """Where values are drawn. Those far beyond its ends are drawn near them."""
        reach = self.high - self.low + self.detail
        values = np.clip(values, self.low - reach, self.high + reach)
        return values if self.linear else np.arcsinh((values - self.best) / self.detail)

    def apply(self, axes: Axes) -> None:
        """Set the limits and the ticks."""
        bottom, top = self.place(np.array([self.low, self.high]))
        margin = 0.05 * (top - bottom) or abs(top) / 10 or 1
        if self.linear:
            axes.locator_params("y", nbins=_TICKS - 1)
            axes.yaxis.set_major_formatter(lambda value, _: _tick(value))
        else:
            step = (top - bottom) / _TICKS
            places = step * np.arange(np.ceil(bottom / step), top / step + 0.01)
            # Each tick has just the digits that tell it from the best value.
            gaps = (self.detail * np.sinh(places)).tolist()
            ticks = [round(self.best + gap, -math.floor(math.log10(abs(gap) or self.detail))) for gap in gaps]
            axes.set_yticks(self.place(np.array(ticks)), [*map(_tick, ticks)])
        axes.set_ylim(bottom - margin, top + margin)
        axes.grid(axis="y")


def label_positions(axes: Axes, variable: Variable) -> None:
    """Label a horizontal axis of positions from 0 to 1 with the variable's own values."""
    values = np.unique(variable.values(np.array([0, 0.5, 1])))
    if 0 < len(variable.options) <= _MOST_OPTIONS_NAMED:
        values = np.arange(len(variable.options), dtype=float)
    elif len(values) == 3 and not (variable.integer or variable.options):
        values[1] = round(values[1], 1 - int(np.log10(values[1] - values[0]) // 1))
    most = max(12, _CHARACTERS_ACROSS // len(values))
    labels = [
        printable(variable.option(each), most) if variable.options else _short(each, values)
        for each in values
    ]
    axes.set_xticks(variable.positions(values), labels)
    if max(map(len, labels)) * len(labels) > _CHARACTERS_ACROSS:
        axes.tick_params("x", labelrotation=90)
    axes.set_xlim(-0.04, 1.04)


def _tick(value: float) -> str:
    """A round value with all its digits, and with an exponent if it is large."""
    digits = next(n for n in range(5, 14) if float(f"{value:.{n}g}") == float(f"{value:.13g}"))
    return number(value, digits)


def _short(value: float, others: Floats) -> str:
    """The value with three digits, or as many more as tell it from the others."""
    digits = next((n for n in range(3, 12) if len({number(each, n) for each in others}) == len(others)), 12)
    return (
        f"{value:.0f}".replace("-", "−") if 1e3 <= abs(value) < 1e5 and digits == 3 else number(value, digits)
    )
