import os

import numpy as np
import pytest

from optscape.core.errors import InputError
from optscape.core.sheets.sheet import read_sheets, sheets_of

CLEAN = "a,b,c\n0.5,-1.5,1234.5\n2.125,3,0.001\n"
VALUES = [[0.5, -1.5, 1234.5], [2.125, 3, 0.001]]
EUROPEAN = CLEAN.replace(",", ";").replace(".", ",")

FORMS = {
    "clean": CLEAN,
    "byte-order mark and CRLF": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "tabs": CLEAN.replace(",", "\t"),
    "aligned with spaces": CLEAN.replace(",", "   "),
    "padded": CLEAN.replace(",", " , "),
    "decimal commas": EUROPEAN,
    "decimal commas in quotes": 'a,b,c\n"0,5","-1,5","1234,5"\n"2,125",3,"1,0E-03"',
    "grouped thousands": EUROPEAN.replace("1234", "1.234"),
    "typographic": EUROPEAN.replace("1234", "1\u00a0234").replace("-", "\u2212"),
    "titles": "Run 3, Tuesday\nseed,42\n\n" + CLEAN,
    "padded title": "sep=;\nResults;;\n;;\n" + EUROPEAN,
    "comments": "# made by hand, twice, badly\n" + CLEAN + "# the end",
    "empty rows and columns": "\n,a,b,,c,\n,,,,,\n,0.5,-1.5,,1234.5,\n\n,2.125,3,,0.001,\n\n",
    "UTF-16": CLEAN.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
    "cp1252": ("Größe in µm\n" + EUROPEAN.replace("1234", "1\u00a0234")).encode("cp1252"),
    "comments between rows": CLEAN.replace("\n2.125", '\n# failed, with, "no, licence\n"# a, b",,\n2.125'),
    "units": CLEAN.replace("c\n", "c\nmm,[kg],-\n"),
    "groups": "inputs,,result\n" + CLEAN,
    "one longer row": CLEAN + ",,,,,,,\n",
    "total": CLEAN + "Total,1.5,1234.501\n",
    "statistics": CLEAN + "\nMean:,0.75,617\nStd. Dev.,3.2,873\nMAX,3,1234.5\n",
    "footnote": CLEAN + "\nSource: our wind tunnel\n",
    "Markdown": "```csv\n" + CLEAN + "```\n",
    "many empty rows": CLEAN + ",,\n" * 40,
    "joined files": CLEAN.replace("\n2.125", "\na,b,c\n2.125"),
}


def read(folder, content):
    path = folder / "table.csv"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    [file] = read_sheets(path)
    return file, file.numbers(file.columns)


@pytest.mark.parametrize("form", FORMS)
def test_a_table_reads_the_same_in_any_form(tmp_path, form):
    file, values = read(tmp_path, FORMS[form])
    assert [file.header[column] for column in file.columns] == ["a", "b", "c"]
    assert values.tolist() == VALUES


@pytest.mark.parametrize("title", ["", "Results\n"])
def test_a_header_is_optional(tmp_path, title):
    file, values = read(tmp_path, title + CLEAN.partition("\n")[2])
    assert not file.header
    assert values.tolist() == VALUES


def test_missing_and_infinite_values_are_left_to_the_caller(tmp_path):
    _, values = read(tmp_path, "a,b,c\n1,NA,Inf\n#N/A,2,-inf\n3,4")
    np.testing.assert_array_equal(values, [[1, np.nan, np.inf], [np.nan, 2, -np.inf], [3, 4, np.nan]])


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "the file is empty"),
        ('a,b\n1,2\n# so, "good\n3,4\n# so, "bad\n5,6', "line 3: a quote is left open"),
        ("1\n2\n", "found no table"),
        ("Title\n\na,b\n1,2\n\n3,oops", "line 6: 'oops' in column 'b' is not a number"),
        ("1,oops\n3,4\n5,6", "line 1: 'oops' in column 2"),
        ("a,b\n1,2\n#DIV/0!,4", "line 3: '#DIV/0!'"),
        ("a,b\n1,5,2,5\n3,5,4,5", "line 2: 4 cells.*decimal comma"),
        ("a,b\n1,2\n3,4,5\n6,7", "line 3: 3 cells, but the table has 2 columns"),
        ("a;b\n1,234;5\n6;7", "line 2: '1,234' in column 'a' could be 1.234 or 1234"),
        ("a;b\n0,5;5\n1.234;7", "line 3: '1.234' in column 'a' could be 1.234 or 1234"),
        ("a;b\n0,5;5\n1.5;7", "line 3: '1.5' in column 'a' is not a number with this file's decimal mark"),
        ("a,b\nlength,mass\n1,2", "line 2: this and line 1 both look like the header"),
        ("0,1,2\n0.5,0.1,0.2\n", "line 1: this could be a header or a row of data"),
    ],
)
def test_a_fault_names_file_line_and_cause(tmp_path, content, message):
    with pytest.raises(InputError, match=rf"table\.csv.*{message}"):
        read(tmp_path, content)


@pytest.mark.skipif(os.name != "posix", reason="needs a path for a pipe")
def test_a_pipe_is_read():
    reading, writing = os.pipe()
    with os.fdopen(reading), os.fdopen(writing, "w") as pipe:
        pipe.write(CLEAN)
        pipe.close()
        assert read_sheets(f"/dev/fd/{reading}")[0].numbers([0, 1, 2]).tolist() == VALUES


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(InputError, match=r"absent\.csv: cannot be read"):
        read_sheets(tmp_path / "absent.csv")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
@pytest.mark.parametrize("between", ["", "# a comment, with, more, commas\n"])
def test_a_large_file_gives_every_digit_name_and_line(tmp_path, encoding, between):
    rng = np.random.default_rng(0)
    values = rng.normal(size=(4000, 2)) * 10.0 ** rng.integers(-300, 300, (4000, 2))
    names = ["1.10"] * 3999 + ["Flügel à 5 €"]
    rows = [f"{name},{a!r},{b!r}\n" for name, (a, b) in zip(names, values.tolist(), strict=True)]
    text = "".join(["# title\n", "name,a,b\n", *rows[:3000], between, *rows[3000:]])
    (path := tmp_path / "large.csv").write_bytes(text.encode(encoding))
    [sheet] = read_sheets(path)
    assert sheet.numbers([1, 2]).tolist() == values.tolist()
    assert sheet.labels(0).tolist() == names
    assert sheet.lines[-1] == text.count("\n")


def test_files_that_are_read_together_keep_their_own_rows(tmp_path):
    texts = ['1.5,2,"a"\n\n3.5,4,b\n# end', '5.5,NA,"c"\nTotal,1,\n', '6.5,7,"two\nlines"\n8.5,9,d\n']
    expected = [[[1.5, 2], [3.5, 4]], [[5.5, np.nan]], [[6.5, 7], [8.5, 9]]]
    paths = [tmp_path / f"{number}.csv" for number in range(3)]
    for path, text in zip(paths, texts, strict=True):
        path.write_text("a,b,note\n" + text)
    for count in (2, 3):
        for sheet, values in zip(sheets_of(paths[:count]), expected[:count], strict=True):
            np.testing.assert_array_equal(sheet.numbers([0, 1]), values)


def test_each_of_many_files_may_start_with_a_byte_order_mark(tmp_path):
    paths = [tmp_path / "1.csv", tmp_path / "2.csv"]
    for path in paths:
        path.write_text('"0.5","2"\n', "utf-8-sig")
    assert [sheet.numbers([0, 1]).tolist() for sheet in sheets_of(paths)] == [[[0.5, 2]]] * 2


@pytest.mark.parametrize("remark", ["a; b", "3 of 4; fine", '"two\nlines, 5"', "a|b"])
@pytest.mark.parametrize("rows", [1, 30])
def test_remarks_do_not_hide_the_delimiter(tmp_path, remark, rows):
    (path := tmp_path / "table.csv").write_text("a,b,remarks\n" + f"0.5,2,{remark}\n" * rows)
    assert read_sheets(path)[0].numbers([0, 1]).tolist() == [[0.5, 2]] * rows


def test_a_table_may_stand_below_many_titles_and_have_a_longer_row_far_down(tmp_path):
    titles = "".join(f"setting {n},{n}\n" for n in range(50))
    _, values = read(tmp_path, titles + CLEAN + "1,2,3\n" * 50 + "4,5,6,,,\n")
    assert values.tolist() == [*VALUES, *[[1, 2, 3]] * 50, [4, 5, 6]]


@pytest.mark.parametrize(
    ("labels", "kept"),
    [
        ("p1 p2 p3 Total", 3),
        ("p1 p2 Mean Max", 2),
        ("1 Subtotal 2 Sum", 2),
        ("p1 max p2 p3", 4),
        ("wing wing sum sum", 4),
        ("sum sum sum sum", 4),
        ("sphere step ridge SumSquares", 4),
    ],
)
def test_summaries_are_told_from_names(tmp_path, labels, kept):
    (path := tmp_path / "table.csv").write_text("name,a,b\n" + "".join(f"{n},1,2\n" for n in labels.split()))
    assert len(read_sheets(path)[0]) == kept


@pytest.mark.parametrize("label", ["", "Yhteensä"])
def test_a_last_row_of_sums_is_left_out_whatever_its_label(tmp_path, label):
    rows = "".join(f"p{n},{n},{n * n}.5\n" for n in range(1, 6))
    for last, kept in [("15,57.5", 5), ("15,57", 6)]:
        (path := tmp_path / "table.csv").write_text(f"name,a,b\n{rows}{label},{last}", "utf-8")
        assert len(read_sheets(path)[0]) == kept


def test_a_workbook_gives_its_tables_and_names_sheet_and_row(tmp_path, write_workbook):
    table = [["Results"], [], ["a", "b", "c"], *VALUES, [0.123456789012345, 1e-300, 7], ["Total", 1, 2]]
    notes = [["Made by", "me"], ["Version", 3]]
    [sheet] = read_sheets(write_workbook(tmp_path / "one.xlsx", About=notes, Data=table))
    assert sheet.numbers([0, 1, 2]).tolist() == [*VALUES, [0.123456789012345, 1e-300, 7]]
    _, second = read_sheets(write_workbook(tmp_path / "two.xlsx", A=table, B=[*table[:5], [1, "oops", 2]]))
    with pytest.raises(InputError, match=r"two\.xlsx\[B\], line 6: 'oops' in column 'b'"):
        second.numbers([1])
    (tmp_path / "broken.xlsx").write_text(CLEAN)
    with pytest.raises(InputError, match=r"broken\.xlsx: cannot be read .it is not a valid workbook"):
        read_sheets(tmp_path / "broken.xlsx")
