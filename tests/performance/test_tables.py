import numpy as np
import pytest

from optscape.core.errors import InputError
from optscape.optimizers.nelder_mead import NelderMead
from optscape.performance.files.performance import Files
from optscape.problems.bbob import Bbob
from optscape.problems.cec.cec2014 import Cec2014

ERTS = {("1", "2", "A"): 10.5, ("1", "2", "B"): np.inf, ("2", "2", "A"): 1300.0, ("2", "2", "B"): 40.0}
LONG = "function,dimension,solver,ert\n1,2,A,10.5\n1,2,B,Inf\n2,2,A,1300\n2,2,B,40\n"
WIDE = "function,dimension,A,B\n1,2,10.5,Inf\n2,2,1300,40\n"
RUNS = (
    "solver,function,dimension,instance,evaluations,success\n"
    "A,1,2,1,10,true\nA,1,2,2,11,1\nB,1,2,1,900,FALSE\nA,2,2,1,400,yes\nA,2,2,2,900,0\nB,2,2,1,40,True\n"
)
WIDE_RUNS = "f,d,run,budget,A,B\n1,2,1,900,10,inf\n1,2,2,900,11,inf\n2,2,1,900,400,40\n2,2,2,900,inf,\n"
SUITE = Bbob(functions=[1, 2], dimensions=2)


@pytest.fixture
def write(tmp_path):
    def write(text, name="table.csv"):
        (tmp_path / name).write_bytes(text.encode())
        return tmp_path / name

    return write


SAVED = {
    "clean": lambda text: text,
    "European": lambda text: text.replace(",", ";").replace(".", ","),
    "Windows": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "titled": lambda text: "Results of March,,,\n\n" + text.replace("\n", "\n,,,\n"),
    "indexed": lambda text: "".join(
        f"{n - 1 if n else ''},{line}\n" for n, line in enumerate(text.splitlines())
    ),
    "capitals": str.upper,
    "with a total": lambda text: text + "Total,,1,2\n",
    "tabs": lambda text: text.replace(",", "\t"),
}


@pytest.mark.parametrize("saved", SAVED)
def test_every_layout_gives_the_same_erts_however_it_is_saved(write, printed, saved):
    for text, options in [(LONG, []), (WIDE, []), (RUNS, []), (WIDE_RUNS, ["--measure", "runs"])]:
        assert printed(write(SAVED[saved](text)), *options) == ERTS


def test_workbooks_and_other_encodings_are_found_in_a_folder(tmp_path, write_workbook, printed):
    write_workbook(tmp_path / "a.xlsx", ERT=[["function", "dimension", "A"], [1, 2, 10.5], [2, 2, 1300]])
    (tmp_path / "b.csv").write_bytes("function\tdimension\tB\n1\t2\tInf\n2\t2\t40\n".encode("utf-16"))
    (tmp_path / "c.csv").write_bytes("function;dimension;Hütte\n1;2;7\n2;2;8,5\n".encode("cp1252"))
    assert printed(tmp_path) == ERTS | {("1", "2", "Hütte"): 7, ("2", "2", "Hütte"): 8.5}


def test_averages_are_neither_functions_nor_solvers(write, printed):
    erts = {("wing", "", "A"): 10, ("wing", "", "B"): 30, ("hull", "", "A"): 20, ("hull", "", "B"): 60}
    assert printed(write("function,A,B,Mean\nwing,10,30,20\nhull,20,60,40\nAverage,15,45,30\n")) == erts
    long = "solver,function,ert\nA,wing,10\nA,hull,20\nA,mean,15\nB,wing,30\nB,hull,60\nB,mean,45\n"
    assert printed(write(long)) == erts


def test_a_missing_cell_is_reported_and_never_unsolved(write, printed):
    for gap in ("", "NA"):
        path = write(WIDE.replace("\n1,2,10.5,Inf", f"\nf1,2,10.5,{gap}"))
        assert printed(path) == {key: ert for key, ert in ERTS.items() if ert < np.inf}
        assert "1 missing cell: B on f1 in 2-D" in printed.notes
    with pytest.raises(InputError, match=r"B on f1 in 2-D.*missing=drop"):
        Files(path=path).check(SUITE)
    (dropping := Files(path=path, missing="drop")).check(SUITE)
    assert dropping.table(SUITE, {}).scorable.tolist() == [(2, 2)]


def test_one_of_several_targets_is_chosen(write, printed):
    path = write("function,target,A,Remarks\n1,0.1,5,fast\n1,1e-3,50,slow\n")
    assert printed(path, "--target", "0.001") == {("1", "", "A"): 50}
    with pytest.raises(InputError, match=r"line 3: this problem has the targets 0\.1 and 1e-3"):
        Files(path=path).results()


def test_a_quality_has_a_direction_and_no_schedules(write):
    path = write("problem,algorithm,seed,score\n1,A,1,3\n1,A,2,5\n1,B,1,-2\n2,A,1,0\n2,B,1,0.5\n")
    for measure, costs in [("minimise", [[100, 0], [0, 100]]), ("maximise", [[0, 100], [100, 0]])]:
        files = Files(path=path, measure=measure)
        table = files.table(SUITE, {})
        assert (table.values.tolist(), table.costs.tolist()) == ([[4, -2], [0, 0.5]], costs)
        assert "static_schedule" not in files.baselines


def test_sources_and_live_solvers_combine(write, printed):
    more = write("function,dimension,C\n1,2,7\n2,2,8\n", "more.csv")
    assert printed(write(RUNS), more) == ERTS | {("1", "2", "C"): 7, ("2", "2", "C"): 8}
    with pytest.raises(InputError, match="A on f1 in 2-D is given twice"):
        Files(path=[write(RUNS), write(WIDE, "wide.csv")]).results()
    files = Files(path=more, solvers={"simplex": NelderMead()}, budget_per_dimension=200)
    files.check(SUITE)
    table = files.table(SUITE, {"simplex": [files.benchmarks()["simplex"].run(SUITE, 0)]})
    assert table.options == ("C", "simplex")
    assert table.values[0, 0] == 7 < table.values[0, 1] < 400


def test_a_table_without_dimensions_joins_one_that_has_them(write):
    files = Files(path=[write(WIDE), write("function,C\n1,7\n2,8\n", "more.csv")])
    assert files.table(SUITE, {}).values.tolist() == [[10.5, np.inf, 7], [1300, 40, 8]]


def test_keys_of_live_solvers_are_refused_without_any_unless_the_study_set_them(write, plan):
    overrides = ["scale=smoke", "suite.functions=[1,2,8]", "suite.dimensions=2", "performance=files"]
    overrides.append(f"performance.path={write(WIDE + '8,2,5,6')}")
    plan(*overrides)
    plan(*overrides, "performance.runs=3", "performance.solvers=[slsqp]")
    with pytest.raises(InputError, match=r"performance\.runs has no effect"):
        plan(*overrides, "performance.runs=3")


def test_bbob_results_are_refused_for_another_suite(data):
    with pytest.raises(InputError, match="not the study's suite"):
        Files(path="kerschke2019").check(Cec2014(functions=1, dimensions=10))


def test_solvers_named_like_numbers_keep_their_names(write):
    for names in (["01", "1"], ["1.1", "1.10"]):
        path = write(LONG.replace("A", names[0]).replace("B", names[1]))
        assert sorted(Files(path=path).results().solvers) == names


def test_a_name_like_a_formula_stays_text_and_reads_back(write, printed):
    assert ("1", "2", "'=1+1") in printed(write(WIDE.replace("A", "=1+1")))
    assert Files(path=write(LONG.replace("A", "'=1+1"))).results().solvers == ["=1+1", "B"]


@pytest.mark.parametrize(
    ("text", "measure", "message"),
    [
        (LONG.replace("ert", "value"), None, "line 1: column 'value' could mean anything"),
        (LONG.replace("function", "case"), None, "line 1: no column is named function"),
        (LONG.replace("solver", "who"), None, "line 1: there is column 'ert', but none named solver"),
        (LONG.replace("2,2,B", "2,2,A"), None, "line 5: line 4 has an ERT for the same problem"),
        (LONG.replace("2,2,B", "2,2,"), None, "line 5: column 'solver' is empty"),
        (LONG.replace("2,2,B", "2,2.5,B"), None, "line 5: '2.5' in column 'dimension' should be a whole"),
        (WIDE.replace("40", "0.4"), None, "line 3: '0.4' in column 'B' is less than one evaluation"),
        (WIDE.replace("40", "fast"), None, "line 3: 'fast' in column 'B' is not a number"),
        (WIDE.replace("B", "A"), None, "line 1: two columns are named 'A'"),
        ("f,d,A,B\n1,2,1,3\n2,2,2.5,1\n3,2,1,Inf\n4,2,1,1\n", None, "relative ERTs"),
        (WIDE_RUNS, None, "line 1: the table seems to have a row for each run"),
        (WIDE_RUNS.replace("400", "900"), "runs", "line 4: '900' in column 'A' uses up the budget"),
        ("f,budget,A,B\n1,10,3,4\n1,20,1,2\n", "minimise", "line 3: this problem has the budgets 10 and 20"),
        ("f,A,B\nwing,3,4\nWing,1,2\n", "minimise", "line 3: 'Wing' is written 'wing' in line 2"),
        ("f,A,B\n1,3,4\n#N/A,1,2\n", "minimise", "line 3: column 'f' is '#N/A'"),
        (WIDE, "runs", "line 1: runs need a column named success"),
        (RUNS.replace("yes", "maybe"), None, "line 5: 'maybe' in column 'success' should be true or false"),
        (RUNS.replace("900,0", "Inf,0"), None, "line 6: 'Inf' in column 'evaluations' does not say what"),
        (
            "solver,f,a,b\nA,1,2,3\nB,1,4,5\n",
            "minimise",
            "line 1: the values could be column 'a' or column 'b'",
        ),
    ],
)
def test_what_is_ambiguous_or_wrong_is_named(write, text, measure, message):
    with pytest.raises(InputError, match=rf"table\.csv.*{message}"):
        Files(path=write(text), measure=measure).results()


def test_fuzzed_tables_raise_nothing_else(tmp_path, garble):
    rng, refused = np.random.default_rng(0), 0
    for trial in range(800):
        text, measure = [(LONG, None), (WIDE, "maximise"), (RUNS, None), (WIDE_RUNS, "runs")][trial % 4]
        (path := tmp_path / f"{trial}.csv").write_bytes(garble(text.encode(), rng))
        try:
            Files(path=path, measure=measure, missing="drop").table(SUITE, {})
        except InputError:
            refused += 1
    assert 200 < refused < 800
