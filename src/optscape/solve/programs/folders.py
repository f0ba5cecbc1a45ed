"""A folder for each call of a program, which is kept if the call has failed or its point is the best."""

import re
import secrets
import shutil
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from hashlib import blake2b
from pathlib import Path
from typing import Any

from optscape.core.errors import InputError
from optscape.solve.programs.placeholders import filled

#: A folder is named for its state, its point and its call. No folder with another name is ever removed.
_NAME = re.compile(r"[a-z]+-[0-9a-f]{12}-[0-9a-f]{6}")


class Inputs:
    """The files that each call's folder gets.

    Parameters
    ----------
    templates : sequence of str
        Each is FILE, or FILE:NAME for another name in the folder. They are read at once.
    copies : sequence of Path
        Files and folders that are copied as they are.
    """

    def __init__(self, templates: Sequence[str] = (), copies: Sequence[Path] = ()) -> None:
        #: The content and the permissions of each template, by its name in the folder.
        self.templates: dict[Path, tuple[bytes, int]] = {}
        self.copies: dict[Path, Path] = {}
        #: The name in the folder of each template that keeps its own, by where it lies.
        self.template_names: dict[Path, Path] = {}
        for template in templates:
            source, _, name = (template, "", "") if Path(template).exists() else template.partition(":")
            try:
                content, mode = Path(source).read_bytes(), Path(source).stat().st_mode
            except OSError as error:
                raise InputError(f"the template {source} cannot be read: {error.strerror}") from None
            self.templates[self._free(Path(name) if name else _name_of(Path(source)))] = content, mode | 0o200
            if not name:
                self.template_names[Path(source).resolve()] = _name_of(Path(source))
        for path in copies:
            if not path.exists():
                raise InputError(f"{path}: there is no such file or folder to copy")
            self.copies[self._free(_name_of(path))] = path.resolve()

    def __bool__(self) -> bool:
        return bool(self.templates or self.copies)

    def provide(self, name: Path) -> bool:
        """Whether a call's folder gets this file, alone or within a folder."""
        return any(name.is_relative_to(each) for each in (*self.templates, *self.copies))

    def write(self, folder: Path, values: Mapping[str, Any]) -> None:
        """Fill a new folder. A template replaces a copied file of its name."""
        for name in (*self.copies, *self.templates):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
        for name, source in self.copies.items():
            if source.is_dir():
                shutil.copytree(source, folder / name, dirs_exist_ok=True)
            else:
                shutil.copy2(source, folder / name)
        for name, (content, mode) in self.templates.items():
            (folder / name).unlink(missing_ok=True)
            (folder / name).write_bytes(filled(content, values))
            (folder / name).chmod(mode)

    def _free(self, name: Path) -> Path:
        if name.is_absolute() or ".." in name.parts:
            raise InputError(f"{name} would lie outside the call's folder")
        if name in self.templates or name in self.copies:
            raise InputError(f"two of the call's files would be named {name}")
        return name


def new_folder(root: Path, argument: Any) -> Path:
    """Make the folder of a call that is starting."""
    try:
        (folder := root / f"running-{_key(argument)}-{secrets.token_hex(3)}").mkdir(parents=True)
    except OSError as error:
        raise InputError(f"no folder can be made in {root}: {error.strerror}") from None
    return folder


def renamed(folder: Path, state: str) -> Path:
    """Give a call's folder the name of another state."""
    return folder.rename(folder.with_name(f"{state}-{folder.name.partition('-')[2]}"))


class FolderKeeper:
    """Removes the folders of the calls that did not fail, but for the latest one of each best point."""

    def __init__(self, root: Path) -> None:
        self._root = root
        #: By their points: the folders of the calls that the run has taken in, and of those that it has not.
        self._kept: dict[str, Path] = {}
        self._finished: defaultdict[str, list[Path]] = defaultdict(list)
        # These are of a run that was cut off. None goes before this run has shown that it holds the journal.
        self._kept |= {folder.name.split("-")[1]: folder for folder in self._in_state("done")}

    def add(self, folder: Path) -> None:
        """Note the folder of a call that has given a value."""
        self._finished[folder.name.split("-")[1]].append(folder)

    def update(self, taken_in: Iterable[Any], best: Iterable[Any]) -> None:
        """Given the arguments that the run has newly taken in, keep only the folders of the `best` ones."""
        for key in map(_key, taken_in):
            if self._finished.get(key):
                self._keep(key, self._finished[key].pop(0))
        for key in self._kept.keys() - set(map(_key, best)):
            shutil.rmtree(self._kept.pop(key), ignore_errors=True)

    def finish(self, best: Sequence[Any], rename: bool) -> list[Path | None]:
        """Keep only the folders of the answer, name them so if it is final, and give them in its order."""
        for key, folders in self._finished.items():
            while folders:
                self._keep(key, folders.pop(0))
        self.update((), best)
        for folder in {*self._in_state("running"), *self._in_state("done")} - {*self._kept.values()}:
            shutil.rmtree(folder, ignore_errors=True)
        kept = {key: renamed(folder, "best") if rename else folder for key, folder in self._kept.items()}
        return [kept.get(_key(argument)) for argument in best]

    def _in_state(self, state: str) -> list[Path]:
        return [path for path in self._root.glob(f"{state}-*") if _NAME.fullmatch(path.name)]

    def _keep(self, key: str, folder: Path) -> None:
        if key in self._kept:
            shutil.rmtree(self._kept[key], ignore_errors=True)
        self._kept[key] = folder


def _key(argument: Any) -> str:
    values = argument if isinstance(argument, Mapping) else argument.tolist()
    return blake2b(repr(values).encode(), digest_size=6).hexdigest()


def _name_of(path: Path) -> Path:
    """A file keeps its path within the current folder. One from elsewhere keeps its name."""
    return Path(path.name) if path.is_absolute() or ".." in path.parts else path
