rule learn:
    """Fit a learned representation to some folds."""
    input:
        unpack(study.inputs),
    output:
        "results/store/learn/{job}/data.h5",
    log:
        "results/store/learn/{job}/job.log",
    benchmark:
        "results/store/learn/{job}/benchmark.jsonl"
    resources:
        **study.resources,
    shell:
        RUN_JOB


rule fit:
    """Fit one model to some folds."""
    input:
        unpack(study.inputs),
    output:
        "results/store/fit/{job}/data.h5",
    log:
        "results/store/fit/{job}/job.log",
    benchmark:
        "results/store/fit/{job}/benchmark.jsonl"
    wildcard_constraints:
        job=study.names("fit", "plain"),
    resources:
        **study.resources,
    shell:
        RUN_JOB


# A rule of its own, so that a profile can send networks to the nodes with GPUs.
use rule fit as fit_network with:
    wildcard_constraints:
        job=study.names("fit", "network"),


# A baseline reads no representation.
use rule fit as fit_baseline with:
    wildcard_constraints:
        job=study.names("fit", "baseline"),


rule score:
    """Score one method's decisions on the test rows of every fold."""
    input:
        unpack(study.inputs),
    output:
        "results/store/score/{job}/data.h5",
    log:
        "results/store/score/{job}/job.log",
    benchmark:
        "results/store/score/{job}/benchmark.jsonl"
    wildcard_constraints:
        job=study.names("score", "plain"),
    resources:
        **study.resources,
    shell:
        RUN_JOB


# The same for a baseline.
use rule score as score_baseline with:
    wildcard_constraints:
        job=study.names("score", "baseline"),


# Baselines take less time than a submission does.
localrules:
    fit_baseline,
    score_baseline,
