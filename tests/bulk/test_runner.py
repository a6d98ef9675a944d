"""The runner's functions must be importable by name in its workers, so these use the standard library's."""

import signal

import pytest

from sc_mlscan.bulk.runner import map_parallel, read_journal, run_resumable
from sc_mlscan.errors import ScanError

HARMLESS, DEADLY = signal.SIGCHLD, signal.SIGKILL


def square(number):
    return {"square": number * number}


def test_only_the_items_that_kill_their_worker_count_as_crashes():
    items = [HARMLESS] * 9 + [DEADLY] + [HARMLESS] * 3 + [DEADLY, DEADLY] + [HARMLESS] * 20
    results = list(map_parallel(signal.raise_signal, items, jobs=2, on_crash=lambda _: "crashed"))
    assert sorted(results) == [(DEADLY, "crashed")] * 3 + [(HARMLESS, None)] * 32


def test_a_dead_worker_is_an_error_when_the_caller_has_no_result_for_it():
    with pytest.raises(ScanError, match="worker process died"):
        list(map_parallel(signal.raise_signal, [HARMLESS, DEADLY], jobs=2))


def test_input_is_read_only_a_little_ahead():
    numbers = iter(range(10_000))
    results = map_parallel(abs, numbers, jobs=2)
    next(results)
    results.close()
    assert next(numbers) <= 8


def test_a_journal_cut_at_any_byte_resumes_with_nothing_lost_or_doubled(tmp_path):
    journal = tmp_path / "journal.jsonl"
    expected = list(run_resumable(square, range(3), str, journal, jobs=1))
    whole = journal.read_bytes()
    for cut in range(len(whole) + 1):
        journal.write_bytes(whole[:cut])
        added = list(run_resumable(square, range(3), str, journal, jobs=1))
        assert added == expected[whole[:cut].count(b"\n") :]
        assert list(read_journal(journal)) == [{"id": str(n), "square": n * n} for n in range(3)]


def test_two_runs_cannot_share_a_journal(tmp_path):
    first = run_resumable(square, range(3), str, tmp_path / "journal.jsonl", jobs=1)
    next(first)
    with pytest.raises(ScanError, match="another run"):
        next(run_resumable(square, range(3), str, tmp_path / "journal.jsonl", jobs=1))
    assert len(list(first)) == 2
