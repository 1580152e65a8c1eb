"""Brings a stored dialogue state up to the current format."""

from typing import Any

from actions.request import PAGE_SIZE

FORMAT = 2
Json = dict[str, Any]


def migrated(state: Json) -> Json:
    if state.get("format", 1) != 1:
        return state
    query, figure = state.get("query"), state.get("figure")
    request = _search(query) if query else None
    if figure:
        named = [{"type": "one_of", "things": figure["things"]}] if figure.get("things") else []
        request = request or {"classes": ["Thing"], "where": []}
        request |= {"where": [*request["where"], *named], "figure": figure}
    return state | {"format": FORMAT, "request": request}


def _search(query: Json) -> Json:
    where = [{"type": "not", "of": {"type": "is_a", "kind": key}} for key in query.get("excluded_classes", ())]
    where += [_condition(it) for it in query.get("conditions", ()) if not it.get("unless_closed")]
    order = [query["order"]] if query.get("order") else []
    return query | {"where": where, "order": order, "skip": query.get("skip", query.get("page", 0) * PAGE_SIZE)}


def _condition(old: Json) -> Json:
    match old["type"]:
        case "is" if old["prop"] == "locality":
            new = {"type": "contains", "prop": "locality", "texts": old["values"]}
        case "has":
            flags = [{"type": "flag", "prop": key} for key in old["props"]]
            new = flags[0] if len(flags) == 1 else {"type": "or", "of": flags}
        case "near":
            new = {"type": "near", "to": old.get("thing"), "metres": old.get("metres")}
        case other:
            new = old | {"type": {"when": "open", "mentions": "text"}.get(other, other)}
    is_negated = old.get("excluded") or old.get("closed") or not old.get("wanted", True)
    return {"type": "not", "of": new} if is_negated else new
