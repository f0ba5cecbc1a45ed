"""Build optscape-slim from the files of the full package, one folder up.

Symbolic links would do the same, but git does not check them out on Windows.
"""

import tomllib
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class FullSource(BuildHookInterface):
    """Adds the source, the files that the full wheel bundles, and the licence."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if Path(self.root, "PKG-INFO").exists():
            return  # This is an unpacked sdist, which holds the files already.
        repository = Path(self.root).parent
        full = tomllib.loads((repository / "pyproject.toml").read_text(encoding="utf-8"))
        bundled = full["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]
        files = {"src/optscape": "optscape", "LICENSE": "optscape/LICENSE", **bundled}
        build_data["force_include"] |= {str(repository / path): f"src/{to}" for path, to in files.items()}
