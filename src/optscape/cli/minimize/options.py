"""The options of `optscape minimize`, and the arguments of `minimize` that they stand for."""

import argparse
import re
from hashlib import blake2b
from pathlib import Path
from typing import Any

from optscape.cli import ranges
from optscape.core.errors import InputError

_COMMAND_ONLY = ("timeout", "value", "residuals", "constraint", "pattern", "output", "template", "copy")
_PASSED_ON = ("seed", "target", "tol", "time_limit", "noise", "feasibility", "retry_failures")


def add_options(parser: argparse.ArgumentParser) -> None:
    """Add the options, in the groups in which the help shows them."""
    what = parser.add_mutually_exclusive_group(required=True).add_argument
    what("function", nargs="?", help="MODULE:FUNCTION or FILE.py:FUNCTION, as `optscape.minimize` takes it")
    what("--command", dest="program", help="a program to run for each point; {name} takes a variable's value")

    group = parser.add_argument_group("the problem")
    where, add = group.add_mutually_exclusive_group().add_argument, group.add_argument
    where("--bounds", type=ranges, help="LOW:HIGH[:log][:int], or one for each variable with commas")
    where("--space", type=Path, metavar="FILE", help="named variables, in YAML")
    add("--dimension", type=int, help="the number of variables, where all have the same bounds")
    add("--x0", help="the first point, with commas: 1,0.5 or with --space kp=1,filter=none")
    add("--step", type=float, help="the first scale of unbounded variables")
    add("--objectives", type=int, metavar="M", help="find the Pareto front of so many objectives")
    add("--maximize", action="store_true", help="find the greatest value")
    add("--maximize-only", action="append", metavar="K", help="maximise this objective, by --value or number")
    add("--known-constraints", metavar="MODULE:NAME", help="cheap constraints, in SciPy's forms")
    add("--feasibility", type=float, help="how far a constraint may be violated")
    add("--noise", type=_noise, help="yes, no, or the standard deviation; by default it is found out")

    add = parser.add_argument_group("when to stop").add_argument
    add("--budget", type=float, help="the number of evaluations")
    add("--target", type=float, help="at a value this good")
    add("--tol", type=float, help="once the best value has long improved by less than this")
    add("--time-limit", type=float, metavar="SECONDS", help="start no call that is likely to end after this")

    add = parser.add_argument_group("a command's files and output").add_argument
    add("--template", action="append", metavar="FILE[:NAME]", help="an input file with {name} in it")
    add("--copy", action="append", type=Path, metavar="PATH", help="a file or folder that each call needs")
    add("--output", type=Path, metavar="FILE", help="read this file, and not what the command prints")
    add("--workdir", type=Path, metavar="FOLDER", help="where the calls get folders of their own")
    add("--value", action="append", metavar="NAME", help="an objective's name in the output, or 'last'")
    add("--residuals", action="append", metavar="NAME", help="the name of the errors of a fit")
    add("--constraint", action="append", metavar="LIMIT", help="such as 'stress<=250'; also >= and ==")
    add("--pattern", action="append", metavar="REGEX", help="its named groups are the output's numbers")
    add("--timeout", type=float, metavar="SECONDS", help="a longer call is a failure")
    add("--max-failures", type=int, metavar="N", help="stop if the first N calls all fail")

    add = parser.add_argument_group("workers").add_argument
    add("--workers", type=int, default=1, help="evaluate so many points at once")
    add("--asynchronous", action="store_true", help="hand out a point whenever a worker is free")
    add("--vectorized", action="store_true", help="the function takes several points at once, as rows")
    add("--executor", help="dask, slurm, or the address or file of a running Dask scheduler")
    add("--slurm", action="append", metavar="KEY=VALUE", help="such as queue=long, cores=8 or memory=16GB")

    group = parser.add_argument_group("the run")
    add, journal = group.add_argument, group.add_mutually_exclusive_group().add_argument
    add("--seed", type=int, default=0, help="with --workers, it decides the run (0)")
    journal("--journal", type=Path, metavar="FILE", help="keeps each evaluation; by default optscape-*.csv")
    journal("--no-journal", action="store_true", help="keep none, so that the run cannot resume")
    add("--retry-failures", action="store_true", help="try the journal's failed points again, uncharged")
    add("--evaluations", type=Path, metavar="FILE", help="a sample file of earlier points and values")
    add("--objective", metavar="COLUMN", help="the column of that file that holds the values")
    add("--selector", type=Path, metavar="FILE", help="one from `optscape export`, or a policy")
    add("--trust", action="append", default=[], metavar="MODULE", help="let the selector use this plug-in")


def settings_from(options: argparse.Namespace) -> dict[str, Any]:
    """Check the options, and give the arguments of `minimize` but for the function and the journal."""
    from optscape.optimizers.base import whole
    from optscape.solve.advice import read
    from optscape.solve.driver import count_workers

    _refuse_misplaced(options)
    settings = {key: value for key in _PASSED_ON if (value := vars(options)[key]) is not None}
    settings |= _variables(options) | _objectives(options)
    settings |= {key: vars(options)[key] for key in ("step", "asynchronous", "vectorized")}
    settings["workers"] = count_workers(options.workers)
    settings["budget"] = None if options.budget is None else whole("budget", options.budget, least=1)
    if options.selector:
        settings["selector"] = read(options.selector, options.trust)
    if options.evaluations:
        from optscape.solve.earlier_files import read_earlier

        settings["evaluations"] = read_earlier(options.evaluations, settings["bounds"], options.objective)
    return settings


def default_journal(options: argparse.Namespace, settings: dict[str, Any]) -> Path:
    """A journal that is named after the problem, so that the same command finds it again."""
    value = options.value[0] if len(options.value or ()) == 1 else options.value
    bounds = settings["bounds"] if options.bounds is None else [tuple(each[:3]) for each in options.bounds]
    problem = [options.function, options.program, value, bounds, options.seed, options.timeout]
    others = "residuals", "constraint", "pattern", "output", "template", "objectives", "known_constraints"
    problem += [
        (key, vars(options)[key]) for key in (*others, "maximize", "maximize_only") if vars(options)[key]
    ]
    problem += [each for each in options.bounds or () if each.integer]
    return Path(f"optscape-{blake2b(repr(problem).encode(), digest_size=4).hexdigest()}.csv").resolve()


def pairs(words: list[str], option: str) -> dict[str, str]:
    """Words of the form KEY=VALUE, as a dict."""
    for word in (word for word in words if "=" not in word):
        raise InputError(f"{option} '{word}' should be like NAME=VALUE")
    return {key.strip(): value.strip() for key, _, value in (word.partition("=") for word in words)}


def _refuse_misplaced(options: argparse.Namespace) -> None:
    for name in (*_COMMAND_ONLY, "workdir", "max_failures") if options.program is None else ():
        if vars(options)[name] is not None:
            raise InputError(f"--{name.replace('_', '-')} applies only to a --command")
    faults = {
        "--timeout must be above 0": options.timeout is not None and not options.timeout > 0,
        "--objective names a column of --evaluations. For a command's output, use --value": (
            options.objective and not options.evaluations
        ),
        "give a --budget or a --time-limit": options.budget is None and options.time_limit is None,
        "give --bounds, a --space, or for unbounded variables an --x0": not (
            options.bounds or options.space or options.x0
        ),
        "--template needs a --space, which names the variables": options.template and not options.space,
        "--dimension does not go with --space": options.dimension is not None and options.space,
        "--slurm needs --executor slurm": options.slurm and options.executor != "slurm",
        "--vectorized applies only to a function that runs here": (
            options.vectorized and (options.program or options.executor)
        ),
    }
    for message in filter(faults.get, faults):
        raise InputError(message)


def _variables(options: argparse.Namespace) -> dict[str, Any]:
    from optscape.core.space import Choice
    from optscape.optimizers.base import whole

    if options.space:
        from optscape.core.space_file import option_from, read_space

        variables = read_space(options.space, as_written := options.program is not None)
        texts = pairs(re.split(r",(?=[^,=]+=)", options.x0), "--x0") if options.x0 else {}
        choices = {name: kind.options for name, kind in variables.items() if isinstance(kind, Choice)}
        x0 = {name: each[0] for name, each in choices.items() if len(each) == 1}
        if texts and {*texts, *x0} != variables.keys():
            free = ", ".join(name for name in variables if name not in x0)
            raise InputError(f"--x0 must give a value for each of {free}, and for no other")
        for name, each in choices.items():
            if len(each) == 2 and {*map(type, each)} == {int} and each[1] - each[0] > 1:
                print(f"warning: {name} is {each[0]} or {each[1]}. For a range, write {{low: A, high: B}}")
        for name, text in texts.items():
            quoted = isinstance(kind := variables[name], Choice) and text in kind.options
            x0[name] = text if quoted or not isinstance(kind, Choice) else option_from(text, as_written)
        return {"bounds": variables, "x0": x0 if texts else None}
    try:
        point = [float(word) for word in options.x0.replace(",", " ").split()] if options.x0 else None
    except ValueError:
        raise InputError(f"--x0 '{options.x0}' should be numbers with commas, like 1,0.5") from None
    options.bounds = options.bounds or ranges("-inf:inf")
    size = len(point or options.bounds) if options.dimension is None else options.dimension
    if len(options.bounds) not in (1, whole("dimension", size, least=1)):
        raise InputError(f"--bounds has {len(options.bounds)} ranges, for {size} variables")
    options.bounds *= min(size, 10**6) // len(options.bounds)
    low, high, log, integer = zip(*options.bounds, strict=True)
    return {"bounds": list(zip(low, high, strict=True)), "log": log, "integrality": integer, "x0": point}


def _objectives(options: argparse.Namespace) -> dict[str, Any]:
    count = max(len(options.value or ()), 1) if options.objectives is None else options.objectives
    if not options.maximize_only:
        return {"objectives": count, "maximize": options.maximize}
    numbers = {str(k + 1): k for k in range(count)} | {name: k for k, name in enumerate(options.value or ())}
    if count == 1 or options.maximize or not numbers.keys() >= set(options.maximize_only):
        raise InputError(
            "--maximize-only takes one of several objectives, by its --value or its number from 1"
        )
    chosen = {numbers[name] for name in options.maximize_only}
    return {"objectives": count, "maximize": [k in chosen for k in range(count)]}


def _noise(text: str) -> bool | float:
    try:
        words = {"yes": True, "true": True, "no": False, "false": False}
        return words[text.lower()] if text.lower() in words else float(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"'{text}' should be yes, no, or a standard deviation") from None
