"""Drafts the mapping of one table of an upload, with a person's choices."""

import re
from dataclasses import dataclass, replace

from gastgraph.lifecycle.onboarding.planning import NewSource, Planner
from gastgraph.storage.editing import parse_for_editing
from kg_pipeline.onboarding.choices import LEFT_OUT, Choices
from kg_pipeline.onboarding.columns import Dataset
from kg_pipeline.onboarding.draft import Draft, MissingColumn, draft_mapping
from kg_pipeline.onboarding.outline import ColumnOutline, meanings_by_class
from kg_pipeline.onboarding.trial import try_out
from shapes.errors import InputError


@dataclass(frozen=True)
class Table:
    """As the person sees it."""

    key: str  # in their wishes
    title: str  # the sheet's name, where the file has several
    rows: int
    choices: Choices
    columns: list[ColumnOutline]
    kind: str | None = None
    is_kind_sure: bool = False
    needs_date_order: bool = False
    lacks: str | None = None  # the role that a column must be given first
    is_left_out: bool = False
    edited: str = ""  # the digest of its mapping, if that was written or changed by hand
    is_kept: bool = False  # that mapping stays, so the columns' meanings do not apply


def draft_table(
    planner: Planner, dataset: Dataset, source_id: str, access: str, choices: Choices, earlier: str | None = None
) -> tuple[Table, NewSource | None]:
    """`earlier` is the mapping that it replaces. Its ids stay if they can, as corrections hang on them."""
    meanings = meanings_by_class(planner.schema)
    if {*choices.meanings.values()} - {*meanings, LEFT_OUT} or choices.kind not in (None, *meanings["name"]):
        raise InputError("a choice is no longer on offer", remedy="Reload the page, and choose again.")
    declared = {prop.key: prop for source in planner.sources for prop in source.draft.own if prop.labels or prop.word}

    def drafted(subject: str | None) -> NewSource:
        schema, vocabulary = planner.schema, planner.vocabulary
        draft = draft_mapping(dataset, source_id, access, None, schema, vocabulary, declared, choices, subject)
        return NewSource(source_id, access, draft, try_out(draft))

    table = Table(source_id, dataset.part, dataset.size, choices, [], choices.kind)
    try:
        source = drafted(None)
    except MissingColumn as missing:
        return replace(table, columns=missing.columns, lacks=missing.role), None
    subject = earlier and _subject(earlier)
    if subject and subject != _subject(source.draft.mapping) and _is_usable(subject, source.draft):
        same_ids = drafted(subject)
        source = same_ids if len(same_ids.trial.values["name"]) >= len(source.trial.values["name"]) else source
    draft = source.draft
    found = replace(table, columns=draft.columns, kind=draft.kind, is_kind_sure=draft.is_kind_sure)
    return replace(found, needs_date_order=draft.needs_date_order), source


def _subject(mapping: str) -> str | None:
    document = parse_for_editing(mapping.encode())[1]
    subject = (document.get("mappings") or {}).get("record", {}).get("s") if isinstance(document, dict) else None
    return subject if isinstance(subject, str) and subject.startswith("ex:") else None


def _is_usable(subject: str, draft: Draft) -> bool:
    """An id is public, so a column that is withheld must not be a part of it."""
    withheld = {it.key for it in draft.columns if it.meaning == LEFT_OUT and it.standing in ("chosen", "private")}
    for column in draft.dataset.columns:
        if column.reference not in withheld:
            subject = subject.replace(f"$({column.reference})", "")
    return not re.search(r"\$\((?!fn:)", subject)
