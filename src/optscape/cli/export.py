"""`optscape export`: a study's method as a selector, its features as CSV, runs as logs, or all as ASlib."""

import argparse
import os
import sys
from pathlib import Path

from optscape.cli import Commands, print_csv
from optscape.core.errors import InputError


def register(commands: Commands) -> None:
    """Add the subcommand and its options."""
    parser = commands.add_parser(
        "export",
        help="save a finished study's method as a selector, or its features, runs or ASlib scenario",
        description="Fit a method once more, on the test rows too, and save it for `predict` and `minimize`.",
    )
    add = parser.add_argument
    add("study", help="its folder in results/, such as NAME or NAME/earlier/1")
    add("method", nargs="?", help="needed if the study has several")
    add("--split", help="the split that says which rows validate; by default, the first")
    add("--seed", type=int, help="by default, the first")
    add("-o", "--output", type=Path, help="by default a file or folder in results/STUDY/")
    instead = parser.add_mutually_exclusive_group().add_argument
    instead("--features", action="store_true", help="save the method's features or embeddings, as CSV")
    instead("--coco", action="store_true", help="save the live solvers' runs, as logs for cocopp")
    instead("--aslib", action="store_true", help="save the features, results and folds as an ASlib scenario")
    parser.set_defaults(action=export)


def export(options: argparse.Namespace) -> None:
    """Write what the options ask for, and say where."""
    # As in every job, so that a fit does not depend on the number of cores.
    os.environ.setdefault("OMP_NUM_THREADS", "1")
    from optscape.core.provenance import reads

    try:
        # Its jobs run in this process, after the user's modules have been imported.
        with reads.watching():
            print(f"Wrote {_write(options)}", file=sys.stderr)
    except OSError as error:
        raise InputError(
            f"{options.output or error.filename}: cannot be written ({error.strerror})"
        ) from None


def _new_folder(path: Path) -> Path:
    if path.exists() and (path.is_file() or any(path.iterdir())):
        raise InputError(f"{path} exists and is not empty; name a new folder")
    return path


def _write(options: argparse.Namespace) -> Path:
    from optscape.core import atomic, own_files
    from optscape.pipeline.store import export

    method = options.method or ("oracle" if options.coco else None)
    folder = export.results_folder(options.study)
    if options.coco and export.is_benchmark(folder):
        export.export_traces(folder, path := _new_folder(options.output or folder / "coco"))
        return path
    entry = export.finished_entry(options.study, method, options.split, options.seed, options.aslib)
    if options.coco or options.aslib:
        path = _new_folder(options.output or folder / ("coco" if options.coco else "aslib"))
        if options.coco:
            export.export_runs(entry, path)
        else:
            export.export_scenario(entry, folder.parts[1], path)
            about = f"those of {entry.method}" if export.reads_vector(entry) else "only the dimension"
            print(f"The scenario's features are {about}.", file=sys.stderr)
        return path
    name = entry.method.replace("/", "-") + (".features.csv" if options.features else ".selector")
    path = options.output or folder / name
    # Only a file that was named on purpose may be the user's own.
    with (
        atomic.replacing(path)
        if options.output
        else own_files.writing(path, "name a file with -o") as partial
    ):
        if options.features:
            with partial.open("w", encoding="utf-8", newline="") as file:
                print_csv(*export.export_features(entry), file)
        else:
            export.export(options.study, entry.method, split=entry.split, seed=options.seed).save(partial)
    return path
