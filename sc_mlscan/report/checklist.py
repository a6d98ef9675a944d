"""`--checklist`: Markdown in the layout of Slither's, one box to tick for each entry."""

from collections import defaultdict
from itertools import count

from sc_mlscan.finding import ScanResult
from sc_mlscan.report.entries import Entry, counted, gap_text, overview
from sc_mlscan.report.escaping import markdown_text, printable
from sc_mlscan.report.markdown import description_lines


def render(result: ScanResult, show_all: bool) -> str:
    view = overview(result, show_all)
    by_check: dict[str, list[Entry]] = defaultdict(list)
    for entry in view.entries:
        by_check[_text(entry.lead.check)].append(entry)
    blocks = ["# Summary", " ".join(map(_text, [view.headline, *view.notes]))]
    if result.gaps:
        blocks += [f"**{view.gap_heading}:**", "\n".join(f"- {_text(gap_text(gap))}" for gap in result.gaps)]
    contents = (
        f"* [{check}](#{check}) ({counted(len(entries), 'result')}) ({entries[0].lead.impact})"
        for check, entries in by_check.items()
    )
    blocks.append("\n".join(contents))
    numbers = count()
    for check, entries in by_check.items():
        first = entries[0]
        blocks += [f"## {check}", f"Impact: {first.lead.impact}\nConfidence: {first.lead.confidence}"]
        blocks += [_item(next(numbers), entry) for entry in entries]
        blocks.append(first.fix and f"Fix: {_text(first.fix)}")
    return "\n\n".join(filter(None, blocks)) + "\n"


def _item(number: int, entry: Entry) -> str:
    lines = [f"- [ ] ID-{number}: {_text(entry.verdict)}"]
    for finding in entry.distinct_findings():
        lines += ["", *(f"  {line}" for line in description_lines(finding))]
    return "\n".join(lines)


def _text(text: str) -> str:
    return markdown_text(printable(" ".join(text.split())))
