"""What a condition says of one thing, worked out in plain Python: True, False, or None for unknown."""

import re
from datetime import time
from decimal import Decimal

from actions.request import And, Between, Contains, Flag, Has, Is, IsA, Known, Not, OneOf, Or, leaves

ON_ROOMS = ("price", "capacity")


def truth(condition, thing, other=None):
    """`thing` maps keys to a value or a list. `other` decides hours, distances and prose."""
    match condition:
        case And() | Or():
            parts = [truth(it, thing, other) for it in condition.of]
            decisive = isinstance(condition, Or)
            return decisive if decisive in parts else None if None in parts else not decisive
        case Not():
            inner = truth(condition.of, thing, other)
            return None if inner is None else not inner
        case Has():
            is_numeric = all(isinstance(it, Between) for it in leaves(condition.of))
            return any(
                truth(condition.of, it) for it in [*thing.get("rooms", ()), *[thing | {"rooms": []}] * is_numeric]
            )
        case IsA():
            return condition.kind in thing["classes"]
        case OneOf():
            return thing["id"] in condition.things
        case Known():
            return bool(values(thing, condition.prop))
        case Flag() | Is() | Between() | Contains():
            verdicts = [
                it for value in values(thing, condition.prop) if (it := _of_value(condition, value)) is not None
            ]
            return any(verdicts) if verdicts else None
    return other(condition, thing)


def values(thing, key):
    own = thing.get(key, [])
    rooms = thing.get("rooms", ()) if key in ON_ROOMS else ()
    return [*(own if isinstance(own, list) else [own]), *(it for room in rooms for it in values(room, key))]


def _of_value(condition, value):
    if isinstance(condition, Flag):
        return value in (True, "true")
    if isinstance(condition, Is):
        return value in condition.values
    if isinstance(condition, Contains):
        return any(re.search(rf"(^|[ ,./()-]){re.escape(it)}($|[ ,./()-])", value, re.I) for it in condition.texts)
    if isinstance(condition.low or condition.high, time):
        if not re.match(r"\d\d:\d\d", value):
            return None
        value = time.fromisoformat(value[:5])
    else:
        value = Decimal(value)
    low, high = (value if it is None else it for it in (condition.low, condition.high))
    return low <= value <= high and not (condition.strict and value in (condition.low, condition.high))
