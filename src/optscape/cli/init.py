"""`optscape init`: a small study with a plug-in of each kind, to edit."""

import sys
from pathlib import Path

from optscape.cli import Commands
from optscape.core.errors import InputError

STARTER = Path(__file__).with_name("starter")


def register(commands: Commands) -> None:
    """Add the subcommand."""
    parser = commands.add_parser("init", help="write a small study of your own, with a plug-in of each kind")
    parser.add_argument("folder", nargs="?", type=Path, default=Path(), help="by default, this one")
    parser.set_defaults(action=lambda options: write_starter(options.folder))


def write_starter(folder: Path) -> None:
    """Copy the starter's files into a folder, unless one of them exists there."""
    sources = sorted(path for path in STARTER.rglob("*") if path.is_file())
    files = {folder / str(path.relative_to(STARTER)).removesuffix(".in"): path for path in sources}
    if taken := [str(path) for path in files if path.exists()]:
        raise InputError(f"nothing was written, because these exist: {', '.join(taken)}")
    try:
        for path, source in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(source.read_bytes())
    except OSError as error:
        raise InputError(f"{error.filename}: cannot be written ({error.strerror})") from None
    print(
        f"Wrote my_study.py and conf/. In {folder.resolve()}, run: optscape run study=mine", file=sys.stderr
    )
