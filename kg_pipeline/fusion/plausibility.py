"""The checks on the sources' values: those of the shapes, and what no shape catches."""

from collections.abc import Mapping

from kg_pipeline.claims.entities import Entity, classes_of
from kg_pipeline.claims.findings import Action
from kg_pipeline.claims.region import Region
from kg_pipeline.cleaning.periods import early_ends
from kg_pipeline.cleaning.phones import PHONE, has_impossible_length, invalid_phones
from kg_pipeline.cleaning.positions import placeholders, strays
from kg_pipeline.terms import END, TYPE, is_literal, steps_of
from kg_pipeline.verification.filtering import EntityFilter
from shapes.model import Schema


def drop_implausible(filtered: EntityFilter, schema: Schema, country: str | None, region: Region) -> None:
    _drop_placeholders_and_dangling_venues(filtered, schema)
    filtered.drop_bad_values()
    for iri, path, claim in strays(filtered.entities, region):
        filtered.quarantine(iri, path, claim, "FarAway", "The position is over 1,000 km from the others")
    for iri, entity in filtered.entities.items():
        for claim in early_ends(entity) if END in entity else ():
            filtered.quarantine(iri, END, claim, "EndBeforeStart", "The event ends before it starts")
    _check_phones(filtered, country)


def note_unclassified(served: Mapping[str, Entity], filtered: EntityFilter, schema: Schema) -> set[str]:
    """Unless something links to them. Returns them all."""
    unclassified = {iri for iri, entity in served.items() if entity and not classes_of(entity, schema)}
    linked = {of.value for entity in served.values() for own in entity.values() for of in own} if unclassified else ()
    for iri in sorted(unclassified.difference(linked)):
        claim = min(served[iri].get(TYPE) or [min(next(iter(served[iri].values())))._replace(value="")])
        filtered.note(claim, TYPE, "NoKnownClass", "The bot cannot find a thing of no known class", Action.NOTED)
    return unclassified


def _drop_placeholders_and_dangling_venues(filtered: EntityFilter, schema: Schema) -> None:
    """A venue may be a name or a link, so it has no sh:class."""
    venues = [steps_of(prop) for prop in schema.properties.values() if prop.locates]
    for iri, entity in filtered.entities.items():
        for path, claim in placeholders(entity):
            filtered.quarantine(iri, path, claim, "Placeholder", "The position 0, 0 stands for none")
        for path in venues:
            for claim in entity.get(path, ()):
                if not is_literal(claim.value) and not filtered.knows(claim.value):
                    filtered.quarantine(iri, path, claim, "Class", "No source describes its target")


def _check_phones(filtered: EntityFilter, country: str | None) -> None:
    """One of a possible length stays, as the library's numbering plans may be out of date."""
    message = f"Not a valid phone number in {country}; a leading zero or the area code may be missing"
    for iri, entity in filtered.entities.items():
        for claim in invalid_phones(entity, country) if PHONE in entity else ():
            if has_impossible_length(claim, country):
                filtered.quarantine(iri, PHONE, claim, "PhoneNumber", message)
            else:
                filtered.note(claim, PHONE, "PhoneNumber", message, Action.NOTED)
