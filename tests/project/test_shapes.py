"""Valid but awkward input, through the whole scan: the finding must come out on the right line."""

import pytest

from sc_mlscan.compiler.crytic import to_crytic

HEAD = "pragma solidity ^0.8.0;\n"
KILL = "function kill() public { selfdestruct(payable(msg.sender)); }"
PLAIN = f"{HEAD}// note\ncontract A {{\n{KILL}\n}}\n"


def contract(before="", header="contract A", member=""):
    return f"{HEAD}{before}\n{header} {{ {member}\n{KILL}\n}}\n"


SHAPES = {
    "multi-byte text": {"A.sol": contract("// 日本語 🙂 é" * 20, member='string s = unicode"😀😀😀";')},
    "crlf": {"A.sol": PLAIN.replace("\n", "\r\n")},
    "no final newline": {"A.sol": PLAIN.removesuffix("\n}\n") + "}"},
    "bom": {"A.sol": "\ufeff" + PLAIN},
    "latin-1": {"A.sol": PLAIN.replace("note", "é" * 90).encode("latin-1")},
    "spaces and accents": {"dé jà/é A.sol": contract('import "./B b.sol";'), "dé jà/B b.sol": HEAD},
    "one name in two files": {"A.sol": PLAIN, "again/A.sol": PLAIN},
    "re-export": {
        "A.sol": contract('import "./B.sol"; import {B as Same} from "./sub/All.sol";', "contract A is Same"),
        "sub/All.sol": HEAD + 'import {B} from "B.sol";',
        "B.sol": HEAD + "contract B {}",
    },
    "unit alias": {
        "A.sol": contract('import "b.sol" as B;', "contract A is B.C"),
        "b.sol": HEAD + "contract C {}",
    },
    "import cycle": {"A.sol": contract('import "./B.sol";'), "B.sol": HEAD + 'import "./A.sol";'},
    "external library": {
        "A.sol": contract("library L { function f() external {} }", member="function g() public { L.f(); }")
    },
    "operator": {
        "A.sol": contract(
            "type N is uint; using {add as +} for N global; "
            "function add(N a, N) pure returns (N) { return a; }",
            member="function g(N a) public pure returns (N) { return a + a; }",
        )
    },
    "enum maximum": {
        "A.sol": contract(
            "library Lib { enum E { X, Y } }",
            member="function g() public pure returns (Lib.E) { return type(Lib.E).max; }",
        )
    },
    "transient": {
        "A.sol": contract(member="uint transient t; function g() public { t = 1; assembly { tstore(1, 1) } }")
    },
    "creation code": {
        "A.sol": contract("contract B {}", member="bytes code = type(B).creationCode;"),
    },
    "empty and interface-only files": {"A.sol": PLAIN, "Empty.sol": "", "I.sol": HEAD + "interface I {}"},
}


def places(run):
    mappings = [f["elements"][0]["source_mapping"] for f in run.findings if f["check"] == "suicidal"]
    return sorted((mapping["filename_relative"], mapping["lines"]) for mapping in mappings)


@pytest.mark.parametrize("shape", SHAPES)
def test_shape(project, shape):
    for name, text in SHAPES[shape].items():
        project.write(name, text)
    run = project.scan("--fail-none")
    if shape == "unit alias":  # Slither itself cannot read this one
        assert run.status == 2
        assert "crashed on A.sol: AssertionError: Contract B.C not found" in run.output
        return
    assert run.status == 0, run.output
    assert places(run) == [(name, [4]) for name in SHAPES[shape] if name.endswith("A.sol")]


@pytest.mark.parametrize("text", ["", HEAD + "interface I { function f() external; }"])
def test_a_file_with_no_code_passes(project, text):
    project.write("A.sol", text)
    assert project.run("A.sol").status == 0


def test_a_read_only_folder_is_left_as_it_was(project):
    project.write("foundry.toml", "")
    project.write("src/A.sol", PLAIN)
    paths = [project.root, *project.root.rglob("*")]
    for path in paths:
        path.chmod(0o555)
    before = [path.stat().st_mtime_ns for path in paths]  # root can write regardless
    run = project.scan()
    for path in paths:
        path.chmod(0o755)
    assert places(run) == [("src/A.sol", [4])]
    assert [path.stat().st_mtime_ns for path in paths] == before


def test_lines_and_columns_agree_with_crytic_compiles_own(write, compiled):
    write({"A.sol": "// é\r\n\n\rcontract A {}\n", "B.sol": "contract B {}"})
    (compilation,) = compiled().compilations
    ours = to_crytic(compilation)
    theirs = super(type(ours), ours)
    for source in compilation.sources.values():
        for offset in range(len(source.content) + 1):
            assert ours.get_line_from_offset(source.name, offset) == theirs.get_line_from_offset(
                source.name, offset
            )
