"""`--list-detectors`, `--explain` and docs/checks.md, all from the checks' own metadata."""

from collections.abc import Iterable
from textwrap import dedent
from typing import TextIO

from sc_mlscan.detector import Detector
from sc_mlscan.report.entries import plain_prose
from sc_mlscan.report.escaping import printable
from sc_mlscan.report.screen import IMPACT_STYLES, Screen, open_console

_PAGE_START = """\
# Checks

These are the learned checks. `sc-mlscan --explain CHECK` prints the same text, for Slither's checks too,
and `sc-mlscan --list-detectors` lists them all.

<!-- Generated from the detector classes: python -m sc_mlscan.report.explain > docs/checks.md -->

| check | impact | confidence | finds |
|---|---|---|---|"""


def print_detectors(detectors: Iterable[type[Detector]], file: TextIO | None = None) -> None:
    screen = Screen(open_console(file))
    ranked = sorted(detectors, key=lambda each: (each.impact.rank, each.check))
    width = max((len(each.check) for each in ranked), default=0) + 2
    for impact, colour in IMPACT_STYLES.items():
        if group := [each for each in ranked if each.impact is impact]:
            screen.heading(f"{impact} impact", f"bold {colour}")
            for each in group:
                text = f"{plain_prose(each.help)} ({each.confidence.lower()} confidence)"
                screen.paragraph(text, label=(printable(each.check).ljust(width), "bold"))
            screen.line()
    screen.paragraph("--explain CHECK says more about one.", "dim")
    screen.show()


def print_explanation(detector: type[Detector], file: TextIO | None = None) -> None:
    screen = Screen(open_console(file))
    screen.heading(f"{detector.check}: {detector.title}")
    screen.paragraph(_rating(detector), IMPACT_STYLES[detector.impact])
    for paragraph in detector.description.strip().split("\n\n"):
        screen.line()
        screen.paragraph(plain_prose(paragraph))
    for heading, code in _samples(detector).items():
        screen.line()
        screen.line((f"{heading}:", "bold"))
        for line in code.splitlines():
            screen.line(screen.code(printable(f"    {line}".expandtabs(4).rstrip())))
    screen.line()
    screen.paragraph(plain_prose(detector.recommendation), label=("Fix: ", "bold"))
    screen.paragraph(detector.reference, label=("See: ", "bold"))
    screen.show()


def checks_page() -> str:
    from sc_mlscan.registry import load_plugins

    plugins = load_plugins().detectors().values()
    detectors = [each for plugin in plugins for each in plugin if each.check.startswith("ml-")]
    detectors.sort(key=lambda each: (each.bug_class is None, each.bug_class, len(each.check)))
    lines = [_PAGE_START]
    lines += [f"| [`{d.check}`](#{d.check}) | {d.impact} | {d.confidence} | {d.help} |" for d in detectors]
    for each in detectors:
        lines += [
            "",
            f"## {each.check}",
            "",
            f"**{each.title}.** {_rating(each)}",
            "",
            each.description.strip(),
        ]
        for heading, code in _samples(each).items():
            lines += ["", f"{heading}:", "", "```solidity", code, "```"]
        lines += ["", f"**Fix:** {each.recommendation.strip()}"]
    return "\n".join(lines) + "\n"


def _rating(detector: type[Detector]) -> str:
    return f"{detector.impact} impact, {detector.confidence.lower()} confidence."


def _samples(detector: type[Detector]) -> dict[str, str]:
    samples = {"Before" if detector.after else "Example": detector.before, "After": detector.after}
    return {heading: dedent(code).strip("\n").rstrip() for heading, code in samples.items() if code}


if __name__ == "__main__":
    print(checks_page(), end="")
