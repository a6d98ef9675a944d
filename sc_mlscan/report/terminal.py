"""The default report: entries grouped by file, worst first, then a summary."""

from typing import TextIO

from rich.console import Console

from sc_mlscan.finding import ScanResult
from sc_mlscan.report.entries import Entry, Overview, counted, gap_text, overview
from sc_mlscan.report.escaping import printable_lines
from sc_mlscan.report.excerpt import Line, excerpt
from sc_mlscan.report.screen import IMPACT_STYLES, Screen, open_console

_INDENT = 2
_MOST_DESCRIPTION_LINES = 12


def print_report(
    result: ScanResult, show_all: bool = False, brief: bool = False, file: TextIO | None = None
) -> None:
    """`brief` leaves out the counts of folded and suppressed findings, so that a clean scan is one line."""
    draw_report(open_console(file), result, show_all, brief)


def draw_report(console: Console, result: ScanResult, show_all: bool = False, brief: bool = False) -> None:
    screen, view = Screen(console), overview(result, show_all)
    for name, entries in view.by_file().items():
        screen.heading(name or "No particular file")
        screen.line()
        for entry in entries:
            _draw_entry(screen, entry, excerpt(entry, result.sources), show_all)
    if result.gaps:
        _draw_gaps(screen, view)
    _draw_summary(screen, view, brief)
    screen.show()


def _draw_entry(screen: Screen, entry: Entry, code: list[Line], show_all: bool) -> None:
    colour = IMPACT_STYLES[entry.lead.impact]
    screen.paragraph(entry.title, "bold", label=(f"{entry.lead.impact}: ", f"bold {colour}"))
    screen.paragraph(entry.verdict, "cyan", indent=_INDENT)
    screen.line()
    wording = [line for finding in entry.distinct_findings() for line in printable_lines(finding.description)]
    shown = wording if show_all else wording[:_MOST_DESCRIPTION_LINES]
    for line in shown:
        screen.paragraph(line, indent=_INDENT)
    if hidden := len(wording) - len(shown):
        screen.paragraph(f"... and {counted(hidden, 'more line')} with --show-all", "dim", indent=2 * _INDENT)
    screen.line()
    if code:
        _draw_excerpt(screen, code, colour)
        screen.line()
    if entry.fix:
        screen.paragraph(entry.fix, label=("Fix: ", "bold"), indent=_INDENT)
        screen.line()


def _draw_excerpt(screen: Screen, code: list[Line], colour: str) -> None:
    digits = len(str(code[-1].number))
    margin = " " * _INDENT
    blank_gutter = f"{margin}  {'':{digits}} "
    for number, text, marked in code:
        if number is None:
            screen.line((f"{blank_gutter}:", "dim"))
            continue
        gutter = (
            f"{margin}{'>' if marked else ' '} {number:{digits}} ",
            f"bold {colour}" if marked else "dim",
        )
        for piece in screen.fold(screen.code(text), screen.width - len(blank_gutter) - 2):
            piece.stylize("bold" if marked else "")
            screen.line(gutter, (screen.bar, "dim"), " " if piece else "", piece)
            gutter = (blank_gutter, "")


def _draw_gaps(screen: Screen, view: Overview) -> None:
    screen.heading(view.gap_heading, "bold yellow" if view.result.complete else "bold red")
    screen.line()
    for gap in view.result.gaps:
        first, *rest = printable_lines(gap_text(gap))
        screen.paragraph(f"- {first}", indent=_INDENT)
        for line in rest:  # not wrapped: the compiler points at a column
            screen.line(f"    {line}".rstrip())
    screen.line()


def _draw_summary(screen: Screen, view: Overview, brief: bool) -> None:
    if view.entries:
        colour = IMPACT_STYLES[view.entries[0].lead.impact]
    else:
        colour = "yellow" if view.result.gaps or not view.result.files else "green"
    screen.paragraph(view.headline, f"bold {colour}")
    for note in () if brief else view.notes:
        screen.paragraph(note, "dim")
