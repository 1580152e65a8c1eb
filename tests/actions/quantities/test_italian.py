"""Brackets mark the spans, where a span is not the whole text. Now is Wednesday 13 January 2027, 09:00."""

import re

import pytest

from actions.quantities import EmbeddedReader
from tests.actions.quantities.test_embedded import describe

CASES = {
    "hotel a [quattro stelle]": "4 star",
    "almeno 3 stelle": ">=3 star",
    "da 4 stelle in su": ">=4 star",
    "3 o 4 stelle": "3..4 star",
    "sotto i 100 euro a notte": "<100 money EUR",
    "non più di centocinquanta euro": "<=150 money EUR",
    "centottanta euro al massimo": "<=180 money EUR",
    "fino a 1.200,50 €": "<=1200.5 money EUR",
    "tra i 50 e gli 80 euro": "50..80 money EUR",
    "sopra i duemila metri": ">2000 metre",
    "entro un chilometro": "<=1000 metre",
    "ventotto gradi": "28 celsius",
    "meno di due ore e mezza": "<150 minute",
    "mezz'ora": "30 minute",
    "un'ora": "60 minute",
    "un tavolo [per sei]": "6 person",
    "siamo in quattro": "4 person",
    "due adulti e un bambino": "3 person",
    "per [2 persone] e [una notte]": "2 person | 1 night",
    "una settimana": "7 night",
    "04.05. - 06.05.": "4 May to 6 May",
    "il secondo": "#2",
    "il telefono della [terza]": "#3",
    "e [l'ultimo]?": "#-1",
    "è aperto [adesso]?": "13 Jan 09:00",
    "tra due ore": "13 Jan 11:00",
    "stasera": "13 Jan 18:00 to 14 Jan 00:00",
    "stasera alle otto e mezza": "13 Jan 20:30",
    "domattina": "14 Jan 06:00 to 14 Jan 12:00",
    "domani all'una": "14 Jan 13:00",
    "alle 7 di sera": "13 Jan 19:00",
    "sabato alle 19.30": "16 Jan 19:30",
    "venerdi dopo le 21": "15 Jan 21:00 to 16 Jan 00:00",
    "domani dalle 14 alle 16": "14 Jan 14:00 to 14 Jan 16:00",
    "domenica a pranzo": "17 Jan 12:00 to 17 Jan 14:00",
    "a cena sabato": "16 Jan 19:00 to 16 Jan 22:00",
    "dopo domani": "15 Jan",
    "mercoledì prossimo": "20 Jan",
    "questo fine settimana": "16 Jan to 17 Jan",
    "la settimana prossima": "18 Jan to 24 Jan",
    "il primo maggio": "1 May",
    "l'8 marzo": "8 Mar",
    "dal 3 all'11 febbraio": "3 Feb to 11 Feb",
    "dal 28 febbraio al 2 marzo": "28 Feb to 2 Mar",
    "da venerdì a domenica": "15 Jan to 17 Jan",
    "a fine marzo": "21 Mar to 31 Mar",
    "a Ferragosto": "15 Aug",
}
NOTHING = (
    "buona sera; sei un bot?; chi sei; un hotel; uno con la piscina; a che ora apre; hotel a Ora; secondo te; "
    "è la prima volta; con la prima colazione; prima di partire; a due passi; non vedo l'ora; il 30 febbraio; "
    "ora cerco un bar; sabato scorso; il prezzo a notte; tutti e due"
)


@pytest.fixture(scope="module")
def reader():
    return EmbeddedReader(["it"])


@pytest.mark.parametrize(("marked", "meaning"), CASES.items())
def test_reads(reader, now, marked, meaning):
    text = re.sub(r"[\[\]]", "", marked)
    found = reader.read(text, "it", now)
    assert " | ".join(describe(quantity.value) for quantity in found) == meaning
    spans = [text[quantity.start : quantity.end] for quantity in found]
    assert spans == (re.findall(r"\[(.*?)\]", marked) or [text])
    for span, quantity in zip(spans, found, strict=True):
        assert [alone.value for alone in reader.read(span, "it", now)] == [quantity.value]


@pytest.mark.parametrize("text", NOTHING.split("; "))
def test_passes_over_what_only_looks_like_a_quantity(reader, now, text):
    assert reader.read(text, "it", now) == []
