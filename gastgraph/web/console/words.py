"""The console's words in the reader's language. The sign-in page needs them too, so anyone may ask."""

from dataclasses import dataclass
from pathlib import Path

from fastapi import APIRouter
from pydantic import BaseModel, ConfigDict

from gastgraph.web.console.context import ThisConsole
from shapes.errors import InputError
from shapes.language_files import files_of_all_languages, read_model
from shapes.loading import load_schema
from shapes.words import Entry, load_words

WRITTEN_IN = "en"
router = APIRouter()


class Catalogue(BaseModel):
    model_config = ConfigDict(extra="forbid")

    names: dict[str, str] = {}  # by key, where the shapes have no word that suits a heading
    server: dict[str, str] = {}  # by the server's sentence
    pages: dict[str, str] = {}  # by the sentence that a page passes to `t`


@dataclass(frozen=True)
class ConsoleWords:
    language: str
    offered: list[str]
    names: dict[str, str]
    server: dict[str, str]
    pages: dict[str, str]


@router.get("/console/words", include_in_schema=False)
def console_words(console: ThisConsole, wanted: str = "") -> ConsoleWords:
    """`wanted` lists language tags, the best first."""
    files = {file.parent.name: file for file in files_of_all_languages("console")}
    codes = (tag.partition("-")[0].lower() for tag in wanted.split(","))
    language = next((code for code in codes if code in files), WRITTEN_IN)
    catalogue = read_model(files[language], Catalogue)
    names = _names(language, console.folder / "shapes")
    return ConsoleWords(language, list(files), names | catalogue.names, catalogue.server, catalogue.pages)


def _names(language: str, own: Path) -> dict[str, str]:
    try:
        words = load_words(language, load_schema(own), own)
    except InputError:  # the next build reports it, and the console has to open for that
        words = load_words(language, load_schema())
    if language == WRITTEN_IN:  # a page makes the other names from their keys
        return {key: entry.words[0].text for key, entry in words.classes.items() if entry.words and key != "Thing"}
    entries: dict[str, Entry] = {**words.classes, **words.properties}
    for key, of_property in words.properties.items():
        entries |= {f"{key}={value}": entry for value, entry in of_property.values.items()}
    # Not the label: that is worded for a sentence, and may have an article.
    return {key: entry.words[0].text for key, entry in entries.items() if entry.words}
