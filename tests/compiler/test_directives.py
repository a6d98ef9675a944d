import pytest
from hypothesis import given
from hypothesis import strategies as st

from sc_mlscan.compiler.directives import read_directives
from sc_mlscan.compiler.releases import allows
from sc_mlscan.compiler.remappings import import_name, remappings_for
from sc_mlscan.compiler.solc import Solc
from sc_mlscan.compiler.standard_json import AST, errors_in, standard_input


@pytest.fixture(scope="module")
def solc():
    with Solc("0.8.28") as solc:
        yield solc


PIECES = [
    'import "a.sol";',
    "import/**/'b c.sol' as M#;",
    'import {X as Y#} from\n"a.sol";',
    'import * as N# from "\\u00e9\\x61.sol";',
    '// import "no.sol"; "\n',
    '/* contract No {} \' import "no.sol"; */',
    'string constant S# = "import \\"no.sol\\"; // /*";',
    "uint constant $import# = 1; uint constant reimport# = 2; uint constant mycontract# = 3;",
    "pragma solidity >=0.8.0 /* ; */ <0.9;",
    "contract C# { string s = '}'; }",
    "abstract contract B# {}",
    "interface I# {}",
    "library L# { function f() internal { assembly { function g() {} } } }",
    "function free#() {}",
    "library E# { function f() external {} }",
]


@given(st.lists(st.sampled_from(PIECES), max_size=8), st.sampled_from(["", " ", "\r\n"]))
def test_what_is_read_agrees_with_the_compiler(solc, pieces, gap):
    text = gap.join(piece.replace("#", str(number)) for number, piece in enumerate(pieces))
    sources = {"t.sol": text, "a.sol": "contract X {}", "b c.sol": "", "éa.sol": ""}
    nodes = solc.compile(standard_input(sources, {"*": AST}))["sources"]["t.sol"]["ast"]["nodes"]
    found = read_directives(text.encode())

    def of_type(kind):
        return [(node, int(node["src"].split(":")[0])) for node in nodes if node["nodeType"] == kind]

    assert list(found.imports) == [(node["file"], start) for node, start in of_type("ImportDirective")]
    assert list(found.pragmas) == [(">=0.8.0 <0.9", start) for _, start in of_type("PragmaDirective")]
    assert [(each.name, each.deployable) for each in found.contracts] == [
        (node["name"], node["name"][0] in "CE") for node, _ in of_type("ContractDefinition")
    ]


@given(st.text("import pagmsldy\"'\\/*;{(xu0é\n"))
def test_any_text_can_be_read(text):
    assert all(0 <= offset < len(text.encode()) for _, offset in read_directives(text.encode()).imports)


NUMBERS = [
    "0",
    "0.8",
    "0.7",
    "0.9",
    "0.8.x",
    "0.8.*",
    "0.8.28",
    "0.8.27",
    "0.8.29",
    "0.8.0",
    "0.7.6",
    "1.0.0",
]
COMPARATOR = st.tuples(
    st.sampled_from(["", "=", "^", "~", ">", ">=", "<", "<="]),
    st.sampled_from(["", " "]),
    st.sampled_from(NUMBERS),
).map("".join)
RANGE = st.lists(COMPARATOR, min_size=1, max_size=2).map(" ".join) | st.sampled_from(
    ["*", "0.7.0 - 0.8.28", "0.7 - 0.8.27", ">=0.4.22<0.9.0", '"0.8.28"']
)


@given(st.lists(RANGE, min_size=1, max_size=2).map(" || ".join))
def test_pragmas_are_matched_as_the_compiler_matches_them(solc, pragma):
    text = f"pragma solidity {pragma};"
    ((read, _),) = read_directives(text.encode()).pragmas
    assert allows(read, "0.8.28") == (not errors_in(solc.compile(standard_input({"a": text}, {}))))


NAMES = ["A.sol", "src/A.sol", "src/B.sol", "lib/x/A.sol", "lib/x/src/B.sol", "/out/side/A.sol"]
WRITTEN = [
    "A.sol",
    "x/A.sol",
    "x/B.sol",
    "./A.sol",
    "../src/B.sol",
    "../../../A.sol",
    "src/B.sol",
    "http://h/A.sol",
]


@given(
    st.fixed_dictionaries(
        {name: st.dictionaries(st.sampled_from(WRITTEN), st.sampled_from(NAMES)) for name in NAMES}
    )
)
def test_the_compiler_resolves_every_import_as_we_did(solc, imports):
    for importer, meanings in imports.items():  # to solc, two spellings of one name are one import
        by_name = {}
        for written, meant in meanings.items():
            meanings[written] = by_name.setdefault(import_name(importer, written), meant)
    sources = {name: "".join(f'import "{written}";' for written in imports[name]) for name in NAMES}
    output = solc.compile(standard_input(sources, {"*": AST}, {"remappings": remappings_for(imports)}))
    assert not errors_in(output)
    resolved = {
        name: {node["file"]: node["absolutePath"] for node in unit["ast"]["nodes"]}
        for name, unit in output["sources"].items()
    }
    assert resolved == imports
