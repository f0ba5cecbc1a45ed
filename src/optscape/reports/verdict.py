"""The answer that a selection report opens with: is probing worth its cost?"""

from optscape.core.metrics import Metric
from optscape.evaluation.comparison import Comparison, compare
from optscape.reports.noise import averages_warning
from optscape.reports.page import Answer, number, span
from optscape.reports.results import Method, Setting

#: What each split tests on.
QUESTIONS = {
    "instance": "New instances of known functions",
    "reserved": "Further instances of known functions",
    "problem": "Known functions in a new dimension",
    "problem_reserved": "Further instances of known functions in a new dimension",
    "function": "Functions never seen in training",
    "suite": "A suite never seen in training",
    "scenario": "The scenario's held-out instances",
    "repetition": "New probes of known problems",
    "run": "New runs of known problems and configurations",
    "config": "Known problems, new solver configurations",
    "transformed": "New shifts, rotations and configurations",
}


def usable_baselines(setting: Setting) -> dict[str, Method]:
    """Return the baselines other than the oracle, the best on the test rows first."""
    usable = [method for name, method in setting.baselines.items() if name != "oracle"]
    usable.sort(key=lambda method: method.score(setting.loss()))
    return {method.name: method for method in usable}


def tone(comparison: Comparison) -> str:
    """Return `good` or `bad` if the interval shows a lower or a higher cost, and otherwise `open`."""
    return "good" if comparison.high < 0 else "bad" if comparison.low > 0 else "open"


def formatted(metric: Metric, value: float) -> str:
    """Format a value of the metric."""
    if metric.share:
        return f"{number(100 * value, metric.digits)}%"
    return number(value, metric.digits)


def in_words(metric: Metric) -> str:
    """Return the metric's title as it reads within a sentence."""
    return metric.title[:1].lower() + metric.title[1:].replace(", %", " in percent")


def answer(setting: Setting, metric: str) -> Answer:
    """Return the card that compares the method that validates best with the best baseline."""
    question = f"{QUESTIONS.get(setting.split, 'Held-out rows')} (split: {setting.title})"
    table, loss = setting.table, setting.loss(metric)
    headline, uncharged = table.wording.headline, table.wording.uncharged
    baselines, best = usable_baselines(setting), setting.best(metric)
    strongest = next(iter(baselines.values()))

    def score(method: Method) -> str:
        return formatted(table.metrics[metric], method.score(metric))

    standard = f"{strongest.name}, the best baseline that probes nothing, scores {score(strongest)}"
    if best is None:
        return Answer(question, "Only the baselines ran.", "open", [f"{standard}."])
    gap, digits = compare(best.rows, strongest.rows, loss), table.metrics[loss].digits
    if gap.difference >= 0:
        outcome = f"but does not beat {strongest.name}, which probes nothing"
    elif tone(gap) == "good":
        outcome = "and beats every baseline"
    else:
        outcome = "and leads the baselines, within the noise"
    included = uncharged not in (None, metric)
    reasons = [
        f"Its {in_words(table.metrics[headline])} on the test rows is {score(best)}, "
        f"{'probing included' if included else 'if probing is free'}; {standard}. "
        f"The difference{'' if loss == metric else f' in {in_words(table.metrics[loss])}'} is "
        f"{number(gap.difference, digits)} (95% interval {span(gap.low, gap.high, digits)}; "
        f"Wilcoxon p = {gap.p_value:.2g}, uncorrected)."
    ]
    if uncharged:
        price = best.score(headline) - best.score(uncharged)
        reasons.append(f"Its probing costs {number(price)} {'of that' if included else 'more'}.")
    beaten = [name for name, rival in baselines.items() if rival.score(loss) > best.score(loss)]
    if beaten and gap.difference >= 0:
        reasons.append(f"Its mean is better than that of {', '.join(beaten)}.")
    apart = ("problem", "function", "suite", "scenario", *("instance", "run") * ("instance" in table.key))
    if setting.split not in apart and (warning := averages_warning(table)):
        reasons.append(warning)
    outcome += "" if included else " (probing not charged)"
    return Answer(question, f"{best.name} is the best method on validation, {outcome}.", tone(gap), reasons)
