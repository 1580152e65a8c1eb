"""Things' pictures, with the credit that is due for each."""

from collections.abc import Sequence
from hashlib import sha256

from actions.graph.reading import Graph

PICTURES_PATH = "/pictures/"
IMAGE = "image"
_NOTICES = ("imageCredit", "imageLicence")


def picture_key(address: str) -> str:
    """Clients get this in place of the address, so they can ask only for what a release holds."""
    return sha256(address.encode()).hexdigest()[:32]


def pictures_of(things: Sequence[str], graph: Graph, language: str) -> dict[str, tuple[str, str, str | None]]:
    """For each thing that has one: its path on our server, its credit and its licence."""
    pictured = graph.column(IMAGE)
    things = [it for it in things if it in pictured]
    facts, found = graph.facts(things, (IMAGE, *_NOTICES), language), {}
    for thing in things:
        if address := facts.one(thing, IMAGE):
            # After a merge or a correction, a credit may be left from another source's picture.
            credit, licence = (
                facts.one(thing, key) if graph.share_a_source(thing, IMAGE, key) else None for key in _NOTICES
            )
            credit = credit or ", ".join(graph.suppliers([thing], [IMAGE]))
            found[thing] = (PICTURES_PATH + picture_key(address), credit, licence)
    return found
