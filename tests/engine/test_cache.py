import json
import os
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import chdir
from pathlib import Path

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from sc_mlscan import cache
from sc_mlscan.learning.bundle import Card, write_card
from sc_mlscan.report.slither_json import render
from sc_mlscan.scan import Options, scan

COUNTING = """
class Counting(Base):
    check = "counting"
    def detect(self, context):
        note("ran")
        return Everything().detect(context)
"""
HEAVY = {"slither", "crytic_compile", "numpy", "onnxruntime", "tokenizers", "torch", "tensorflow"}


def contract(name, body, base=None):
    heading = f'import "{base}"; contract {name} is Base' if base else f"contract {name}"
    return f"pragma solidity 0.8.28;\n{heading} {{\n  function run{name}() external {{ {body} }}\n}}\n"


def base(guard):
    return f"pragma solidity 0.8.28;\ncontract Base {{ address o; function guard() internal {{ {guard} }} }}"


KILL = "guard(); selfdestruct(payable(address(1)));"
# Each file's possible contents; the first is where a project starts, and None deletes the file.
VERSIONS = {
    "src/A.sol": [contract("A", KILL, "dep/Base.sol"), "\n" + contract("A", KILL, "../lib/two/Base.sol")],
    "src/B.sol": [
        contract("B", "require(block.timestamp > 1);"),
        contract("B", "assembly { tstore(0, 0) }"),
        None,
    ],
    "lib/one/Base.sol": [base("o = o;"), base("require(msg.sender == o);"), "contract Base {"],
    "lib/two/Base.sol": [base("require(msg.sender == o);"), base("require(tx.origin == o);")],
    "remappings.txt": ["dep/=lib/one/", "dep/=lib/two/", None],
    "foundry.toml": ["[profile.default]", '[profile.default]\nevm_version = "paris"'],
    "slither.config.json": [None, '{"detectors_to_exclude": "suicidal"}', '{"filter_paths": "B.sol"}'],
}
EDITS = [(name, content) for name, contents in VERSIONS.items() for content in contents[1:]]
UNDOING = [(name, contents[0]) for name, contents in VERSIONS.items()]


def apply(name, content):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    if content is None:
        path.unlink(missing_ok=True)
    else:
        path.write_text(content)
        os.utime(path, (0, 0))  # so that only the content can give an edit away


@pytest.mark.filterwarnings("ignore:The recursion limit will not be reset")
@settings(max_examples=4, phases=[Phase.generate])  # shrinking would take minutes
@given(st.permutations(EDITS).map(lambda edits: edits[:3]), st.sampled_from(UNDOING))
def test_cached_parallel_and_cold_scans_agree(edits, undoing):
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        for edit in UNDOING:
            apply(*edit)
        assert "suicidal" in render(scan([], Options(jobs=1)), False)
        for edit in [*edits, undoing]:
            apply(*edit)
            cold = render(scan([], Options(cache=False, jobs=1)), False)
            assert render(scan([], Options(jobs=3)), False) == cold  # reuses what the edit left valid
            assert render(scan([], Options(jobs=1)), False) == cold  # from the cache alone


@pytest.fixture
def counted(project, vault, install_plugin, tmp_path):
    """Scans, and says whether the plugin had to run."""
    install_plugin(COUNTING)
    project.env["SC_MLSCAN_CACHE_DIR"] = str(tmp_path / "cache")

    def counted(*arguments):
        notes = project.write("notes.txt", "")
        run = project.scan("--no-slither", "--detect", "counting", *arguments)
        assert (run.status, len(run.findings)) == (1, 2)
        return bool(notes.read_text())

    return counted


def test_a_new_plugin_or_model_is_a_miss(counted, install_plugin, tmp_path):
    assert [counted(), counted(), counted("--no-cache")] == [True, False, True]
    install_plugin(COUNTING)
    assert not counted()
    install_plugin(f"{COUNTING}# edited")
    assert counted()
    model = tmp_path / "model"
    model.mkdir()
    write_card(model, Card("sample", 1, [], {}, {}, 0, ""))
    assert [counted("--model", model), counted("--model", model)] == [True, False]
    (model / "model.onnx").write_bytes(b"retrained")
    assert counted("--model", model)


def test_a_damaged_entry_is_recomputed(counted, tmp_path):
    counted()
    entry = max((tmp_path / "cache").iterdir(), key=lambda path: path.stat().st_size)
    whole = entry.read_bytes()
    for damaged in (whole[:-9], whole[:200] + bytes([whole[200] ^ 1]) + whole[201:]):
        entry.write_bytes(damaged)
        assert counted()
    assert not counted()


def test_a_cache_that_cannot_be_written_is_done_without(counted, tmp_path):
    (tmp_path / "cache").write_text("not a folder")
    assert [counted(), counted()] == [True, True]


def test_a_crash_is_not_remembered(project, vault, install_plugin):
    install_plugin(COUNTING.replace('note("ran")', 'open("needed")'))
    assert project.scan("--detect", "counting").status == 2
    project.write("needed", "")
    assert project.scan("--detect", "counting").status == 1


def test_scans_can_fill_one_cache_at_once(project, vault, tmp_path):
    env = {"SC_MLSCAN_CACHE_DIR": str(tmp_path / "cache")}
    with ThreadPoolExecutor(3) as pool:
        reports = set(
            pool.map(lambda _: project.scan("--detect", "reentrancy-eth", env=env).stdout, range(4))
        )
    (report,) = reports
    assert len(json.loads(report)["results"]["detectors"]) == 1


def test_the_entries_used_longest_ago_go_first(tmp_path, monkeypatch):
    monkeypatch.setenv("SC_MLSCAN_CACHE_DIR", str(tmp_path))
    (tmp_path / "not ours").write_text("")
    for age, key in enumerate("abc"):
        cache.store(key, [key])
        os.utime(next(tmp_path.glob(f"{key}.*")), (age, age))
    cache.load("a")
    cache.trim(limit_bytes=2 * 4096)
    assert [cache.load(key) for key in "abc"] == [["a"], None, ["c"]]
    assert (tmp_path / "not ours").exists()


@pytest.mark.parametrize("arguments", [["--help"], ["--list-detectors"], ["Vault.sol"]])
def test_nothing_heavy_is_imported_without_work_to_do(project, vault, arguments):
    project.run(*arguments)
    imported = set(project.run(*arguments, env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr.split())
    assert "pluggy" in imported
    assert not imported & HEAVY
