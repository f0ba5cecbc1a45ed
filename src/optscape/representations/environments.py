"""Separate Python environments for the libraries whose pinned versions clash with ours."""

import subprocess
import sys
from pathlib import Path

from optscape.core.bundle import BUNDLE
from optscape.core.errors import InputError

#: pflacco pins numpy 1.24, which runs on nothing newer. uv finds this Python, or else downloads it.
PYTHON = "3.11"


def build(name: str, folder: Path) -> Path:
    """Make `folder` an environment with just the packages of envs/<name>.txt, and return its Python."""
    requirements = BUNDLE / "envs" / f"{name}.txt"
    if not requirements.is_file():
        known = ", ".join(sorted(path.stem for path in requirements.parent.glob("*.txt")))
        raise InputError(f"no environment is named '{name}'; choose from: {known}")
    python = folder.absolute() / "bin/python"
    running = f"{sys.version_info.major}.{sys.version_info.minor}"
    base = sys.executable if running == PYTHON else PYTHON
    create = ["venv", "--no-project", "--allow-existing", "--python", base, str(folder)]
    install = ["pip", "sync", "--python", str(python), str(requirements)]
    for arguments in [install] if python.exists() else [create, install]:
        command = [sys.executable, "-m", "uv", "--quiet", *arguments]
        done = subprocess.run(command, capture_output=True, text=True)
        if done.returncode:
            raise InputError(
                f"could not build the '{name}' environment, which needs Python {PYTHON} and a package "
                f"index. uv said:\n{done.stderr.strip()}"
            )
    return python
