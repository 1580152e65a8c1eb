"""The labelled sentences of all built-in languages. They are the same for every destination."""

from enum import StrEnum
from random import Random

from shapes.entities import Intent
from shapes.language_files import LANGUAGES, read_mapping

_MAX_ORDINARY = 160  # per intent and language; the encoder carries them from one language to another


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


def built_in_languages() -> list[str]:
    return sorted(file.parent.name for file in LANGUAGES.glob("*/urgent.yml"))


def labelled() -> dict[str, Need]:
    return {
        sentence.strip(): Need(need)
        for language in built_in_languages()
        for need, sentences in read_mapping(LANGUAGES / language / "urgent.yml").items()
        for sentence in sentences.split("|")
    }


def ordinary() -> list[str]:
    """Everyday messages, from the NLU's own phrases."""
    found: list[str] = []
    for language in built_in_languages():
        for intent, phrases in read_mapping(LANGUAGES / language / "phrases.yml").items():
            share = _MAX_ORDINARY if intent in (Intent.SEARCH, Intent.ASK, Intent.OFF_TOPIC) else _MAX_ORDINARY // 12
            share *= 0 if intent == Intent.HUMAN else 3 if language == "en" else 1
            found += Random(0).sample(phrases, min(share, len(phrases)))
    return found
