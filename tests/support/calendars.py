"""iCalendar files for tests."""


def event(uid, summary, *lines):
    return "\r\n".join(["BEGIN:VEVENT", f"UID:{uid}", f"SUMMARY:{summary}", *lines, "END:VEVENT"])


def calendar(*parts):
    return "\r\n".join(["BEGIN:VCALENDAR", "VERSION:2.0", *parts, "END:VCALENDAR", ""])


WALK = event(
    "walk",
    "Lantern Walk",
    "DTSTART;TZID=Europe/Vienna:20270105T190000",
    "DTEND;TZID=Europe/Vienna:20270105T203000",
    "RRULE:FREQ=WEEKLY;BYDAY=TU",
    "EXDATE;TZID=Europe/Vienna:20270112T190000",
    r"LOCATION:Dorfplatz\, Große Straße 1\, 6999 Erlach\, Österreich",
)
