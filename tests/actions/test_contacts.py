import pytest
from hypothesis import given
from hypothesis import strategies as st

from actions.parsing.contacts import find_contacts, masked
from actions.parsing.message import Message
from shapes.entities import Intent

CONTACTS = [
    "guest@example.org",
    "First.O'Last+trip@mail.example.co.uk",
    "gäst@bücher.example",
    "guest @ example.org",
    "guest(at)example.org",
    "guest@gmail",
    "guest [at] example [dot] org",
    "first.last at example.org",
    "anna at gmail.com",
    "Anna AT gmx dot de",
    "anna at yahoo.co.uk",
    "12 34 56 78",
    "0664, 123, 4567",
    "+43, 664, 123 45 67",
    "0664 123,4567",
    "5500 2000 3000 4000",
    "4000-1000-2000-3000",
    "+43 660 1234567",
    "+43 (0) - 660 1234567",
    "0171 — 1234567",
    "06/30-123-4567",
    "079'123'45'67",
    "090－1234－5678",
    "340-1234500",
    "601 200 000",
    "9123-4567",
    "(212) 550-1000",
    "+43.6601234567",
    "+49 (0)171 / 123 45 67",
    "0043-660-1234567",
    "0471 123456",
    "0471/12 34 56",
    "0660 1230 1400",
    "06.12.34.56.78",
    "06 12 24 20 19",
    "06-12-24-20-19",
    "030 12 05 2019",
    "347 1234567",
    "347.123.4000",
    "(415) 555-0134",
    "415-550-0100",
    "555-0134",
    "612 345 678",
    "20 12 34 56",
    "5550134",
    "+43\xa0660\xa01234567",
    "０４７１１２３４５６",
]
HARMLESS = [
    "from 2026-03-04 to 2026-03-06",
    "2026-03-04 - 2026-03-06 2 adults",
    "2026-03-04T10:00",
    "vom 04.03.2026 - 08.03.2026",
    "04.03.-08.03.26",
    "4.3. - 8.3.2026",
    "04/03/2026-08/03/2026",
    "04-03-2026 - 08-03-2026",
    "04 03 2026",
    "04. 03. 2026 19:30",
    "March 04 - 06 2026",
    "08.00-12.00 14.00-18.00",
    "open 0800-1200",
    "1500 - 2000 euros",
    "500-1000 m",
    "10000-20000 steps",
    "under 1.000.000 or 1 500 000",
    "46.49829, 11.35478",
    "46.49829 11.35478",
    "39100 Bozen, room 12",
    "2 adults 3 nights 150 euros",
    "04-03-26 - 08-03-26",
    "2026. 03. 04. - 2026. 03. 08.",
    "07/2026 - 08/2026",
    "open 09-12 14-18",
    "kids aged 10 12 14 16",
    "750-1250 EUR",
    "for 2 1000-1500",
    "2+2 125-175€",
    "99.90-149.90",
    "25 000-35 000 Ft",
    "under 2000000",
    "1240-1780 m",
    "-33.86882 151.20930",
    "52.20534, 0.121817",
    "dinner @ St.Veit",
    "I saw it at example.com",
    "see you @ 5",
    "look at me. Now",
    "buses at 0800, 0930, 1100",
    "on 12 19 26 30",
    "100, 150, 200 or 250 euros",
    "dinner @ 19.30",
]


@pytest.mark.parametrize("contact", CONTACTS)
@pytest.mark.parametrize("frame", ["{}", "reach me: {}.", "Tel.{}, danke", "on 04.03.2026, {} (mobile)"])
def test_a_contact_is_masked_whole(contact, frame):
    text = frame.format(contact)
    start = text.index(contact)
    assert not any(map(str.isalnum, masked(text)[start : start + len(contact)]))
    assert masked(text)[start + len(contact) :] == text[start + len(contact) :]


@pytest.mark.parametrize("text", HARMLESS)
def test_dates_times_amounts_and_positions_stay(text):
    assert masked(text) == text


def test_a_span_that_runs_into_a_contact_keeps_its_own_words():
    text = "Lana guest@example.org Meran"
    entities = [{"entity": "place", "start": start, "end": end} for start, end in ((0, 10), (11, 18), (19, 28))]
    message = Message.from_rasa(Intent.SEARCH, {"text": text, "entities": entities})
    assert [text[span.start : span.end] for span in message.spans] == ["Lana", "Meran"]


def test_a_date_before_a_number_and_a_count_after_it_stay():
    assert masked("4.3. 0171 1234567 2 adults") == "4.3. •••• ••••••• 2 adults"


@given(st.text(st.sampled_from("0123456789 +-./():@ab"), max_size=60))
def test_only_what_was_found_changes_and_offsets_hold(text):
    hidden, found = masked(text), find_contacts(text)
    assert len(hidden) == len(text)
    changed = [at for at in range(len(text)) if hidden[at] != text[at]]
    assert all(any(start <= at < end for start, end in found) for at in changed)


@given(st.lists(st.from_regex(r"[0-9]{2,4}", fullmatch=True), min_size=4, max_size=5), st.sampled_from([" ", "-", ""]))
def test_an_international_number_is_masked_however_it_is_grouped(groups, separator):
    assert not any(map(str.isdigit, masked(f"call +{separator.join(groups)} please")))
