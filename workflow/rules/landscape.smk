rule build_environment:
    """Install a library that cannot share the main environment."""
    input:
        study.inputs,
    output:
        artefact("environment"),
    localrule: True
    shell:
        RUN_JOB


rule probe:
    """Spend evaluations on each case of one dimension."""
    input:
        study.inputs,
    output:
        artefact("probe"),
    shell:
        RUN_JOB


rule pretrain:
    """Train a representation on data of its own."""
    input:
        study.inputs,
    output:
        artefact("pretrain"),
    shell:
        RUN_JOB


rule represent:
    """Turn one probe's rows into what a model reads."""
    input:
        study.inputs,
    output:
        artefact("represent"),
    shell:
        RUN_JOB
