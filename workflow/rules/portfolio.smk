rule record:
    """Make exploring runs of the portfolio on some problems of one suite."""
    input:
        unpack(study.inputs),
    output:
        "results/store/record/{job}/data.h5",
    log:
        "results/store/record/{job}/job.log",
    benchmark:
        "results/store/record/{job}/benchmark.jsonl"
    resources:
        **study.resources,
    shell:
        RUN_JOB


rule train:
    """Learn the portfolio's policy from its recorded runs."""
    input:
        unpack(study.inputs),
    output:
        "results/store/train/{job}/data.h5",
    log:
        "results/store/train/{job}/job.log",
    benchmark:
        "results/store/train/{job}/benchmark.jsonl"
    resources:
        **study.resources,
    shell:
        RUN_JOB
