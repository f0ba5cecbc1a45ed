"""Runs in a process of its own: `python stopwatch.py MODULE:PROGRAM REPEATS INPUT...`.

It calls the program on each input, and prints the least CPU seconds of each as its last line.
"""

import json
import sys
import time
import warnings
from pathlib import Path
from pkgutil import resolve_name

#: An input is repeated only until this many seconds have gone into it.
ENOUGH = 0.3


def main(name: str, repeats: str, *inputs: str) -> None:
    warnings.simplefilter("ignore")
    program, least = resolve_name(name), []
    for text in inputs:
        times: list[float] = []
        while len(times) < int(repeats) and sum(times) < ENOUGH:
            start = time.process_time()
            program(int(text) if text.isdigit() else Path(text))
            times.append(time.process_time() - start)
        least.append(min(times))
    print(json.dumps(least))


if __name__ == "__main__":
    main(*sys.argv[1:])
