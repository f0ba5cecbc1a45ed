rule benchmark:
    """Run one solver on the suite in one dimension."""
    input:
        unpack(study.inputs),
    output:
        "results/store/benchmark/{job}/data.h5",
    log:
        "results/store/benchmark/{job}/job.log",
    benchmark:
        "results/store/benchmark/{job}/benchmark.jsonl"
    resources:
        **study.resources,
    shell:
        RUN_JOB


rule tabulate:
    """Make the performance table, from solver runs or a published file."""
    input:
        unpack(study.inputs),
    output:
        "results/store/performance/{job}/data.h5",
    log:
        "results/store/performance/{job}/job.log",
    benchmark:
        "results/store/performance/{job}/benchmark.jsonl"
    localrule: True
    shell:
        RUN_JOB
