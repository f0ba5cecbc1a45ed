# Snakemake reads these defaults because they stand beside the Snakefile.
scheduler: greedy  # the jobs are alike, and the default solver costs a process per decision
rerun-triggers: mtime  # an artefact's name already covers its code, settings and inputs
rerun-incomplete: true
