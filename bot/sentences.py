"""The sentences of a release: those that both engines learn from, and those that they are tested on."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from actions.linking.linker import Linker
from bot.additions.loading import Additions
from kg_pipeline.inventory import PART, read_digests
from kg_pipeline.reader import Release
from nlu_data_gen import training_data
from nlu_data_gen.examples import Example


def training_sentences(release: Release, additions: Additions, linker: Linker) -> tuple[list[Example], list[Example]]:
    """The generated ones, and the developer's. Where both have a sentence, the developer's label holds."""
    own = additions.nlu.with_languages(linker)
    return training_data.unseen(training_data.read_training_data(release.part(training_data.PART)), own), own


@contextmanager
def latest_training_data(release: Release, linker: Linker) -> Iterator[Path]:
    """With the release's own names. Its part has those of the time when its model was trained."""
    if read_digests(part := release.part(training_data.PART)) == read_digests(release.part(PART)):
        yield part
        return
    with TemporaryDirectory() as folder:
        training_data.write_training_data(linker.vocabulary, linker.inventory, release.shapes_folder, Path(folder))
        yield Path(folder)


def held_out_sentences(release: Release, linker: Linker) -> list[Example]:
    return training_data.held_out(linker.vocabulary, linker.inventory, release.shapes_folder)
