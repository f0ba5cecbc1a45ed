#!/usr/bin/env bash
# Writes project.tar.xz with release 0.3.0: tests/released/write.sh CHECKOUT_OF_0.3.0
set -euo pipefail
release=$(realpath "$1") archive=$(dirname "$(realpath "$0")")/project.tar.xz
export PYTHONPATH=$release/src PYTHONDONTWRITEBYTECODE=1
optscape() { python -m optscape "$@"; }
cd "$(mktemp -d)"

# The starter, with its results and store.
optscape init
optscape run study=mine suite.dimensions=2 probe.repetitions=2 model.n_estimators=3 split=family --cores 1
optscape export mine trees -o trees.selector
optscape export mine static_schedule -o schedule.selector
optscape export mine --features -o trees.features.csv

# A selector of each other kind, and a table of each other kind. Only these files are kept of their studies.
mkdir other tables
small=(scale=smoke 'suite.functions=[1,3,8]' suite.dimensions=2 split=function split.folds=null 'performance.solvers=[de,slsqp]')
selector() { (cd other && python - "$@") <<'PYTHON'
import shutil, sys
from pathlib import Path
from optscape.pipeline.catalog import Catalog
from optscape.pipeline.export import export, finished_entry, score_job
from optscape.pipeline.study import load_study

name, *overrides = sys.argv[1:]
Path("results", name).mkdir(parents=True)
Path("results", name, "config.yaml").write_text(load_study(overrides, Catalog()).resolved())
export(name).save(f"../{name}.selector")
table = score_job(finished_entry(name, None)).inputs["performance"][0].output
shutil.copy(table, f"../tables/{name}.h5")
PYTHON
}
selector network "${small[@]}" model=mlp model.width=4 model.hedge=true split.scope=per_dimension
selector sequential "${small[@]}" performance=relative performance.budget_per_dimension=40 \
    probe=lines probe.lines=3 representation=profiles model=sequential model.width=4
selector learned "${small[@]::5}" performance=identity split=instance probe=trajectory \
    probe.budget_per_dimension=100 representation=autoencoder representation.size=4 model=knn
selector pretrained "${small[@]}" representation=deep_ela representation.width=8 model=rf model.trees=2
selector contour "${small[@]}" probe=grid representation=contour representation.pixels=16 \
    model=cnn model.width=2 model.search=null
selector biobjective scale=smoke study=contour_biobjective 'suite.functions=[ZDT1,MMF1,MMF2]' \
    'performance.solvers=[mole,nsga2]' 'methods=[ela_knn]' split=repetition

# What each selector decides on samples of four problems, how sure it is, and the size of its model's input.
python - <<'PYTHON'
import json
from pathlib import Path
import numpy as np
import optscape
from optscape.core.probe import Batch
from optscape.core.rows import Case

decisions = {}
for path in sorted(Path().glob("*.selector")):
    selector, decisions[path.stem] = optscape.load(path, trusted=["my_study"]), []
    for function in (1, 2, 3, 8):
        problem = optscape.problem("biobjective" if path.stem == "biobjective" else "bbob", function, 2)
        batch = next(iter(selector.probe.observe(problem, Case(function, 2, 1, 0, 0), 0)))
        if selector.merged:
            parts = {key: np.repeat(getattr(batch, key), selector.merged, 0) for key in ("x", "y", "rows")}
            batch = Batch(bounds=batch.bounds, **parts)
        decision = selector.decide(batch)
        size = float(np.nansum(np.abs(selector.inputs(batch))))
        decisions[path.stem].append([decision.labels(selector.options)[0], float(decision.confidence[0]), size])
Path("decisions.json").write_text(json.dumps(decisions))
PYTHON

# A journal, which stands beside the archive.
rm -f "$(dirname "$archive")"/journal.csv
python - "$(dirname "$archive")"/journal.csv << 'PYTHON'
import sys
import numpy as np
import optscape

f = lambda x: np.nan if x[0] > 3 else float(abs(x[0] - 1) + (x[1] + 2) ** 2)
optscape.minimize(f, [(-5, 7), (-3, 4)], 40, journal=sys.argv[1])
PYTHON

# Every solver's settings, as a selector file holds them. They stand beside the archive too.
python - > "$(dirname "$archive")"/solvers.jsonl << 'PYTHON'
import json
import optscape
from optscape.core.targets import describe
from optscape.pipeline.catalog import Catalog

for name in Catalog().files("optimizer"):
    print(json.dumps(describe(optscape.optimizer(name))))
PYTHON

# The release's YAML files and user docs.
mkdir release
cp -r "$release"/conf "$release"/README.md "$release"/docs release
find release/docs -type f ! -name '*.md' -delete
rm -r other .snakemake
tar --sort=name --owner=0 --group=0 --numeric-owner -cf - . | xz -9e > "$archive"
