"""Files that release 0.3.0 wrote or shipped. write.sh made the archive, and says what is in it."""

import shutil
import sys
import tarfile
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def released(tmp_path_factory):
    """The unpacked archive, which no test may change."""
    folder = tmp_path_factory.mktemp("released")
    with tarfile.open(Path(__file__).with_name("project.tar.xz")) as archive:
        archive.extractall(folder, filter="data")
    return folder


@pytest.fixture
def project(released, tmp_path, monkeypatch):
    """Runs the test in a copy of the user's folder: the starter, with its results and its store."""
    shutil.copytree(released, tmp_path, dirs_exist_ok=True, ignore=shutil.ignore_patterns("release"))
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [str(tmp_path), *sys.path])
    # Other tests import today's starter under the same name.
    monkeypatch.delitem(sys.modules, "my_study", raising=False)
    yield tmp_path
    sys.modules.pop("my_study", None)
