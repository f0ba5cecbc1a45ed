import asyncio

import pytest

import optscape

STUDY = "study=tables representation.path=f.csv performance.path=r.csv performance.measure=minimise"
BROKEN = """
from optscape.models.knn import Knn

class Broken(Knn):
    def fit(self, *_):
        raise ZeroDivisionError("no luck")
"""


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "f.csv").write_text("id,u\n" + "".join(f"p{n},{n % 2}\n" for n in range(24)))
    (tmp_path / "r.csv").write_text("id,s,t\n" + "".join(f"p{n},{n % 2},0.5\n" for n in range(24)))
    return lambda *more, **options: optscape.run(*STUDY.split(), "scale=smoke", *more, cores=1, **options)


def test_it_runs_within_an_event_loop_and_again_in_a_thread(run, capsys):
    async def notebook():
        first = run("model=knn", "name=mine")
        printed = capsys.readouterr().err
        assert "The report is results/mine/report.html" in printed
        assert "(100%) done" in printed
        assert "wildcards:" not in printed
        return first, await asyncio.to_thread(run, "model=knn", "name=mine", progress=False)

    first, second = asyncio.run(notebook())
    assert capsys.readouterr().err == ""
    assert first["scores"].equals(second["scores"])
    assert first["choices"].equals(optscape.load("results/mine")["choices"])
    assert first["scores"].query("method == 'knn' and metric == 'gap_closed'")["value"].min() == 1


def test_bad_input_is_an_exception_that_names_the_cause(run):
    with pytest.raises(ValueError, match=r"^unknown model 'fores'"):
        run("model=fores", progress=False)
    with pytest.raises(ValueError, match="is no override"):
        optscape.run(["model=rf"])


def test_a_failed_job_is_an_exception_that_names_the_cause(run, tmp_path):
    (tmp_path / "broken.py").write_text(BROKEN)
    (tmp_path / "conf/model").mkdir(parents=True)
    (tmp_path / "conf/model/broken.yaml").write_text("_target_: broken.Broken")
    with pytest.raises(RuntimeError, match=r"fit/broken.* failed: ZeroDivisionError: no luck"):
        run("model=broken", progress=False)
