"""The part of a report that says whether the oracle's lead is real, or only noise between runs."""

import numpy as np

from optscape.evaluation.noise import fresh_lead, leads
from optscape.performance.quality import QualityTable
from optscape.report.page import Answer, Cell, ReportTable, Row, number, span

_MAX_ROWS = 100


def judge(table: QualityTable, variant: str) -> tuple[Answer, ReportTable] | None:
    """Return the answer card and a table of the leads, or None unless every solver ran twice everywhere."""
    problems = np.flatnonzero(table.scored)
    costs, single = table.run_costs[problems], table.single_best
    if (~np.isnan(costs)).sum(axis=2).min() < 2 or len(table.options) < 2:
        return None
    each, fresh = leads(costs, single), fresh_lead(costs, single)
    tied = table.costs[problems, single] == 0
    clear, real = ~tied & (each.value > each.margin), fresh.value > fresh.margin
    solver, names = table.options[single], np.array(table.problem_names())[problems]
    order = np.argsort(-each.value, kind="stable")

    reasons = [
        f"The oracle leads by {number(each.value.mean(), 3)} points of regret. When it chooses on all runs "
        f"but one and is scored on that one, it leads by {number(float(fresh.value), 3)} (95% interval over "
        f"the runs {span(float(fresh.value - fresh.margin), float(fresh.value + fresh.margin), 3)}).",
        f"Its lead is clear on {clear.sum()} of {len(problems)} problems, and within the noise on "
        f"{(~clear & ~tied).sum()}. On {tied.sum()}, {solver} is itself the best.",
    ]
    if not tied.all():
        reasons.append(f"{names[order[0]]} alone makes {each.value.max() / each.value.sum():.0%} of the gap.")
    verdict = f"The oracle's lead over {solver} is {'beyond' if real else 'within'} the noise between seeds."
    answer = Answer(f"Is there a gap to close?{variant}", verdict, "good" if real else "open", reasons)

    words = np.select([tied, clear], ["none", "clear"], "within the noise")
    body: list[Row] = [
        [
            str(names[i]),
            table.options[single if tied[i] else table.costs[problems[i]].argmin()],
            Cell(str(words[i]), style="good" if clear[i] else "muted"),
            Cell(number(each.value[i], 4), "" if tied[i] else f"± {number(each.margin[i], 4)}"),
            *(number(cost, 4) for cost in table.costs[problems[i]]),
        ]
        for i in order[:_MAX_ROWS]
    ]
    caption = (
        f"How far the best solver leads {solver}, the single best, and then each solver's regret, in "
        "percent. The margin is Welch's 95% interval over the runs, widened for the choice among solvers."
    )
    if len(problems) > _MAX_ROWS:
        caption += f" These are the {_MAX_ROWS} largest leads."
    header = ["Problem", "Best solver", "Its lead is", "Lead", *table.options]
    return answer, ReportTable("The oracle's lead, and the noise", caption, header, body, labels=3)
