"""`optscape run` and `optscape.run`: run a study through Snakemake."""

import json
import os
import re
import signal
import subprocess
import sys
import tempfile
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from optscape.cli import Commands
from optscape.cli.listing import GROUPS
from optscape.core.bundle import BUNDLE
from optscape.core.errors import InputError

# Snakemake options that are followed by `key=value` words of their own.
_TAKES_PAIRS = re.compile(r"--(config|(default-)?resources|res|set-[\w-]+)|-C")
# The words that are overrides even after one of those.
_OVERRIDE = re.compile(rf"({'|'.join(GROUPS)}|seed|name|methods|train|test|device|fits_per_gpu)[=.]")
# The line with which a run names a job that failed.
_FAILED_JOB = re.compile(r"error: \S+ failed: ")
# So many lines of a failed run's output are kept.
_LAST_LINES = 200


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
    with _snakemake(overrides, options) as snakemake:
        # Ctrl-C reaches Snakemake too, which needs time to cancel the jobs that it has submitted.
        handlers = {
            signal.SIGINT: signal.signal(signal.SIGINT, signal.SIG_IGN),
            signal.SIGTERM: signal.signal(signal.SIGTERM, lambda *_: snakemake.terminate()),
        }
        status = snakemake.wait()
    for number, handler in handlers.items():
        signal.signal(number, handler)
    return status if status >= 0 else 128 - status


def run(*overrides: str, cores: int | None = None, profile: str | None = None, progress: bool = True) -> Any:
    """Run a study as `optscape run` does, and return its results.

    The jobs run in other processes, so this works in a notebook, in a thread, and in a script without a
    `__main__` guard. Plug-ins have to be in files of the current folder, where `results/` is written.

    Parameters
    ----------
    *overrides : str
        Settings of the form "key=value", one in each argument.
    cores : int, optional
        The number of jobs that run at once. By default, one for each core.
    profile : str, optional
        A profile of Snakemake, such as "slurm".
    progress : bool, default True
        Whether to print the run's output as it comes.

    Returns
    -------
    dict
        What `optscape.load` reads from the study's folder: the data frames `scores`, `choices` and
        `costs`, and the settings as `config`.

    Raises
    ------
    ValueError
        If a setting or an input file is wrong. No job has run then.
    RuntimeError
        If a job fails. The same call carries on from there.

    Examples
    --------
    >>> scores = run("study=quickstart", "model=rf", cores=2)["scores"]  # doctest: +SKIP
    """
    from optscape.pipeline.planning.catalog import Catalog
    from optscape.pipeline.planning.study import study_name
    from optscape.pipeline.store import STORE
    from optscape.pipeline.store.artefacts import load

    if wrong := [word for word in overrides if not isinstance(word, str)]:
        raise InputError(f"{wrong[0]!r} is no override: pass each as a string, such as 'model=rf'")
    if cores is not None and not (str(cores).isdecimal() and int(cores) > 0):
        raise InputError(f"cores={cores!r}: must be a whole number above 0")
    folder = (STORE.parent / study_name(overrides, Catalog(Path.cwd()))).absolute()
    options = [f"--{key}={value}" for key, value in {"cores": cores, "profile": profile}.items() if value]
    # Snakemake's account of each job would fill a notebook. The count of finished jobs remains.
    options += ["--quiet", "rules", "host"]
    output: deque[str] = deque(maxlen=_LAST_LINES)
    piped = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with _snakemake(overrides, options, **piped, errors="replace", start_new_session=True) as snakemake:
        try:
            for line in snakemake.stdout or ():
                output.append(line)
                if progress:
                    print(line, end="", file=sys.stderr)
        except BaseException:
            # As Ctrl-C in a terminal does, this reaches Snakemake and all of its jobs.
            with suppress(ProcessLookupError):
                os.killpg(snakemake.pid, signal.SIGINT)
            snakemake.communicate()
            raise
    if snakemake.returncode:
        raise _failure(list(output), snakemake.returncode)
    return load(folder)


def _failure(output: list[str], status: int) -> Exception:
    """The exception for a run that ended with these lines."""
    if failed := [line.removeprefix("error: ") for line in output if _FAILED_JOB.match(line)]:
        return RuntimeError("".join(failed).strip())
    _, refused, cause = f"\n{''.join(output)}".partition("\nerror: ")
    if refused:
        return InputError(cause.strip())
    return RuntimeError(f"the run ended with status {status}:\n{''.join(output[-30:]).strip()}")


@contextmanager
def _snakemake(
    overrides: Sequence[str], options: Sequence[str], **how: Any
) -> Iterator["subprocess.Popen[str]"]:
    """Start Snakemake on a study, and wait for it after the block. `how` goes to `subprocess.Popen`."""
    import snakemake  # Without it, as in optscape-slim, this says what to install.

    with tempfile.TemporaryDirectory() as folder:
        # In a file, because Snakemake's --config takes no dotted keys and drops `${...}` on a cluster.
        config = Path(folder, "overrides.json")
        config.write_text(json.dumps({"overrides": list(overrides)}), encoding="utf-8")
        ours = ["--configfile", str(config), "--cores", "all", "--snakefile", str(BUNDLE / "Snakefile")]
        command = [sys.executable, "-m", snakemake.__name__, *ours, *with_shipped_profiles(options)]
        with subprocess.Popen(command, **how) as process:
            yield process
