"""The record arrays of a JSON document, and the references to their values."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from kg_pipeline.mapping.values import lexical
from kg_pipeline.onboarding.columns import Candidate, Dataset, Leaf, best_candidates, columns_of
from kg_pipeline.onboarding.headings import names_a_thing
from kg_pipeline.onboarding.vocabulary import Vocabulary, compact

_DEPTH = 8
_SAMPLE = 200
_KEYS = ("name", "key", "k", "@language", "language", "lang", "type", "kind")
_VALUES = ("value", "@value", "v", "text")
_FEATURES = ("amenityFeature", "additionalProperty")

_Path = tuple[str, ...]


def json_datasets(file: Path, document: Any, formulation: str, vocabulary: Vocabulary) -> list[Dataset]:
    found: dict[_Path, list[dict[str, Any]]] = defaultdict(list)
    if isinstance(document, dict) and document.get("type") != "FeatureCollection":  # whose name is the layer's
        found[()].append(document)
    _collect(document, (), "", found)
    if not found:
        return []
    keys_by_list = {
        steps: {path[-1] for it in of[:_SAMPLE] for path in _own_paths(it, ())} for steps, of in found.items()
    }
    lists = {steps: of for steps, of in found.items() if not _defines_fields(steps, of, keys_by_list)}
    chosen = best_candidates([_candidate(steps, records, vocabulary) for steps, records in (lists or found).items()])
    crs = re.search(r"EPSG\D+(\d+)", str(document.get("crs"))) if isinstance(document, dict) else None
    datasets: list[Dataset] = []
    for candidate in chosen:
        keys = re.findall(r"\w+", "".join(candidate.steps))
        language = next((key for key in keys if key in vocabulary.languages), None)
        if language and datasets:
            continue
        records = found[candidate.steps]
        datasets.append(
            Dataset(
                file,
                formulation,
                len(records),
                columns_of(leaves(record, (), "", vocabulary) for record in records),
                part=keys[-1] if keys and not language else "",
                iterator="$" + "".join(candidate.steps),
                crs=int(crs[1]) if crs and crs[1] != "4326" else None,
                notes=(f'The file has a list for each language; only "{language}" is read.',) if language else (),
            )
        )
    return datasets


def _defines_fields(steps: _Path, records: list[dict[str, Any]], keys_by_list: dict[_Path, set[str]]) -> bool:
    """Whether a list only describes the keys of another, as "fields" does in exports of ArcGIS and CKAN."""
    keys = {key for other, of in keys_by_list.items() if other != steps for key in of}
    naming = sum(any(str(record.get(it)) in keys for it in ("name", "id", "key")) for record in records[:_SAMPLE])
    return 2 * naming > len(records[:_SAMPLE]) > 1


def _collect(value: Any, steps: _Path, pending: str, found: dict[_Path, list[dict[str, Any]]]) -> None:
    """`steps` lead to the enclosing records, and `pending` from there to the value."""
    if len(steps) + pending.count(".") + pending.count("[") > _DEPTH:
        return
    if isinstance(value, list) or _is_keyed(value):
        here = f"{pending}[*]"
        for member in value.values() if isinstance(value, dict) else value:
            if isinstance(member, dict):
                found[(*steps, here)].append(member)
                _collect(member, (*steps, here), "", found)
            elif isinstance(member, list):
                _collect(member, steps, here, found)
    elif isinstance(value, dict):
        for key, member in value.items():
            if isinstance(member, dict | list) and (step := _step(key)):
                _collect(member, steps, pending + step, found)


def _is_keyed(value: Any) -> bool:
    """Whether an object holds records under their ids."""
    if not isinstance(value, dict) or len(value) < 2 or not all(isinstance(member, dict) for member in value.values()):
        return False
    return all(re.search(r"\d|-", key) for key in value) and len(set.intersection(*map(set, value.values()))) > 0


def _candidate(steps: _Path, records: list[dict[str, Any]], vocabulary: Vocabulary) -> Candidate:
    paths = {path for record in records[:_SAMPLE] for path in _own_paths(record, ())}
    return Candidate(
        steps,
        "".join(steps).rpartition(".")[0],
        len(records),
        len(paths),
        any(names_a_thing(path, vocabulary) for path in paths),
    )


def _own_paths(record: dict[str, Any], path: _Path) -> Iterator[_Path]:
    for key, value in record.items():
        if isinstance(value, dict):
            yield from _own_paths(value, (*path, key)) if len(path) < _DEPTH and not _is_keyed(value) else ()
        elif not (isinstance(value, list) and any(isinstance(member, dict) and len(member) > 2 for member in value)):
            yield (*path, key)


def _step(key: str) -> str | None:
    if re.fullmatch(r"[\w@][\w@: -]*(?<! )", key) and key != "@":
        return f".{key}"
    return None if re.search(r"['\"\\$\n\r]", key) or not key else f"['{key}']"


def leaves(value: Any, path: _Path, reference: str, vocabulary: Vocabulary, in_list: bool = False) -> Iterator[Leaf]:
    if len(path) > _DEPTH or value is None:
        return
    if isinstance(value, list):
        for member in _flat(value)[: 2 if path[-1:] == ("coordinates",) else None]:
            yield from leaves(member, path, reference, vocabulary, in_list=True)
    elif not isinstance(value, dict):
        yield path, reference.removeprefix("."), lexical(value).strip()
    elif path and (in_list or path[-1] in _FEATURES) and (pair := _pair(value)):
        test, name, holder = pair
        yield from leaves(value[holder], (*path, name), f"{reference}[?(@{test}=='{name}')].{holder}", vocabulary)
    elif path and path[-1] in _FEATURES and "name" in value:
        if "value" not in value:
            yield from leaves(value["name"], path, f"{reference}[?(!@.value)].name", vocabulary)
    elif path and _keys_are_tags(path[-1], value, vocabulary):
        yield from ((path, f"{reference.removeprefix('.')}.*~", key) for key in value)
    else:
        for key, member in value.items():
            if step := _step(key):
                yield from leaves(member, (*path, key), reference + step, vocabulary)


def _flat(values: list[Any]) -> list[Any]:
    flat, pending = [], values[::-1]
    while pending:
        if isinstance(value := pending.pop(), list):
            pending += reversed(value)
        else:
            flat.append(value)
    return flat


def _pair(member: dict[str, Any]) -> tuple[str, str, str] | None:
    """For {"name": "Sauna", "value": true}: the path to the name, the name, and the key of the value."""
    key, holder = (next((key for key in keys if key in member), None) for keys in (_KEYS, _VALUES))
    if not key or not holder or len(member) > 5:
        return None
    test, name = f".{key}" if key.isalpha() else f"['{key}']", member[key]
    if isinstance(name, dict) and name and (language := "en" if "en" in name else min(name)).isalpha():
        test, name = f"{test}.{language}", name[language]
    return (test, name, holder) if isinstance(name, str) and _step(name) else None


def _keys_are_tags(name: str, value: dict[str, Any], vocabulary: Vocabulary) -> bool:
    if not all(isinstance(member, dict) for member in value.values()) or value.keys() & vocabulary.languages.keys():
        return False
    is_list = not {"type", "amenities"}.isdisjoint(vocabulary.roles.get(compact(name), ()))
    return is_list and all(key[:1].isupper() for key in value)
