rule report:
    """Compare the methods, and write the page."""
    input:
        unpack(study.inputs),
    output:
        "results/store/report/{job}/data.h5",
    log:
        "results/store/report/{job}/job.log",
    benchmark:
        "results/store/report/{job}/benchmark.jsonl"
    resources:
        **study.resources,
    shell:
        RUN_JOB


rule publish:
    """Copy the report's files to results/<name>/.

    They are not outputs, because Snakemake would delete a file of the user's that has one of their names.
    """
    input:
        study.report,
    output:
        study.receipt,
    localrule: True
    shell:
        "{sys.executable:q} -m optscape.pipeline.store.publish {input:q} {output:q}"
