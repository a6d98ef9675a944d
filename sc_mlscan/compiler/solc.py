"""A running compiler."""

import os
import signal
import subprocess
import tempfile
import threading
from contextlib import suppress
from pathlib import Path
from typing import Self

import orjson

from sc_mlscan.compiler import native, supply
from sc_mlscan.compiler.releases import Release
from sc_mlscan.compiler.standard_json import Json, as_ascii, errors_in
from sc_mlscan.compiler.store import Program
from sc_mlscan.errors import ScanError


class CompilerFailure(ScanError):
    """The compiler gave no output that can be read."""


class CompilerTimeout(CompilerFailure):
    pass


def time_limit() -> float:
    text = os.environ.get("SC_MLSCAN_SOLC_TIMEOUT") or "900"
    with suppress(ValueError):
        if 0 < float(text) <= threading.TIMEOUT_MAX:
            return float(text)
    raise ScanError(f"SC_MLSCAN_SOLC_TIMEOUT must be a positive number of seconds, not {text!r}")


class Solc:
    """One compiler for many standard-JSON inputs, fetched when first needed.

    One thread at a time may compile. Leaving the `with` block, in any thread, stops the compiler for good.
    """

    def __init__(self, release: Release | str, timeout: float | None = None) -> None:
        self.release = Release(release) if isinstance(release, str) else release
        self.version = self.release.version
        self.timeout = timeout or time_limit()
        self._program = native.program(self.release.executable) if self.release.executable else None
        self._process: subprocess.Popen[bytes] | None = None
        self._others: dict[str, Solc] = {}
        self._lock = threading.RLock()
        self._unavailable: ScanError | None = None
        self._ended = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._ended = True
            self.close()
            for other in self._others.values():
                other.__exit__()

    def other(self, version: str) -> "Solc":
        """A compiler of another release, which ends with this one."""
        with self._lock:
            other = self._others.setdefault(version, Solc(version, self.timeout))
            other._ended = self._ended
            return other

    def start(self) -> None:
        """Let an installed compiler load while the caller does something else."""
        self._program = self._program or supply.installed().get(self.version)
        if self._program and self._program.resident:
            with suppress(ScanError):  # compile() meets it again, and reports it
                self._running(self._program)

    def compile(self, standard_json_input: Json) -> Json:
        """The compiler's output, errors included. After a failure, the next call gets a fresh process."""
        output = self._ask(standard_json_input)
        # solc cuts a long line that a warning quotes, even in mid-character, and then cannot write it.
        if any(error["message"].startswith("Error writing output JSON") for error in errors_in(output)):
            return self._ask(as_ascii(standard_json_input))
        return output

    def _ask(self, standard_json_input: Json) -> Json:
        program = self._fetch()
        request = orjson.dumps(standard_json_input)
        process = self._running(program)
        expired = threading.Event()

        def expire() -> None:
            expired.set()
            _kill(process)

        timer = threading.Timer(self.timeout, expire)
        timer.daemon = True
        answered = False
        try:
            timer.start()
            output: Json = orjson.loads(
                _exchange(process, request, program.resident).decode(errors="replace")
            )
            answered = True
            return output
        except (OSError, ValueError) as error:
            if expired.is_set():
                limit = f"{self.timeout:g} s (SC_MLSCAN_SOLC_TIMEOUT)"
                raise CompilerTimeout(f"solc {self.version} passed its time limit of {limit}") from error
            if "depth limit" in str(error):
                raise CompilerFailure("its syntax tree is nested more than 1,024 levels deep") from error
            raise CompilerFailure(f"solc {self.version} crashed{_last_words(process)}") from error
        finally:
            timer.cancel()
            if not (answered and program.resident):
                self.close()

    def close(self) -> None:
        """Stop the process. Outside a finished `with` block, the next input starts another."""
        with self._lock:
            process, self._process = self._process, None
        if process:
            _kill(process)
            process.wait()
            for pipe in filter(None, (process.stdin, process.stdout, process.stderr)):
                with suppress(OSError):
                    pipe.close()

    def _fetch(self) -> Program:
        if self._unavailable or self._ended:
            raise self._unavailable or ScanError(f"solc {self.version} was stopped")
        try:
            self._program = self._program or supply.program(self.version)
        except ScanError as error:
            self._unavailable = error  # an unreachable server is waited for once
            raise
        return self._program

    def _running(self, program: Program) -> subprocess.Popen[bytes]:
        with self._lock:
            if self._ended:
                raise ScanError(f"solc {self.version} was stopped")
            if self._process is None:
                self._process = _spawn(program)
            return self._process


def _spawn(program: Program) -> subprocess.Popen[bytes]:
    environment = dict(os.environ, NODE_NO_WARNINGS="1")
    environment.pop("NODE_EXTRA_CA_CERTS", None)  # reading them is a quarter of a small compilation
    log = tempfile.TemporaryFile()  # noqa: SIM115 - unlike a pipe, it never fills up
    try:
        process = subprocess.Popen(
            program.command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=log,
            cwd=Path(__file__).parent,  # a native solc reads files from here on request
            env=environment,
            start_new_session=not program.resident,  # it may be a wrapper with children of its own
        )
    except OSError as error:
        log.close()
        raise ScanError(f"cannot run {program.command[0]}: {error.strerror}") from error
    process.stderr = log
    return process


def _kill(process: subprocess.Popen[bytes]) -> None:
    if os.name == "posix" and process.returncode is None:
        with suppress(OSError):  # it leads no group
            os.killpg(process.pid, signal.SIGKILL)
    process.kill()


def _exchange(process: subprocess.Popen[bytes], request: bytes, resident: bool) -> bytes:
    assert process.stdin and process.stdout
    if not resident:
        with process.stdin:
            process.stdin.write(request)
        return process.stdout.read()
    process.stdin.write(len(request).to_bytes(4, "little") + request)
    process.stdin.flush()
    return process.stdout.read(int.from_bytes(process.stdout.read(4), "little"))


def _last_words(process: subprocess.Popen[bytes]) -> str:
    assert process.stderr
    with suppress(ValueError):  # closed by another thread
        process.stderr.seek(0)
        if words := " ".join(process.stderr.read(200).decode(errors="replace").split()):
            return f": {words}"
    return ""
