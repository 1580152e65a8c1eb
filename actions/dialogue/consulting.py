"""Finds the passages of the destination's documents that answer a question, and says how sure that is.

A score rests on the question and the passage alone, so the bars hold for any documents. They were set on
benchmarks/document_questions.yml.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from actions.dialogue.turn import Turn
from actions.dialogue.word_overlap import Word, counterparts, share, telling_words
from actions.encoder import Vectors
from actions.encoder.reranker import shared_reranker
from actions.graph.library import MAX_QUOTE, Candidate, Entry
from actions.linking.frequency import EVERYDAY, is_rare
from actions.linking.names import Fit
from actions.parsing.cues import cues_of
from actions.parsing.journey_words import VEHICLES, journey_cues
from actions.parsing.pieces import Tag
from shapes.folding import fold, folded_words

NEAR = -2.0  # on a subject of the documents, though not answered
GOOD = 0.0
CLEAR = 2.0
SURE = 5.0
_FOUND, _JUDGED = 12, 4  # sentences
_JUDGED_LENGTH = 250  # characters
_UNLIKE = 0.35  # a sentence less like the question is not worth judging
_OUT_OF_REACH = 0.35  # nor is one so far behind the first
_OWN_LANGUAGE = 2.5
_OTHER_HEADING = 2.0
_AS_GOOD = 2.5  # behind the best
_MISSING = 0.7  # a word with a poorer counterpart has none
_TELLING = 1.0  # the weight of a word
_TERSE = 3  # telling words
_GROUPS = frozenset(["adult", "adults", "child", "children"])  # of a party's words
_NO_DOUBT = 1.5
_ANSWERS = 1.0  # of the reranker's log odds


@dataclass(frozen=True)
class Quote:
    entry: Entry
    text: str
    score: float
    language: str
    found: Vectors  # how far it has each of the guest's telling words
    doubts: list[Word] | None = None  # of an FAQ's entry: the guest's words that it may not be about
    is_swapped: bool = False  # its question has another word in the place of one of those
    subject: tuple[Word, ...] = ()  # the guest's words for what its question is about


@dataclass(frozen=True)
class Finding:
    quotes: list[Quote]  # the best, and an FAQ's entry that answers as well
    unmatched: list[str]  # the guest's words that leave a doubt
    absent: list[str]  # all those that the best quote lacks
    score: float
    on_loose_words: Quote | None  # an FAQ's entry on words that the graph has no meaning for


def consult(turn: Turn) -> Finding | None:
    """The encoder knows few words of some languages by themselves, so their glossary's English ones are tried too."""
    text = " ".join(turn.question.message.text.split())
    finding = _finding(turn, text)
    glossed = turn.knowledge.linker.glossaries[turn.language].applied(text)
    if glossed == text or (finding and finding.score >= SURE and not finding.unmatched):
        return finding
    other = _finding(turn, glossed)
    if not other or any(word not in text for word in other.unmatched):
        return finding
    return other if not finding or other.score > finding.score else finding


def _finding(turn: Turn, text: str) -> Finding | None:
    library = turn.knowledge.passages.library
    if not library or not (words := telling_words(text, turn.language, turn.knowledge.linker)):
        return None
    quotes = [_judged(turn, text, words, *it) for it in _worth_judging(turn, library.search(text, _FOUND))]
    if not quotes:
        return None
    best, *others = sorted(quotes, key=lambda it: -_preference(turn, words, it))
    seconds = [it for it in others if _adds_to(best, it, words)][:1]
    doubts = [_unmatched(turn, words, it) for it in (best, *seconds)]
    unmatched = [word.text for word in doubts[0] if word in doubts[-1]]
    absent = [word.text for word in _lacking(words, best.found)]
    loose = {word for it in turn.question.pieces if it.tag is Tag.CHATTER or it.is_strange for word in it.text.split()}
    on_loose = next((it for it in (best, *others) if any(word.text in loose for word in it.subject)), None)
    return Finding([best, *seconds], unmatched, absent, best.score + (0 if unmatched else _NO_DOUBT), on_loose)


def is_on_other_subject(turn: Turn, finding: Finding) -> bool:
    """The "yes" of an FAQ on the bus would be read as one for the train."""
    best = finding.quotes[0]
    if not (finding.unmatched and best.entry.question):
        return False
    own = _vehicles(turn.question.message.text, turn.language)
    theirs = _vehicles(best.entry.question, best.language)
    known = {word for it in turn.question.of(Tag.KIND, Tag.VALUE, Tag.NAME) for word in it.text.split()}
    names_other = bool(own) or not known.isdisjoint(finding.unmatched)
    return bool(theirs) and own.isdisjoint(theirs) and names_other


def _vehicles(text: str, language: str) -> set[str]:
    return {name for cue in journey_cues(text, language) for name in cue.names if name in VEHICLES}


def leaves_open(turn: Turn, reply: str) -> bool:
    """Whether the question has a telling word that the reply has nothing for."""
    linker, text = turn.knowledge.linker, turn.question.message.text
    words, given = (telling_words(it, turn.language, linker) for it in (text, reply))
    return bool(_lacking(words, counterparts(words, given, by_meaning=False)))


def mentions(turn: Turn, reply: str, words: str) -> bool:
    own, given = (telling_words(it, turn.language, turn.knowledge.linker) for it in (words, reply))
    return not _lacking(own, counterparts(own, given, by_meaning=False), 0)


def _preference(turn: Turn, words: list[Word], quote: Quote) -> float:
    """Under "If you lose it", a price is not that of the card."""
    heading = telling_words(quote.entry.heading.rpartition("›")[2], quote.language, turn.knowledge.linker)
    is_aside = bool(heading) and counterparts(heading, words).max() < _MISSING
    # A question for a property of the document's own subject is further still from a section on something else.
    asked = {word for it in turn.question.pieces if it.tag is Tag.PROPERTY for word in it.text.split()}
    subject = [it for it in words if asked.isdisjoint(it.text.split())]
    title = telling_words(quote.entry.title, quote.language, turn.knowledge.linker)
    is_on_whole = bool(asked and subject and title) and counterparts(subject, title, by_meaning=False).min() >= _MISSING
    penalty = _OTHER_HEADING * is_aside * (1 + is_on_whole)
    return quote.score + _OWN_LANGUAGE * (quote.language == turn.language) - float(penalty)


def named_things(turn: Turn, quote: Quote) -> list[str]:
    """Those whose whole name it holds. A name that several share, or that is an everyday word, links to none."""
    matches = [
        it
        for it in turn.knowledge.linker.names.spot(quote.text, quote.language)
        if it.fit is Fit.WHOLE and not it.typo and not quote.text[it.start : it.end].islower()
    ]
    things = []
    for match in sorted(matches, key=lambda it: it.start):
        is_part = any(it.start <= match.start and match.end <= it.end and it.words != match.words for it in matches)
        whole = [thing for thing, fit in match.fits.items() if fit is Fit.WHOLE]
        if len(whole) == 1 and not (is_part or match.is_place) and (len(match.words) > 1 or match.rarity < EVERYDAY):
            things += whole
    return list(dict.fromkeys(things))


def _worth_judging(turn: Turn, candidates: list[Candidate]) -> Iterator[tuple[Candidate, str]]:
    """Each with the text that is judged. What is asked of one place is not answered by a passage on another."""
    names = [fold(it.text) for it in turn.question.pieces if it.tag is Tag.NAME and Fit.WHOLE in it.things.values()]
    seen: set[str] = set()
    for candidate in candidates:
        entry = candidate.entry
        is_long = len(entry.text) > _JUDGED_LENGTH and not entry.question
        sentence = entry.text[candidate.start : candidate.end] if is_long else candidate.quote(_JUDGED_LENGTH)
        text = f"{entry.question} {sentence}" if entry.question else f"{entry.context}. {sentence}"
        is_likely = candidate.likeness >= max(_UNLIKE, candidates[0].likeness - _OUT_OF_REACH)
        if is_likely and text not in seen and len(seen) < _JUDGED and _names_all(turn, entry, names):
            seen.add(text)
            yield candidate, text


def _names_all(turn: Turn, entry: Entry, names: list[str]) -> bool:
    text = f"{entry.context} {entry.question} {entry.text}"
    if not (missing := [it for it in names if (" " in it or is_rare(it, turn.language)) and it not in fold(text)]):
        return True
    wanted = {thing for it in turn.question.pieces if fold(it.text) in missing for thing in it.things}
    return any(
        wanted & it.fits.keys() for it in turn.knowledge.linker.names.spot(text, turn.language) if it.fit > Fit.PART
    )


def _judged(turn: Turn, question: str, words: list[Word], candidate: Candidate, text: str) -> Quote:
    linker, entry, quote = turn.knowledge.linker, candidate.entry, candidate.quote()
    odds, language = shared_reranker().fit(question, text), linker.language_of(f"{entry.question} {quote}")
    found = counterparts(words, telling_words(f"{entry.heading} {quote}", language, linker), by_meaning=False)
    if language != turn.language:  # a word of the passage's language may be too common there to count as telling
        held = set(folded_words(f"{entry.context} {entry.question} {quote}"))
        found = np.maximum(found, [it.folded in held for it in words], dtype=np.float32)
    if not entry.question:
        return Quote(entry, quote, odds + 5 * candidate.meaning - 1.5, language, found)
    # The reranker was trained on terse searches. For an FAQ, likeness to its question says as much.
    asked = telling_words(entry.question, language, linker)
    in_question, covered = counterparts(words, asked), counterparts(asked, words)
    found = np.maximum(found, in_question)
    properties = [it for it in _lacking(words, found) if it.senses]
    score = odds / 2 + 10 * candidate.meaning + 6 * share(asked, covered) + 5 * share(words, found) - 9
    score += min(max(len(words) - _TERSE, 0) / 2, 1.5)  # a story around the question thins out every likeness
    # Each may have a word that the other lacks: a bike on the bus, and a dog on the bus. In few words, that decides.
    is_swapped = len(words) <= _TERSE and len(_lacking(words, found)) == len(_lacking(asked, covered)) == 1
    score -= (
        2 * len(properties) + 4 * is_swapped + 3 * share(words, found < _MISSING) * share(asked, covered < _MISSING)
    )
    if not _lacking(asked, covered):  # the guest asks this, in more words
        doubts = properties if score >= CLEAR else _lacking(words, found)
    else:  # the answer may hold the guest's words by chance
        doubts = _lacking(words, found) if odds > _ANSWERS else _lacking(words, in_question, 0)
    doubts = list(dict.fromkeys([*doubts, *_other_subjects(turn, words, found)]))
    return Quote(entry, quote, score, language, found, doubts, is_swapped, _subject(words, asked))


def _subject(words: list[Word], asked: list[Word]) -> tuple[Word, ...]:
    """The guest's counterparts of the telling words of an FAQ's question, if each of those has one."""
    telling = [it for it in asked if it.weight >= _TELLING and not it.senses]
    if not telling or counterparts(telling, words).min() < _MISSING:
        return ()
    return tuple(it for it, own in zip(words, counterparts(words, telling), strict=True) if own >= _MISSING)


def _other_subjects(turn: Turn, words: list[Word], found: Vectors) -> list[Word]:
    """However well the rest fits: a label such as "P3", a length such as "2 days", or whom a price is for."""
    pieces = turn.question.pieces
    is_price = any("price" in it.senses for it in words)
    party = cues_of(turn.language).party
    groups = {it.text for it in words if is_price and party.holds(it.folded) & _GROUPS}
    lengths = {word for it in pieces if it.amount and not it.party and is_price for word in it.text.split()}

    def is_subject(word: Word) -> bool:
        if word.folded.isdecimal():
            return word.text in lengths
        return word.is_code or (word.text in groups and word.weight >= _TELLING)

    return [it for it in _lacking(words, found, 0) if is_subject(it)]


def _adds_to(best: Quote, other: Quote, words: list[Word]) -> bool:
    """An FAQ may part what a guest asks at once, such as whether there is parking and what it costs."""
    is_pair = bool(best.entry.question and other.entry.question) and other.language == best.language
    has_more = any(it not in _lacking(words, other.found) for it in _lacking(words, best.found))
    is_as_good = other.score >= max(GOOD, best.score - _AS_GOOD * (2 if has_more else 1))
    return is_pair and is_as_good and other.entry != best.entry and len(best.text) + len(other.text) < MAX_QUOTE


def _unmatched(turn: Turn, words: list[Word], quote: Quote) -> list[Word]:
    if quote.doubts is not None:
        return quote.doubts
    if quote.score >= SURE + CLEAR or quote.score < NEAR - _NO_DOUBT:
        title = quote.entry.title
        numbers = [it for it in _lacking(words, quote.found) if it.folded.isdecimal() and it.text not in title]
        return list(
            dict.fromkeys([*numbers, *filter(lambda it: it.is_code, _other_subjects(turn, words, quote.found))])
        )
    written = telling_words(f"{quote.entry.context} {quote.text}", quote.language, turn.knowledge.linker)
    found = np.maximum(quote.found, counterparts(words, written))
    return list(dict.fromkeys([*_lacking(words, found), *_other_subjects(turn, words, found)]))


def _lacking(words: list[Word], found: Vectors, weight: float = _TELLING) -> list[Word]:
    return [it for it, own in zip(words, found, strict=True) if own < _MISSING and it.weight >= weight]
