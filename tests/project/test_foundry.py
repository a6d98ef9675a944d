import json
import os
import random
import shutil
import subprocess
from pathlib import Path

import pytest

from sc_mlscan.project import foundry
from sc_mlscan.project.plan import plan_scan


@pytest.fixture
def forge(forge_folder):
    def forge(*arguments, root="."):
        command = [forge_folder / "forge", *arguments]
        return subprocess.run(command, cwd=root, check=True, capture_output=True, text=True).stdout

    return forge


def our_remappings(root):
    project = foundry.load(Path(root).resolve())
    explicit = {(rule.context, rule.prefix): rule for rule in project.remappings}
    return {str(rule) for rule in (*explicit.values(), *project.detected_remappings(None))}


PROFILES = """
[profile.default]
src = "contracts"
libs = ["vendor", "lib"]
solc_version = "0.8.24"
optimizer = true
evm_version = "paris"
[profile.ci]
via_ir = true
optimizer_runs = 7
solc = "0.8.28"
script = "deploy"
"""


@pytest.mark.parametrize(
    ("files", "environment"),
    [
        ({"foundry.toml": ""}, {}),
        ({"foundry.toml": "", "contracts/A.sol": "", "node_modules/x/A.sol": ""}, {}),
        ({"foundry.toml": PROFILES}, {}),
        ({"foundry.toml": PROFILES}, {"FOUNDRY_PROFILE": "ci"}),
        ({"foundry.toml": PROFILES}, {"FOUNDRY_VIA_IR": "true", "FOUNDRY_EVM_VERSION": "london"}),
        ({"foundry.toml": PROFILES}, {"FOUNDRY_SOLC_VERSION": "0.8.20", "FOUNDRY_OPTIMIZER_RUNS": "9"}),
        ({"foundry.toml": "[profile.default]\noptimizer_runs = 500\nvia-ir = true"}, {}),
        ({"foundry.toml": "[profile.default]\noptimizer_runs = 500\noptimizer = false"}, {}),
        ({"foundry.toml": "[profile.default]\nviaIR = true\nevmVersion = 'paris'\noptimizerRuns = 5"}, {}),
        ({"foundry.toml": "[default]\nsrc = 'old'\ntest = 'spec'"}, {}),
        (
            {"foundry.toml": "[profile.default]\nextends = 'base.toml'\nlibs = ['x']", "base.toml": PROFILES},
            {},
        ),
    ],
)
def test_settings_agree_with_forge_config(write, forge, monkeypatch, files, environment):
    write(files)
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    expected = json.loads(forge("config", "--json"))
    root = Path.cwd()
    project = foundry.load(root)
    ((version, settings),) = project.compilers
    assert version == expected["solc"]
    assert settings["viaIR"] == expected["via_ir"]
    assert settings["evmVersion"] == expected["evm_version"]
    assert settings["optimizer"] == {"enabled": expected["optimizer"], "runs": expected["optimizer_runs"]}
    assert project.sources == [root / expected["src"]]
    assert project.tooling == [root / expected["test"], root / expected["script"]]
    assert foundry.Config(root).libs == expected["libs"]


def test_remappings_from_every_origin_agree_with_forge(write, forge, monkeypatch):
    write(
        {
            "foundry.toml": "[profile.default]\nlibs = ['lib', 'node_modules', 'dependencies']\n"
            "remappings = ['a/=lib/toml/', 'src/legacy/:b/=lib/old/', 'bare=lib/solmate/src']",
            "remappings.txt": "a/=lib/txt/\r\n\r\n@oz/=lib/oz/contracts/\r\n",
            "lib/solmate/src/A.sol": "",
            "lib/solmate/lib/ds-test/src/test.sol": "",
            "lib/oz/contracts/token/A.sol": "",
            "lib/oz/contracts/utils/A.sol": "",
            "lib/oz/foundry.toml": "[profile.default]\nsrc = 'contracts'",
            "lib/oz/remappings.txt": "@openzeppelin/contracts/=contracts/\n@oz/inner/=contracts/utils/",
            "lib/odd/foundry.toml": "[profile.default]\nsrc = 'code'",
            "lib/odd/code/A.sol": "",
            "node_modules/@scope/pack/contracts/A.sol": "",
            "node_modules/plain/src/A.sol": "",
            "node_modules/javascript/index.js": "",
            "dependencies/forge-std-1.9.4/src/Test.sol": "",
        }
    )
    monkeypatch.setenv("FOUNDRY_REMAPPINGS", "@oz/=lib/env/")
    assert our_remappings(".") == set(forge("remappings").split())


@pytest.mark.parametrize("seed", range(20))
def test_detected_remappings_agree_with_forge_on_random_layouts(write, forge, seed):
    chance = random.Random(seed)
    names = iter(f"p{number}" for number in range(1000))

    def package(home, depth):
        for _ in range(chance.randint(1, 3)):
            top = chance.choices(["src", "contracts", "", "test", "packages/core/contracts"], [5, 3, 1, 1, 1])
            below = chance.choices(["token", "utils", "lib", "test"], [4, 4, 1, 1], k=chance.randint(0, 2))
            write({str(Path(home, *top, *below, "A.sol")): ""})
        for _ in range(chance.randint(0, depth)):
            package(f"{home}/lib/{next(names)}", depth - 1)

    write({"foundry.toml": ""})
    for library in ("lib", "lib", "node_modules"):
        package(f"{library}/{next(names)}", 2)
    assert our_remappings(".") == set(forge("remappings").split())


def test_one_file_gets_its_projects_remappings_and_settings_from_anywhere(write, compiled, monkeypatch):
    write(
        {
            "app/foundry.toml": "[profile.default]\nsolc = '0.8.28'\nevm_version = 'paris'",
            "app/lib/solmate/src/auth/Owned.sol": 'import "src/Base.sol"; contract Owned is Base {}',
            "app/lib/solmate/src/Base.sol": "contract Base {}",
            "app/src/A.sol": 'import "solmate/auth/Owned.sol"; contract A is Owned {}',
            "app/src/T.sol": "contract T { function f() public { assembly { tstore(0, 1) } } }",
        }
    )
    monkeypatch.delenv("SOLC_VERSION")
    result = compiled("app/src/A.sol", "app/src/T.sol")
    assert result.reported == {"src/A.sol"}
    assert result.compilations[0].solc_version == "0.8.28"
    assert result.message.startswith("app/src/T.sol#2: ") and "paris" in result.message


def test_contexts_give_each_library_its_own_version_of_a_dependency(write, compiled):
    write(
        {
            "foundry.toml": "",
            "remappings.txt": "oz/=lib/new/\nlib/legacy/:oz/=lib/old/\n",
            "lib/new/M.sol": "library New {}",
            "lib/old/M.sol": "library Old {}",
            "lib/legacy/src/L.sol": 'import {Old} from "oz/M.sol";',
            "src/A.sol": 'import {New} from "oz/M.sol"; import "legacy/L.sol";',
        }
    )
    result = compiled()
    assert (result.messages, len(result.sources)) == ([], 4)


def test_soldeer(write, compiled):
    write(
        {
            "foundry.toml": "[profile.default]\nlibs = ['dependencies']\n[dependencies]\n'@oz' = '5.1.0'",
            "remappings.txt": "@oz-5.1.0/=dependencies/@oz-5.1.0/\nabsent/=dependencies/absent-1.0.0/",
            "dependencies/@oz-5.1.0/B.sol": "contract B {}",
            "src/A.sol": 'import "@oz-5.1.0/B.sol"; contract A is B {}',
            "src/C.sol": 'import "absent/B.sol";',
        }
    )
    result = compiled()
    assert result.reported == {"src/A.sol"}
    assert result.message.endswith("Run `forge soldeer install`.")


@pytest.mark.parametrize("remappings", ["", "forge-std/=lib/forge-std/src/"])
def test_an_empty_submodule_says_to_run_forge_install(write, compiled, remappings):
    write({"foundry.toml": "", "remappings.txt": remappings, "src/A.sol": 'import "forge-std/Test.sol";'})
    Path("lib/forge-std").mkdir(parents=True)
    assert compiled().message == (
        'src/A.sol#2: cannot find import "forge-std/Test.sol": lib/forge-std is empty. Run `forge install`.'
    )


def test_restrictions_and_skip(write):
    write(
        {
            "foundry.toml": "[profile.default]\nskip = ['src/old/**']\n"
            "compilation_restrictions = [{paths = 'src/Deep.sol', via_ir = true}]",
            "src/Deep.sol": "",
            "src/User.sol": 'import "./Deep.sol";',
            "src/Plain.sol": "",
            "src/old/Old.sol": "",
        }
    )
    assert {each.settings["viaIR"]: each.reported for each in plan_scan([]).source_sets} == {
        True: {"src/Deep.sol", "src/User.sol"},
        False: {"src/Plain.sol"},
    }


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("foundry.toml", "[profile.default]\nsrc = ", "foundry.toml: Invalid value"),
        ("foundry.toml", "[profile.default]\nlibs = 3", "foundry.toml: `libs` must be like"),
        ("foundry.toml", "[profile.default]\nextends = 'a.toml'", "foundry.toml: `extends` names a.toml"),
        ("remappings.txt", "a/=b/\nnonsense", "remappings.txt#2: 'nonsense' is not a remapping"),
    ],
)
def test_a_bad_configuration_is_one_message(write, compiled, name, text, expected):
    write({"foundry.toml": "", "src/A.sol": "", "src/B.sol": "", name: text})
    assert compiled("src/A.sol", "src/B.sol").message.startswith(expected)


def test_a_compiler_path_is_not_run_and_nothing_is_written(project, write, compiled, monkeypatch):
    write({"foundry.toml": "[profile.default]\nsolc = './solc'", "src/A.sol": "pragma solidity 0.8.28;"})
    project.write("solc", f"#!/bin/sh\ntouch '{project.root}/ran'").chmod(0o755)
    monkeypatch.delenv("SOLC_VERSION")
    before = set(project.root.rglob("*"))
    assert compiled(code=True).reported == {"src/A.sol"}
    assert set(project.root.rglob("*")) == before


def test_build_uses_forge_and_never_a_stale_result(write, compiled, forge_folder, native_solc, monkeypatch):
    text = 'pragma solidity ^0.8.0;\r\nimport "dep/B.sol";\r\ncontract A is B { function f() public {} }\r\n'
    write(
        {
            "foundry.toml": f"[profile.default]\nsolc = '{native_solc}'\noffline = true",
            "lib/dep/src/B.sol": "contract B {}",
            "src/A.sol": text,
        }
    )
    monkeypatch.setenv("PATH", f"{forge_folder}{os.pathsep}{os.environ['PATH']}")
    result = compiled(build=True, code=True)
    assert (result.messages, result.reported) == ([], {"src/A.sol"})
    assert [(code.contract, code.selectors) for code in result.codes] == [("A", {"f()": "26121ff0"})]
    source = result.sources["src/A.sol"]
    assert source.content[int(source.ast["nodes"][-1]["src"].split(":")[0]) :].startswith(b"contract A")

    write({"src/A.sol": "contract A {"})
    result = compiled(build=True)
    assert not result.compilations
    assert "the build failed" in result.message and "src/A.sol" in result.message


@pytest.mark.parametrize(
    ("package", "count"),
    [("@openzeppelin/contracts", 164), ("solady", 107), ("@uniswap/v4-core", 46)],
)
def test_real_libraries(npm_install, forge, compiled, package, count):
    installed = npm_install("@openzeppelin/contracts@5.1.0", "solady@0.1.26", "@uniswap/v4-core@1.0.2")
    shutil.copytree(installed / package, "p", ignore=shutil.ignore_patterns("out", "build"))
    if not Path("p/foundry.toml").exists():
        Path("p/foundry.toml").write_text(
            "[profile.default]\nsrc = '%s'" % ("src" if package == "solady" else ".")
        )
    assert our_remappings("p") == set(forge("remappings", root="p").split())
    with pytest.MonkeyPatch.context() as patch:
        if "v4" in package:
            patch.delenv("SOLC_VERSION")  # it pins its own
        result = compiled("p")
    assert (result.messages, len(result.reported)) == ([], count)
