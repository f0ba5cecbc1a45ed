# suite ─┬─ benchmark ── performance ───────┐
#        └─ probe ── represent ── (learn) ──┴─ fit ── score ── report ── publish
#
# The study's configuration decides the jobs: see docs/architecture.md, and docs/cluster.md for GPUs and SLURM.
import os
import sys

from optscape.pipeline.running.workflow import load, marker

study = load(config, workflow)
RUN_JOB = "{sys.executable:q} -m optscape.pipeline {output:q}"


rule all:
    input:
        study.receipt,
        [study.folder / name for name in ("report.html", "scores.csv", "config.yaml")],


include: "workflow/rules/performance.smk"
include: "workflow/rules/landscape.smk"
include: "workflow/rules/models.smk"
include: "workflow/rules/report.smk"


onstart:
    study.start()


onsuccess:
    if os.path.exists(study.receipt):
        print(f"The report is {study.folder / 'report.html'}", file=sys.stderr)


onerror:
    study.salvage()
