import json
import subprocess
import sysconfig
import time
from pathlib import Path

import pytest

from sc_mlscan.bulk.runner import read_journal

PLUGIN = '''
import os, time
from pathlib import Path
from sc_mlscan.detector import Detector, Needs
from sc_mlscan.finding import Confidence, Impact
from sc_mlscan.hookspecs import hookimpl

class Obedient(Detector):
    """Reports its input and its process; dies, or waits for the file `go`, when the input says so."""
    check = title = help = description = recommendation = "obedient"
    impact, confidence, needs = Impact.LOW, Confidence.LOW, Needs.BYTECODE_FILE

    def detect(self, context):
        order, here = context.target.content.decode(), Path(__file__).parent
        if order == "die":
            os._exit(3)
        if order == "wait":
            (here / f"waiting-{os.getpid()}").touch()
            while not (here / "go").exists():
                time.sleep(0.05)
        yield self.finding(order)

@hookimpl
def sc_mlscan_detectors():
    return [Obedient]
'''


class Bulk:
    """Runs `sc-mlscan-bulk` in a project that has a plugin whose behaviour each row chooses."""

    def __init__(self, project):
        self.project, self.site = project, project.root / "site"
        project.write("site/obedient.py", PLUGIN)
        project.write("site/obedient-1.dist-info/METADATA", "Name: obedient\nVersion: 1\n")
        project.write("site/obedient-1.dist-info/entry_points.txt", "[sc_mlscan]\nobedient = obedient\n")
        project.env["PYTHONPATH"] = str(self.site)

    def write(self, rows):
        self.project.write("corpus.jsonl", "".join(json.dumps(row) + "\n" for row in rows))

    def order(self, orders):
        """Returns the arguments that carry them out."""
        self.write({"id": number, "bytecode": order} for number, order in enumerate(orders))
        return "corpus.jsonl", "--no-slither", "--detect", "obedient"

    def run(self, *arguments, **options):
        return self.project.run("-o", "out.jsonl", *arguments, program="sc-mlscan-bulk", **options)

    def start(self, *arguments):
        command = [Path(sysconfig.get_path("scripts"), "sc-mlscan-bulk"), "-o", "out.jsonl", *arguments]
        return subprocess.Popen(
            command, cwd=self.project.root, env=self.project.environment(), stderr=subprocess.PIPE, text=True
        )

    def rows(self):
        rows = list(read_journal(self.project.root / "out.jsonl"))
        by_id = {row["id"]: row for row in rows}
        assert len(by_id) == len(rows), "a row is doubled"
        return by_id

    def echoes(self):
        """What the plugin reported for each order, in the corpus's order."""
        rows = self.rows()
        return [next((f["description"] for f in rows[str(n)]["findings"]), None) for n in range(len(rows))]

    def waiting_worker(self):
        """The process id of the worker that has met the order to wait."""
        for _ in range(1200):
            for marker in self.site.glob("waiting-*"):
                return int(marker.name.removeprefix("waiting-"))
            time.sleep(0.1)
        pytest.fail("no worker reached the order to wait")

    def release(self):
        (self.site / "go").touch()


@pytest.fixture
def bulk(project):
    bulk = Bulk(project)
    yield bulk
    bulk.release()
