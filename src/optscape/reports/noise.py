"""The part of a report that says whether the oracle's lead is real, or only noise between runs."""

import numpy as np

from optscape.core.table import Table
from optscape.evaluation.noise import fresh_lead, leads, luck
from optscape.performance.quality import QualityTable
from optscape.reports.page import Answer, number, span
from optscape.reports.table import Cell, ReportTable, Row

_MAX_ROWS = 40
_MAX_SOLVERS = 8


def averages_warning(table: Table) -> str:
    """Say which cells of the table cannot be divided between training and testing, if any."""
    if not table.runs.size:
        cells = "This table has one value for each solver on each problem"
    elif single := (table.made[table.scored].sum(axis=2) == 1).sum():
        cells = f"{single:,} cells of this table have a single value"
    else:
        return ""
    return (
        f"{cells}, so the papers' protocol applies: a problem that is both trained on and tested has the "
        "same costs in both, and a method is credited with the luck of the runs behind them."
    )


def protocol(table: Table) -> str:
    """Say which runs score a choice, and how much of the oracle's lead is luck."""
    if not (found := luck(table)):
        return "Each solver has one value on each problem, so the oracle's luck cannot be measured."
    return (
        f"Each fold learns from its training runs, and is scored on other runs. On one held-out "
        f"{found.unit}, {found.share:.0%} of the oracle's lead over the single best solver is luck: its mean "
        f"cost is {number(found.oracle, 3)}, that of the solver that is best on the problem's other runs is "
        f"{number(found.informed, 3)}, and the single best solver's is {number(found.single_best, 3)}."
    )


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

    in_percent = table.wording.cost.endswith("%")
    reasons = [
        f"The oracle leads by {number(each.value.mean(), 3)} {'points of' if in_percent else 'in'} regret. "
        "When it chooses on all runs but one "
        f"and is scored on that one, it leads by {number(float(fresh.value), 3)} (95% interval over "
        f"the runs {span(float(fresh.value - fresh.margin), float(fresh.value + fresh.margin), 3)}).",
        f"Its lead is clear on {clear.sum()} of {len(problems)} problems, and within the noise on "
        f"{(~clear & ~tied).sum()}. On {tied.sum()}, {solver} is itself the best.",
    ]
    if not tied.all():
        reasons.append(f"{names[order[0]]} alone makes {each.value.max() / each.value.sum():.0%} of the gap.")
    verdict = f"The oracle's lead over {solver} is {'beyond' if real else 'within'} the noise between seeds."
    answer = Answer(f"Is there a gap to close?{variant}", verdict, "good" if real else "open", reasons)

    shown = np.sort(np.argsort(table.costs[problems].mean(axis=0), kind="stable")[:_MAX_SOLVERS])
    words = np.select([tied, clear], ["none", "clear"], "within the noise")
    body: list[Row] = [
        [
            str(names[i]),
            table.options[single if tied[i] else table.costs[problems[i]].argmin()],
            Cell(str(words[i]), style="good" if clear[i] else "muted"),
            Cell(number(each.value[i], 4), "" if tied[i] else f"± {number(each.margin[i], 4)}"),
            *(number(cost, 4) for cost in table.costs[problems[i], shown]),
        ]
        for i in order[:_MAX_ROWS]
    ]
    caption = (
        f"How far the best solver leads {solver}, the single best, and then each solver's regret"
        f"{', in percent' * in_percent}. The margin is Welch's 95% interval over the "
        "runs, widened for the choice among solvers."
    )
    if len(table.options) > _MAX_SOLVERS:
        caption += f" The columns are the best {_MAX_SOLVERS} solvers."
    if len(problems) > _MAX_ROWS:
        caption += f" These are the {_MAX_ROWS} largest leads."
    header = ["Problem", "Best solver", "Its lead is", "Lead", *(table.options[k] for k in shown)]
    return answer, ReportTable("The oracle's lead, and the noise", caption, header, body, labels=3)
