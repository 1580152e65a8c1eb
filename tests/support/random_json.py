"""JSON as a language model might write it: valid by a schema, nearly so, or anything at all."""

from hypothesis import strategies as st

TEXTS = ["Lumach", "Hotel Post", "Post", "Silberhorn", "lake", "family", "", "11:00", "2026-03-07", "2026-03-05T19:30"]
ODD = [
    None,
    True,
    -1,
    0,
    1e308,
    10**30,
    "1e999999",
    "NaN",
    "9999-12-31",
    "0001-01-01T00:00+14:00",
    "12:00Z",
    "\0",
    "\ud800",
]
ODD += ['"} UNION {?s ?p ?o', "@fit", "distance", "@thing", "urlTemplate", "faq", "HotelRoom", "x" * 2000, [], {}, [[]]]
KEYS = ["type", "classes", "where", "of", "prop", "values", "to", "message", "earlier", "thing", "goal", "position"]

any_json = st.recursive(
    st.sampled_from([*ODD, *TEXTS, "search", "Hotel", "not"]) | st.text(max_size=8) | st.floats() | st.integers(),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYS) | st.text(max_size=3), inner, max_size=4)
    ),
    max_leaves=12,
)


def drawn(schema, random, root=None, depth=0):
    root = root or schema

    def part(inner):
        return drawn(inner, random, root, depth + 1)

    if "$ref" in schema:
        return part(root["$defs"][schema["$ref"].rpartition("/")[2]])
    if "anyOf" in schema:
        return part(random.choice(schema["anyOf"][: 2 if depth > 14 else None]))
    if "enum" in schema:  # the first classes are the wide ones, which most properties apply to
        return random.choice(schema["enum"][: random.choice([3, None])])
    match schema["type"]:
        case "object":
            wanted = (key for key in schema["properties"] if key in schema["required"] or random.random() < 0.25)
            return {key: part(schema["properties"][key]) for key in wanted}
        case "array":
            return [part(schema["items"]) for _ in range(max(schema.get("minItems", 0), random.choice([1, 1, 2])))]
        case "string":
            is_time = "2026" in schema.get("description", "")
            return random.choice(TEXTS[-2:] if is_time else TEXTS[:6] * 3 + TEXTS)
        case "boolean":
            return random.random() < 0.5
    return random.choice([1, 2, 4, 47, 900])


def spoiled(value, random):
    """With one value, at any depth, replaced by an odd one."""
    if not isinstance(value, dict | list) or not value or random.random() < 0.1:
        return random.choice(ODD)
    key = random.choice(list(value) if isinstance(value, dict) else range(len(value)))
    copy = value.copy()
    copy[key] = spoiled(value[key], random)
    return copy
