"""`optscape minimize`: minimise a Python function or an outside program, and print the result as JSON."""

import argparse
import sys
from functools import cache, partial
from importlib import import_module
from itertools import count
from operator import attrgetter
from pathlib import Path
from typing import Any

from optscape.cli import Commands, ranges
from optscape.core.errors import InputError
from optscape.core.startup import exit_in_full

_SHOWN = "x", "fun", "nfev", "success", "message", "failures", "resumed", "noise", "digits", "schedule"
_SCRIPTS = ".py", ".sh", ".r", ".jl", ".m", ".pl", ".js", ".rb"


def register(commands: Commands) -> None:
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
    add("--evaluations", type=Path, metavar="FILE", help="earlier points and values, as CSV; they are free")
    add("--objective", metavar="COLUMN", help="the column of that file that holds the values")
    add("--selector", type=Path, metavar="FILE", help="one from `optscape export`")
    add("--trust", action="append", default=[], metavar="MODULE", help="let the selector use this plug-in")
    journal = parser.add_mutually_exclusive_group().add_argument
    journal("--journal", type=Path, metavar="FILE", help="keeps each evaluation; by default optscape-*.csv")
    journal("--no-journal", action="store_true")
    parser.set_defaults(action=run)


def run(options: argparse.Namespace) -> int:
    import signal
    from contextlib import ExitStack, redirect_stdout

    from tqdm import tqdm

    from optscape.solve.minimize import minimize

    sys.path.insert(0, str(Path.cwd()))
    settings = _settings(options)
    with ExitStack() as stack:
        # The function's own output must not mix with the result.
        stack.enter_context(redirect_stdout(sys.stderr))
        stack.callback(
            signal.signal, signal.SIGTERM, signal.signal(signal.SIGTERM, signal.default_int_handler)
        )
        function, sources, executor = _function(options, stack)
        journal = options.journal or (None if options.no_journal else _default_journal(options, sources))
        if journal and journal.is_file():
            print(f"Resuming from {journal}")
        interval = 0.1 if sys.stderr.isatty() else 30
        bar = stack.enter_context(tqdm(total=settings["budget"], unit=" evaluations", mininterval=interval))

        def show(result: Any) -> None:
            bar.set_postfix_str(f"best {result.fun:.8g}", refresh=False)
            bar.update(result.nfev - bar.n)

        try:
            result = minimize(function, journal=journal, executor=executor, callback=show, **settings)
        except KeyboardInterrupt as interrupt:
            if (result := getattr(interrupt, "partial_result", None)) is None:
                raise
    interrupted = result.status == 3
    if journal and not (options.journal or interrupted):
        journal = _set_aside(journal)
    _print(result, journal)
    return 130 if interrupted else int(result.status == 2)


def _settings(options: argparse.Namespace) -> dict[str, Any]:
    from optscape.optimizers.base import whole
    from optscape.samples.reading import SampleReader
    from optscape.solve.selector import Selector

    if options.timeout is not None and not (options.program and options.timeout > 0):
        raise InputError("--timeout is a time above 0 for each call of a --command")
    size = len(options.x0 or options.bounds) if options.dimension is None else options.dimension
    if len(options.bounds) not in (1, whole("dimension", size, least=1)):
        raise InputError(f"--bounds has {len(options.bounds)} ranges, for {size} variables")
    options.bounds *= min(size, 10**6) // len(options.bounds)
    settings = {key: vars(options)[key] for key in ("seed", "target", "x0", "workers")}
    settings["budget"] = whole("budget", options.budget, least=1)
    settings["bounds"] = [(low, high) for low, high, _ in options.bounds]
    settings["log"] = [log for _, _, log in options.bounds]
    if options.selector:
        settings["selector"] = Selector.load(options.selector, options.trust)
    if options.evaluations:
        samples = list(SampleReader(objective=options.objective).read([options.evaluations]))
        for sample in (sample for sample in samples if sample.dimension != size):
            raise sample.error(f"it has {sample.dimension} variables, and the bounds have {size}")
        settings["evaluations"] = [x for s in samples for x in s.x], [y for s in samples for y in s.y]
    return settings


def _function(options: argparse.Namespace, stack: Any) -> tuple[Any, list[Path], Any]:
    """The function, the files of its code, and where to evaluate it."""
    from concurrent.futures import ProcessPoolExecutor
    from shutil import which

    from tqdm import tqdm

    from optscape.solve.command import Command

    if options.function is None:
        causes: set[str] = set()

        def report(cause: str) -> None:
            if cause not in causes and len(causes) < 5:
                causes.add(cause)
                tqdm.write(f"warning: a call of the command failed: {cause}", sys.stderr)

        command = Command(options.program, options.timeout, report)
        stack.callback(command.close)
        scripts = [word for word in command.words[1:] if word.lower().endswith(_SCRIPTS)]
        return command, [Path(word) for word in (which(command.words[0]) or "", *scripts)], None
    module, function = _imported(options.function)
    sources = [Path(module.__file__)] if getattr(module, "__file__", None) else []
    if options.workers in (0, 1) or options.workers < -1:
        return function, sources, None
    pool = ProcessPoolExecutor(None if options.workers == -1 else options.workers)
    stack.callback(pool.shutdown, wait=False, cancel_futures=True)
    return partial(_call, options.function), sources, pool


def _call(name: str, x: Any) -> Any:
    """By name, so that a lambda works in another process too."""
    return _imported(name)[1](x)


@cache
def _imported(name: str) -> tuple[Any, Any]:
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
        return module, attrgetter(attribute)(module)
    except AttributeError:
        raise InputError(f"{place} has no function '{attribute}'") from None


def _default_journal(options: argparse.Namespace, sources: list[Path]) -> Path:
    """Named after the problem and its code, so that an edited function never meets stale values."""
    from hashlib import blake2b

    name = blake2b(
        repr((options.function, options.program, options.bounds, options.seed, options.timeout)).encode(),
        digest_size=4,
    )
    for source in (source for source in sources if source.is_file()):
        name.update(source.read_bytes())
    return Path(f"optscape-{name.hexdigest()}.csv")


def _set_aside(journal: Path) -> Path:
    """So that only an unfinished run resumes by default: the function's data may have changed since."""
    names = (journal.with_stem(f"{journal.stem}-{number}") for number in count(1))
    return journal.rename(next(name for name in names if not name.exists()))


def _print(result: Any, journal: Path | None) -> None:
    import json

    shown = {key: result[key] for key in _SHOWN} | {
        "x": result.x.tolist(),
        "journal": journal and str(journal),
    }
    if result.fun == float("inf"):
        shown["x"] = shown["fun"] = None
    print(
        "{\n" + ",\n".join(f" {json.dumps(key)}: {json.dumps(value)}" for key, value in shown.items()) + "\n}"
    )


def _point(text: str) -> list[float]:
    try:
        return [float(word) for word in text.replace(",", " ").split()]
    except ValueError:
        raise argparse.ArgumentTypeError(f"'{text}' should be numbers with commas, like 1,0.5") from None
