import pytest

from tests.kg_pipeline.onboarding.conftest import mapped

INNS = ["Hotel Post;Lana;80", "Hotel Adler;Meran;95", "Hotel Krone;Lana;70", "Hotel Linde;Algund;60"]


def subjects_after(onboarded, text):
    (onboarded.folder / "feeds/list.csv").write_text(text, encoding="utf-8")
    return mapped(onboarded.folder)[1]


@pytest.mark.parametrize("heading", ["Nr.", "Lfd. Nr.", "No", "#"])
@pytest.mark.parametrize("numbers", ["1 2 3 4", "3 1 4 2", "1. 2. 4. 5."])
def test_ids_survive_sorting_and_renumbering(onboard, heading, numbers):
    def table(rows, numbers):
        return "\n".join([f"{heading};Name;Ort;Preis", *map("{};{}".format, numbers.split(), rows)])

    first = onboard({"list.csv": table(INNS, numbers)})
    assert subjects_after(first, table(sorted(INNS), "1 2 3 4")) == first.subjects


@pytest.mark.parametrize("respelled", ["2027-07-14;20:00", "14.7.2027;20 Uhr", "14. Juli 2027;20.00"])
def test_ids_survive_a_respelled_date_and_tell_two_dates_apart(onboard, respelled):
    table = "Veranstaltung;Datum;Uhrzeit;Ort\nOrgelkonzert;{};Lana\nOrgelkonzert;21.07.2027;20:00;Lana\n"
    first = onboard({"list.csv": table.format("14.07.2027;20:00")}, class_name="Event")
    assert len(first.subjects["Orgelkonzert"]) == 2
    assert subjects_after(first, table.format(respelled)) == first.subjects
