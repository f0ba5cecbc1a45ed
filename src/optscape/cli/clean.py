"""`optscape clean`: the artefacts that no result uses."""

import sys

from optscape.cli import Commands


def register(commands: Commands) -> None:
    """Add the subcommand and its options."""
    parser = commands.add_parser(
        "clean",
        help="list the artefacts that no result uses; with --delete, remove them",
        description="List what is in results/store/ but behind no report or unfinished run in results/.",
    )
    parser.add_argument("--delete", action="store_true", help="remove them")
    parser.add_argument(
        "--earlier",
        action="store_true",
        help="also those that only the reports in results/NAME/earlier/ use; the reports themselves stay",
    )
    parser.set_defaults(action=lambda options: clean(options.delete, options.earlier))


def clean(delete: bool, earlier: bool) -> None:
    """Print each unused artefact with its size, after removing it if `delete` is set."""
    from optscape.pipeline.store.cleaning import remove_unused, unused

    sizes = remove_unused(earlier) if delete else unused(earlier)
    for folder, size in sizes.items():
        print(f"{size / 1e6:10.1f} MB  {folder}")
    total = f"{len(sizes)} unused artefacts, {sum(sizes.values()) / 1e6:,.1f} MB"
    advice = f" `optscape clean{' --earlier' * earlier} --delete` removes them." * bool(sizes)
    print(f"Removed {total}." if delete else f"Found {total}.{advice}", file=sys.stderr)
    if not earlier and (kept := sum(size for folder, size in unused(True).items() if folder not in sizes)):
        print(f"Earlier runs keep {kept / 1e6:,.1f} MB more, which --earlier includes.", file=sys.stderr)
