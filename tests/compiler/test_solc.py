import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from sc_mlscan.compiler import releases
from sc_mlscan.compiler.releases import Release
from sc_mlscan.compiler.settings import fit_settings
from sc_mlscan.compiler.solc import CompilerFailure, CompilerTimeout, Solc
from sc_mlscan.compiler.standard_json import AST_AND_CODE, errors_in, standard_input, to_compilation
from sc_mlscan.solidity.ast import span

SMALL = standard_input({"a.sol": "contract A { /* é */ function f() public {} }"}, AST_AND_CODE)
# Keeps the via-IR optimizer busy for minutes.
SLOW_SOURCE = (
    "contract A { uint[] s;"
    + "".join(f"function f{n}() public {{ s.push({n}); }}" for n in range(3000))
    + "}"
)
SLOW = standard_input({"a.sol": SLOW_SOURCE}, AST_AND_CODE, {"viaIR": True, "optimizer": {"enabled": True}})

needs_proc = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")


def processes(marker):
    """The live processes that have this in their environment, with their command lines."""
    found = {}
    for folder in Path("/proc").glob("[0-9]*"):
        try:
            if marker.encode() in (folder / "environ").read_bytes():
                found[int(folder.name)] = (folder / "cmdline").read_text()
        except OSError:
            continue
    return found


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return result


@pytest.mark.parametrize(
    "version", ["0.4.12", "0.4.26", "0.5.17", "0.6.12", "0.7.6", "0.8.1", "0.8.7", releases.KNOWN[-1]]
)
def test_each_series_compiles_with_fitted_settings(version):
    source = f"pragma solidity {version}; contract A {{ /* é */ function f() public {{}} }}"
    settings = {
        "evmVersion": "Osaka",
        "viaIR": False,
        "debug": {"revertStrings": "strip"},
        "modelChecker": {"x": 1},
    }
    request = standard_input({"a.sol": source}, AST_AND_CODE, fit_settings(settings, version))
    with Solc(version) as solc:
        assert errors_in(solc.compile(standard_input({"a.sol": "contract {"}, {})))
        output = solc.compile(request)
    assert not errors_in(output)
    compilation = to_compilation(version, request, output)
    assert compilation.runtime_codes[0].selectors == {"f()": "26121ff0"}
    assert "".join(compilation.sources[0].ast["nodes"][0]["literals"]) == f"solidity{version}"


@pytest.mark.parametrize("version", ["0.4.26", "0.5.17", "0.6.12", "0.8.28"])
def test_a_warning_on_a_long_line_of_multi_byte_text(version):
    with Solc(version) as solc:
        for padding in range(4):
            comment = f"/*{' ' * padding}{'😀日é' * 40}*/"
            text = f"contract A {{ {comment} function f(uint unused) public {{ {comment} }} {comment} }}"
            request = standard_input({"a.sol": text}, AST_AND_CODE)
            source = to_compilation(version, request, solc.compile(request)).sources[0]
            start = span(source.ast["nodes"][0]["nodes"][0]).start
            assert source.content[start:].startswith(b"function f")


@needs_proc
def test_one_process_serves_many_inputs_and_is_replaced_when_killed(monkeypatch, tmp_path):
    monkeypatch.setenv("MARKER", marker := f"{tmp_path}!")
    with Solc("0.8.28") as solc:
        expected = solc.compile(SMALL)
        (worker,) = processes(marker)
        assert solc.compile(SMALL) == expected
        assert list(processes(marker)) == [worker]
        os.kill(worker, signal.SIGKILL)
        with pytest.raises(CompilerFailure, match="crashed"):
            solc.compile(SMALL)
        assert solc.compile(SMALL) == expected
    assert not processes(marker)


def test_the_time_limit():
    with Solc("0.8.28") as solc:
        expected = solc.compile(SMALL)
        solc.timeout = 0.5
        with pytest.raises(CompilerTimeout, match=r"time limit of 0\.5 s"):
            solc.compile(SLOW)
        solc.timeout = 600
        assert solc.compile(SMALL) == expected


@needs_proc
def test_the_time_limit_also_ends_a_wrappers_children(monkeypatch, tmp_path):
    monkeypatch.setenv("MARKER", marker := f"{tmp_path}!")
    wrapper = tmp_path / "solc"
    wrapper.write_text("#!/bin/sh\nsleep 600\nexit 1")
    wrapper.chmod(0o755)
    with Solc(Release("0.8.28", wrapper), timeout=0.5) as solc, pytest.raises(CompilerTimeout):
        solc.compile(SMALL)
    wait_until(lambda: not processes(marker))


@needs_proc
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_a_stopped_scan_leaves_no_process_and_no_file(project, stop):
    project.write("foundry.toml", "[profile.default]\nsolc = '0.8.28'\nvia_ir = true\noptimizer = true")
    project.write("src/A.sol", SLOW_SOURCE)
    marker = f"{project.root}!"
    scan = subprocess.Popen(
        ["sc-mlscan", "--detect", "ml-bytecode-reentrancy", "--json", "report.json"],
        cwd=project.root,
        env=project.environment({"MARKER": marker}),
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    wait_until(lambda: any("worker.js" in command for command in processes(marker).values()))
    time.sleep(1)  # let it get to work
    scan.send_signal(stop)
    assert b"Traceback" not in scan.communicate()[1]
    wait_until(lambda: not processes(marker))
    assert sorted(path.name for path in project.root.iterdir()) == ["foundry.toml", "src"]
