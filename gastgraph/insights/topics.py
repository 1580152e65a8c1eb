"""Words a stored request in the reader's language, so that a topic is one topic in whatever language it was asked."""

from pydantic import ValidationError

from actions.request import Search
from actions.wording.conditions import search_words
from actions.wording.phrasing import Phrasing


def search_in_words(phrasing: Phrasing, request: object) -> str:
    """Empty for any other request, and for one about what is no longer served."""
    try:
        search = Search.model_validate(request)
        where = sorted(search.where, key=lambda it: it.model_dump_json())
        return search_words(phrasing, search.but(classes=tuple(sorted(search.classes)), where=tuple(where)))
    except (ValidationError, KeyError):
        return ""
