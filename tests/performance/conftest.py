import csv
import io
import os
import subprocess
import sys

import pytest

from optscape.cli import main


@pytest.fixture
def printed(capsys):
    """What `optscape performance` prints, by the columns before the value. Its notes are in `.notes`."""

    def run(*arguments):
        capsys.readouterr()
        status = main(["performance", *map(str, arguments)])
        out, run.notes = capsys.readouterr()
        assert status == 0, run.notes
        return {tuple(key): float(value) for *key, value in list(csv.reader(io.StringIO(out)))[1:]}

    return run


@pytest.fixture
def cocopp(tmp_path):
    """The ERTs that cocopp finds in each folder."""
    from optscape.core.bundle import BUNDLE

    def run(target, *folders):
        command = [sys.executable, BUNDLE / "benchmarks/cocopp_offline.py", str(target), *folders]
        done = subprocess.run(command, capture_output=True, text=True, env=os.environ, cwd=tmp_path)
        assert done.returncode == 0, done.stderr
        lines = [line.split() for line in done.stdout.splitlines() if line.startswith("ert ")]
        return [
            {(f, d): float(ert) for _, own, f, d, ert in lines if int(own) == n} for n in range(len(folders))
        ]

    return run
