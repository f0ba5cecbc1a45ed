# suite ─┬─ benchmark ── performance ───────┐
#        └─ probe ── represent ── (learn) ──┴─ fit ── score ── report ── publish
#
# The study's configuration decides the jobs: see docs/architecture.md, and docs/guides/cluster.md for GPUs and SLURM.
# The wildcard {job} is a label and a hash of all that decides the job's result.
import sys

from optscape.pipeline.running.workflow import load

study = load(config, workflow)

# Our executor does the same work in a fork, which starts faster: see pipeline/running/executor.py.
RUN_JOB = "{sys.executable:q} -m optscape.pipeline {output:q} > {log:q} 2>&1"


rule all:
    input:
        study.receipt,


include: "workflow/rules/performance.smk"
include: "workflow/rules/landscape.smk"
include: "workflow/rules/models.smk"
include: "workflow/rules/portfolio.smk"
include: "workflow/rules/report.smk"


onstart:
    study.start()


onsuccess:
    if study.receipt.exists():
        print(f"The report is {study.receipt.with_name('report.html')}", file=sys.stderr)


onerror:
    study.report_failures()
