"""The files of a folder or an archive, by name. An archive is read in memory, and never unpacked."""

import posixpath
import tarfile
import zipfile
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from pathlib import Path

from optscape.core.errors import InputError

ARCHIVES = (".zip", ".tar", ".tgz", ".tar.gz", ".tar.bz2", ".tar.xz")
LOGS = (".info", ".json", ".dat", ".tdat")
MOST_BYTES = 2 * 2**30
MOST_MEMBERS = 200_000
# Logs compress about tenfold. This limit refuses an archive of padding before much of it is unpacked.
MOST_RATIO = 200
# Up to this unpacked size, any ratio is accepted.
_ALWAYS_FINE = 2**26

#: A member's name, its unpacked size, and a function that reads it.
Member = tuple[str, int, Callable[[], bytes] | None]


class Folder:
    """The log files below `root`, by their relative names. Each is a path, or an archive member's bytes."""

    def __init__(self, root: Path, files: Mapping[str, Path | bytes]) -> None:
        self.root, self._files = root, files
        self.names = sorted(files)
        self._lowered = {name.lower(): name for name in self.names}

    @classmethod
    def of_archive(cls, path: Path) -> "Folder":
        """Read the log files of an archive into memory."""
        files, size = {}, 0
        try:
            most = min(MOST_BYTES, max(_ALWAYS_FINE, MOST_RATIO * path.stat().st_size))
            members = _zipped(path) if path.name.lower().endswith(".zip") else _tarred(path)
            for count, (name, unpacked, read) in enumerate(members):
                size += unpacked
                if size > most or count >= MOST_MEMBERS:
                    raise _too_large(path)
                if read and name.lower().endswith(LOGS) and not _is_hidden(name):
                    files[_plain(name)] = read()
        except InputError:
            raise
        except Exception as error:  # The two libraries and their decompressors raise eight kinds.
            raise InputError(f"{path}: the archive is damaged or cut short ({error})") from None
        return cls(path, files)

    def read(self, name: str) -> bytes:
        """Return a file's content."""
        file = self._files[name]
        try:
            return file if isinstance(file, bytes) else file.read_bytes()
        except OSError as error:
            raise self.error(name, f"cannot be read ({error.strerror})") from None

    def beside(self, name: str, relative: str, line: int | None = None) -> str:
        """Find the file that `name` refers to. Backslashes and a different case match, as on Windows."""
        wanted = _plain(posixpath.join(posixpath.dirname(name), relative))
        if wanted not in self._files and wanted.lower() not in self._lowered:
            raise self.error(name, f"it refers to {relative}, which is missing", line)
        return wanted if wanted in self._files else self._lowered[wanted.lower()]

    def label(self, name: str) -> str:
        """Return a file's full name, for messages."""
        return f"{self.root}/{name}"

    def error(self, name: str, cause: str, line: int | None = None) -> InputError:
        """Make an error that names the file and the line."""
        return InputError(f"{self.label(name)}{f', line {line}' if line else ''}: {cause}")


def _is_hidden(name: str) -> bool:
    """Return whether a file is hidden, as are the `._` copies of macOS and .ipynb_checkpoints."""
    return any(part.startswith(".") and part != ".." for part in _plain(name).split("/"))


def _plain(name: str) -> str:
    return posixpath.normpath(name.replace("\\", "/"))


def _too_large(path: Path) -> InputError:
    return InputError(
        f"{path} holds more than {MOST_BYTES >> 30} GiB or {MOST_MEMBERS:,} files, or {MOST_RATIO} times its "
        "own size. If you trust it, unpack it and give the folder"
    )


def _zipped(path: Path) -> Iterator[Member]:
    with zipfile.ZipFile(path) as archive:
        if sum(member.file_size for member in archive.infolist()) > MOST_BYTES:
            raise _too_large(path)
        for member in archive.infolist():
            yield member.filename, member.file_size, partial(archive.read, member)


def _tarred(path: Path) -> Iterator[Member]:
    with path.open("rb") as packed, tarfile.open(fileobj=packed) as archive:
        for member in archive:
            # A tar file has no listing, so its ratio is judged by what has been unpacked so far.
            if member.offset > max(_ALWAYS_FINE, MOST_RATIO * packed.tell()):
                raise _too_large(path)
            file = archive.extractfile(member) if member.isfile() else None
            yield member.name, member.size, file.read if file else None
        # The checksum of a compressed stream is at its end.
        while rest := archive.fileobj.read(2**20):
            yield "", len(rest), None
