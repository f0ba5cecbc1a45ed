"""All that the Snakefile needs to know."""

import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from optscape.core.errors import InputError
from optscape.pipeline.catalog import Catalog
from optscape.pipeline.overrides import from_snakemake
from optscape.pipeline.plan import Plan
from optscape.pipeline.publish import RECEIPT
from optscape.pipeline.store import DATA, STORE
from optscape.pipeline.study import load_study


class Run:
    def __init__(self, config: Mapping[str, Any]) -> None:
        try:
            self._plan = Plan(load_study(from_snakemake(config), Catalog(Path.cwd())))
        except InputError as error:
            sys.exit(f"error: {error}")
        self.folder = STORE.parent / self._plan.study.name
        self.report = str(self._plan.report.output)
        self.receipt = str(self.folder / f"{RECEIPT}{self._plan.report.hash}")

    def inputs(self, wildcards: Any) -> list[str]:
        job = self._plan.jobs[wildcards.job.rpartition("-")[2]]
        return list(dict.fromkeys(str(other.output) for others in job.inputs.values() for other in others))

    def freeze(self) -> None:
        for job in self._plan.jobs.values():
            if not job.output.exists() or not job.spec.exists():
                job.freeze()


def artefact(rule: str) -> str:
    return str(STORE / rule / "{job}" / DATA)
