"""`optscape minimize`: minimise a Python function or an outside program, and print the result as JSON."""

import argparse
import json
import math
import shlex
import sys
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Any

from optscape.cli import Commands
from optscape.cli.minimize.function import call, imported
from optscape.cli.minimize.options import add_options, default_journal, pairs, settings_from
from optscape.cli.minimize.process import on_signals, output_to_stderr
from optscape.core.errors import InputError

_SHOWN = "x fun nfev success message failures resumed checks noise digits schedule".split()  # noqa: SIM905
_SHOWN_UNDER_CONSTRAINTS = "feasible", "maxcv", "constraints", "equalities"


def register(commands: Commands) -> None:
    """Add the subcommand and its options."""
    parser = commands.add_parser("minimize", help="minimise your function or program")
    add_options(parser)
    parser.set_defaults(action=run)


def run(options: argparse.Namespace) -> int:
    """Exits with 1 if there is no feasible answer or the function stopped working, and 130 if interrupted."""
    from optscape.solve import result as status
    from optscape.solve.journal import set_aside
    from optscape.solve.journal_check import StaleJournal

    folder = Path.cwd()
    with ExitStack() as stack:
        stack.enter_context(output_to_stderr())
        sys.path.insert(0, str(folder))
        settings = settings_from(options)
        default = None if options.journal or options.no_journal else default_journal(options, settings)
        settings["journal"] = default or (options.journal and options.journal.absolute())
        function, describe = _function(options, settings, stack)
        journal = default.relative_to(folder.resolve()) if default else options.journal
        if journal and sys.stderr.isatty():
            print(f"While it runs, this describes it on one page: {_report_command(journal)}")
        try:
            result = _minimize(function, settings)
        except StaleJournal as stale:
            if default is None:
                raise
            print(f"{stale.difference}. It is kept as {set_aside(default).name}, and the run starts afresh.")
            result = _minimize(function, settings)
    # Only an unfinished run resumes by default.
    if default and result.status not in (status.UNFINISHED, status.STOPPED_WORKING):
        journal = set_aside(default).relative_to(folder.resolve())
    _print(result, describe(result) | {"journal": journal and str(journal)})
    if journal:
        print(f"This describes the run on one page: {_report_command(journal)}", file=sys.stderr)
    return {status.SUCCESS: 0, status.TARGET_MISSED: 0, status.UNFINISHED: 130}.get(result.status, 1)


def _report_command(journal: Path) -> str:
    return shlex.join(["optscape", "report", str(journal)])


def _function(
    options: argparse.Namespace, settings: dict[str, Any], stack: ExitStack
) -> tuple[Callable[[Any], Any], Callable[[Any], dict[str, Any]]]:
    """The function to minimise, and what adds to the printed result. It completes `settings` too."""
    from optscape.cli.minimize.simulator import Simulator
    from optscape.core.space_file import option_from
    from optscape.solve.engines import Dask, Engine, Processes
    from optscape.solve.watchdog import watchdog

    watchdog()
    folder = Path.cwd()
    simulator = None if options.program is None else Simulator(options, settings)
    if options.known_constraints:
        settings["constraints"] = imported(options.known_constraints, folder)
    if not simulator and not callable(imported(options.function, folder)):
        raise InputError(f"{options.function} is not a function")
    if options.executor:
        slurm = {key: option_from(text) for key, text in pairs(options.slurm or [], "--slurm").items()}
        engine: Engine = Dask(options.executor, settings["workers"], slurm)
    else:
        engine = Engine() if simulator or options.vectorized or settings["workers"] == 1 else Processes()
    stack.callback(engine.close)

    def end_calls() -> None:
        if simulator:
            simulator.end_calls()
        engine.end_calls()

    def watch(run: Any) -> bool:
        if simulator:
            simulator.watch(run)
        return interrupted.is_set()

    interrupted, settings["watch"] = on_signals(end_calls, stack), watch
    if simulator:
        stack.callback(simulator.warn_of_the_last_failure)
        return simulator.function(engine), simulator.finish
    return partial(engine, partial(call, options.function, folder)), lambda result: {}


def _minimize(function: Callable[[Any], Any], settings: dict[str, Any]) -> Any:
    from optscape.solve.driver import drive

    if settings["journal"] and settings["journal"].is_file():
        print(f"Resuming from {settings['journal'].name}")
    try:
        return drive(function, progress=True, **settings)
    except SystemExit as ending:
        raise InputError(f"the function called sys.exit({ending.code!r})") from None
    except KeyboardInterrupt as interrupt:
        if (result := getattr(interrupt, "partial_result", None)) is None:
            raise
        return result
    except Exception as error:
        result, journal = getattr(error, "partial_result", None), settings["journal"]
        if result and result.nfev > result.failures and journal and journal.is_file():
            print(f"The {result.nfev} evaluations so far are kept in {journal.name}, to resume from.")
        raise


def _print(result: Any, more: dict[str, Any]) -> None:
    shown = {key: result[key] for key in _SHOWN}
    if result.ys.ndim == 1 and math.isinf(result.fun):
        shown["x"] = None
    if result.maxcv > 0 or result.violations.any() or result.get("constraints") is not None:
        shown |= {key: result[key] for key in _SHOWN_UNDER_CONSTRAINTS if key in result}
    if result.standard_error is not None:
        shown["standard_error"] = result.standard_error
    lines = (f" {json.dumps(key)}: {json.dumps(_plain(value))}" for key, value in (shown | more).items())
    print("{\n" + ",\n".join(lines) + "\n}", flush=True)


def _plain(value: Any) -> Any:
    """A value as JSON holds it, with null for a number that is not finite."""
    return json.loads(json.dumps(value, default=lambda array: array.tolist()), parse_constant=lambda _: None)
