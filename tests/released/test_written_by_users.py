"""What users wrote by following release 0.3.0's docs, or copied from its conf/, still works."""

import argparse
import ast
import pkgutil
import re
import shlex
import shutil
import sys
from pathlib import Path

import numpy as np
import pytest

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
