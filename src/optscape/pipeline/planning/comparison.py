"""A study with no methods, which compares the solvers themselves."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from pydantic import NonNegativeInt

from optscape.core.component import Component
from optscape.core.errors import InputError
from optscape.core.problem import Suite
from optscape.core.table import Performance
from optscape.core.targets import build
from optscape.performance.benchmark.settings import Traces
from optscape.pipeline.planning.experiment import Scale
from optscape.pipeline.planning.method_config import MethodConfig, flattened, label, resolved
from optscape.pipeline.planning.policy_training import PolicyTraining


class ComparisonSettings(Component):
    """The keys of such a study."""

    seed: NonNegativeInt
    suite: Suite
    performance: Performance


class TrainingSettings(ComparisonSettings):
    """The keys of one that first trains the portfolio's selector."""

    selector: PolicyTraining = PolicyTraining()


class Comparison(NamedTuple):
    """The solvers to compare, and the problems to compare them on."""

    seed: int
    suite: Suite
    performance: Traces
    #: Whether the files count on all their problems, and not only on the suite's.
    whole_files: bool
    #: Each setting that `scale=paper` would change, with its value here and its value there.
    reductions: Mapping[str, tuple[Any, Any]]
    #: How the portfolio's selector is trained first, if it is.
    selector: PolicyTraining | None


def comparison_of(configs: Sequence[MethodConfig], scale: Scale, names_suite: bool) -> Comparison:
    """Build and check a comparison. A sweep over a solver's settings makes a solver of each value."""
    first, solvers = configs[0], {}
    for key in (key for key in first.swept if not key.startswith("performance.solvers.")):
        raise InputError(f"a benchmark can sweep only a solver's settings: run each value of {key} in turn")
    if len({config.applied["seed"] for config in configs}) > 1:
        raise InputError("a benchmark cannot sweep the seed: for several runs, set performance.runs")
    for config in configs:
        settings = build(resolved(config.tree, scale))
        if not isinstance(traces := settings.performance, Traces):
            raise InputError("a benchmark needs performance=traces, which reads logs from performance.path")
        for name, solver in traces.solvers.items():
            own = {key: config.applied[key] for key in config.swept if key.split(".")[2] == name}
            solvers[name + label(own)] = solver
    if training := getattr(settings, "selector", None):
        if settings.suite.objectives > 1:
            raise InputError("the portfolio's selector is for one objective: choose another suite")
        solvers = training.contenders(solvers)
    if settings.suite.replayed and solvers:
        raise InputError("solvers cannot run on recorded samples: choose another suite")

    def with_sweeps(names: Sequence[str]) -> list[str]:
        return [s for name in names for s in [s for s in solvers if s.partition("[")[0] == name] or [name]]

    ours = with_sweeps(traces.ours or (["learned"] if training else list(traces.solvers)[:1]))
    traces = traces.replace(solvers=solvers, ours=ours, slow=with_sweeps(traces.slow))
    whole_files = not solvers and not names_suite
    traces.check_comparison(None if whole_files else settings.suite)
    here, paper = (flattened(resolved(first.tree, one)) for one in (scale, scale.replace(sizes="paper")))
    reductions = {key: (value, paper[key]) for key, value in here.items() if value != paper[key]}
    return Comparison(settings.seed, settings.suite, traces, whole_files, reductions, training)
