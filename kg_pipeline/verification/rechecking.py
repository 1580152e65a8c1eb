"""Validates entities again after some have changed."""

from collections.abc import Callable, Collection, Mapping

from kg_pipeline.claims.entities import Claim, Entity, links_of, part_owners
from kg_pipeline.terms import TYPE, Steps
from kg_pipeline.verification.entity_checks import Fault, faults_of
from kg_pipeline.verification.graphs import SUBCLASS_OF
from kg_pipeline.verification.reach import followed_links
from kg_pipeline.verification.shape_files import shapes_of
from shapes.model import Schema


class Checker:
    """Checks entities again and again, each time only those whose faults may be others than before.

    `types_of` gives the classes of a linked thing that is not among them.
    """

    def __init__(self, schema: Schema, types_of: Callable[[str], Collection[str] | None]) -> None:
        self._shapes, self._types_of = shapes_of(schema), types_of
        self._followed = followed_links(self._shapes)
        self._checked: dict[str, Entity] = {}
        self._links: dict[str, list[tuple[Steps, str]]] = {}
        self._faulty: set[str] = set()
        self._has_classes = False  # that the data itself declares

    def faults(self, entities: Mapping[str, Entity]) -> list[Fault]:
        """The entities must not be changed in place afterwards."""
        due = {iri: entities[iri] for iri in self._due(entities)}
        self._checked = dict(entities)
        linked = {target for iri in due for _, target in self._links[iri] if target not in due}
        classes = {
            iri: [claim.value for claim in entities[iri].get(TYPE, ())] if iri in entities else self._types_of(iri)
            for iri in linked
        }
        around = {iri: {TYPE: [Claim(0, iri, cls) for cls in own]} for iri, own in classes.items() if own}
        faults = [fault for fault in faults_of(due | around, self._shapes) if fault.focus not in around]
        self._faulty = {fault.focus for fault in faults}
        if not self._faulty <= due.keys():
            self._faulty |= {iri for part, (iri, _) in part_owners(due).items() if part in self._faulty}
        return faults

    def _due(self, entities: Mapping[str, Entity]) -> set[str]:
        checked, followed = self._checked, self._followed
        changed = {iri for iri, entity in entities.items() if entity != checked.get(iri)}
        self._links.update((iri, links_of(entities[iri])) for iri in changed)
        self._has_classes |= any(path[-1] == SUBCLASS_OF for iri in changed for path, _ in self._links[iri])
        if followed is None or self._has_classes:
            return set(entities)
        reclassed = {iri for iri in changed if iri not in checked or entities[iri].get(TYPE) != checked[iri].get(TYPE)}
        due = changed | self._faulty
        for iri in entities:
            for path, target in self._links[iri]:
                if path[-1] in followed:
                    due.update((iri, target))
                elif target in reclassed or target not in entities:
                    due.add(iri)
        return due & entities.keys()
