"""The parts that turn a graph into an assistant: name index, passages, additions, training data and NLU model.

The modules that make them take longer to import than a small change takes to build, so each is imported when it runs.
"""

import shutil
from collections.abc import Sequence
from datetime import UTC, datetime
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

import shapes
from gastgraph.lifecycle.building.candidate import Candidate
from gastgraph.lifecycle.building.untouched import keep_passages, keep_timetable
from kg_pipeline import inventory
from kg_pipeline.blocks import Differences
from kg_pipeline.files import GRAPH_FILE, digest, file_digest
from kg_pipeline.reader import Release
from kg_pipeline.release import columns
from kg_pipeline.verification.datasets import no_cycle_collection
from shapes.errors import InputError

if TYPE_CHECKING:
    from actions.linking.linker import Linker

# As those modules name them.
_PASSAGES, _TIMETABLE, _ADDITIONS, _TRAINING, _MODEL = "passages", "timetable", "additions", "training", "nlu"
_ADDITIONS_FOLDER = "bot"
_ROOT = Path(shapes.__file__).parents[1]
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
    if not candidate.has_as_served(["shapes"]) or not candidate.current_part(_MODEL):
        _check_replies(release)
    examples = _add_additions(candidate)
    spoken = digest(locale.name, locale.languages)

    def update_index(_: Path, changes: Differences, folder: Path) -> bool:
        return inventory.update_inventory(candidate.served, release, [iri[1:-1] for iri in changes], now, folder)

    index = candidate.add_graph_part(
        inventory.PART,
        digest(spoken, _code_digest("kg_pipeline/inventory.py")),
        no_cycle_collection()(partial(inventory.write_inventory, release, now)),
        no_cycle_collection()(update_index),
        label="Index the names",
    )
    candidate.add_graph_part(
        _PASSAGES,
        digest(spoken, _code_digest("actions/graph/passages.py", "actions/graph/library.py")),
        partial(_write_passages, release, now, candidate.current_part(_PASSAGES)),
        partial(keep_passages, candidate),
        label="Index FAQs and descriptions",
    )
    candidate.add_graph_part(
        _TIMETABLE,
        digest(spoken, _code_digest("actions/timetable/*.py")),
        partial(_write_timetable, release, now),
        partial(keep_timetable, candidate),
        label="Index the timetable",
    )
    candidate.add_graph_part(
        columns.PART,
        _code_digest("kg_pipeline/release/columns.py"),
        no_cycle_collection()(partial(columns.write_columns, candidate.folder("fusion") / GRAPH_FILE, release.schema)),
        partial(columns.write_changed_columns, release.schema),
        label="Index the values",
    )
    taught_by = ["shapes", _ADDITIONS, *(f"source.{source.id}" for source in candidate.manifest.sources)]
    if keep_model and candidate.has_as_served(taught_by) and candidate.keep_parts([_TRAINING, _MODEL]):
        return
    known, linker = inventory.read_digests(index), cache(partial(_linker_of, release))
    assert known

    def generate(folder: Path) -> None:
        from nlu_data_gen import training_data

        training_data.write_training_data(linker().vocabulary, linker().inventory, own, folder)
        inventory.note_as_source(index, folder)

    @no_cycle_collection()
    def train(folder: Path) -> None:
        from bot import sentences
        from bot.additions.loading import Additions
        from bot.nlu import training

        generated, written = sentences.training_sentences(release, Additions.of(release), linker())
        training.train(generated, written, linker(), now).persist(folder)

    # Names are looked up in the index, not learned. New hotels therefore need no new model; new kinds of value do.
    picked = candidate.destination.settings.views.get(candidate.destination.view or "")
    sampled = digest(own.name, spoken, known.askable, picked, _nlu_digest())
    candidate.add_part(_TRAINING, sampled, generate, label="Generate training data")
    inputs = digest(own.name, locale.languages, known.askable, list(examples), _nlu_digest())
    candidate.add_part(_MODEL, inputs, train, label="Train the NLU")


def _check_replies(release: Release) -> None:
    """A fault in them must stop the build, not the server."""
    from actions.replies import Replies

    for language in release.locale.languages:
        Replies(language, release.shapes_folder, release.locale)


def _linker_of(release: Release) -> "Linker":
    from actions.linking.linker import Linker

    return Linker(release)


def _write_passages(release: Release, now: datetime, earlier: Path | None, folder: Path) -> None:
    from actions.graph import library, passages

    known = inventory.read_inventory(release.part(inventory.PART))
    passages.write_passages(passages.collect_passages(release, known, now), known, earlier, folder)
    library.write_library(library.collect_entries(release, now), earlier, folder)


def _write_timetable(release: Release, now: datetime, folder: Path) -> None:
    from actions.timetable import storage

    storage.write_timetable(release, now, folder)


def _add_additions(candidate: Candidate) -> Sequence[object]:
    """The release gets its own copy of the `bot` folder, so that a rollback takes a change to it back.

    Returns the developer's sentences.
    """
    written = candidate.destination.own_folder / _ADDITIONS_FOLDER
    if not (paths := [file.relative_to(written) for file in sorted(written.rglob("*")) if file.is_file()]):
        return ()
    from bot.additions import loading

    files = [it for it in paths if it.parts[0] != loading.TESTS_FOLDER and not any(map(_is_litter, it.parts))]
    if not files:
        return ()

    def copy(folder: Path) -> None:
        for file in files:
            (folder / file).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(written / file, folder / file)

    inputs = digest({file: file_digest(written / file) for file in files})
    part = candidate.add_part(loading.PART, inputs, copy, label="Read the bot folder")
    try:
        return loading.Additions.of(candidate.release).nlu.examples
    except InputError as error:
        if error.file and Path(error.file).is_relative_to(part):
            error.file = written / Path(error.file).relative_to(part)
        raise


def _is_litter(name: str) -> bool:
    return name.startswith(".") or name.endswith("~") or name == "__pycache__"


def _code_digest(*patterns: str) -> str:
    return digest(*(file_digest(file) for pattern in patterns for file in sorted(_ROOT.glob(pattern))))


@cache
def _nlu_digest() -> str:
    """Changes with the code and the language files that training depends on."""
    root = Path(shapes.__file__).parent
    code = [file for folder in _NLU_CODE for kind in ("py", "yml") for file in (root.parent / folder).glob(f"*.{kind}")]
    words = [file for name in _NLU_LANGUAGE_FILES for file in root.glob(f"languages/*/{name}")]
    return digest(*map(file_digest, sorted([*code, *words, *root.glob("*.py"), *root.glob("builtin/*.ttl")])))
