import json
import subprocess
import sys
from importlib.util import find_spec

import pytest


@pytest.fixture(scope="session")
def minionpy_values():
    """From a process of its own, since importing it can break matplotlib in this one."""
    if not find_spec("minionpy"):
        pytest.skip("minionpy has no wheel for this platform")
    script = (
        "import json, sys, minionpy\n"
        "for year, function, dimension, x in map(json.loads, sys.stdin):\n"
        "    problem = getattr(minionpy, f'CEC{year}Functions')(function, dimension)\n"
        "    print(json.dumps(list(problem(x))), flush=True)"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", script], **pipes) as peer:

        def values(*question):
            print(json.dumps(question), file=peer.stdin, flush=True)
            return json.loads(peer.stdout.readline())

        yield values
