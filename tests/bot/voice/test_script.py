import re
from decimal import Decimal
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st
from num2words import num2words

from actions.replies import Replies
from bot.voice.script import Script, scripts_of
from bot.voice.wording import Wording, load_wording, rewritten
from shapes.errors import InputError
from shapes.language_files import spoken_languages
from shapes.locale import Locale

CODES = spoken_languages()
languages = st.sampled_from(CODES)


@cache
def replies(language, currency="EUR"):
    return Replies(language, None, Locale("Valley", currency=currency))


@cache
def script(language, currency="EUR"):
    genders = {"pension": "f", "hotel": "m", "escursione": "f", "zoo": "m", "scuola di sci": "f"}
    return Script(load_wording(language, None), replies(language), currency, genders)


SAID = {
    "en": {
        "from €80": "from eighty euros",
        "£12.50 or €1": "twelve pounds fifty or one euro",
        "€1,250.00": "one thousand two hundred and fifty euros",
        "€10–20": "ten to twenty euros",
        "1.5 km away, 1 h 5 min": "one point five kilometres away, one hour five minutes",
        "-3–1 °C, 90%": "minus three to one degree, ninety percent",
        "+44 (0)1223 35-12": "plus four four, one two two three, three five, one two",
        "01223351880": "zero one two, two three three, five one eight, eight zero",
        "Mon closed; Tue–Sun 09:05–17:30": "Monday closed; Tuesday to Sunday from nine oh five in the morning "
        "to five thirty in the afternoon",
        "12:00–00:00": "from noon to midnight",
        "until 7.30pm or 12 a.m.": "until seven thirty in the evening or midnight",
        "on Fri 6 March": "on Friday the sixth of March",
        "2027-05-01": "the first of May twenty twenty-seven",
        "Hotel Sun, 2nd floor, 39012 CB2": "Hotel Sun, second floor, three nine zero one two CB two",
        "a 4-star B&B (quiet)": "a four-star B and B, quiet",
        "See https://a.example/x?y=1, or www.b.example.": "See the link in the chat, or the link in the chat.",
        "Write to info@post.example.": "Write to the address in the chat.",
        "Their address is a@b.example.": "Their address is in the chat.",
        "Ask: www.b.example or a@b.example": "Ask: the link or the address in the chat",
        "Sat, Sun 21:00–03:00": "Saturday, Sunday from nine in the evening to three in the morning",
        "Built in 1890, in 1200 m": "Built in eighteen ninety, in one thousand two hundred metres",
        "25 m²": "twenty-five square metres",
        "Nothing on “Why?”.": "Nothing on Why?",
        "**Cosy** <b>inn</b> 🏔 [menu](https://a.example) [[x]]": "Cosy inn menu x",
    },
    "de": {
        "ab 1.250,50\xa0€": "ab eintausendzweihundertfünfzig Euro fünfzig",
        "1 €, 1 Std. 30 Min., 2,5 km": "ein Euro, eine Stunde dreißig Minuten, zwei Komma fünf Kilometer",
        "Dazu passt 1 günstige Pension.": "Dazu passt eine günstige Pension.",
        "1 Hotel, Linie 1 nach Lumach": "ein Hotel, Linie eins nach Lumach",
        "Mo.–Fr. 01:00–17:30": "Montag bis Freitag von ein Uhr bis siebzehn Uhr dreißig",
        "am Fr. 6. März um 09:00 Uhr": "am Freitag, dem sechsten März um neun Uhr",
        "von 9.30 Uhr bis 00:00 Uhr": "von neun Uhr dreißig bis Mitternacht",
        "am 3.7.2027": "am dritten Juli zweitausendsiebenundzwanzig",
        "von Sa. 7. März bis So. 8. März": "von Samstag, dem siebten März bis Sonntag, den achten März",
        "im Umkreis von 1 km, ab 1 Nacht": "im Umkreis von einem Kilometer, ab einer Nacht",
        "2-mal bei -11–-1 °C": "zweimal bei minus elf bis minus ein Grad",
        "im 13. Jahrhundert, seit 1890": "im dreizehnten Jahrhundert, seit achtzehnhundertneunzig",
        "Hauptstr. 4, St. Anton": "Hauptstraße vier, Sankt Anton",
    },
    "it": {
        "da 80,50\xa0€": "da ottanta euro e cinquanta",
        "lun–ven 09:00–12:00": "da lunedì a venerdì dalle nove a mezzogiorno",
        "domani alle 01:15": "domani all'una e quindici",
        "domenica 1 marzo alle 00:00": "domenica primo marzo a mezzanotte",
        "1 escursione, 1 zoo, 1 stella, 1 h": "un'escursione, uno zoo, una stella, un'ora",
        "1 scuola di sci": "una scuola di sci",
        "S. Cristina, S. Vito, S. Andrea": "Santa Cristina, San Vito, Sant'Andrea",
        "dal 1° marzo al 8 marzo, 2° piano": "dal primo marzo all'otto marzo, secondo piano",
        "0471 123456": "zero quattro sette uno, uno due tre, quattro cinque sei",
    },
    "fr": {
        "dès 1\u202f250,50\xa0€": "dès mille deux cent cinquante euros cinquante",
        "lun.–ven. 9h00–12h00\xa0; sam. fermé": "du lundi au vendredi de neuf heures à midi; samedi fermé",
        "demain de 1h15 à 21h00": "demain d'une heure quinze à vingt et une heures",
        "jusqu'à 0h30": "jusqu'à minuit trente",
        "le dimanche 1er mars, le 2 mai 2027": "le dimanche premier mars, le deux mai deux mille vingt-sept",
        "1 pension, 1 hotel, 21 nuits": "une pension, un hotel, vingt et une nuits",
        "à 1,5 km, 1 h 30 min": "à un virgule cinq kilomètres, une heure trente minutes",
        "entre -3 et 1 °C, 90\u202f%": "entre moins trois et un degré Celsius, quatre-vingt-dix pour cent",
        "1 £ ou 20 CHF": "une livre sterling ou vingt francs suisses",
        "«\xa0St-Jean\xa0»\xa0: office-exemple.fr": "Saint-Jean: le lien dans la discussion",
    },
}


@pytest.mark.parametrize(("language", "written"), [(code, text) for code, texts in SAID.items() for text in texts])
def test_is_said_as_people_say_it(language, written):
    assert script(language).said(written) == SAID[language][written]


def test_any_currency_has_a_name():
    assert script("en", "SEK").said(replies("en", "SEK").amount(Decimal(40), "money")) == "forty Swedish kronor"


PIECES = [*"0123456789 .,:;-–+/()€£%\n*[]@", "km", "Mon", "März", "pm", " Uhr", "https://", "www.", "a", "²", "٣", "½"]


@given(languages, st.lists(st.sampled_from(PIECES), max_size=40).map("".join) | st.text())
def test_no_digit_link_or_markup_is_left(language, text):
    assert not re.search(r"\d|https?://|www\.|[*@\[\]()\n]", script(language).said(text))


@given(languages, st.lists(st.from_regex(r"[A-Z][a-zäè]{4,9}", fullmatch=True), min_size=1, max_size=8))
def test_plain_words_stay(language, words):
    assert script(language).said(" ".join(words)) == " ".join(words)


@given(languages, st.integers(2, 10**7), st.sampled_from(["money", "person", "centimetre", None]))
def test_the_bots_amounts_keep_their_value(language, number, unit):
    said = script(language).said(replies(language).amount(Decimal(number), unit))
    assert said.startswith(num2words(number, lang=language).replace(",", ""))


@given(st.lists(st.from_regex(r"[0-9]{3,5}", fullmatch=True), min_size=2, max_size=3), st.sampled_from(" -/"))
def test_a_phone_number_keeps_every_digit_in_order(groups, gap):
    said = script("en").said(f"+4{gap.join(groups)}").replace(",", "").split()
    assert said == ["plus", *(num2words(digit) for digit in "4" + "".join(groups))]


@pytest.mark.parametrize("language", CODES)
def test_no_two_times_of_day_sound_the_same(language):
    times = [f"{hour:02}:{minute:02}" for hour in range(24) for minute in (0, 5, 30, 50)]
    assert len({script(language).said(time) for time in times}) == len(times)


@pytest.mark.parametrize("language", CODES)
def test_a_language_has_the_sentences_of_english(language):
    def fields(code):
        return {key: re.findall(r"\{\w+\}", it) for key, it in script(code).wording.sentences.items()}

    assert fields(language) == fields("en")
    assert script(language).wording.voice.startswith(f"{language}_")


@pytest.mark.parametrize(
    ("language", "heard", "typed"),
    [
        ("en", "open at 7.30 p.m. today", "open at 7:30 pm today"),
        ("en", "open at 730 PM", "open at 7:30 PM"),
        ("en", "a for star hotel around 12.50 euros", "a four-star hotel around 12.50 euros"),
        ("en", "Whether in town or not", "weather in town or not"),
        ("de", "um 19.30 Uhr", "um 19:30 Uhr"),
        ("it", "alle 19.30", "alle 19:30"),
    ],
)
def test_whispers_spellings_become_typed_ones(language, heard, typed):
    assert rewritten(heard, script(language).wording.heard) == typed


def test_a_language_without_the_file_keeps_its_digits_and_loses_its_links():
    assert load_wording("nl", None) == Wording()
    bare = Script(Wording(), replies("en"), "EUR", {})
    assert bare.of_reply([{"text": "Ouvert à 9 h https://a.example"}]) == "Ouvert à 9 h."


def test_a_destination_adds_its_own_words(tmp_path):
    file = tmp_path / "speech.en.yml"
    file.write_text("polish: {Lumach: Loomack}\nsentences: {link: on our site}", encoding="utf-8-sig", newline="\r\n")
    own = Script(load_wording("en", tmp_path), replies("en"), "EUR", {})
    assert own.said("Lumach & more, €5, www.a.example") == "Loomack and more, five euros, on our site"
    file.write_text("polish: {'(': x}")
    with pytest.raises(InputError, match=r"speech\.en\.yml: polish: .*no regular expression"):
        load_wording("en", tmp_path)


def test_an_actions_own_list_and_long_text_are_cut():
    said = script("en").of_reply([{"text": "Found:\n1. Ash\n2. Birch\n3. Cedar\n4. Dogwood"}])
    assert said == "Found: Ash. Birch. Cedar. The rest is in the chat."
    said = script("en").of_reply([{"text": "It is a fine place. " * 100}])
    assert said.endswith("fine place. The rest is in the chat.")
    assert len(said) < 700


def test_a_list_says_the_figure_that_it_is_sorted_by(service):
    messages = service.reply("skier", "the longest slope", {"page_size": 3})
    said = scripts_of(service.assistant.knowledge, None)["en"].of_reply(messages)
    assert "First, Talabfahrt: intermediate, five point two kilometres," in said


def test_a_list_is_read_before_its_question(service):
    messages = service.reply("listener", "hotels", {"page_size": 3})
    said = scripts_of(service.assistant.knowledge, None)["en"].of_reply(messages)
    assert re.fullmatch(r"I found sixteen hotels\. First, .+ Second, .+ Third, .+ say show more\. Which town\?", said)
    assert not re.search(r"\d|Source", said)
