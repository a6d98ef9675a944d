"""`--html`: one page that needs no other file and no network."""

import base64
import hashlib
from collections.abc import Iterable
from html import escape
from importlib.resources import files

from sc_mlscan.finding import Impact, ScanResult
from sc_mlscan.report.entries import Entry, Overview, gap_text, overview
from sc_mlscan.report.escaping import printable_lines
from sc_mlscan.report.excerpt import Line, excerpt, highlight

_NO_CLASS = "other"


def render(result: ScanResult, show_all: bool) -> str:
    view = overview(result, show_all)
    style, script = (files(__package__).joinpath(name).read_text("utf-8") for name in ("page.css", "page.js"))
    policy = f"default-src 'none'; style-src '{_hash(style)}'; script-src '{_hash(script)}'"
    notes = "".join(f'<p class="note">{_text(note)}</p>' for note in view.notes)
    sections = "\n".join(
        f"<section><h2>{_text(name or 'No particular file')}</h2>\n"
        + "\n".join(_article(entry, excerpt(entry, result.sources)) for entry in entries)
        + "</section>"
        for name, entries in view.by_file().items()
    )
    return f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>sc-mlscan report</title>
<style>{style}</style>
</head>
<body>
<header><h1>sc-mlscan report</h1><p>{_text(view.headline)}</p>{notes}</header>
{_gaps(view)}
{_filters(view.entries)}
<main>
{sections}
</main>
<script>{script}</script>
</body>
</html>
"""


def _gaps(view: Overview) -> str:
    items = "".join(f"<li>{_text(gap_text(gap))}</li>" for gap in view.result.gaps)
    return items and f'<aside class="gaps"><strong>{view.gap_heading}</strong><ul>{items}</ul></aside>'


def _facets(entry: Entry) -> dict[str, list[str]]:
    return {
        "impact": [entry.lead.impact],
        "class": [entry.lead.bug_class or _NO_CLASS],
        "detector": entry.checks,
    }


def _filters(entries: list[Entry]) -> str:
    if not entries:
        return ""
    facets = [_facets(entry) for entry in entries]
    menus = []
    for name in facets[0]:
        values = {value for each in facets for value in each[name]}
        ordered: Iterable[str] = (
            [each for each in Impact if each in values] if name == "impact" else sorted(values)
        )
        options = '<option value="">all</option>' + "".join(f"<option>{_text(v)}</option>" for v in ordered)
        menus.append(f'<label>{name.title()} <select name="{name}">{options}</select></label>')
    return f"<form>{''.join(menus)}<output></output></form>"


def _article(entry: Entry, code: list[Line]) -> str:
    data = " ".join(f'data-{name}="{_text(" ".join(values))}"' for name, values in _facets(entry).items())
    subject = f" <code>{_text(entry.subject.label)}</code>" if entry.subject else ""
    wording = "".join(f'<p class="wording">{_text(f.description)}</p>' for f in entry.distinct_findings())
    rows = "".join(map(_row, code))
    listing = rows and f'<div class="code"><table>{rows}</table></div>'
    fix = entry.fix and f"<p><strong>Fix:</strong> {_text(entry.fix)}</p>"
    heading = f'<h3><span class="impact">{entry.lead.impact}</span> {_text(entry.title)}{subject}</h3>'
    verdict = f'<p class="note">{_text(entry.verdict)}</p>'
    return f"<article {data}>{heading}{verdict}{wording}{listing}{fix}</article>"


def _row(line: Line) -> str:
    pieces = (
        f'<span class="{k}">{escape(text)}</span>' if k else escape(text) for k, text in highlight(line.text)
    )
    marked = ' class="marked"' * line.marked
    return f"<tr{marked}><th>{line.number or '&#8942;'}</th><td>{''.join(pieces)}</td></tr>"


def _text(text: str) -> str:
    return escape("\n".join(printable_lines(text)))


def _hash(text: str) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()
