"""Times every feature beside its peers, and prints the table of docs/speed.md.

    python benchmarks/speed [--update] [TASK...]

Inputs, results and the peers' packages go to results/bench/.
"""

import argparse
import json
import re
import shutil
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from processes import HERE, WORK, Usage, run
from tasks import TASKS, Arguments, Peer, Task

HEADER = "Task", "Program", "First use", "New process", "Small", "Usual", "Ten times", "Peak MB"
RULE = f"|---|---|{'--:|' * (len(HEADER) - 2)}\n"
REPEATS = 20
PAGE = HERE.parents[1] / "docs/speed.md"
KERNELS = WORK / "kernels"


@dataclass
class Timing:
    #: CPU seconds at each size that was run.
    seconds: dict[int, float]
    peak_mb: float
    #: A whole process at the small size: with its kernels in the cache, and with an empty cache.
    start: float | None = None
    first: float | None = None

    def at(self, size: int) -> float:
        if size in self.seconds:
            return self.seconds[size]
        (small, low), (large, high) = self.seconds.items()
        return low + (high - low) * (size - small) / (large - small)


class Bench:
    def __init__(self, task: Task, scratch: Path) -> None:
        self.task, self.folder = task, scratch / task.name
        self.folder.mkdir()
        if task.inputs:
            sizes = {size for peer in task.peers for size in peer.only or ()}
            # The workflow draws its own samples.
            sizes |= set() if task.inputs == "study" else set(task.sizes)
            run([str(HERE / "inputs.py"), task.inputs, str(self.folder), *map(str, sizes)], self.folder)

    def ours(self) -> Timing:
        task, first = self.task, None
        if task.compiles:
            empty = self.folder / "kernels"
            first = self._process(task.ours, task.sizes[0], kernels=empty).seconds
            shutil.copytree(empty, KERNELS, dirs_exist_ok=True)
        # A time in which something was compiled is taken again.
        kernels, timing = _compiled(), self._time(task.ours, task.sizes)
        if _compiled() != kernels:
            timing = self._time(task.ours, task.sizes)
        timing.first = first
        return timing

    def peer(self, peer: Peer) -> Timing:
        return self._time(peer.program, peer.only or self.task.sizes, peer.environment)

    def _time(self, program: str | Arguments, sizes: Sequence[int], environment: str = "main") -> Timing:
        if callable(self.task.ours):
            runs = {size: self._process(program, size, environment) for size in sizes}
            seconds = {size: usage.seconds for size, usage in runs.items()}
            return Timing(seconds, runs[sizes[-1]].peak_mb, seconds[self.task.sizes[0]])
        assert isinstance(program, str)
        # The first call pays for the imports, and is not counted.
        warm = self._stopwatch(program, REPEATS, [sizes[0], *sizes], environment)
        seconds = dict(zip(sizes, json.loads(warm.last_line)[1:], strict=True))
        return Timing(seconds, warm.peak_mb, self._process(program, self.task.sizes[0], environment).seconds)

    def _process(
        self, program: str | Arguments, size: int, environment: str = "main", kernels: Path = KERNELS
    ) -> Usage:
        if isinstance(program, str):
            return self._stopwatch(program, 1, [size], environment, kernels)
        # An empty folder, so that no store or journal is left from before.
        shutil.rmtree(folder := self.folder / f"run-{size}", ignore_errors=True)
        folder.mkdir()
        return run(["-m", "optscape", *program(size, self.folder / str(size))], folder, kernels=kernels)

    def _stopwatch(
        self, program: str, repeats: int, sizes: list[int], environment: str, kernels: Path = KERNELS
    ) -> Usage:
        inputs = [str(self.folder / str(size)) if self.task.inputs else str(size) for size in sizes]
        arguments = [str(HERE / "stopwatch.py"), f"{self.task.module}:{program}", str(repeats), *inputs]
        return run(arguments, self.folder, environment, kernels)


def _compiled() -> set[Path]:
    return set(KERNELS.rglob("*.nbc"))


def figure(value: float) -> str:
    """Two significant digits, and whole numbers from 10."""
    return f"{value:,.0f}" if value >= 9.95 else f"{value:#.2g}"


def duration(seconds: float | None) -> str:
    if seconds is None:
        return ""
    return f"{figure(seconds)} s" if seconds >= 0.0995 else f"{figure(1000 * seconds)} ms"


def our_line(task: Task, ours: Timing) -> list[str]:
    title = f"{task.title}: {', '.join(f'{size:,}' for size in task.sizes)} {task.unit}"
    times = ours.first, None if callable(task.ours) else ours.start, *map(ours.at, task.sizes)
    return [title, "**optscape**", *map(duration, times), f"{ours.peak_mb:,.0f}"]


def peer_line(task: Task, ours: Timing, label: str, peer: Timing) -> list[str]:
    def beside(theirs: float | None, own: float | None) -> str:
        return f"{duration(theirs)} ({figure(theirs / own)}×)" if theirs and own else ""

    start = "" if callable(task.ours) else beside(peer.start, ours.start)
    sized = ["≈" * (size not in peer.seconds) + beside(peer.at(size), ours.at(size)) for size in task.sizes]
    peak = "≥" * (task.sizes[-1] not in peer.seconds) + f"{peer.peak_mb:,.0f}"
    return ["", label, beside(peer.start, ours.first), start, *sized, peak]


def shown(cells: Sequence[str]) -> str:
    print(line := f"| {' | '.join(cells)} |", flush=True)
    return line + "\n"


def update_page(task: Task, lines: list[str]) -> None:
    """Put a task's lines into the page's table, which has the order of the tasks."""
    before, rest = PAGE.read_text(encoding="utf-8").split(RULE, 1)
    table, after = rest.split("\n\n", 1)
    blocks = re.findall(r"^(\| (.+?): .*\n(?:\|  \|.*\n)*)", table + "\n", re.MULTILINE)
    by_title = {title: block for block, title in blocks} | {task.title: "".join(lines)}
    table = "".join(by_title.get(each.title, "") for each in TASKS)
    PAGE.write_text(f"{before}{RULE}{table}\n{after}", encoding="utf-8")


def main() -> int:
    tasks = {task.name: task for task in TASKS}
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("names", nargs="*", metavar="TASK", help=f"by default all: {', '.join(tasks)}")
    parser.add_argument("--update", action="store_true", help="also write the lines into docs/speed.md")
    options = parser.parse_args()
    names = options.names or list(tasks)
    for name in set(names) - set(tasks):
        parser.error(f"no task is named '{name}'; choose from: {', '.join(tasks)}")
    shutil.rmtree(scratch := WORK / "latest", ignore_errors=True)
    scratch.mkdir(parents=True)
    shown(HEADER)
    print(RULE, end="")
    failures = []
    for task in map(tasks.__getitem__, dict.fromkeys(names)):
        try:
            bench = Bench(task, scratch)
            lines = [shown(our_line(task, ours := bench.ours()))]
            lines += [shown(peer_line(task, ours, peer.label, bench.peer(peer))) for peer in task.peers]
            if options.update:
                update_page(task, lines)
        except ChildProcessError as error:
            failures.append(task.name)
            print(f"{task.name}: {error}", file=sys.stderr)
    return int(bool(failures))


if __name__ == "__main__":
    sys.exit(main())
