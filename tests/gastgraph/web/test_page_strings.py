"""The strings that the chat page gets in each language."""

import re

import pytest

from gastgraph.web.chat_routes import _strings
from shapes.language_files import spoken_languages


def placeholders(language):
    return {key: set(re.findall(r"\{\w+\}", text)) for key, text in _strings(language, None).items()}


@pytest.mark.parametrize("language", spoken_languages())
def test_no_string_is_left_to_english(language):
    assert placeholders(language) == placeholders("en")


def test_a_language_goes_by_its_own_name_unless_the_destination_gives_another(tmp_path):
    names = [_strings(code, None)["language_name"] for code in ("en", "de", "it", "fr")]
    assert names == ["English", "Deutsch", "Italiano", "Français"]
    (tmp_path / "page.de.yml").write_text("language_name: Tirolerisch")
    assert _strings("de", tmp_path)["language_name"] == "Tirolerisch"


def test_french_punctuation_stays_on_its_line():
    assert _strings("fr", None)["why"] == "Pourquoi cette réponse\xa0?"
