"""Writing into a folder that also holds the user's files, without ever replacing one of those."""

import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from optscape.core.atomic import replacing
from optscape.core.errors import InputError
from optscape.core.provenance.fingerprint import sha256

#: Lists each file that optscape has written in the folder, in the format of `sha256sum`.
LEDGER = ".written"


def versions(path: Path) -> list[str]:
    """The digest of each file that optscape has written at this path, the latest last."""
    ledger = path.with_name(LEDGER)
    entries = ledger.read_text(encoding="utf-8").splitlines() if ledger.exists() else []
    return [digest for digest, _, name in (entry.partition("  ") for entry in entries) if name == path.name]


def is_ours(path: Path) -> bool:
    """Whether optscape wrote this file, and nobody has edited it since."""
    return path.is_file() and not path.is_symlink() and sha256(path) in versions(path)


def claim(path: Path, digest: str) -> None:
    """Note that a file with this digest, at this path, is optscape's."""
    with path.with_name(LEDGER).open("a", encoding="utf-8") as ledger:
        ledger.write(f"{digest}  {path.name}\n")


def require_free(paths: Iterable[Path], advice: str) -> None:
    """Raise an `InputError` that ends with `advice` if any of these paths holds something of the user's."""
    present = (path for path in paths if path.exists() or path.is_symlink())
    if taken := sorted({str(path) for path in present if not is_ours(path)}):
        raise InputError(
            f"optscape does not replace a file that it did not write, or that was edited since "
            f"({', '.join(taken)}): move or delete it, or {advice}"
        )


@contextmanager
def writing(path: Path, advice: str) -> Iterator[Path]:
    """Like `replacing`, but refuses if the path holds something of the user's, before or after the block."""
    require_free([path], advice)
    with replacing(path) as partial:
        yield partial
        require_free([path], advice)
        claim(path, sha256(partial))


def copy(source: Path, path: Path, advice: str) -> None:
    """Copy a file by `writing`."""
    with writing(path, advice) as partial:
        shutil.copyfile(source, partial)
