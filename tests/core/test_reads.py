"""Each way in which a user's code can read a file, and each way in which it can write its own."""

import os
import sqlite3
import sys
from contextlib import closing
from importlib import import_module, invalidate_caches
from pathlib import Path

import h5py
import pytest

from optscape.core.provenance import reads

HEAD = """
import glob, importlib, json, multiprocessing, os, runpy, sqlite3, subprocess, sys, tempfile, time, warnings
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
import h5py, numpy as np

# No constant names this file, so only the audit hook can find it.
DATA = "/".join(["data", "a" + "." + "txt"])
"""


def set_h5(path, value):
    with h5py.File(path, "w") as file:
        file["value"] = value


def set_database(path, value):
    with closing(sqlite3.connect(path)) as database, database:
        database.execute(f"create table t{value} (x)")


@pytest.fixture
def work(tmp_path, monkeypatch):
    """Runs a plug-in as a job does, from its import on. Gives a function that lists what has changed."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    Path("data").mkdir()
    Path("data/a.txt").write_text("1")
    Path("helper.py").write_text("A = 1\n")
    Path("simulate.py").write_text("import helper\nprint(open('data/a.txt').read())\n")
    Path("run.sh").write_text("cat data/a.txt\n")
    set_h5("data/b.h5", 1)
    set_database("data/c.db", 1)

    def work(body, *settings, top="", name="job"):
        (module := tmp_path / "plugin.py").write_text(
            f"{HEAD}{top}\ndef run(*settings):\n    time.sleep(0.01)  # File times are coarse.\n    {body}\n"
        )
        invalidate_caches()
        with reads.recording(Path("results/store/reads", name), [module], ["plugin.run", *settings]):
            import_module("plugin").run(*settings)
        for imported in ("plugin", "helper"):
            sys.modules.pop(imported, None)
        return lambda: sorted(reads.Logs(Path("results/store/reads")).changes(name))

    return work


def edit(path="data/a.txt", text="2"):
    return lambda: Path(path).write_text(text)


@pytest.mark.parametrize(
    ("body", "settings", "change"),
    [
        ("Path(DATA).read_text()", [], edit()),
        ("np.loadtxt(DATA)", [], edit()),
        ("open(DATA, 'r+').close()", [], edit()),
        ("Path(DATA).read_text()", [], Path("data/a.txt").unlink),
        ("list(ThreadPoolExecutor().map(Path.read_text, [Path(DATA)]))", [], edit()),
        ("os.wait() if os.fork() else os._exit(open(DATA).close() or 0)", [], edit()),
        ("os.chdir('data'); open(DATA[5:]).close(); os.chdir('..')", [], edit()),
        ("Path('optional.csv').exists()", [], edit("optional.csv")),
        ("os.listdir('data')", [], edit("data/new")),
        ("list(os.walk('.'))", [], edit("data/new")),
        ("glob.glob('data/*.t?t')", [], edit("data/new.txt")),
        ("list(Path().rglob('*.t?t'))", [], edit("data/new.txt")),
        ("h5py.File(settings[0]).close()", ["data/b.h5"], lambda: set_h5("data/b.h5", 2)),
        ("h5py.File(settings[0] + '/b' + '.h5').close()", ["data"], lambda: set_h5("data/b.h5", 2)),
        ("h5py.File(Path(__file__).parent / 'data' / 'b.h5').close()", [], lambda: set_h5("data/b.h5", 2)),
        ("sqlite3.connect('data/c' + '.db').close()", [], lambda: set_database("data/c.db", 2)),
        ("importlib.import_module('hel' + 'per')", [], edit("helper.py", "A = 2")),
        ("runpy.run_path('helper.py')", [], edit("helper.py", "A = 2")),
        ("subprocess.run(['cat', DATA])", [], edit()),
        ("os.system(f'cat {DATA} > /dev/null')", [], edit()),
        ("subprocess.run([sys.executable, '-S', 'simulate.py'])", [], edit("simulate.py")),
        ("subprocess.run([sys.executable, '-S', 'simulate.py'])", [], edit("helper.py")),
        ("subprocess.run([sys.executable, '-S', 'simulate.py'])", [], edit()),
        ("subprocess.run([sys.executable, '-S', '-m', 'simulate'])", [], edit("simulate.py")),
        ("subprocess.run(['sh', 'run.sh'])", [], edit()),
        ("h5py.File(f'data/{chr(98)}.h5').close()", [], lambda: set_h5("data/b.h5", 2)),
        ("Path(DATA).write_text(Path(DATA).read_text().strip())", [], edit()),
    ],
)
def test_a_change_in_what_was_read_is_seen_and_a_touch_is_not(work, body, settings, change):
    changes = work(body, *settings)
    for path in Path().rglob("*.*"):
        os.utime(path, (1, 1))
    assert not changes()
    change()
    assert changes()


def test_what_a_module_read_on_import_or_kept_from_earlier_work_counts(work, tmp_path):
    with reads.watching():
        first = work("pass", top="VALUE = Path(DATA).read_text()")
        second = work("pass", name="second")
    edit()()
    assert first() == second() == ["data/a.txt"]


def test_an_edit_with_the_same_size_and_time_or_during_the_work_is_seen(work):
    changes, before = work("Path(DATA).read_text()"), Path("data/a.txt").stat()
    edit()()
    os.utime("data/a.txt", ns=(before.st_atime_ns, before.st_mtime_ns))
    assert changes() == ["data/a.txt"]
    with reads.recording(Path("logs/job"), [Path("helper.py")], ["data/b.h5"]):
        set_h5("data/b.h5", 2)
    assert list(reads.Logs(Path("logs")).changes("job")) == ["data/b.h5"]


@pytest.mark.parametrize(
    ("body", "change"),
    [
        ("glob.glob('data/*.t?t'); list(Path('data').glob('*.t?t'))", edit("data/notes.md")),
        ("os.listdir()", edit("results/scores.csv")),
        ("os.listdir('data')", edit("data/.DS_Store")),
        ("importlib.import_module('hel' + 'per')", edit("helper.py", "A = 1  # one")),
        ("warnings.formatwarning('text', Warning, 'helper.py', 1)", edit("helper.py")),
        ("pass\ndef other():\n    open('data/a.txt')", edit()),
    ],
)
def test_what_the_work_does_not_depend_on_may_change(work, body, change):
    changes = work(body)
    change()
    assert not changes()


@pytest.mark.parametrize(
    "body",
    [
        "print(os.urandom(4), file=open(settings[0], 'a'), flush=True); Path(settings[0]).read_text()",
        "p = Path(settings[0]); p.write_text(p.read_text() + 'x' if p.exists() else ''); os.listdir()",
        "p = Path(settings[0]); p.read_bytes() if p.exists() else p.write_bytes(os.urandom(4))",
        "Path('new').write_bytes(os.urandom(4)); os.replace('new', settings[0]); open(settings[0]).close()",
        "f = h5py.File(settings[0], 'a'); f[os.urandom(4).hex()] = 1; f.close()",
        "d = sqlite3.connect(settings[0]); d.execute(f'create table t{os.urandom(4).hex()} (x)'); d.close()",
        "f = h5py.File(settings[0], 'w'); f[os.urandom(4).hex()] = 1; f.close(); open(settings[0]).close()",
        "h5py.File(t := os.urandom(4).hex(), 'w').close(); open(t).close(); os.rename(t, settings[0])",
        "os.system(f'echo $$ >> {settings[0]}'); open(settings[0]).close()",
        "f = tempfile.NamedTemporaryFile(); open(f.name).close(); f.close(); open(settings[0], 'w').close()",
    ],
)
def test_its_own_logs_and_caches_are_no_inputs(work, body):
    jobs = [work("pass", "own.log", name="bystander")]
    jobs += [work(body, "own.log", name=name) for name in "abc"]
    assert not any(changes() for changes in jobs)
    Path("own.log").unlink()
    assert not any(changes() for changes in jobs)


def test_a_file_that_the_code_once_wrote_and_the_user_then_edits_is_an_input(work):
    changes = work("p = Path('defaults.txt'); p.exists() or p.write_text('1'); p.read_text()")
    edit("defaults.txt")()
    assert changes() == ["defaults.txt"]


def test_edits_during_the_work_never_make_an_input_the_codes_own(work):
    # The link stands for an editor: the recorder does not see it write.
    body = "open('data/a.txt').read(); os.unlink(DATA); os.link(settings[0] + '-version', DATA)"
    before = work("open('data/a.txt').read()", name="before")
    for version in "23":
        edit(f"{version}-version", version)()
        during = work(body, version, name=version)
    assert before() == during() == ["data/a.txt"]
    edit("data/a.txt", "2")()
    assert during() == ["data/a.txt"]
