import numpy as np
import pandas as pd
import pytest

from optscape.core.errors import InputError
from optscape.samples.reading import SampleReader, read_evaluations

X, Y = [[0.5, -1.5], [2.25, 3.0], [-4.0, 0.125]], [7.5, 1234.5, -0.01]


def read_sample(path, objective=None):
    [sample] = SampleReader(objective=objective).read([path])
    return sample.x, sample.y


def write(folder, header, row):
    path = folder / "sample.csv"
    rows = [row.format(i=i, j=i + 1, k=3 * i + 5, a=a, b=b, y=Y[i]) for i, (a, b) in enumerate(X)]
    path.write_text("\n".join([header, *rows]))
    return path


def assert_clean(sample):
    assert (sample[0].tolist(), sample[1].tolist()) == (X, Y)


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("x1,x2,y", "{a},{b},{y}"),
        ("", "{a},{b},{y}"),
        ("Y,X2,X1", "{y},{b},{a}"),
        ("speed,Fitness,angle", "{a},{y},{b}"),
        ("f(x),x[0],x[1]", "{y},{a},{b}"),
        ("speed,angle,drag", "{a},{b},{y}"),
        ("drag,x_1,x_2", "{y},{a},{b}"),
        (",x1,x2,y", "{i},{a},{b},{y}"),
        ("Unnamed: 0,speed,angle,y", "{k},{a},{b},{y}"),
        ("speed,angle,drag,ID", "{a},{b},{y},{j}"),
        ("evaluation,x1,x2,y", "{j},{a},{b},{y}"),
        ("#,x1,x2,y", "{j},{a},{b},{y}"),
        ('"x1" "x2" "y"', '"{j}" {a} {b} {y}'),
        ("design,speed,angle,drag,Remarks", "d{j},{a},{b},{y},checked"),
        ("", "p{j},{a},{b},{y}"),
        ("x,y,energy", "{a},{b},{y}"),
        ("X (mm),Y (mm),Total Energy (J)", "{a},{b},{y}"),
        ("x,y,z", "{a},{b},{y}"),
        ("x,y,f", "{a},{b},{y}"),
        ("cost,x,y", "{y},{a},{b}"),
        ("x,z,y", "{a},{b},{y}"),
        ("f1,f2,y", "{a},{b},{y}"),
        ("t,x,y", "{a},{b},{y}"),
        ("e,f,g", "{a},{b},{y}"),
        ("x1,y1,f", "{a},{b},{y}"),
        ("energy,angle,yield", "{a},{b},{y}"),
        ("threads,chunk,seconds", "{a},{b},{y}"),
        ("y,temperature,time", "{y},{a},{b}"),
        ("x,y,energy,elapsed", "{a},{b},{y},{a}"),
        ("speed,angle,loss,time,timestamp", "{a},{b},{y},{a},17{k}.5"),
        ("iteration,speed,angle,loss,best so far", "{j},{a},{b},{y},{a}"),
        ("x1,x2,seconds,y", "{a},{b},{a},{y}"),
    ],
)
def test_columns_are_recognised(tmp_path, header, row):
    assert_clean(read_sample(write(tmp_path, header, row)))


def test_what_pandas_and_numpy_write(tmp_path):
    path, table = tmp_path / "sample.csv", np.column_stack([X, Y])
    for save in (
        lambda: pd.DataFrame(table).to_csv(path),
        lambda: pd.DataFrame(X).assign(y=Y).to_csv(path, index=False),
        lambda: pd.DataFrame(X).assign(y=Y).to_csv(path, sep=";", decimal=","),
        lambda: np.savetxt(path, table),
        lambda: np.savetxt(path, table[:, [2, 0, 1]], header="y x1 x2"),
        lambda: np.savetxt(path, table[:, [2, 0, 1]], header="y,x1,x2", delimiter=","),
    ):
        save()
        assert_clean(read_sample(path))


def test_the_objective_can_be_named(tmp_path):
    assert_clean(read_sample(write(tmp_path, "x1,x2,Drag,y", "{a},{b},{y},{a}"), objective="drag"))
    assert_clean(read_sample(write(tmp_path, "x,y,z", "{a},{b},{y}"), objective="z"))
    with pytest.raises(InputError, match="no column is named 'lift'; the header has: x1, x2, y"):
        read_sample(write(tmp_path, "x1,x2,y", "{a},{b},{y}"), objective="lift")
    with pytest.raises(InputError, match="no header"):
        read_sample(write(tmp_path, "", "{a},{b},{y}"), objective="y")


@pytest.mark.parametrize(
    ("header", "row", "message"),
    [
        ("", "{i},{a},{b},{y}", "line 2: column 1 could be an index or a variable"),
        ("step,speed,drag", "{k},{a},{y}", "line 2: column 'step' could be an index"),
        (
            "x,y,sigma",
            "{a},{b},{y}",
            "line 1: the objective could be column 'y' or column 'sigma'.*--objective",
        ),
        ("energy,x,y", "{y},{a},{b}", "line 1: the objective could be column 'energy' or column 'y'"),
        ("x1,x2,y,cost", "{a},{b},{y},{y}", "line 1: the objective could be column 'y' or column 'cost'"),
        ("x1,x2,y,energy", "{a},{b},{y},{y}", "line 1: the objective could be column 'y' or column 'energy'"),
        ("score,a,b", "{y},{a},{b}", "line 1: the objective could be column 'score' or column 'b'"),
        ("cost,mass,score", "{a},{b},{y}", "line 1: the objective could be column 'cost' or column 'score'"),
        (
            "a,b,error,time",
            "{a},{b},{y},{a}",
            "line 1: the objective could be column 'error' or column 'time'",
        ),
        ("x,y,z,time", "{a},{b},{a},{y}", "line 1: the objective could be .*column 'z' or column 'time'"),
        ("a,b,f1,f2", "{a},{b},{y},{y}", "line 1: the objective could be column 'f1' or column 'f2'"),
        ("x1,x2,mass,y", "{a},{b},{a},{y}", "line 1: column 'mass' is neither.*--objective"),
        ("x1,x2,x3", "{a},{b},{y}", "line 1: no column holds the objective"),
        ("x1,X1,y", "{a},{b},{y}", "line 1: two columns are named 'x1'"),
        ("index,y", "{i},{y}", "line 1: a sample needs a column for each variable"),
        ("x1,x2,y", "{a},{b},NA", "line 2: column 'y' is 'NA'"),
        ("x1,x2,y", "-Inf,{b},{y}", "line 2: column 'x1' is '-Inf'"),
        ("x1,x2,y", "{a},{b}", "line 2: column 'y' is empty"),
        ("speed,shape,y", "{a},round,{y}", "line 2: 'round' in column 'shape' is not a number"),
    ],
)
def test_what_is_ambiguous_or_missing_is_named(tmp_path, header, row, message):
    with pytest.raises(InputError, match=f"sample.csv, {message}"):
        read_sample(write(tmp_path, header, row))


def test_other_results_are_no_variables_once_the_objective_is_named(tmp_path):
    assert_clean(read_sample(write(tmp_path, "a,b,loss,accuracy", "{a},{b},{y},{a}"), objective="loss"))
    assert_clean(read_sample(write(tmp_path, "x,y,energy", "{a},{y},{b}"), objective="y"))


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("x,y,energy", "{a},{b},{y}"),
        ("x,y,sigma", "{a},{b},{y}"),
        ("x,y,time", "{a},{b},{y}"),
        ("x1,y,cost", "{a},{b},{y}"),
        ("x1,mass,y", "{a},{b},{y}"),
        ("x1,x2,mass,y", "{a},{b},{a},{y}"),
        ("a,b,error,time", "{a},{b},{y},{a}"),
        ("step,speed,angle,drag", "{k},{a},{b},{y}"),
        ("", "{i},{a},{b},{y}"),
    ],
)
def test_the_number_of_variables_settles_the_columns(tmp_path, header, row):
    assert_clean(read_evaluations(write(tmp_path, header, row), 2))


def test_evaluations_of_another_problem_are_refused(tmp_path):
    with pytest.raises(InputError, match="it has 2 variables, and the bounds have 1"):
        read_evaluations(write(tmp_path, "x,y,energy", "{a},{b},{y}"), 1)
    with pytest.raises(InputError, match="line 2: column 'x2' is 'NA'"):
        read_evaluations(write(tmp_path, "x1,x2,y", "{a},NA,{y}"), 2)


JOURNAL = "# optscape journal 0a1b\nx1,x2,y\n0.5,-1.5,nan\n0.5,-1.5,7.5\n# a, b, c, d\n2.25,3.0,inf\n"
SAVED_BY_EXCEL = "# optscape journal 0a1b;;\r\nx1;x2;y\r\n0,5;-1,5;#NAME?\r\n0,5;-1,5;7,5\r\n2,25;3;inf\r\n"


@pytest.mark.parametrize("text", [JOURNAL, SAVED_BY_EXCEL, JOURNAL.replace("nan", "")])
def test_a_journal_gives_its_failures_as_evaluations_but_not_as_a_sample(tmp_path, capsys, text):
    (path := tmp_path / "journal.csv").write_bytes(text.encode())
    x, y = read_evaluations(path, 2)
    assert x.tolist() == [X[0], X[0], X[1]]
    np.testing.assert_array_equal(y, [np.nan, 7.5, np.inf])
    assert [part.tolist() for part in read_sample(path)] == [[X[0]], [7.5]]
    assert "left out 2 failed evaluations" in capsys.readouterr().err


@pytest.mark.parametrize("cut", ["-", "2.25,3.0", "2.25,3.0,12", "2.25,3.0,1e"])
def test_a_journal_s_last_line_is_left_out_if_it_was_cut_short(tmp_path, cut):
    (path := tmp_path / "journal.csv").write_text(f"# optscape journal\nx1,x2,y\n0.5,-1.5,7.5\n{cut}")
    for found in (read_sample(path), read_evaluations(path, 2)):
        assert [part.tolist() for part in found] == [[X[0]], [7.5]]


def test_a_sample_needs_rows(tmp_path):
    (path := tmp_path / "sample.csv").write_text("x1,x2,y\n")
    with pytest.raises(InputError, match="found no rows of numbers"):
        read_sample(path)


@pytest.mark.parametrize("rows", [0, 1])
def test_evaluations_need_no_least_number_of_rows(tmp_path, rows):
    (path := tmp_path / "journal.csv").write_text("".join(JOURNAL.splitlines(keepends=True)[: 2 + rows]))
    assert [part.shape for part in read_evaluations(path, 2)] == [(rows, 2), (rows,)]
