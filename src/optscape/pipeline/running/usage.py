"""What a job used: time, memory and a device, kept beside its artefact."""

import re
import resource
import socket
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from optscape.core.atomic import write_json

USAGE = "usage.json"


@contextmanager
def recorded(folder: Path, device: str) -> Iterator[None]:
    """Measures this process and the programs that it waited for. The peak is that of the largest."""
    place = {"host": socket.gethostname(), "device": device, "started": time.time()}
    write_json(folder / USAGE, place)
    start = time.monotonic()
    yield
    own, children = (resource.getrusage(who) for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
    if sys.platform == "linux":
        # There `ru_maxrss` starts at the size of the parent, which is Snakemake.
        own_peak = int(re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[0])
        peak = 1024 * max(own_peak, children.ru_maxrss)
    else:
        peak = max(own.ru_maxrss, children.ru_maxrss)
    used = {
        "wall_seconds": round(time.monotonic() - start, 2),
        "cpu_seconds": round(sum(part.ru_utime + part.ru_stime for part in (own, children)), 2),
        "peak_mb": round(peak / 1e6),
    }
    write_json(folder / USAGE, place | used)
