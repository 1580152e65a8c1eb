from tests.support.demo import NOW
from tests.support.developing import cli, copy_of


def test_the_history_needs_the_option_and_its_table_can_be_saved(busy, tmp_path):
    folder, file = copy_of(busy.destination, tmp_path / "valley").folder, tmp_path / "prices.csv"
    typed = f"price history of Hotel Post\n:csv {file}\n"
    assert "Not saved" in cli("chat", folder, "--now", NOW.isoformat(), typed=typed)
    assert "2026-02-14" in cli("chat", folder, "--operator", "--now", NOW.isoformat(), typed=typed)
    assert "2026-02-14,131,95" in file.read_text()
