"""Whether a table of qualities has a gap to close, or only noise."""

import numpy as np

from optscape.evaluation.noise import fresh_lead, leads
from optscape.performance.quality import QualityTable
from optscape.report.page import Answer, Cell, Grid, number, span

_MOST_LINES = 100


def judge(table: QualityTable, variant: str) -> tuple[Answer, Grid] | None:
    """None unless every solver ran at least twice on every problem."""
    lines = np.flatnonzero(table.scored)
    costs, single = table.run_costs[lines], table.single_best
    if (~np.isnan(costs)).sum(axis=2).min() < 2 or len(table.options) < 2:
        return None
    each, fresh = leads(costs, single), fresh_lead(costs, single)
    tied = table.costs[lines, single] == 0
    clear, real = ~tied & (each.value > each.margin), fresh.value > fresh.margin
    solver, names = table.options[single], np.array(table.problem_names())[lines]
    order = np.argsort(-each.value, kind="stable")

    reasons = [
        f"The oracle leads by {number(each.value.mean(), 3)} points of regret. When it chooses on all runs "
        f"but one and is scored on that one, it leads by {number(float(fresh.value), 3)} (95% interval over "
        f"the runs {span(float(fresh.value - fresh.margin), float(fresh.value + fresh.margin), 3)}).",
        f"Its lead is clear on {clear.sum()} of {len(lines)} problems, and within the noise on "
        f"{(~clear & ~tied).sum()}. On {tied.sum()}, {solver} is itself the best.",
    ]
    if not tied.all():
        reasons.append(f"{names[order[0]]} alone makes {each.value.max() / each.value.sum():.0%} of the gap.")
    verdict = f"The oracle's lead over {solver} is {'beyond' if real else 'within'} the noise between seeds."
    answer = Answer(f"Is there a gap to close?{variant}", verdict, "good" if real else "open", reasons)

    words = np.select([tied, clear], ["none", "clear"], "within the noise")
    body: list[list[Cell | str]] = [
        [
            str(names[line]),
            table.options[single if tied[line] else table.costs[lines[line]].argmin()],
            Cell(str(words[line]), style="good" if clear[line] else "muted"),
            Cell(number(each.value[line], 4), "" if tied[line] else f"± {number(each.margin[line], 4)}"),
            *(number(cost, 4) for cost in table.costs[lines[line]]),
        ]
        for line in order[:_MOST_LINES]
    ]
    caption = (
        f"How far the best solver leads {solver}, the single best, and then each solver's regret, in "
        "percent. The margin is Welch's 95% interval over the runs, widened for the choice among solvers."
    )
    if len(lines) > _MOST_LINES:
        caption += f" These are the {_MOST_LINES} largest leads."
    header = ["Problem", "Best solver", "Its lead is", "Lead", *table.options]
    return answer, Grid("The oracle's lead, and the noise", caption, header, body, labels=3)
