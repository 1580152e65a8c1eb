"""A mapping while it is drafted, with the notes for its report."""

from collections import defaultdict
from dataclasses import dataclass, field, replace

from kg_pipeline.onboarding.columns import Dataset
from kg_pipeline.onboarding.fields import Field
from kg_pipeline.onboarding.kinds import Kinds
from kg_pipeline.onboarding.matching import Matches
from kg_pipeline.onboarding.vocabulary import Vocabulary
from kg_pipeline.onboarding.yarrrml import Lookup, Rule, Statement, call, first_of, prefixed
from shapes.model import Schema
from shapes.namespaces import local_name


@dataclass
class Worksheet:
    dataset: Dataset
    fields: list[Field]
    matches: Matches
    kinds: Kinds
    schema: Schema
    vocabulary: Vocabulary
    main: Rule
    others: dict[str, Rule] = field(default_factory=dict)
    used: dict[Field, list[str]] = field(default_factory=lambda: defaultdict(list))  # with the keys of their properties
    # The records to which a field gives a property, where these are not all that have the field.
    having: dict[tuple[Field, str], list[int]] = field(default_factory=dict)
    features: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))  # as `used`, by name
    unsure: list[str] = field(default_factory=list)
    date_order: str | None = None  # as a person has said it

    def one(self, role: str) -> Field | None:
        return next(iter(self.every(role)), None)

    def every(self, *roles: str) -> list[Field]:
        return [match.field for role in roles for match in self.matches.get(role, [])]

    def notes(self) -> list[Field]:
        """The free texts, which may say that a thing is closed or called off."""
        return self.every("summary", "description", "hoursNote", "remark")

    def has(self, key: str) -> bool:
        """Whether any of the records' classes has this property."""
        return any(key in self.schema.classes[kind].properties for kind in self.kinds.all)

    def use(self, key: str, *fields: Field | None) -> None:
        for source in fields:
            if source and key not in self.used[source]:
                self.used[source].append(key)

    def add(self, key: str, value: str | Lookup, *fields: Field | None, annotation: str = "") -> None:
        self.use(key, *fields)
        guessed = any(match.field in fields and not match.sure for found in self.matches.values() for match in found)
        self.state(self.schema.properties[key].path, value, annotation, "a guess" if guessed else "")

    def state(self, path: tuple[str, ...], value: str | Lookup, annotation: str = "", comment: str = "") -> None:
        """A value on a longer path, such as the postcode, goes into a rule for its part node."""
        *steps, last = path
        rule = self.main
        for step in steps:
            if (name := local_name(step)) not in self.others:
                self.others[name] = Rule(name)
                rule.statements.append(Statement(prefixed(step), name, is_link=True))
            rule = self.others[name]
        rule.statements.append(Statement(prefixed(last), value, annotation, comment=comment))
        if steps:
            rule.condition = call("present", *(str(statement.value) for statement in rule.statements))

    def state_flag(self, path: tuple[str, ...], value: str, *, leads: bool = False) -> None:
        """A flag has one value. A further statement counts where the earlier one says nothing, unless it `leads`."""
        statements = self.main.statements
        for number, earlier in enumerate(statements):
            if earlier.predicate == prefixed(path[-1]):
                values = [value, str(earlier.value)] if leads else [str(earlier.value), value]
                statements[number] = replace(earlier, value=first_of(values))
                return
        self.state(path, value)


def some(texts: list[str]) -> str:
    """A few values, for the report."""
    return ", ".join(f'"{text[:60]}"' for text in texts[:5]) + " and more" * (len(texts) > 5)


def by_language(fields: list[Field]) -> dict[str, str]:
    """For each language annotation, the first of the fields that has a value in it."""
    found: dict[str, list[str]] = defaultdict(list)
    for variant in (variant for source in fields for variant in source.variants):
        found[f"{variant.language}~lang" if variant.language else ""].append(variant.expression)
    return {annotation: first_of(expressions) for annotation, expressions in found.items()}
