"""One module for each report format. They register as any plugin's would."""

from importlib import import_module

from sc_mlscan.finding import ScanResult
from sc_mlscan.hookspecs import Reporter, hookimpl


def _reporter(name: str, module: str, help_text: str, takes_file: bool = True) -> Reporter:
    def render(result: ScanResult, show_all: bool) -> str:
        return str(import_module(f"{__name__}.{module}").render(result, show_all))

    return Reporter(name, help_text, render, takes_file)


@hookimpl
def sc_mlscan_reporters() -> list[Reporter]:
    return [
        _reporter("json", "slither_json", "write every finding in Slither's JSON schema"),
        _reporter("sarif", "sarif", "write SARIF 2.1.0, as GitHub code scanning reads it"),
        _reporter("html", "page", "write one self-contained page with excerpts and filters"),
        _reporter("checklist", "checklist", "print a Markdown checklist", takes_file=False),
    ]
