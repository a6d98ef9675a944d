"""Which files hold a contract that inherits from one in a given file. No compiler runs for this."""

from collections import defaultdict
from collections.abc import Mapping

from sc_mlscan.compiler.source_set import ImportGraph, Source, reach


def with_heirs(changed: set[str], sources: Mapping[str, Source]) -> set[str]:
    graph = ImportGraph(sources)
    importers = sorted(graph.with_importers(changed) & sources.keys())
    aliases, mentions = defaultdict(list), defaultdict(list)
    for name in importers:
        for original, alias in sources[name].directives.aliases:
            aliases[original].append(alias)
        for contract in sources[name].directives.contracts:
            for word in contract.header_words:
                mentions[word].append((name, contract.name))
    pending = [
        (name, each.name) for name in changed & sources.keys() for each in sources[name].directives.contracts
    ]
    found = set(pending)
    while pending:
        home, contract_name = pending.pop()
        candidates = {
            heir for word in reach([contract_name], aliases.__getitem__) for heir in mentions[word]
        } - found
        can_see = graph.with_importers([home]) if candidates else set()
        heirs = [heir for heir in candidates if heir[0] in can_see]
        found.update(heirs)
        pending += heirs
    return changed | {name for name, _ in found}
