rule learn:
    """Fit a learned representation to some folds."""
    input:
        study.inputs,
    output:
        artefact("learn"),
    shell:
        RUN_JOB


rule fit:
    """Fit one model to some folds."""
    input:
        study.inputs,
    output:
        artefact("fit"),
    shell:
        RUN_JOB


rule score:
    """Score one method's decisions on the test rows of every fold."""
    input:
        study.inputs,
    output:
        artefact("score"),
    shell:
        RUN_JOB
