import hashlib
import io
import json
import os
import pty
import shutil
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from sc_mlscan.compiler import releases, supply
from sc_mlscan.compiler.solc import Solc
from sc_mlscan.errors import ScanError

FETCH = [
    sys.executable,
    "-c",
    "from sc_mlscan.compiler.supply import program; print(*program('0.8.28').command)",
]


def fake_solc(version):
    return f"#!/bin/sh\necho 'Version: {version}+commit.0'\n[ $1 = --version ] || exit 1\n".encode()


def put(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
    path.chmod(0o755)


@pytest.fixture(autouse=True)
def server(tmp_path, monkeypatch):
    """A machine with no compiler, and a stand-in for the server of native builds."""
    folder, requests = tmp_path / "served", []

    class Handler(SimpleHTTPRequestHandler):
        def log_message(self, *_):
            requests.append(self.path)

    builds = []
    for version in ("0.8.28", "0.8.41", "0.8.42"):
        put(folder / f"solc-v{version}", fake_solc(version))
        digest = hashlib.sha256(fake_solc(version)).hexdigest()
        builds.append({"version": version, "path": f"solc-v{version}", "sha256": f"0x{digest}"})
    (folder / "list.json").write_text(json.dumps({"builds": builds}))
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder))
    server.folder, server.requests = folder, requests
    threading.Thread(target=server.serve_forever, args=(0.01,)).start()

    tools = [folder for folder in os.get_exec_path() if not shutil.which("solc", path=folder)]
    monkeypatch.setenv("PATH", os.pathsep.join(tools))
    monkeypatch.setenv("npm_config_userconfig", os.path.expanduser("~/.npmrc"))  # noqa: PTH111
    monkeypatch.setenv("HOME", str(tmp_path))
    for name in ("VIRTUAL_ENV", "XDG_DATA_HOME"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("SC_MLSCAN_SOLC_DIR", str(tmp_path / "compilers"))
    monkeypatch.setenv("SC_MLSCAN_SOLC_MIRROR", f"http://127.0.0.1:{server.server_port}")
    monkeypatch.setenv("SC_MLSCAN_SOLC_SOURCE", "native")
    yield server
    server.shutdown()
    server.server_close()


@pytest.mark.parametrize("source", ["native", "npm"])
def test_parallel_first_runs_download_once(server, monkeypatch, source):
    monkeypatch.setenv("SC_MLSCAN_SOLC_SOURCE", source)
    runs = [
        subprocess.Popen(FETCH, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) for _ in range(3)
    ]
    commands, messages = zip(*(run.communicate() for run in runs), strict=True)
    assert [run.returncode for run in runs] == [0, 0, 0]
    assert len(set(commands)) == 1
    assert "".join(messages) == f"Fetching solc 0.8.28 ({source})\n"
    assert server.requests.count("/solc-v0.8.28") == (source == "native")


def test_a_terminal_shows_progress():
    ours, theirs = pty.openpty()
    subprocess.run(FETCH, stderr=theirs, check=True, env=os.environ | {"TERM": "xterm"})
    shown = os.read(ours, io.DEFAULT_BUFFER_SIZE).decode()
    os.close(ours), os.close(theirs)
    assert "Fetching solc 0.8.28" in shown and "100%" in shown


def test_a_damaged_download_is_never_installed(server, tmp_path):
    put(server.folder / "solc-v0.8.28", fake_solc("0.8.28")[:-5])
    with pytest.raises(ScanError, match="does not match its checksum"):
        supply.program("0.8.28")
    assert [path for path in (tmp_path / "compilers").iterdir() if path.is_dir()] == []


def test_what_a_killed_download_left_is_not_used(tmp_path):
    put(tmp_path / "compilers/native-0.8.28.part/solc", b"half")
    assert supply.installed() == {}
    assert supply.program("0.8.28").command[0] == str(tmp_path / "compilers/native-0.8.28/solc")


def test_npm_is_used_when_the_native_route_fails(server, monkeypatch):
    monkeypatch.delenv("SC_MLSCAN_SOLC_SOURCE")
    (server.folder / "list.json").unlink()
    with Solc("0.4.26") as solc:
        assert "sources" in solc.compile({"language": "Solidity", "sources": {"a": {"content": ""}}})
    assert "/list.json" in server.requests


def test_with_no_way_to_get_one_the_message_says_what_to_install(server, project, monkeypatch):
    project.write("A.sol", "pragma solidity 0.8.27;")
    run = project.run("A.sol", env={"SC_MLSCAN_SOLC_SOURCE": "", "PATH": ""})
    assert run.status == 2
    assert "does not have it; npm: node is not installed" in run.output
    assert (
        run.output.count("Install Node.js with npm, or install a compiler with `solc-select install 0.8.27`")
        == 1
    )

    server.requests.clear()
    monkeypatch.setenv("SC_MLSCAN_SOLC_SOURCE", "none")
    with pytest.raises(ScanError, match="SC_MLSCAN_SOLC_SOURCE is none"):
        supply.program("0.8.28")
    assert server.requests == []


@pytest.mark.parametrize(
    "place", ["bin/solc", ".svm/0.8.20/solc-0.8.20", ".solc-select/artifacts/solc-0.8.20/solc-0.8.20"]
)
def test_an_installed_release_comes_first(tmp_path, monkeypatch, place):
    put(tmp_path / place, fake_solc("0.8.20"))
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    assert releases.candidates(frozenset(["^0.8.0"])) == ["0.8.20", releases.KNOWN[-1]]
    assert releases.candidates(frozenset(["^0.8.21"])) == [releases.KNOWN[-1]]
    assert supply.program("0.8.20").command[0] == str(tmp_path / place)


def test_solc_selects_wrapper_is_not_run(tmp_path, monkeypatch):
    put(tmp_path / "bin/solc", fake_solc("0.8.20") + b"# from solc_select.__main__ import solc")
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    assert supply.installed() == {}


@pytest.mark.parametrize(
    ("pragma", "expected"),
    [
        ("0.4.12", ["0.4.12"]),
        (">=0.4.22 <0.7.0", ["0.6.12", "0.5.17", "0.4.26"]),
        ("^0.8.41", ["0.8.42"]),
        ("0.8.77", []),
        ("^0.9.0", []),
        ("<0.4.12", []),
    ],
)
def test_candidates(server, pragma, expected):
    assert releases.candidates(frozenset([pragma])) == expected
    assert bool(server.requests) == ("0.8." in pragma)  # only a release later than ours is looked up
