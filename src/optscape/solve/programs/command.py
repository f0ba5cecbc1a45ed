"""Runs an outside program for one point. This may be on another machine, so it keeps no state of the run."""

import errno
import json
import os
import secrets
import shlex
import shutil
import signal
import subprocess
import time
from collections.abc import Mapping
from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Any, NamedTuple

from optscape.core.errors import InputError
from optscape.solve.programs.folders import Inputs, new_folder
from optscape.solve.programs.placeholders import filled, names_in, refuse_choices_as_code
from optscape.solve.watchdog import watchdog

#: How many bytes are read from the end of a program's output.
TAIL = 2**24
#: The seconds to wait, in turn, for a program whose file is busy.
BUSY_PAUSES = (0.01, 0.1, 1, 5)

_running: set[subprocess.Popen[bytes]] = set()


class Finished(NamedTuple):
    """What a call has left: its output, or the cause of its failure, and its folder if it has one."""

    output: str
    failure: str
    folder: Path | None


class Command:
    """Starts a program for a point, without a shell. Whatever a call has started ends with it.

    The point is one line on the program's standard input: its numbers, or with names a JSON object.

    Parameters
    ----------
    line : str
        The program and its arguments, quoted as for a shell. `{name}` stands for a variable's value.
    variables : mapping
        The variables by name, if they have names.
    timeout : float, optional
        A call that takes more seconds than this is a failure.
    root : Path, optional
        Each call runs in a new folder within this one. By default all run in the current folder.
    inputs : Inputs, optional
        The files that such a folder gets.
    output : Path, optional
        The file in that folder that holds the output, in place of what the program prints.
    """

    def __init__(
        self,
        line: str,
        variables: Mapping[str, Any],
        timeout: float | None = None,
        root: Path | None = None,
        inputs: Inputs | None = None,
        output: Path | None = None,
    ) -> None:
        try:
            self._words = shlex.split(line)
        except ValueError as error:
            raise InputError(f"--command: {error}") from None
        if not self._words:
            raise InputError("--command is empty")
        refuse_choices_as_code(self._words, variables)
        if output and (output.is_absolute() or ".." in output.parts):
            raise InputError(
                f"--output {output} must lie in the call's own folder, so that no call reads another's"
            )
        self._timeout, self._root, self._output = timeout, root, output
        self._inputs, self._start = inputs or Inputs(), Path.cwd()
        if root:
            self._reach_named_files(root)
        texts = [*map(os.fsencode, self._words), *(text for text, _ in self._inputs.templates.values())]
        #: The variables that have a placeholder.
        self.placed = {name for text in texts for name in names_in(text, variables)}
        if self._inputs.templates and not self.placed:
            raise InputError(
                f"no template has a placeholder such as {{{next(iter(variables))}}}. It must spell a "
                "variable's name exactly, with no space or format. For a file that needs none, use --copy"
            )

    def __call__(self, argument: Any) -> Finished:
        """Run the program at a point, which is an array or a dict."""
        values = argument if isinstance(argument, Mapping) else {}
        line = json.dumps(values) if values else " ".join(map(repr, argument.tolist()))
        words = [os.fsdecode(filled(os.fsencode(word), values)) for word in self._words]
        if folder := self._root and new_folder(self._root, argument):
            self._inputs.write(folder, values)
            if self._output:  # A copied one would pass for this call's.
                (folder / self._output).unlink(missing_ok=True)
                (folder / self._output).parent.mkdir(parents=True, exist_ok=True)
        with ExitStack() as stack:
            # Files, since a pipe stays open for as long as any child of the program lives.
            point, printed, errors = (
                stack.enter_context(_stream(folder, name)) for name in ("in", "out", "err")
            )
            point.write(f"{line}\n".encode())
            point.seek(0)
            try:
                if status := self._run(words, folder or self._start, point, printed, errors):
                    return Finished("", _cause(status, _tail(errors)), folder)
            except subprocess.TimeoutExpired:
                return Finished("", f"it took more than {self._timeout:g} s", folder)
            if not (folder and self._output):
                return Finished(_tail(printed), "", folder)
            if not (folder / self._output).is_file():
                return Finished("", f"it wrote no {self._output}", folder)
            return Finished(_tail(stack.enter_context((folder / self._output).open("rb"))), "", folder)

    def _reach_named_files(self, root: Path) -> None:
        """Let a command that is written for the current folder run in another.

        The program and its script are called where they are, so that they find their neighbours. Any other
        file that it names, alone or as in --input=FILE, is copied, since it may be written to.
        """
        script = next((k for k, word in enumerate(self._words) if k and not word.startswith("-")), 0)
        for k, word in enumerate(self._words):
            named = word if k == 0 or os.path.isfile(word) else word.partition("=")[2]  # noqa: PTH113
            path, option = Path(named), word.removesuffix(named)
            if not os.path.isfile(named) or path == self._output:  # noqa: PTH113
                continue
            if self._inputs.provide(path) or (k == 0 and "/" not in word):
                continue
            if name := self._inputs.template_names.get(path.resolve()):
                self._words[k] = f"{option}./{name}"
            elif k == 0 or path.is_absolute() or ".." in path.parts or (k == script and _is_script(path)):
                self._words[k] = f"{option}{path.absolute()}"
            else:
                self._inputs.copies[path] = path.resolve()
        for source in (each for each in self._inputs.copies.values() if root.is_relative_to(each)):
            raise InputError(
                f"{source} cannot be copied into {root}, which lies within it: choose another --workdir"
            )

    def _run(self, words: list[str], folder: Path, *streams: IO[bytes]) -> int:
        call, guard = secrets.token_hex(8), watchdog()
        try:
            process = _started(
                words,
                cwd=folder,
                stdin=streams[0],
                stdout=streams[1],
                stderr=streams[2],
                env=os.environ | {guard.marker: call, "PWD": str(folder)},
                process_group=0,
            )
        except OSError as error:
            if folder != self._start:
                shutil.rmtree(folder)
            raise InputError(f"cannot run {words[0]}: {error.strerror}") from None
        _running.add(process)
        try:
            return process.wait(self._timeout)
        finally:
            _running.discard(process)
            with suppress(OSError, AttributeError):  # The group may be gone, and Windows has none.
                os.killpg(process.pid, signal.SIGKILL)
            if process.poll() is None:
                process.kill()
            guard.end_call(call)
            process.wait()


def kill_running_calls() -> None:
    """End the programs that this process is waiting for."""
    for process in list(_running):
        process.kill()


def _started(words: list[str], **settings: Any) -> subprocess.Popen[bytes]:
    """A program that has just been written is busy while another thread's new child has it open too."""
    for pause in BUSY_PAUSES:
        try:
            return subprocess.Popen(words, **settings)
        except OSError as error:
            if error.errno != errno.ETXTBSY:
                raise
            time.sleep(pause)
    return subprocess.Popen(words, **settings)


def _cause(status: int, errors: str) -> str:
    """Why a call has failed, with the last line of its standard error."""
    ending = f"its exit status was {status}"
    if status < 0:
        ending = f"signal {-status} ended it ({signal.strsignal(-status)})"
    return ": ".join([ending, *map(str.strip, errors.strip().splitlines()[-1:])])


def _stream(folder: Path | None, name: str) -> IO[bytes]:
    return (folder / f"optscape.std{name}").open("w+b") if folder else TemporaryFile()


def _is_script(path: Path) -> bool:
    return path.suffix.lower() in (
        ".py",
        ".sh",
        ".r",
        ".jl",
        ".m",
        ".pl",
        ".rb",
        ".js",
        ".jar",
        ".tcl",
        ".lua",
    )


def _tail(file: IO[bytes]) -> str:
    file.seek(max(0, file.seek(0, os.SEEK_END) - TAIL))
    return file.read().decode("utf-8-sig", errors="replace").replace("\r\n", "\n")
