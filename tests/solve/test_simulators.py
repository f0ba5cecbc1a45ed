"""Outside programs as they are: named variables, templates, folders, and outputs of every form."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import scipy.optimize as so

from optscape.core.bundle import BUNDLE
from optscape.core.errors import InputError
from optscape.core.space import Choice, Integer, Real
from optscape.core.space_file import read_space
from optscape.solve.earlier_files import read_earlier
from optscape.solve.programs.placeholders import filled
from optscape.solve.programs.readout import Readout
from optscape.solve.programs.text_output import NoValue

SPACE = """
kp: {low: 0.01, high: 100, log: true}
stages: {low: 1, high: 8, integer: true}
filter: [none, low_pass]
"""


def write(**files):
    for name, text in files.items():
        Path(name.replace("_", ".")).write_text(text)


def test_a_circuit_is_tuned_in_ngspice_to_the_optimum_of_its_transfer_function(tmp_path):
    if not shutil.which("ngspice"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs ngspice")
    folder = shutil.copytree(BUNDLE / "examples/circuit", tmp_path / "my circuit")
    path = {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    result = json.loads(subprocess.check_output(["sh", "tune.sh"], cwd=folder, env=os.environ | path))

    def gains(logs):
        (inductance, capacitance, damping), s = 10**logs, 2j * np.pi * np.logspace(1, 4, 601)
        decibels = -20 * np.log10(abs(1 + (50 + damping + s * inductance) * (1 / 600 + s * capacitance)))
        return decibels - decibels[0]

    limits = {"type": "ineq", "fun": lambda logs: np.append(1 - gains(logs), gains(logs)[400] + 1)}
    box = [(-3, 0), (-8, -4), (0, 3)]
    best = so.minimize(lambda logs: gains(logs)[-1], [-1, -6.5, 2], bounds=box, constraints=limits).fun
    assert (result["feasible"], result["fun"]) == (True, pytest.approx(best, abs=0.1))
    kept = (Path(result["folder"]) / "filter.cir").read_text()
    assert (f"L1 a b {result['x']['inductance']!r}\n" in kept, "{load}" in kept) == (True, True)


def test_values_reach_the_command_and_the_template_as_text(minimize):
    options = ["; rm x", "$(touch y)", "{n}", "<script>", "-e", "é 'q'"]
    write(space_yaml=f"kind: {json.dumps(options)}\nn: {{low: 1, high: 2, integer: true}}", x="")
    Path("in.txt").write_bytes(b"\xe9 {kind}|{n}|{other}|{{n}}\r\n")
    write(sim_sh=f'printf "%s|" "$1" >> {Path.cwd()}/seen; cat deck >> {Path.cwd()}/seen; echo $2')
    words = "--command", "sh sim.sh {kind} {n}", "--space=space.yaml", "--template=in.txt:deck", "--budget=99"
    assert minimize(*words)["fun"] == 1
    lines = {
        f"{kind}|".encode() + b"\xe9" + f" {kind}|{n}|{{other}}|{{{n}}}".encode()
        for kind in options
        for n in (1, 2)
    }
    assert set(Path("seen").read_bytes().split(b"\r\n")[:-1]) == lines
    assert (Path("x").exists(), list(Path().rglob("y"))) == (True, [])
    assert "as code" in minimize("--command", "sh -c 'echo {kind}'", *words[2:3], "--budget=9", status=1)


def test_only_the_folders_of_failures_and_of_the_best_point_are_kept(minimize):
    Path("mesh").mkdir()
    write(space_yaml="n: {low: 1, high: 9, integer: true}", result_json="stale", **{"mesh/offset": "4"})
    write(
        sim_sh="[ $1 = 2 ] && exit 3; gap=$(($1 - $(cat mesh/offset)))\n"
        """[ $1 = 9 ] || printf '{"cost": %d}' $((gap * gap)) > $2"""
    )
    words = (
        "--command",
        "sh sim.sh {n} result.json",
        "--space=space.yaml",
        "--copy=mesh",
        "--output=result.json",
    )
    result = minimize(*words, "--budget=30", "--workers=3", "--workdir=scratch")
    [root] = Path("scratch").iterdir()
    assert (result["x"], result["failures"], Path("result.json").read_text()) == ({"n": 4}, 2, "stale")
    assert sorted(path.name.split("-")[0] for path in root.iterdir()) == ["best", "failed", "failed"]
    assert json.loads((Path(result["folder"]) / "result.json").read_text()) == {"cost": 0}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le"])
def test_a_template_is_filled_in_with_or_without_dollars_in_any_encoding(encoding):
    text = "é {r} ${r} $${r} {x} ${x} $r".encode(encoding)
    assert filled(text, {"r": "ü"}) == "é ü ü $ü {x} ${x} $r".encode(encoding)


def test_a_command_finds_its_files_in_the_calls_folder(minimize):
    write(space_yaml="n: {low: 1, high: 3, integer: true}\nk: 7", deck="{n}{k}", offset="2")
    write(sim_sh=r"printf 'gap %d\r\n' $(($(cat ${1#--deck=}) - $(cat ${2#--offset=}))) > out/result")
    line, deck = f"sh sim.sh --deck={Path.cwd()}/deck --offset=offset", f"--template={Path.cwd()}/deck"
    words = "--space=space.yaml", "--output=out/result", r"--pattern=gap (\S+)$", "--x0=n=2", "--budget=9"
    assert minimize("--command", line, deck, *words)["fun"] == 15


def test_the_folder_of_an_infinite_value_is_kept_as_a_failure(minimize):
    minimize("--command=echo inf", "--bounds=0:1", "--budget=2", "--workdir=scratch", status=1)
    assert len(list(Path("scratch").glob("*/failed-*"))) == 2


def test_earlier_evaluations_are_matched_by_their_names(minimize):
    write(space_yaml="a: {low: 0, high: 9}\nc: [x, y, 3]", other_yaml="c: [3, y, x]\na: {low: 0, high: 9}")
    write(old_csv="c;cost;note;a\ny;7,5;first;7,5\n3;0,25;;0,25\ngone;0;;0\n")
    words = "--command=echo {a}", "--budget=1", "--evaluations"
    first = minimize("--space=space.yaml", *words, "old.csv")
    assert (first["x"], "1 of the 3 earlier" in first["message"]) == ({"a": 0.25, "c": 3}, True)
    assert minimize("--space=other.yaml", *words, first["journal"])["x"] == first["x"]


@pytest.mark.parametrize("header", ["on,filter,k,K,cost", "ON,Filter,k,K,COST"])
def test_earlier_evaluations_are_read_as_a_spreadsheet_spells_them(tmp_path, header):
    (path := tmp_path / "old.csv").write_text(f"{header}\nTRUE,low\xa0pass,1.5,2.5,7\n", encoding="utf-8")
    space = {"K": (0, 9), "k": (0, 9), "filter": Choice(["none", "low pass"]), "on": Choice([False, True])}
    x, y = read_earlier(path, space, None)
    assert (x.tolist(), y.tolist()) == ([[2.5, 1.5, 1, 1]], [7])


def test_a_python_function_gets_typed_values_and_may_have_several_objectives(minimize):
    write(space_yaml=SPACE + "limit: [null, 1e-3, true]")
    write(
        typed_py="import optscape\n"
        "def cost(v):\n    assert type(v['stages']) is int and v['limit'] in (None, 0.001, True)\n"
        "    return optscape.Outcome((v['stages'], v['stages'] ** 2), constraints=v['stages'] - 3)\n"
        "cheap = {'type': 'ineq', 'fun': lambda v: 1 - v['kp']}"
    )
    words = "typed:cost", "--space=space.yaml", "--x0=kp=1,stages=2,filter=none,limit=null", "--budget=120"
    result = minimize(*words, "--objectives=2", "--maximize-only=2", "--known-constraints=typed:cheap")
    assert (result["fun"], max(x["kp"] for x in result["x"]) <= 1 + 1e-6) == ([[1, 1], [2, 4], [3, 9]], True)


def test_integers_unbounded_variables_noise_and_no_feasible_point(minimize):
    write(
        plain_py="import optscape\ngain = lambda x: -(x[0] - 2.4) ** 2\n"
        "never = lambda x: optscape.Outcome(0, 1)"
    )
    assert minimize("plain:gain", "--bounds=0:9:int", "--budget=50", "--maximize")["x"] == [2]
    free = minimize("plain:gain", "--x0=-30", "--budget=900", "--maximize", "--tol=1e-9", "--noise=no")
    assert (free["x"], free["nfev"] < 900) == (pytest.approx([2.4], abs=1e-4), True)
    none = minimize("plain:never", "--bounds=0:1", "--budget=5", status=1)
    assert (none["feasible"], none["maxcv"]) == (False, 1)
    again = minimize("plain:never", "--bounds=0:1", "--budget=2", "--evaluations", none["journal"], status=1)
    assert "not relied on" not in again["message"]


@pytest.mark.parametrize(
    ("options", "output", "expected"),
    [
        (
            {},
            'log {\n{\n "Value": 2,\n "time": 9,\n "constraints": {"a": -1, "b": 3}\n}\n',
            (2, [-1, 3], None),
        ),
        ({}, '{"drag": 2, "status": "ok", "constraints": []}', (2, None, None)),
        ({}, '{"residuals": [3, 4], "equalities": 1}', (25, None, [1])),
        ({}, '{"objectives": [1, 2]}', ([1, 2], None, None)),
        ({"limits": ["s<=5"]}, '{"mass": 2, "s": [1, 7]}', (2, [-4, 2], None)),
        (
            {"values": ["a.b", "c"], "limits": ["g >= 3", "h==1"]},
            '{"a": {"b": 1}, "c": "2", "g": 1, "h": 4}',
            ([1, 2], [2], [3]),
        ),
        ({"residuals": ["r"], "limits": ["g"]}, "r = 3\nr = 4\ng: -1", (25, [-1], None)),
        ({"patterns": [r"loss (\S+)"]}, "loss 9\nloss 2.5D-1\ndone in 3 s", (0.25, None, None)),
        (
            {"patterns": [r"(?P<m>\S+) kg", r"(?P<s>\S+) MPa"], "limits": ["s<3"]},
            "2 kg\n5 MPa",
            (2, [2], None),
        ),
        ({"patterns": [r"^\d+ (?P<residuals>\S+)$"]}, "1 3\n2 4", (25, None, None)),
        ({}, '{"Value": 2, "Constraints": [1]}', (2, [1], None)),
        ({"values": ["m"]}, '{"m": 2,\n "constraints": [1]}\nDone.', (2, [1], None)),
        ({"values": ["m"]}, '{"m": 2, "constraints": [1]}\nm = 1', (1, None, None)),
        ({"limits": ["stress<=1"]}, "mass = 12\nstress = 2.5", (12, [1.5], None)),
        ({"values": ["T"]}, "T = 300\nt = 5", (300, None, None)),
        ({"values": ["cost"]}, "cost = 0.5+101", (5e100, None, None)),
        ({"values": ["cost"]}, "Final cost\n  0.25\ndone", (0.25, None, None)),
        ({"values": ["cost"]}, "cost = 5\ncost = ******", (np.nan, None, None)),
        ({"values": ["cost"]}, "cost = -1.#IND", (np.nan, None, None)),
        ({"residuals": ["r"]}, "r = 1 2\nr = [2,\n 4]\nr = 0 V", (25, None, None)),
        ({"objectives": 2}, "log\n1.5 2", ([1.5, 2], None, None)),
        ({"objectives": 2, "values": ["f"]}, "f: [1,2]\ndone", ([1, 2], None, None)),
    ],
)
def test_outputs_of_every_form(options, output, expected):
    outcome = Readout(**options).read(output, [])
    np.testing.assert_equal((outcome.value, outcome.constraints, outcome.equalities), expected)


@pytest.mark.parametrize(
    ("options", "output"),
    [
        ({}, '{"error": "diverged"}'),
        ({}, '{"value": null}'),
        ({}, '{"value": 1, "constraints": "n/a"}'),
        ({}, '{"value": 1.2'),
        ({"limits": ["stress<=1"]}, "cost = 1"),
        ({"patterns": [r"loss (\S+)"]}, "crashed"),
        ({"patterns": [r"loss (\S+)"]}, "loss 1,5"),
        ({"values": ["drag"]}, "time drag\n10 0.3"),
        ({}, "1000 " * 40 + "done"),
    ],
)
def test_an_output_that_lacks_a_part_is_a_failure(options, output):
    with pytest.raises(NoValue):
        Readout(**options).read(output, [])


def test_json_with_two_candidates_needs_the_value_named():
    with pytest.raises(InputError, match="which of drag, lift"):
        Readout().read('{"drag": 1, "lift": 2}', [])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_space_file_as_people_type_it(tmp_path, encoding):
    text = "# é\r\nrate: {Low: 1e-4, HIGH: 1, log: Yes}\r\n\r\n"
    text += "n:\r\n  low: 1\r\n  high: 8\r\n  integer: true\r\n"
    (path := tmp_path / "space.yaml").write_text(text + "on: [no, 010, 1.10, 2, '2']\r\nfixed: 3", encoding)
    expected = {"rate": Real(1e-4, 1, log=True), "n": Integer(1, 8), "fixed": Choice([3])}
    assert read_space(path) == expected | {"on": Choice(["no", "010", 1.1, 2, "2"])}
    assert read_space(path, as_written=True)["on"] == Choice(["no", "010", "1.10", 2, "2"])


@pytest.mark.parametrize(
    ("space", "words", "message"),
    [
        ("a: [0.01, 100]", [], "line 1: a list holds options"),
        ("a: {min: 0, max: 1}", [], "the keys are min, max"),
        ("a: {low: 0,5, high: 1}", [], "the keys are low, 5, high"),
        ("a: {low: x, high: 1}", [], "`low` must be a number"),
        ("a: [x]\na: [y]", [], "line 2: each variable needs a name of its own"),
        ("a: (0, 5)", [], "would be one fixed text"),
        ("a: 0..5", [], "would be one fixed text"),
        ("a: x, y", [], "would be one fixed text"),
        (SPACE, ["--template=space.yaml"], "no template has a placeholder such as {kp}"),
        (SPACE, ["--workdir=space.yaml"], "no folder can be made"),
        ("a: []", [], "at least one option"),
        ("a:", [], "neither a range nor options"),
        ("a: {low: 0", [], "is not YAML"),
        ("- a", [], "a line for each variable"),
        ("a: {low: 0}", [], "give a box, or x0"),
        (SPACE, ["--x0=kp=1"], "a value for each of kp, stages, filter"),
        (SPACE, ["--template=nowhere"], "nowhere cannot be read"),
        (SPACE, ["--template=space.yaml:../out"], "outside the call's folder"),
        (SPACE, ["--copy=."], "choose another --workdir"),
        (SPACE, ["--output=/tmp/out"], "must lie in the call's own folder"),
        (SPACE, ["--constraint=a<b"], "should be like stress<=250"),
        (SPACE, ["--pattern=("], "--pattern"),
        (SPACE, ["--executor=nowhere"], "should be dask, slurm"),
    ],
)
def test_a_faulty_setup_is_refused_before_any_call(minimize, space, words, message):
    write(space_yaml=space)
    assert message in minimize("--command=touch called", "--space=space.yaml", "--budget=5", *words, status=1)
    assert not list(Path().rglob("called"))
