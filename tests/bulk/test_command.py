import json
import signal
from pathlib import Path

import pytest
import zstandard

EXAMPLES = Path(__file__).parents[2] / "examples"
VAULT, FIXED = ((EXAMPLES / f"reentrancy/{name}.sol").read_text() for name in ("Vulnerable", "Fixed"))
ONE_RULE = ("--detect", "reentrancy-eth", "--jobs", "1")


def checks(row):
    return [finding["check"] for finding in row["findings"]]


def test_a_folder_gives_the_findings_of_scanning_each_file(bulk, project, compile_source):
    project.write("corpus/a/Vault.sol", VAULT)
    project.write(
        "corpus/Heir.sol", 'pragma solidity ^0.8.20; import "./a/Vault.sol"; contract Heir is Vault {}'
    )
    project.write("corpus/code.hex", compile_source(VAULT, code=True).runtime_codes[0].hex)
    project.write("corpus/notes.txt", "not a contract")
    run = bulk.run("corpus", "--exclude", "obedient", "--jobs", "2")
    rows = bulk.rows()
    assert (run.status, set(rows)) == (0, {"a/Vault.sol", "Heir.sol", "code.hex"}), rows
    assert "reentrancy-eth" not in checks(rows["Heir.sol"])
    for name in ("a/Vault.sol", "code.hex"):
        alone = project.scan(name, "--exclude", "obedient", cwd="corpus").findings
        assert [f["description"] for f in rows[name]["findings"]] == [f["description"] for f in alone] != []


def test_rows_of_source_and_their_failures(bulk):
    heir = 'pragma solidity ^0.8.0; import "@lib/Vault.sol"; contract Heir is Vault {}'
    sources = {"../Heir.sol": heir, "/vendor/Vault.sol": {"content": VAULT}}
    bulk.write(
        [
            {"id": "syntax", "source": "pragma solidity 0.8.28;\ncontract {"},
            {"id": "import", "source": heir},
            {"id": "pragma", "source": "pragma solidity ^9.0.0;"},
            {"id": "empty", "source": " \n"},
            {"id": "code", "bytecode": "00"},
            ["not an object"],
            {"address": "0xa", "source": VAULT},
            {"address": "0xa", "source": FIXED, "solc": "v0.8.28+commit.7893614a"},
            {"id": "many", "sources": sources, "settings": {"remappings": ["@lib/=/vendor/"]}},
        ]
    )
    run = bulk.run("corpus.jsonl", *ONE_RULE)
    rows = bulk.rows()
    assert run.status == 2 and "9 done, 2 with findings, 6 incomplete" in run.stderr, rows
    assert [checks(rows[name]) for name in ("0xa", "0xa#2", "many")] == [
        ["reentrancy-eth"],
        [],
        ["reentrancy-eth"],
    ]
    causes = {
        "syntax": "main.sol#2: ParserError",
        "import": '"@lib/Vault.sol" is not among',
        "pragma": "^9.0.0",
        "empty": "the row has no `source`",
        "code": "none of the checks reads bytecode",
        "line 6": "not a JSON object",
    }
    for name, cause in causes.items():
        assert cause in rows[name]["error"] and not rows[name]["success"]


def test_a_compressed_corpus_with_a_bom_blank_lines_and_a_broken_line(bulk, project):
    row = json.dumps({"id": "é", "source": VAULT, "deployed": "00"}).encode()
    project.write(
        "corpus.jsonl.zst",
        zstandard.compress(b"\xef\xbb\xbf" + row + b"\r\n\r\n") + zstandard.compress(b"{\xff"),
    )
    bulk.run("corpus.jsonl.zst", "--bytecode", "--no-slither", "--detect", "obedient")
    assert {name: checks(row) for name, row in bulk.rows().items()} == {"é": ["obedient"], "line 3": []}


def test_a_compressed_corpus_that_is_cut_short_is_not_taken_for_whole(bulk, project):
    rows = (json.dumps({"id": name, "deployed": "00", "pad": "x" * 300_000}) + "\n" for name in "ab")
    corpus = b"".join(zstandard.compress(row.encode()) for row in rows)
    arguments = ("corpus.jsonl.zst", "--no-slither", "--detect", "obedient")
    project.write("corpus.jsonl.zst", corpus[:-5])
    run = bulk.run(*arguments)
    assert run.status == 2 and "corpus.jsonl.zst: the file is cut short" in run.stderr
    project.write("corpus.jsonl.zst", corpus)
    assert (bulk.run(*arguments).status, set(bulk.rows())) == (0, {"a", "b"})


def test_a_contract_that_kills_or_hangs_its_worker_is_recorded_and_the_rest_go_on(bulk):
    run = bulk.run(*bulk.order(["a", "die", "b", "wait", "c"]), "--jobs", "2", "--timeout", "2")
    assert (run.status, bulk.echoes()) == (2, ["a", None, "b", None, "c"])
    assert "killed its worker" in bulk.rows()["1"]["error"]


@pytest.mark.parametrize("blow", [signal.SIGKILL, signal.SIGINT])
def test_a_stopped_run_leaves_no_worker_and_resumes(bulk, blow):
    orders = [*map(str, range(30)), "wait", *map(str, range(30))]
    arguments = (*bulk.order(orders), "--jobs", "1")
    process = bulk.start(*arguments)
    bulk.waiting_worker()
    process.send_signal(blow)
    _, errors = process.communicate(timeout=60)  # the pipe closes only when the workers have ended too
    assert "Traceback" not in errors and 0 < len(bulk.rows()) < len(orders)
    bulk.release()
    run = bulk.run(*arguments)
    assert (run.status, bulk.echoes()) == (0, orders) and "Resuming" in run.stderr


@pytest.mark.parametrize(
    "content", ['{"id":"a","source":"x"}\n', '{"id":"a","source":"x"}', "notes", "notes\n"]
)
def test_a_file_that_is_not_an_earlier_output_is_left_alone(bulk, project, content):
    output = project.write("out.jsonl", content)
    run = bulk.run(*bulk.order(["a"]))
    assert (run.status, output.read_text()) == (
        2,
        content,
    ) and "not the output of an earlier run" in run.stderr
