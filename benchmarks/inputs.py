"""The benchmarks' inputs and tools, installed once into a work folder."""

import os
import shutil
import subprocess
import venv
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path

HERE = Path(__file__).parent.absolute()
RELEASE = "0.8.28"
UNISWAP_RELEASE = "0.8.26"  # what its foundry.toml asks for
PACKAGES = (
    "@openzeppelin/contracts@5.1.0",
    "solady@0.1.26",
    "@uniswap/v4-core@1.0.2",
    "@foundry-rs/forge@1.7.1",
    *(f"solc-{release}@npm:solc@{release}" for release in (RELEASE, UNISWAP_RELEASE, "0.4.26")),
)
FOUNDRY_TOML = f'[profile.default]\nsolc = "{RELEASE}"\nevm_version = "cancun"\noptimizer = true\n'
HEADER = "// SPDX-License-Identifier: MIT\npragma solidity ^0.8.20;\n"
IMPORTER = """
import {ERC20, ERC4626, IERC20} from "./openzeppelin/token/ERC20/extensions/ERC4626.sol";

contract Shares is ERC4626 {
    constructor(IERC20 token) ERC20("Shares", "SHR") ERC4626(token) {}
}
"""


@dataclass(frozen=True)
class Input:
    folder: Path
    target: str = "."
    release: str = RELEASE


def install(work: Path) -> None:
    """Stock Slither gets an environment of its own, so that it does not load sc-mlscan's checks."""
    done = work / "installed"
    if done.exists():
        return
    work.mkdir(parents=True, exist_ok=True)
    subprocess.run(
        ["npm", "install", "--ignore-scripts", "--silent", "--prefix", work, *PACKAGES], check=True
    )
    venv.create(work / "stock", with_pip=True)
    pins = [f"{name}=={version(name)}" for name in ("slither-analyzer", "crytic-compile")]
    subprocess.run([work / "stock/bin/pip", "install", "--quiet", *pins], check=True)
    done.touch()


def environment(work: Path, release: str) -> dict[str, str]:
    forge = next(work.glob("node_modules/@foundry-rs/forge-*/bin"))
    return os.environ | {
        "PATH": f"{forge}{os.pathsep}{os.environ['PATH']}",
        "NODE_PATH": str(work / "node_modules"),
        "FOUNDRY_SOLC": str(HERE / "solc.js"),
        "SOLC_VERSION": release,
        "SC_MLSCAN_SOLC_SOURCE": "npm",
        "PYTHONDONTWRITEBYTECODE": "",  # an installed package is compiled once, and so is a checkout
    }


def real_inputs(work: Path, folder: Path) -> dict[str, Input]:
    packages = work / "node_modules"
    only_solidity = shutil.ignore_patterns("build", "*.json", "*.md")
    _write(folder / "small/Small.sol", (HERE.parent / "examples/reentrancy/Vulnerable.sol").read_text())
    _write(folder / "importer/Shares.sol", HEADER + IMPORTER)
    for copy in ("importer/openzeppelin", "openzeppelin/src"):
        shutil.copytree(packages / "@openzeppelin/contracts", folder / copy, ignore=only_solidity)
    shutil.copytree(packages / "solady/src", folder / "solady/src")
    for project in ("openzeppelin", "solady"):
        _write(folder / project / "foundry.toml", FOUNDRY_TOML)
    shutil.copytree(packages / "@uniswap/v4-core", folder / "v4-core", ignore=shutil.ignore_patterns("out"))
    return {
        "small": Input(folder / "small", "Small.sol"),
        "importer": Input(folder / "importer", "Shares.sol"),
        "openzeppelin": Input(folder / "openzeppelin"),
        "solady": Input(folder / "solady"),
        "v4-core": Input(folder / "v4-core", release=UNISWAP_RELEASE),
    }


def many_files(folder: Path, count: int) -> Input:
    for number in range(count):
        _write(folder / f"Ledger{number}.sol", _ledger(f"Ledger{number}", range(number, number + 5)))
    return Input(folder)


def long_function(folder: Path, steps: int) -> Input:
    _write(folder / "Ledger.sol", _ledger("Ledger", range(steps)))
    return Input(folder)


def _ledger(name: str, steps: range) -> str:
    """Its constants differ from file to file, so that no score can be reused."""
    body = "".join(f"        if (amount > {n}) credit[msg.sender] += amount / {n + 1};\n" for n in steps)
    return f"""{HEADER}
contract {name} {{
    mapping(address => uint256) credit;

    function settle(uint256 amount) external {{
{body}        (bool sent, ) = msg.sender.call{{value: credit[msg.sender]}}("");
        require(sent);
        credit[msg.sender] = 0;
    }}
}}
"""


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
