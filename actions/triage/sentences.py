"""The labelled sentences of all built-in languages. They are the same for every destination."""

import re
from enum import StrEnum
from functools import cache
from random import Random

from shapes.entities import Intent
from shapes.folding import fold_word
from shapes.language_files import LANGUAGES, entries_of, read_mapping

# Per language. The encoder carries them from one to another, and each costs time in training.
_PHRASES: dict[str, int] = {Intent.SEARCH: 200, Intent.ASK: 200, Intent.OFF_TOPIC: 160, Intent.HUMAN: 0}
_OTHER_PHRASES = 20


class Need(StrEnum):
    EMERGENCY = "emergency"
    # These four are named by the class that helps.
    DOCTOR = "Physician"
    PHARMACY = "Pharmacy"
    DENTIST = "Dentist"
    VET = "VeterinaryCare"
    COMPLAINT = "complaint"
    LOSS = "loss"
    REFUND = "refund"
    CHANGE = "change"
    PERSON = "person"
    OTHER = "other"


CARE = (Need.DOCTOR, Need.PHARMACY, Need.DENTIST, Need.VET)
STAFF = (Need.COMPLAINT, Need.LOSS, Need.REFUND, Need.CHANGE, Need.PERSON)


@cache
def built_in_languages() -> list[str]:
    return sorted(file.parent.name for file in LANGUAGES.glob("*/urgent.yml"))


def labelled() -> dict[str, Need]:
    return {sentence: need for need in Need for sentence in _listed(need)}


def cries() -> list[str]:
    return _listed("cries")


@cache
def changing_stems() -> tuple[str, ...]:
    return tuple(map(fold_word, _listed("changing")))


@cache
def figures_of_speech() -> dict[re.Pattern[str], str]:
    """Each with its plain meaning."""
    files = (read_mapping(LANGUAGES / language / "urgent.yml") for language in built_in_languages())
    return {re.compile(it, re.IGNORECASE): plain for file in files for it, plain in file.get("figurative", {}).items()}


def _listed(key: str, topic: str = "urgent") -> list[str]:
    files = (LANGUAGES / language / f"{topic}.yml" for language in built_in_languages())
    return [it for file in files for it in entries_of(read_mapping(file)[key])]


def ordinary() -> list[str]:
    """Everyday messages, from the NLU's own files. Its rare nouns keep an unfamiliar word from reading as a cry."""
    found: list[str] = []
    for language in built_in_languages():
        for intent, listed in read_mapping(LANGUAGES / language / "phrases.yml").items():
            phrases = entries_of(listed)
            found += Random(0).sample(phrases, min(_PHRASES.get(intent, _OTHER_PHRASES), len(phrases)))
    return found + [it.replace("*", "") for key in ("nouns", "chatter", "sentences") for it in _listed(key, "wishes")]
