import pandas as pd
import pytest

from optscape.cli import main
from optscape.pipeline import store
from optscape.pipeline.running.runner import make


@pytest.fixture
def scores(plan):
    """Runs a study without its report, and gives each method's scores over all test rows."""

    def run(command):
        planned, found = plan(*command.split()), {}
        for entry, job in zip(planned.study.entries, planned.scores, strict=True):
            frame = pd.DataFrame(store.load(make(job))["scores"])
            found[entry.method] = frame[frame["group"] == "all"].set_index("metric")["value"].to_dict()
        return found

    return run


@pytest.fixture
def inputs(plan):
    """Plans a study, and gives its last method's features and the table of results."""

    def read(command):
        experiment = plan(*command.split()).study.entries[-1].experiment
        table = experiment.performance.table(experiment.suite, {}).identified(experiment.suite)
        return experiment.representation.look_up(experiment.suite), table

    return read


@pytest.fixture
def export(plan, tmp_path):
    """Exports a study as the scenario `out`. That needs only its settings, and runs what the store lacks."""

    def write(command, *options):
        study = plan(*command.split()).study
        (folder := tmp_path / "results" / study.name).mkdir(parents=True, exist_ok=True)
        (folder / "config.yaml").write_text(study.resolved())
        assert main(["export", study.name, *(options or ("--aslib", "-o", "out"))]) == 0

    return write
