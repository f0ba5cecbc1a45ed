"""`optscape clean`: the artefacts that no current result uses."""

import sys

from optscape.cli import Commands


def register(commands: Commands) -> None:
    parser = commands.add_parser(
        "clean",
        help="list the artefacts that no current result uses; with --delete, remove them",
        description="List what is in results/store/ but behind no report or unfinished run in results/.",
    )
    parser.add_argument("--delete", action="store_true", help="remove them")
    parser.set_defaults(action=lambda options: clean(options.delete))


def clean(delete: bool) -> None:
    from optscape.pipeline.store.cleaning import remove_unused, size, unused

    sizes = remove_unused() if delete else {folder: size(folder) for folder in unused()}
    for folder, count in sizes.items():
        print(f"{count / 1e6:10.1f} MB  {folder}")
    total = f"{len(sizes)} unused artefacts, {sum(sizes.values()) / 1e6:,.1f} MB"
    advice = " `optscape clean --delete` removes them." * bool(sizes)
    print(f"Removed {total}." if delete else f"Found {total}.{advice}", file=sys.stderr)
