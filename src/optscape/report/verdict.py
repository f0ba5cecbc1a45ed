"""The answer that a selection report opens with: is probing worth its cost?"""

from optscape.evaluation.comparison import Comparison, compare
from optscape.report.page import Answer, number, span
from optscape.report.results import Method, Setting

NAMES = {
    "relert": "Mean relERT",
    "relert_uncharged": "Mean, uncharged",
    "relert_median": "Median",
    "relert_geomean": "Geometric mean",
}
QUESTIONS = {
    "instance": "New instances of known functions",
    "problem": "Known functions in a new dimension",
    "function": "Functions never seen in training",
    "run": "New runs of known problems and configurations",
    "config": "Known problems, new solver configurations",
    "transformed": "New shifts, rotations and configurations",
}


def rivals(setting: Setting) -> dict[str, Method]:
    """The baselines that one could really use, the strongest on the test rows first."""
    usable = [method for name, method in setting.baselines.items() if name != "oracle"]
    return {method.name: method for method in sorted(usable, key=lambda method: method.score("relert"))}


def tone(comparison: Comparison) -> str:
    return "good" if comparison.high < 0 else "bad" if comparison.low > 0 else "open"


def answer(setting: Setting, metric: str) -> Answer:
    question = f"{QUESTIONS.get(setting.split, 'Held-out rows')} (split: {setting.title})"
    baselines, best = rivals(setting), setting.best(metric)
    strongest = next(iter(baselines.values()))
    standard = (
        f"{strongest.name}, the best baseline that probes nothing, scores {number(strongest.score(metric))}"
    )
    if best is None:
        return Answer(question, "Only the baselines ran.", "open", [f"{standard}."])
    gap = compare(best.rows, strongest.rows, metric)
    if gap.difference >= 0:
        outcome = f"but does not beat {strongest.name}, which probes nothing"
    elif tone(gap) == "good":
        outcome = "and beats every baseline"
    else:
        outcome = "and leads the baselines, within the noise"
    charged, uncharged = best.score("relert"), best.score("relert_uncharged")
    included = metric == "relert"
    reasons = [
        f"Its mean relERT on the test rows is {number(best.score(metric))}, "
        f"{'probing included' if included else 'if probing is free'}; {standard}. "
        f"The difference is {number(gap.difference)} (95% interval {span(gap.low, gap.high)}; "
        f"Wilcoxon p = {gap.p_value:.2g}).",
        f"Its probing costs {number(charged - uncharged)} {'of that' if included else 'more'}.",
    ]
    beaten = [name for name, rival in baselines.items() if rival.score(metric) > best.score(metric)]
    if beaten and gap.difference >= 0:
        reasons.append(f"Its mean is below that of {', '.join(beaten)}.")
    outcome += "" if included else " (probing not charged)"
    return Answer(question, f"{best.name} is the best method on validation, {outcome}.", tone(gap), reasons)
