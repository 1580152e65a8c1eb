"""Columns that an office keeps for itself. Nothing is made of them, not even an id."""

from kg_pipeline.onboarding.contents import is_flag
from kg_pipeline.onboarding.fields import Field
from kg_pipeline.onboarding.flags import flag_meant
from kg_pipeline.onboarding.vocabulary import Vocabulary, runs, tokens
from shapes.model import Schema

_REMARKS = ("summary", "description", "remark")


def is_private_column(field: Field, schema: Schema, vocabulary: Vocabulary) -> bool:
    """A yes or no holds no personal data, so "Private parking" is an amenity."""
    marks = vocabulary.terms["internal"] | (set() if field.share(is_flag) == 1 else vocabulary.terms["personal"])
    words = [word for name in field.variants[0].column.path for word in tokens(name)]
    if field.share(is_flag) == 1 and flag_meant(" ".join(words), schema, vocabulary):
        return False
    if vocabulary.roles.get(vocabulary.phrase(tuple(words)), {}).get("id"):
        return False
    roles = {role for phrase in runs(words) for role in vocabulary.roles.get(phrase, ())}
    if not roles.isdisjoint(_REMARKS) and not vocabulary.terms["office"].isdisjoint(words):
        return True
    if not roles.isdisjoint((*_REMARKS, "phone", "email")) and not vocabulary.terms["owners"].isdisjoint(words):
        return True
    # In a compound the rest has to be a column's name, which it is not in "Internet".
    rests = (
        rest for word in words for mark in marks for rest in {word.removeprefix(mark), word.removesuffix(mark)} - {word}
    )
    return not marks.isdisjoint(runs(words)) or any(len(rest) > 2 and rest in vocabulary.roles for rest in rests)
