"""The `optscape` command. Each subcommand imports what it needs, so that the rest start fast."""

import argparse
import csv
import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from optscape.core.errors import InputError
from optscape.pipeline.bundle import BUNDLE

GROUPS = ("study", "suite", "optimizer", "performance", "probe", "representation", "model", "split", "scale")
# Snakemake options that are followed by `key=value` words of their own, and the words that are ours even so.
_TAKES_PAIRS = re.compile(r"--(config|(default-)?resources|res|set-[\w-]+)|-C")
_OURS = re.compile(rf"({'|'.join(GROUPS)}|seed|name|methods|train|test)[=.]")


def main(argv: Sequence[str] | None = None) -> int:
    parser = _parser()
    options, rest = parser.parse_known_args(argv)
    if rest and options.command != "run":
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    try:
        if options.command == "run":
            return run(rest)
        if options.command == "list":
            list_components(options.group, options.name)
        else:
            print_features(options.sample, options.objective)
    except InputError as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="optscape", description="Describe black-box optimisation problems, and choose their solvers."
    )
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser(
        "run",
        help="run a study, and write its report to results/",
        usage="optscape run [KEY=VALUE ...] [SNAKEMAKE OPTIONS]",
        description="Run a study. Commas in a value sweep. Options with dashes go to Snakemake.",
        epilog="example: optscape run study=prager2022 model=mlp,rf model.lr=0.01,0.001 --cores 8",
        allow_abbrev=False,
    )
    listing = commands.add_parser("list", help="list the studies and components, or one's settings")
    listing.add_argument("group", nargs="?", choices=GROUPS)
    listing.add_argument("name", nargs="?")
    features = commands.add_parser("features", help="print the 61 ELA features of a sample, as CSV")
    features.add_argument("sample", type=Path, help="a CSV file with a column per variable, and one for y")
    features.add_argument("--objective", metavar="COLUMN", help="the name of the column that holds y")
    return parser


def split_arguments(words: Sequence[str]) -> tuple[list[str], list[str]]:
    """Our overrides, and Snakemake's options.

    >>> split_arguments(["--cores", "2", "model=rf", "--resources", "mem_mb=900", "seed=1"])
    (['model=rf', 'seed=1'], ['--cores', '2', '--resources', 'mem_mb=900'])
    """
    overrides: list[str] = []
    options: list[str] = []
    last_option = ""
    for word in words:
        last_option = word if word.startswith("-") else last_option
        pair = not word.startswith("-") and ("=" in word or not last_option)
        ours = pair and (_OURS.match(word) or not _TAKES_PAIRS.fullmatch(last_option))
        (overrides if ours else options).append(word)
    return overrides, options


def run(words: Sequence[str]) -> int:
    overrides, options = split_arguments(words)
    with tempfile.TemporaryDirectory() as folder:
        # In a file, because Snakemake's --config takes no dotted keys and drops `${...}` on a cluster.
        config = Path(folder, "overrides.json")
        config.write_text(json.dumps({"overrides": overrides}), encoding="utf-8")
        ours = ["--configfile", str(config), "--cores", "all", "--snakefile", str(BUNDLE / "Snakefile")]
        return subprocess.run([sys.executable, "-m", "snakemake", *ours, *options], check=False).returncode


def list_components(group: str | None, name: str | None) -> None:
    import yaml

    from optscape.pipeline.catalog import Catalog

    catalog = Catalog(Path.cwd())
    if group and name:
        settings = (
            catalog.read(group, name) if group in ("study", "scale") else catalog.component(group, name)
        )
        print(f"# {catalog.summary(group, name)}\n{yaml.safe_dump(settings, sort_keys=False)}", end="")
        return
    for kind in [group] if group else GROUPS:
        for choice in catalog.files(kind):
            print(f"{f'{kind}={choice}':<28}{catalog.summary(kind, choice)}")


def print_features(sample: Path, objective: str | None) -> None:
    from optscape.representations.sample_file import read_sample

    x, y = read_sample(sample, objective)
    from optscape.representations.ela.features import features

    values = features(x, y)
    csv.writer(sys.stdout, lineterminator="\n").writerows([values.keys(), values.values()])
