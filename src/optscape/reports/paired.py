"""The paired tests between methods: their table, their critical-difference diagram and their CSV file."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import combinations

import numpy as np
import pandas as pd

from optscape.core.metrics import Metric
from optscape.evaluation.comparison import LEVEL, Standings
from optscape.reports import plots
from optscape.reports.page import Plot, number, span
from optscape.reports.table import Cell, ReportTable, Row

# With more methods than this, the table sets only the best against the others.
_MOST_IN_ALL_PAIRS = 7
_MOST_IN_DIAGRAM = 30
# The distance between two bars of the diagram, in rows.
_BAR_PITCH = 0.4


def p_value(p: float) -> str:
    """Format a corrected p-value, with a star if it is significant."""
    return f"{p:.2g}{'*' * bool(p < LEVEL)}"


def explanation(standings: Standings) -> str:
    """Say what the corrected p-values are."""
    pairs = len(standings.pairs) // 2
    return (
        f"p is from a two-sided Wilcoxon signed-rank test over {standings.functions:,} functions, with "
        f"Holm's correction for {pairs:,} pair{'s' * (pairs != 1)}. A star marks p < {LEVEL}."
    )


def between(standings: Standings, methods: Sequence[str], best: str, metric: Metric) -> Iterator[ReportTable]:
    """Yield the table of the tests among these methods, if there are any."""
    if len(methods) < 2 or not standings.functions:
        return
    ranked, caption = [name for name in standings.ranks.index if name in methods], explanation(standings)
    pairs = list(combinations(ranked, 2))
    if len(methods) > _MOST_IN_ALL_PAIRS:
        pairs = [(best, other) for other in ranked if other != best]
        caption += " These are the pairs of the best on validation; paired_tests.csv has all."
    rows: list[Row] = []
    for pair in pairs:
        gap = standings.pairs.loc[pair]
        difference = Cell(
            number(gap.difference, metric.digits), f"({span(gap.low, gap.high, metric.digits)})"
        )
        rows.append([*pair, difference, p_value(gap.p_holm), f"{gap.wins:.0f}:{gap.loses:.0f}"])
    header = ["Method", "Other", "Difference", "p", "Won: lost"]
    caption = f"{metric.title}: the method's less the other's, with its 95% interval. {caption}"
    yield ReportTable("Between the methods", caption, header, rows, labels=2)


def diagram(standings: Standings, name: str, muted: Collection[str] = ()) -> Iterator[Plot]:
    """Yield the critical-difference diagram, if there are methods to rank. `muted` ones are grey."""
    if len(standings.ranks) < 2 or not standings.functions:
        return
    ranks, count = standings.ranks.head(_MOST_IN_DIAGRAM), len(standings.ranks)
    bars = standings.indistinct(len(ranks))
    above = _BAR_PITCH * (len(bars) + 1) + 0.5
    figure, [axes] = plots.bar_panels([""], list(ranks.index), margin=0.45 + plots.LINE_HEIGHT * above)
    end = np.ceil(ranks.max() + 1e-9) if count > len(ranks) else count
    margin = 0.04 * (end - 1)
    for row, (method, rank) in enumerate(ranks.items()):
        colour = plots.GREY if method in muted else "C0"
        axes.plot([rank, rank, 1 - margin], [-above, row, row], color=colour, lw=0.8)
    for level, (first, last) in enumerate(bars, start=1):
        ends = ranks.iloc[first] - margin / 4, ranks.iloc[last] + margin / 4
        axes.hlines(_BAR_PITCH * level - above, *ends, color="black", lw=2, zorder=3)
    labels = [f"{plots.shortened(str(method), 26)}  {rank:.2f}" for method, rank in ranks.items()]
    axes.set(xlabel="Mean rank", xlim=(1 - margin, end + margin), ylim=(len(ranks) - 0.5, -above))
    axes.set_yticks(range(len(ranks)), labels)
    axes.locator_params("x", nbins=8, integer=True)
    axes.tick_params(left=False, bottom=False, labelbottom=False, top=True, labeltop=True)
    axes.xaxis.set_label_position("top")
    axes.spines[["left", "bottom"]].set_visible(False)
    axes.spines["top"].set_visible(True)
    caption = (
        f"Mean ranks over {standings.functions:,} functions, where 1 is best. A bar joins those among which "
        f"no pair differs, by Wilcoxon tests with Holm's correction at {LEVEL:.0%}."
    ) + f" These are the best {len(ranks)} of {count}." * (count > len(ranks))
    yield Plot("Critical differences", caption, figure, f"ranks-{name}")


def data(
    standings: Standings, metric: str, split: str = "", full_names: Mapping[str, str] | None = None
) -> pd.DataFrame:
    """Return the rows of paired_tests.csv: each pair once, the better ranked first."""
    pairs = standings.pairs.head(len(standings.pairs) // 2).reset_index()
    pairs.insert(2, "split", split)
    pairs.insert(3, "metric", metric)
    for column, rank in (("method", "rank"), ("other", "other_rank")):
        pairs[rank] = pairs[column].map(standings.ranks)
        pairs[column] = pairs[column].map(full_names) if full_names else pairs[column]
    return pairs
