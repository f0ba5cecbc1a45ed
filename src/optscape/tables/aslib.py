"""`study=aslib`: a scenario's instances, runs, features and folds, each as a component."""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from optscape.core.arrays import State
from optscape.core.errors import InputError
from optscape.core.names import some
from optscape.core.problem import Suite
from optscape.core.representation import FeatureTable, StoredFeatures
from optscape.core.rows import Request, costed_rows
from optscape.core.split import Fold, Split
from optscape.core.table import Performance, Table
from optscape.evaluation.leave_out import ByFunction
from optscape.performance.quality import AbsoluteTable
from optscape.performance.timeouts import ParTable
from optscape.representations.feature_sets import Feature, FeatureChoice
from optscape.tables.features import cases_of, rows_for
from optscape.tables.results import ListedResults, arranged, chosen_solvers
from optscape.tables.scenario import DESCRIPTION, Scenario, read_scenario, scenario_files
from optscape.tables.suite import ListedSuite, Source

if TYPE_CHECKING:
    from pandas import DataFrame

#: The number of folds of a scenario that has none of its own, as in ASlib.
DEFAULT_FOLDS = 10


class _Folder(Source):
    path: str

    def paths(self) -> list[Path]:
        return scenario_files(self.path)

    def stated(self) -> "DataFrame":
        found = read_scenario(self.path).features[["function", "repetition"]].sort_values("repetition")
        # With equally many rows, every instance has the same weight in a score.
        return found.groupby("function").head(found["function"].value_counts().min())


class ScenarioSuite(_Folder, ListedSuite):
    """The instances of an ASlib scenario. Each counts as a function of its own.

    Parameters
    ----------
    path : str
        The scenario's folder.
    functions : list of str, optional
        The ids of the instances to keep. By default, all.
    """

    source_type = _Folder


def _scenario_of(suite: Suite) -> tuple[ScenarioSuite, Scenario]:
    if not isinstance(suite, ScenarioSuite):
        raise InputError("a scenario's runs and features need suite=aslib, as in study=aslib")
    return suite, read_scenario(suite.path)


class ScenarioRuns(ListedResults):
    """A scenario's runs: running times scored by PAR10, or qualities scored by their mean.

    It also takes the parameters of `ListedResults`.

    Parameters
    ----------
    measure : str, optional
        One of the scenario's `performance_measures`. By default, the first.
    """

    baselines = ("oracle", "single_best")

    measure: str | None = None

    def files(self) -> tuple[Path, ...]:
        return tuple(scenario_files(self.path))

    def table(self, suite: Suite, runs: Mapping[str, list[State]]) -> Table:
        """Make the table of the measure. A run whose status is not `ok` has timed out."""
        suite, scenario = _scenario_of(suite)
        about, own = scenario.description, scenario.runs
        valid = [name for name in about.performance_measures if name in own and own[name].dtype.kind in "fi"]
        if (measure := self.measure or about.performance_measures[0]) not in valid:
            raise InputError(f"the runs have no measure '{measure}'; valid choices: {some(valid) or 'none'}")
        place = about.performance_measures.index(measure)
        timed, cutoff = about.performance_type[place] == "runtime", about.algorithm_cutoff_time or 0
        if timed and (cutoff <= 0 or about.maximize[place]):
            raise InputError(
                f"{scenario.folder / DESCRIPTION}: a runtime is minimised, and needs a cutoff time"
            )
        solvers = chosen_solvers(own["solver"].unique().tolist(), self.only)
        own = own[own["solver"].isin(solvers)]
        values = own[measure].where(own["runstatus"] == "ok", np.inf) if timed else own[measure]
        for line in own.index[values < 0] if timed else ():
            raise InputError(
                f"{scenario.folder / 'algorithm_runs.arff'}, line {line}: the {measure} is negative"
            )
        solver = own["solver"].map({name: k for k, name in enumerate(solvers)}).to_numpy()[:, None]
        found = arranged(suite, own[["function"]], solvers, solver, values.to_numpy(float)[:, None])
        self.require_complete(suite, found)
        if timed:
            return ParTable.of(*found, cutoff)
        return AbsoluteTable.of(found.problems, solvers, found.runs["value"], maximise=about.maximize[place])


class ScenarioFeatures(FeatureChoice, StoredFeatures):
    """A scenario's features, which are charged for their steps and for all that those require.

    It takes the parameters of `FeatureChoice`, where a step is a set of features. Without `features`, it
    has the scenario's default steps. A nominal feature becomes a column for each of its values.
    """

    def check_study(self, suite: Suite, performance: Performance) -> None:
        self.look_up(suite)

    def look_up(self, suite: Suite) -> FeatureTable:
        import pandas as pd

        suite, scenario = _scenario_of(suite)
        about, listing = scenario.description, suite.listing()
        default = about.with_requirements(about.default_steps or about.feature_steps)
        offered = about.feature_steps if self.features else default
        every = [Feature(step, name) for step in offered for name in about.feature_steps[step].provides]
        # A feature that several steps provide comes from the first.
        step_of = {every[index].name: every[index].set for index in self.choose(every)[::-1]}
        steps = about.with_requirements(step_of.values()) if self.features or self.without else default

        def of_cases(frame: "DataFrame", columns: list[str], file: str) -> "DataFrame":
            if absent := [name for name in columns if name not in frame]:
                raise InputError(f"{scenario.folder / file} lacks {some(absent)}, which {DESCRIPTION} lists")
            return frame[columns].iloc[
                rows_for(suite, frame[["function", "repetition"]], scenario.folder / file)
            ]

        values = of_cases(scenario.features, list(step_of)[::-1], "feature_values.arff")
        values = pd.get_dummies(values, prefix_sep="=", dtype=float)
        status, costs = np.full((len(listing), len(steps)), "ok"), np.zeros((len(listing), len(steps)))
        if scenario.statuses is not None:
            status = of_cases(scenario.statuses, steps, "feature_runstatus.arff").to_numpy(str)
        if scenario.costs is not None:
            costs = of_cases(scenario.costs, steps, "feature_costs.arff").to_numpy(float)
        if (costs < 0).any():
            raise InputError(
                f"{scenario.folder / 'feature_costs.arff'}: a cost is negative; write ? if unknown"
            )
        # A step that was cut off need not state its cost.
        costs = np.where(np.isnan(costs), (status == "timeout") * (about.features_cutoff_time or 0), costs)
        rows = costed_rows(cases_of(listing), costs.sum(axis=1), (status == "presolved").any(axis=1))
        return FeatureTable(rows, values.to_numpy(float), tuple(values.columns))


class ScenarioFolds(Split):
    """The folds in a scenario's cv.arff, with all their repetitions. Without that file, ten of its own.

    A fold validates on the next one, or if there are just two, on a fifth of it.

    Parameters
    ----------
    path : str
        The scenario's folder. The split's file takes it from `suite.path`.
    """

    path: str

    def files(self) -> tuple[Path, ...]:
        return tuple(scenario_files(self.path))

    def plan(self, study: Request, seed: int) -> list[Fold]:
        if (listed := read_scenario(self.path).folds) is None:
            return ByFunction(folds=DEFAULT_FOLDS).plan(study, seed)
        numbers = (
            ScenarioSuite.model_validate({"path": self.path})
            .listing()[["function", "number"]]
            .drop_duplicates()
        )
        cases, repetitions, folds = study.cases(), listed.merge(numbers).groupby("repetition"), []
        for repetition, own in repetitions:
            own = own[own["number"].isin(study.functions)]
            members = {fold: part["number"].to_numpy() for fold, part in own.groupby("fold")}
            for place, (fold, tested) in enumerate(members.items()):
                following = list(members.values())[(place + 1) % len(members)]
                test = np.isin(cases["function"], tested)
                held = np.isin(cases["function"], following[:: 1 if len(members) > 2 else 5]) & ~test
                name = f"r{repetition:g}-" * (len(repetitions) > 1) + f"fold{fold:g}"
                folds.append(Fold(name, cases[~test & ~held], cases[held], cases[test]))
        return folds
