"""Whether a document that merely lies in a folder clearly reads as written for visitors."""

import re
from functools import cache

import numpy as np

from kg_pipeline.formats.documents.model import Document
from kg_pipeline.formats.vocabulary import any_of, words
from shapes.folding import folded_words
from shapes.language_files import files_of_all_languages, read_mapping

_SAMPLE = 40  # passages
_LONG = 15  # passages, among which one may read as an instruction by chance
_CLEAR = 0.045  # by which the passages are nearer to what visitors read, on average
_BEYOND_DOUBT = 0.15  # needed beside a single sign of the office
_STAFF_SHARE = 0.25
_COMPOUND = 7  # letters, from which a word also counts as a part of another


def why_held_back(name: str, document: Document) -> str | None:
    if word := _office_word(f"{name} {document.title}"):
        return f'its name or title says "{word}"'
    if said := _about_visitors(name, document):
        return f'it speaks about visitors ("{said}"), as one does to staff'
    signs = _signs(document)
    if len(signs) > 1:
        return f"it has {' and '.join(signs[:2])}"
    leads = _leads(document)
    if leads.mean() < (_BEYOND_DOUBT if signs else _CLEAR) or (leads < -_CLEAR).mean() > _STAFF_SHARE:
        return f"it has {signs[0]}" if signs else "it does not clearly read as written for visitors"
    return None


def _office_word(title: str) -> str | None:
    said = f" {' '.join(folded_words(title))} "
    folded = ((word, " ".join(folded_words(word))) for word in sorted(words("office_papers")))
    return next((word for word, it in folded if (it if len(it) > _COMPOUND else f" {it} ") in said), None)


def _about_visitors(name: str, document: Document) -> str | None:
    """It tells its reader how to treat them, or keeps to the third person. A long guide does so here and there."""
    they, handling = any_of("spoken_of"), any_of("handling")
    treats = rf"(?i){handling} (?:\w{{1,3}} )?{they}|{they} (?:\w+ ){{0,3}}{any_of('asking')}"
    if found := re.search(rf"(?i){handling} {they}", f"{name} {document.title}"):
        return found[0]
    order = rf"(?:^|[.!:,] )(?:[\w'’]+ ){{0,2}}{handling} {any_of('people')}"
    texts = [it.text for it in document.passages]
    orders = [found[0] for it in texts if (found := re.search(f"{treats}|{order}", it))]
    mentions = [found[0] for it in texts if (found := re.search(f"(?i){they}", it))]
    if len(orders) > len(texts) // _LONG:
        return orders[0].strip(".!:, ")
    return mentions[0] if len(mentions) > max(1, len(texts) / 2) else None


def _signs(document: Document) -> list[str]:
    """The parts of minutes, letters and invoices, and secrets. A long guide has a few by chance."""
    start = re.compile(rf"(?i)\W*({any_of('office_labels')})(?:\s*:| \d)|\W*({any_of('letter_phrases')})")
    to_guests = re.compile(rf"(?i).{{0,25}}{any_of('visitors')}")
    found = (start.match(line) for line in document.lines if not to_guests.match(line))
    signs = [f'"{it}"' for it in dict.fromkeys(it[1] or it[2] for it in found if it)]
    signs += [it for it in document.withheld if document.withheld[1:] or len(document.passages) < 5]
    return signs[len(document.passages) // _SAMPLE :]


def _leads(document: Document) -> np.ndarray:
    """For each passage, how much nearer it is to a sentence for visitors than to one for staff."""
    from actions.encoder import shared_encoder

    encoder, passages = shared_encoder(), document.passages
    sample = passages[:: -(-len(passages) // _SAMPLE)]
    vectors = encoder.encode([f"{it.question or it.heading or document.title} {it.text}".strip() for it in sample])
    visitors, staff = (
        np.sort(vectors @ encoder.encode(_examples(side)).T)[:, -2:].mean(axis=1) for side in ("visitors", "staff")
    )
    return np.asarray(visitors - staff)


@cache
def _examples(side: str) -> list[str]:
    return [it for file in files_of_all_languages("documents") for it in read_mapping(file).get(f"for_{side}", ())]
