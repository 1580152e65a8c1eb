"""Ties the towns of a drafted mapping to those that the destination has already, so that no town comes twice."""

import io
from collections import defaultdict
from collections.abc import Mapping
from datetime import UTC, datetime

from gastgraph.settings import Destination
from gastgraph.storage.editing import parse_for_editing
from kg_pipeline.mapping.functions.text import slug
from kg_pipeline.onboarding.yarrrml import BASE
from kg_pipeline.reader import current_release_id, open_release

_NAMES = "SELECT ?town ?name { ?town a schema:City ; schema:name|schema:alternateName ?name }"


def known_towns(destination: Destination) -> dict[str, str]:
    """The served towns by the key that a draft would give them. One that has the id of a draft needs no help.

    That a town has the key is not enough: it may have it from a source that is about to be removed.
    """
    if not current_release_id(destination.state):
        return {}
    release, towns = open_release(destination.state), defaultdict(set)
    for town, name in release.select(_NAMES, datetime.now(UTC)):
        towns[f"town/{slug(name.value)}"].add(town.value)
    return {key: min(of) for key, of in sorted(towns.items()) if len(of) == 1 and of != {BASE + key}}


def tied_to(towns: Mapping[str, str], mapping: str) -> str:
    if not towns:
        return mapping
    yaml, document = parse_for_editing(mapping.encode())
    if not (rule := document["mappings"].get("town")):
        return mapping
    parameters = [["value", rule["s"].removeprefix("ex:")], ["table", dict(towns)]]
    rule["po"].append({"p": "owl:sameAs", "o": {"function": "fn:lookup", "type": "iri", "parameters": parameters}})
    yaml.dump(document, text := io.StringIO())
    return text.getvalue()
