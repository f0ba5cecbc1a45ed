"""What a run's page says in sentences."""

import math
from collections.abc import Iterable, Iterator

import numpy as np

from optscape.core.names import some
from optscape.diagnosis.failures import Region, may_cause
from optscape.diagnosis.influence import LITTLE_SHARE, OutputInfluence, Verdict
from optscape.diagnosis.model import MOST_VARIABLES
from optscape.diagnosis.record import Record
from optscape.reports.page import Answer
from optscape.reports.run.axes import number
from optscape.reports.run.findings import Findings

#: The end of a run, as a share of its evaluations.
_END = 0.25
#: Of fewer evaluations than this, nothing is said about their trend.
_LEAST_FOR_A_TREND = 12
#: A variable this close to a bound, as a share of its range, is at it.
_AT_BOUND = 1e-7
#: A gain below this share of the whole is hardly one, in the value and in the hypervolume.
_SLIGHT_GAIN = 1e-6
_SLIGHT_GROWTH = 0.01


def counted(count: int, noun: str) -> str:
    """A number with its noun.

    >>> counted(1, "place"), counted(1200, "evaluation")
    ('1 place', '1,200 evaluations')
    """
    return f"{count:,} {noun}{'s' * int(count != 1)}"


def percent(share: float) -> str:
    """A share, which reads as 0% or 100% only if it is."""
    return "<1%" if 0 < share <= 0.005 else ">99%" if 0.995 <= share < 1 else f"{share:.0%}"


def result(found: Findings) -> Answer:
    """The card on what the run has found."""
    record, best, question = found.record, found.best, "What has it found?"
    source = record.sources[best.row]
    # A point that is first evaluated to be confirmed is a solver's estimate, which the record does not name.
    source = "" if source in ("", "confirmation", "given", "journal") else f" by {source}"
    where = f"at evaluation {best.row + 1:,} of {len(record):,}{source}"
    if not best.feasible:
        nearest = f"The least violation is {number(record.violations[best.row], 3)}, found {where}."
        return Answer(question, "No feasible point", "bad", [nearest, "The page is about that point."])
    if found.several:
        values = ", ".join(number(each, 4) for each in best.y)
        reasons = [f"The page is about a compromise on it, with the values {values}."]
        reasons += ["The function is noisy, so these are lucky draws."] * found.noisy
        return Answer(question, f"A front of {counted(len(found.notable), 'point')}", "good", reasons)
    value, reasons = number(best.y[0], 8), [f"It was found {where}."]
    if error := best.standard_error:
        digits = 2 + max(0, math.floor(math.log10(abs(best.y[0]) or error)) - math.floor(math.log10(error)))
        value = f"{number(best.y[0], digits)} ± {number(error, 2)}"
        reasons.append("The function is noisy, so this is a mean of repeats, with its standard error.")
    elif found.noisy:
        reasons.append("The function is noisy, and this is only its luckiest draw.")
    if limited := [
        record.variables[k].name for k in found.influence.having(Verdict.MATTERS) if bound(found, k)
    ]:
        reasons.append(f"At a bound: {some(limited)}. A wider range may do better.")
    return Answer(question, f"{'Highest' if record.maximize[0] else 'Lowest'} value {value}", "good", reasons)


def bound(found: Findings, variable: int) -> str:
    """Which bound a variable lies on at the best point, if any."""
    own, row = found.record.variables[variable], found.best.row
    x, position = found.record.x[row, variable], found.record.positions[row, variable]
    if own.options or found.influence.verdicts[variable] not in (Verdict.MATTERS, Verdict.UNCLEAR):
        return ""
    if x == own.low or (not own.tried and position < _AT_BOUND):
        return "lower bound"
    return "upper bound" if x == own.high or (not own.tried and position > 1 - _AT_BOUND) else ""


def trend(found: Findings) -> Answer:
    """The card on whether the end of the run still gained."""
    verdict, tone, reason = _trend(found)
    return Answer("Was it still improving?", verdict, tone, [reason])


def _trend(found: Findings) -> tuple[str, str, str]:
    record, rows = found.record, found.notable
    before = round((1 - _END) * len(record))
    end, caution = (
        f"the last {counted(len(record) - before, 'evaluation')}",
        "A better point may still exist.",
    )
    if len(record) < _LEAST_FOR_A_TREND or not record.feasible[:before].any():
        return "Too few data to tell", "open", "There are too few usable points so far."
    if found.noisy:
        return "The noise hides that", "open", "A new best value may be only a lucky draw."
    if found.several:
        counts, shares = found.hypervolumes
        gain = 1 - np.interp(before, counts, shares)
        reason = f"The hypervolume gained {percent(gain)} in {end}."
        return (
            ("Yes", "open", reason) if gain > _SLIGHT_GROWTH else ("Barely" if gain else "No", "good", reason)
        )
    first, earlier, last = record.losses[[rows[0], rows[rows < before][-1], rows[-1]], 0]
    if earlier == last:
        return f"Not in the last {counted(len(record) - rows[-1] - 1, 'evaluation')}", "good", caution
    gain, share = number(earlier - last, 2), (earlier - last) / (first - last)
    reason = f"That is what {end} gained: {percent(share)} of the gain since the first value."
    return (
        (f"Yes, by {gain}", "open", reason)
        if share > _SLIGHT_GAIN
        else (f"Barely, by {gain}", "good", reason)
    )


def variables(found: Findings) -> Answer:
    """The card that names the variables by their verdicts."""
    question = "Which variables matter?"

    def named(verdict: Verdict) -> list[str]:
        return [found.record.variables[k].name for k in found.order if found.influence.verdicts[k] == verdict]

    labels = {
        Verdict.NO_EFFECT: "No effect",
        Verdict.LITTLE: "Little or no effect",
        Verdict.NONE_SO_FAR: "No effect so far",
        Verdict.FAILURES: "Goes with failures",
        Verdict.UNCLEAR: "Too few data to tell",
    }
    reasons = [
        f"{label}: {some(names, 8)}." for verdict, label in labels.items() if (names := named(verdict))
    ]
    cleared = found.influence.having(Verdict.NO_EFFECT, Verdict.LITTLE, Verdict.NONE_SO_FAR)
    if cleared and _unexplained(found.record, found.influence.regions):
        reasons.append(
            "That is about the evaluations that worked. Any variable may have a part in the failures."
        )
    if names := named(Verdict.MATTERS):
        return Answer(
            question, some(names), "open" if named(Verdict.UNCLEAR) else "good", reasons or ["All of them."]
        )
    if not any(
        np.nanmax(each.output.values) > np.nanmin(each.output.values) for each in found.influence.outputs
    ):
        return Answer(question, "Too few data to tell", "open", ["No two evaluations gave different values."])
    if len(reasons) == 1 and named(Verdict.UNCLEAR):
        reasons = [
            "The evaluations are too few, too close together or too noisy to show the effect of any variable."
        ]
    return Answer(question, "Too few data to tell", "open", reasons)


def failures(record: Record, regions: list[Region]) -> Answer:
    """The card on a run's failures."""
    reasons = [region_text(record, region) for region in regions]
    if not record.failed.all() and (others := _unexplained(record, regions)):
        which = f"the other {others:,}" if regions else "them"
        reasons.append(f"No limit on a single variable explains {which}.")
    if 1 < (streak := len(record) - 1 - np.flatnonzero(~record.failed).max(initial=-1)) < len(record):
        reasons.append(f"The last {streak:,} evaluations all failed.")
    reasons = reasons or ["Each gave NaN, infinity or a penalty such as 1e9, or the call failed."]
    verdict = f"{record.failed.sum():,} of {counted(len(record), 'evaluation')}"
    return Answer("What failed?", verdict, "bad", reasons)


def region_text(record: Record, region: Region) -> str:
    """Say where evaluations fail."""
    variable, inside = record.variables[region.variable], region.holds(record.x)
    sign, limit = ("≤", region.high) if region.low == -math.inf else ("≥", region.low)
    where = f"is {variable.option(limit)}" if variable.options else f"{sign} {number(limit, 4)}"
    return f"Where {variable.name} {where}, {record.failed[inside].sum():,} of {inside.sum():,} failed."


def evidence(found: Findings, variable: int) -> str:
    """Why a variable has its verdict."""
    verdict, outputs = found.influence.verdicts[variable], found.influence.outputs
    deciding = [each for each in outputs if each.finding(variable).verdict == verdict]
    sentences = [_evidence(found.record, variable, deciding[0])] if deciding else []
    if verdict == Verdict.UNCLEAR and may_cause(found.record, variable):
        sentences.append("Half or more of the failures came at values of it at which nothing has worked.")
    if len(outputs) > 1 and verdict == Verdict.MATTERS:
        sentences.insert(0, f"It changes {_listed(deciding)}.")
        if idle := [each for each in outputs if each.finding(variable).verdict == Verdict.NO_EFFECT]:
            sentences.append(f"It has no effect on {_listed(idle)}.")
    regions = (
        region_text(found.record, each) for each in found.influence.regions if each.variable == variable
    )
    return " ".join([*sentences, *regions])


def models(found: Findings) -> Iterator[str]:
    """Say how good each objective's model is."""
    if not any(each.model for each in found.objectives) and len(found.record.variables) > MOST_VARIABLES:
        yield f"No model is made of more than {MOST_VARIABLES} variables."
        return
    for each in found.objectives:
        if not (model := each.model):
            yield f"The evaluations allow no model of {each.output.name}."
            continue
        fit = f"{percent(model.explained)} of the variation among {counted(model.points, 'held-out point')}"
        yield f"A model of {each.output.name} explains {fit}."
        if not model.trusted:
            yield "That is too little for shares and lines."


def _evidence(record: Record, variable: int, influence: OutputInfluence) -> str:
    finding, output, own = influence.finding(variable), influence.output, record.variables[variable]
    idleness, omission = finding.idleness, finding.omission
    if finding.verdict == Verdict.FIXED:
        return "Its bounds allow only this value."
    if finding.change:
        size = "" if output.is_mixture else f" by up to {number(finding.change, 3)}"
        return f"Moved alone, it changed {output.name}{size}."
    if finding.verdict == Verdict.MATTERS and omission:
        factor = f"{omission.ratio:,.{int(omission.ratio < 10)}f}"
        return f"Without it, the model's errors in {output.name} are {factor} times as large."
    if finding.verdict == Verdict.NO_EFFECT and idleness:
        ends = f"from {number(idleness.low, 3)} to {number(idleness.high, 3)}"
        moved = "through all its options" if own.options else ends
        return f"Moved {moved}, at {counted(idleness.places, 'place')}, it changed nothing."
    if not np.ptp(record.x[~record.failed, variable]):
        return "It had one value in all evaluations that worked."
    tried = (
        f"Moving it did not change {output.name} at {counted(idleness.places, 'place')}" if idleness else ""
    )
    if finding.verdict == Verdict.LITTLE:
        rest = f"The other variables explain over {1 - LITTLE_SHARE:.0%} of the variation without it."
        return f"{tried}. {rest}" if tried else rest
    if tried:
        return f"{tried}, but it may do so elsewhere."
    if finding.verdict == Verdict.NONE_SO_FAR:
        return "The model does as well without it, but a small effect could hide in the model's errors."
    if omission:
        return f"The model of {output.name} neither needs it nor rules it out."
    return f"No comparison or model shows what it does to {output.name}."


def _listed(outputs: Iterable[OutputInfluence]) -> str:
    *others, last = (each.output.name for each in outputs)
    return f"{', '.join(others)} and {last}" if others else last


def _unexplained(record: Record, regions: list[Region]) -> int:
    return int(np.count_nonzero(record.failed > np.any([each.holds(record.x) for each in regions], axis=0)))
