import json
import os
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sc_mlscan.project import hardhat
from sc_mlscan.project.js_literal import Script
from sc_mlscan.project.plan import plan_scan

OPTIMIZER = {"enabled": True, "runs": 1000}


@pytest.mark.parametrize(
    ("text", "versions", "optimizer"),
    [
        ('module.exports = { solidity: "0.8.24" };', ["0.8.24"], None),
        ("export default { solidity: ['0.7.6', `0.8.24`] }", ["0.8.24", "0.7.6"], None),
        (
            """// solidity: "0.4.26"
            const url = "https://example.org/{"
            const optimizer = { enabled: true, runs: 1_000 }
            const BASE: SolcUserConfig = { version: process.env.SOLC ?? '0.8.20', settings: { optimizer } };
            const config: HardhatUserConfig = {
              networks: { main: { url, accounts: key(1, { a: 2 }) ? [key] : [] } },
              "solidity": { compilers: [BASE, { ...BASE, version: "0.8.28" },], },
            } satisfies Config""",
            ["0.8.28", "0.8.20"],
            OPTIMIZER,
        ),
        (
            """export default defineConfig({
              paths: { sources: { solidity: "contracts" } },
              test: { solidity: { fuzz: { runs: 5 } } },
              solidity: { profiles: {
                production: { version: "0.8.20" },
                default: { version: "0.8.28", settings: { optimizer: { enabled: true, runs: 1e3 } } },
            } } });""",
            ["0.8.28"],
            OPTIMIZER,
        ),
        (
            "export default {solidity: {version: f(), settings: {optimizer: {enabled: true, runs: 1e3}}}}",
            [None],
            OPTIMIZER,
        ),
        ('module.exports = require("./base")', [None], None),
    ],
)
def test_reading_configurations(project, text, versions, optimizer):
    compilers = hardhat.load(project.write("hardhat.config.ts", text)).compilers
    assert [choice.version for choice in compilers] == versions
    assert all(choice.settings.get("optimizer") == optimizer for choice in compilers)


JSON = st.recursive(
    st.booleans() | st.integers(0, 10**9) | st.text("ab /*{},:", max_size=6),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text("abc/.", min_size=1), inner, max_size=3)
    ),
)


@given(JSON, st.sampled_from([None, 2]))
def test_any_json_is_read_back(value, indent):
    assert Script(f"module.exports = {json.dumps({'solidity': value}, indent=indent)}").property(
        "solidity"
    ) == [value]


@given(st.lists(st.sampled_from([*"{}[](),:;.='\"`a1", "...", "||", "const ", "solidity", "/*", " as "])))
def test_any_text_is_read_to_its_end(pieces):
    assert Script("x = {solidity: 1, solidity: " + "".join(pieces)).property("solidity")[0] == 1


def test_each_file_gets_the_newest_compiler_it_allows_or_its_override(write, monkeypatch):
    write(
        {
            "hardhat.config.js": """module.exports = { paths: { sources: "./src" }, solidity: {
                compilers: [{ version: "0.4.26" }, { version: "0.8.28" }],
                overrides: { "src/Special.sol": { version: "0.8.24", settings: { viaIR: true } } } } }""",
            "src/Old.sol": "pragma solidity ^0.4.0;",
            "src/Any.sol": "pragma solidity >=0.4.0;",
            "src/Special.sol": "",
        }
    )
    monkeypatch.delenv("SOLC_VERSION")
    chosen = {
        (*each.reported, each.release.version, "viaIR" in each.settings) for each in plan_scan([]).source_sets
    }
    assert chosen == {
        ("src/Old.sol", "0.4.26", False),
        ("src/Any.sol", "0.8.28", False),
        ("src/Special.sol", "0.8.24", True),
    }


def test_a_computed_source_folder_is_not_missed(write, reported):
    config = "module.exports = { paths: { sources: path.join(__dirname, 'src') } }"
    write({"hardhat.config.js": config, "src/A.sol": "", "contracts/B.sol": "", "test/T.sol": ""})
    assert reported() == {"A.sol", "B.sol"}


@pytest.mark.parametrize("piece", ["[", "{a:", "x || "])
def test_deep_nesting_is_given_up_on(piece):
    assert len(Script("x = {solidity: " + piece * 5000).property("solidity")) == 1


def test_pnpm_links_lead_to_one_copy_of_each_package(project, write, compiled):
    store = "node_modules/.pnpm"
    write(
        {
            "hardhat.config.js": f"require('fs').writeFileSync('{project.root}/ran', '')",
            f"{store}/base@1/node_modules/base/B.sol": "contract B {}",
            f"{store}/hidden@1/node_modules/hidden/H.sol": "contract H {}",
            f"{store}/top@1/node_modules/top/T.sol": 'import "base/B.sol"; import "hidden/H.sol";',
            "contracts/A.sol": 'import "top/T.sol"; import "base/B.sol"; contract A is B, H {}',
        }
    )
    for name in ("top", "base"):
        Path("node_modules", name).symlink_to(f".pnpm/{name}@1/node_modules/{name}")
    for name in ("base", "hidden"):
        Path(store, "top@1/node_modules", name).symlink_to(f"../../{name}@1/node_modules/{name}")
    result = compiled()
    assert (result.messages, result.reported, len(result.sources)) == ([], {"contracts/A.sol"}, 4)
    assert not Path("ran").exists()


def test_a_package_that_is_not_installed_says_so(write, compiled):
    write({"hardhat.config.js": "", "contracts/A.sol": 'import "@oz/contracts/B.sol";'})
    assert (
        'contracts/A.sol#2: cannot find import "@oz/contracts/B.sol". Run `npm install`' in compiled().message
    )


@pytest.fixture
def install_hardhat(npm_install, monkeypatch, tmp_path):
    """Links Hardhat into the project, and gives the path of a compiler that it need not download."""

    def install(version):
        node = npm_install("node@24.24.0", scripts=True) / ".bin"  # Hardhat 3 needs 22 or later
        monkeypatch.setenv("PATH", f"{node}{os.pathsep}{os.environ['PATH']}")
        modules = npm_install(f"hardhat@{version}", "solc@0.8.28")
        Path("node_modules/.bin").mkdir(parents=True)
        Path("node_modules/hardhat").symlink_to(modules / "hardhat")
        Path("node_modules/.bin/hardhat").symlink_to(modules / ".bin/hardhat")
        monkeypatch.setenv("CI", "true")  # no telemetry and no update check
        monkeypatch.setenv("npm_config_offline", "true")
        return modules / "solc/soljson.js"

    return install


SETTINGS = "settings: { optimizer: { enabled: true, runs: 77 } }"
CONTRACTS = {
    "contracts/A.sol": 'import "pack/B.sol"; contract A is B { uint x; function f() public { x = 7; } }',
    "node_modules/pack/package.json": '{"name": "pack", "version": "1.0.0"}',
    "node_modules/pack/B.sol": "contract B { uint public b; }",
}


def assert_same_as_the_build(compiled):
    ours, built = compiled(code=True), compiled(code=True, build=True)
    assert ours.messages == built.messages == []
    assert {s.path for s in ours.sources.values()} == {s.path for s in built.sources.values()}
    assert [s.path.name for s in built.sources.values() if s.reported] == ["A.sol"]
    (our_code,), (built_code,) = ours.codes, built.codes
    metadata = 2 * 53  # holds a hash of the source names
    assert our_code.hex[:-metadata] == built_code.hex[:-metadata]
    assert our_code.selectors == built_code.selectors


def test_hardhat_2_builds_the_same_code(write, compiled, install_hardhat):
    soljson = install_hardhat("2.29.1")
    config = f"""require("hardhat/config").subtask("compile:solidity:solc:get-build", async () => (
        {{ compilerPath: "{soljson}", isSolcJs: true, version: "0.8.28", longVersion: "0.8.28" }}));
        module.exports = {{ solidity: {{ version: "0.8.28", {SETTINGS} }} }};"""
    write(CONTRACTS | {"package.json": "{}", "hardhat.config.js": config})
    assert_same_as_the_build(compiled)


def test_hardhat_3_builds_the_same_code(project, write, compiled, install_hardhat):
    soljson = install_hardhat("3.18.0")
    compiler = f'{{ version: "0.8.28", path: "{soljson}", {SETTINGS} }}'
    profiles = f"default: {compiler}, production: {compiler}"
    write(
        CONTRACTS
        | {
            "package.json": '{"name": "app", "version": "1.0.0", "type": "module"}',
            "hardhat.config.ts": f"export default {{ solidity: {{ profiles: {{ {profiles} }} }} }};",
            "remappings.txt": "short/=node_modules/pack/",
            "contracts/A.sol": CONTRACTS["contracts/A.sol"].replace("pack/", "short/"),
            "node_modules/pack/remappings.txt": "inner/=deep/",
            "node_modules/pack/B.sol": 'import "inner/C.sol"; contract B is C {}',
            "node_modules/pack/deep/C.sol": "contract C { uint public c; }",
        }
    )
    assert_same_as_the_build(compiled)
    assert project.scan("--build", "--fail-none", "--detect", "solc-version").checks == {"solc-version"}


def test_hardhat_3_exports_and_solidity_tests(write, compiled):
    write(
        {
            "hardhat.config.ts": "export default {}",
            "node_modules/pack/package.json": '{"exports": {"./*.sol": "./contracts/*.sol"}}',
            "node_modules/pack/contracts/B.sol": "contract B {}",
            "contracts/A.sol": 'import "pack/B.sol";',
            "contracts/A.t.sol": 'import "forge-std/Test.sol";',
        }
    )
    result = compiled()
    assert (result.messages, result.reported) == ([], {"contracts/A.sol"})
