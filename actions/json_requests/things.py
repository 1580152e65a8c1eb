"""Finds the things that a request names, by id or by name. A name that fits only roughly is never taken."""

from collections.abc import Collection

from rapidfuzz import fuzz, process, utils

from actions.json_requests.problems import BadRequest, Problem, quoted
from actions.knowledge import Knowledge
from actions.linking.names import Fit
from shapes.folding import folded_words

_MAX_OFFERED = 8
_ALIKE = 70


def things_called(text: str, field: str, knowledge: Knowledge, language: str, kind: str | None = None) -> list[str]:
    """All that have this id or name. A town comes before what is named after it."""

    def fits(thing: str) -> bool:
        return kind is None or knowledge.is_a(thing, kind)

    if text in knowledge.things:
        if not fits(text):
            raise BadRequest(Problem(field, f"{_introduced([text], knowledge, language)} is no {kind}"))
        return [text]
    match = knowledge.linker.names.lookup(text, language)
    found = {thing: fit for thing, fit in match.fits.items() if fits(thing)} if match else {}
    is_whole_text = match and not match.typo and not folded_words(f"{text[: match.start]} {text[match.end :]}")
    if is_whole_text and (best := max(found.values(), default=Fit.PART)) > Fit.PART:
        things = sorted((it for it in found if found[it] is best), key=knowledge.ranks.__getitem__)
        return [it for it in things if knowledge.is_a(it, "City")] or things
    names = {thing: it.name(language) for thing, it in knowledge.things.items()}
    wanted = text.rpartition("/")[2] if "://" in text else text
    alike = process.extract(
        wanted, names, scorer=fuzz.token_sort_ratio, processor=utils.default_process, score_cutoff=_ALIKE, limit=50
    )
    near = list(dict.fromkeys([*found, *(thing for _, _, thing in alike if fits(thing))]))
    remedy = (
        f"The nearest are: {_introduced(near, knowledge, language)}" if near else "Search for it, and give its `id`"
    )
    raise BadRequest(Problem(field, f"there is no {kind or 'thing'} {quoted(text)}. {remedy}"))


def thing_called(text: str, field: str, knowledge: Knowledge, language: str, kind: str | None = None) -> str:
    things = things_called(text, field, knowledge, language, kind)
    if len(things) > 1:
        which = _introduced(things, knowledge, language)
        raise BadRequest(Problem(field, f"{len(things)} things are called {quoted(text)}. Give one's id: {which}"))
    return things[0]


def _introduced(things: Collection[str], knowledge: Knowledge, language: str) -> str:
    lines = []
    for thing in map(knowledge.things.__getitem__, list(things)[:_MAX_OFFERED]):
        about = [thing.classes[0], *(knowledge.things[it].name(language) for it in thing.places[:1])]
        lines.append(f"{thing.name(language)} ({', '.join(about)}) `{thing.id}`")
    return "; ".join(lines) + "; …" * (len(things) > _MAX_OFFERED)
