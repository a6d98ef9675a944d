import subprocess

BASE = """pragma solidity 0.8.28;
abstract contract Owned {
    address owner = msg.sender;
    function authorise() internal view { %s }
}
"""
HEIR = """pragma solidity 0.8.28;
import "./Owned.sol";
contract Heir is Owned {
    function close() external { authorise(); selfdestruct(payable(owner)); }
}
"""


def test_the_hook_blocks_a_real_commit(project, snapshot, vault, tmp_path):
    def git(*arguments):
        command = ["git", "-c", "user.name=test", "-c", "user.email=test@example.com", *arguments]
        done = subprocess.run(
            command, cwd=project.root, env=project.environment(), capture_output=True, text=True
        )
        return done.returncode, done.stdout + done.stderr

    def commit(*names):
        git("add", *names)
        return git("commit", "--quiet", "-m", "Edit")

    project.env["PRE_COMMIT_HOME"] = str(tmp_path / "pre-commit")
    # `system` reuses this environment; test_packaging.py installs from the same repository.
    hook = "{id: sc-mlscan, language: system, verbose: true, args: [--detect, 'suicidal,reentrancy-eth']}"
    project.write(
        ".pre-commit-config.yaml", f"repos: [{{repo: '{snapshot}', rev: snapshot, hooks: [{hook}]}}]"
    )
    project.write("foundry.toml", "[profile.default]")
    project.write("src/Old.sol", vault.read_text())
    git("init")
    commit(".")
    assert project.run("install", program="pre-commit").status == 0

    project.write("src/Owned.sol", BASE % "require(msg.sender == owner);")
    project.write("src/Heir.sol", HEIR)
    project.write("test/Vault.t.sol", vault.read_text())
    status, output = commit(".")
    assert status == 0, output
    assert output.strip().splitlines()[-1] == "No findings in 2 files."

    project.write("src/Owned.sol", BASE % "owner;")
    status, output = commit("src/Owned.sol")
    assert status == 1
    assert "Heir.close() (src/Heir.sol#4) allows anyone to destruct the contract" in output
    assert "Old.sol" not in output
    assert git("rev-list", "--count", "HEAD")[1].strip() == "2"


def test_a_fault_in_an_import_is_placed_as_a_whole_scan_places_it(project):
    library = """pragma solidity 0.8.28;
    library Pay {
        %s
        function pay(address to, uint256 amount) internal { to.call{value: amount}(""); }
        function unused(address to) internal { to.call(""); }
    }"""
    project.write("Pay.sol", library % "")
    project.write(
        "Jar.sol",
        """pragma solidity 0.8.28;
        import "./Pay.sol";
        contract Jar {
            mapping(address => uint256) tips;
            function tip(address to) external payable { tips[to] += msg.value; }
            function withdraw() external {
                uint256 amount = tips[msg.sender];
                tips[msg.sender] = 0;
                Pay.pay(msg.sender, amount);
            }
        }""",
    )
    checks = ("--detect", "ml-unchecked-call,ml-bytecode-unchecked-call,unchecked-lowlevel")
    hook = ("--hook", "Jar.sol", *checks)
    assert {finding["elements"][0]["name"] for finding in project.scan(*hook).findings} == {"pay"}
    project.run(*checks, "--write-baseline", "baseline.json")
    assert project.run(*hook, "--baseline", "baseline.json").output == "No findings to show in 1 file."
    project.write("Pay.sol", library % "// slither-disable-next-line all")
    assert project.run(*hook).status == 0
