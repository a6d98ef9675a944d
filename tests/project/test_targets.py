from pathlib import Path

import pytest

from sc_mlscan.errors import ScanError
from sc_mlscan.project.plan import plan_scan

FOUNDRY = {
    "foundry.toml": "",
    "src/Base.sol": 'import "dep/Dep.sol"; contract Base is Dep {}',
    "src/Child.sol": 'import {Base as Parent} from "./Base.sol"; contract Child is Parent {}',
    "src/Grandchild.sol": 'import "./Child.sol" as C; contract Grandchild is C.Child {}',
    "src/User.sol": 'import "./Base.sol"; /* contract X is Base */ contract User { Base base; }',
    "src/Namesake.sol": "contract Base {} contract Other is Base {}",
    "src/lib/Own.sol": "library Own {}",
    "src/Inline.t.sol": "",
    "src/test/Mock.sol": 'import "../Base.sol"; contract Mock is Base {}',
    "test/Helper.sol": 'import "src/Base.sol"; contract Helper is Base {}',
    "test/Base.t.sol": "",
    "script/Deploy.sol": "",
    "lib/dep/foundry.toml": "",
    "lib/dep/src/Dep.sol": 'import "other/Other.sol"; contract Dep {}',
    "lib/other/src/Other.sol": "",
    "out/Base.sol/Base.json": "{}",
}
OWN = {"Base.sol", "Child.sol", "Grandchild.sol", "User.sol", "Namesake.sol", "Own.sol"}


@pytest.mark.parametrize(
    ("targets", "expected"),
    [
        ((), OWN),
        ((".",), OWN),
        (("src", "src/Base.sol"), OWN),
        (("src/Child.sol",), {"Child.sol", "Base.sol"}),
        (("test",), {"Helper.sol", "Base.t.sol", "Base.sol"}),
        (("script/Deploy.sol", "src/Inline.t.sol"), {"Deploy.sol", "Inline.t.sol"}),
        (("lib/dep/src/Dep.sol",), {"Dep.sol"}),
        (("lib/dep",), {"Dep.sol"}),
    ],
)
def test_dependencies_tests_and_scripts_are_left_out_unless_named(write, reported, targets, expected):
    write(FOUNDRY)
    assert reported(*targets) == expected


def test_no_target_means_the_project_around_the_working_directory(write, reported, monkeypatch):
    write(FOUNDRY)
    monkeypatch.chdir("src/lib")
    assert reported() == OWN
    assert plan_scan([]).left_out == 2


@pytest.mark.parametrize(
    ("staged", "expected"),
    [
        (["src/Base.sol"], {"Base.sol", "Child.sol", "Grandchild.sol"}),
        (["src/Grandchild.sol"], {"Grandchild.sol"}),
        (["test/Helper.sol", "script/Deploy.sol", "lib/dep/src/Dep.sol"], set()),
    ],
)
def test_the_hook_adds_heirs_and_nothing_else(write, reported, staged, expected):
    write(FOUNDRY | {"src/Unrelated.sol": 'import "./Missing.sol";'})
    assert reported(*staged, hook=True) == expected


def test_a_folder_is_searched_to_any_depth_and_each_project_in_it_read(write, reported):
    write({f"apps/one/{name}": text for name, text in FOUNDRY.items()})
    write(
        {
            "apps/two/hardhat.config.ts": "",
            "apps/two/contracts/Two.sol": 'import "hoisted/H.sol";',
            "node_modules/hoisted/H.sol": "",
            "loose/lib/deep/Loose.sol": "",
            ".hidden/Hidden.sol": "",
        }
    )
    assert reported(".") == OWN | {"Two.sol", "Loose.sol"}


def test_packages_of_a_workspace_are_scanned_from_its_root(write, reported):
    write(
        {
            "foundry.toml": "",
            "packages/a/foundry.toml": "",
            "packages/a/src/A.sol": "",
            "packages/a/lib/dep/src/Dep.sol": "",
        }
    )
    assert reported() == {"A.sol"}


def test_sources_outside_the_root_keep_its_remappings(write, reported):
    write({"app/foundry.toml": "[profile.default]\nsrc = '../code'", "app/lib/dep/src/D.sol": ""})
    write({"code/A.sol": 'import "dep/D.sol";', "elsewhere/B.sol": 'import "dep/D.sol";'})
    Path("code/linked").symlink_to("../elsewhere")
    assert reported("app") == {"A.sol", "B.sol"}


def test_a_remapping_to_the_users_own_sources_hides_nothing(write, reported):
    write({"src/A.sol": 'import "@me/B.sol"; import "@oz/C.sol";', "src/B.sol": "", "lib/oz/C.sol": ""})
    assert reported(".", remappings=["@me/=src/", "@oz/=lib/oz/"]) == {"A.sol", "B.sol"}


def test_remappings_with_a_single_file(write, compiled):
    write({"A.sol": 'import "@oz/B.sol"; contract A is B {}', "vendor/oz/B.sol": "contract B {}"})
    result = compiled("A.sol", remappings=["@oz/=vendor/oz/"])
    assert (result.messages, result.reported) == ([], {"A.sol"})
    assert "--solc-remaps" in compiled("A.sol").message
    with pytest.raises(ScanError, match="--solc-remaps: '@oz' is not a remapping"):
        compiled("A.sol", remappings=["@oz"])


def test_a_file_outside_the_working_directory(write, compiled, monkeypatch):
    write(
        {
            "here/.keep": "",
            "there/A.sol": 'import "../B.sol"; import "C.sol";',
            "B.sol": "",
            "there/C.sol": "",
        }
    )
    monkeypatch.chdir("here")
    result = compiled("../there/A.sol")
    assert (result.messages, len(result.reported)) == ([], 3)


def test_an_import_that_leaves_the_project(write, compiled):
    write({"app/foundry.toml": ""})
    write({"B.sol": "contract Outer {}", "app/src/B.sol": 'import "../../shared/C.sol";', "shared/C.sol": ""})
    write({"app/src/A.sol": 'import {Outer} from "../../B.sol"; import "./B.sol";'})
    result = compiled("app")
    assert (result.messages, result.reported) == ([], {"src/A.sol", "src/B.sol"})


def test_files_that_need_different_compilers(write, compiled, monkeypatch):
    monkeypatch.delenv("SOLC_VERSION")
    write(
        {
            "Old.sol": 'pragma solidity 0.4.26; import "./I.sol"; contract Old { function Old() {} }',
            "New.sol": 'pragma solidity 0.8.28; import "./I.sol"; contract New {}',
            "I.sol": "pragma solidity >=0.4.22; interface I {}",
        }
    )
    result = compiled(code=True)
    assert sorted(each.solc_version for each in result.compilations) == ["0.4.26", "0.8.28"]
    assert (result.messages, sorted(code.contract for code in result.codes)) == ([], ["New", "Old"])


def test_old_code_with_an_open_pragma_finds_its_compiler(write, compiled, monkeypatch):
    monkeypatch.delenv("SOLC_VERSION")
    write(
        {
            "Old.sol": "pragma solidity 0.8.28 || 0.4.26; contract Old { function() { throw; } }",
            "New.sol": "pragma solidity 0.8.28 || 0.4.26; contract New { receive() external payable {} }",
        }
    )
    result = compiled(code=True)
    assert [each.solc_version for each in result.compilations] == ["0.8.28", "0.4.26"]
    assert (result.messages, sorted(code.contract for code in result.codes)) == ([], ["New", "Old"])


def test_solc_option(project, write, compiled, native_solc):
    write({"A.sol": "contract A {}", "Old.sol": "pragma solidity ^0.4.24;"})
    result = compiled(solc=str(native_solc), code=True)
    assert [code.contract for code in result.codes] == ["A"]
    assert (
        result.message
        == "Old.sol#1: `pragma solidity ^0.4.24` does not allow solc 0.8.28, which --solc chose"
    )
    for wrong, why in [("./absent", "not an executable file"), ("true", "not a working solc")]:
        with pytest.raises(ScanError, match=why):
            compiled(solc=wrong)


def test_the_digest_follows_imports_remappings_and_settings(write):
    write({"foundry.toml": "", "src/A.sol": 'import "d/B.sol";', "lib/d/src/B.sol": "", "lib/e/B.sol": ""})
    edits = [
        {},
        {"lib/d/src/B.sol": "contract B {}"},
        {"remappings.txt": "d/=lib/e/"},
        {"foundry.toml": "[profile.default]\nvia_ir = true"},
    ]
    digests = []
    for edit in edits:
        write(edit)
        digests.append(plan_scan([Path()]).source_sets[0].digest())
    assert len(set(digests)) == len(edits)
    assert plan_scan([]).source_sets[0].digest() == digests[-1]
