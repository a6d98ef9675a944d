"""A running compiler."""

import subprocess
import tempfile
import threading
from typing import IO, Any, Self

import orjson

from sc_mlscan.compiler import npm
from sc_mlscan.errors import ScanError

Json = dict[str, Any]


class CompilerFailure(ScanError):
    """The compiler crashed or ran out of time, so there is no output to read."""


class Solc:
    """One compiler for many standard-JSON inputs. Use it in a `with` block, from one thread at a time."""

    def __init__(self, version: str, timeout: float = 600) -> None:
        self.version = version
        self.timeout = timeout
        self._command = ["node", str(npm.WORKER), str(npm.fetch(version))]
        self._process: subprocess.Popen[bytes] | None = None
        self._log: IO[bytes] | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def compile(self, standard_json_input: Json) -> Json:
        """The compiler's output, errors included."""
        request = orjson.dumps(standard_json_input)
        if self._process is None:
            self._log = tempfile.TemporaryFile()  # noqa: SIM115
            self._process = subprocess.Popen(
                self._command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=self._log
            )
        process = self._process
        assert process.stdin and process.stdout
        timer = threading.Timer(self.timeout, process.kill)
        timer.daemon = True
        timer.start()
        try:
            process.stdin.write(len(request).to_bytes(4, "little") + request)
            process.stdin.flush()
            output: Json = orjson.loads(process.stdout.read(int.from_bytes(process.stdout.read(4), "little")))
            return output
        except (OSError, orjson.JSONDecodeError) as error:
            self.close()
            raise CompilerFailure(f"solc {self.version} crashed or ran out of time") from error
        except BaseException:
            self.close()
            raise
        finally:
            timer.cancel()

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            process.kill()
            process.communicate()
        if self._log:
            self._log.close()
