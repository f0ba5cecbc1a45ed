"""What a user's code reads while it runs, and whether any of that has changed since.

Python's audit hooks report the files that are opened, the folders that are listed, the modules that are
imported and the programs that are started. They do not see what a C library or another program opens, so
a file also counts if the code or its settings name it.

Each piece of work has a log with one `Access` a line. It is written as the work goes, so it also holds
what forked children and killed attempts read.
"""

import glob
import json
import os
import re
import shutil
import sys
import tempfile
from collections import Counter, defaultdict
from collections.abc import Collection, Container, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from itertools import islice, product
from pathlib import Path
from traceback import walk_stack
from types import FrameType
from typing import Any, Literal, NamedTuple

from optscape.core.atomic import replacing
from optscape.core.provenance.fingerprint import (
    code_digest,
    digest,
    is_installed,
    mentions,
    short_digest,
    stamp,
)

_FILE_NAME = re.compile(r"[\w~./-][\w ~./+-]{0,200}\.[A-Za-z]\w{0,11}")
# Libraries open these formats without Python's help, so an f-string that ends in one counts as a pattern.
_FILE_PATTERN = re.compile(r"[\w ~./*+-]{1,200}\.(h5|hdf5?|nc|parquet|feather|arrow|onnx)")
_SCRIPT_SUFFIXES = (".py", ".sh", ".R", ".jl", ".m")
_WORD = re.compile(r"""[^\s"'=<>|;&(),]+""")
_NOT_DATA = re.compile(r"^/(proc|sys|etc|(usr/)?lib(64)?|usr/share)/|__pycache__|\.nb[ic]\b|^results/store/")
# What happens within these is done for Python or for optscape, even when a user's code sets it off.
_MACHINERY = re.compile(r"linecache|importlib\.metadata|optscape\.(cli|pipeline|core\.provenance)")
_IMPORTING = {"_find_and_load", "exec_module", "find_spec"}
# A larger folder that a setting names is taken for a place to work in, not for an input.
_MOST_FILES_IN_A_NAMED_FOLDER = 10_000
_EVENTS = {
    *("open", "exec", "import", "os.rename", "os.mkdir", "os.listdir", "os.scandir", "os.system"),
    *("glob.glob/2", "pathlib.Path.glob", "pathlib.Path.rglob"),
    *("sqlite3.connect", "ctypes.dlopen", "subprocess.Popen"),
}

#: The first four are inputs. Python saw the work open a file to be `written`. A file that was `left` has
#: another content than when the work first saw it; with no content, the work is taken to have made it.
Kind = Literal["read", "named", "imported", "listed", "written", "left"]


class Access(NamedTuple):
    """One use of a file, or of a pattern that lists a folder."""

    kind: Kind
    #: Relative to the working folder if it lies there, so that a project can be moved.
    path: str
    #: A file's digest, None if it is missing, or the paths that a pattern matches.
    content: Any = None
    stamp: str | None = None
    #: Whether the file had this content before the work began.
    is_old: bool = False


class Logs:
    """The logs in one folder, by their names. Together they say which files are the code's own output."""

    def __init__(self, folder: Path) -> None:
        self._logs = {path.stem: _load(path) for path in folder.glob("*.jsonl")}
        self._now = cache(_present_content)
        self._written = {access.path for access in self._accesses(self._logs, "written")}
        left: dict[str, set[str | None]] = defaultdict(set)
        for access in self._accesses(self._logs, "written", "left"):
            left[access.path].add(access.content)
        # One change during the work may be a user's edit. Repeated ones are the work's doing.
        self._own = {path: {None, *found} for path, found in left.items() if None in found or len(found) > 1}

    def follow(self, name: str, stored: Container[str]) -> str:
        """The name of a piece of work, given the digest of all that is known before it runs.

        If it has run, and something that it read has changed since, the new contents join the digest. It may
        have run under that name too, so this repeats. `stored` has the names whose results exist.
        """
        while (changes := self.changes(name)) or self._is_untrusted(name, stored):
            name = short_digest(name, changes)
        return name

    def changes(self, name: str) -> dict[str, Any]:
        """The present content of each input that differs from what the work of this name read."""
        changes: dict[str, Any] = {}
        for access in self._accesses([name], "listed"):
            if set(now := self._now(access)).symmetric_difference(access.content) - self._own.keys():
                changes[access.path] = [path for path in now if path not in self._own]
        for access in self._accesses([name], "read", "imported", "named"):
            is_input = access.kind != "named" or access.path not in self._written
            if is_input and self._now(access) not in (access.content, *self._own.get(access.path, ())):
                changes[access.path] = self._now(access)
        return changes

    def mixed(self, names: Collection[str]) -> list[str]:
        """The inputs that these pieces of work found with more than one content."""
        versions = {access[:3] for access in self._accesses(names, "read", "named", "imported", "listed")}
        several = {path for (_, path), count in Counter(found[:2] for found in versions).items() if count > 1}
        return sorted({path for name in names for path in self.changes(name)} & several)

    def _is_untrusted(self, name: str, stored: Container[str]) -> bool:
        """Whether the work's log is gone, or a cache that it read. Once it has run again, that stays so."""
        old = {access.path for access in self._accesses([name], "read") if access.is_old}
        # A cluster's nodes have temporary folders of their own, which cannot be seen from here.
        caches = (path for path in old & self._own.keys() if not path.startswith(tempfile.gettempdir()))
        is_lost = (name in stored and name not in self._logs) or not all(map(os.path.exists, caches))
        return is_lost or short_digest(name, {}) in self._logs

    def _accesses(self, names: Iterable[str], *kinds: Kind) -> list[Access]:
        return [access for name in names for access in self._logs.get(name, ()) if access.kind in kinds]


def begin(name: Path) -> Path:
    """Make sure that the log of this name exists, and return its file."""
    name.parent.mkdir(parents=True, exist_ok=True)
    (log := name.with_suffix(".jsonl")).touch()
    return log.absolute()


@contextmanager
def watching(log: Path | None = None, modules: Collection[Path] = ()) -> Iterator["_Recorder"]:
    """Note what users' code reads. A module may keep that, so it counts for each `recording` within."""
    _install_hook()
    _recorders.append(recorder := _Recorder(log, modules))
    try:
        yield recorder
    finally:
        _recorders.pop()


@contextmanager
def recording(log: Path, modules: Collection[Path], settings: Collection[str]) -> Iterator[None]:
    """Append to `log` all that a user's code reads and writes within the block.

    Parameters
    ----------
    modules
        The user's source files that are known beforehand. Without any, nothing is recorded.
    settings
        The strings in the settings of the user's components, with the names of their classes.
    """
    if not modules:
        yield
        return
    with watching(begin(log), modules) as recorder:
        recorder.name_strings(modules, settings)
        for text in settings:
            recorder.name_setting(text)
        try:
            yield
        finally:
            recorder.finish([access for outer in _recorders[:-1] for access in outer.seen.values()])


class _Recorder:
    """Turns audit events into accesses."""

    def __init__(self, log: Path | None, modules: Collection[Path]) -> None:
        self._log, self._modules, self._root = log, set(map(str, modules)), Path.cwd()
        self._started = log.stat().st_mtime_ns if log else 0
        self._started_a_program = False
        self.seen: dict[tuple[Kind, str], Access] = {}

    def name_strings(self, modules: Collection[Path], settings: Collection[str] = ()) -> None:
        """Record the files that the settings name, or string constants in the code that they can reach."""
        strings = mentions(modules, settings)[1].union(settings)
        # A path is often joined from parts, as in `HERE / "data" / "weights.h5"`.
        words = [text for text in strings if re.fullmatch(r"[\w./-]{1,80}", text)]
        places = {self._root, *(path.parent for path in modules)}
        places |= {place / word for place, word in product(places, words) if os.path.isdir(place / word)}
        for text, place in product(map(os.path.expanduser, strings), places):
            if _FILE_NAME.fullmatch(text) and not text.endswith(".py"):
                self._name(place / text)
            elif _FILE_PATTERN.fullmatch(text):
                for found in glob.glob(text.removeprefix("*/"), root_dir=place):
                    self._name(place / found)

    def name_setting(self, text: str) -> None:
        """Record the file, or the files of the folder or pattern, that a setting may name."""
        if not text.strip() or "\0" in text or text.endswith(".py"):
            return
        path = Path(os.path.abspath(os.path.expandvars(os.path.expanduser(text))))
        if not os.path.isdir(path):
            self._name(path)
            pattern = str(path) if re.search(r"/.*\*|\*\.\w", text) else ""
        else:
            shared = (self._root, Path.home(), Path(tempfile.gettempdir()))
            if path.is_relative_to(self._root / "results") or any(p.is_relative_to(path) for p in shared):
                return
            pattern = f"{glob.escape(str(path))}/**"
        files = list(islice(glob.iglob(pattern, recursive=True), _MOST_FILES_IN_A_NAMED_FOLDER))
        if pattern and len(files) < _MOST_FILES_IN_A_NAMED_FOLDER:
            self._add("listed", pattern)
            for file in files:
                self._add("named", file)

    def on_event(self, event: str, args: tuple[Any, ...], frame: FrameType) -> None:
        match event, args:
            case "exec", (code,) if getattr(code, "co_name", None) == "<module>":
                self._on_import(code.co_filename)
            case "import", (_, str(extension), *_):
                self._on_import(extension)
            case _ if isinstance(args[0], int) or not self._is_users_doing(frame):
                pass
            case "open", (path, _, flags) if flags & (os.O_WRONLY | os.O_TRUNC | os.O_APPEND | os.O_EXCL):
                self._add("written", path)
            case "open", (path, _, flags) if path not in self._modules:  # joblib reads a function's source.
                self._add("named" if flags & os.O_RDWR else "read", path)
            case "os.rename", (_, path, *_):
                self._add("written", path)
            case "os.mkdir", (path, *_) if not os.path.lexists(path):
                self._add("written", path)
            case "sqlite3.connect" | "ctypes.dlopen", (path,) if path:
                self._add("named", os.fsdecode(path).removeprefix("file:").partition("?")[0])
            case "os.listdir" | "os.scandir", (path,) if not _is_globbing(frame):
                self._list(path, "*")
            case ("glob.glob/2", (pattern, _, root, _)) | ("pathlib.Path.glob", (root, pattern)):
                self._list(root, pattern)
            case "pathlib.Path.rglob", (root, pattern):
                self._list(root, f"**/{pattern}")
            case "subprocess.Popen", (_, words, folder, _):
                self._on_program(list(map(os.fsdecode, words)), Path(os.fsdecode(folder or ".")))
            case "os.system", (command,):
                self._on_program([os.fsdecode(command)], Path())

    def finish(self, earlier: Iterable[Access]) -> None:
        """Note what the work left in its files, forget its temporary ones, and add the `earlier` accesses."""
        assert self._log
        log = _load(self._log)
        # New files count as a program's or a C library's output, unless Python was seen to look for input.
        unseen = self._started_a_program or all(a.path.endswith("**") for a in log if a.kind == "listed")
        reads = (access for access in log if access.kind == "read" and (access.is_old or not access.content))
        inputs = set() if self._started_a_program else {access.path for access in reads}
        made = {access.path for access in log if access.kind == "written"}
        for access in [access for access in log if access.kind != "left" and access.path not in made]:
            now = _observe(access.kind, access.path, self._root)
            has_changed = now.content != access.content
            if access.kind == "listed":
                made |= set(now.content).difference(access.content) if unseen else set()
            elif has_changed and (access.kind == "imported" or access.path in inputs):
                log.append(now)  # Someone else has changed it, and the work may have used both contents.
            elif has_changed and not access.is_old:
                made.add(access.path)
            elif has_changed or (access.kind == "read" and access.content and not access.is_old):
                log.append(now._replace(kind="left"))
        log += [left for path in made for left in (Access("left", path), _observe("left", path, self._root))]
        temporary = {path for path in made if not os.path.lexists(self._root / path)}
        known = {*map(self._key, self._modules), *(path for _, path in self.seen)}
        log += [access for access in earlier if access.path not in known]
        lines = dict.fromkeys(json.dumps(access) + "\n" for access in log if access.path not in temporary)
        with replacing(self._log) as partial:
            partial.write_text("".join(lines), encoding="utf-8")

    def _on_import(self, file: str) -> None:
        is_new = _is_users_file(file) and file not in self._modules and os.path.isfile(file)
        if is_new and self._add("imported", file) and self._log:
            self.name_strings([Path(file)])

    def _on_program(self, arguments: list[str], folder: Path) -> None:
        self._started_a_program = True
        words = [shutil.which(arguments[0]) or "", *arguments, *_WORD.findall(" ".join(arguments))]
        self._name_words(words, folder, folder)

    def _name_words(self, words: Iterable[str], folder: Path, home: Path) -> None:
        """Record the files in `folder`, and the Python modules in `home`, that these words name."""
        for word in set(words):
            for path in (folder / word, home / f"{word.replace('.', '/')}.py"):
                if os.path.isfile(path) or (path == folder / word and _FILE_NAME.fullmatch(word)):
                    self._name(path, folder)

    def _name(self, path: Path, folder: Path = Path()) -> None:
        """Record a file. If it is a script, which runs in `folder`, record those that it names too."""
        if self._add("named", path) and os.path.isfile(path):
            with suppress(OSError), path.open(errors="replace") as file:
                if path.suffix in _SCRIPT_SUFFIXES or file.read(2) == "#!":
                    self._name_words(_WORD.findall(file.read()), folder, path.parent)

    def _list(self, folder: Any, pattern: Any) -> None:
        self._add("listed", os.path.join(glob.escape(os.fsdecode(folder or ".")), os.fsdecode(pattern)))

    def _is_users_doing(self, frame: FrameType) -> bool:
        """Whether a user's code asked for the event, or a thread that such code may have started."""
        for caller, _ in walk_stack(frame):
            code = caller.f_code
            if _MACHINERY.match(caller.f_globals.get("__name__") or "") or code.co_name in _IMPORTING:
                return False
            if code.co_filename in self._modules or _is_users_file(code.co_filename):
                break
        return True

    def _key(self, path: Any) -> str:
        absolute = Path(os.path.abspath(os.fsdecode(path)))
        return str(absolute.relative_to(self._root) if absolute.is_relative_to(self._root) else absolute)

    def _add(self, kind: Kind, path: Any) -> bool:
        """Record the first access of each kind to a path. Returns whether this was the first."""
        key = self._key(path)
        if (kind, key) in self.seen or _NOT_DATA.search(key) or is_installed(Path(key)):
            return False
        self.seen[kind, key] = access = _observe(kind, key, self._root, self._started)
        if self._log:
            with self._log.open("a", encoding="utf-8") as file:
                file.write(json.dumps(access) + "\n")
        return True


_recorders: list[_Recorder] = []


@cache
def _install_hook() -> None:
    """A hook cannot be removed, so there is one for the whole process."""

    def hook(event: str, args: tuple[Any, ...]) -> None:
        if event in _EVENTS:
            for recorder in _recorders:
                recorder.on_event(event, args, sys._getframe(1))

    sys.addaudithook(hook)


def _observe(kind: Kind, path: str, root: Path = Path(), started: int = 0) -> Access:
    if kind == "listed":
        # A run adds to results/, which must not look like a change in the folder that holds it.
        skipped = re.compile(r"__pycache__" + r"|^results(/|$)" * (not path.startswith("results/")))
        found = glob.glob(path, root_dir=root, recursive=True)
        return Access(kind, path, tuple(sorted(os.path.normpath(p) for p in found if not skipped.search(p))))
    with suppress(OSError):
        if kind != "written" and (file := root / path).is_file():
            content = code_digest(file) if kind == "imported" else digest(file)
            return Access(kind, path, content, stamp(file), file.stat().st_mtime_ns <= started)
    return Access(kind, path)


def _present_content(access: Access) -> Any:
    """A module's digest also covers its libraries, so only a data file is known by its stamp."""
    is_data = access.kind in ("read", "named") and os.path.isfile(access.path)
    untouched = is_data and stamp(Path(access.path)) == access.stamp
    return access.content if untouched else _observe(access.kind, access.path).content


def _load(log: Path) -> list[Access]:
    accesses = []
    for line in log.read_bytes().splitlines():
        with suppress(ValueError):  # A process may be killed within a line.
            kind, path, content, *rest = json.loads(line)
            accesses.append(Access(kind, path, tuple(content) if kind == "listed" else content, *rest))
    return accesses


def _is_globbing(frame: FrameType) -> bool:
    """A glob lists whole folders, but depends only on what its pattern matches."""
    callers = (f"{f.f_globals.get('__name__')}.{f.f_code.co_name}" for f, _ in walk_stack(frame))
    return any(re.match(r"glob\.|pathlib\..*glob$", caller) for caller in callers)


@cache
def _is_users_file(file: str) -> bool:
    path = Path(file)
    ours, standard = Path(__file__).parents[2], Path(os.__file__).parent
    return not (file.startswith("<") or is_installed(path) or any(map(path.is_relative_to, (ours, standard))))
