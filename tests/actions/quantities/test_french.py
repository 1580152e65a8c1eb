"""Now is Wednesday 13 January 2027, 09:00."""

import pytest

from actions.quantities import EmbeddedReader
from tests.actions.quantities.test_embedded import describe

CASES = {
    "au moins trois étoiles": ">=3 star",
    "3 ou 4 étoiles": "3..4 star",
    "moins de 100€ la nuit": "<100 money EUR",
    "pas plus de cent cinquante euros": "<=150 money EUR",
    "quatre-vingt-dix euros maximum": "<=90 money EUR",
    "soixante et onze euros": "71 money EUR",
    "entre 50 et 80 euros": "50..80 money EUR",
    "au-dessus de deux mille mètres": ">2000 metre",
    "moins de 2h30": "<150 minute",
    "une rando de 3h": "180 minute",
    "à 2h de marche": "120 minute",
    "une demi-heure": "30 minute",
    "une heure et demie": "90 minute",
    "nous sommes quatre": "4 person",
    "deux adultes et un enfant": "3 person",
    "le deuxième": "#2",
    "la 3ème": "#3",
    "le 1er": "#1",
    "aujourd’hui à 14h30": "13 Jan 14:30",
    "demain 9h": "14 Jan 09:00",
    "ce soir à huit heures et demie": "13 Jan 20:30",
    "samedi a 19 h 30": "16 Jan 19:30",
    "demain de 14h à 16h": "14 Jan 14:00 to 14 Jan 16:00",
    "vendredi après 21h": "15 Jan 21:00 to 16 Jan 00:00",
    "demain après-midi": "14 Jan 12:00 to 14 Jan 18:00",
    "dans deux heures": "13 Jan 11:00",
    "apres-demain": "15 Jan",
    "mercredi prochain": "20 Jan",
    "ce week-end": "16 Jan to 17 Jan",
    "le 1er mai": "1 May",
    "le 14/02": "14 Feb",
    "du 3 au 11 février": "3 Feb to 11 Feb",
    "de vendredi à dimanche": "15 Jan to 17 Jan",
    "fin mars": "21 Mar to 31 Mar",
}
NOTHING = ("bonne soirée", "un hôtel", "à quelle heure", "quoi de neuf", "la première fois", "à deux pas", "vue mer")
READER = EmbeddedReader(["fr"])


@pytest.mark.parametrize(("text", "expected"), [*CASES.items(), *((it, "") for it in NOTHING)])
def test_reads(text, expected, now):
    assert " | ".join(describe(it.value) for it in READER.read(text, "fr", now)) == expected
