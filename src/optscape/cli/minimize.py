"""`optscape minimize`: minimise a Python function or an outside program, and print the result as JSON."""

import argparse
import atexit
import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, redirect_stdout
from functools import cache, partial
from importlib import import_module
from operator import attrgetter
from pathlib import Path
from threading import Event
from typing import Any, NoReturn

from optscape.cli import Commands, ranges
from optscape.core.errors import InputError
from optscape.core.startup import exit_in_full

_SHOWN = (
    "x",
    "fun",
    "nfev",
    "success",
    "message",
    "failures",
    "resumed",
    "checks",
    "noise",
    "digits",
    "schedule",
)
_MOST_WARNINGS = 5
_interrupted = Event()


def register(commands: Commands) -> None:
    """Add the subcommand and its options."""
    parser = commands.add_parser("minimize", help="minimise your function or program within bounds")
    what = parser.add_mutually_exclusive_group(required=True).add_argument
    what("function", nargs="?", help="MODULE:FUNCTION or FILE.py:FUNCTION, which takes a numpy array")
    what("--command", dest="program", help="a program that reads a line of numbers, and prints the value")
    add = parser.add_argument
    add("--bounds", required=True, type=ranges, help="LOW:HIGH[:log], or one for each variable with commas")
    add("--dimension", type=int, help="the number of variables, where all have the same bounds")
    add("--budget", required=True, type=float, help="the number of evaluations")
    add("--seed", type=int, default=0)
    add("--target", type=float, help="stop at a value this low")
    add("--x0", type=_point, help="the first point, with commas")
    add("--workers", type=int, default=1, help="evaluate so many points at once")
    add("--timeout", type=float, metavar="SECONDS", help="a longer call of the command is a failure")
    add("--value", metavar="NAME", help="the name before the value in the command's output, or 'last'")
    add("--max-failures", type=int, metavar="N", help="stop if the command's first N calls all fail")
    add("--retry-failures", action="store_true", help="try the journal's failed points again, uncharged")
    add("--evaluations", type=Path, metavar="FILE", help="a sample file of earlier points and values")
    add("--objective", metavar="COLUMN", help="the column of that file that holds the values")
    add("--selector", type=Path, metavar="FILE", help="one from `optscape export`")
    add("--trust", action="append", default=[], metavar="MODULE", help="let the selector use this plug-in")
    journal = parser.add_mutually_exclusive_group().add_argument
    journal("--journal", type=Path, metavar="FILE", help="keeps each evaluation; by default optscape-*.csv")
    journal("--no-journal", action="store_true")
    parser.set_defaults(action=run)


def run(options: argparse.Namespace) -> int:
    """Exits with 1 if the function gave no value or stopped working, and with 130 after an interrupt."""
    from optscape.solve.journal import set_aside
    from optscape.solve.journal_check import StaleJournal

    sys.path.insert(0, str(folder := Path.cwd()))
    settings = _settings(options)
    default = None if options.journal or options.no_journal else _default_journal(options)
    settings["journal"] = default or (options.journal and options.journal.absolute())
    with ExitStack() as stack:
        stack.enter_context(_output_to_stderr())
        function = (
            _command(options, stack) if options.program is not None else _function(options, settings, stack)
        )
        try:
            result = _minimize(function, settings)
        except StaleJournal as stale:
            if default is None:
                raise
            aside = set_aside(default)
            print(f"{stale.difference}. It is kept as {aside.name}, and the run starts afresh.")
            result = _minimize(function, settings)
    # Only an unfinished run resumes by default.
    if default and result.status not in (3, 4):
        default = set_aside(default)
    _print(result, default.relative_to(folder.resolve()) if default else options.journal)
    return {2: 1, 3: 130, 4: 1}.get(result.status, 0)


def _minimize(function: Any, settings: dict[str, Any]) -> Any:
    from tqdm import tqdm

    from optscape.solve.minimize import minimize

    if settings["journal"] and settings["journal"].is_file():
        print(f"Resuming from {settings['journal'].name}")
    with tqdm(
        total=settings["budget"], unit=" evaluations", mininterval=0.1 if sys.stderr.isatty() else 30
    ) as bar:

        def show(result: Any) -> bool:
            bar.set_postfix_str(f"best {result.fun:.8g}", refresh=False)
            bar.update(result.nfev - bar.n)
            return _interrupted.is_set()  # The function may have caught the KeyboardInterrupt.

        try:
            return minimize(function, callback=show, **settings)
        except SystemExit as ending:
            raise InputError(f"the function called sys.exit({ending.code!r})") from None
        except KeyboardInterrupt as interrupt:
            if (result := getattr(interrupt, "partial_result", None)) is None:
                raise
            return result


def _settings(options: argparse.Namespace) -> dict[str, Any]:
    from optscape.optimizers.base import whole
    from optscape.solve.driver import count_workers
    from optscape.solve.selector import Selector

    for name in ("timeout", "value", "max_failures"):
        if vars(options)[name] is not None and options.program is None:
            raise InputError(f"--{name.replace('_', '-')} applies only to a --command")
    if options.timeout is not None and not options.timeout > 0:
        raise InputError("--timeout must be above 0")
    if options.objective and not options.evaluations:
        raise InputError("--objective names a column of --evaluations. For a command's output, use --value")
    size = len(options.x0 or options.bounds) if options.dimension is None else options.dimension
    if len(options.bounds) not in (1, whole("dimension", size, least=1)):
        raise InputError(f"--bounds has {len(options.bounds)} ranges, for {size} variables")
    options.bounds *= min(size, 10**6) // len(options.bounds)
    settings = {key: vars(options)[key] for key in ("seed", "target", "x0", "retry_failures")}
    settings["workers"] = count_workers(options.workers)
    settings["budget"] = whole("budget", options.budget, least=1)
    settings["bounds"] = [(low, high) for low, high, _ in options.bounds]
    settings["log"] = [log for _, _, log in options.bounds]
    if options.selector:
        settings["selector"] = Selector.load(options.selector, options.trust)
    if options.evaluations:
        from optscape.samples.reading import read_evaluations

        settings["evaluations"] = read_evaluations(options.evaluations, size, options.objective)
    return settings


def _command(options: argparse.Namespace, stack: ExitStack) -> Any:
    from tqdm import tqdm

    from optscape.solve.command import Command

    shown: list[str] = []
    latest: list[str] = []

    def report(cause: str) -> None:
        latest[:] = [cause]
        if cause not in shown and len(shown) < _MOST_WARNINGS:
            shown.append(cause)
            tqdm.write(f"warning: a call of the command failed: {cause}", sys.stderr)

    def report_latest() -> None:
        if latest and latest[0] not in shown:
            print(f"warning: the last call that failed: {latest[0]}")

    # By then the first descent has ended, and several random points have been tried.
    most_failures = options.max_failures or min(10 + 2 * len(options.bounds), 30)
    command = Command(options.program, options.timeout, report, options.value, most_failures)
    stack.callback(report_latest)
    _on_signals(command.close, stack)
    return command


def _function(options: argparse.Namespace, settings: dict[str, Any], stack: ExitStack) -> Any:
    """The user's function. With several workers, it also puts a pool of processes into `settings`."""
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import active_children, get_context

    from optscape.solve.watchdog import watchdog

    watchdog()
    function = _imported(options.function)
    if settings["workers"] == 1:
        _on_signals(lambda: None, stack)
        return function
    # A forked worker would share the files and connections that the user's module has opened.
    settings["executor"] = pool = ProcessPoolExecutor(settings["workers"], get_context("spawn"))
    stack.callback(pool.shutdown, cancel_futures=True)

    def kill_workers() -> None:
        for worker in active_children():
            worker.kill()

    _on_signals(kill_workers, stack)
    return partial(_call, options.function)


def _on_signals(end_calls: Callable[[], object], stack: ExitStack) -> None:
    """Have Ctrl-C, a kill and a closed terminal all end the running calls, and then the run."""

    def interrupt(*_: object) -> NoReturn:
        _interrupted.set()
        end_calls()
        raise KeyboardInterrupt

    _interrupted.clear()
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        # `nohup` has the run ignore SIGHUP, and Windows has none.
        if (number := getattr(signal, name, None)) and signal.getsignal(number) is not signal.SIG_IGN:
            stack.callback(signal.signal, number, signal.signal(number, interrupt))


@contextmanager
def _output_to_stderr() -> Iterator[None]:
    """Keep what the function, its C libraries and its children print out of the result."""
    sys.stdout.flush()
    saved = os.dup(1)
    os.dup2(2, 1)
    try:
        with redirect_stdout(sys.stderr):
            yield
    finally:
        sys.stdout.flush()
        os.dup2(saved, 1)
        os.close(saved)
        # C and Fortran write out their buffers only at exit, when the result has been printed.
        atexit.register(os.dup2, 2, 1)


def _call(name: str, x: Any) -> Any:
    """By name, so that a lambda works in another process too."""
    return _imported(name)(x)


@cache
def _imported(name: str) -> Any:
    place, _, attribute = name.rpartition(":")
    if not place.strip(".") or not attribute:
        raise InputError(f"'{name}' should be MODULE:FUNCTION, such as model:cost")
    if place.endswith(".py"):
        sys.path.insert(0, str(Path(place).resolve().parent))
        place = Path(place).stem
    exit_in_full()
    try:
        module = import_module(place)
    except ModuleNotFoundError as error:
        raise InputError(f"cannot import {place}: {error}") from None
    try:
        return attrgetter(attribute)(module)
    except AttributeError:
        raise InputError(f"{place} has no function '{attribute}'") from None


def _default_journal(options: argparse.Namespace) -> Path:
    """Named after the problem, so that the same command finds it again."""
    from hashlib import blake2b

    problem = [vars(options)[key] for key in ("function", "program", "value", "bounds", "seed", "timeout")]
    return Path(f"optscape-{blake2b(repr(problem).encode(), digest_size=4).hexdigest()}.csv").resolve()


def _print(result: Any, journal: Path | None) -> None:
    import json

    shown = {key: result[key] for key in _SHOWN} | {
        "x": result.x.tolist(),
        "journal": journal and str(journal),
    }
    if result.fun == float("inf"):
        shown["x"] = shown["fun"] = None
    fields = ",\n".join(f" {json.dumps(key)}: {json.dumps(value)}" for key, value in shown.items())
    print(f"{{\n{fields}\n}}", flush=True)


def _point(text: str) -> list[float]:
    try:
        return [float(word) for word in text.replace(",", " ").split()]
    except ValueError:
        raise argparse.ArgumentTypeError(f"'{text}' should be numbers with commas, like 1,0.5") from None
