"""`optscape report`: one page on a run, from its journal."""

import argparse
from pathlib import Path

from optscape.cli import Commands


def register(commands: Commands) -> None:
    """Add the `report` command."""
    parser = commands.add_parser(
        "report", help="describe a run of minimize on one page, also while it is going"
    )
    parser.add_argument("journal", type=Path, help="the CSV file that `optscape minimize` or journal= keeps")
    parser.add_argument(
        "-o", "--output", type=Path, help="the page; by default the journal's name with .html"
    )
    parser.set_defaults(action=write)


def write(options: argparse.Namespace) -> None:
    """Write the page, and print its main findings."""
    from optscape.solve.report import report

    # A name from the journal must not reach a terminal as a control sequence.
    text = repr(report(options.journal, options.output))
    print("".join(each if each.isprintable() or each == "\n" else " " for each in text))
