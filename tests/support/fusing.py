"""Runs the fusion stage alone on snippets of Turtle, which is quicker than a build."""

from pyoxigraph import RdfFormat, Store, parse

from kg_pipeline.claims.ledger import Ledger
from kg_pipeline.dedupe import Config
from kg_pipeline.files import GRAPH_FILE, read_graph, write_graph
from kg_pipeline.fusion.duplicates import Detector
from kg_pipeline.fusion.stage import Curation, SourceGraph, fuse
from kg_pipeline.ingest.snapshot import to_triples
from kg_pipeline.terms import PREFIXES as NAMESPACES
from kg_pipeline.terms import to_line
from shapes.loading import load_schema
from tests.support.destinations import BASE, PREFIXES

SCHEMA = load_schema()


def at(north, east=0):
    """A position, in metres from the middle of the valley."""
    return f"schema:latitude {46.5 + north / 111_195:.6f} ; schema:longitude {11.3 + east / 76_540:.6f}"


class Fused:
    """`feeds` come newest first."""

    def __init__(self, folder, feeds, *, rules=None, trust=(), link_only=(), detect=False, **curation):
        self.folder = folder
        graphs = [SourceGraph(id, folder / id, id in link_only, n, int(id in trust)) for n, id in enumerate(feeds)]
        for graph in graphs:
            quads = parse(PREFIXES + feeds[graph.id], RdfFormat.TURTLE)
            write_graph(graph.file, sorted(map(to_line, to_triples(quads, graph.id, SCHEMA))))
        if rules:
            known = "".join(f"@prefix {name}: <{NAMESPACES[name]}> . " for name in ("owl", "rdfs"))
            (folder / "rules.ttl").write_text(f"{PREFIXES}{known}@prefix rule: <urn:gastgraph:rule:> . {rules}")
            curation["rule_files"] = [folder / "rules.ttl"]
        detector = Detector(Config(), 0.95, None) if detect else None
        fuse(graphs, SCHEMA, "Europe/Rome", lambda _: {}, folder, Curation("IT", detector=detector, **curation))
        self.ledger = Ledger(folder)

    def values(self, pattern, file=GRAPH_FILE):
        """What `?v` matches, sorted; the example IRIs are cut to their last part."""
        store = Store()
        store.load("".join(map(to_line, read_graph(self.folder / file))), RdfFormat.N_TRIPLES)
        rows = store.query(f"PREFIX : <{BASE}> SELECT ?v {{ {pattern} }}", prefixes=NAMESPACES)
        return sorted(row["v"].value.removeprefix(BASE) for row in rows)
