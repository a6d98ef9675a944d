import json
import subprocess
import sys
import zipfile


def test_a_wheel_and_a_git_url_install_and_scan(project, vault, snapshot, tmp_path):
    def run(*command):
        done = subprocess.run(command, cwd=project.root, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def checks():
        report = json.loads(run(environment / "bin/sc-mlscan", "--no-cache", "--fail-none", "--json", "-"))
        return {finding["check"] for finding in report["results"]["detectors"]}

    environment = tmp_path / "environment"
    pip = (sys.executable, "-m", "pip", "--python", environment / "bin/python")
    run(sys.executable, "-m", "venv", "--without-pip", environment)
    run("git", "clone", snapshot, tmp_path / "clone")
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", tmp_path, tmp_path / "clone")
    (wheel,) = tmp_path.glob("*.whl")
    packaged = zipfile.ZipFile(wheel).infolist()
    tracked = run("git", "-C", snapshot, "ls-files", "sc_mlscan", "plugins").splitlines()
    assert {name.removeprefix("plugins/") for name in tracked} <= {member.filename for member in packaged}
    assert sum(member.file_size for member in packaged if "/model/" in member.filename) <= 25_000_000

    run(*pip, "install", "--no-compile", wheel)
    installed = {package["name"].lower() for package in json.loads(run(*pip, "list", "--format=json"))}
    assert not {name for name in installed if name.startswith(("torch", "tensorflow"))}
    assert {"reentrancy-eth", "ml-reentrancy"} <= checks()

    run(*pip, "uninstall", "--yes", "sc-mlscan")
    run(*pip, "install", "--no-compile", f"git+{snapshot.as_uri()}")
    assert {"reentrancy-eth", "ml-reentrancy"} <= checks()
