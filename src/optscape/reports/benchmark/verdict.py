"""What a benchmark found, in words."""

import math
from collections.abc import Iterator, Mapping, Sequence

import pandas as pd

from optscape.core.names import some
from optscape.evaluation.benchmark import RATIOS, Ratio, SolverScores
from optscape.performance.relative import MISS
from optscape.reports.page import Answer, number

MEASURES = {"evaluations": "evaluations", "regret": "regret", "matching": "evaluations to match the regret"}
_ERRORS = {
    "none": "the distance to the optimum",
    "start": "the distance to the optimum, over that at the start",
    "median": "the distance to the optimum, over that of the median over the box",
    "optimum": "the distance to the optimum, over the optimum's size where that is above 1",
}


def budget_name(label: str) -> str:
    """Write a budget's label for a reader.

    >>> budget_name("1000D"), budget_name("50")
    ('1,000·D', '50')
    """
    return f"{int(label.removesuffix('D')):,}" + "·D" * label.endswith("D")


def problem_names(scored: SolverScores) -> list[str]:
    """Name each problem, without a suite that tells no two apart."""
    one_suite = len({problem.suite for problem in scored.problems}) == 1
    return [str(problem._replace(suite="") if one_suite else problem) for problem in scored.problems]


def losses(scored: SolverScores, solver: str) -> pd.DataFrame:
    """Return the problems on which some peer is ahead, the worst first, with that peer and both measures."""
    table = scored.by_problem(scored.budgets[0], scored.settings.verdict)
    peers = table[scored.peers]
    found = pd.DataFrame({"own": table[solver], "peer": peers.idxmin(axis=1), "theirs": peers.min(axis=1)})
    found = found.assign(ratio=found["own"] / found["theirs"], name=problem_names(scored))
    return found[found["ratio"] > 1].sort_values("ratio", ascending=False, kind="stable")


def answers(scored: SolverScores, ratios: Sequence[Ratio], failures: Mapping[str, str]) -> Iterator[Answer]:
    """Yield a card for each of our solvers, after one for whatever is missing."""
    if failures:
        reasons = [f"{solver}: {reason}" for solver, reason in failures.items()]
        yield Answer(
            "Did every solver run?", f"No. This report lacks {some(list(failures))}.", "bad", reasons
        )
    for solver in scored.ours if scored.peers else ():
        best = {
            (ratio.budget, ratio.measure): ratio
            for ratio in ratios
            if ratio.solver == solver and ratio.peer == scored.best_peer(ratio.budget, ratio.measure)
        }
        headline = best[scored.budgets[0], scored.settings.verdict]
        verb = "needs" if headline.measure == "evaluations" else "has"
        verdict = f"{solver} {verb} {_ratio(headline)}."
        reasons = [
            f"At {budget_name(budget)} evaluations: {'; '.join(_ratio(best[budget, m]) for m in RATIOS)}."
            for budget in scored.budgets
        ]
        solved = scored.by_problem(headline.budget, "solved").mean()
        surest = solved[scored.peers].idxmax()
        reasons.append(
            f"It reaches the last target in {solved[solver]:.0%} of its runs. The peer that does so most "
            f"often is {surest}, in {solved[surest]:.0%}."
        )
        lost = losses(scored, solver)
        named = [f"{row.name} ({factor(row.ratio)} times {row.peer})" for row in lost.itertuples()]
        reasons.append(
            f"Some peer is ahead on {len(lost):,} of {len(scored.problems):,} problems"
            + (f": {some(named)}." if named else ".")
        )
        tone = "good" if headline.high < 1 else "bad" if headline.low > 1 else "open"
        yield Answer(f"Is {solver} ahead of the best single peer?", verdict, tone, reasons)


def method(scored: SolverScores) -> str:
    """Say what was measured."""
    error = _ERRORS[scored.settings.relative_to] + ". An unknown optimum is the best value that any run found"
    if scored.objectives > 1:
        error = "the share of the hypervolume of all runs together that a run's points so far lack"
    low, high = scored.error_range
    left_out = some(list(map(str, scored.left_out)))
    return (
        f"There are {len(scored.problems):,} problems, and only feasible points count. An error is {error}. "
        f"Evaluations is the geometric mean of those needed to reach {len(scored.targets)} targets, from "
        f"{scored.targets[0]:.2g} to {low:.2g}, where a miss costs {MISS} budgets. A run that reaches the "
        f"last has solved its problem. Regret is the mean error at the budget, taken as at least {low:.2g}, "
        "and then its geometric mean over the problems. AOCC is the area over the curve of the error's "
        f"logarithm, between {high:g} and {low:.2g}. Ranks go by {scored.settings.verdict}. Two "
        "solvers match at the larger of their median errors at the budget. Intervals hold 95% of the "
        "resamples of the functions."
    ) + f" Left out, because some solver has no run on them: {left_out}." * bool(left_out)


def factor(ratio: float) -> str:
    """Write a ratio with two decimals, or with two digits if it is small.

    >>> factor(1.234), factor(0.00123)
    ('1.23', '0.0012')
    """
    return f"{ratio:.2g}" if ratio < 0.1 else number(ratio)


def interval(ratio: Ratio) -> str:
    """Write a ratio's interval, which one function alone does not have."""
    return "" if math.isnan(ratio.low) else f"{factor(ratio.low)} to {factor(ratio.high)}"


def _ratio(ratio: Ratio) -> str:
    within = f" ({text})" if (text := interval(ratio)) else ""
    return f"{factor(ratio.ratio)}{within} times the {MEASURES[ratio.measure]} of {ratio.peer}"
