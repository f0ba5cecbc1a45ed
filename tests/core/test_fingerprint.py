"""Which edits change a module's digest, and which do not."""

import sys
from importlib import invalidate_caches
from pathlib import Path

import pytest

from optscape.core.provenance import fingerprint as fingerprints
from optscape.core.provenance.fingerprint import PLUMBING, code_digest, fingerprint, source_file

SOURCE = """
import numpy as np
from math import sin, cos
from dataclasses import dataclass
from functools import singledispatch

SCALE = 2

@dataclass
class Settings:
    size: int = 3

@singledispatch
def show(value: int):
    return f"{value:.3f}"

def compute(x, rng, log):
    total = 0
    for part in x:
        total += sin(part) * SCALE
    if total < 0:
        raise ValueError("negative")
    print("1", file=log)
    return total + cos(rng.random()) + np.pi
"""


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Writes modules into a folder on the import path."""
    monkeypatch.syspath_prepend(tmp_path)

    def write(name, text):
        (path := tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        invalidate_caches()
        source_file.cache_clear()
        fingerprints.library_version.cache_clear()
        return path

    yield write
    source_file.cache_clear()


def changes(write, old, new, top=""):
    assert old in SOURCE
    before = code_digest(write("a.py", SOURCE))
    return code_digest(write("b.py", top + SOURCE.replace(old, new))) != before


@pytest.mark.parametrize(
    ("old", "new", "top"),
    [
        ("SCALE = 2", "SCALE = (\n    0x2  # two\n)", '"""A docstring."""\n'),
        ("    total = 0", "    '''A docstring.'''\n    total = 0", ""),
        ("from math import sin, cos", "from math import cos", "from math import sin\n"),
        ("(x, rng, log)", "(x: Floats, rng: Any, log) -> float", "from optscape.core.arrays import Floats\n"),
        ("total = 0", "total: float = 0", "from __future__ import annotations\nfrom typing import Any\n"),
        ("SCALE = 2", "if TYPE_CHECKING:\n    import torch\nSCALE = 2", "from typing import TYPE_CHECKING\n"),
        ('"negative"', 'f"{total} is negative"', ""),
        ("in x:", "in tqdm(x, 'parts'):", "from tqdm import tqdm\n"),
        ("total = 0", "total = 0; print(f'{len(x)} parts', file=sys.stderr)", "import sys\n"),
        ("total = 0", "total = 0; LOG.info('%s', x)", "import logging\nLOG = logging.getLogger(__name__)\n"),
        ("total = 0", "total = 0\n    if not x:\n        warnings.warn('empty')", "import warnings\n"),
        ("np.pi\n", "np.pi\nif __name__ == '__main__':\n    compute([1], None, None)\n", ""),
    ],
)
def test_an_edit_that_changes_no_result_keeps_the_digest(write, old, new, top):
    assert not changes(write, old, new, top)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("SCALE = 2", "SCALE = 2.0"),
        ("SCALE = 2", "SCALE = '2'"),
        ("from math", "from cmath"),
        ("sin, cos", "sin as cos, cos as sin"),
        ("size: int = 3", "size = 3"),
        ("value: int", "value: float"),
        (".3f", ".4f"),
        ("total < 0", "total <= 0"),
        ("ValueError", "StopIteration"),
        ('print("1"', 'print("2"'),
        ("total = 0", "total = 0; print(rng.random())"),
        ("    return total", "        return total"),
        ("in x:", "in progress(x):"),
        ("import numpy as np", "import numpy as np, registers_something"),
    ],
)
def test_an_edit_that_can_change_a_result_changes_the_digest(write, old, new):
    assert changes(write, old, new)


def test_the_digest_is_the_same_in_every_version_of_python(write):
    path = write("plain.py", SOURCE.replace("import numpy as np", ""))
    assert fingerprint([path.stem])[0]["plain"] == "b0255e15db5cbe7b"


MODELS = """
import helper
ONE = 1
def shared(): return ONE
class First:
    def fit(self): return shared()
class Second:
    def fit(self): return helper.VALUE + 2
"""


def test_a_class_depends_only_on_the_definitions_that_it_can_reach(write):
    def affected(old, new, name="models.py", text=MODELS):
        def digests():
            return {kind: fingerprint(["models"], [f"models.{kind}"]) for kind in ("First", "Second")}

        write("helper.py", "VALUE = 1"), write("models.py", MODELS), write(name, text)
        before = digests()
        write(name, text.replace(old, new))
        return [kind for kind, now in digests().items() if now != before[kind]]

    assert affected("return ONE", "return -ONE") == affected("= 1", "= 3") == ["First"]
    assert affected("+ 2", "+ 3") == affected("1", "3", "helper.py", "VALUE = 1") == ["Second"]
    for lookup in ("globals()['Sec' + 'ond']", "pickle.load(self.file)"):
        by_name = MODELS.replace("return shared()", f"return {lookup}")
        assert affected("+ 2", "+ 3", text=by_name) == ["First", "Second"]


def test_what_is_printed_counts_where_it_is_captured(write):
    (
        write("caller.py", "import contextlib, program\ncontextlib.redirect_stdout(None)"),
        write("program.py", "print(1)"),
    )
    before = fingerprint(["caller"])
    write("program.py", "print(2)")
    assert fingerprint(["caller"]) != before


def test_an_editable_package_counts_by_its_source_and_an_installed_one_by_its_version(write, tmp_path):
    sys.path[:0] = [str(tmp_path / "site-packages"), str(tmp_path / "checkout")]
    for name, home in (("edited", "checkout"), ("installed", "site-packages")):
        write(f"site-packages/{name}-1.0.dist-info/METADATA", f"Name: {name}\nVersion: 1.0\n")
        write(f"site-packages/{name}-1.0.dist-info/RECORD", "a,,\n")
        write(f"{home}/{name}/__init__.py", "from . import inner")
        write(f"{home}/{name}/inner.py", "A = 1")
        write(f"{home}/{name}/used.py", "B = 1")
    write("user.py", "import edited.used, installed.used")
    sources, libraries = fingerprint(["user"])
    assert (list(sources), libraries) == (
        ["edited", "edited.inner", "edited.used", "user"],
        {"installed": "1.0"},
    )


def test_the_plumbing_that_is_listed_exists():
    assert all(isinstance(source_file(name), Path) for name in PLUMBING if name.startswith("optscape."))
