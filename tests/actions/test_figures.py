"""Figures on the guests' channel. Expected values are worked out from the demo's feeds."""

import os
import time
from collections import Counter
from statistics import fmean, median
from string import Formatter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from actions import downloads
from actions.answers.answering import answer_each
from actions.answers.figures import tables
from actions.answers.figures.words import figure_words
from actions.dialogue.state import State
from actions.parsing.cues import cues_of
from actions.rasa_actions import start_turn
from shapes.entities import Intent
from shapes.language_files import spoken_languages
from tests.support.demo import Guest
from tests.support.operators import lodgings_of


@pytest.fixture(scope="module")
def hotels(demo):
    return [it for it in lodgings_of(demo.folder) if it["type"] == "hotel" and it.get("name")]


def cheapest(hotel):
    return min(room["price"] for room in hotel["rooms"])


def column(answer, at=1):
    return {row[0]: row[at] for row in answer["table"]["rows"]}


@pytest.mark.parametrize(
    "question",
    [
        "How many 4-star hotels per town?",
        "number of four star hotels in each municipality",
        "give me a table of 4-star hotels broken down by village",
        "which town has the most 4-star hotels?",
        "Wie viele 4-Sterne-Hotels gibt es pro Ort?",
        "Anzahl der Hotels mit 4 Sternen je Gemeinde",
    ],
)
def test_a_breakdown_in_any_wording(question, guest, hotels):
    answer = guest(question)
    assert answer["kind"] == "figures"
    assert column(answer) == Counter(it["town"] for it in hotels if it.get("stars") == 4)
    assert answer["chart"] == {"kind": "bar", "label": 0, "values": [1]}
    assert answer["sources"]


@pytest.mark.parametrize(
    "question",
    [
        "average price of hotels",
        "how much do hotels cost on average?",
        "avarage hotel price",
        "Durchschnittspreis der Hotels",
    ],
)
def test_an_average_in_any_wording(question, guest, hotels):
    assert f"{fmean(map(cheapest, hotels)):.2f}" in guest(question)["lead"].replace(",", ".")


def test_a_room_price_counts_every_room(guest, hotels):
    prices = [room["price"] for it in hotels for room in it["rooms"]]
    lead = guest("average room price of hotels")["lead"]
    assert f"€{fmean(prices):.2f}" in lead
    assert f"{len(prices)} values" in lead
    assert f"€{max(prices)}" in guest("and the highest?")["lead"].partition(". ")[0]


def test_follow_ups_keep_all_else(guest, hotels):
    guest("average price of guesthouses")
    assert guest("and for hotels?")["total"] == len(hotels)
    saunas = [it for it in hotels if it["amenities"].get("sauna")]
    assert guest("only with a sauna")["total"] == len(saunas)
    guest("median?")
    assert column(guest("per town"))["St. Valrin"] == median(
        cheapest(it) for it in saunas if it["town"] == "St. Valrin"
    )
    assert guest("show them")["total"] == len(saunas)


def test_a_new_dimension_lifts_the_condition_on_it(guest, hotels):
    guest("4-star hotels per town")
    answer = guest("by stars")
    assert sum(column(answer).values()) == len(hotels)
    assert column(answer)["1 star"] == 1
    assert column(answer)["Not stated"] == 1  # its seven stars are not served


def test_every_button_is_a_follow_up(service):
    for question in (
        "average price of restaurants",
        "restaurants per town",
        "Wie viele Hotels pro Ort?",
        "lifts per type",
    ):
        for button in Guest(service)(question)["buttons"]:
            guest = Guest(service)
            first = guest(question)
            assert guest(button["payload"])["table"]["columns"][0] != first["table"]["columns"][0]


@pytest.mark.parametrize(
    "message", ["hotels in Lumach", "and what's the weather tomorrow?", "and which is the cheapest?"]
)
def test_another_matter_ends_the_figures(message, guest):
    guest("hotels per town")
    assert "table" not in guest(message)
    assert "table" not in guest("and guesthouses?")


def test_a_figure_says_what_it_rests_on(guest):
    assert "This rests on 7 of 8. 1 has no value for “price”." in guest("average price of guesthouses")["lead"]


def test_a_share_tells_no_from_not_stated(guest, hotels):
    answer = guest("what share of hotels have a pool?")
    stated = [it["amenities"].get("pool") for it in hotels]
    assert answer["total"] == stated.count(True)
    assert f"{stated.count(None)} have no value" in answer["lead"]


def test_a_distribution_has_its_empty_bands(guest, hotels):
    bands = column(guest("distribution of hotel prices"))
    assert sum(bands.values()) == len(hotels)
    assert bands["€50 to under €100"] == sum(50 <= cheapest(it) < 100 for it in hotels)
    assert bands["€200 to under €250"] == 0


@pytest.mark.parametrize(
    "question",
    [
        "which restaurants lack opening hours?",
        "restaurants without opening hours",
        "list restaurants where the opening hours are missing",
        "Bei welchen Restaurants fehlen die Öffnungszeiten?",
    ],
)
def test_missing_values(question, guest):
    assert list(column(guest(question))) == ["Sonnenwirt"]


def test_completeness(guest, hotels):
    assert column(guest("how complete is the data on hotels?"))["Pool"] == sum(
        "pool" not in it["amenities"] for it in hotels
    )


@pytest.mark.parametrize(
    ("question", "said"),
    [
        ("average room price in March?", "not those from Sun 1 March to Tue 31 March"),
        ("average room price next month", "I can't say how it stands from Wed 1 April"),
        ("hotels per town last year", "I can't say how it stands from 1 January 2025"),
        ("average hotel price today", "Average day rate"),
        ("how many rooms per town", "may be more that are not listed"),
        ("how many hotels per town are profitable", "could not take “profitable” into account"),
        ("average price of hotels in Paris", "don't know a place called “Paris”"),
        ("events per town", "not over yet"),
    ],
)
def test_what_cannot_be_applied_is_said(question, said, guest):
    assert said in guest(question)["lead"]


@pytest.mark.parametrize(
    "message",
    [
        "a restaurant in the average price range",
        "an average price hotel please",
        "hotels under 100 per night",
        "hotels without parking",
        "hotels sorted by price",
        "the hotel with the lowest price",
        "restaurants in every price range",
        "a hike of average length",
        "which museums have no entrance fee?",
        "what is the price of history museums",
        "do you have anything at a lower price?",
        "I changed my mind, what's the price?",
        "can guests ask for breakfast?",
        "what's new this week?",
        "the average price of gold",
        "Hotels nach Preis sortiert",
        "Hotels mit Sauna, gern in jeder Preisklasse",
        "ein Restaurant mit durchschnittlichen Preisen",
        "Hotels für 100 Euro pro Nacht",
    ],
)
def test_guests_sentences_are_left_alone(message, guest):
    answer = guest(message)
    assert answer["kind"] not in ("figures", "error")
    assert "operators" not in answer["lead"]


@pytest.mark.parametrize(
    "question",
    ["how did prices change since last month?", "price history of Hotel Post", "what changed this week?"],
)
def test_a_guest_is_told_that_the_history_is_for_operators(question, guest):
    answer = guest(question)
    assert answer["kind"] == "declined"
    assert "operators" in answer["lead"]
    assert "table" not in answer


def test_talk_of_one_place_is_not_taken_for_a_figure(guest):
    guest("Tell me about Hotel Post")
    for message in ("does the hotel have no website?", "what's the average price there?"):
        assert guest(message)["kind"] != "figures"
    assert guest("what is the average price of hotels?")["kind"] == "figures"


def test_a_forged_slot_grants_nothing(service):
    knowledge = service.assistant.knowledge
    state = State.from_slot(
        {"format": 2, "request": {"classes": ["Thing"], "figure": {"kind": "unanswered"}}}, knowledge
    )
    [answer] = answer_each(start_turn(Intent.SEARCH, {"text": "and last week?"}, state, knowledge))
    assert (answer.kind, "operators" in answer.lead) == ("declined", True)


def test_a_long_table_is_cut_and_its_download_is_whole(guest, monkeypatch):
    monkeypatch.setattr(tables, "SHOWN_ROWS", 2)
    table = guest("hotels per town")["table"]
    assert (len(table["rows"]), table["total_rows"]) == (2, 6)
    of_another_replica = downloads.public_downloads(guest.service.destination.state)
    assert len(of_another_replica.get(table["csv"].removeprefix("figures/").removesuffix(".csv"))[1]) == 1 + 6


def test_old_downloads_make_room(tmp_path, monkeypatch):
    monkeypatch.setattr(downloads, "MAX_TABLES", 2)
    kept, keys = downloads.Downloads(tmp_path, ""), []
    for number, seconds_ago in ((0, 4000), (1, 30), (2, 20), (1, 10), (3, 0)):
        keys.append(kept.keep("en", [["a"], [number]])[1:-4])
        assert number == 0 or kept.get(keys[0]) is None
        os.utime(tmp_path / keys[-1], (time.time() - seconds_ago,) * 2)
    assert [kept.get(key) is not None for key in keys] == [False, True, False, True, True]
    assert kept.get("..") is None


@pytest.fixture(scope="module")
def italian(trilingual):
    knowledge = trilingual.assistant.knowledge

    def ask(text, state):
        parsed = trilingual.assistant.parse(text, "it") | {"metadata": {"lang": "it"}}
        return answer_each(start_turn(Intent(parsed["intent"]["name"]), parsed, state, knowledge))[0]

    return ask


def test_italian(italian, hotels):
    state = State()
    assert italian("Quanti hotel a 4 stelle ci sono per comune?", state).total == 7
    assert italian("e a 5 stelle?", state).total == sum(it.get("stars") == 5 for it in hotels)
    assert "127,75" in italian("Qual è il prezzo medio degli hotel?", state).lead
    assert italian("A quali ristoranti mancano gli orari di apertura?", state).table.rows[0][0] == "Sonnenwirt"
    for question in figure_words("it").examples[2], *figure_words("it").examples[4:]:
        assert italian(question, State()).kind == "declined"
    for message in ("cerco un hotel a prezzo medio", "quanti hotel per famiglie ci sono?", "hotel senza parcheggio"):
        assert italian(message, State()).table is None


@pytest.mark.parametrize("language", spoken_languages())
def test_every_language_has_the_cues_and_placeholders_of_english(language):
    def placeholders(words):
        forms = {key: it.values() if isinstance(it, dict) else [it] for key, it in words.replies.items()}
        return {key: {part[1] for it in own for part in Formatter().parse(it)} - {None} for key, own in forms.items()}

    own, english = figure_words(language), figure_words("en")
    assert cues_of(language).grammar.names >= cues_of("en").grammar.names
    assert cues_of(language).matters.names >= cues_of("en").matters.names
    assert placeholders(own) == placeholders(english)


PIECES = [
    *("average", "median", "per", "by", "which", "the most", "lack", "without", "share of", "and", "distribution of"),
    *(
        "hotels",
        "events",
        "lifts",
        "towns",
        "price",
        "stars",
        "town",
        "snow depth",
        "opening hours",
        "cuisine",
        "month",
    ),
    *("in Lumach", "with a sauna", "4-star", "last month", "in March", "today", "near Hotel Post", "open", "cheap"),
]


@given(st.lists(st.lists(st.sampled_from(PIECES), min_size=1, max_size=5).map(" ".join), max_size=3))
def test_any_mix_of_cues_is_answered(service, messages):
    guest = Guest(service)
    for message in ("average price of hotels", *messages):
        assert guest(message)["kind"] != "error"
