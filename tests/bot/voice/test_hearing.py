"""Hints and sound-alike names, with a stand-in for Whisper. tests/services/test_voice.py has the real one."""

from types import SimpleNamespace

import pytest
import wordfreq
from hypothesis import given
from hypothesis import strategies as st

from actions.dialogue.state import State
from bot.voice.audio import NoMessage
from bot.voice.candidates import doubts, mended
from bot.voice.names import SoundAlikes
from bot.voice.recognition import Hearing
from bot.voice.sounds import keys_of, likeness
from bot.voice.transcript import Transcript
from bot.voice.wording import Wording, load_wording

TOWNS = ["Kastelruth", "Sterzing", "Bruneck"]
NAMES = [*TOWNS, "Hotel Sassongher", "Hotel Schönbrunn", "Golden Wok", "Verena", "Tallin Inn", "Tallyn Inn", "Weather"]
INDEX = SoundAlikes(NAMES, TOWNS, {"hotel", "hotels", "inn"}.__contains__)


def mend(text):
    return mended(text, INDEX.candidates(text, "en", capitals_tell=True))


@pytest.mark.parametrize(
    ("heard", "meant"),
    [
        ("Hotels in Castle Ruth, please.", "Hotels in Kastelruth, please."),
        ("Is Hotel Sassonger in Stertsing?", "Is Hotel Sassongher in Sterzing?"),
        ("A place called Golden Walk", "A place called Golden Wok"),
        ("Hotels in Brunick", "Hotels in Bruneck"),
    ],
)
def test_a_misheard_name_is_mended(heard, meant):
    assert mend(heard) == meant


@pytest.mark.parametrize(
    "text", ["a golden walk", "I wonder whether", "Hotels in Verona", "Is Hotel Zanzibarr open?", "At the Talinn Inn"]
)
def test_ordinary_words_other_names_and_ties_stay(text):
    assert mend(text) == text


def test_ordinary_words_can_still_suggest_a_name():
    assert doubts(INDEX.candidates("a golden walk", "en", capitals_tell=True)) == ["Golden Wok"]


@given(
    st.lists(
        st.sampled_from([it for it in wordfreq.top_n_list("en", 4000, "small")[200:] if it.isalpha()]), max_size=10
    ).map(" ".join)
)
def test_everyday_words_never_become_names(text):
    assert mend(text) == text


@given(st.sampled_from(NAMES), st.text(max_size=12))
def test_a_name_that_was_heard_right_stays(name, rest):
    assert mend(f"About {name}, {rest}").startswith(f"About {name}, ")


@given(st.lists(st.from_regex(r"[a-z ]{0,12}", fullmatch=True), max_size=5))
def test_a_phrase_sounds_the_same_alone_as_among_others(phrases):
    together = keys_of(phrases)
    assert together == [keys_of([phrase])[0] for phrase in phrases]
    assert all(likeness(keys, keys) == 1 for keys in together)


class Scripted:
    """Gives its readings in turn, and notes the hints."""

    def __init__(self, *readings):
        self.readings, self.hints = [Transcript(*reading) for reading in readings], []

    def read(self, sound, language, hints=()):
        self.hints.append(hints)
        return self.readings.pop(0)


@pytest.fixture(scope="module")
def hear(service):
    hearing = Hearing(service.assistant.knowledge, {"en": load_wording("en", None)})
    return lambda whisper, **state: hearing.transcribe(whisper, None, "en", State(**state))


def test_hints_are_what_was_just_shown_then_the_towns(hear, guest):
    item, whisper = guest("five-star hotels")["items"][1], Scripted(("Open at 7.30 p.m. today?", -0.1))
    assert hear(whisper, shown=[item["id"]]) == "Open at 7:30 pm today?"
    [hints] = whisper.hints
    assert hints[0] == item["name"]
    assert {"Lumach", "hotel"} < set(hints)


@pytest.mark.parametrize(("confidence", "taken"), [(-0.1, 1), (-0.4, 0)])
def test_a_second_reading_with_sound_alikes_counts_if_it_is_surer(hear, confidence, taken):
    readings = [("Is family in hotel normal tier open?", -0.3), ("Is Familienhotel Murmeltier open?", confidence)]
    whisper = Scripted(*readings)
    assert hear(whisper) == readings[taken][0]
    assert whisper.hints[1][0] == "Familienhotel Murmeltier"


def test_a_hint_that_misleads_is_dropped(hear):
    assert (
        hear(Scripted(("Tannsee a pizza", -0.3), ("Fancy a pizza", -0.2), ("Tannsee a pizza", -0.3))) == "Fancy a pizza"
    )


@pytest.mark.parametrize("invented", [("...", -0.1), ("Thank you. " * 12, -0.1), ("You", -1.6)])
def test_what_whisper_invents_is_no_message(hear, invented):
    with pytest.raises(NoMessage, match="no_speech"):
        hear(Scripted(("Lumach, Kastlach, Tannsee, hotel, restaurant.", -0.1), invented))


@pytest.mark.parametrize(("so_far", "german", "expected"), [(None, 0.6, "en"), (None, 0.8, "de"), ("de", 0.2, "de")])
def test_the_language_is_one_of_the_destinations_and_tends_to_stay(service, so_far, german, expected):
    heard = {"en": 1 - german, "de": german, "nl": 5}
    whisper = SimpleNamespace(
        languages=list(heard), language_of=lambda _, odds: max(odds, key=lambda it: odds[it] * heard[it])
    )
    hearing = Hearing(service.assistant.knowledge, dict.fromkeys(["en", "de", "lld"], Wording()))
    assert hearing.language_of(whisper, None, State(language=so_far)) == expected
