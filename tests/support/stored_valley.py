"""A small destination that publishes to a SPARQL store."""

from kg_pipeline.reader import open_release
from tests.support.destinations import Valley

CURRENT_NAMES = """PREFIX gg: <urn:gastgraph:vocab:> PREFIX schema: <https://schema.org/>
SELECT ?name {{ GRAPH <{0}> {{ <{0}> gg:currentGraph ?graph }}
    GRAPH ?graph {{ ?it a schema:Hotel ; schema:name ?name }} }}"""
HOTEL_NAMES = "?it a schema:Hotel ; schema:name ?v"
_OTHERS = ':au a schema:City ; schema:name "Au" . :lift a gg:Lift ; schema:name "Lift" ; gg:key "L1" .'


class StoredValley(Valley):
    def __init__(self, folder, store):
        super().__init__(folder)
        self.settings = {"store": store}
        self.offer("Post")
        self.feed("lifts", ":lift gg:running true .")

    def offer(self, *names, more=""):
        hotels = (f':hotel{n} a schema:Hotel ; schema:name "{name}" ; gg:key "{n}" .' for n, name in enumerate(names))
        self.feed("board", " ".join([*hotels, _OTHERS, more]))

    def reader(self, view=None):
        """The current release, as the bot opens it."""
        destination = self.destination.in_view(view)
        return open_release(destination.state, store=destination.settings.store_of(view))

    def asked(self, release, pattern=HOTEL_NAMES, **options):
        """The values of `?v`, and who gave them."""
        before = release.outside.answered.copy()
        values = self.values(pattern, release=release, **options)
        (who,) = release.outside.answered - before
        return values, who
