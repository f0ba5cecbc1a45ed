"""`optscape performance`: the table that logs and CSV files give."""

import argparse
import sys

from optscape.cli import Commands, print_csv
from optscape.core.errors import InputError


def register(commands: Commands) -> None:
    """Add the command and its options."""
    parser = commands.add_parser(
        "performance",
        help="print the ERTs, precisions or AOCCs in COCO logs, IOHprofiler logs or CSV files",
        description="Print a row for each solver on each problem, as CSV. See docs/reference/logs.md.",
    )
    add = parser.add_argument
    add(
        "path", nargs="+", help="a folder, an archive, a CSV file or kerschke2019; NAME=PATH names its solver"
    )
    add("--suite", help="only the results of this suite, such as bbob or bbob-mixint")
    add("--target", type=float, help="for logs: the distance to the optimum that counts as success (0.01)")
    add("--instances", type=_numbers, help="only these, such as 1-5 or 1,3,41-50")
    add("--repeats", choices=("all", "first"), help="which runs on one instance count (all)")
    add("--failed-runs", choices=("spent", "last-record"), help="what a failed run is charged (spent)")
    add(
        "--measure",
        choices=("ert", "runs", "minimise", "maximise", "precision", "aocc"),
        help="what a CSV file's values are; or precision or aocc, for logs",
    )
    add("--budget-per-dimension", type=int, metavar="N", help="where precision and aocc are taken (1000)")
    add("--column", help="the column of values, in a long CSV file that has several")
    add("--only", action="append", metavar="SOLVER", help="keep this solver; may be repeated")
    parser.set_defaults(action=print_performance)


def print_performance(options: argparse.Namespace) -> None:
    """Print the table. It opens with a column of suites if the files hold several."""
    from optscape.performance.files.performance import Files
    from optscape.performance.files.results import describe_missing

    given = {key: value for key, value in vars(options).items() if key in Files.model_fields}
    files = Files(**{key: value for key, value in given.items() if value is not None})
    if options.budget_per_dimension and not files.at_budget:
        raise InputError("--budget-per-dimension needs --measure precision or --measure aocc")
    results = files.results()
    measure = "quality" if results.measure in ("minimise", "maximise") else results.measure
    header = ["suite", "function", "dimension", "solver", measure]
    rows = (
        [*cell.problem[:2], cell.problem.dimension or "", cell.solver, results.value(cell)]
        for cell in results.cells()
        if cell in results.runs
    )
    first = 0 if len(results.suites) > 1 else 1
    print_csv(header[first:], (row[first:] for row in rows))
    absent = [cell for cell in results.cells() if cell not in results.runs]
    for note in results.remarks + ([describe_missing(absent)] if absent else []):
        print(f"note: {note}", file=sys.stderr)


def _numbers(text: str) -> list[int]:
    """Expand a list of numbers and spans, such as 1,3,41-50."""
    spans = [part.partition("-") for part in text.split(",")]
    if not all(
        len(end) < 7 and end.strip().isdecimal() for a, dash, b in spans for end in (a, b if dash else a)
    ):
        raise argparse.ArgumentTypeError(f"'{text}' should be like 1-5 or 1,3,41-50")
    return [number for first, _, last in spans for number in range(int(first), int(last or first) + 1)]
