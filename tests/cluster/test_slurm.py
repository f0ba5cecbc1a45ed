"""A sweep through a real SLURM, of one node, that the test starts for itself."""

import re
from pathlib import Path

import pytest

from optscape.cli.run import with_shipped_profiles
from optscape.core.bundle import BUNDLE
from optscape.pipeline.running import resources

# This SLURM keeps no accounts. A job here takes some 7 s, and each check that comes too soon adds 10.
SITE = """
slurm-no-account: true
slurm-status-command: squeue
slurm-init-seconds-before-status-checks: 9
seconds-between-status-checks: 1
"""
NOTE = """it's "quoted" $HOME `date` é"""


def test_a_sweep_gives_the_scores_of_a_local_run_whatever_happens_to_conf(lab, undisturbed, as_root):
    as_root("slurmctld", "slurmd", "sbatch", "munged", "ip")
    Path("my data").mkdir()
    Path("my data/notes é.txt").write_text("found")
    Path("site.yaml").write_text(SITE)
    Path("died").touch()
    sweep = (*lab.TINY, "model=nearest", "model.k=1,${suite.dimensions}", "model.notes='my data/notes é.txt'")
    sweep += ("model.fault=die_once", "model.note='" + NOTE.replace("'", r"\'") + "'")
    # SLURM sets this on the node alone, so a job that read the overrides again would get its own value.
    cores = "model.workers=${oc.env:SLURM_CPUS_ON_NODE,7}"
    expected = undisturbed(*sweep, cores)
    Path("died").unlink()
    lab.with_gpus()
    lab.environment["SLURM_JOB_ID"] = "0"  # as if the run were itself started within a job

    options = "--profile", "slurm", "--profile", "site.yaml", "--config", f"set={cores}"
    run = lab.start(*sweep, *options, within=[Path(__file__).with_name("with-slurm")])
    lab.wait(run, lambda: "has been submitted" in run.log.read_text())
    Path("conf/model/nearest.yaml").write_text("_target_: [broken")
    log = lab.finish(run)

    assert lab.scores() == expected
    assert {fit["k"] for fit in lab.fits()} == {1, 2}
    for fit in lab.fits():
        assert (fit["note"], fit["text"], fit["workers"]) == (NOTE, "found", 7)
        assert (fit["SLURM_CPUS_ON_NODE"], fit["NUMBA_NUM_THREADS"]) == ("1", "1")
        assert fit["OPTSCAPE_DEVICE"] == "cuda"
        assert fit["CUDA_VISIBLE_DEVICES"] in ("0", "1")
    asked = re.findall(r"^rule (\w+):(?:\n .*)*\n +resources: (.*)", log, re.MULTILINE)
    assert {rule for rule, _ in asked} == {
        "benchmark",
        "probe",
        "represent",
        "fit_network",
        "score",
        "report",
    }
    assert {rule for rule, text in asked if "gpu=1" in text} == {"fit_network"}
    fits = {tuple(map(int, re.findall(r"(?:mem_mb|runtime)=(\d+)", r))) for rule, r in asked if "gpu=1" in r}
    first, retry = sorted(fits)
    assert retry == (2 * first[0], 2 * first[1])


@pytest.mark.parametrize("words", [["--profile", "slurm"], ["--profile=slurm"]])
def test_the_profile_is_found_from_any_folder_unless_that_has_its_own(lab, words):
    Path("slurm").mkdir()
    assert with_shipped_profiles(words) == ["--profile", str(BUNDLE / "workflow/profiles/slurm")]
    Path("slurm/config.yaml").touch()
    assert with_shipped_profiles(words) == ["--profile", "slurm"]


def test_a_job_asks_for_more_when_it_has_more_to_do(lab, planned, run_jobs):
    def asked(*overrides):
        plan = planned(*lab.NAMING, *overrides)
        run_jobs(plan, skip={"fit", "score", "report"})
        [fit] = [job for job in plan.jobs.values() if job.rule == "fit"]
        return resources.estimate(fit, False, 1)

    small = asked("model.epochs=10000")
    assert asked("model.epochs=100000")[1] > small[1] < asked("model.epochs=10000", "probe.repetitions=9")[1]
    pictures = asked("representation=map", "model=cnn", "model.epochs=10000")
    assert pictures[0] > small[0]
    assert pictures[1] > small[1]
