import re
import subprocess
import sys
from collections import Counter

import pandas as pd
import pytest
import yaml

import optscape
from optscape.cli.listing import GROUPS
from optscape.core import targets
from optscape.core.catalog import GROUPS as COMPONENT_GROUPS
from optscape.core.catalog import ShippedCatalog
from optscape.core.errors import InputError
from optscape.core.targets import build, describe, name_of, resolve
from optscape.pipeline import store
from optscape.pipeline.planning.catalog import Catalog
from optscape.pipeline.planning.method_config import SCALES, expand
from optscape.pipeline.planning.overrides import from_snakemake, parse
from optscape.pipeline.planning.study import load_study

BASELINES = ["oracle", "single_best", "by_dimension", "interleaved", "static_schedule"]


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Writes a user's YAML files, given by their paths within conf/."""
    monkeypatch.setattr(sys, "path", [*sys.path])

    def write(**files):
        for name, text in files.items():
            (path := tmp_path / f"conf/{name}.yaml").parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text)

    return write


def methods(planned):
    return list(dict.fromkeys(entry.method for entry in planned.study.entries))


def experiment(planned, method):
    return next(entry.experiment for entry in planned.study.entries if entry.method == method)


@pytest.mark.parametrize("scale", SCALES)
@pytest.mark.parametrize(
    "study", [study for study in Catalog().files("study") if study not in ("files", "tables", "aslib")]
)
def test_every_study_plans_at_every_scale(plan, study, scale):
    planned = plan(f"study={study}", f"scale={scale}")
    assert Counter(job.rule for job in planned.jobs.values())["report"] == 1
    parts = planned.study.entries or [planned.study.comparison]
    assert any(part.reductions for part in parts) == (scale != "paper")


def test_every_shipped_file_has_a_summary_and_a_target_that_exists():
    catalog = Catalog()
    for group in GROUPS:
        for name in catalog.files(group):
            assert catalog.summary(group, name).endswith(".")
            if group not in ("study", "scale"):
                assert resolve(catalog.component(group, name)["_target_"])


def test_groups_replace_the_methods_and_sweeps_join_the_names(plan):
    planned = plan("study=prager2022", "model=mlp,rf", "model.lr=0.01,0.001", "seed=0,1")
    assert methods(planned) == [*BASELINES, "mlp[lr=0.01]", "mlp[lr=0.001]", "rf"]
    assert len(planned.study.entries) == 8 * 2 * 2
    assert experiment(planned, "mlp[lr=0.001]").model.lr == 0.001
    assert experiment(planned, "rf").probe.repetitions == 10
    assert methods(plan("probe=lhs,sobol", "model=knn"))[5:] == ["lhs_knn", "sobol_knn"]


def test_methods_keeps_the_named_ones_and_the_command_line_wins(plan):
    planned = plan("study=prager2022", "methods=[ela_mlp]", "model.epochs=7", "split=problem")
    assert methods(planned) == [*BASELINES, "ela_mlp"]
    assert {entry.split for entry in planned.study.entries} == {"problem"}
    assert experiment(planned, "ela_mlp").model.epochs == 7


def test_a_sweep_of_the_table_gets_its_own_baselines_and_shares_the_runs(plan):
    planned = plan("performance.target=0.1,0.01", "methods=[ela_mlp]")
    assert {"single_best[target=0.1]", "single_best[target=0.01]", "ela_mlp[target=0.1]"} < set(
        methods(planned)
    )
    rules = Counter(job.rule for job in planned.jobs.values())
    assert (rules["benchmark"], rules["performance"], rules["represent"]) == (18, 2, 3)


def test_a_method_with_a_reserve_is_set_against_a_baseline_with_the_same(plan):
    assert experiment(plan("scale=smoke", "model.reserve=0.3"), "full_schedule").model.reserve == 0.3
    assert "full_schedule" not in methods(plan("scale=smoke", "model.reserve=0"))


def test_an_optional_method_gives_way_unless_it_is_asked_for(plan):
    assert "sequential" in methods(plan("scale=smoke", "model.epochs=3"))
    for override in ("performance=identity", "model.hedge=true"):
        assert set(methods(plan("scale=smoke", override))) - set(BASELINES) == {"ela_mlp", "ela_recogniser"}
    for wish in ("methods=[sequential]", "probe.lines=4"):
        with pytest.raises(InputError, match="need a table of run times"):
            plan("scale=smoke", "performance=identity", wish)


def test_the_live_solvers_and_their_settings_can_be_set(plan):
    planned = plan("performance.solvers.de.f=0.7", "performance.solvers=[de,pso]")
    solvers = experiment(planned, "oracle").performance.solvers
    assert (list(solvers), solvers["de"].f) == (["de", "pso"], 0.7)


def test_a_study_runs_sweeps_and_records_the_portfolio_of_minimize(plan, run_jobs):
    key = "performance.solvers.portfolio"
    planned = plan(
        *("scale=smoke", "methods=[]", "split=instance", "suite.functions=[1,8,15]", "suite.dimensions=2"),
        *("performance.solvers=[portfolio,cmaes]", f"{key}.solvers=[quadratic,lshade]"),
        *(
            f"{key}.allocation.lead_share=1.5,6",
            f"{key}.solvers.quadratic.radius=0.1",
            f"{key}.selector=false",
        ),
    )
    report = run_jobs(planned)
    # CMA-ES runs once for both points of the sweep.
    runs = [job for job in planned.jobs.values() if job.rule == "benchmark"]
    assert [job.name.partition("-")[0] for job in runs] == ["portfolio", "cmaes", "portfolio"]
    assert store.load(runs[0].output)["hits"].tolist() != store.load(runs[2].output)["hits"].tolist()
    assert set(pd.read_csv(report / "costs.csv")["solver"]) == {"portfolio", "cmaes"}

    methods = yaml.safe_load((report / "config.yaml").read_text(encoding="utf-8"))["methods"]
    recorded = methods["oracle[lead_share=6]"]["performance"]["solvers"]["portfolio"]
    assert recorded["_target_"] == "optimizer/portfolio"
    solvers = {"quadratic": optscape.optimizer("quadratic", radius=0.1), "lshade": "lshade"}
    settings = {"solvers": solvers, "allocation": {"lead_share": 6}, "selector": False}
    assert build(recorded) == optscape.optimizer("portfolio", **settings)


def test_a_setting_that_is_given_leaves_the_inner_search(plan):
    search = "model.search={loss:[regression,log_regression],lr:[0.1,0.2]}"
    model = experiment(plan("study=contour", "model=cnn", search, "model.lr=0.5"), "cnn").model
    assert (model.lr, list(model.search)) == (0.5, ["loss"])


def test_a_method_that_is_left_out_cannot_refuse_the_run(plan):
    assert methods(
        plan("study=contour", "performance=live", "suite.dimensions=20", "methods=[contour_tuned]")
    )[5:] == ["contour_tuned"]


@pytest.mark.parametrize(
    "overrides", ["study=contour model=cnn split.scope=per_dimension", "model=rf train.probe=sobol"]
)
def test_every_fold_gets_rows_to_validate_on(plan, overrides):
    folding = plan(*overrides.split()).study.entries[-1].experiment.folding
    folds = [folding.for_fitting(fold) for scope in folding.scopes() for fold in folding.folds(scope)]
    assert min(len(fold.validation) for fold in folds) > 0


def test_a_training_probe_that_repeats_the_tested_runs_skips_the_test_cases(plan):
    same = "train.probe=trajectory", "train.probe.randomize=true", "train.probe.thresholds=0.1"
    folding = (
        plan("study=opt2vec", "representation=population", "split=run", *same)
        .study.entries[0]
        .experiment.folding
    )
    fold = folding.for_fitting(folding.folds(10)[0])
    assert len(fold.train) + len(fold.validation) + len(fold.test) == 1500
    assert not set(fold.test.tolist()) & {*fold.train.tolist(), *fold.validation.tolist()}


def test_interpolations_see_other_settings(plan):
    assert (
        experiment(plan("model.width=${model.batch_size}", "model.batch_size=48"), "ela_mlp").model.width
        == 48
    )


def test_a_users_file_replaces_the_shipped_one_of_its_name(plan, tmp_path):
    (tmp_path / "conf/model").mkdir(parents=True)
    (tmp_path / "conf/model/knn.yaml").write_text("_target_: optscape.models.knn.Knn\nneighbours: 11\n")
    (tmp_path / "conf/model/wide.yaml").write_text("defaults: [mlp, _self_]\nwidth: 999\n")
    planned = plan("model=knn,wide")
    assert (experiment(planned, "knn").model.neighbours, experiment(planned, "wide").model.width) == (11, 999)


@pytest.mark.parametrize(
    ("overrides", "message"),
    [
        ("study=nope", "unknown study 'nope'; valid choices: .*quickstart"),
        ("model=gru", "unknown model 'gru'; valid choices: .*mlp"),
        ("model.lrr=1", "no method has the key 'model.lrr'; valid keys: .*model.lr,"),
        ("model=rf model.lr=1", "no method has the key 'model.lr'; valid keys: .*model.trees"),
        ("modle=rf", "no method has the key 'modle'; valid keys: .*model"),
        ("model.lr=-1", "model: lr=-1: .*greater than 0"),
        ("model.loss=hinge", "loss='hinge': .*'cost_sensitive'"),
        ("model=oracle", "baselines always run"),
        ("suite.functions=[1,25]", "suite: functions=25: .*24"),
        ("suite.instances=[1,2]", "split=instance needs two instances"),
        ("train.instances=999999", "cases to probe; the limit is"),
        ("suite.instances=199996-200000", "instances=200001"),
        ("study=prager2022 suite.dimensions=[2,20]", r"kerschke2019 lacks suite.dimensions \[20\]"),
        ("performance.target=0.5", "target=0.5: .*should be one of"),
        ("performance.solvers=[de,bfgs]", "unknown optimizer 'bfgs'; valid choices: .*lbfgsb"),
        ("optimizer=de", "performance.solvers"),
        ("methods=[best]", "unknown methods .'best'.; valid choices: ela_mlp"),
        ("name=../elsewhere", "cannot be a folder"),
        ("name=store", "cannot be a folder"),
        ("scale=smoke,paper", "cannot be swept"),
        ("quickstart", "write key=value"),
        ("model.lr=${nowhere}", "model.lr: .*nowhere"),
        ("probe.points=100000000", "the limit is"),
        ("representation=cloud model=cnn", "gives cloud input, but the model reads image input"),
        (
            "probe=grid representation=contour model=cnn split=instance",
            "merges 5 instances .* use split=problem",
        ),
        ("representation=contour model=cnn", "the probe gives a sample, but the representation reads a grid"),
        ("representation=cloud model=transformer suite.dimensions=20", "variables=10 is too few for 20-D"),
        ("study=contour representation.size=medium", "takes up to 5-D, not 10-D"),
        ("study=contour model.search={lr:[-1]}", "lr=-1"),
        ("study=opt2vec optimizer.strategy=worst/1/bin", "strategy='worst/1/bin'.*rand/1/bin"),
        ("study=opt2vec optimizer.population=3", "population=3"),
        ("study=opt2vec optimizer=slsqp", "no population to record"),
        ("study=opt2vec suite.dimensions=7", "no data for dimension 7"),
        ("split=config", "needs a probe with configurations"),
        ("study=opt2vec optimizer.f=0.7", "optimizer.f is drawn at random: set probe.randomize=false"),
        ("methods=[ela_rf] study=prager2022 model.lr=0.5", "no method has the key 'model.lr'"),
        ("train=5", "train=.5.: Input should be"),
        ("study=aslib", "'path' needs a value"),
        ("test.rows=10", "other rows than its baselines"),
        ("train.mark=0.5", "train.mark=0.5 is not among the probe's marks"),
    ],
)
def test_mistakes_fail_before_any_job_and_name_the_cause(plan, tmp_path, overrides, message):
    with pytest.raises(InputError, match=message):
        plan(*overrides.split())
    assert not list(tmp_path.iterdir())


def test_the_first_setting_of_a_split_keeps_plain_names_and_equal_settings_share_baselines(plan):
    entries = plan("study=sequential", "scale=smoke").study.entries
    assert [entry.method for entry in entries if entry.split == "function" and "oracle" in entry.method] == [
        "oracle",
        "oracle[performance=live,budget_per_dimension=30]",
    ]


NOT_NUMBERS = ["1.10", "007", "1e3", "1_000", "true", "False", "null", "inf"]


@pytest.mark.parametrize("name", NOT_NUMBERS)
def test_a_name_stays_as_it_was_typed(name, tmp_path):
    from snakemake.cli import parse_config

    typed = [f"name={name}"]
    for overrides in (typed, from_snakemake(parse_config(typed), typed), from_snakemake({"set": typed[0]})):
        assert load_study([*overrides, "methods=[]"], Catalog()).name == name
    assert load_study([*from_snakemake({"name": None}), "methods=[]"], Catalog()).name == "quickstart"


@pytest.mark.parametrize(("written", "name"), [("1.10", "1.10"), ("007", "007"), ("null", "quickstart")])
def test_a_name_in_a_users_config_file_stays_as_it_was_written(tmp_path, write, written, name):
    write(config=f"name: {written}\nseed: 3\nmethods: []")
    study = load_study([], Catalog(tmp_path))
    assert (study.name, study.entries[0].experiment.seed) == (name, 3)


def test_paths_names_and_files_that_look_like_numbers_stay_text(tmp_path, write):
    write(**{"model/007": "defaults: [knn, _self_]", "optimizer/1.10": "defaults: [de, _self_]"})
    write(**{"study/1e3": "methods: {'1.10': [model=007], '1.1': [model=rf]}"})
    catalog = Catalog(tmp_path)
    study = load_study(["study=1e3", "methods=[1.10]", "performance.solvers=[1.10,de]"], catalog)
    assert (study.name, study.entries[-1].method, len(study.entries)) == ("1e3", "1.10", 6)
    assert list(study.entries[-1].experiment.performance.solvers) == ["1.10", "de"]

    given = "suite=files suite.path=1.10,007 performance=files performance.path=[1e3,true]"
    configs = expand(
        "m", parse([*given.split(), "performance.column=1.50", "performance.only=[0.10,null]"]), catalog
    )
    assert [config.tree["suite"]["path"] for config in configs] == ["1.10", "007"]
    assert configs[0].name == "m[path=1.10]"
    performance = configs[0].tree["performance"]
    assert [performance[key] for key in ("path", "column", "only")] == [
        ["1e3", "true"],
        "1.50",
        ["0.10", "null"],
    ]

    write(**{"suite/mine": "defaults: [files, _self_]\npath: 1.10"})
    with pytest.raises(InputError, match=r"suite.path is text, but its file has the number 1.1: quote it"):
        load_study(["suite=mine"], Catalog(tmp_path))


@pytest.mark.parametrize(
    ("overrides", "summary"),
    [
        ("seed=1 name=x", "Runs six solvers on BBOB, then"),
        ("performance.solvers=[de,pso]", "Scores ela_mlp, ela_recogniser, sequential with performance=live"),
        ("suite=wide performance=relative model=rf", "Scores rf with performance=relative, suite=wide."),
        ("methods=[]", "Scores the baselines with performance=live, suite=bbob."),
    ],
)
def test_a_studys_summary_stays_only_while_it_describes_the_run(overrides, summary):
    assert load_study(["scale=smoke", *overrides.split()], Catalog()).summary.startswith(summary)


@pytest.mark.parametrize(
    "files", [{"config": "suite: wide\nperformance: relative"}, {"performance/live": "defaults: [relative]"}]
)
def test_a_users_file_beneath_a_shipped_study_ends_its_summary_too(tmp_path, write, files):
    write(**files)
    assert load_study(["scale=smoke"], Catalog(tmp_path)).summary.startswith("Scores ela_mlp")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("_target_: [broken", "mine.yaml"),
        ("- a\n- b", "mine.yaml: it should hold keys with values"),
        ("", "mine.yaml has no _target_"),
        ("_target_: 5", "cannot import _target_ '5'"),
        ("defaults: [nope]", "mine.yaml: .*nope"),
        ("_target_: performance/live\nsolvers: {a: {f: 1}, b: de}", "unknown optimizer"),
    ],
)
def test_a_broken_file_is_named(tmp_path, write, text, message):
    write(**{"performance/mine": text})
    with pytest.raises(InputError, match=message):
        load_study(["performance=mine"], Catalog(tmp_path))


def test_stored_files_name_no_class_by_its_module(plan):
    def assert_no_module(planned):
        stages = [describe(job.stage) for job in planned.jobs.values()]
        assert not re.search(r"_target_'?: '?optscape\.", str(stages))

    for study in ("contour_biobjective", "opt2vec", "solver"):
        assert_no_module(plan(f"study={study}", "scale=smoke"))
    catalog = Catalog()
    for group in COMPONENT_GROUPS:
        for settings in catalog.read(*catalog.files(group).values()):
            assert name_of(resolve(settings["_target_"])).startswith(f"{group}/"), "see stored_names.toml"
    for name in targets._TABLES["shipped"]:
        assert name_of(resolve(name)) == name


def test_moved_classes_and_renamed_keys_are_migrated_in_stored_settings(monkeypatch):
    monkeypatch.setitem(targets._TABLES, "moved", {"optscape.old.Nearest": "model/knn"})
    monkeypatch.setitem(targets._TABLES, "renamed", {"model/knn": {"k": "neighbours"}})
    assert build({"_target_": "optscape.old.Nearest", "k": 7}).neighbours == 7


def test_solvers_and_problems_are_found_without_the_workflows_libraries():
    code = "import optscape as o, sys; o.optimizer('de'); o.problem('bbob', 1, 2); print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert not {"hydra", "omegaconf", "snakemake", "h5py", "torch", "sklearn"} & set(modules.split())
    # They read these files as plain YAML.
    shipped = ShippedCatalog()
    for path in (path for group in ("optimizer", "suite") for path in shipped.files(group).values()):
        assert shipped.read(path) == Catalog().read(path)
        # The problems of tables exist only within a study.
        assert "${" not in path.read_text(encoding="utf-8") or path.stem == "tables"
