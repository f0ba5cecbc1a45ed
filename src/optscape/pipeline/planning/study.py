"""From a study's file and the command line's overrides to its experiments."""

import fnmatch
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import product
from typing import Any, Literal

import yaml
from pydantic import PositiveInt

from optscape.core.component import Component
from optscape.core.errors import InputError
from optscape.core.targets import build, describe, name_of
from optscape.pipeline.planning.adapters import adapted, defaults
from optscape.pipeline.planning.catalog import SLOTS, Catalog
from optscape.pipeline.planning.draft import Draft, flattened, label
from optscape.pipeline.planning.experiment import Experiment, TestRows, TrainRows
from optscape.pipeline.planning.guest import REPLAYING, Guest
from optscape.pipeline.planning.overrides import Overrides, parse, show

_METHOD_GROUPS = ("probe", "representation", "model")
_SETTING_GROUPS = ("suite", "performance", "split")
_RUN_KEYS = ("study", "scale", "name", "methods")


class Variant(Component):
    #: Names, in which * stands for anything.
    methods: tuple[str, ...] | str
    overrides: tuple[str, ...]


class StudyFile(Component):
    #: Overrides for every method, and each method's own.
    common: tuple[str, ...] = ()
    methods: dict[str, list[str]]
    variants: dict[str, Variant] | None = None
    #: The file in conf/published/ with figures to show beside ours.
    published: str | None = None
    #: What the report compares selectors by, where a paper does not charge for probing.
    metric: Literal["relert", "relert_uncharged"] = "relert"


class Scale(Component):
    #: Which argument of `${scaled:smoke,laptop,paper}` applies.
    sizes: Literal["smoke", "laptop", "paper"]
    #: The folds of one experiment are spread over at most this many jobs.
    jobs_per_fit: PositiveInt


@dataclass(frozen=True)
class Entry:
    method: str
    split: str
    #: Tells apart the suites, tables or split settings that share a split's name. Often empty.
    variant: str
    #: The names of the files that its groups came from.
    choices: dict[str, Any]
    experiment: Experiment
    #: Each setting that `scale=paper` would change: its value here, and there.
    reductions: dict[str, tuple[Any, Any]]


@dataclass(frozen=True)
class Study:
    name: str
    summary: str
    overrides: list[str]
    scale_name: str
    scale: Scale
    published: dict[str, Any] | None
    metric: str
    entries: list[Entry]
    #: The names of the methods that its variants add.
    derived: set[str]
    #: Those that they add only at `scale=paper`.
    skipped: list[str]

    def resolved(self) -> str:
        """Everything that decides the results, for config.yaml."""
        methods: dict[str, Any] = {}
        for entry in self.entries:
            settings = describe(dict(entry.experiment))
            seed, split = settings.pop("seed"), settings.pop("split")
            if entry.experiment.representation is None:
                settings = {key: settings[key] for key in ("suite", "performance", "model")}
            method = methods.setdefault(entry.method, {"seeds": [], "splits": {}, **settings})
            method["seeds"] = sorted({*method["seeds"], seed})
            method["splits"][entry.split] = split
        whole = {"name": self.name, "overrides": self.overrides, "scale": self.scale_name, "methods": methods}
        return yaml.safe_dump(whole, sort_keys=False, default_flow_style=None, allow_unicode=True, width=110)


def load_study(texts: Iterable[str], catalog: Catalog) -> Study:
    texts = list(texts)
    root, given = catalog.root(), parse(texts)
    run = {key: _single(key, given.pop(key, [root.pop(key, None)])) for key in _RUN_KEYS}
    file = build({"_target_": name_of(StudyFile), **catalog.read("study", run["study"])}, "study")
    scale = build({"_target_": name_of(Scale), **catalog.read("scale", run["scale"])}, "scale")
    base = {key: [value] for key, value in root.items()}
    methods = _methods(file, scale)
    drafts = _drafts(parse(file.common), methods, base, given, catalog)
    kept = _named(drafts, run["methods"], scale)
    _require(
        [key for key in given if key not in _METHOD_GROUPS],
        [draft for _, draft in kept or drafts],
        "no method has",
    )
    # With no method left, the study's still say what the baselines run on.
    entries = list(_entries(kept or drafts, scale))
    baselines = list(_baselines(entries, catalog))
    return Study(
        name=_folder_name(run["name"] or run["study"]),
        summary=catalog.summary("study", run["study"]),
        overrides=texts,
        scale_name=run["scale"],
        scale=scale,
        published=catalog.read("published", file.published) if file.published else None,
        metric=file.metric,
        entries=_distinct(baselines, entries if kept else []),
        derived=set(methods) - set(file.methods),
        skipped=[name for name in _methods(file, scale.replace(sizes="paper")) if name not in methods],
    )


def _single(key: str, values: list[Any]) -> Any:
    if len(values) > 1 and key != "methods":
        raise InputError(f"'{key}' cannot be swept: run each value in turn")
    return values if len(values) > 1 else values[0]


def _folder_name(name: Any) -> str:
    if not re.fullmatch(r"\w[\w .+=-]*", str(name)) or str(name).lower() in ("store", "reference"):
        raise InputError(f"name={name} cannot be a folder in results/: use letters, digits, spaces and ._-")
    return str(name)


def _methods(file: StudyFile, scale: Scale) -> dict[str, Overrides]:
    plain = {name: parse(own) for name, own in file.methods.items()}
    methods = dict(plain)
    for suffix, variant in (file.variants or {}).items():
        further = parse(variant.overrides)
        patterns = Draft({"methods": describe(variant.methods)}).resolved(dict(scale))["methods"]
        for pattern in [patterns] if isinstance(patterns, str) else patterns:
            if not (names := fnmatch.filter(plain, pattern)):
                raise InputError(f"variant {suffix}: no method is named {pattern}; valid: {', '.join(plain)}")
            methods |= {f"{name}_{suffix}": plain[name] | further for name in names}
    return methods


def _drafts(
    common: Overrides, methods: dict[str, Overrides], base: Overrides, given: Overrides, catalog: Catalog
) -> list[tuple[str, Draft]]:
    """Each method's name and configuration. Later overrides win: config.yaml, common, own, command line."""
    if chosen := {group: given[group] for group in _METHOD_GROUPS if group in given}:
        given = {key: values for key, values in given.items() if key not in chosen}
        methods = {
            "_".join(map(str, names)): {group: [name] for group, name in zip(chosen, names, strict=True)}
            for names in product(*chosen.values())
        }
    blank = dict.fromkeys(base) | {
        key: {"_target_": name_of(kind), **defaults(kind)}
        for key, kind in (("train", TrainRows), ("test", TestRows))
    }
    # The study's settings for a file that the command line replaced may not apply to the new one.
    replaced = tuple(f"{key}." for key in (*given, *chosen) if key in SLOTS)
    guest = Guest.of(given.get("suite", []), catalog)
    # A study that names the suite itself was written for it.
    dropped = () if common.get("suite") == given.get("suite") else guest.unsuited
    if replays := guest.replayed and "probe" not in chosen:
        replaced += ("probe.",)
    common = {key: values for key, values in common.items() if not key.startswith(dropped)}
    drafts = []
    for name, own in methods.items():
        own = {key: values for key, values in own.items() if not key.startswith(dropped)}
        if replays:
            own["probe"] = [REPLAYING.get(probe, probe) for probe in (base | common | own)["probe"]]
        expanded = Draft(blank).expanded(base | common | own | given, catalog)
        _require(
            [key for key in own if not key.startswith(replaced)], expanded, f"method {name} does not have"
        )
        drafts += [
            (name + label({key: draft.applied[key] for key in _named_sweeps(draft)}), draft)
            for draft in expanded
        ]
    required = [key for key in common if not key.startswith(replaced)]
    _require(required, [draft for _, draft in drafts], "no method has")
    return drafts


def _named_sweeps(draft: Draft) -> list[str]:
    """Seeds and splits have columns of their own."""
    return [key for key in draft.swept if key not in ("seed", "split")]


def _require(keys: list[str], drafts: list[Draft], complaint: str) -> None:
    for key in keys:
        if not any(key in draft.applied for draft in drafts):
            valid = {sibling for draft in drafts for sibling in draft.siblings(key)}
            valid |= set() if "." in key else set(_RUN_KEYS)
            hint = (
                " (the live solvers are performance.solvers=[a,b])"
                if key.startswith("probe.optimizer")
                else ""
            )
            raise InputError(f"{complaint} the key '{key}'{hint}; valid keys: {', '.join(sorted(valid))}")


def _entries(drafts: list[tuple[str, Draft]], scale: Scale) -> Iterator[Entry]:
    trees = [draft.resolved(dict(scale)) for _, draft in drafts]
    variants = _variants([draft for _, draft in drafts], trees)
    for (method, draft), tree, variant in zip(drafts, trees, variants, strict=True):
        try:
            experiment = build({"_target_": name_of(Experiment), **adapted(tree)})
        except InputError as error:
            raise InputError(f"method {method}: {error}") from None
        paper = flattened(draft.resolved(dict(scale) | {"sizes": "paper"}))
        reductions = {
            key: (value, paper[key]) for key, value in flattened(tree).items() if value != paper[key]
        }
        choices = {key: value for key, value in draft.applied.items() if key in SLOTS}
        yield Entry(method, draft.applied["split"], variant, choices, experiment, reductions)


def _variants(drafts: list[Draft], trees: list[dict[str, Any]]) -> Iterator[str]:
    """What sets each draft's problems and folds apart: its sweeps, and any change from its split's first."""
    keys = sorted({key for draft in drafts for key in draft.applied if key.split(".")[0] in _SETTING_GROUPS})
    first: dict[str, dict[str, Any]] = {}
    for draft, tree in zip(drafts, trees, strict=True):
        values = flattened(tree) | {key: value for key, value in draft.applied.items() if key in SLOTS}
        usual, swept = first.setdefault(draft.applied["split"], values), _named_sweeps(draft)
        others = {key: values[key] for key in keys if key in values and values[key] != usual.get(key)}
        yield label(
            {key: draft.applied[key] for key in swept if key in keys}
            | {k: v for k, v in others.items() if k not in swept}
        )


def _baselines(entries: list[Entry], catalog: Catalog) -> Iterator[Entry]:
    """The baselines of each setting, on the folds of its first method."""
    first = {(entry.split, entry.variant, entry.experiment.seed): entry for entry in reversed(entries)}
    for entry in sorted(first.values(), key=entries.index):
        shared = {key: getattr(entry.experiment, key) for key in ("seed", "probe", *_SETTING_GROUPS)}
        for name in entry.experiment.performance.baselines:
            model = build(catalog.component("model", name), "model")
            experiment = Experiment(**shared, representation=None, model=model)
            yield replace(entry, method=name + entry.variant, experiment=experiment, reductions={})


def _named(drafts: list[tuple[str, Draft]], names: Any, scale: Scale) -> list[tuple[str, Draft]]:
    """Those that `methods=` asks for. Naming a baseline changes nothing, since they always run."""
    if names is None:
        return drafts
    names = [show(name) for name in (names if isinstance(names, list) else [names])]

    def matches(method: str, name: str) -> bool:
        return method == name or fnmatch.fnmatchcase(stem(method), name)

    known = [method for method, _ in drafts]
    if not all(any(matches(method, name) for method in known) for name in names):
        for _, draft in drafts:
            known += build(draft.resolved(dict(scale))["performance"], "performance").baselines
    if unknown := [name for name in names if not any(matches(method, name) for method in known)]:
        raise InputError(
            f"unknown methods {unknown}; valid choices: {', '.join(dict.fromkeys(map(stem, known)))}"
        )
    return [(method, draft) for method, draft in drafts if any(matches(method, name) for name in names)]


def _distinct(baselines: list[Entry], methods: list[Entry]) -> list[Entry]:
    if clash := {stem(entry.method) for entry in methods} & {stem(entry.method) for entry in baselines}:
        raise InputError(f"a method cannot share the name of a baseline: {', '.join(sorted(clash))}")
    entries = {(entry.method, entry.split, entry.experiment.seed): entry for entry in baselines + methods}
    if not entries:
        raise InputError("methods=[] leaves nothing to run")
    return list(entries.values())


def stem(method: str) -> str:
    """A method's name without its swept values."""
    return method.partition("[")[0]
