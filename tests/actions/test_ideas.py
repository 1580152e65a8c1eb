"""Ideas, landmarks and names, on a small town. The clock stands at 10:00 on Wednesday, 4 March 2026."""

from datetime import timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from actions.parsing.pieces import Party
from actions.request import Flag, Open, from_json
from actions.search.events import called_off, dates_of
from actions.search.hours import hours_of
from actions.search.ideas import ideas_for, is_for_ideas
from actions.search.suitability import CHEAP, Reason
from bot.assistant import Assistant
from kg_pipeline.reader import open_release
from shapes.errors import InputError
from shapes.loading import load_schema
from shapes.model import Kind
from tests.support.borrowing import service_with_model_of
from tests.support.demo import NOW, Guest
from tests.support.destinations import Valley


def thing(name, kind, more="", north=0.0, town="arlen"):
    place = f"schema:containedInPlace :{town} ; " if town else ""
    key = "".join(filter(str.isalnum, name.encode("ascii", "ignore").decode())).lower()
    position = f"schema:latitude {46.5 + north:.4f} ; schema:longitude 11.3"
    return f':{key} a {kind} ; schema:name "{name}" ; {place}{position} ; {more} .\n'


def hours(text):
    return f'schema:openingHours "{text}" ; '


def dates(start, end):
    ends = (f'schema:{key}Date "2026-{it}:00+01:00"^^xsd:dateTime ; ' for key, it in (("start", start), ("end", end)))
    return "".join(ends)


DAILY = hours("09:00-17:00")
TOWN = [
    thing("Arlen", "schema:City", town=None),
    thing("Brixau", "schema:City", north=0.2, town=None),
    thing("Clock Museum", "schema:Museum", f"{DAILY} gg:price 12", 0.001),
    thing("Farm Museum", "schema:Museum", f'{DAILY} schema:category "Outdoors"', 0.002),
    thing("Salt Museum", "schema:Museum", hours("May-Oct 09:00-17:00"), 0.003),
    thing("Print Museum", "schema:Museum", "", 0.004),
    thing("Toy Museum", "schema:Museum", f'{DAILY} schema:category "Families" ; gg:price 4', 0.005),
    thing(
        "Kraxel",
        "schema:SportsActivityLocation",
        hours("10:00-22:00") + 'schema:category "Schlechtwetter" ; schema:suggestedMinAge 6',
        0.006,
    ),
    thing("Wolkenstein", "gg:Castle", f"{DAILY} gg:highlight true ; gg:wheelchair false", 0.03),
    thing("Tiergarten Moos", "schema:Zoo", f"{DAILY} gg:wheelchair true", 0.04),
    thing("Sandkiste", "schema:Playground", "schema:suggestedMaxAge 6 ; schema:isAccessibleForFree true", 0.05),
    thing("Odeon", "schema:MovieTheater", hours("17:00-23:00") + "gg:price 9", 0.007),
    thing("Kellerklub", "schema:NightClub", hours("Sa 22:00-04:00") + "gg:familyFriendly false", 0.008),
    thing("Rodelblitz", "gg:TobogganRun", "", 0.06),
    thing("Lantern Concert", "schema:MusicEvent", dates("03-07T20:00", "03-07T22:00") + "schema:location :odeon"),
    thing(
        "Fackellauf", "schema:Event", dates("03-07T19:00", "03-07T21:00") + "schema:eventStatus schema:EventCancelled"
    ),
    thing("Harp Night", "schema:MusicEvent", dates("03-10T20:00", "03-10T22:00")),
    thing("Winter Fair", "schema:Festival", dates("02-01T10:00", "02-02T18:00")),
    thing("An der Wien", "schema:Hotel", "gg:familyFriendly true ; gg:wheelchair true", 0.021),
    thing("Zum Brixau", "schema:Hotel", "", 0.011),
    thing("Seeblick", "schema:Hotel", "gg:parking true", 0.201, "brixau"),
    thing("Toy Shop", "schema:Store", f"{DAILY} gg:familyFriendly true", 0.009),
    thing("Tiefgarage Mitte", "schema:ParkingFacility", "", 0.012),
    thing("Rosengarten", "schema:Park", "", 0.013),
    thing("Arlen Nord", "schema:TrainStation", "", 0.07),
    thing("Arlen Hbf", "schema:TrainStation", "", 0.01),
    thing("Brixau Bahnhof", "schema:TrainStation", "", 0.2, "brixau"),
    thing("Altstadt", "gg:Quarter", "gg:quarterRadius 300", 0.02),
    thing("Mokka Altstadt", "schema:CafeOrCoffeeShop", "", 0.202, "brixau"),
    thing("Pizza Old Town", "schema:Restaurant", "", 0.203, "brixau"),
    thing("Gerberau", "gg:Quarter", "", 0.01),
    """:wet a gg:Forecast ; gg:forecastFor :arlen ; gg:sky "rain" ;
    schema:validFrom "2026-03-05T00:00:00+01:00"^^xsd:dateTime ;
    schema:validThrough "2026-03-06T00:00:00+01:00"^^xsd:dateTime .""",
]


@pytest.fixture(scope="module")
def town(trilingual, tmp_path_factory):
    with service_with_model_of(trilingual, tmp_path_factory.mktemp("town"), "".join(TOWN)) as service:
        yield service


@pytest.fixture(scope="module")
def knowledge(town):
    return Assistant(open_release(town.destination.state), lambda: NOW).knowledge


def last(town, *messages):
    guest = Guest(town)
    return [guest(it) for it in messages][-1]


def names(answer):
    return [it["name"] for it in answer["items"]]


def all_reasons(town, *messages):
    """By name, over all pages."""
    guest = Guest(town)
    answer = [guest(it) for it in messages][-1]
    assert is_for_ideas(from_json(answer["request"])), answer["text"]
    found = {it["name"]: it["why"] for it in answer["items"]}
    while len(found) < answer["total"]:
        found |= {it["name"]: it["why"] for it in guest("/more")["items"]}
    return found


@pytest.mark.parametrize(
    "message",
    [
        "What can we do on a rainy day?",
        "bad weather tips",
        "Something indoors, please",
        "Was kann man bei Regen machen?",
        "Schlechtwetterprogramm",
        "Cosa possiamo fare se piove?",
    ],
)
def test_rain_gives_what_is_stated_to_be_indoors_and_then_guesses(town, message):
    found = all_reasons(town, message)
    assert next(iter(found)) == "Kraxel"
    assert {"Clock Museum", "Odeon", "Lantern Concert"} <= found.keys()
    assert found.keys().isdisjoint({"Farm Museum", "Salt Museum", "Wolkenstein", "Tiergarten Moos", "Toy Shop"})


def test_a_guess_is_worded_as_one_in_the_text_and_on_the_item(town):
    found = all_reasons(town, "What can we do on a rainy day?")
    assert found["Kraxel"] == "indoors, open today 10:00–22:00"
    assert found["Clock Museum"].startswith("probably indoors going by its kind")
    assert found["Lantern Concert"].startswith("probably indoors going by its venue")
    assert found["Kraxel"] in last(town, "What can we do on a rainy day?")["text"]


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        ("things to do with the kids", {"Toy Museum", "Tiergarten Moos", "Sandkiste"}),
        ("What can we do with kids aged 3 and 5?", {"Toy Museum", "Tiergarten Moos", "Sandkiste"}),
        ("Was können wir mit zwei Kindern, 8 und 10 Jahre, unternehmen?", {"Toy Museum", "Tiergarten Moos", "Kraxel"}),
        ("Cosa fare con bambini di 4 e 9 anni?", {"Toy Museum", "Tiergarten Moos"}),
        ("I use a wheelchair, what can I visit?", {"Tiergarten Moos"}),
        ("What should we not miss?", {"Wolkenstein"}),
        ("Was muss man gesehen haben?", {"Wolkenstein"}),
        ("Cosa c'è da non perdere?", {"Wolkenstein"}),
        ("What can we do on a small budget?", {"Toy Museum", "Sandkiste", "Odeon"}),
        ("What can we do on Saturday evening?", {"Lantern Concert", "Odeon", "Kellerklub", "Kraxel"}),
        ("museums for a rainy day", {"Clock Museum", "Toy Museum", "Print Museum"}),
    ],
)
def test_an_occasion_gives_exactly_what_suits_it(town, message, expected):
    assert set(all_reasons(town, message)) == expected


def test_suiting_children_is_claimed_only_where_it_is_stated(town):
    found = all_reasons(town, "things to do with the kids")
    assert found["Toy Museum"].startswith("good for children")
    assert found["Tiergarten Moos"].startswith("probably good for children")
    assert found["Sandkiste"] == "up to age 6"


def test_a_day_mixes_kinds_and_leaves_out_what_is_closed_or_no_idea(town):
    first, found = last(town, "What can we do on Saturday?"), list(all_reasons(town, "What can we do on Saturday?"))
    assert found[0] == "Wolkenstein"
    assert len({it["type"] for it in first["items"]}) == 5
    assert set(found[-3:]) == {"Print Museum", "Sandkiste", "Rosengarten"}  # their hours are not known
    assert {"Salt Museum", "Fackellauf", "Harp Night", "Winter Fair", "Rodelblitz", "Toy Shop"}.isdisjoint(found)
    assert "Kellerklub" not in all_reasons(town, "What can we do on Sunday?")


def test_a_wet_forecast_puts_indoors_first_and_is_named(town):
    found = list(all_reasons(town, "What can we do tomorrow?"))
    assert found.index("Print Museum") < found.index("Wolkenstein") < found.index("Tiergarten Moos")
    assert "says rain" in last(town, "What can we do tomorrow?")["lead"]
    assert "forecast" not in last(town, "What can we do on Saturday?")["lead"]


@pytest.mark.parametrize(
    "messages",
    [
        ("What can we do on Saturday?", "and for the evening?", "something cheaper"),
        ("Was können wir am Samstag machen?", "und am Abend?", "etwas Günstigeres"),
        ("Cosa possiamo fare sabato?", "e per la sera?", "qualcosa di più economico"),
    ],
)
def test_follow_ups_keep_the_day(town, messages):
    assert set(all_reasons(town, *messages[:2])) == {"Lantern Concert", "Odeon", "Kellerklub", "Kraxel"}
    assert set(all_reasons(town, *messages)) == {"Odeon"}


def test_only_unknown_words_beside_the_question_bring_the_emergency_number(town):
    assert "112" not in last(town, "I'm in a wheelchair, what can I do tomorrow?")["text"]
    assert "112" in last(town, "my child can't breathe, what can we do?")["text"]


def test_ideas_after_the_forecast_are_no_forecast(town):
    assert "Kraxel" in all_reasons(town, "weather in Arlen tomorrow", "any ideas for tomorrow?")


def test_children_count_until_they_are_dropped(town):
    asked = ("What can we do with our two kids?", "What can we do if it rains?")
    assert set(all_reasons(town, *asked)) == {"Toy Museum"}
    assert "Odeon" in all_reasons(town, *asked, "and without the kids?")


def test_the_nearer_of_equal_ideas_comes_first(town):
    answer = Guest(town)("museums for a rainy day", lat=46.52, lon=11.3)
    assert names(answer)[:2] == ["Toy Museum", "Clock Museum"]


@pytest.mark.parametrize(
    "messages",
    [
        ("Which museums are there?",),
        ("Will there be bad weather tomorrow?",),
        ("What can I do to lose weight?",),
        ("Any ideas for dinner tonight?",),
        ("a hotel for the kids",),
        ("hotels in Arlen", "any suggestions for tonight?"),
        ("Is the Clock Museum open in bad weather?",),
        ("What can we do on Saturday?", "Will it rain tomorrow?"),
    ],
)
def test_other_questions_get_no_ideas(town, messages):
    assert not any(it["why"] for it in last(town, *messages)["items"])


@given(st.integers(0, 24 * 9), st.integers(1, 30), st.sets(st.sampled_from([CHEAP, Flag(prop="indoor")])))
def test_every_stretch_is_open_and_none_is_closed_throughout(knowledge, after, length, wishes):
    start = NOW + timedelta(hours=after)
    period = Open(start=start, end=start + timedelta(hours=length), grain="part")
    for idea in ideas_for(knowledge, None, list(wishes), period, "en"):
        if knowledge.is_a(idea.thing, "Event"):
            first, end = dates_of(idea.thing, knowledge)
            assert not called_off(idea.thing, knowledge)
            assert first < period.end
            assert end > period.start
        elif own := hours_of(idea.thing, knowledge):
            assert idea.stretches
            for first, end in idea.stretches:
                assert period.start <= first < end <= period.end
                assert own.is_open_at(first)
                assert own.is_open_at(end - timedelta(minutes=1))


def test_a_planner_gets_reasons_and_times(knowledge):
    evening = Open(start=NOW.replace(hour=18), end=NOW.replace(hour=23), grain="part")
    [idea] = ideas_for(knowledge, Party(2, 1, (7,)), [Flag(prop="indoor")], evening, "en")
    assert set(idea.reasons) == {Reason("indoor"), Reason("minAge"), Reason("hours")}
    assert idea.stretches == ((evening.start, NOW.replace(hour=22)),)


@pytest.mark.parametrize(
    ("message", "expected", "said"),
    [
        ("hotels near the main station", ["Zum Brixau"], "Arlen Hbf"),
        ("Hotels am Hauptbahnhof", ["Zum Brixau"], "Arlen Hbf"),
        ("hotels near the main station in Brixau", ["Seeblick"], "Brixau Bahnhof"),
        ("hotels in the old town", ["An der Wien"], "300 m"),
        ("Welche Hotels gibt es in der Altstadt?", ["An der Wien"], "300 m"),
        ("alberghi nel centro storico", ["An der Wien"], "300 m"),
        ("hotels in the old town in Brixau", ["Seeblick"], "so I measured from"),
        ("hotels in Gerberau", ["Zum Brixau"], "500 m"),
        ("Welche Hotels gibt es in Brixau?", ["Seeblick"], "in Brixau"),
        ("Hotels Brixau", ["Seeblick"], "in Brixau"),
        ("Welche Hotels gibt es in Wien?", [], "Wien"),
        ("Which hotels are there in Wien?", [], "Wien"),
        ("Wo kann ich in Arlen parken?", ["Tiefgarage Mitte"], "in Arlen"),
        ("Where in Arlen can we park?", ["Tiefgarage Mitte"], "in Arlen"),
        ("Dove posso parcheggiare ad Arlen?", ["Tiefgarage Mitte"], "Arlen"),
        ("Where is a park in Arlen?", ["Rosengarten"], "Arlen"),
    ],
)
def test_places_resolve_as_a_local_expects(town, message, expected, said):
    answer = last(town, message)
    assert names(answer) == expected
    assert said in answer["lead"]


@pytest.mark.parametrize(
    "message",
    [
        "Welche Veranstaltungen gibt es am 10. März?",
        "Gibt es am 10. März ein Konzert?",
        "Is there a concert on 10 March?",
    ],
)
def test_a_date_after_one_event_is_a_new_search(town, message):
    answer = last(town, "Wann ist Lantern Concert?", message)
    assert (answer["kind"], names(answer)) == ("results", ["Harp Night"])


@pytest.mark.parametrize("before", [(), ("When is the Lantern Concert?",)])
@pytest.mark.parametrize(
    ("message", "said"),
    [
        ("Findet der Fackellauf statt?", "abgesagt"),
        ("Findet der Fackellauf am Samstag statt?", "abgesagt"),
        ("Fällt der Fackellauf aus?", "abgesagt"),
        ("Does the Fackellauf take place?", "cancelled"),
        ("Is the Fackellauf still going ahead?", "cancelled"),
        ("Il Fackellauf si svolge?", "annullat"),
    ],
)
def test_whether_it_takes_place_names_the_cancellation(town, before, message, said):
    answer = last(town, *before, message)
    assert (answer["kind"], names(answer)) == ("facts", ["Fackellauf"])
    assert said in answer["lead"]


def test_a_destination_changes_what_is_usual_and_keeps_its_own_property(tmp_path):
    valley = Valley(tmp_path)
    valley.shapes(
        """schema:Museum gg:usually shape:outdoor . schema:Casino gg:idea false .
        shape:highlight sh:path gg:highlight ; sh:nodeKind sh:Literal ; sh:name "highlight" ."""
    )
    schema = load_schema(tmp_path / "shapes")
    assert (schema.classes["Museum"].usually, schema.classes["Casino"].idea) == (("outdoor",), False)
    assert schema.properties["highlight"].kind is Kind.TEXT


@pytest.mark.parametrize("stated", ["gg:wants shape:nothing", "gg:fromHour 9", 'gg:priceUpTo "little"'])
def test_a_faulty_occasion_is_named(tmp_path, stated):
    Valley(tmp_path).shapes(f"<urn:gastgraph:occasion:picnic> a gg:Occasion ; {stated} .")
    with pytest.raises(InputError, match="picnic"):
        load_schema(tmp_path / "shapes")
