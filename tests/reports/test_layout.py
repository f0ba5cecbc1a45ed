"""A crowded report still fits: its page a window, its figures a column, and its LaTeX tables a page."""

import html
import re
import shutil
import subprocess
from dataclasses import replace

import numpy as np
import pytest
from matplotlib.figure import Figure

from optscape.core.rows import Request, rows_of
from optscape.performance.quality import AbsoluteTable
from optscape.problems.bbob import Bbob
from optscape.reports import layout
from optscape.reports.results import Overview
from optscape.reports.table import Cell, ReportTable
from optscape.reports.write import write_report

SUITE = Bbob(dimensions=[2, 3])
# It marks the page with the number of tables that are wider than their section, or that hide a cell's text.
MEASURE = """<script>
const wide = e => e.scrollWidth > e.clientWidth + 1;
const clipped = t => t.offsetWidth > t.parentNode.clientWidth + 1 || [...t.querySelectorAll("td")].some(wide);
const tables = [...document.querySelectorAll("table")];
document.title = `${tables.filter(clipped).length} of ${tables.length}; ${wide(document.documentElement)}`;
</script>"""


@pytest.fixture(scope="module")
def crowded(result_on, tmp_path_factory):
    """The folder of a report with long names, 120 solvers, and two splits; and how far its figures reach."""
    rng, folder = np.random.default_rng(0), tmp_path_factory.mktemp("crowded")
    solvers = [f"conf_{number}_" + "WideName" * (number % 9) for number in range(120)]
    table = AbsoluteTable.of(SUITE.problems(), solvers, 1e4 * rng.random((48, 120, 2)), maximise=False)
    table, rows = table.identified(SUITE), rows_of(Request(SUITE.functions, (2, 3), (1,)).cases())
    results = [result_on(SUITE, table, rows, "single_best", np.full(48, table.single_best))]
    for number in range(1, 10):
        name = f"contour_combined_recognition[batch_size={2**number}]"
        result = result_on(SUITE, table, rows, name, rng.integers(120, size=48), number)
        results.append(
            replace(result, label=replace(result.label, swept={"model.batch_size": str(2**number)}))
        )
    results += [replace(result, label=replace(result.label, split="function")) for result in results[:2]]
    reductions = [["suite.functions", str(list(range(60))), "x" * 150, ", ".join(solvers[:20])]]
    overhangs, save = {}, Figure.savefig

    def measured(figure, path, **options):
        save(figure, path, **options)
        if hasattr(path, "name"):
            (left, bottom), (right, top) = figure.get_tightbbox().get_points()
            overhangs[path.name] = max(-left, -bottom, *([right, top] - figure.get_size_inches()))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Figure, "savefig", measured)
        write_report(Overview("study", "", [], "laptop", reductions, None), results, folder)
    return folder, overhangs


def installed(program):
    return shutil.which(program) or pytest.skip(f"needs {program}")


def test_no_heading_appears_twice(crowded):
    headings = re.findall(r"<h\d>(.*?)</h\d>", (crowded[0] / "report.html").read_text())
    assert len(set(headings)) == len(headings) > 20
    assert {"Ranking · split: instance", "Ranking · split: function"} < set(map(html.unescape, headings))


def test_regrets_in_the_tables_own_units_are_not_called_percentages(crowded):
    text = (crowded[0] / "report.html").read_text()
    assert "The oracle leads by" in text
    assert not re.search("percent|points of regret|egret, %", text)


def test_figures_fit_a_column_with_all_their_text_and_have_no_type_3_fonts(crowded):
    folder, overhangs = crowded
    assert len(overhangs) > 8
    assert {name: inches for name, inches in overhangs.items() if inches > 0.02} == {}
    for name in overhangs:
        content = (folder / name).read_bytes()
        width, height = map(float, re.search(rb"/MediaBox \[ 0 0 (\S+) (\S+)", content).groups())
        assert width <= 3.5 * 72
        assert height <= 9 * 72
        assert b"/FontFile2" in content
        assert b"/Type3" not in content


@pytest.mark.parametrize("pixels", [1024, 500])
def test_no_table_is_clipped_in_a_browser_and_only_a_narrow_one_scrolls_them(crowded, tmp_path, pixels):
    (page := tmp_path / "page.html").write_text((crowded[0] / "report.html").read_text() + MEASURE)
    options = ["--headless", "--no-sandbox", "--disable-gpu", "--disable-background-networking"]
    options += [f"--user-data-dir={tmp_path}", f"--window-size={pixels},800", "--dump-dom"]
    shown = subprocess.run([installed("chromium"), *options, page.as_uri()], capture_output=True, text=True)
    wide, tables, page_scrolls = re.search(r"<title>(\d+) of (\d+); (\w+)</title>", shown.stdout).groups()
    assert (int(tables), page_scrolls) == (page.read_text().count("<table"), "false")
    assert (wide == "0") == (pixels == 1024)


def test_latex_tables_have_labels_and_readable_names(crowded):
    text = (crowded[0] / "tables.tex").read_text()
    labels = re.findall(r"\\label\{(tab:[a-z0-9:-]+)\}", text)
    assert len(set(labels)) == text.count(r"\caption") > 10
    assert "tab:study-split-instance-ranking" in labels
    assert "Single best" in text
    assert not re.search(r"single\\_best|contour\\_", text)


def test_latex_tables_compile_and_fit_the_page(crowded, tmp_path):
    shutil.copy(crowded[0] / "tables.tex", tmp_path)
    paper = r"\documentclass{article}\usepackage{booktabs}\begin{document}\input{tables}\end{document}"
    (tmp_path / "paper.tex").write_text(paper)
    command = [installed("pdflatex"), "-halt-on-error", "-draftmode", "paper.tex"]
    done = subprocess.run(command, cwd=tmp_path, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
    assert not re.findall(r"Overfull.*|Float too large.*|.*multiply defined", done.stdout)


@pytest.mark.parametrize("seed", range(20))
def test_every_column_is_in_one_part_and_every_part_fits(seed):
    rng = np.random.default_rng(seed)

    def text():
        return "".join(rng.choice(list("aW_ 1,"), int(rng.exponential(15))))

    labels, columns = int(rng.integers(1, 4)), int(rng.integers(3, 30))
    rows = [[Cell(text(), text()) for _ in range(columns)] for _ in range(4)]
    fitted = layout.fit(ReportTable("", "", [text() for _ in range(columns)], rows, labels), 80, 2)
    assert [column for part in fitted.parts for column in part[labels:]] == list(range(labels, columns))
    assert all(sum(fitted.widths[column] + 2 for column in part) < 80.001 for part in fitted.parts)
    for cell, most in zip(rows[0], fitted.widths, strict=True):
        lines = layout.wrapped(cell.text, most)
        assert max(map(layout.width, lines)) <= most
        assert "".join(lines).replace(" ", "") == cell.text.replace(" ", "")
