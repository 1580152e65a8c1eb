"""The yes/no property that an amenity's name stands for. Part of a name does not count: "pool table"."""

from typing import NamedTuple

from kg_pipeline.onboarding.vocabulary import Tokens, Vocabulary, runs, tokens
from shapes.model import Kind, Schema


class Meaning(NamedTuple):
    key: str
    answer: bool  # what having the amenity says: "No pets" says no
    same: bool  # lacking it says the opposite; a hotel without an indoor pool may still have a pool


def flag_meant(name: str, schema: Schema, vocabulary: Vocabulary) -> Meaning | None:
    def flag(words: Tokens) -> str | None:
        roles = vocabulary.roles.get(vocabulary.phrase(words), ()) if words else ()
        props = (schema.properties[role] for role in roles if role in schema.properties)
        return next((prop.key for prop in props if prop.kind is Kind.FLAG and not prop.volatile), None)

    def without(kind: str, words: Tokens) -> Tokens:
        return tuple(word for word in words if word not in vocabulary.terms[kind])

    words = tokens(name)
    if "".join(words) in vocabulary.terms["vague"]:
        return None
    if denied := vocabulary.denials.get("".join(words)):
        return Meaning(denied, answer=False, same=False)
    broad = without("narrowing", words)
    is_one_kind = not vocabulary.terms["narrower"].isdisjoint(runs(words))
    if key := flag(broad) or flag(without("neutral", broad)):
        return Meaning(key, answer=True, same=broad == words and not is_one_kind)
    if key := flag(words) or flag(without("neutral", words)):
        return Meaning(key, answer=True, same=not is_one_kind)
    affirmed = without("negations", words)
    if words[1:2] and words[0] in vocabulary.terms["negations"] and words[1] in vocabulary.terms["counting"]:
        return None  # "No. of pools"
    # "No free parking" leaves parking open.
    if not is_one_kind and affirmed == without("neutral", without("narrowing", affirmed)) and (key := flag(affirmed)):
        return Meaning(key, answer=False, same=False)
    return None
