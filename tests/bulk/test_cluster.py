"""On a real Dask cluster of local processes."""

import os
import signal
import socket

import pytest
from distributed import LocalCluster


@pytest.fixture
def scheduler(bulk, monkeypatch):
    monkeypatch.syspath_prepend(bulk.site)  # the workers inherit it
    with LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
        scheduler_kwargs={"allowed_failures": 1, "dashboard": False},
    ) as cluster:
        yield cluster.scheduler_address


def test_a_killed_worker_loses_nothing(bulk, scheduler):
    orders = [*map(str, range(20)), "wait", *map(str, range(20))]
    process = bulk.start(*bulk.order(orders), "--scheduler", scheduler)
    os.kill(bulk.waiting_worker(), signal.SIGKILL)
    bulk.release()
    _, errors = process.communicate(timeout=120)
    assert (process.returncode, bulk.echoes()) == (0, orders), errors


def test_a_contract_that_keeps_killing_workers_is_recorded(bulk, scheduler):
    run = bulk.run(*bulk.order(["a", "die", "b", "c"]), "--scheduler", scheduler)
    assert (run.status, bulk.echoes()) == (2, ["a", None, "b", "c"]), run.stderr


def test_a_scheduler_that_does_not_answer_is_one_message(bulk):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{closed.getsockname()[1]}"
        impatient = {"DASK_DISTRIBUTED__COMM__TIMEOUTS__CONNECT": "1s"}
        run = bulk.run(*bulk.order(["a"]), "--scheduler", address, env=impatient)
    assert run.status == 2 and f"cannot reach a Dask scheduler at {address}" in run.stderr
