"""`optscape run`: runs a study through Snakemake."""

import json
import re
import signal
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from optscape.cli import Commands
from optscape.cli.listing import GROUPS
from optscape.core.bundle import BUNDLE

# Snakemake options that are followed by `key=value` words of their own.
_TAKES_PAIRS = re.compile(r"--(config|(default-)?resources|res|set-[\w-]+)|-C")
# The words that are overrides even after one of those.
_OVERRIDE = re.compile(rf"({'|'.join(GROUPS)}|seed|name|methods|train|test|device|fits_per_gpu)[=.]")


def register(commands: Commands) -> None:
    """Add the command to the parser."""
    commands.add_parser(
        "run",
        help="run a study, and write its report to results/",
        usage="optscape run [KEY=VALUE ...] [SNAKEMAKE OPTIONS]",
        description="Run a study. Commas in a value sweep. Options with dashes go to Snakemake.",
        epilog="example: optscape run study=prager2022 model=mlp,rf model.lr=0.01,0.001 --cores 8",
        allow_abbrev=False,
    ).set_defaults(action=lambda arguments: run_study(*split_arguments(arguments.words)), words=[])


def split_arguments(words: Sequence[str]) -> tuple[list[str], list[str]]:
    """Separate the study's overrides from Snakemake's options.

    >>> split_arguments(["--cores", "2", "model=rf", "--resources", "mem_mb=900", "seed=1"])
    (['model=rf', 'seed=1'], ['--cores', '2', '--resources', 'mem_mb=900'])
    """
    overrides: list[str] = []
    options: list[str] = []
    last_option = ""
    for word in words:
        last_option = word if word.startswith("-") else last_option
        pair = not word.startswith("-") and ("=" in word or not last_option)
        ours = pair and (_OVERRIDE.match(word) or not _TAKES_PAIRS.fullmatch(last_option))
        (overrides if ours else options).append(word)
    return overrides, options


def with_shipped_profiles(options: Sequence[str]) -> list[str]:
    """Let `--profile slurm` name the profile that ships, unless this folder has one of that name."""
    words = [
        part for word in options for part in (word.split("=", 1) if word.startswith("--profile=") else [word])
    ]
    shipped = {path.name: str(path) for path in (BUNDLE / "workflow" / "profiles").iterdir()}
    return [
        shipped.get(word, word) if option == "--profile" and not any(Path(word).glob("*.yaml")) else word
        for option, word in zip(["", *words], words, strict=False)
    ]


def run_study(overrides: Sequence[str], options: Sequence[str] = ()) -> int:
    """Run the study that the overrides describe, with these Snakemake options, and return the exit status."""
    import snakemake  # Without it, as in optscape-slim, this says what to install.

    with tempfile.TemporaryDirectory() as folder:
        # In a file, because Snakemake's --config takes no dotted keys and drops `${...}` on a cluster.
        config = Path(folder, "overrides.json")
        config.write_text(json.dumps({"overrides": list(overrides)}), encoding="utf-8")
        ours = ["--configfile", str(config), "--cores", "all", "--snakefile", str(BUNDLE / "Snakefile")]
        command = [sys.executable, "-m", snakemake.__name__, *ours, *with_shipped_profiles(options)]
        with subprocess.Popen(command) as snakemake:
            # Ctrl-C reaches Snakemake too, which needs time to cancel the jobs that it has submitted.
            handlers = {
                signal.SIGINT: signal.signal(signal.SIGINT, signal.SIG_IGN),
                signal.SIGTERM: signal.signal(signal.SIGTERM, lambda *_: snakemake.terminate()),
            }
            status = snakemake.wait()
        for number, handler in handlers.items():
            signal.signal(number, handler)
        return status if status >= 0 else 128 - status
