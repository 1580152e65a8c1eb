"""A schema.org file's named amenities and additional properties."""

from collections import defaultdict

from kg_pipeline.formats.schema_org.records import FEATURES, answer_of
from kg_pipeline.onboarding.columns import Feature
from kg_pipeline.onboarding.declaring import Declarations, is_private, kind_of
from kg_pipeline.onboarding.flags import flag_meant
from kg_pipeline.onboarding.vocabulary import tokens
from kg_pipeline.onboarding.worksheet import Worksheet
from kg_pipeline.onboarding.yarrrml import Lookup, call, first_of
from shapes.language_files import spoken_languages
from shapes.model import Kind

_MAX_FEATURES = 300
_LONGEST_NAME = 80
_YES, _NO = f"$({FEATURES}.yes)", f"$({FEATURES}.no)"


def add_features(sheet: Worksheet, declarations: Declarations) -> list[str]:
    """Returns the names of those that are left out."""
    tables: dict[str, dict[str, dict[str, str]]] = defaultdict(lambda: {_YES: {}, _NO: {}})  # by property and list
    paths: dict[str, tuple[str, ...]] = {}
    left_out = []
    for rank, feature in enumerate(sheet.dataset.features):
        answered, stated = _split(feature)
        private = is_private(feature.name, sheet, is_flag=not stated)
        if private or rank >= _MAX_FEATURES or len(feature.name) > _LONGEST_NAME:
            left_out.append(feature.name)
            continue
        if stated:
            _add_values(feature, stated, sheet, declarations, beside_flag=bool(answered))
        if not answered:
            continue
        keys = sorted(feature.keys)
        if meaning := flag_meant(feature.name, sheet.schema, sheet.vocabulary):
            paths[meaning.key] = sheet.schema.properties[meaning.key].path
            tables[meaning.key][_YES] |= dict.fromkeys(keys, str(meaning.answer).lower())
            tables[meaning.key][_NO] |= dict.fromkeys(keys if meaning.same else (), "false")
            declarations.attach(meaning.key, answered)
            sheet.features[feature.name].append(meaning.key)
        if not meaning or (meaning.answer and not meaning.same):
            prop = declarations.declare(*_named(feature, sheet), Kind.FLAG, answered)
            paths[prop.key] = prop.path
            tables[prop.key][_YES] |= dict.fromkeys(keys, "true")
            tables[prop.key][_NO] |= dict.fromkeys(keys, "false")
            sheet.features[feature.name].append(f"{prop.key} (new)")
    for key, lists in tables.items():
        lookups = [str(Lookup(among, table)) for among, table in lists.items() if table]
        sheet.state_flag(paths[key], call("boolean", first_of(lookups)))
    return left_out


def _split(feature: Feature) -> tuple[list[int], dict[int, list[str]]]:
    """The records that say yes or no, and the other values by record. Among counts, 1 is a count."""
    cells = {record: cell for record, cell in feature.cells.items() if cell}
    stated = {n: texts for n, cell in cells.items() if (texts := [text for text in cell if answer_of(text) is None])}
    if stated and kind_of(cells.values()) is Kind.NUMBER:
        return [], cells
    return [record for record, cell in cells.items() if cell != stated.get(record)], stated


def _add_values(
    feature: Feature, cells: dict[int, list[str]], sheet: Worksheet, declarations: Declarations, *, beside_flag: bool
) -> None:
    name = f"{feature.name} details" if beside_flag else feature.name
    kind = kind_of(cells.values())
    prop = declarations.declare(name, feature.names | ({"en": name} if beside_flag else {}), kind, cells)
    value = first_of([f"$({FEATURES}.all[?(@.key=='{key}')].value)" for key in sorted(feature.keys)])
    if beside_flag:
        answers = {text for cell in feature.cells.values() for text in cell if answer_of(text) is not None}
        value = call("except", value, *sorted({"true", "false", *answers}))
    sheet.state(prop.path, call("number", value) if kind is Kind.NUMBER else value)
    sheet.features[feature.name].append(f"{prop.key} (new)")


def _named(feature: Feature, sheet: Worksheet) -> tuple[str, dict[str, str]]:
    """A common amenity has one key in all languages, and a label in each of the bot's."""
    vocabulary = sheet.vocabulary
    if not (key := vocabulary.extras.get(vocabulary.phrase(tokens(feature.name)))):
        return feature.name, feature.names
    words = {language: vocabulary.extra_words.get((key, language), "") for language in spoken_languages()}
    usual = {language: text.partition(",")[0] for language, text in words.items() if text}
    return key, feature.names | {language: text for language, text in usual.items() if language not in feature.names}
