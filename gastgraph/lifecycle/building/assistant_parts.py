"""The parts that turn a graph into an assistant: name index, passages, additions, training data and NLU model."""

import shutil
from datetime import UTC, datetime
from functools import cache, partial
from pathlib import Path

import shapes
from actions.graph import library, passages
from actions.linking.linker import Linker
from actions.replies import Replies
from actions.timetable import storage
from bot import sentences
from bot.additions import loading
from bot.nlu import engine, training
from gastgraph.lifecycle.building.candidate import Candidate
from gastgraph.lifecycle.building.untouched import keep_passages, keep_timetable
from kg_pipeline import inventory
from kg_pipeline.blocks import Differences
from kg_pipeline.files import digest, file_digest
from nlu_data_gen import training_data
from shapes.errors import InputError

_NLU_CODE = ("bot/nlu", "actions/linking", "actions/parsing", "actions/quantities", "actions/encoder", "nlu_data_gen")
_NLU_LANGUAGE_FILES = (
    "words.yml",
    "grammar.yml",
    "wording.yml",
    "phrases.yml",
    "wishes.yml",
    "cues.yml",
    "quantities.yml",
)


def add_assistant_parts(candidate: Candidate, *, keep_model: bool = False) -> None:
    """With `keep_model`, decisions alone train nothing. The next import or retraining catches up."""
    release, now = candidate.release, datetime.now(UTC)
    own, locale = release.shapes_folder, release.locale
    for language in locale.languages:
        Replies(language, own, locale)  # a fault in them must stop the build, not the server
    additions = _add_additions(candidate)
    spoken = digest(locale.name, locale.languages)

    def update_index(_: Path, changes: Differences, folder: Path) -> bool:
        return inventory.update_inventory(candidate.served, release, [iri[1:-1] for iri in changes], now, folder)

    listed = digest(spoken, file_digest(Path(inventory.__file__)))
    write_index = partial(inventory.write_inventory, release, now)
    index = candidate.add_graph_part(inventory.PART, listed, write_index, update_index, label="Index the names")
    linker = cache(lambda: Linker(release))

    def embed(folder: Path) -> None:
        things = inventory.read_inventory(index)
        passages.write_passages(
            passages.collect_passages(release, things, now), things, candidate.current_part(passages.PART), folder
        )
        library.write_library(library.collect_entries(release, now), candidate.current_part(passages.PART), folder)

    def generate(folder: Path) -> None:
        training_data.write_training_data(linker().vocabulary, linker().inventory, own, folder)

    def train(folder: Path) -> None:
        generated, written = sentences.training_sentences(release, additions, linker())
        training.train(generated, written, linker(), now).persist(folder)

    described = digest(spoken, *(file_digest(Path(str(it.__file__))) for it in (passages, library)))
    candidate.add_graph_part(
        passages.PART, described, embed, partial(keep_passages, candidate), label="Index FAQs and descriptions"
    )
    timed, write_timetable = digest(spoken, storage.code_digest()), partial(storage.write_timetable, release, now)
    candidate.add_graph_part(
        storage.PART, timed, write_timetable, partial(keep_timetable, candidate), label="Index the timetable"
    )
    taught_by = ["shapes", loading.PART, *(f"source.{source.id}" for source in candidate.manifest.sources)]
    if keep_model and candidate.keep_parts([training_data.PART, engine.PART], unless_changed=taught_by):
        return
    known = inventory.read_digests(index)
    assert known
    sampled = digest(own.name, spoken, known.names, known.askable, _nlu_digest())
    candidate.add_part(training_data.PART, sampled, generate, label="Generate training data")
    # Names are looked up in the index, not learned. New hotels therefore need no new model; new kinds of value do.
    inputs = digest(own.name, locale.languages, known.askable, additions.nlu.examples, _nlu_digest())
    candidate.add_part(engine.PART, inputs, train, label="Train the NLU")


def _add_additions(candidate: Candidate) -> loading.Additions:
    """The release gets its own copy of the `bot` folder, so that a rollback takes a change to it back."""
    written = candidate.destination.own_folder / loading.FOLDER
    paths = (file.relative_to(written) for file in sorted(written.rglob("*")) if file.is_file())
    files = [it for it in paths if it.parts[0] != loading.TESTS_FOLDER and not any(map(_is_litter, it.parts))]
    if not files:
        return loading.Additions.of(candidate.release)

    def copy(folder: Path) -> None:
        for file in files:
            (folder / file).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(written / file, folder / file)

    inputs = digest({file: file_digest(written / file) for file in files})
    part = candidate.add_part(loading.PART, inputs, copy, label="Read the bot folder")
    try:
        return loading.Additions.of(candidate.release)
    except InputError as error:
        if error.file and Path(error.file).is_relative_to(part):
            error.file = written / Path(error.file).relative_to(part)
        raise


def _is_litter(name: str) -> bool:
    return name.startswith(".") or name.endswith("~") or name == "__pycache__"


@cache
def _nlu_digest() -> str:
    """Changes with the code and the language files that training depends on."""
    root = Path(shapes.__file__).parent
    code = [file for folder in _NLU_CODE for kind in ("py", "yml") for file in (root.parent / folder).glob(f"*.{kind}")]
    words = [file for name in _NLU_LANGUAGE_FILES for file in root.glob(f"languages/*/{name}")]
    return digest(*map(file_digest, sorted([*code, *words, *root.glob("*.py"), *root.glob("builtin/*.ttl")])))
