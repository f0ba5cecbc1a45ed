# suite ─┬─ benchmark ── performance ───────┐
#        └─ probe ── represent ── (learn) ──┴─ fit ── score ── report ── publish
#
# The study's configuration decides the jobs: see docs/architecture.md.
import sys

from optscape.pipeline.workflow import Run, artefact

study = Run(config)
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
    study.freeze()
    if workflow.local_exec:
        # This limit on submissions is for clusters, and it keeps a timer going for every finished job.
        workflow.scheduler.job_rate_limiter = None


onsuccess:
    print(f"The report is {study.folder / 'report.html'}", file=sys.stderr)
