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
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from itertools import islice, product
from pathlib import Path
from types import FrameType
from typing import Any, Literal, NamedTuple, get_args

from optscape.core.atomic import replacing
from optscape.core.fingerprint import code_digest, digest, is_installed, stamp, statements
from optscape.core.syntax import reachable

Input = Literal["read", "named", "imported", "listed"]
#: `created` and `rewrote` were seen as they happened. `left` is the content of such a file when the work
#: ended, and `changed` that of a file which either the work or someone else altered meanwhile.
Output = Literal["created", "rewrote", "left", "changed"]

_FILE_NAME = re.compile(r"[\w~./-][\w ~./+-]{0,200}\.[A-Za-z]\w{0,11}")
_WORD = re.compile(r"""[^\s"'=<>|;&(),]+""")
_NOT_DATA = re.compile(r"^/(proc|sys|etc|(usr/)?lib(64)?|usr/share)/|__pycache__|\.nb[ic]\b|^results/store/")
# What happens within these is done for Python or for optscape, even when a user's code sets it off.
_MACHINERY_MODULES = (
    "linecache",
    "importlib.metadata",
    "optscape.core.fingerprint",
    "optscape.pipeline",
    __name__,
)
_MACHINERY_FUNCTIONS = {"_find_and_load", "exec_module", "find_spec"}
# A larger folder that a setting names is taken for a place to work in, not for an input.
_MOST_FILES_IN_A_NAMED_FOLDER = 10_000


class Access(NamedTuple):
    """One use of a file, or of a pattern that lists a folder."""

    kind: Input | Output
    #: Relative to the working folder if it lies there, so that a project can be moved.
    path: str
    #: A file's digest, None if it is missing, or the paths that a pattern matches.
    content: Any = None
    stamp: str | None = None


class Logs:
    """The logs in one folder, by their names. Together they say which files are the code's own output."""

    def __init__(self, folder: Path) -> None:
        self._logs = {path.stem: _load(path) for path in folder.glob("*.jsonl")}
        self._now = cache(_present_content)
        found: dict[str, dict[str, set[str | None]]] = defaultdict(lambda: defaultdict(set))
        for kind, path, content, _ in (access for log in self._logs.values() for access in log):
            if kind != "listed":
                found[kind][path].add(content)
        self._written = {*found["created"], *found["rewrote"]}
        # One change during the work may be a user's edit. Repeated ones are the work's doing.
        changed = {path: contents for path, contents in found["changed"].items() if len(contents) > 1}
        own = {*self._written, *found["left"], *changed}
        self._own = {path: {None, *found["left"][path], *found["changed"][path]} for path in own}

    def __contains__(self, name: str) -> bool:
        return name in self._logs

    def changes(self, name: str) -> dict[str, Any]:
        """The present content of each input that differs from what the work of this name read."""
        log, changes = self._logs.get(name, []), {}
        rewritten = {access.path for access in log if access.kind == "rewrote"}
        for access in (access for access in log if access.kind in get_args(Input)):
            if access.kind == "listed":
                if set(now := self._now(access)).symmetric_difference(access.content) - self._own.keys():
                    changes[access.path] = [path for path in now if path not in self._own]
            elif access.path in (self._written if access.kind == "named" else rewritten):
                continue
            elif (now := self._now(access)) not in (access.content, *self._own.get(access.path, ())):
                changes[access.path] = now
        return changes


def begin(name: Path) -> Path:
    """Make sure that the log of this name exists, and return its file."""
    name.parent.mkdir(parents=True, exist_ok=True)
    (log := name.with_suffix(".jsonl")).touch()
    return log.absolute()


@contextmanager
def watching() -> Iterator[None]:
    """Remember what users' modules read before any `recording`, as they may when they are imported."""
    with _Recorder(None, ()).active():
        yield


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
    recorder = _Recorder(begin(log), modules)
    recorder.name_literals([path for path in modules if not is_installed(path)], settings)
    for text in settings:
        recorder.name_setting(text)
    try:
        with recorder.active():
            yield
    finally:
        for module in modules:
            recorder.inherit(module)
        recorder.finish()


class _Recorder:
    """Turns audit events into accesses."""

    current: "_Recorder | None" = None
    #: A module may keep what it read for later work in the same process. These are by its file.
    remembered: dict[str, dict[tuple[str, str], Access]] = defaultdict(dict)  # noqa: RUF012

    def __init__(self, log: Path | None, modules: Collection[Path]) -> None:
        self._log, self._modules, self._root = log, set(map(str, modules)), Path.cwd()
        self._started = log.stat().st_mtime_ns if log else 0
        self._seen: set[tuple[str, str]] = set()
        self._callers: list[str] = []
        self._named_patterns: set[str] = set()
        self._started_a_program = False

    @contextmanager
    def active(self) -> Iterator[None]:
        _install_hook()
        outer, _Recorder.current = _Recorder.current, self
        try:
            yield
        finally:
            _Recorder.current = outer

    def inherit(self, module: Path) -> None:
        """Record what the module read earlier in this process, unless this work has read it again."""
        for key, access in list(self.remembered[str(module)].items()):
            if key not in self._seen:
                self._seen.add(key)
                self._append(access)
                self.inherit(self._root / access.path)

    def name_literals(self, modules: Collection[Path], settings: Collection[str] = ()) -> None:
        """Record the files that string constants name, in the code that the settings can reach."""
        code = [statement for path in modules for statement in statements(path)]
        entries = {None, *(text.rpartition(".")[2] for text in settings)}
        start = [s for s in code if not settings or s.name in entries]
        strings = {*settings, *(text for s in reachable(code, start) for text in s.strings)}
        # A path is often joined from parts, as in `HERE / "data" / "weights.h5"`.
        words = {text for text in strings if re.fullmatch(r"[\w./-]{1,80}", text)}
        places = {self._root, *(path.parent for path in modules)}
        places |= {place / word for place, word in product(places, words) if os.path.isdir(place / word)}
        for text, place in product(strings, places):
            if _FILE_NAME.fullmatch(text) and not text.endswith(".py"):
                self._add("named", place / os.path.expanduser(text))

    def name_setting(self, text: str) -> None:
        """Record the file, or the files of the folder or pattern, that a setting may name."""
        if not text.strip() or "\0" in text or text.endswith(".py"):
            return
        path = Path(os.path.abspath(os.path.expandvars(os.path.expanduser(text))))
        if not os.path.isdir(path):
            self._add("named", path)
            pattern = str(path) if re.search(r"/.*\*|\*\.\w", text) else ""
        else:
            shared = (self._root, Path.home(), Path(tempfile.gettempdir()))
            if path.is_relative_to(self._root / "results") or any(p.is_relative_to(path) for p in shared):
                return
            pattern = f"{glob.escape(str(path))}/**"
        files = list(islice(glob.iglob(pattern, recursive=True), _MOST_FILES_IN_A_NAMED_FOLDER))
        if pattern and len(files) < _MOST_FILES_IN_A_NAMED_FOLDER:
            self._named_patterns.add(self._key(pattern))
            self._add("listed", pattern)
            for file in files:
                self._add("named", file)

    def on_event(self, event: str, args: tuple[Any, ...], frame: FrameType) -> None:
        match event, args:
            case "exec", (code,) if getattr(code, "co_name", None) == "<module>":
                self._on_import(code.co_filename, frame)
            case "import", (_, str(extension), *_):
                self._on_import(extension, frame)
            case "open", (path, _, flags) if not isinstance(path, int) and self._is_users_doing(frame):
                if flags & (os.O_WRONLY | os.O_TRUNC | os.O_APPEND | os.O_EXCL):
                    self._add("rewrote" if flags & os.O_APPEND or os.path.lexists(path) else "created", path)
                elif path not in self._modules:  # Libraries such as joblib read a function's source.
                    self._add("named" if flags & os.O_RDWR else "read", path)
            case "os.rename", (_, path, *_) if self._is_users_doing(frame):
                self._add("rewrote" if os.path.lexists(path) else "created", path)
            case "os.mkdir", (path, *_) if self._is_users_doing(frame) and not os.path.lexists(path):
                self._add("created", path)
            case "sqlite3.connect" | "ctypes.dlopen", (path,) if path and self._is_users_doing(frame):
                self._add("named", os.fsdecode(path).removeprefix("file:").partition("?")[0])
            case "os.listdir" | "os.scandir", (path,) if not isinstance(path, int):
                if self._is_users_doing(frame) and not any(map(_is_globbing, _stack(frame))):
                    self._add("listed", os.path.join(glob.escape(os.fsdecode(path or ".")), "*"))
            case "glob.glob/2", (pattern, _, root, _) if self._is_users_doing(frame):
                self._add("listed", os.path.join(glob.escape(os.fsdecode(root or ".")), os.fsdecode(pattern)))
            case "pathlib.Path.glob" | "pathlib.Path.rglob", (root, pattern) if self._is_users_doing(frame):
                depth = "**" if event.endswith("rglob") else ""
                self._add("listed", os.path.join(glob.escape(str(root)), depth, pattern))
            case "subprocess.Popen", (_, words, folder, _) if self._is_users_doing(frame):
                self._on_program(list(map(os.fsdecode, words)), Path(os.fsdecode(folder or ".")))
            case "os.system", (command,) if self._is_users_doing(frame):
                self._on_program([os.fsdecode(command)], Path())

    def finish(self) -> None:
        """Note what the work left in the files that it may have written, and forget its temporary files."""
        assert self._log
        log = _load(self._log)
        written = {access.path for access in log if access.kind in ("created", "rewrote")}
        log += [_observe("left", path) for path in written]
        # New files count as a program's or a C library's output, unless Python was seen to look for input.
        unseen = (
            self._started_a_program or {a.path for a in log if a.kind == "listed"} <= self._named_patterns
        )
        for access in list(log):
            if access.kind == "listed" and unseen:
                new = set(_observe("listed", access.path).content).difference(access.content)
                log += [_observe("left", path) for path in new]
            elif access.kind == "named" or (access.kind == "read" and self._started_a_program):
                is_new = access.stamp is None or int(access.stamp.split()[1]) > self._started
                now = _observe("left" if is_new else "changed", access.path)
                if now.content != access.content or (is_new and now.stamp and access.kind == "read"):
                    log.append(now)
        temporary = {a.path for a in log if a.kind == "left" and not os.path.lexists(a.path)}
        lines = dict.fromkeys(json.dumps(access) + "\n" for access in log if access.path not in temporary)
        with replacing(self._log) as partial:
            partial.write_text("".join(lines), encoding="utf-8")

    def _on_import(self, file: str, frame: FrameType) -> None:
        if _is_users_file(file) and file not in self._modules and os.path.isfile(file):
            self._callers = [f.f_code.co_filename for f in _stack(frame) if self._is_users_frame(f)]
            if self._add("imported", file) and self._log:
                self.name_literals([Path(file)])

    def _on_program(self, arguments: list[str], folder: Path) -> None:
        """Record the program, the files among its arguments, and those that its scripts name."""
        self._started_a_program = True
        pending = [shutil.which(arguments[0]) or "", *arguments, *_WORD.findall(" ".join(arguments))]
        while pending:
            path = folder / (word := pending.pop())
            if os.path.isfile(path) or _FILE_NAME.fullmatch(word):
                is_new = self._add("named", path)
                if is_new and path.suffix in (".py", ".sh") and path.is_file():
                    words = set(_WORD.findall(path.read_text(errors="replace")))
                    imported = (path.absolute().with_name(f"{w}.py") for w in words if w.isidentifier())
                    pending += [*words, *map(str, filter(os.path.isfile, imported))]

    def _is_users_doing(self, frame: FrameType) -> bool:
        """Whether a user's code asked for the event, or a thread that such code may have started."""
        callers: list[str] = []
        for caller in _stack(frame):
            module = caller.f_globals.get("__name__") or ""
            if module.startswith(_MACHINERY_MODULES) or caller.f_code.co_name in _MACHINERY_FUNCTIONS:
                self._callers = callers or self._callers
                return bool(callers)
            if self._is_users_frame(caller):
                callers.append(caller.f_code.co_filename)
        self._callers = callers
        return True

    def _is_users_frame(self, frame: FrameType) -> bool:
        return frame.f_code.co_filename in self._modules or _is_users_file(frame.f_code.co_filename)

    def _key(self, path: Any) -> str:
        absolute = Path(os.path.abspath(os.fsdecode(path)))
        return str(absolute.relative_to(self._root) if absolute.is_relative_to(self._root) else absolute)

    def _add(self, kind: Input | Output, path: Any) -> bool:
        """Record the first access of each kind to a path. Returns whether this was the first."""
        key = self._key(path)
        if (kind, key) in self._seen or _NOT_DATA.search(key) or is_installed(Path(key)):
            return False
        self._seen.add((kind, key))
        access = _observe(kind, key, self._root)
        for caller in self._callers:
            self.remembered[caller][kind, key] = access
        self._append(access)
        return True

    def _append(self, access: Access) -> None:
        if self._log:
            with self._log.open("a", encoding="utf-8") as file:
                file.write(json.dumps(access) + "\n")


_EVENTS = {
    *("open", "exec", "import", "os.rename", "os.mkdir", "os.listdir", "os.scandir", "os.system"),
    *("glob.glob/2", "pathlib.Path.glob", "pathlib.Path.rglob"),
    *("sqlite3.connect", "ctypes.dlopen", "subprocess.Popen"),
}


@cache
def _install_hook() -> None:
    """A hook cannot be removed, so there is one for the whole process."""

    def hook(event: str, args: tuple[Any, ...]) -> None:
        if event in _EVENTS and _Recorder.current:
            _Recorder.current.on_event(event, args, sys._getframe(1))

    sys.addaudithook(hook)


def _observe(kind: Input | Output, path: str, root: Path = Path()) -> Access:
    if kind == "listed":
        # A run adds to results/, which must not look like a change in the folder that holds it.
        skipped = re.compile(r"__pycache__" + r"|^results(/|$)" * (not path.startswith("results/")))
        found = glob.glob(path, root_dir=root, recursive=True)
        return Access(kind, path, tuple(sorted(os.path.normpath(p) for p in found if not skipped.search(p))))
    with suppress(OSError):
        if kind not in ("created", "rewrote") and (file := root / path).is_file():
            return Access(kind, path, code_digest(file) if kind == "imported" else digest(file), stamp(file))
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
            kind, path, content, file_stamp = json.loads(line)
            accesses.append(Access(kind, path, tuple(content) if kind == "listed" else content, file_stamp))
    return accesses


def _stack(frame: FrameType | None) -> Iterable[FrameType]:
    while frame:
        yield frame
        frame = frame.f_back


def _is_globbing(frame: FrameType) -> bool:
    """A glob lists whole folders, but depends only on what its pattern matches."""
    module = frame.f_globals.get("__name__") or ""
    return module == "glob" or (module.startswith("pathlib") and frame.f_code.co_name in ("glob", "rglob"))


@cache
def _is_users_file(file: str) -> bool:
    path = Path(file)
    ours, standard = Path(__file__).parents[1], Path(os.__file__).parent
    return not (file.startswith("<") or is_installed(path) or any(map(path.is_relative_to, (ours, standard))))
