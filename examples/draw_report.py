"""Redraw the README's picture, docs/report.svg, from a real scan."""

import io
import os
import re
from pathlib import Path

from rich.console import Console
from rich.terminal_theme import TerminalTheme

from sc_mlscan.report.terminal import draw_report
from sc_mlscan.scan import scan

ROOT = Path(__file__).resolve().parent.parent
COLOURS = ("12151b", "ff7b72", "6fcf85", "e8b04b", "79b1ff", "d2a8ff", "6ed0e5", "e3e7ee")

if __name__ == "__main__":
    os.chdir(ROOT / "examples/reentrancy")
    result = scan(["Vulnerable.sol"])
    if not result.complete:
        raise SystemExit(f"the scan is incomplete: {result.gaps}")
    console = Console(file=io.StringIO(), record=True, width=80, color_system="truecolor")
    draw_report(console, result)
    palette = [tuple(bytes.fromhex(colour)) for colour in COLOURS]
    theme = TerminalTheme(palette[0], palette[-1], palette)
    picture = console.export_svg(title="sc-mlscan Vulnerable.sol", theme=theme, unique_id="report")
    # Rich asks for a web font, which an image may not load.
    picture = re.sub(r"\s*@font-face {.*?}", "", picture, flags=re.DOTALL)
    (ROOT / "docs/report.svg").write_text(picture, encoding="utf-8")
