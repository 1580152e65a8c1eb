"""Turns a guest's speech into the message that they would have typed, with the help of a release's names."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from string import capwords
from typing import TYPE_CHECKING

from actions.dialogue.state import State
from actions.knowledge import Knowledge
from actions.linking.stated_texts import LOCALITY
from bot.voice.audio import NoMessage
from bot.voice.candidates import Candidate, doubts, mended
from bot.voice.names import SoundAlikes
from bot.voice.transcript import Sound, Transcript
from bot.voice.wording import Wording, rewritten
from shapes.folding import fold

if TYPE_CHECKING:
    from bot.voice.whisper import Whisper

_MAX_PLACES = 12
_MAX_KINDS = 8
_MAX_DOUBTS = 5
_REPEATED_HINTS = 4  # this many hints and nothing else are the prompt, read back
_SAME_LANGUAGE = 10.0  # odds that a conversation goes on in its language
_FIRST_LANGUAGE = 2.0  # and that it starts in the destination's first
# In mean log probability. A hint that fits raises the confidence of a reading, and one that misleads lowers it.
_CLEARLY_BETTER = 0.01
_UNSURE = -0.2


class Hearing:
    def __init__(self, knowledge: Knowledge, wordings: Mapping[str, Wording]) -> None:
        self._knowledge, self._wordings = knowledge, wordings
        linker, things = knowledge.linker, knowledge.things
        fillers = {fold(word.text) for it in linker.spellings.values() for word in it.name_fillers}

        @lru_cache(maxsize=4096)
        def is_generic(word: str) -> bool:
            return word in fillers or linker.lexicon.is_phrase(word)

        names = [name for id in knowledge.ranks for name in (*things[id].names.values(), *things[id].aliases)]
        names += sorted({text for texts in knowledge.graph.column(LOCALITY).values() for text in texts})
        places = [name for id in linker.names.places for name in things[id].names.values()]
        self._sound_alikes = SoundAlikes(map(_capitalised, names), places, is_generic)
        busiest = Counter(place for thing in things.values() for place in thing.places).most_common(_MAX_PLACES)
        self._places = [place for place, _ in busiest]
        kinds = Counter(key for thing in things.values() for key in thing.classes).most_common(_MAX_KINDS)
        self._kinds = [key for key, _ in kinds]

    def language_of(self, whisper: "Whisper", sound: Sound, state: State) -> str:
        known = [code for code in self._wordings if code in whisper.languages] or whisper.languages[:1]
        usual, odds = (state.language, _SAME_LANGUAGE) if state.language else (known[0], _FIRST_LANGUAGE)
        return whisper.language_of(sound, {code: odds if code == usual else 1 for code in known})

    def transcribe(
        self, whisper: "Whisper", sound: Sound, language: str, state: State, *, hint: bool = True, mend: bool = True
    ) -> str:
        """A destination has more names than a prompt holds, so a first reading picks those for a second."""
        recent = self._recent(state, language)
        hints = list(dict.fromkeys([*recent, *self._general_hints(language)])) if hint else []
        heard = _read_with(hints, whisper, sound, language)
        if heard.is_invented:
            raise NoMessage("no_speech")
        candidates = self._candidates(heard.text, language, recent) if hint or mend else []
        if hint and (likely := doubts(candidates)[:_MAX_DOUBTS]):
            again = whisper.read(sound, language, list(dict.fromkeys([*likely, *hints])))
            is_better = not again.is_invented and again.confidence > heard.confidence + _CLEARLY_BETTER
            if is_better and again.text != heard.text and not _repeats_hints(again.text, [*likely, *hints]):
                heard, candidates = again, self._candidates(again.text, language, recent)
        text = mended(heard.text, candidates) if mend else heard.text
        # Whisper ends even "hotels" with a full stop, which nobody types.
        return rewritten(text, self._wording(language).heard).rstrip(".,")

    def _wording(self, language: str) -> Wording:
        return self._wordings.get(language) or Wording()

    def _candidates(self, text: str, language: str, recent: Sequence[str]) -> list[Candidate]:
        return self._sound_alikes.candidates(text, language, not self._wording(language).capitalises_nouns, recent)

    def _recent(self, state: State, language: str) -> list[str]:
        things = dict.fromkeys(filter(None, (state.focus, *state.shown)))
        return [_capitalised(self._knowledge.things[thing].name(language)) for thing in things]

    def _general_hints(self, language: str) -> list[str]:
        """The places with the most in them, and the words for the commonest kinds of thing."""
        knowledge = self._knowledge
        words = knowledge.linker.vocabulary.words.get(language)
        entries = [words.classes.get(key) for key in self._kinds] if words else []
        kinds = [entry.words[0].text for entry in entries if entry and entry.words]
        return [*(_capitalised(knowledge.things[place].name(language)) for place in self._places), *kinds]


def _read_with(hints: Sequence[str], whisper: "Whisper", sound: Sound, language: str) -> Transcript:
    """Hints can make a name of an ordinary word, so a doubtful reading that uses one must beat a reading without."""
    heard = whisper.read(sound, language, hints)
    if hints and (heard.is_invented or _repeats_hints(heard.text, hints)):
        return whisper.read(sound, language)
    if heard.confidence < _UNSURE and any(hint in heard.text for hint in hints if not hint.islower()):
        plain = whisper.read(sound, language)
        return plain if plain.confidence > heard.confidence and not plain.is_invented else heard
    return heard


def _capitalised(name: str) -> str:
    """Whisper copies the style of its prompt, and takes a word in lower case for no name."""
    return capwords(name) if name.islower() or name.isupper() else name


def _repeats_hints(text: str, hints: Sequence[str]) -> bool:
    parts, known = [fold(part) for part in text.split(",")], {fold(hint) for hint in hints}
    return len(parts) >= _REPEATED_HINTS and all(part in known for part in parts[:-1])
