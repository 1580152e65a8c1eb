from datetime import timedelta

import pytest

from gastgraph.settings import parse_now
from gastgraph.storage.record_location import load_destination
from kg_pipeline.connectors.settings import OpenDataHub
from shapes.errors import InputError

SOURCES = "sources:\n  inns:\n    mapping: m.yml\n    supplier: Board\n"


def load(folder, text, encoding="utf-8"):
    (folder / "gastgraph.yml").write_text(text, encoding=encoding)
    return load_destination(folder)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_settings_as_people_type_them(tmp_path, encoding):
    text = f"name: Ötz\nlanguages: DE, en\ncountry: NO\n{SOURCES}    as_of: 2026-03-01\n    valid_for: 6 hours\n"
    destination = load(tmp_path, text, encoding)
    assert (destination.locale.name, destination.locale.country) == ("Ötz", "NO")
    assert destination.locale.languages == ("de", "en")
    assert destination.settings.sources["inns"].valid_for == timedelta(hours=6)
    assert destination.settings.sources["inns"].as_of.isoformat() == "2026-03-01T00:00:00"


def test_all_faults_come_together_with_their_lines(tmp_path):
    with pytest.raises(InputError) as raised:
        load(tmp_path, f"name: V\ntimezone: Vienna\n{SOURCES}    license: CC0\n    valid_for: 6\n  b:\n    rdf: x\n")
    faults = str(raised.value).splitlines()[1:]
    assert all("gastgraph.yml" in fault for fault in faults)
    assert "line 2, timezone" in faults[0]
    assert "Europe/Vienna" in faults[0]
    assert "line 7, sources.inns.license: unknown setting. Did you mean `licence`?" in faults[1]
    assert "line 8, sources.inns.valid_for" in faults[2]
    assert "line 9, sources.b.supplier: this setting is required" in faults[3]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "holds no settings"),
        ("name: [a\nsources: b", "line 2: not valid YAML"),
        ("name: a\nname: b", "line 2: not valid YAML"),
        (f"name: V\n{SOURCES}    rdf: x.ttl\n", "line 3, sources.inns: give either"),
        (f"name: V\n{SOURCES}    as_of: 2021\n", "2021 is not a date"),
        ("name: V\nsources:\n  a:\n    osm: {aera: X}", "osm.aera: unknown setting. Did you mean `area`"),
        (f"name: V\n{SOURCES}    fetch: {{a: 'https://${{HOST}}/a'}}", "spells out its host"),
        (f"name: V\n{SOURCES}    fetch: {{a: {{url: 'https://a.example', sparql: q, page_size: 9}}}}", "ORDER BY"),
        ("name: V\nsources:\n  ../up: {rdf: x, supplier: y}", "line 3, sources.../up"),
    ],
)
def test_a_broken_file_is_explained(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        load(tmp_path, text)


def test_a_time_without_offset_is_local(tmp_path):
    destination = load(tmp_path, f"name: V\ntimezone: Europe/Rome\n{SOURCES}")
    assert parse_now("2026-07-04T10:00", destination).isoformat() == "2026-07-04T10:00:00+02:00"
    assert parse_now("2026-07-04T10:00Z", destination).isoformat() == "2026-07-04T12:00:00+02:00"
    with pytest.raises(InputError, match="--now"):
        parse_now("tomorrow", destination)


def test_a_preset_fills_in_what_is_not_given(tmp_path):
    text = "name: V\nsources:\n  hub:\n    opendatahub:\n    supplier: Board\n"
    source = load(tmp_path, text).settings.sources["hub"]
    assert (source.supplier, source.licence, source.opendatahub) == ("Board", "CC0-1.0", OpenDataHub())


@pytest.mark.parametrize("setting", ["as_of: 0026-03-01", "as_of: 9999-12-31", "valid_for: 999999w"])
def test_a_time_beyond_the_calendar_is_refused(tmp_path, setting):
    with pytest.raises(InputError, match=f"sources.inns.{setting.partition(':')[0]}"):
        load(tmp_path, f"name: V\n{SOURCES}    {setting}\n")


@pytest.fixture
def deployment(tmp_path, monkeypatch):
    monkeypatch.setenv("GASTGRAPH_DEPLOYMENT", str(tmp_path / "site.yml"))
    return tmp_path / "site.yml"


def test_a_deployment_overrides_single_settings_and_leaves_their_neighbours(tmp_path, deployment):
    deployment.write_text("duckling: http://127.0.0.1:2\nduplicates: {search_url: 'http://127.0.0.1:3'}\n")
    settings = load(
        tmp_path, f"name: V\nduckling: http://127.0.0.1:1\nduplicates: {{detect: false}}\n{SOURCES}"
    ).settings
    assert settings.duckling == "http://127.0.0.1:2"
    assert (settings.duplicates.search_url, settings.duplicates.detect) == ("http://127.0.0.1:3", False)


def test_a_fault_is_placed_in_the_file_that_has_it(tmp_path, deployment):
    with pytest.raises(InputError, match=r"site\.yml.*GASTGRAPH_DEPLOYMENT"):
        load(tmp_path, f"name: V\n{SOURCES}")
    deployment.write_text("duplicates:\n  search_url: nowhere\n")
    with pytest.raises(InputError) as raised:
        load(tmp_path, f"duplicates:\n  search_url: http://127.0.0.1:3\n  detect: perhaps\n{SOURCES}")
    places = [fault.split(": ")[0].rpartition("/")[2] for fault in str(raised.value).splitlines()[1:]]
    assert places == [
        "gastgraph.yml, line 1, name",
        "gastgraph.yml, line 3, duplicates.detect",
        "site.yml, line 2, duplicates.search_url",
    ]
