import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sc_mlscan.detector import Detector
from sc_mlscan.finding import Confidence, Impact
from sc_mlscan.slither_schema import finding_from_json, finding_to_json
from sc_mlscan.solidity.ast import walk
from sc_mlscan.solidity.elements import Elements, ml_finding


class Sample(Detector):
    check, title, impact, confidence = "sample", "Sample", Impact.HIGH, Confidence.LOW

    def detect(self, context):
        return []


def nodes(compilation, *kinds):
    found = (node for source in compilation.sources.values() for node in walk(source.ast))
    return [node for node in found if node["nodeType"] in kinds]


@pytest.mark.parametrize(
    ("version", "source", "labels"),
    [
        (
            "0.8.28",
            "function free(uint) {} contract C { struct S { uint x; } constructor() {}"
            " receive() external payable {}"
            " modifier m(address payable) { _; } function f(S memory, C, bytes[] calldata) public {} }",
            {"free(uint256)", "C.constructor()", "C.receive()", "C.m(address)", "C.f(C.S,C,bytes[])"},
        ),
        (
            "0.4.26",
            "contract C { function C() public {} function() public {}"
            " function f(uint[] storage) internal {} }",
            {"C.constructor()", "C.fallback()", "C.f(uint256[])"},
        ),
    ],
)
def test_functions_are_named_as_slither_names_them(compile_source, version, source, labels):
    compilation = compile_source(source, version)
    declared = nodes(compilation, "FunctionDefinition", "ModifierDefinition")
    assert {Elements(compilation).function(node).label for node in declared} == labels


@settings(max_examples=25)
@given(st.lists(st.text("aé检 ", max_size=5), max_size=5), st.sampled_from(["\n", "\r\n"]))
def test_lines_and_columns_count_bytes(compile_source, comments, newline):
    before = "".join(f"// {comment}{newline}" for comment in comments)
    source = f"{before}contract C {{ uint x; function f() public {{{newline}/*é*/ x ={newline}  1; }} }}"
    compilation = compile_source(source)
    elements = Elements(compilation)
    statement = elements.statement(nodes(compilation, "Assignment")[0])
    where = statement.location
    assert (statement.name, statement.parent.label) == ("x = 1", "C.f()")
    assert where.lines == (len(comments) + 2, len(comments) + 3)
    assert (where.starting_column, where.ending_column) == (8, 4)
    assert elements.holder(0, source.encode().index(b"uint x")) is None
    assert elements.holder(0, len(source.encode()) - 1) is None
    assert elements.holder(7, where.start) is None


def test_an_id_depends_on_the_file_and_function_alone(compile_source):
    def findings(padding, probability):
        source = f"{padding}contract A {{ function k() public {{}} function k(uint) public {{}} }}"
        compilation = compile_source({"one/A.sol": source, "two/A.sol": source})
        functions = map(Elements(compilation).function, nodes(compilation, "FunctionDefinition"))
        return [ml_finding(Sample(), function, probability, [function.parent]) for function in functions]

    first, moved = findings("", 0.6), findings("\n\n", 0.9)
    assert len({finding.id for finding in first}) == 4
    assert [finding.id for finding in first] == [finding.id for finding in moved]
    assert [finding_from_json(finding_to_json(finding)) for finding in first] == first
