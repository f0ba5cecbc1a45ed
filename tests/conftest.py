import os
import shutil
import subprocess
from pathlib import Path

# Before numpy is imported: the tests run in parallel, and results must match those of one-thread jobs.
os.environ["OMP_NUM_THREADS"] = "1"
# Wherever SLURM is installed, Snakemake asks it for its settings. The tests speak only to one of their own.
os.environ["SLURM_CONF"] = os.devnull

import pytest


@pytest.fixture(scope="session")
def data():
    """The folder of outside data, which the project does not carry."""
    folder = os.environ.get("OPTSCAPE_DATA")
    if folder and Path(folder).is_dir():
        os.environ["OPTSCAPE_DATA"] = str(Path(folder).resolve())
        return Path(folder).resolve()
    reason = "needs outside data: set OPTSCAPE_DATA"
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)


@pytest.fixture
def plan(tmp_path, monkeypatch):
    """Plans a study from overrides, in an empty folder."""
    from optscape.pipeline.planning.catalog import Catalog
    from optscape.pipeline.planning.plan import Plan
    from optscape.pipeline.planning.study import load_study

    monkeypatch.chdir(tmp_path)
    return lambda *overrides: Plan(load_study(overrides, Catalog(tmp_path)))


@pytest.fixture
def run_jobs():
    """Runs a plan's jobs in this process, which is quicker than Snakemake."""
    from optscape.pipeline.store.job import execute

    def run(planned, skip=()):
        for job in planned.jobs.values():
            if job.rule not in skip and not job.output.exists():
                job.freeze()
                execute(job.output)
        return planned.report.output.parent

    return run


@pytest.fixture
def page_beside_the_paper(run_jobs):
    """The report of a plan that has run, as if its problems had been those of its paper."""
    from optscape.pipeline.planning.plan import Plan

    def page(planned):
        study = planned.study._replace(published=planned.study.published | {"measured_on": {}})
        return (run_jobs(Plan(study)) / "report.html").read_text()

    return page


@pytest.fixture
def garble():
    """Damages some bytes at random: a few are replaced, dropped or repeated."""
    pieces = [
        b"",
        b"\n",
        b" ",
        b",",
        b";",
        b":",
        b"|",
        b"%",
        b'"',
        b"-",
        b"0",
        b"\0",
        b"\xff",
        b"nan",
        b"1e999",
    ]

    def garble(data, rng):
        for _ in range(rng.integers(1, 4)):
            start, other = rng.integers(len(data), size=2)
            piece = pieces[rng.integers(len(pieces))] if rng.random() < 0.8 else data[other : other + 30]
            data = data[:start] + piece + data[start + rng.integers(6) :]
        return data

    return garble


@pytest.fixture
def write_workbook():
    """Writes an Excel file with a sheet for each keyword, from rows of values."""
    import xlsxwriter

    def write(path, **sheets):
        with xlsxwriter.Workbook(path) as book:
            for name, rows in sheets.items():
                sheet = book.add_worksheet(name)
                for number, row in enumerate(rows):
                    sheet.write_row(number, 0, row)
        return path

    return write


@pytest.fixture
def as_root():
    """Skips, or in CI fails, unless these programs are here and private namespaces can be made."""

    def require(*programs):
        missing = [name for name in ("unshare", *programs) if not shutil.which(name)]
        if missing or subprocess.run(["unshare", "--net", "--mount", "true"], capture_output=True).returncode:
            reason = f"needs root, for private namespaces, and {', '.join(('unshare', *programs))}"
            (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)

    return require
