import os
from pathlib import Path

import pytest

from sc_mlscan.errors import ScanError
from sc_mlscan.project.layout import MAX_FILE_BYTES

SOUND = {"Sound.sol": "contract Sound { function kill() public { selfdestruct(payable(msg.sender)); } }"}
TOO_DEEP = "contract Deep {{\nfunction f({}) public pure returns (uint) {{\nreturn {};\n}} }}".format(
    ", ".join(f"uint a{n}" for n in range(20)), " + ".join(f"a{n}" for n in range(20))
)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (None, "A.sol: no such file or folder"),
        ("contract A {\nuint x\n}", "A.sol#4: ParserError: Expected ';' but got '}'"),
        ('\nimport "./B.sol";', 'A.sol#3: cannot find import "./B.sol": no file B.sol'),
        ("\npragma solidity ^0.3.0;", "A.sol#2: no release of solc from 0.4.12 to the newest 0.8 satisfies"),
    ],
)
def test_the_commonest_faults_give_one_message_and_status_2(project, write, monkeypatch, text, expected):
    if text and "pragma" in text:
        monkeypatch.delenv("SOLC_VERSION")
    write({"A.sol": text} if text else {})
    run = project.run("A.sol")
    assert run.status == 2
    assert run.output.count(expected) == 1


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("contract A {", "A.sol#2: ParserError"),
        ("contract A { uint x = true; uint y = true; }", "A.sol#2: TypeError"),
        ('import "/etc/hostname";', 'A.sol#2: cannot import "/etc/hostname": only .sol files are read'),
        ('import "./' + "long" * 2000 + '.sol";', "A.sol#2: cannot find import"),
        ("pragma solidity ^0.7.0;", "A.sol#1: `pragma solidity ^0.7.0` does not allow solc 0.8.28"),
        ("pragma solidity latest;", "A.sol#1: ParserError"),
        ("contract A {}".encode("utf-16"), "A.sol: not UTF-8 text"),
        (b" " * (MAX_FILE_BYTES + 1), "A.sol: larger than the limit of 10 MB"),
        (
            "uint constant X = " + "(" * 201 + "1" + ")" * 201 + ";",
            "A.sol: brackets nest deeper than the limit",
        ),
        ("function f(uint a) { a" + " + a" * 501 + "; }", "A.sol: an expression has more operators"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_one_broken_file_costs_only_itself_and_its_importers(write, compiled, text, expected):
    write(SOUND | {"A.sol": text, "User.sol": 'import "./A.sol";'})
    result = compiled(code=True)
    assert result.reported == {"Sound.sol"}
    assert [code.contract for code in result.codes] == ["Sound"]
    assert result.messages[0].startswith(expected)
    assert "User.sol" in " ".join(result.messages)


def test_a_file_that_crashes_the_compiler_is_found_by_halving(project, write, compiled, native_solc):
    write(SOUND | {"A.sol": "// poison", "Z.sol": ""})
    script = f"""#!/bin/sh
        [ $1 = --version ] && exec '{native_solc}' $1
        input=$(cat)
        case $input in *poison*) echo 'out of memory' >&2; kill -9 $$;; esac
        printf %s "$input" | '{native_solc}' $1"""
    project.write("crashing", script).chmod(0o755)
    result = compiled(solc="./crashing")
    assert result.reported == {"Sound.sol", "Z.sol"}
    assert result.message == "A.sol: solc 0.8.28 crashed: out of memory"
    assert result.problems[0].transient


def test_errors_of_different_phases_are_all_found(write, compiled):
    write(SOUND | {"Parse.sol": "contract {", "Type.sol": "contract T { uint x = true; }"})
    result = compiled()
    assert [message.split(": ")[0] for message in result.messages] == ["Parse.sol#2", "Type.sol#2"]
    assert result.reported == {"Sound.sol"}


@pytest.mark.parametrize("version", ["0.4.13", "0.4.26"])
def test_old_compilers_errors_have_a_place(write, compiled, monkeypatch, version):
    monkeypatch.setenv("SOLC_VERSION", version)
    write({"A.sol": "pragma solidity ^0.4.0;\n\ncontract A { uint x }", "B.sol": b"contract B {}"})
    result = compiled(code=True)
    assert result.message.startswith("A.sol#3: ParserError")
    assert [code.contract for code in result.codes] == ["B"]


def test_pragmas_that_cannot_hold_together_are_both_named(write, compiled, monkeypatch):
    monkeypatch.delenv("SOLC_VERSION")
    write({"A.sol": 'import "./B.sol"; import "./C.sol";', "B.sol": "pragma solidity >=0.5;"})
    write({"C.sol": "\n\npragma solidity ^0.7.0;"})
    assert compiled("A.sol").message == (
        "A.sol#1: no release of solc satisfies both `pragma solidity ^0.8.0` and `^0.7.0` at C.sol#3"
    )


def test_stack_too_deep_costs_one_contracts_bytecode(project, write, compiled):
    write(SOUND | {"Deep.sol": f"{TOO_DEEP} contract Fine {{}}"})
    result = compiled(code=True)
    assert result.reported == {"Deep.sol", "Sound.sol"}
    assert sorted(code.contract for code in result.codes) == ["Fine", "Sound"]
    assert result.message.startswith("Deep.sol#4: no bytecode for Deep: Stack too deep")

    write({"foundry.toml": "[profile.default]\nvia_ir = true\noptimizer = true"})
    write({"Deep.sol": TOO_DEEP.split("return ")[0] + "return a0; } }"})
    result = compiled("Deep.sol", code=True)
    assert (result.messages, len(result.codes)) == ([], 1)


@pytest.mark.parametrize("version", ["0.4.26", "0.5.17"])
def test_stack_too_deep_under_old_compilers(write, compiled, monkeypatch, version):
    monkeypatch.setenv("SOLC_VERSION", version)
    write({"Deep.sol": f"{TOO_DEEP} contract Fine {{}}".encode()})
    result = compiled(code=True)
    assert result.reported == {"Deep.sol"}
    assert [code.contract for code in result.codes] == ["Fine"]
    assert result.message.startswith("Deep.sol#3: no bytecode for Deep: Stack too deep")


def test_source_maps_use_the_indices_of_the_asts(write, compiled):
    write(
        {"A.sol": "interface A {}", "B.sol": "contract {", "Z.sol": "contract Z { function f() public {} }"}
    )
    result = compiled(code=True)
    index = int(result.codes[0].source_map.split(";")[0].split(":")[2])
    assert result.compilations[0].sources[index].name == "Z.sol"


def test_a_link_named_like_solidity_does_not_open_another_kind_of_file(write, compiled):
    write({".env": "PRIVATE_KEY=hunter2", "A.sol": 'import "./Link.sol";'})
    Path("Link.sol").symlink_to(".env")
    result = compiled()
    assert not result.compilations
    assert "not a .sol file" in result.message and "hunter2" not in result.message


def test_symlink_loops_and_a_pipe(write, compiled):
    write({f"src/{name}": text for name, text in SOUND.items()})
    Path("src/up").symlink_to("..")
    Path("src/self").symlink_to(".")
    Path("src/Loop.sol").symlink_to("Loop.sol")
    os.mkfifo("src/Pipe.sol")
    result = compiled("src")
    assert result.reported == {"src/Sound.sol"}
    assert [problem.path.name for problem in result.problems] == ["Loop.sol", "Pipe.sol"]
    assert compiled("src/Loop.sol").message == "src/Loop.sol: a loop of symbolic links"


def test_a_path_that_is_not_utf_8(project, write, compiled):
    write(SOUND | {os.fsdecode(b"caf\xe9.sol"): ""})
    result = compiled()
    assert result.reported == {"Sound.sol"}
    assert result.message == "caf?.sol: the file's path is not UTF-8; rename it"


def test_nothing_to_scan_is_not_a_clean_scan(write, compiled):
    write({"notes.txt": "", "only/test/A.sol": ""})
    assert compiled("notes.txt").message.startswith("notes.txt: not a Solidity file")
    assert "no Solidity files found other than tests" in compiled("only").message


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("SOLC_VERSION", "latest"),
        ("SOLC_VERSION", "0.4.11"),
        ("SC_MLSCAN_SOLC_SOURCE", "pip"),
        ("SC_MLSCAN_SOLC_TIMEOUT", "-1"),
    ],
)
def test_a_bad_setting_is_named(write, compiled, monkeypatch, name, value):
    write(SOUND)
    monkeypatch.setenv(name, value)
    with pytest.raises(ScanError, match=name):
        compiled()
