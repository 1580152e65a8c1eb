from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st
from opening_hours import OpeningHours, validate

from kg_pipeline.enrichment.hours import read_prose_hours
from kg_pipeline.enrichment.hours.rules import behaviour
from kg_pipeline.enrichment.model import TYPO
from kg_pipeline.enrichment.words import load_words, own_first
from shapes.errors import InputError

WORDS = load_words(["en"], None)


def read(text, language="en", **options):
    return read_prose_hours(text.replace(" ¶ ", "\n"), own_first(WORDS, language), **options)


@pytest.mark.parametrize(
    ("language", "text", "meaning"),
    [
        ("en", "Wednesday to Friday from 11 a.m. to 3.45 p.m.", "We-Fr 11:00-15:45"),
        ("en", "Mon 8-11 am, 1–4 pm ¶ closed on bank holidays", "Mo 08:00-11:00,13:00-16:00; PH off"),
        ("en", "daily except Thursday 9 am - noon", "Fr-We 09:00-12:00"),
        ("en", "May 3 - October 12 ¶ weekends 11:00-16:00", "May 03-Oct 12 Sa,Su 11:00-16:00"),
        ("en", "Wed–Sun 9–17 ¶ Fri until 9 pm", "We-Su 09:00-17:00; Fr 09:00-21:00"),
        ("en", "Wed–Sun 9–17 ¶ also Tue 9–13 in Advent", "We-Su 09:00-17:00; Nov 27+Su-Dec 24 Tu 09:00-13:00"),
        ("en", "Tue–Sun 9–17 ¶ closed Mon except public holidays", "Tu-Su,PH 09:00-17:00"),
        ("en", "open all year, at all times", "24/7"),
        ("fr", "Tous les jours de 9h30 à 12h et de 14h à 17h30. Fermé le lundi.", "Tu-Su 09:30-12:00,14:00-17:30"),
        ("fr", "du 1er mai au 30 septembre : le week-end 10h-18h", "May 01-Sep 30 Sa,Su 10:00-18:00"),
        ("de", "Karfreitag bis Allerheiligen: Mi-So 11-16 Uhr", "easter -2 days-Nov 01 We-Su 11:00-16:00"),
        ("de", "2. Sa im Mai – letzter So im Sep ¶ 9-16 Uhr ¶ Fr Ruhetag", "May 08+Sa-Sep 24+Su Sa-Th 09:00-16:00"),
        ("de", "Mai-Sep Mi-Sa 9-16 ¶ August auch So", "May-Sep We-Sa 09:00-16:00; Aug Su 09:00-16:00"),
        ("de", "Mo-Do 9-11, Di auch 15-19 Uhr", "Mo-Th 09:00-11:00; Tu 09:00-11:00,15:00-19:00"),
        ("de", "tägl. 9-16 ¶ geschl. 3.-9. Feb, 24. und 26.12.", "09:00-16:00; Feb 03-09,Dec 24,Dec 26 off"),
        ("de", "täglich 9-16 ¶ November: montags geschlossen", "09:00-16:00; Nov Mo off"),
        ("de", "täglich 9-18 ¶ Nov-Feb 10-15 Uhr, Mo geschl.", "09:00-18:00; Nov-Feb 10:00-15:00; Nov-Feb Mo off"),
        ("de", "Mai 9-18 ¶ Juni 9-16, Mo geschl.", "May 09:00-18:00; Jun Tu-Su 09:00-16:00"),
        ("de", "Mai 9-18 ¶ Juni 9-16 ¶ Mo geschl.", "May Tu-Su 09:00-18:00; Jun Tu-Su 09:00-16:00"),
        ("en", "Fri 6 pm - 12 am", "Fr 18:00-24:00"),
        ("de", "Mi-So 9-16 ¶ Ostermontag geöffnet", "We-Su 09:00-16:00; easter +1 day 09:00-16:00"),
        ("de", "Fr 9-16 Uhr (letzter Einlass 15 Uhr) ¶ Gruppen nach Vereinbarung", "Fr 09:00-16:00"),
        ("it", "mar-giu ¶ mar-ven dalle 9 alle 13", "Mar-Jun Tu-Fr 09:00-13:00"),
        ("it", "tutti i giorni ore 9.15-13 ¶ chiuso mar, Ferragosto", "We-Mo 09:15-13:00; Aug 15 off"),
        ("fr", "lundi-vendredi 9h00-17h00", "Mo-Fr 09:00-17:00"),
    ],
)
def test_reads(language, text, meaning):
    reading = read(text, language)
    assert (reading.doubts, behaviour(reading.value)) == ((), behaviour(meaning)), reading.value


@pytest.mark.parametrize(
    "text",
    [
        "Wed-Sun 9-17 ¶ closed on church holidays",
        "Wed-Sun 9-17 ¶ closed for building work",
        "Wed-Sun 9-17 (weather permitting)",
        "Wed-Sun 9-17 (May-Sep) ¶ Mon 9-12",
        "Wed-Sun 9-17 ¶ May-Sep",
        "from May Wed-Sun 9-17",
        "until October Wed-Sun 9-17",
        "Summer: Wed-Sun 9-17",
        "Wed-Sun 9-17 ¶ Winter ¶ closed Wed",
        "3 May - 9 Oct 2019 Wed-Sun 9-17",
        "Guided tours: ¶ Wed 9-11",
        "by appointment only ¶ Wed 9-11",
        "Wed 10.30 am",
        "Wed 2-6",
        "Wed 9 am - 12 am",
        "9-17",
        "first Sunday of the month 9-17",
        "May-Sep Wed-Sun 9-17 ¶ Oct-Apr 10-15",
        "May-Sep Wed-Sun 9-17 ¶ August Mon 10-15",
        "May-Sep Wed-Sun 9-17 ¶ Aug-Nov also Mon",
        "May-Sep Wed 9-17 ¶ closed on public holidays ¶ Oct-Apr Wed 10-15",
        "daily 9-17 ¶ closed mid-Jan to mid-Feb",
        "Wed-Sun 9-17 ¶ closed 31 Feb",
        "Wed-Sun 9-17 " * 200,
    ],
)
def test_doubts_what_it_cannot_be_sure_of(text):
    assert read(text).doubts


def test_the_days_that_a_vague_bound_leaves_open_are_unknown():
    hours = OpeningHours(read("mid-May to Sep ¶ daily 9-17").value)
    states = [str(hours.state(datetime(2026, 5, day, 12))[0]) for day in (5, 15, 25)]
    assert states == ["closed", "unknown", "open"]


def test_a_typo_is_mended_but_not_trusted():
    reading = read("Febuary-May Wed 9-17")
    assert (reading.value, reading.doubts) == ("Feb-May We 09:00-17:00", (TYPO,))


def test_a_page_must_name_the_days():
    assert (read("May-Sep 9-17").value, read("May-Sep 9-17", needs_days=True).value) == ("May-Sep 09:00-17:00", "")


def test_a_destination_adds_words_and_is_told_of_faults_in_them(tmp_path):
    own = tmp_path / "extraction.en.yml"
    own.write_text("periods: {Jul 10-Aug 31: high season}")
    reading = read_prose_hours("high season daily 9-17", load_words(["en"], tmp_path))
    assert reading.value == "Jul 10-Aug 31 09:00-17:00"
    own.write_text("feasts: {Midsummer: midsummer}")
    with pytest.raises(InputError, match="Midsummer"):
        load_words(["en"], tmp_path)


PIECES = [
    *["Mon", "Wed-Sun", "daily", "holidays", "weekends", "May", "Feb", "mid", "end", "Easter", "Advent", "last", "2nd"],
    *["9-17", "10 am - 3 pm", "noon", "31", "0", "24.12.", "30.2", "-", ",", "\n", "\n", "(", ")", "closed", "open"],
    *["also", "except", "until", "before", "after", "all year", "tours", "summer", "mar", "at all times", "²"],
]


@given(st.lists(st.lists(st.sampled_from(PIECES), max_size=9), min_size=20, max_size=20), st.sampled_from(["en", "it"]))
def test_any_text_gives_a_valid_expression_or_a_doubt(texts, language):
    for pieces in texts:
        for text in (" ".join(pieces), "Tue-Sat 9-17\n" + " ".join(pieces)):
            reading = read(text, language)
            assert validate(reading.value) if reading.value else reading.doubts


@given(st.sets(st.sampled_from(["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"]), min_size=1), st.integers(1, 28))
def test_a_closed_date_is_never_dropped(days, day):
    hours = OpeningHours(read(f"{', '.join(sorted(days))} 9-17 ¶ closed {day} June").value)
    for other in range(1, 29):
        moment = datetime(2026, 6, other, 12)
        assert hours.is_open(moment) == (other != day and f"{moment:%a}" in days)
