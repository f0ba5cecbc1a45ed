"""`optscape list`: the studies and components."""

from pathlib import Path

from optscape.cli import Commands

GROUPS = ("study", "suite", "optimizer", "performance", "probe", "representation", "model", "split", "scale")


def register(commands: Commands) -> None:
    """Add the subcommand."""
    listing = commands.add_parser("list", help="list the studies and components, or one's settings")
    listing.add_argument("group", nargs="?", choices=GROUPS, help="by default, all of them")
    listing.add_argument("name", nargs="?", help="show this one's settings")
    listing.set_defaults(action=lambda options: list_components(options.group, options.name))


def list_components(group: str | None, name: str | None) -> None:
    """Print one file's settings, or a line for each file of one group or of all."""
    import yaml

    from optscape.pipeline.planning.catalog import Catalog

    catalog = Catalog(Path.cwd())
    if group and name:
        plain = group in ("study", "scale")
        settings = catalog.read(catalog.file(group, name))[0] if plain else catalog.component(group, name)
        print(f"# {catalog.summary(group, name)}\n{yaml.safe_dump(settings, sort_keys=False)}", end="")
        return
    for kind in [group] if group else GROUPS:
        for choice in catalog.files(kind):
            print(f"{f'{kind}={choice}':<28}{catalog.summary(kind, choice)}")
