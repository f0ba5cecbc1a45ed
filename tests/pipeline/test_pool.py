import numpy as np
import pytest

from optscape.core.batches import merged
from optscape.core.probe import Batch
from optscape.core.representation import Representation
from optscape.core.rows import Request, rows_of
from optscape.evaluation.folding import RowChoice
from optscape.pipeline import store
from optscape.pipeline.store import pool, row_files


class InBox(Representation):
    lazy = True

    def transform(self, batch):
        return batch.x / batch.bounds[:, 1]


@pytest.fixture
def stored(tmp_path, monkeypatch):
    """Two files of different dimensions. Each function has its own box, and odd rows carry a mark."""
    monkeypatch.setattr(row_files, "_CHUNK_BYTES", 100)
    monkeypatch.setattr(row_files, "_PIECE_BYTES", 2000)
    monkeypatch.setattr("optscape.core.batches._JOINED_BYTES", 500)
    monkeypatch.setattr(row_files, "_HELD_BYTES", 5000)
    rng, paths, cases, expected = np.random.default_rng(0), [], [], []
    for dimension in (2, 3):
        batches = []
        for function in (1, 2, 3):
            cases.append(Request((function,), (dimension,), (1,), (0,), tuple(range(50))).cases())
            x, bounds = rng.random((50, dimension, dimension)), np.tile([0.0, function], (dimension, 1))
            marks = (np.arange(50) % 2 * 2).astype(np.uint8)
            batches += [
                Batch(x[i], x[i, :, :1], bounds, rows_of(cases[-1][i]), marks[i])
                for i in np.arange(50)[:, None]
            ]
            expected.append(np.pad(x / function, [(0, 0), (0, 3 - dimension), (0, 3 - dimension)]))
        paths.append(tmp_path / f"{dimension}.h5")
        with store.writing(paths[-1], {}) as file:
            file.attrs["mark_names"] = ("0.1", "0.5")
            for batch in merged(batches):
                row_files.append_batch(file, batch)
    return pool.Pool(paths, InBox()), np.concatenate(cases), np.concatenate(expected)


@pytest.mark.parametrize("limit", [0, 10**9])
def test_streamed_and_loaded_rows_are_those_written_padded_with_zeros(stored, monkeypatch, limit):
    monkeypatch.setattr(pool, "MOST_VALUES_IN_MEMORY", limit)
    both, cases, expected = stored
    rng = np.random.default_rng(1)
    wanted = rng.random(len(cases)) < 0.3
    rows, inputs = both.draw(cases[wanted], RowChoice(mark=0.5), rng)
    wanted &= cases["repetition"] % 2 == 1
    assert isinstance(inputs, np.ndarray) == bool(limit)
    assert rows.tolist() == rows_of(cases[wanted]).tolist()
    order = rng.integers(len(rows), size=60)
    np.testing.assert_array_equal(inputs[order], expected[wanted][order])


def test_a_cap_draws_that_many_distinct_rows(stored):
    rows, inputs = stored[0].draw(stored[1], RowChoice(rows=17), np.random.default_rng(0))
    assert len(np.unique(rows)) == len(inputs) == 17
