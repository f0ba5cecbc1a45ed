"""The `optscape` command. Each subcommand is a module here with a `register(commands)` function.

A subcommand imports what it needs when it runs, so that the others start fast.
"""

import argparse
import csv
import os
import pkgutil
import sys
from collections.abc import Iterable, Sequence
from importlib import import_module
from typing import NamedTuple, TextIO, TypeAlias

from optscape.core.errors import InputError
from optscape.core.installation import MissingLibraryError
from optscape.core.names import as_text
from optscape.core.startup import collect_less_garbage

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command with these arguments, by default the process's own, and return its exit status."""
    if argv is None:
        collect_less_garbage()
    parser = argparse.ArgumentParser(
        prog="optscape", description="Describe black-box optimisation problems, and choose their solvers."
    )
    commands = parser.add_subparsers(dest="command", required=True)
    for module in pkgutil.iter_modules(__path__):
        import_module(f"{__name__}.{module.name}").register(commands)
    options, rest = parser.parse_known_args(_attach_negative_values(sys.argv[1:] if argv is None else argv))
    # A subcommand that sets a default for `words` gets the arguments that its parser does not know.
    if "words" in options:
        options.words = rest
    elif rest:
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    try:
        return options.action(options) or 0
    except (InputError, MissingLibraryError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130  # what a shell reports for SIGINT
    except BrokenPipeError:
        # The reader has gone, as `head` does. Python would fail again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141  # what a shell reports for SIGPIPE


def _attach_negative_values(words: Sequence[str]) -> list[str]:
    """Write `--bounds -5:5` as `--bounds=-5:5`, since argparse would take the value for another option."""
    joined: list[str] = []
    for word in words:
        if joined[-1:] in (["--bounds"], ["--x0"], ["--target"]) and not word.startswith("--"):
            joined[-1] += f"={word}"
        else:
            joined.append(word)
    return joined


class Range(NamedTuple):
    """One variable of `--bounds`."""

    low: float
    high: float
    log: bool
    integer: bool


def ranges(text: str) -> list[Range]:
    """Parse the value of `--bounds`: LOW:HIGH for each variable, with :log or :int after it."""
    try:
        parts = [part.strip().lower().split(":") for part in text.split(",")]
        if all({*flags} <= {"log", "int"} for _, _, *flags in parts):
            return [Range(float(a), float(b), "log" in flags, "int" in flags) for a, b, *flags in parts]
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"'{text}' should be like -5:5 or 0:1,2:8")


def print_csv(header: Iterable[str], rows: Iterable[Iterable[object]], file: TextIO | None = None) -> None:
    """Write a table, by default to standard output. A spreadsheet will not take its text for formulas."""
    writer = csv.writer(file or sys.stdout, lineterminator="\n")
    writer.writerow(map(as_text, header))
    writer.writerows([as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
