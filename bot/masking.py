"""Takes a guest's e-mail addresses and phone numbers out of a turn before it is stored."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any
from urllib.parse import quote, quote_plus

from actions.dialogue.marks import texts_in
from actions.parsing.contacts import find_contacts, masked, overlaps
from actions.parsing.message import MAX_LENGTH
from bot.tracker import Json

_IRI = re.compile(r"\b(?:https?|urn):[^\s\"@]++(?!@)")  # the digits in a thing's id are no phone number
_LONGEST_CONTACT = 320


def masked_message(parsed: Json, spared: Collection[str] = ()) -> Json:
    """Rasa's `parse_data`, but for the values of `spared` entities. An over-long text is cut, just past the limit."""
    text = parsed["text"][: MAX_LENGTH + _LONGEST_CONTACT]
    is_payload = text.lstrip().startswith("/")
    contacts = find_contacts(_without_ids(text) if is_payload else text)
    hidden = masked(text, contacts)

    def entity(found: Json) -> Json:
        if found["entity"] in spared or not overlaps(found["start"], found["end"], contacts):
            return found
        return found | {"value": masked(str(found["value"])) if is_payload else hidden[found["start"] : found["end"]]}

    return parsed | {"text": hidden[: MAX_LENGTH + 1], "entities": list(map(entity, parsed.get("entities") or []))}


def masked_reactions(events: Sequence[Json], text: str, slots: Mapping[str, Any]) -> list[Json]:
    """Replies and slots may repeat what the guest said now or earlier. A hotel's own number stays."""
    # Most of the slots' text is ids, and searching it would take longer than the rest of storing a turn.
    said = _IRI.sub("#", "\n#".join(dict.fromkeys([text[: MAX_LENGTH + _LONGEST_CONTACT], *texts_in(dict(slots))])))
    contacts = {said[start:end] for start, end in find_contacts(said)}
    if not contacts:
        return list(events)
    spellings = {form for it in contacts for form in (it, quote(it), quote(it, safe=""), quote_plus(it))}
    pattern = re.compile("|".join(map(re.escape, sorted(spellings, key=len, reverse=True))), re.IGNORECASE)

    def hide(value: str) -> str:
        return pattern.sub(lambda found: masked(found[0], [(0, len(found[0]))]), value)

    return [_with_texts(event, hide) for event in events]


def _without_ids(text: str) -> str:
    return _IRI.sub(lambda found: "#" * len(found[0]), text)


def _with_texts(value: Any, change: Callable[[str], str]) -> Any:
    if isinstance(value, Mapping):
        return {key: _with_texts(part, change) for key, part in value.items()}
    if isinstance(value, list | tuple):
        return [_with_texts(part, change) for part in value]
    return change(value) if isinstance(value, str) else value
