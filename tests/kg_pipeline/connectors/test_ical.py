from gastgraph.lifecycle.onboarding.adding import initialise
from tests.support.calendars import WALK, calendar, event
from tests.support.providers import provider


def test_init_takes_a_calendar_by_its_content(valley, tmp_path):
    concert = event("c", "Harp Evening", "DTSTART:20270109T190000Z", "CATEGORIES:Konzerte", "GEO:47.2;11.4")
    (file := tmp_path / "download").write_text(calendar("X-WR-CALNAME:Erlach Tourismus", WALK, concert), "utf-8")
    initialise(valley.folder, [file])
    assert "a source already" in initialise(valley.folder, [file])[0]
    settings = valley.destination.settings
    assert (settings.timezone, settings.country) == ("Europe/Vienna", "AT")
    assert [it.supplier for it in settings.sources.values()] == ["Erlach Tourismus"]
    valley.build("2026-12-29T10:00")
    assert valley.values("?s a schema:MusicEvent ; schema:latitude 47.2 ; schema:name ?v") == ["Harp Evening"]
    assert valley.about("Lantern Walk", "schema:address/schema:addressLocality") == ["Erlach"] * 51
    assert valley.findings("message") == set()


def test_a_calendar_at_an_address_moves_on_and_keeps_its_ids(valley):
    series = calendar(WALK.replace("BYDAY=TU", "BYDAY=TU;UNTIL=20280215T000000Z")).encode()
    with provider(lambda _: series) as site:
        valley.preset("walks", ical=f"{site.url}/events/?ical=1", supplier="Erlach", schedule="0 5 * * *")
        ids = []
        for now in ("2026-12-29T10:00", "2027-12-02T10:00"):  # by then, most of its dates are gone
            valley.build(now)
            ids.append(valley.values("?v a schema:Event"))
    assert [it[-10:] for it in ids[0][-4:]] == ["2027-12-07", "2027-12-14", "2027-12-21", "2027-12-28"]
    assert (ids[1][:4], ids[1][-1][-10:]) == (ids[0][-4:], "2028-02-08")


def test_outlooks_own_zone_gives_a_clock_but_no_country(valley, tmp_path):
    part = "BEGIN:STANDARD\nDTSTART:16010101T030000\nTZOFFSETFROM:+0200\nTZOFFSETTO:+0100\nEND:STANDARD"
    zone = f"BEGIN:VTIMEZONE\nTZID:Customized Time Zone\n{part}\nEND:VTIMEZONE"
    talk = event("t", "Talk", "DTSTART;TZID=Customized Time Zone:20270109T190000")
    (file := tmp_path / "outlook.ics").write_text(calendar(zone, talk))
    initialise(valley.folder, [file])
    assert (valley.destination.settings.timezone, valley.destination.settings.country) == ("CET", None)
