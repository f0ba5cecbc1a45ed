"""The commands of docs/results/tables.md on the public files, against figures computed from those files."""

import re

import pytest

from optscape.core.bundle import BUNDLE
from optscape.core.errors import InputError


@pytest.fixture
def command(data, tmp_path):
    """The overrides of the page's command of this name, in a folder that has its files."""
    for source in (*data.glob("modcma/*"), *data.glob("mabbob/study/*"), data / "aslib/MIP-2016"):
        (tmp_path / source.name).symlink_to(source)
    page = (
        (BUNDLE / "docs/results/tables.md").read_text(encoding="utf-8").replace("\\\n", "").replace("'", "")
    )
    return lambda name: re.search(rf"optscape run (.* name={name}\b.*)", page)[1]


def test_mip_2016(command, scores, inputs):
    found = scores(f"{command('mip')} methods=[]")
    assert found["single_best"]["par10"] == pytest.approx(3007.9, abs=0.05)
    assert found["oracle"]["par10"] == pytest.approx(281.5, abs=0.05)
    features, table = inputs(command("mip"))
    assert (features.values.shape, table.values.shape) == ((218, 143), (218, 5))


@pytest.mark.parametrize("split", ["instance", "function"])
def test_modular_cma(command, scores, inputs, split):
    found = scores(f"{command('modcma')} methods=[] split={split}")
    assert found["oracle"]["value"] == pytest.approx(-5.03, abs=0.005)
    assert re.search(
        r"other instances averages -2\.(98[5-9]|99[0-4]?)\.", inputs(command("modcma"))[1].remark()
    )


def test_a_forest_closes_little_of_the_gap_on_mixtures(command, scores):
    within = scores(f"{command('mixtures')} model=joint_regression")["joint_regression"]
    from_bbob = scores(f"{command('from_bbob')} model=regression")["regression"]
    assert within["gap_closed"] == pytest.approx(0.02, abs=0.02)
    assert from_bbob["gap_closed"] == pytest.approx(0.02, abs=0.02)


def test_both_files_of_mixtures_give_the_same_table(command, inputs):
    (features, long), (_, wide) = inputs(command("from_bbob")), inputs(command("one_file"))
    assert features.values.shape == (1120, 45)
    assert long.values == pytest.approx(wide.values)


@pytest.mark.parametrize(
    ("name", "more"),
    [
        ("from_bbob", ""),
        ("from_bbob", "performance.only=[modcma,modde]"),
        ("from_bbob", "representation.features=*"),
        ("from_bbob", "representation.without=[Di*,mod*,RCobyla]"),
        ("one_file", ""),
    ],
)
def test_weights_optima_and_results_never_become_features_unasked(command, inputs, name, more):
    with pytest.raises(InputError, match=r"representation\.features"):
        inputs(f"{command(name)} representation.features=null {more}")
