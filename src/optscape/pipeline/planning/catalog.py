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

    # Shipped files do not change, so all catalogs without a user's folder share what was composed from them.
    _composed: dict[Path, dict[str, Any]] = {}  # noqa: RUF012

    def __init__(self, project: Path | None = None) -> None:
        if project and (project / "conf").is_dir():
            self.folders, self._composed = (project.resolve() / "conf", *self.folders), {}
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

    def read(self, *paths: Path) -> list[dict[str, Any]]:
        """Return the keys and values of each file, merged with those of the files in its `defaults`."""
        if new := [path for path in dict.fromkeys(paths) if path not in self._composed]:
            self._compose(new)
        return [deepcopy(self._composed[path]) for path in paths]

    def _compose(self, paths: list[Path]) -> None:
        """One call of Hydra takes 30 ms, so it gets all the new files of a method or a portfolio at once."""
        choices = [f"+{path.parent.name}@file{n}={path.stem!r}" for n, path in enumerate(paths)]
        own = [path for path in paths if path.is_relative_to(self.folders[0])]
        # Hydra prefers its primary folder to its search path, so the user's folder is the primary one.
        with _naming(*own), initialize_config_dir(str(self.folders[0]), version_base=None):
            files = compose(None, [f"hydra.searchpath=[{f'file://{self.folders[-1]}'!r}]", *choices])
            self._composed.update({path: _plain(files[f"file{n}"]) for n, path in enumerate(paths)})

    def _defaults(self, group: str, target: str) -> dict[str, Any]:
        return keys_of(group, target)


def _plain(config: Any) -> dict[Any, Any]:
    if not isinstance(settings := OmegaConf.to_container(config), dict):
        raise ValueError("it should hold keys with values")
    return settings


@contextmanager
def _naming(*paths: Path) -> Iterator[None]:
    try:
        yield
    except (HydraException, OmegaConfBaseException, yaml.YAMLError, ValueError, OSError) as error:
        raise InputError(f"{' or '.join(map(str, paths))}: {error}") from None
