"""Turns a study's file and the command line's overrides into experiments."""

import fnmatch
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, product
from typing import Any, Literal, NamedTuple

import yaml

from optscape.core.component import Component
from optscape.core.errors import InputError
from optscape.core.names import some
from optscape.core.targets import build, describe, name_of
from optscape.pipeline.planning.adapters import adapted
from optscape.pipeline.planning.catalog import Catalog
from optscape.pipeline.planning.comparison import (
    Comparison,
    ComparisonSettings,
    TrainingSettings,
    comparison_of,
)
from optscape.pipeline.planning.experiment import Experiment, Scale
from optscape.pipeline.planning.method_config import (
    MethodConfig,
    as_typed,
    expand,
    flattened,
    label,
    resolved,
)
from optscape.pipeline.planning.overrides import Overrides, Value, parse, show
from optscape.pipeline.planning.policy_training import PolicyTraining
from optscape.pipeline.planning.suite_change import (
    NEED_FUNCTIONS,
    REPLAYING,
    are_recordings,
    named_suites,
    spared,
)

_METHOD_GROUPS = ("probe", "representation", "model")
# Methods can be compared, and share their baselines, only where these groups have equal settings.
_SETTING_GROUPS = ("suite", "performance", "split")
_ONE_SUITE = re.compile(r"^suite\.[^.]+\.")


class Variant(Component):
    """Some of a study's methods once more, with further overrides."""

    #: Names, in which * stands for anything.
    methods: tuple[str, ...] | str
    overrides: tuple[str, ...]


class StudyFile(Component):
    """A file of conf/study."""

    #: Overrides for every method, and each method's own.
    common: tuple[str, ...] = ()
    #: A study that has none compares the solvers themselves.
    methods: dict[str, list[str]] = {}  # noqa: RUF012
    variants: dict[str, Variant] | None = None
    #: Methods to leave out where the command line's overrides suit the others but not them.
    optional: tuple[str, ...] = ()
    #: The file in conf/published/ with figures to show beside ours.
    published: str | None = None
    #: What the report compares selectors by, where a paper does not charge for probing.
    metric: Literal["relert", "relert_uncharged"] = "relert"

    def methods_at(self, scale: Scale) -> dict[str, Overrides]:
        """Return each method's own overrides, those of the variants at this scale included."""
        plain = {name: parse(own) for name, own in self.methods.items()}
        methods = dict(plain)
        for suffix, variant in (self.variants or {}).items():
            for pattern in _listed(resolved({"methods": describe(variant.methods)}, scale)["methods"]):
                if not (names := fnmatch.filter(plain, pattern)):
                    raise InputError(
                        f"variant {suffix}: no method is named {pattern}; valid: {', '.join(plain)}"
                    )
                methods |= {f"{name}_{suffix}": plain[name] | parse(variant.overrides) for name in names}
        return methods


class Entry(NamedTuple):
    """An experiment, with the names under which the report shows it."""

    method: str
    split: str
    experiment: Experiment
    #: Tells apart the suites, tables or split settings that share a split's name. Often empty.
    variant: str = ""
    #: The overrides that it has taken. These include the names of its components' files.
    choices: Mapping[str, Any] = {}
    #: Each setting that `scale=paper` would change, with its value here and its value there.
    reductions: Mapping[str, tuple[Any, Any]] = {}
    #: The value of each key that the study sweeps, as text.
    swept: Mapping[str, str] = {}

    def chosen(self, key: str) -> str:
        """Return the name of the file that a component came from, or the method's if that is not known."""
        return str(self.choices.get(key, self.method))


class Study(NamedTuple):
    """All the experiments of a run, and what its report says about them."""

    name: str
    entries: list[Entry]
    summary: str = ""
    overrides: list[str] = []  # noqa: RUF012
    scale_name: str = "laptop"
    scale: Scale = Scale()
    published: dict[str, Any] | None = None
    metric: str = "relert"
    #: The names of the methods that its variants add, and of those that they add only at `scale=paper`.
    derived: Sequence[str] = ()
    skipped: Sequence[str] = ()
    #: In a study with no methods, the solvers to compare. It has no entries then.
    comparison: Comparison | None = None

    def resolved(self) -> str:
        """Return the text of config.yaml, which holds everything that decides the results."""
        methods: dict[str, Any] = {}
        for entry in self.entries:
            settings = describe(entry.experiment, Experiment)
            seed, split = settings.pop("seed"), settings.pop("split")
            if entry.experiment.representation is None:
                settings = {key: settings[key] for key in ("suite", "performance", "model")}
            method = methods.setdefault(entry.method, {"seeds": [], "splits": {}, **settings})
            method["seeds"] = sorted({*method["seeds"], seed})
            method["splits"][entry.split] = split
        whole: dict[str, Any] = {"name": self.name, "overrides": self.overrides, "scale": self.scale_name}
        if compared := self.comparison:
            whole |= {key: describe(getattr(compared, key)) for key in ComparisonSettings.model_fields}
            whole |= {"selector": describe(compared.selector, PolicyTraining)} if compared.selector else {}
        else:
            whole["methods"] = methods
        return yaml.safe_dump(whole, sort_keys=False, default_flow_style=None, allow_unicode=True, width=110)


def load_study(texts: Iterable[str], catalog: Catalog) -> Study:
    """Compose and check the study that these overrides ask for. Any mistake raises an `InputError`."""
    base, given = catalog.root(), parse(texts := list(texts))
    wanted = [value.as_one_of([str]) for value in given.pop("methods", base.pop("methods"))]
    run = {key: _single(key, given.pop(key, base.pop(key))) for key in ("study", "scale", "name")}
    files = catalog.read(catalog.file("study", run["study"]), catalog.file("scale", run["scale"]))
    file = build({"_target_": name_of(StudyFile), **files[0]}, "study")
    scale = build({"_target_": name_of(Scale), **files[1]}, "scale")
    methods, common = file.methods_at(scale), parse(file.common)
    if not methods:
        if wanted != [None] or given.keys() & _METHOD_GROUPS:
            raise InputError(f"study={run['study']} has no methods: it compares performance.solvers")
        name, summary = _folder_name(run["name"] or run["study"]), catalog.summary("study", run["study"])
        comparison = _comparison(base, common, given, scale, catalog)
        return Study(name, [], summary, texts, run["scale"], scale, comparison=comparison)
    configs = _configs(base, common, methods, given, catalog, scale)
    usual = _suited(configs, file.optional, given, scale)
    kept = usual if wanted == [None] else _named(configs, _listed(wanted), scale)
    # With no method left, the study's own still say what the baselines run on.
    _require(given, kept or usual, "no method has")
    entries = list(_entries(kept or usual, scale))
    idle = [entry.experiment.performance.idle_keys() for entry in entries]
    for key, reason in idle[0].items():
        if f"performance.{key}" in given and all(key in keys for keys in idle):
            raise InputError(f"performance.{key} has no effect: {reason}")
    entries = _distinct(list(_baselines(entries, catalog)), entries if kept else [])

    own_methods = wanted == [None] and not given.keys() & _METHOD_GROUPS
    at_paper_scale = file.methods_at(Scale(sizes="paper")) if own_methods else {}
    as_written = own_methods and given.keys() <= {"seed"} and not catalog.alters(run["study"])
    return Study(
        name=study_name(texts, catalog),
        entries=entries,
        summary=catalog.summary("study", run["study"]) if as_written else _summary(entries),
        overrides=texts,
        scale_name=run["scale"],
        scale=scale,
        published=catalog.read(catalog.file("published", file.published))[0] if file.published else None,
        metric=file.metric,
        derived=[name for name in methods if name not in file.methods],
        skipped=[name for name in at_paper_scale if name not in methods],
    )


def study_name(texts: Iterable[str], catalog: Catalog) -> str:
    """Return the name of the folder in results/ that these overrides ask for."""
    settings = catalog.root() | parse(texts)
    return _folder_name(_single("name", settings["name"]) or _single("study", settings["study"]))


def stem(method: str) -> str:
    """Return a method's name without its swept values."""
    return method.partition("[")[0]


def _single(key: str, values: list[Value]) -> Any:
    """These keys take names, so `1.10` and `true` are text."""
    if len(values) > 1:
        raise InputError(f"'{key}' cannot be swept: run each value in turn")
    return values[0].text


def _listed(names: Any) -> list[str]:
    return [name for part in names for name in _listed(part)] if isinstance(names, list) else [show(names)]


def _folder_name(name: Any) -> str:
    if not re.fullmatch(r"\w[\w .+=-]*", str(name)) or str(name).lower() in ("store", "reference"):
        raise InputError(f"name={name} cannot be a folder in results/: use letters, digits, spaces and ._-")
    return str(name)


def _summary(entries: list[Entry]) -> str:
    """What a run does, for when the comment in its study's file may no longer say so."""
    methods = sorted({stem(entry.method) for entry in entries if entry.experiment.representation})
    files = sorted({f"{key}={entry.chosen(key)}" for entry in entries for key in ("suite", "performance")})
    return f"Scores {some(methods) or 'the baselines'} with {some(files)}."


def _configs(
    base: Overrides,
    common: Overrides,
    methods: dict[str, Overrides],
    given: Overrides,
    catalog: Catalog,
    scale: Scale,
    kind: type[Component] = Experiment,
) -> list[MethodConfig]:
    """Later overrides win: config.yaml, the study's common ones, the method's own, the command line's."""
    # The study's settings for a file that the command line replaced may not apply to the new one.
    replaced = tuple(f"{key}." for key in given)
    if chosen := {group: given[group] for group in _METHOD_GROUPS if group in given}:
        given = {key: values for key, values in given.items() if key not in chosen}
        methods = {}
        for names in product(*chosen.values()):
            own = {group: [name] for group, name in zip(chosen, names, strict=True)}
            methods["_".join(show(name.text) for name in names)] = own
    recorded = are_recordings(suites := named_suites(given, catalog))
    # A study that names the suite itself was written for it.
    suites = {} if common.get("suite") == given.get("suite") else suites
    dropped: tuple[str, ...] = NEED_FUNCTIONS if recorded and suites else ()
    # What the command line sets for each suite also replaces what the study sets for one of them.
    for_one = filter(_ONE_SUITE.match, chain(common, *methods.values()))
    dropped += tuple(key for key in for_one if _ONE_SUITE.sub("suite.", key) in given)
    if replays := recorded and "probe" not in chosen:
        replaced += ("probe.",)
    configs, common = [], _without(common, dropped)
    for name, own in methods.items():
        own = _without(own, dropped)
        if replays:
            probes = (REPLAYING.get(probe.text, probe.text) for probe in (base | common | own)["probe"])
            own["probe"] = [Value(probe, probe) for probe in probes]
        theirs = {key: values for key, values in (base | common | own).items() if key not in given}
        kept = {pair for pair in spared(suites, theirs, scale) if pair[1] not in given}
        configs += (expanded := expand(name, base | common | own | given, catalog, kept, kind))
        _require(_without(own, replaced), expanded, f"method {name} does not have")
    _require(_without(base | common, replaced), configs, "no method has")
    return configs


def _comparison(
    base: Overrides, common: Overrides, given: Overrides, scale: Scale, catalog: Catalog
) -> Comparison:
    """What a study with no methods compares. Files on the command line replace the study's own solvers."""
    base = {
        key: values for key, values in base.items() if key.partition(".")[0] not in (*_METHOD_GROUPS, "split")
    }
    if given.keys() & {"performance.path", "performance.solvers"}:
        common = _without(common, ("performance.ours", "performance.solvers"))
    kind = TrainingSettings if any(key.startswith("selector.") for key in common) else ComparisonSettings
    configs = _configs(base, common, {"": {}}, given, catalog, scale, kind)
    _require(given, configs, "a benchmark does not have")
    return comparison_of(configs, scale, names_suite=any(key.startswith("suite") for key in given))


def _without(overrides: Overrides, prefixes: tuple[str, ...]) -> Overrides:
    return {key: values for key, values in overrides.items() if not key.startswith(prefixes)}


def _require(keys: Iterable[str], configs: list[MethodConfig], complaint: str) -> None:
    for key in (key for key in keys if not any(key in config.applied for config in configs)):
        valid = {other for config in configs for other in config.keys_beside(key)}
        valid |= set() if "." in key else {"study", "scale", "name", "methods"}
        hint = " (the live solvers are performance.solvers=[a,b])" * key.startswith("probe.optimizer")
        raise InputError(f"{complaint} the key '{key}'{hint}; valid keys: {', '.join(sorted(valid))}")


def _entries(configs: list[MethodConfig], scale: Scale) -> Iterator[Entry]:
    keys = sorted({key for config in configs for key in config.applied if key.startswith(_SETTING_GROUPS)})
    first_of_split: dict[str, dict[str, Any]] = {}
    for config in configs:
        tree, split = resolved(config.tree, scale), config.applied["split"]
        try:
            experiment = build(adapted(tree))
        except InputError as error:
            raise InputError(as_typed(f"method {config.name}: {error}")) from None
        here, paper = flattened(tree), flattened(resolved(config.tree, scale.replace(sizes="paper")))
        reductions = {key: (value, paper[key]) for key, value in here.items() if value != paper[key]}
        # Its problems and folds are set apart by its sweeps, and by any change from its split's first method.
        values = config.applied | here
        usual = first_of_split.setdefault(split, values)
        swept = {key: config.applied[key] for key in config.swept if key in keys}
        others = {key: values[key] for key in keys if key in values and values[key] != usual.get(key)}
        variant, point = label(swept | others | swept), {key: show(values[key]) for key in config.swept}
        yield Entry(config.name, split, experiment, variant, config.applied, reductions, point)


def _baselines(entries: list[Entry], catalog: Catalog) -> Iterator[Entry]:
    """The baselines of each setting, on the folds of its first method."""
    settings: dict[tuple[str, str, int], list[Entry]] = {}
    for entry in entries:
        settings.setdefault((entry.split, entry.variant, entry.experiment.seed), []).append(entry)
    for entry, *others in settings.values():
        for other in others:
            if other.experiment.suite.recorded() != entry.experiment.suite.recorded():
                raise InputError(
                    f"{entry.method} and {other.method} have rows for different ids: run them apart"
                )
        shared = {key: getattr(entry.experiment, key) for key in ("seed", "probe", *_SETTING_GROUPS)}
        names = entry.experiment.performance.baselines
        files = dict(zip(names, catalog.components("model", names), strict=True))
        if reserve := max(getattr(each.experiment.model, "reserve", 0) for each in (entry, *others)):
            files["full_schedule"] = catalog.component("model", "full_schedule") | {"reserve": reserve}
        for name, file in files.items():
            experiment = Experiment(**shared, representation=None, model=build(file, "model"))
            yield entry._replace(method=name + entry.variant, experiment=experiment, reductions={}, swept={})


def _suited(
    configs: list[MethodConfig], optional: Sequence[str], given: Overrides, scale: Scale
) -> list[MethodConfig]:
    """Leave out the `optional` methods that cannot work, unless some override is for them alone."""

    def works(config: MethodConfig) -> bool:
        try:
            build(adapted(resolved(config.tree, scale)))
        except InputError:
            return False
        return True

    others = [config for config in configs if stem(config.name) not in optional]
    if not given or not all(any(key in config.applied for config in others) for key in given):
        return configs
    return [config for config in configs if stem(config.name) not in optional or works(config)]


def _named(configs: list[MethodConfig], names: list[str], scale: Scale) -> list[MethodConfig]:
    """Those that `methods=` asks for. Naming a baseline changes nothing, since baselines always run."""

    def matching(methods: list[str], name: str) -> set[str]:
        return {method for method in methods if method == name or fnmatch.fnmatchcase(stem(method), name)}

    known = [config.name for config in configs]
    for config in () if all(matching(known, name) for name in names) else configs:
        known += build(resolved(config.tree, scale)["performance"], "performance").baselines
    if unknown := [name for name in names if not matching(known, name)]:
        valid = ", ".join(dict.fromkeys(map(stem, known)))
        raise InputError(f"unknown methods {unknown}; valid choices: {valid}")
    return [config for config in configs if any(matching([config.name], name) for name in names)]


def _distinct(baselines: list[Entry], methods: list[Entry]) -> list[Entry]:
    if clash := {stem(entry.method) for entry in methods} & {stem(entry.method) for entry in baselines}:
        raise InputError(f"a method cannot share the name of a baseline: {', '.join(sorted(clash))}")
    entries = {(entry.method, entry.split, entry.experiment.seed): entry for entry in baselines + methods}
    if not entries:
        raise InputError("methods=[] leaves nothing to run")
    return list(entries.values())
