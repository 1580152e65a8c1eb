"""The stage that cleans, links, verifies, merges and infers: source graphs in, the served graph and its ledger out.

Given the folder in which it remembers its last run, it redoes only the region that the changes since then reach.
"""

import gc
import secrets
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from kg_pipeline.blocks import Blocks, has_blocks, link_blocks
from kg_pipeline.claims.identity import KnownIds
from kg_pipeline.claims.region import ReachesFar, Region, TooNarrow
from kg_pipeline.files import code_digest, digest, file_digest, link_or_copy
from kg_pipeline.fusion.outputs import Fused, FusionSummary, read_run, read_summary, write_fused, write_run
from kg_pipeline.fusion.reach import Instruction, changed_instructions, outranked
from kg_pipeline.fusion.run import Curation, Run, Setting
from kg_pipeline.fusion.sources import SourceGraph, Sources
from kg_pipeline.inference.rules import BUILTIN_RULES, load_rules
from kg_pipeline.memo import Memo, open_memo
from kg_pipeline.release.parts import PartStore
from shapes.errors import InputError
from shapes.model import Schema

__all__ = ["Curation", "FusionSummary", "SourceGraph", "forget_unless_last", "fuse", "read_summary"]

_MEMO_FILE = "fusion.sqlite"
_SUBJECTS_PER_BUCKET = 24
# Beyond a fifth of the graph, the repeated attempts take longer than one run on everything.
_LARGEST_SHARE, _ALWAYS_SMALL = 0.2, 500
_MOST_ATTEMPTS = 30


@contextmanager
def _without_collection() -> Iterator[None]:
    """A run makes tens of millions of objects and next to no cycles. One collection among them takes seconds."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@_without_collection()
def fuse(
    graphs: Sequence[SourceGraph],
    schema: Schema,
    timezone: str,
    known: KnownIds,
    folder: Path,
    curation: Curation | None = None,
    memory: Path | None = None,
    name: str = "",
) -> None:
    """`graphs` come newest first. `memory` serves one schema, and `name` tells this result from its others."""
    curation, sources = curation or Curation(), Sources(graphs)
    instructions = list(_instructions(curation))
    rules = load_rules(schema, curation.rule_files)
    gc.collect(0)  # the query parser leaves cycles that hold this frame, and through it all that the run makes
    setting = Setting(sources, schema, timezone, known, curation, rules, [terms for terms, _ in instructions])
    memory = memory if all(has_blocks(graph.file) for graph in graphs) else None
    with open_memo(memory and memory / _MEMO_FILE) as memo:
        changed, digests = changed_instructions(memo, instructions)
        orders, terms_of_run = [sources.ids, [graph.id for graph in graphs]], _terms_of_run(setting)
        last, found = memo.recall("name", ""), None
        is_continued = memo.recall("terms of the run") == terms_of_run
        earlier = PartStore(memory).folder(_last(last), memo.recall("files", "")) if memory and is_continued else None
        if earlier and earlier.is_dir() and memo.recall("is local"):
            with suppress(ReachesFar, InputError):
                changed |= outranked(memo, orders) | sources.changed_since(earlier / "sources")
                found = _fuse_changed(setting, memo, changed)
        if not found:
            memo.start_afresh(sum(len(Blocks(of.file)) for of in graphs) // _SUBJECTS_PER_BUCKET if memory else 1)
            found, earlier = (region := Region(memo), Run(setting, region).fuse()), None
        region, fused = found

        def remember() -> None:
            if memory:
                region.remember()
                memo.prepare()

        write_fused(folder, fused, curation.decisions, earlier and earlier / "fused", region.terms, remember)
        write_run(folder, name, last if earlier else None, sorted(region.terms))
        if memory:
            kept = {"name": name, "terms of the run": terms_of_run, "instructions": digests, "orders": orders}
            for key, value in kept.items():
                memo.keep(key, value)
            # Under a name of its own: the memo may still name the files of an earlier run with the same inputs.
            memo.keep("files", files := secrets.token_hex(8))
            store = PartStore(memory)
            own = store.ensure(_last(name), files, lambda kept: _keep_files(kept, folder, graphs))
            memo.save()
            store.keep_only([own.name])


def forget_unless_last(memory: Path, fusion: Path) -> None:
    """Before a result's ids become the known ones. The last run took those for its own, or for what they were."""
    kept = [folder.name.rpartition("-")[0] for folder in memory.iterdir() if folder.is_dir()]
    if kept != [_last(read_run(fusion)[0])]:
        (memory / _MEMO_FILE).unlink(missing_ok=True)


def _last(name: str) -> str:
    return f"last-{name}"


def _fuse_changed(setting: Setting, memo: Memo, terms: set[str]) -> tuple[Region, Fused] | None:
    most = max(_ALWAYS_SMALL, _LARGEST_SHARE * setting.sources.subjects())
    for _ in range(_MOST_ATTEMPTS):
        if len(terms) > most or len((region := Region(memo, terms)).terms) > most:
            break
        try:
            return region, Run(setting, region).fuse()
        except TooNarrow as narrow:
            memo.discard()
            terms = region.terms | narrow.missing
    return None


def _instructions(curation: Curation) -> Iterator[Instruction]:
    for decision in curation.decisions:
        yield tuple(term for anchor in (*decision.records, *decision.others) for term in anchor), decision
    yield from ((merge[0], merge) for merge in curation.merges)
    if enrichment := curation.enrichment:
        yield from (((f"<{candidate.entity}>",), candidate) for candidate in enrichment.gathered)
        yield from ((verdict.records, verdict) for verdict in enrichment.verdicts)


def _terms_of_run(setting: Setting) -> str:
    """A digest of what bears on every entity."""
    of, enrichment = setting.curation, setting.curation.enrichment
    return digest(
        (sys.version, code_digest(), setting.timezone),
        sorted((graph.id, graph.link_only, graph.position) for graph in setting.sources.graphs),
        (of.country, of.policies, of.detector, [file_digest(file) for file in (*BUILTIN_RULES, *of.rule_files)]),
        enrichment and (enrichment.locale, enrichment.words, enrichment.reads_feeds, enrichment.accept_above),
    )


def _keep_files(kept: Path, folder: Path, graphs: Sequence[SourceGraph]) -> None:
    """Links of its own, since the part and the snapshots may be deleted before the next run."""
    for inner in ("fused", "sources"):
        (kept / inner).mkdir()
    for file in folder.iterdir():
        link_or_copy(file, kept / "fused" / file.name)
    for graph in graphs:
        link_blocks(graph.file, kept / "sources" / graph.id)
