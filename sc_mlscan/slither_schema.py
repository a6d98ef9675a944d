"""One finding to and from Slither's JSON."""

from collections.abc import Mapping
from operator import index
from typing import Any

from sc_mlscan.bug_class import BugClass
from sc_mlscan.finding import Confidence, Element, Finding, Impact, Location

# Slither writes `parent` for these even when it is null.
_HAVE_PARENT = frozenset(("variable", "function", "enum", "struct", "event", "custom_error", "node"))


def finding_to_json(finding: Finding) -> dict[str, Any]:
    fields: dict[str, Any] = {
        "elements": [_element_to_json(element) for element in finding.elements],
        "description": finding.description,
        "markdown": finding.markdown,
        "first_markdown_element": finding.first_markdown_element,
        "id": finding.id,
        "check": finding.check,
        "impact": finding.impact.value,
        "confidence": finding.confidence.value,
        "reference": finding.reference,
    }
    additional = dict(finding.additional_fields)
    if finding.probability is not None:
        additional["probability"] = finding.probability
    if additional:
        fields["additional_fields"] = additional
    return fields


def finding_from_json(
    fields: Mapping[str, Any], bug_class: BugClass | None = None, rejected: bool = False
) -> Finding:
    """Raises KeyError, TypeError, AttributeError or ValueError for anything but a finding."""
    additional = dict(fields.get("additional_fields", {}))
    probability = additional.pop("probability", None)
    return Finding(
        check=str(fields["check"]),
        impact=Impact(fields["impact"]),
        confidence=Confidence(fields["confidence"]),
        id=str(fields["id"]),
        description=str(fields["description"]),
        markdown=str(fields["markdown"]),
        first_markdown_element=str(fields.get("first_markdown_element", "")),
        elements=tuple(_element_from_json(element) for element in fields["elements"]),
        reference=str(fields.get("reference", "")),
        additional_fields=additional,
        bug_class=bug_class,
        rejected=rejected,
        probability=None if probability is None else float(probability),
    )


def _element_to_json(element: Element) -> dict[str, Any]:
    mapping = vars(element.location) | {"lines": list(element.location.lines)}
    fields: dict[str, Any] = {"type": element.type, "name": element.name, "source_mapping": mapping}
    specific = dict(element.type_specific_fields)
    if element.parent or element.type in _HAVE_PARENT:
        specific = {"parent": element.parent and _element_to_json(element.parent)} | specific
    if specific:
        fields["type_specific_fields"] = specific
    if element.additional_fields:
        fields["additional_fields"] = dict(element.additional_fields)
    return fields


def _element_from_json(fields: Mapping[str, Any]) -> Element:
    specific = dict(fields.get("type_specific_fields", {}))
    parent = specific.pop("parent", None)
    return Element(
        type=str(fields["type"]),
        name=str(fields["name"]),
        location=location_from_json(fields["source_mapping"]),
        parent=_element_from_json(parent) if parent else None,
        type_specific_fields=specific,
        additional_fields=dict(fields.get("additional_fields", {})),
    )


def location_from_json(mapping: Mapping[str, Any]) -> Location:
    """Slither leaves out most fields where an element has no place in the source."""
    return Location(
        start=int(mapping.get("start", 0)),
        length=int(mapping.get("length", 0)),
        filename_relative=str(mapping.get("filename_relative") or ""),
        filename_absolute=str(mapping.get("filename_absolute") or ""),
        filename_short=str(mapping.get("filename_short") or ""),
        is_dependency=mapping.get("is_dependency", False),
        lines=tuple(map(index, mapping.get("lines", ()))),  # a contract lists every line; `int` is slower
        starting_column=int(mapping.get("starting_column", 0)),
        ending_column=int(mapping.get("ending_column", 0)),
    )
