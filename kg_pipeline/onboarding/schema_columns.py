"""A schema.org file as a dataset: columns for its properties and, apart from them, its named features."""

from collections import defaultdict
from pathlib import Path
from typing import Any

from kg_pipeline.formats.schema_org.records import FEATURES, TIMES, Node
from kg_pipeline.formats.schema_org.terms import listed
from kg_pipeline.formats.schema_org.things import are_schema_org, read_nodes, schema_things
from kg_pipeline.mapping.values import lexical
from kg_pipeline.onboarding.columns import SCHEMA_ORG, Dataset, Feature, columns_of
from kg_pipeline.onboarding.json_columns import leaves
from kg_pipeline.onboarding.vocabulary import Vocabulary


def schema_datasets(file: Path, vocabulary: Vocabulary) -> list[Dataset]:
    """One, or none if the file's records are of another vocabulary."""
    records = schema_things(document := read_nodes(file))
    if not are_schema_org(records, document):
        return []
    plain = ({key: value for key, value in record.items() if key not in (FEATURES, TIMES)} for record in records)
    columns = columns_of(leaves(record, (), "", vocabulary) for record in plain)
    return [Dataset(file, SCHEMA_ORG, len(records), columns, iterator="$[*]", features=_features(records))]


def _features(records: list[Node]) -> list[Feature]:
    """The commonest first. Spellings such as "Wi-Fi" and "WiFi" are one feature."""
    found: dict[str, Feature] = defaultdict(Feature)
    for number, record in enumerate(records):
        for given in record[FEATURES]["all"]:
            feature = found[given["key"].replace("-", "")]
            feature.keys.add(given["key"])
            feature.names = given["name"] | feature.names
            feature.cells.setdefault(number, []).extend(_texts(given["value"]))
    return sorted(found.values(), key=lambda feature: -len(feature.cells))


def _texts(value: Any) -> list[str]:
    return [lexical(member).strip() for member in listed(value) if not isinstance(member, dict | list)]
