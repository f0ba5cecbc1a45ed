import os
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def data():
    """The folder of outside data, which the project does not carry."""
    folder = os.environ.get("OPTSCAPE_DATA")
    if folder and Path(folder).is_dir():
        return Path(folder).resolve()
    reason = "needs outside data: set OPTSCAPE_DATA"
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)
