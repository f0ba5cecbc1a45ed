"""The YAML files of conf/, composed by Hydra: the user's own first, then those that ship."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from pathlib import Path
from typing import Any

import yaml
from hydra import compose, initialize_config_dir
from hydra.errors import HydraException
from omegaconf import OmegaConf
from omegaconf.errors import OmegaConfBaseException

from optscape.core.catalog import ShippedCatalog
from optscape.core.errors import InputError
from optscape.core.targets import use_project
from optscape.pipeline.planning.adapters import keys_of
from optscape.pipeline.planning.overrides import Overrides, Value


class Catalog(ShippedCatalog):
    """The shipped files, and before them those in the conf/ of the user's `project` folder."""

    def __init__(self, project: Path | None = None) -> None:
        self._settings: dict[Path, dict[str, Any]] = {}
        if project and (project / "conf").is_dir():
            self.folders = (project.resolve() / "conf", *self.folders)
            use_project(project)

    def alters(self, study: str) -> bool:
        """Return whether this is a shipped study, beneath which the user has replaced some shipped file."""
        own, shipped = self.folders[0], self.folders[-1]
        twins = (shipped / path.relative_to(own) for path in own.rglob("*.yaml"))
        return not self.file("study", study).is_relative_to(own) and any(map(Path.exists, twins))

    def summary(self, group: str, name: str) -> str:
        """Return the comment that opens a file."""
        first = self.file(group, name).read_text(encoding="utf-8").partition("\n")[0]
        return first.removeprefix("#").strip() if first.startswith("#") else ""

    def root(self) -> Overrides:
        """Return the settings of config.yaml. A user's own need only hold the keys that it changes."""
        root: Overrides = {}
        for path in filter(Path.is_file, (conf / "config.yaml" for conf in self.folders[::-1])):
            with _naming(path):
                texts, values = yaml.load(path.read_bytes(), yaml.BaseLoader), _plain(OmegaConf.load(path))
                root |= {key: [Value(v, None if v is None else texts[key])] for key, v in values.items()}
        return root

    def read(self, group: str, name: Any) -> dict[str, Any]:
        """Return the keys and values of a file, merged with those of the files in its `defaults`."""
        if (path := self.file(group, name)) not in self._settings:
            with _naming(path):
                # Hydra takes 40 ms to start composing, which a file that stands alone is spared.
                own = _plain(OmegaConf.load(path))
                self._settings[path] = self._composed(group, path.stem) if "defaults" in own else own
        return deepcopy(self._settings[path])

    def _composed(self, group: str, name: str) -> dict[str, Any]:
        # Hydra prefers its primary folder to its search path, so the user's folder is the primary one.
        with initialize_config_dir(str(self.folders[0]), version_base=None):
            shipped = f"file://{self.folders[-1]}"
            return _plain(compose(None, [f"hydra.searchpath=[{shipped!r}]", f"+{group}@file={name!r}"]).file)

    def _defaults(self, group: str, target: str) -> dict[str, Any]:
        return keys_of(group, target)


def _plain(config: Any) -> dict[Any, Any]:
    if not isinstance(settings := OmegaConf.to_container(config), dict):
        raise ValueError("it should hold keys with values")
    return settings


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except (HydraException, OmegaConfBaseException, yaml.YAMLError, ValueError, OSError) as error:
        raise InputError(f"{path}: {error}") from None
