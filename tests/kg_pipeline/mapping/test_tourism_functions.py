import opening_hours
import pytest
from hypothesis import given
from hypothesis import strategies as st

from kg_pipeline.formats.hours import read_hours
from kg_pipeline.formats.positions import read_position
from shapes.hours import DAYS


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Mo-Fr 9-17 Uhr, Sa 9.30-12", "Mo-Fr 09:00-17:00, Sa 09:30-12:00"),
        ("du mardi au dimanche de 10h à 18h", "Tu-Su 10:00-18:00"),
        ("daily 9am-5pm, closed Mondays", "Tu-Su 09:00-17:00"),
        ("täglich 10-17, Do 10-20", "Mo-We,Fr-Su 10:00-17:00, Th 10:00-20:00"),
        ("Fri-Mon 18:00 - 02:00", "Mo,Fr-Su 18:00-02:00"),
        ("May-Oct Mo-Fr 09:00-17:00; PH off", "May-Oct Mo-Fr 09:00-17:00; PH off"),
        ("Mon-Fri 9-5", None),
        ("Mon-Fri 2-6pm", "Mo-Fr 14:00-18:00"),
        ("Mo-Fr 9-17 im Sommer", None),
        ("10-18 Uhr", None),
        ("Montag Ruhetag", None),
    ],
)
def test_hours_are_read_only_where_they_are_clear(text, expected):
    assert read_hours([text]) == expected


@given(
    st.lists(st.sampled_from([*DAYS, "-", "9", "17:30", "24:00", "0:00", "2 pm", "closed", "daily", ","]), max_size=9)
)
def test_derived_hours_are_always_valid(words):
    hours = read_hours([" ".join(words)])
    assert hours is None or opening_hours.validate(hours)


@given(st.decimals(-90, 90, places=5), st.decimals(-180, 180, places=5).filter(bool))
def test_every_spelling_of_a_position_agrees(latitude, longitude):
    north, east = f"{latitude:f}", f"{longitude:f}"
    commas = [north.replace(".", ","), east.replace(".", ",")]
    spellings = [[north, east], commas, ["; ".join(commas)], [f"{north},{east}"], [f"POINT ({east} {north})"]]
    assert {read_position(spelling) for spelling in spellings} == {(latitude, longitude)}


@pytest.mark.parametrize(
    ("call", "value", "expected"),
    [
        ("fn:formatDate($(v), '%Y %b %d')", "3.4.2026", ["2026 Apr 03"]),
        ("fn:moment($(v))", "3.4.2026", ["2026-04-03"]),
        ("fn:moment($(v), 02:00, 22:00)", "3.4.2026", ["2026-04-04T02:00:00+00:00"]),
        ("fn:moment(fn:firstDay($(v)))", "12.-14.06.2026", ["2026-06-12"]),
        ("fn:moment(fn:firstDay($(v)))", "30 May to 2 June 2026", ["2026-05-30"]),
        ("fn:lastDay($(v))", "2026-06-12 - 2026-06-14", ["2026-06-14"]),
        ("fn:lastDay($(v))", "28.11.25/\n05.12.25 / 12.12.25", ["12.12.25"]),
        ("fn:lastDay($(v))", "28.12.-02.01.2027", []),
        ("fn:minutes($(v))", ["2:30", "1,5 h", "2h15", "45 min", "1 Std. 20 Min."], ["150", "90", "135", "45", "80"]),
        ("fn:stars($(v))", ["***", "4S", "3 étoiles", "3suns", "4.5", "0"], ["3", "4", "3"]),
        ("fn:town($(v))", ["Weg 1, 6100 Obertal (T)", "1011 AB Zeedam", "Au", "6100"], ["Obertal", "Zeedam", "Au"]),
        ("fn:longitude($(v))", "33°30'S 70°45'W", ["-70.75"]),
        ("fn:latitude($(v))", [0, 0], []),
        ("fn:translate(fn:except($(v), n/a), {a: b})", ["a", "c", "n/a"], ["b", "c"]),
        ("$(v.*~)", {"Art": {}, "Nature": {}}, ["Art", "Nature"]),
    ],
)
def test_function(objects, call, value, expected):
    mapped = objects(call, [{"v": value}])
    assert (mapped.values, mapped.problems) == (expected, [])


def test_half_a_position_is_not_kept(objects):
    mapped = objects("fn:longitude($(a), $(b))", [{"a": 525191, "b": 13.43}])
    assert mapped.values == []
    assert "525191" in mapped.problems[0].message


@pytest.mark.parametrize(
    ("file", "iterator", "content"),
    [
        ("d.json", "$[*]", [{"name": "A"}, {"name": "B", "rare": None}]),
        ("d.xml", "/all/one", "<all><one><name>A</name></one><one><name>B</name><rare/></one></all>"),
    ],
)
def test_a_reference_that_matches_in_no_record_is_reported_once(objects, either_way, file, iterator, content):
    mapped = objects(["$(name)", "$(rare)", "$(nmae)"], content, file=file, iterator=iterator)
    assert mapped.values == ["A", "B"]
    assert [problem.message.split()[0] for problem in mapped.problems] == ['"nmae"']


def test_a_reference_need_match_in_only_one_source_of_its_rule(run):
    mapping = "mappings: {rule: {sources: [[a.json~json], [b.json~json]], s: ex:s, po: [[ex:p, $(a)], [ex:p, $(b)]]}}"
    mapped = run(mapping, {"a.json": [{"a": 1}], "b.json": [{"b": 2}]})
    assert (mapped.values, mapped.problems) == (["1", "2"], [])
