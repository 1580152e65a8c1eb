import pytest
from typer.testing import CliRunner

from gastgraph.cli import create_app
from gastgraph.lifecycle.onboarding.adding import initialise
from gastgraph.storage.record_location import load_destination
from shapes.errors import InputError
from tests.support.providers import Answer, provider

COUNT = {"type": "count", "id": 0, "tags": {"total": "1"}}
AREA = {"type": "relation", "id": 7, "center": {"lat": 47.33, "lon": 11.19}, "tags": {"name": "Obertal"}}


def overpass(request):
    if "is_in(47.33,11.19)" in request.params["data"]:
        return {"elements": [{"type": "area", "id": 1, "tags": {"ISO3166-1": "AT"}}]}
    return {"elements": [AREA, COUNT] if "Obertal" in request.params["data"] else [COUNT]}


def test_an_area_gives_the_name_clock_and_country(tmp_path):
    with provider(overpass) as server:
        result = CliRunner().invoke(
            create_app(), ["init", str(tmp_path), "--osm", "Obertal", "--osm-endpoint", server.url]
        )
    assert result.exit_code == 0, result.output
    found = load_destination(tmp_path).settings
    assert (found.name, found.country, found.timezone, found.currency) == ("Obertal", "AT", "Europe/Vienna", "EUR")
    assert found.sources["osm"].osm.area == "Obertal"


def test_an_unknown_area_writes_nothing(tmp_path):
    with provider(overpass) as server, pytest.raises(InputError, match='no administrative area "Obertl"'):
        initialise(tmp_path / "new", [], osm_area="Obertl", osm_endpoint=server.url)
    assert not (tmp_path / "new").exists()


def test_a_busy_server_leaves_the_clock_to_the_user(tmp_path):
    with provider(lambda _: Answer(status=504)) as server:
        report = initialise(tmp_path, [], osm_area="Obertal", osm_endpoint=server.url)
    assert "Not in the data, so check it: timezone" in report
    assert list(load_destination(tmp_path).settings.sources) == ["osm"]


def test_an_area_joins_files_once(onboard):
    folder = onboard({"hotels.csv": "Name;Ort;Telefon\nKreuz;Au;+41 81 300 10 11\n"}).folder
    with provider(overpass) as server:
        for _ in range(2):
            initialise(folder, [], osm_area="Obertal", osm_endpoint=server.url)
    found = load_destination(folder).settings
    assert (list(found.sources), found.country) == (["hotels", "osm"], "CH")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({}, "nothing to read"),
        ({"osm_endpoint": "http://127.0.0.1:9"}, "needs an area"),
        ({"osm_area": "Au", "osm_endpoint": "overpass"}, "should be a URL"),
    ],
)
def test_incomplete_options_are_refused(tmp_path, options, message):
    with pytest.raises(InputError, match=message):
        initialise(tmp_path, [], **options)
