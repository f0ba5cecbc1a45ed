"""The YAML files of conf/: the user's own first, then those that ship."""

import sys
from copy import deepcopy
from pathlib import Path
from typing import Any

from omegaconf import OmegaConf
from omegaconf.errors import OmegaConfBaseException
from yaml import YAMLError

from optscape.core.bundle import BUNDLE
from optscape.core.errors import InputError
from optscape.pipeline.planning.adapters import keys_of

#: Keys whose value, within a component or a method, names a file of the group; and that group.
SLOTS = {
    "suite": "suite",
    "performance": "performance",
    "performance.solvers": "optimizer",
    "probe": "probe",
    "probe.optimizer": "optimizer",
    "representation": "representation",
    "model": "model",
    "split": "split",
    "train.probe": "probe",
}


class Catalog:
    def __init__(self, project: Path | None = None) -> None:
        """`project` is the user's folder, which may hold a conf/ and the modules that it names."""
        self.folders = [BUNDLE / "conf"]
        if project and (project / "conf").is_dir():
            self.folders.insert(0, project.resolve() / "conf")
            use_project(project)
        self._loaded: dict[Path, dict[Any, Any]] = {}

    def files(self, group: str) -> dict[str, Path]:
        found = {path.stem: path for conf in self.folders[::-1] for path in (conf / group).glob("*.yaml")}
        return dict(sorted(found.items()))

    def is_own(self, group: str, name: Any) -> bool:
        """Whether it is the user's, with no shipped file of its name."""
        return not (self.folders[-1] / group / f"{name}.yaml").is_file()

    def summary(self, group: str, name: str) -> str:
        """The comment that opens the file."""
        first = self.files(group)[name].read_text(encoding="utf-8").partition("\n")[0]
        return first.removeprefix("#").strip() if first.startswith("#") else ""

    def root(self) -> dict[str, Any]:
        """config.yaml. A user's own need only hold the keys that it changes."""
        paths = [conf / "config.yaml" for conf in self.folders[::-1]]
        return {key: value for path in paths if path.is_file() for key, value in self._load(path).items()}

    def read(self, group: str, name: Any) -> dict[str, Any]:
        if not isinstance(name, str) or name not in self.files(group):
            raise InputError(f"unknown {group} '{name}'; valid choices: {', '.join(self.files(group))}")
        return self._load(self.files(group)[name], group)

    def fill(self, slot: str, choice: Any) -> Any:
        """What the named file says, with the defaults of its class and with its own slots filled."""
        if choice is None and slot == "train.probe":
            return None
        if slot == "performance.solvers":
            names = choice if isinstance(choice, list) else [choice]
            return {name: self.component("optimizer", name) for name in names}
        return self.component(SLOTS[slot], choice)

    def component(self, group: str, name: Any) -> dict[str, Any]:
        settings = self.read(group, name)
        if "_target_" not in settings:
            raise InputError(f"{self.files(group)[name]} has no _target_")
        settings = keys_of(group, settings["_target_"]) | settings
        for key, value in settings.items():
            if f"{group}.{key}" in SLOTS:
                settings[key] = self.fill(f"{group}.{key}", value)
        return settings

    def _load(self, path: Path, group: str | None = None) -> dict[str, Any]:
        if path not in self._loaded:
            try:
                config = OmegaConf.load(path)
                # Composing takes a tenth of a second, and only a file that builds on others needs it.
                if group and "defaults" in config:
                    config = self._compose(path, group)
            except (OmegaConfBaseException, YAMLError, ValueError, OSError) as error:
                raise InputError(f"{path}: {error}") from None
            if not isinstance(settings := OmegaConf.to_container(config), dict):
                raise InputError(f"{path} should hold keys with values")
            self._loaded[path] = settings
        return deepcopy(self._loaded[path])

    def _compose(self, path: Path, group: str) -> Any:
        from hydra import compose, initialize_config_dir
        from hydra.errors import HydraException

        # Hydra takes the file itself only from its primary folder; its `defaults` may be shipped ones.
        with initialize_config_dir(str(path.parents[1]), version_base=None):
            shipped = str(self.folders[-1]).replace("'", r"\'")
            try:
                return compose(f"{group}/{path.stem}", [f"hydra.searchpath=['file://{shipped}']"])[group]
            except HydraException as error:
                raise ValueError(error) from None


def use_project(folder: Path) -> None:
    """Let the user's own modules be imported."""
    if str(folder.resolve()) not in sys.path:
        sys.path.append(str(folder.resolve()))
