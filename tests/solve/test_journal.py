import errno
import itertools
import re
import shutil
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import optscape
from optscape.core.errors import InputError

BOX = [(-5, 7), (-3, 4)]


class Costly:
    def __init__(self, dies_at=None):
        self.x, self.dies_at = [], dies_at

    def __call__(self, x):
        if len(self.x) == self.dies_at:
            raise KeyboardInterrupt
        self.x.append(tuple(x))
        return np.nan if x[0] > 6 else float(x @ x - 10 * np.cos(6 * x).sum())


@pytest.mark.parametrize("workers", [1, 3])
@pytest.mark.parametrize("kept", [0, 1, 2, 17, 101, 250, 299, 300])
def test_a_run_that_was_killed_anywhere_resumes_to_the_same_end(tmp_path, kept, workers):
    path, settings = tmp_path / "run.csv", {"workers": workers, "x0": [1, 1]}
    whole = optscape.minimize(Costly(), BOX, 300, journal=path, **settings)
    lines = path.read_text().splitlines(keepends=True)
    # The next line is cut short within its value.
    path.write_text("".join(lines[: 2 + kept]) + "".join(lines[2 + kept : 3 + kept]).rpartition(",")[0][:-2])
    function = Costly()
    resumed = optscape.minimize(function, BOX, 300, journal=path, **settings)
    assert resumed.checks <= 3
    assert (len(function.x) - resumed.checks, resumed.resumed, resumed.nfev) == (300 - kept, kept, 300)
    assert (resumed.fun, resumed.failures) == (whole.fun, whole.failures)
    assert sorted(path.read_text().splitlines(keepends=True)) == sorted(lines)


@pytest.mark.parametrize("other", [{"seed": 1}, {"workers": 2}, {"budget": 400}])
def test_other_settings_still_pay_for_nothing_twice(tmp_path, other):
    first, second, settings = Costly(dies_at=30), Costly(), {"budget": 90, "journal": tmp_path / "run.csv"}
    with pytest.raises(KeyboardInterrupt) as caught:
        optscape.minimize(first, BOX, **settings)
    result = optscape.minimize(second, BOX, **settings | other)
    assert 30 + len(second.x) - result.checks == result.nfev == (settings | other)["budget"]
    assert result.fun <= caught.value.partial_result.fun
    assert first.x[0] not in second.x[result.checks :]
    again = optscape.minimize(Costly(dies_at=3), BOX, **settings | other)
    assert sum(result.spent.values()) == sum(again.spent.values()) == result.nfev


def bowl(x):
    return float((x - 1) @ (x - 1))


def drive(function, budget, journal):
    with optscape.Search(BOX, budget, journal=journal) as search:
        while not search.done:
            search.tell(x := search.ask(), function(x))
    return search.result()


def call(function, budget, journal):
    return optscape.minimize(function, BOX, budget, journal=journal)


@pytest.mark.parametrize(("run", "budget"), [(call, 40), (call, 60), (drive, 60)])
@pytest.mark.parametrize(
    "changed",
    [lambda x: bowl(x) + 5, lambda x: 2 * bowl(x), lambda x: bowl(x - 1e-7), lambda x: min(bowl(x), 0.5)],
)
def test_the_journal_of_a_changed_function_is_refused_and_kept(tmp_path, changed, budget, run):
    call(bowl, 40, path := tmp_path / "run.csv")
    before = path.read_bytes()
    with pytest.raises(InputError, match="journal of another function"):
        run(changed, budget, path)
    assert path.read_bytes() == before
    assert run(bowl, budget, path).resumed == 40


def test_ask_and_tell_resumes_to_the_same_end_even_one_step_at_a_time(tmp_path):
    whole = drive(Costly(), 30, None)
    for _ in range(20):
        with optscape.Search(BOX, 30, journal=tmp_path / "run.csv") as search:
            search.tell(x := search.ask(), Costly()(x))
    resumed = drive(Costly(), 30, tmp_path / "run.csv")
    assert (resumed.resumed, resumed.checks, resumed.xs.tolist()) == (20, 2, whole.xs.tolist())


def test_a_script_that_makes_one_step_at_a_time_sees_the_run_end(tmp_path):
    steps = 0
    # Each search takes the journal over from the one before, which is still open.
    while not (search := optscape.Search(BOX, 12, journal=tmp_path / "run.csv")).done and steps < 99:
        steps += 1
        search.tell(x := search.ask(), bowl(x))
    assert (steps, search.result().success) == (12, True)
    assert call(bowl, 20, tmp_path / "run.csv").resumed == 12


def test_a_finished_journal_is_checked_by_ask_and_tell_too(tmp_path):
    drive(bowl, 20, path := tmp_path / "run.csv")
    assert drive(bowl, 20, path).checks == 1
    with pytest.raises(InputError, match="another function"):
        drive(lambda x: bowl(x) + 1, 20, path)


def test_noise_does_not_hide_a_change(tmp_path):
    rng = np.random.default_rng(0)
    call(bowl, 60, exact := tmp_path / "exact.csv")
    call(lambda x: bowl(x) + rng.normal(0, 0.05), 200, noisy := tmp_path / "noisy.csv")
    for path, changed in ((exact, lambda x: bowl(x) + 1), (noisy, lambda x: bowl(x - 0.6))):
        with pytest.raises(InputError, match="another function"):
            call(lambda x, changed=changed: changed(x) + rng.normal(0, 0.05), 200, path)


@pytest.mark.parametrize("kept", [6, 60, 200])
def test_the_journal_of_a_noisy_function_resumes_unless_the_function_has_changed(tmp_path, kept):
    rng = np.random.default_rng(kept)
    for seed in range(5):
        call(lambda x: bowl(x) + rng.normal(0, 0.1), 200, path := tmp_path / f"{seed}.csv")
        path.write_text("".join(path.read_text().splitlines(keepends=True)[: 2 + kept]))
        with pytest.raises(InputError, match="another function"):
            call(lambda x: bowl(x) + rng.normal(50, 0.1), 200, path)
        result = call(lambda x: bowl(x) + rng.normal(0, 0.1), 200, path)
        assert (result.resumed, result.nfev, result.checks >= 3) == (kept, 200, True)
        assert result.fun == pytest.approx(bowl(result.x), abs=0.15)


@pytest.mark.parametrize("repeats", [[], [1.001], [1.001, 1.002]])
@pytest.mark.parametrize("run", [call, drive])
def test_noisy_values_that_agree_by_chance_do_not_refuse_a_journal(tmp_path, repeats, run):
    rows = ["4,3,13", "-2,0,10", *(f"1,1,{value}" for value in [1, *repeats])]
    (path := tmp_path / "run.csv").write_text("\n".join(["# optscape journal", "x1,x2,y", *rows, ""]))
    # The first new values lie close together too, and only later ones show the noise.
    noise = itertools.chain([1.5, 1.501, 1.502, 1.503], np.random.default_rng(0).normal(0.5, 1, 99))
    assert run(lambda x: bowl(x) + next(noise), 20, path).resumed == len(rows)


def test_an_interrupt_keeps_the_calls_that_were_running(tmp_path):
    finished, calls = [], itertools.count()

    def slow(x):
        if (number := next(calls)) == 8:
            signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)
        time.sleep(0.3 if number >= 6 else 0)
        finished.append(bowl(x))
        return bowl(x)

    with pytest.raises(KeyboardInterrupt) as caught:
        optscape.minimize(slow, BOX, 99, workers=3, journal=tmp_path / "run.csv")
    kept = np.loadtxt(tmp_path / "run.csv", delimiter=",", skiprows=2, usecols=2)
    assert (len(kept), sorted(kept)) == (9, sorted(finished))
    assert caught.value.partial_result.nfev == 9


def test_an_interrupt_while_a_call_is_being_submitted_keeps_that_call():
    finished = []

    class Interrupted(ThreadPoolExecutor):
        submitted = 0

        def submit(self, call):
            future, self.submitted = super().submit(call), self.submitted + 1
            if self.submitted == 5:
                future.result()
                signal.raise_signal(signal.SIGINT)
            return future

    with Interrupted(3) as executor, pytest.raises(KeyboardInterrupt) as caught:
        optscape.minimize(lambda x: finished.append(x) or bowl(x), BOX, 99, workers=3, executor=executor)
    assert caught.value.partial_result.nfev == len(finished) == 5


def test_a_journal_loses_no_line_to_an_editor_or_a_spreadsheet(tmp_path):
    optscape.minimize(bowl, BOX, 8, journal=(path := tmp_path / "run.csv"))
    path.write_text(text := path.read_text().rstrip())
    assert optscape.minimize(bowl, BOX, 10, journal=path).resumed == 8
    path.write_text(re.sub(r"(?m)^(-?\d[^,]*)", r'"\1"', f"{text}\n", count=1))
    assert optscape.minimize(bowl, BOX, 10, journal=path).resumed == 8
    path.write_text(f"{text}\n#DIV/0!,1.0,2.0,quadratic\n")
    with pytest.raises(InputError, match="line 11"):
        optscape.minimize(bowl, BOX, 10, journal=path)


def test_failures_are_retried_on_request_and_the_earlier_file_is_kept(tmp_path):
    first = call(Costly(), 90, path := tmp_path / "run.csv")
    before = path.read_bytes()
    again = optscape.minimize(Costly(), BOX, 90, journal=path, retry_failures=True)
    assert (first.failures > 0, again.resumed, again.nfev) == (True, 90 - first.failures, 90)
    assert (tmp_path / "run-1.csv").read_bytes() == before


@pytest.mark.parametrize(
    "saved",
    [
        {"lineterminator": "\r\n", "encoding": "utf-8-sig"},
        {"sep": ";", "decimal": ",", "float_format": "%.15g", "lineterminator": "\r\n"},
        {"sep": "\t", "encoding": "utf-16", "float_format": "%.9g"},
        {"float_format": "%.10g"},
    ],
)
def test_a_journal_that_a_spreadsheet_has_saved_resumes(tmp_path, saved):
    first = call(Costly(), 90, path := tmp_path / "run.csv")
    title, table = path.read_text().partition("\n")[0], pd.read_csv(path, skiprows=1)
    table.columns = pd.MultiIndex.from_arrays([[title, "", "", ""], table.columns])
    table.to_csv(path, index=False, **saved)
    result = call(Costly(), 120, path)
    assert (result.resumed, result.nfev, result.fun <= first.fun + 1e-7) == (90, 120, True)
    assert call(Costly(), 120, path).resumed == 120
    with pytest.raises(InputError, match="another function"):
        call(lambda x: Costly()(x) + 1, 120, path)


def test_a_journal_of_release_0_3_0_resumes(tmp_path):
    def function(x):
        return np.nan if x[0] > 3 else float(abs(x[0] - 1) + (x[1] + 2) ** 2)

    path = shutil.copy(Path(__file__).parents[1] / "released" / "journal.csv", tmp_path)
    stored = np.loadtxt(path, delimiter=",", skiprows=2)
    result = call(function, 80, path)
    assert (result.resumed, result.nfev, result.fun <= np.nanmin(stored[:, -1])) == (40, 80, True)
    assert {*map(tuple, stored[:, :2])} <= {*map(tuple, result.xs)}
    migrated = pd.read_csv(path, skiprows=1)
    np.testing.assert_array_equal(migrated.iloc[:40, :3], stored)
    assert migrated["source"].notna().tolist() == [False] * 40 + [True] * 40


def test_a_journal_is_refused_if_its_numbers_would_now_mean_other_options(tmp_path):
    def run(*options):
        space = {"=a, b": optscape.Choice(options), "c": (0, 1)}
        return optscape.minimize(lambda v: v["c"], space, 9, journal=tmp_path / "run.csv")

    run("x", "=y; z & w")
    title = (tmp_path / "run.csv").read_text().partition("\n")[0]
    assert not {*title} & {*",;\t"}, "a spreadsheet would split it into cells, and take some for formulas"
    assert run("x", "=y; z & w", "new").resumed == 9
    with pytest.raises(InputError, match="the options of =a, b in another order"):
        run("=y; z & w", "x")
    with pytest.raises(InputError, match="the option x of =a, b, where other is now"):
        run("other", "=y; z & w")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a,b,y\n1,2,3", "is not a journal"),
        ("# optscape journal\nx1,y\n1,2\n", "1 variables, and not 2"),
        ("# optscape journal\nx1,x2,y\n9,2,3\n", r"9.0 is outside bounds\[0\]"),
        ("# optscape journal\nx1,x2,y\n1,2,3\n1;2;3\n1,2", "line 4"),
    ],
)
def test_another_file_is_refused_and_left_as_it_is(tmp_path, text, message):
    (path := tmp_path / "run.csv").write_text(text)
    with pytest.raises(InputError, match=message):
        optscape.minimize(Costly(), BOX, 10, journal=path)
    assert path.read_text() == text


@pytest.mark.parametrize("seed", range(25))
def test_any_mix_of_settings_gives_a_true_answer_and_resumes_to_the_same_end(tmp_path, seed):
    rng, path = np.random.default_rng(seed), tmp_path / "run.csv"
    size, steps, wall = rng.integers(1, 5), rng.choice([1, 4, 1e9]), rng.choice([-1, 1, 9])

    def function(x):
        return np.nan if x[0] > wall else np.round(steps * (x @ x - 3 * np.cos(3 * x).sum())) / steps

    known = rng.uniform(-5, 5, (6, size))
    optional = {
        "target": -2.0 * size,
        "tol": 1e-3,
        "x0": rng.uniform(-4, 4, size),
        "evaluations": (known, [function(x) for x in known]),
        "workers": rng.integers(2, 9),
    }
    settings = {key: value for key, value in optional.items() if rng.random() < 0.4}
    settings |= {"bounds": [(-5, 5)] * size, "budget": rng.integers(1, 300), "seed": seed, "journal": path}
    whole = optscape.minimize(function, **settings)
    assert whole.nfev == len(whole.ys) <= settings["budget"]
    assert whole.fun == (function(whole.x) if whole.status != 2 else np.inf)
    lines = path.read_text().splitlines(keepends=True)
    path.write_text("".join(lines[: rng.integers(2, len(lines) + 1)]))
    resumed = optscape.minimize(function, **settings)
    np.testing.assert_array_equal(resumed.xs, whole.xs)
    assert (resumed.fun, resumed.status) == (whole.fun, whole.status)


@pytest.mark.parametrize("code", [errno.ENOSYS, errno.ENOLCK, 524])
def test_a_journal_works_on_a_file_system_that_cannot_lock(tmp_path, monkeypatch, code):
    def refuse(*_):
        raise OSError(code, "cannot lock")

    monkeypatch.setattr("fcntl.flock", refuse)
    call(bowl, 10, tmp_path / "run.csv")
    assert call(bowl, 20, tmp_path / "run.csv").resumed == 10
