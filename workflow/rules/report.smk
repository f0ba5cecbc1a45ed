rule report:
    """Compare the methods, and write the page."""
    input:
        study.inputs,
    output:
        touch(marker("report")),
    resources:
        **study.resources("report"),
    shell:
        RUN_JOB


rule publish:
    """Copy the latest report to results/<name>/."""
    input:
        study.report,
    output:
        rules.all.input,
    localrule: True
    shell:
        "{sys.executable:q} -m optscape.pipeline.store.publish {input:q} {output[0]:q}"
