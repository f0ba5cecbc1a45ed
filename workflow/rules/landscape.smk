rule build_environment:
    """Install a library that cannot share the main environment."""
    input:
        unpack(study.inputs),
    output:
        "results/store/environment/{job}/data.h5",
    log:
        "results/store/environment/{job}/job.log",
    benchmark:
        "results/store/environment/{job}/benchmark.jsonl"
    localrule: True
    shell:
        RUN_JOB


rule probe:
    """Evaluate the points that a probe chooses on each problem of one dimension."""
    input:
        unpack(study.inputs),
    output:
        "results/store/probe/{job}/data.h5",
    log:
        "results/store/probe/{job}/job.log",
    benchmark:
        "results/store/probe/{job}/benchmark.jsonl"
    resources:
        **study.resources,
    shell:
        RUN_JOB


rule pretrain:
    """Train a representation on generated functions, before it sees the study."""
    input:
        unpack(study.inputs),
    output:
        "results/store/pretrain/{job}/data.h5",
    log:
        "results/store/pretrain/{job}/job.log",
    benchmark:
        "results/store/pretrain/{job}/benchmark.jsonl"
    resources:
        **study.resources,
    shell:
        RUN_JOB


rule represent:
    """Turn a probe's evaluations into what a model reads, such as features or images."""
    input:
        unpack(study.inputs),
    output:
        "results/store/represent/{job}/data.h5",
    log:
        "results/store/represent/{job}/job.log",
    benchmark:
        "results/store/represent/{job}/benchmark.jsonl"
    resources:
        **study.resources,
    shell:
        RUN_JOB
