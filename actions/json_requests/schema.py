"""The JSON Schema of a request, made from what one release's guests can ask for.

It offers only what has data, and is written for a language model to read. `reading` takes more, and has the last word.
"""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Any, get_args

from actions.graph.sparql import is_dated
from actions.json_requests.reading import MEANS
from actions.json_requests.searches import MAX_CONDITIONS
from actions.json_requests.terms import Terms, can_group_by, can_order_by, condition_type
from actions.knowledge import Knowledge
from actions.request import DISTANCE, MONTH, TYPE, Statistic, Timing
from actions.wording.phrasing import Phrasing
from shapes.folding import fold
from shapes.model import ROOT_CLASS, Kind, Property

Json = dict[str, Any]
MAX_LISTED = 40  # of a property's values
_UNOFFERED = ("latitude", "longitude", "image")  # every result has its position
_CONDITION = {"$ref": "#/$defs/Condition"}
_NAME = "An id from a result, or an exact name."
_TIME = "Local time, as 2026-03-04T19:30."


def request_schema(knowledge: Knowledge, classes: Collection[str] = (), types: Sequence[str] = ("search",)) -> Json:
    """With `classes`, only their families are offered. One type gives an object's schema, and several an `anyOf`."""
    writer = _Writer(knowledge, classes)
    requests = [getattr(writer, it)() for it in types]
    schema: Json = requests[0] if len(requests) == 1 else {"anyOf": requests}
    return schema | ({"$defs": writer.definitions()} if {"search", "ask", "plan"} & set(types) else {})


def _text(description: str = "", choices: Iterable[str] | None = None) -> Json:
    return {"type": "string", **({"enum": list(choices)} if choices is not None else {}), **_about(description)}


def _list(items: Json, description: str = "", **bounds: int) -> Json:
    return {"type": "array", "items": items, **bounds, **_about(description)}


def _about(description: str) -> Json:
    return {"description": description} if description else {}


def _object(tag: str | None, description: str, required: Json, optional: Json | None = None) -> Json:
    required = ({"type": _text(choices=[tag])} if tag else {}) | required
    return {
        "type": "object",
        **_about(description),
        "properties": required | (optional or {}),
        "required": list(required),
        "additionalProperties": False,
    }


class _Writer:
    def __init__(self, knowledge: Knowledge, within: Collection[str]) -> None:
        self._knowledge, self._terms = knowledge, Terms(knowledge)
        languages = knowledge.locale.languages
        self._phrasing = Phrasing(knowledge, "en" if "en" in languages else languages[0])
        self._everything = self._terms.present_classes() or [ROOT_CLASS]
        self._classes = self._terms.present_classes(within) or self._everything
        self._props = [it for it in self._terms.stated(self._classes) if it.key not in _UNOFFERED]
        self._asked = _list({"$ref": "#/$defs/Property"}, "Properties whose values are wanted.")

    def _keys(self, test: Callable[[Property], bool]) -> list[str]:
        return [it.key for it in self._props if test(it)]

    def _taking(self, condition: str) -> list[Property]:
        return [it for it in self._props if condition_type(it, self._terms) == condition]

    def _explained(self, props: Sequence[Property]) -> Json:
        """A key is explained only where it does not speak for itself."""
        notes = []
        for prop in props:
            label = self._phrasing.bare_label(prop.key)
            unit = {"money": self._knowledge.locale.currency, "clock": '"HH:MM"'}.get(prop.unit or "", prop.unit)
            is_plain = fold(label).replace(" ", "") in prop.key.lower()
            said = [*[label] * (not is_plain), *filter(None, [unit]), *["live"] * bool(prop.volatile)]
            notes += [f"{prop.key}: {', '.join(said)}"] if said else []
        return _text("; ".join(notes), [it.key for it in props])

    def definitions(self) -> Json:
        return {
            "Class": _text(self._families(), self._classes),
            "Property": _text(choices=[it.key for it in self._props] or ["name"]),
            "Condition": {"anyOf": [*self._on_properties(), *self._others()]},
        }

    def _families(self) -> str:
        """Which properties go with which classes."""
        schema, counts = self._knowledge.schema, self._knowledge.linker.inventory.counts
        members: dict[str, list[str]] = {}
        for key in (it for it in self._classes if it not in (ROOT_CLASS, "Place")):
            members.setdefault(schema.family(key), []).append(key)
        stated = {
            family: [it.key for it in self._terms.stated(own) if it in self._props] for family, own in members.items()
        }
        lines = ["A class covers those in its brackets. After the number of its things come the properties with data."]
        for family, own in members.items():
            narrower = f" [{', '.join(it for it in own if it != family)}]" * (len(own) > 1)
            lines.append(
                f"{family}{narrower} {counts[family]}: {' '.join(it for it in stated[family] if it != 'name')}"
            )
        return "\n".join(lines)

    def _on_properties(self) -> Iterable[Json]:
        if flags := self._taking("flag"):
            yield _object("flag", "It has this feature.", {"prop": self._explained(flags)})
        if amounts := self._taking("between"):
            bound = {"type": "number"}
            bound = {"anyOf": [bound, _text()]} if any(it.unit == "clock" for it in amounts) else bound  # type: ignore[dict-item]
            bounds = {"low": bound, "high": bound, "strict": {"type": "boolean"}}
            about = "Give low, high or both. They are included unless strict."
            yield _object("between", about, {"prop": self._explained(amounts)}, bounds)
        for prop in self._taking("is"):
            values = _list(self._values(prop), minItems=1)
            about = f"Its {self._phrasing.bare_label(prop.key)} is any of these."
            yield _object("is", about, {"prop": _text(choices=[prop.key]), "values": values})
        if texts := [it for it in self._taking("contains") if not it.note_on and it.key != "description"]:
            fields = {"prop": self._explained(texts), "texts": _list(_text(), minItems=1)}
            yield _object("contains", "The property holds any of these, as whole words.", fields)
        for link in self._taking("has"):
            about = (
                f"One and the same of its {link.key} meets a condition on: {', '.join(self._terms.of_part(link.key))}."
            )
            yield _object("has", about, {"link": _text(choices=[link.key]), "of": _CONDITION})
        yield _object("known", "The data states this property.", {"prop": {"$ref": "#/$defs/Property"}})

    def _values(self, prop: Property) -> Json:
        if prop.kind is Kind.CHOICE:
            values = self._terms.values(prop)
            if 0 < len(values) <= MAX_LISTED:
                return _text(choices=values)
            return _text(f"The most frequent of {len(values)}: {', '.join(values[:MAX_LISTED])}.")
        things = self._knowledge.linker.inventory.things_of(prop.target or "", self._knowledge.schema)
        sizes = self._knowledge.graph.column("population")
        things.sort(key=lambda it: (-float(sizes.get(it, ["0"])[0]), self._knowledge.ranks[it]))
        names = ", ".join(map(self._phrasing.name, things[:MAX_LISTED]))
        return _text(f"A name or an id: {names}" + (f", … ({len(things)} in all)." if things[MAX_LISTED:] else "."))

    def _others(self) -> Iterable[Json]:
        yield self._open()
        anchors = _object("search", "", {"classes": _list(_text(choices=self._everything), minItems=1)})
        if self._classes == self._everything:
            anchors["properties"] |= {
                "classes": _list({"$ref": "#/$defs/Class"}, minItems=1),
                "where": _list(_CONDITION),
            }
        yield _object(
            "near",
            "Within metres of a thing, of anything that a search finds, or (without `to`) of the guest's position."
            " Without metres, it only sorts the nearest first.",
            {},
            {"to": {"anyOf": [_text(_NAME), anchors]}, "metres": {"type": "integer", "minimum": 1}},
        )
        about = "Its name, description or FAQ speaks of this. For wishes that no property covers. It cannot be negated."
        yield _object("text", about, {"text": _text("A word or two.")})
        yield _object("is_a", "", {"kind": {"$ref": "#/$defs/Class"}})
        yield _object("one_of", "It is any of these things.", {"things": _list(_text(_NAME), minItems=1)})
        yield _object("not", "It is known not to hold. What states nothing matches neither way.", {"of": _CONDITION})
        either = _object("or", "", {"of": _list(_CONDITION, minItems=1)})
        either["properties"]["type"]["enum"].append("and")
        yield either

    @staticmethod
    def _open() -> Json:
        return _object(
            "open",
            "It is open, or the event takes place, at some time in the period.",
            {},
            {
                "start": _text(f"{_TIME} A date alone is its whole day. Without it, now."),
                "end": _text("Leave it out for one moment or one day."),
            },
        )

    def search(self) -> Json:
        order = _object(
            None,
            "",
            {"prop": _text(choices=[*self._keys(can_order_by), DISTANCE])},
            {"descending": {"type": "boolean"}},
        )
        optional = {
            "where": _list(_CONDITION, "All must hold.", maxItems=MAX_CONDITIONS),
            "order": _list(order, "`distance` needs a `near` condition."),
            "limit": {"type": "integer", "minimum": 1, "description": 'Only for "the three cheapest". No page size.'},
            "skip": {"type": "integer", "minimum": 0, "description": "Results on earlier pages."},
            "asked": self._asked,
            "count": {"type": "boolean", "description": "Only how many there are."},
            "figure": self._figure(),
        }
        return _object(
            "search", "", {"classes": _list({"$ref": "#/$defs/Class"}, "Any of these.", minItems=1)}, optional
        )

    def _figure(self) -> Json:
        has_dates = any(is_dated([it], self._knowledge.schema) for it in self._classes)
        groups = [*self._keys(lambda it: can_group_by(it, self._terms)), TYPE, *[MONTH] * has_dates]
        optional = {"dimension": _text("What to group by.", groups)}
        if numbers := self._keys(lambda it: it.kind is Kind.NUMBER):
            optional["statistic"] = _text(choices=get_args(Statistic))
            optional["props"] = _list(_text(choices=numbers), maxItems=1)
        about = "A figure in place of a list. breakdown: counts by dimension. statistic: of the number in props."
        return _object(None, about, {"kind": _text(choices=["breakdown", *["statistic"] * bool(numbers)])}, optional)

    def ask(self) -> Json:
        optional = {"asked": self._asked, "checks": _list(_CONDITION, "Yes-or-no questions."), "when": self._open()}
        return _object("ask", "A question about one thing.", {"things": _list(_text(_NAME), minItems=1)}, optional)

    def compare(self) -> Json:
        things = _list(_text(_NAME), minItems=2, maxItems=2)
        return _object("compare", "", {"things": things}, {"asked": self._asked, "prefers_most": {"type": "boolean"}})

    def forecast(self) -> Json:
        period = _list(_text(_TIME), "Its start and end. Without it, the rest of today.", minItems=2, maxItems=2)
        return _object("forecast", "The weather.", {"place": _text(_NAME)}, {"period": period})

    def departures(self) -> Json:
        optional = {"towards": _list(_text()), "first": {"type": "boolean"}, "last": {"type": "boolean"}}
        return _object("departures", "From one stop.", {"stop": _text(_NAME), "start": _text(_TIME)}, optional)

    def journey(self) -> Json:
        place = f"A stop, town or any other place. {_NAME}"
        optional = {
            "origin": _text(f"{place} Without it, the guest's position."),
            "at": _text(f"{_TIME} A date alone is its whole day. Without it, now."),
            "timing": _text(
                "leave: at or after `at`. arrive, leave_by: by `at`. first, last: on its day.", get_args(Timing)
            ),
            "by": _text("ride is any vehicle. Without it, whatever is quickest.", MEANS),
            "direct": {"type": "boolean", "description": "With no change of vehicle."},
        }
        return _object("journey", "", {"goal": _text(place)}, optional)

    def plan(self) -> Json:
        optional = {
            "parts": _list(_text(choices=self._knowledge.schema.day_parts), "Without it, the whole day."),
            "origin": _text(_NAME),
            "where": _list(_CONDITION, "For every stop."),
        }
        return _object("plan", "A plan for a day.", {"day": _text("As 2026-03-04.")}, optional)
