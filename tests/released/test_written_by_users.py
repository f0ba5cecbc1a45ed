"""What users wrote by following release 0.3.0's docs, or copied from its conf/, still works."""

import argparse
import ast
import json
import pkgutil
import re
import shlex
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
from scipy.optimize import Bounds

import optscape
from optscape.cli import main
from optscape.cli.run import split_arguments
from optscape.core.catalog import GROUPS, defaults
from optscape.core.targets import resolve
from optscape.pipeline.planning.catalog import Catalog
from optscape.pipeline.planning.study import load_study


@pytest.fixture(scope="module")
def docs(released):
    pages = sorted((released / "release").rglob("*.md"))
    return "\n".join(page.read_text(encoding="utf-8") for page in pages).replace("\\\n", "")


def blocks(docs, language):
    return re.findall(rf"```{language}\n(.*?)```", docs, re.DOTALL)


def commands(docs):
    """The words after `optscape`, of each command in a block, and of each `run` within a sentence."""
    lines = re.findall(r"(?:^|&& )optscape ([^#&>\n]*)", "\n".join(blocks(docs, "sh")), re.MULTILINE)
    lines += re.findall(r"`optscape (run[^`]*|\w+ [^`]*)`", docs)
    return [shlex.split(line) for line in dict.fromkeys(lines)]


def test_every_import_and_dotted_name_of_the_docs_resolves(docs):
    names = set(re.findall(r"\boptscape(?:\.\w+)+", docs))
    for node in (node for block in blocks(docs, "python") for node in ast.walk(ast.parse(block))):
        if isinstance(node, ast.ImportFrom) and node.module.startswith("optscape"):
            names |= {f"{node.module}.{alias.name}" for alias in node.names}
    assert {"optscape.Search", "optscape.optimizers.biobjective.base.TwoObjectives"} < names
    for name in names:
        pkgutil.resolve_name(name)


@pytest.mark.parametrize("page", ["README", "minimize", "solvers", "features", "biobjective", "cec2014"])
def test_the_programs_of_a_page_run(released, page, project):
    [path] = (released / "release").rglob(f"{page}.md")
    programs, names = blocks(path.read_text(encoding="utf-8"), "python"), {"__name__": "program"}
    exec("\n".join(programs), names)
    assert names["optscape"] is optscape


def test_minimize_takes_the_arguments_and_gives_the_fields_of_its_tables(released, tmp_path):
    def listed(heading):
        table = page.partition(f"| {heading} |")[2].partition("\n\n")[0]
        return set(re.findall(r"`(\w+)`", " ".join(re.findall(r"^\|(.*?)\|", table, re.MULTILINE))))

    def bowl(x):
        return float(np.log(x[0]) ** 2 + (x[1] - 1) ** 2)

    page, bounds = (released / "release/docs/minimize.md").read_text(encoding="utf-8"), [(0.01, 10), (-2, 2)]
    advice, seen = optscape.recommend(bowl, bounds), []
    assert all([advice.solvers, advice.reason, 0 <= advice.confidence <= 1])
    with ThreadPoolExecutor(2) as executor:
        arguments = {
            "bounds": Bounds(*np.transpose(bounds)),
            "seed": 3,
            "target": 1e-6,
            "x0": [5, 0],
            "log": [0],
            "callback": lambda state: seen.append((state.x, state.fun, state.nfev)),
            "evaluations": advice.evaluations,
            "journal": tmp_path / "run.csv",
            "workers": 2,
            "executor": executor,
            "selector": False,
        }
        result = optscape.minimize(bowl, budget=300, **arguments)
    assert arguments.keys() == listed("Argument")
    assert {"xs", "schedule"} < listed("Field") <= result.keys()
    assert (result.success, result.status, result.fun <= 1e-6) == (True, 0, True)
    assert seen[-1][1] == result.fun


def test_the_commands_of_minimize_run(released, tmp_path):
    (tmp_path / "model.py").write_text("def cost(x):\n    return (x**2).sum() + 1")
    (tmp_path / "simulate.py").write_text("print('cost =', sum(map(float, input().split())))")
    page = (released / "release/docs/minimize.md").read_text(encoding="utf-8")
    function, program = (words for words in commands(page) if words[0] == "minimize")
    program[2] = program[2].replace("python", f"{sys.executable} -S")
    for words, cost in ((function, lambda x: np.dot(x, x) + 1), (program, sum)):
        command = [sys.executable, "-m", "optscape", *words, "--budget", "12"]
        result = json.loads(subprocess.run(command, cwd=tmp_path, capture_output=True, check=True).stdout)
        assert (result["nfev"], result["fun"]) == (12, pytest.approx(cost(result["x"])))


def test_every_command_of_the_docs_is_parsed(docs, monkeypatch):
    parse, reached = argparse.ArgumentParser.parse_known_args, []

    def parse_only(parser, *arguments):
        options, rest = parse(parser, *arguments)
        options.action = reached.append
        return options, rest

    monkeypatch.setattr(argparse.ArgumentParser, "parse_known_args", parse_only)
    assert [main(words) for words in commands(docs)] == [0] * len(reached)
    assert len({options.command for options in reached}) == 10


def test_every_study_of_the_docs_is_planned(docs, project, data, monkeypatch):
    for block in (*blocks(docs, "python"), *blocks(docs, "yaml")):
        if (name := re.match(r"# (\S+\.(py|yaml))\n", block)) and not Path(name[1]).exists():
            Path(name[1]).parent.mkdir(parents=True, exist_ok=True)
            Path(name[1]).write_text(block)
    # The files that the docs suppose a reader to have.
    exec(Path("experiments.py").read_text(), {})
    Path("runs").mkdir()
    for name in ("a", "b"):
        x = np.random.default_rng(ord(name)).uniform(-1, 1, (6, 4, 8, 2))
        np.savez(f"runs/{name}.npz", x=x, y=(x**2).sum(axis=3), repetition=np.arange(6))
    for module in ("beams", "my_models"):
        monkeypatch.delitem(sys.modules, module, raising=False)

    runs = [split_arguments(words[1:])[0] for words in commands(docs) if words[0] == "run"]
    # Two of them go with files of other kinds than the tutorial's: COCO logs, and a table of run times.
    others = ["performance.path=[kerschke2019,exdata]"], ["performance.path=results.csv"]
    runs = [overrides for overrides in runs if overrides[-1:] not in others]
    assert len(runs) > 25
    catalog = Catalog(project)
    for overrides in runs:
        assert load_study([*overrides, "scale=smoke"], catalog).entries, overrides


def test_copies_of_its_yaml_files_work(released, tmp_path, monkeypatch, data):
    monkeypatch.setattr(sys, "path", [*sys.path])
    shutil.copytree(released / "release/conf", tmp_path / "conf")
    catalog = Catalog(tmp_path)
    for group in GROUPS:
        names = [path.stem for path in (tmp_path / "conf" / group).iterdir()]
        for name, settings in zip(names, catalog.components(group, names), strict=True):
            assert set(settings) == {"_target_", *defaults(resolve(settings["_target_"]))}, name
    for study in (path.stem for path in (tmp_path / "conf/study").iterdir()):
        # The tutorial's samples are needed for `files`, which the docs' commands plan.
        assert study == "files" or load_study([f"study={study}", "scale=smoke"], catalog).entries
