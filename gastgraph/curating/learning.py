"""Learns the configuration of duplicate detection from the pairs that curators have decided."""

from itertools import product

from gastgraph.curating.desk import Desk
from gastgraph.lifecycle.building.fusing import detector_for
from kg_pipeline.claims.entities import merge
from kg_pipeline.dedupe.learning import Learned, learn
from kg_pipeline.fusion.duplicates import corpus_of
from kg_pipeline.fusion.linking import Linking
from kg_pipeline.fusion.sources import SourceGraph, Sources
from kg_pipeline.history.decisions import Verb
from kg_pipeline.ingest.snapshot import LASTING_FILE
from shapes.errors import InputError


def learn_from_decisions(desk: Desk, seconds: float) -> Learned:
    settings, detector = desk.destination.settings, detector_for(desk.destination)
    decisions = [decision for decision in desk.decisions() if not decision.undone_at]
    if not {Verb.SAME, Verb.DIFFERENT} <= {decision.verb for decision in decisions}:
        raise InputError("learning needs pairs decided both ways", remedy="Work through `gastgraph review list` first.")
    graphs = [
        SourceGraph(source.id, desk.release.part(f"source.{source.id}") / LASTING_FILE, link_only=False, position=at)
        for at, source in enumerate(desk.release.manifest.sources)
    ]
    sources = Sources(graphs)
    records, _ = sources.read(desk.schema, settings.timezone, settings.country, decisions)
    # Linked as they would be without any decision.
    linking = Linking(records, sources.ids, ())
    heads = linking.groups.heads()
    labels = {
        (min(pair), max(pair)): decision.verb is Verb.SAME
        for decision in decisions
        for pair in product(
            *({heads[of] for of in linking.present(side)} for side in (decision.records, decision.others))
        )
    }
    corpus = corpus_of(merge(records, heads), desk.schema, detector.search_url)
    return learn(corpus, labels, detector.config, seconds=seconds)
