"""A destination whose sources are snippets of Turtle, for tests of the pipeline."""

import json
from datetime import datetime
from uuid import uuid4

from gastgraph.lifecycle.builds import build
from gastgraph.storage.record_location import load_destination
from kg_pipeline.reader import open_release

BASE = "https://example.org/"
PREFIXES = f"""@prefix : <{BASE}> . @prefix schema: <https://schema.org/> . @prefix gg: <urn:gastgraph:vocab:> . \
@prefix xsd: <http://www.w3.org/2001/XMLSchema#> . @prefix sh: <http://www.w3.org/ns/shacl#> . \
@prefix shape: <urn:gastgraph:shape:> . """
NOW = "2026-03-04T10:00"


class Valley:
    def __init__(self, folder):
        self.folder = folder
        self.state = folder / ".gastgraph"
        self.sources, self.settings = {}, {}

    def feed(self, source, turtle, **settings):
        self.write(f"{source}.ttl", PREFIXES + turtle)
        self.source(source, rdf=f"{source}.ttl", **settings)

    def source(self, source, **settings):
        self.sources[source] = self.sources.get(source, {"supplier": source.upper()}) | settings
        self.configure()

    def configure(self, **settings):
        """In one step, so that a reader never meets the sources without the other settings."""
        self.settings |= settings
        usual = {"name": "Valley", "timezone": "Europe/Rome", "sources": self.sources}
        self.write("gastgraph.yml", json.dumps(usual | self.settings))

    def shapes(self, turtle):
        self.write("shapes/own.ttl", PREFIXES + turtle)

    def write(self, name, text):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        draft = self.folder / f".{uuid4().hex}"  # other threads and processes may be reading the file
        draft.write_text(text, encoding="utf-8")
        draft.replace(self.folder / name)

    @property
    def destination(self):
        return load_destination(self.folder)

    def at(self, moment):
        return self.destination.zoned(datetime.fromisoformat(moment))

    def build(self, now=NOW, **options):
        return build(self.destination, now=now and self.at(now), **options)

    def values(self, pattern, now=NOW, release=None):
        """What `?v` matches, sorted; the example IRIs are cut to their last part."""
        release = release or open_release(self.state)
        rows = release.select(f"PREFIX : <{BASE}> SELECT ?v {{ {pattern} }}", self.at(now))
        return sorted(row["v"].value.removeprefix(BASE) for row in rows)

    def findings(self, *fields):
        found = map(json.loads, (self.state / "findings.jsonl").read_text(encoding="utf-8").splitlines())
        return {tuple(finding[field] for field in fields) for finding in found}
