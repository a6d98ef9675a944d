import signal
import subprocess
import time

import psutil
import pytest

BOTH = ("--detect", "reentrancy-eth,everything,other")


def other_check(body, needs="Needs.AST"):
    return f"""
    class Other(Base):
        check, needs = "other", {needs}

        def detect(self, context):
            {body}
    """


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("import nowhere", "No module named 'nowhere'"),
        ("raise SystemExit(0)", "SystemExit"),
        ("class Nameless(Base): pass", "Nameless does not declare check"),
        ("class Spaced(Base): check = 'a b'", "may hold only letters"),
        ("class Twin(Base): check = 'everything'", "already belongs to sample"),
        ("class Thief(Base): check = 'reentrancy-eth'", "already belongs to"),
    ],
)
def test_a_plugin_that_fails_to_load_is_named(project, vault, install_plugin, code, cause):
    install_plugin(code)
    run = project.scan("--detect", "reentrancy-eth,everything")
    assert run.status == 2
    assert "sample: the plugin failed to load" in run.stderr
    assert cause in run.stderr
    assert run.checks == {"reentrancy-eth"}


@pytest.mark.parametrize(
    ("body", "message", "survivors"),
    [
        ("1 / 0", "sample: other crashed: ZeroDivisionError", {"everything"}),
        ("return [{}]", "gave a dict", {"everything"}),
        ("raise ScanError('no weights')", "sample: no weights", {"everything"}),
        ("yield Gap('sample', 'too long', 'Vault.sol')", "too long", {"everything"}),
        ("os.abort()", "sample: the plugin's process died", set()),
    ],
)
def test_a_check_that_fails_is_named(project, vault, install_plugin, body, message, survivors):
    install_plugin(other_check(body))
    run = project.scan(*BOTH, "--fail-none")
    assert run.status == 2
    assert message in run.stderr
    assert run.checks == {"reentrancy-eth"} | survivors


def test_a_dead_worker_is_replaced_for_the_next_input(project, install_plugin):
    body = 'yield ml_finding(self, selector_element(context.target, "0x12345678", 4, 8), 0.5)'
    install_plugin(
        other_check(f"context.target.content == b'ff' and os.abort(); {body}", "Needs.BYTECODE_FILE")
    )
    for name, code in {"a.hex": "ff", "b.hex": "ff", "c.hex": "6080"}.items():
        project.write(name, code)
    project.write("multiprocessing.py", "raise SystemExit('a new worker ran the scanned project')")
    run = project.scan("a.hex", "b.hex", "c.hex", "--detect", "other", "--jobs", "2")
    assert run.status == 2
    assert [finding["description"] for finding in run.findings] == [
        "Sample in 0x12345678 (c.hex, bytes 4-11)\n"
    ]


def test_checks_share_a_computation_and_cannot_print_into_the_report(project, vault, install_plugin):
    install_plugin("""
    def infer(context):
        print("thinking")
        note(sorted(context.checks))
        return []

    class First(Base):
        check = "first"
        def detect(self, context):
            return context.shared(infer)

    class Second(Base):
        check = "second"
        detect = First.detect
    """)
    run = project.scan("--detect", "first,second")
    assert (run.status, run.findings) == (0, [])
    assert (project.root / "notes.txt").read_text() == "['first', 'second']\n"


@pytest.mark.parametrize("padding", [0, 200_000], ids=["one compiler", "code generated apart"])
def test_stack_too_deep_costs_only_that_contracts_code(project, vault, install_plugin, padding):
    project.write("Padding.sol", "pragma solidity 0.8.28;" + "\n" * padding)
    names = [f"a{number}" for number in range(20)]
    project.write(
        "Deep.sol",
        f"pragma solidity 0.8.28; contract Deep {{ function f(uint {', uint '.join(names)}) external view "
        f"{{ require(block.timestamp > {' + '.join(names)}); }} }}",
    )
    body = "note([code.contract for code in context.compilation.runtime_codes]); return []"
    install_plugin(other_check(body, "Needs.RUNTIME_CODE"))
    run = project.scan("--detect", "timestamp,other", env={"SOLC_VERSION": "0.8.28"})
    assert (run.status, run.checks) == (2, {"timestamp"})
    assert "no bytecode for Deep: Stack too deep" in run.stderr
    assert (project.root / "notes.txt").read_text() == "['Vault']\n"


def test_slithers_findings_carry_the_models_probability_and_rank_by_it(project, install_plugin):
    bodies = "".join(
        f"function {name}() external view {{ require(block.timestamp > 1); }}\n" for name in "abcd"
    )
    project.write("Clock.sol", f"pragma solidity 0.8.28; contract Clock {{\n{bodies}}}")
    install_plugin("""
    class Other(Base):
        check = "other"
        def detect(self, context):
            for function in functions(context):
                yield Assessment(function.location, BugClass.REENTRANCY, 0.99, False)
                if score := {"a": 0.1, "c": 0.6, "d": 0.8}.get(function.name):
                    yield Assessment(function.location, BugClass.TIME_MANIPULATION, score, score < 0.5)
    """)
    findings = project.scan("--detect", "timestamp,other").findings
    ranked = [(f["elements"][0]["name"], f.get("additional_fields", {}).get("probability")) for f in findings]
    assert ranked == [("d", 0.8), ("c", 0.6), ("b", None), ("a", 0.1)]
    assert "Clock.a()" not in project.run("--detect", "timestamp,other").output
    assert "Clock.a()" in project.run("--detect", "timestamp,other", "--fail-low").output


def test_a_plugin_adds_a_report_format(project, vault, install_plugin):
    install_plugin("""
    @hookimpl
    def sc_mlscan_reporters():
        return [Reporter(name, "", lambda result, _: str(len(result.findings))) for name in ("count", "json")]
    """)
    run = project.run("--detect", "everything", "--count", "-")
    assert (run.stdout, run.stderr) == ("2", "sample: the option --json is already taken\n")


def test_a_deep_syntax_tree_reaches_the_workers(project, install_plugin):
    install_plugin()
    total = " + ".join(["a"] * 495)
    project.write(
        "Sum.sol", f"pragma solidity 0.8.28; function sum(uint a) pure returns (uint) {{ return {total}; }}"
    )
    run = project.scan("--detect", "everything,timestamp")
    assert (run.stderr, run.checks) == ("", {"everything"})


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_scan_leaves_no_process_and_no_report(project, vault, install_plugin, stop):
    install_plugin(other_check("note('running'); time.sleep(600)"))
    command = ["sc-mlscan", *BOTH, "--json", "out.json"]
    scanner = psutil.Popen(
        command,
        cwd=project.root,
        env=project.environment(),
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job inherits "ignore"
    )
    while not (project.root / "notes.txt").exists() and scanner.poll() is None:
        time.sleep(0.05)
    children = scanner.children(recursive=True)
    scanner.send_signal(stop)
    assert scanner.communicate(timeout=60)[1] == b""
    assert scanner.returncode == 130
    assert children
    assert not any(child.is_running() for child in children)
    assert {path.name for path in project.root.iterdir()} == {"Vault.sol", "notes.txt"}
