import io
import json
import zipfile
from datetime import UTC, datetime

import pytest
from typer.testing import CliRunner

from gastgraph.cli import create_app
from gastgraph.lifecycle.builds import build
from gastgraph.lifecycle.onboarding import inputs
from gastgraph.lifecycle.onboarding.adding import initialise
from gastgraph.storage.record_location import load_destination
from kg_pipeline.reader import open_release
from shapes.errors import InputError

HOTELS = "Name;Ort;Telefon\nAlpenrose;Obertal;+43 512 10001\nKreuz;Obertal;+43 512 10002\n"
GTFS = {
    "agency.txt": "agency_name,agency_timezone\nTalbus,Europe/Vienna\n",
    "stops.txt": "stop_id,stop_name,stop_lat,stop_lon\na,Kirchplatz,47.0,11.0\nb,Talstation,47.01,11.0\n",
    "routes.txt": "route_id,route_short_name,route_type\nr,1,3\n",
    "trips.txt": "route_id,service_id,trip_id\nr,s,t\n",
    "stop_times.txt": "trip_id,arrival_time,departure_time,stop_id,stop_sequence\n"
    "t,08:00:00,08:00:00,a,1\nt,08:10:00,08:10:00,b,2\n",
    "calendar_dates.txt": "service_id,date,exception_type\ns,20200212,1\n",
}


def zipped(files):
    with zipfile.ZipFile(out := io.BytesIO(), "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return out.getvalue()


def gpx(*segments, name="Seerunde", more=""):
    points = (
        "".join(f'<trkpt lat="{47 + step / 1000}" lon="11"><ele>{height}</ele></trkpt>' for step, height in segment)
        for segment in segments
    )
    track = "".join(f"<trkseg>{segment}</trkseg>" for segment in points)
    return f'<gpx version="1.1" xmlns="http://www.topografix.com/GPX/1/1">{more}<trk><name>{name}</name>{track}</trk></gpx>'


def osm(*tags):
    point = {"type": "Point", "coordinates": [11, 47]}
    features = [{"id": f"node/{n}", "properties": own, "geometry": point} for n, own in enumerate(tags, 1)]
    return json.dumps({"type": "FeatureCollection", "features": features})


def filled(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


CLIMB = [(step, 1000 + 10 * step) for step in range(11)]


def test_a_nested_folder_is_read_by_content_and_builds(tmp_path):
    files = {
        "Gastgeber/hotels.xls": HOTELS,
        "Gastgeber/hotels - Kopie.csv": HOTELS,
        "Gastgeber/~$hotels.xlsx": "lock",
        "Touren/Sommer/see.xml": gpx(CLIMB),
        "Bus/plan [neu].zip": zipped({f"feed/{name}": text for name, text in GTFS.items()}),
        "export.geojson": osm({"amenity": "cafe", "name": "Café Mond", "indoor_seating": "yes"}),
        "logo.png": b"\x89PNG\r\n",
    }
    office = filled(tmp_path / "office", files)
    result = CliRunner().invoke(create_app(), ["init", str(office / "bot"), str(office)])
    assert result.exit_code == 1
    assert "New sources: 4. Files skipped: 1." in result.output
    assert "logo.png: is a picture" in result.output
    assert "Its last day is 2020-02-12" in result.output
    build(destination := load_destination(office / "bot"), extend=None)
    rows = open_release(destination.state).select("SELECT ?name { ?thing schema:name ?name }", datetime.now(UTC))
    assert {"Kreuz", "Seerunde", "Kirchplatz", "Café Mond"} <= {row[0].value for row in rows}
    assert destination.settings.sources["export"].licence == "ODbL-1.0"
    (office / "logo.png").unlink()
    again = CliRunner().invoke(create_app(), ["init", str(office / "bot"), str(office)])
    assert (again.exit_code, "New sources: 0." in again.output) == (0, True)


def test_an_unpacked_timetable_is_one_source_and_gives_the_zone(tmp_path):
    initialise(tmp_path / "bot", [filled(tmp_path / "office", {f"bus/{name}": text for name, text in GTFS.items()})])
    settings = load_destination(tmp_path / "bot").settings
    assert (list(settings.sources), settings.timezone, settings.country) == (["bus"], "Europe/Vienna", "AT")
    assert (tmp_path / "bot/feeds/bus/stops.txt").read_text() == GTFS["stops.txt"]


def test_a_real_timetable(tmp_path, shared):
    assert "Departure" in "".join(initialise(tmp_path, [shared / "data/tahoe-gtfs.zip"]))
    assert load_destination(tmp_path).settings.currency == "USD"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (zipped({"a.csv": HOTELS}), "is a zip archive"),
        (zipped({"[Content_Types].xml": "", "word/document.xml": ""}), "is a Word document"),
        (zipped(GTFS | {"stops.txt": "stop_name\nA\n"}), "stops.txt: has no column"),
        (zipped(GTFS | {"agency.txt": "agency_name,agency_timezone\nA,Asia/Tokyo\n"}), "times are in Asia/Tokyo"),
        (b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "protected by a password"),
        ("<!DOCTYPE html><html><p>Hello", "is a web page"),
        (bytes(range(256)), "is not a readable xlsx workbook"),
        ('<gpx><wpt lat="47" lon="11"><name>001</name></wpt></gpx>', "no waypoints with names"),
        (osm({"amenity": "bench"}), "holds nothing that is served"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 30 else "",
)
def test_a_skipped_file_is_named_with_its_cause(tmp_path, content, cause):
    office = filled(tmp_path / "office", {"a.xlsx": content, "hotels.csv": HOTELS})
    [skipped] = initialise(tmp_path / "bot", [office]).skipped
    assert (skipped.file, cause in str(skipped)) == (office / "a.xlsx", True)


def test_too_many_files_are_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(inputs, "MAX_FILES", 1)
    with pytest.raises(InputError, match="more than 1 files"):
        initialise(tmp_path / "bot", [filled(tmp_path / "office", {"a.csv": HOTELS, "b.csv": ""})])


def test_a_track_has_its_length_ascent_and_start(onboard):
    turn = '<wpt lat="47" lon="11"><name>Links abbiegen</name></wpt>'
    things = onboard({"wanderung.gpx": gpx(CLIMB, [(50, 900), (60, 900)], more=turn)}).things
    facts = {key: things["Seerunde"][key] for key in ("type", "length", "ascent", "latitude")}
    assert facts == {"type": {"HikingTrail"}, "length": {"2230"}, "ascent": {"100"}, "latitude": {"47"}}
    assert list(things) == ["Seerunde"]


def test_a_recording_is_called_as_its_file_and_lacking_heights_are_no_ascent(onboard):
    facts = onboard({"Zum_Wasserfall.gpx": gpx([(0, 0), (9, 0)], name="2026-05-01 10:22")}).things["Zum Wasserfall"]
    assert (facts["length"], facts.get("ascent")) == ({"1000"}, None)
