"""Which properties are expected of each class, and whether a graph states them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from pathlib import Path

from kg_pipeline.terms import Steps, Triple, steps_of
from shapes.language_files import read_mapping
from shapes.model import Schema

_BUILTIN = Path(__file__).with_name("expected.yml")


def require_known(names: Iterable[str], known: Iterable[str], what: str) -> None:
    for name in names:
        if name not in (options := {option.casefold(): option for option in known}).values():
            close = get_close_matches(name.rpartition(":")[2].casefold(), options, n=1)
            raise ValueError(
                f"the shapes have no {what} `{name}`" + (f". Did you mean `{options[close[0]]}`?" if close else "")
            )


class Expectations:
    def __init__(self, schema: Schema, own: Mapping[str, Sequence[str]]) -> None:
        """`own` replaces the built-in list of each class that it names. An unknown name is a ValueError."""
        require_known(own, schema.classes, "class")
        require_known((key for keys in own.values() for key in keys), schema.properties, "property")
        declared = read_mapping(_BUILTIN) | dict(own)
        self.of_class: dict[str, tuple[str, ...]] = {}
        for cls in schema.classes.values():
            required = [prop.key for prop in schema.properties_of(cls.key) if prop.required]
            keys = next((declared[key] for key in cls.lineage if key in declared), required)
            self.of_class[cls.key] = tuple(
                key for key in keys if key in schema.properties and not schema.properties[key].volatile
            )
        self._paths = {key: _paths_stating(key, schema) for keys in self.of_class.values() for key in keys}

    def stated_in(self, triples: Iterable[Triple]) -> dict[str, set[str]]:
        """For each expected property, the subjects that have it."""
        wanted = {step for paths in self._paths.values() for path in paths for step in path}
        pairs: dict[str, list[tuple[str, str]]] = defaultdict(list)
        for subject, predicate, value in triples:
            if predicate in wanted:
                pairs[predicate].append((subject, value))

        def starts_of(path: Steps) -> set[str]:
            nodes = {subject for subject, _ in pairs[path[-1]]}
            for step in reversed(path[:-1]):
                nodes = {subject for subject, value in pairs[step] if value in nodes}
            return nodes

        return {key: set().union(*map(starts_of, paths)) for key, paths in self._paths.items()}


def _paths_stating(key: str, schema: Schema) -> list[Steps]:
    """A price is also known from the rooms, and opening hours from a note."""
    prop = schema.properties[key]
    notes = [steps_of(other) for other in schema.properties.values() if other.note_on == key]
    return [steps_of(prop), *notes, *([steps_of(schema.properties[prop.via]) + steps_of(prop)] if prop.via else [])]
