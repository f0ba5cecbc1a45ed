# Snakemake reads these defaults because they stand beside the Snakefile. They override any --profile.
scheduler: greedy  # The jobs are alike, and the default solver starts a process for each decision.
rerun-triggers: mtime  # An artefact's name already covers its code, settings and inputs.
keep-going: true  # One failing method leaves the others to finish.

# The store has its own records and locks, which a killed run cannot leave stale.
nolock: true
ignore-incomplete: true
drop-metadata: true
# An artefact appears whole or not at all, so one that exists after a failure is an earlier, good one.
keep-incomplete: true
