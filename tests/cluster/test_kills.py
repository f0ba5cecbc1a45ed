"""The whole run is killed, again and again."""

import random
import signal
import time
from pathlib import Path

from optscape.cli import main
from optscape.core.checkpoints import INTERVAL
from optscape.pipeline.running import runs

STORE = Path("results/store")


def artefacts():
    return {path: (path.stat().st_ino, path.stat().st_mtime_ns) for path in STORE.glob("*/*/data.h5")}


def folds_in_training():
    return {path.name for path in STORE.glob("fit/*_mlp-*/.checkpoints*/step-*-1.npz")}


def wait_for_a_moment(lab, run, rng, jobs, interrupted):
    """At start-up, or soon after so many jobs are done, or within each of the network's first two folds.

    The moments follow the run's progress, so that they cover it on a machine of any speed.
    """
    if jobs is None:
        time.sleep(rng.uniform(0, 2))
        return
    lab.wait(run, lambda: "Execute " in run.log.read_text())
    lab.wait(
        run, lambda: len(artefacts()) >= jobs or (len(interrupted) < 2 and folds_in_training() - interrupted)
    )
    time.sleep(rng.uniform(0, 0.02 if folds_in_training() else 0.5))


def test_after_twenty_kills_the_same_command_gives_the_same_scores_and_repeats_no_job(
    lab, planned, undisturbed, capsys
):
    study = (*lab.TINY, "model=mlp", "model.width=16", "model.epochs=30", "model.batch_size=2")
    expected, count = undisturbed(*study), len(planned(*study).jobs)
    lab.environment[INTERVAL] = "0"
    rng, finished, interrupted = random.Random(0), {}, set()
    # The last three leave room for the two kills in training, and one while the report is written.
    moments = [*sorted(rng.choices(range(count), k=14)), *[count - 1] * 3]
    for _ in range(3):
        moments.insert(rng.randrange(len(moments)), None)
    for jobs in moments:
        run = lab.start(*study, "--cores", "2")
        wait_for_a_moment(lab, run, rng, jobs, interrupted)
        assert lab.kill(run) == -signal.SIGKILL
        assert finished.items() <= artefacts().items()
        finished, interrupted = artefacts(), interrupted | folds_in_training()
    assert (len(moments), len(finished)) == (20, count - 1)
    assert interrupted
    for _ in range(100):  # a killed process takes a moment to end
        time.sleep(0.1 * any(run.alive for run in runs.manifests()))
    assert main(["status"]) == 0
    assert "quickstart: stopped" in capsys.readouterr().out

    lab.run(*study, "--cores", "2")
    assert lab.scores() == expected
    assert finished.items() <= artefacts().items()
    assert not [*STORE.glob("*/*/.data.h5*"), *STORE.glob("*/*/.checkpoints*")]
