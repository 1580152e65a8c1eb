"""Trains a release's model. One that a release holds in an earlier format is trained anew, into the cache."""

import tempfile
from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path

from filelock import FileLock

from actions.linking.linker import Linker
from actions.quantities import EmbeddedReader
from bot.additions.loading import Additions
from bot.nlu import engine
from kg_pipeline.reader import Release
from nlu_data_gen.examples import Example
from nlu_data_gen.training_data import drawn, unseen

_COPIES_OF_OWN = 4  # a few written sentences stand against thousands of generated ones


def train(generated: Sequence[Example], written: Sequence[Example], linker: Linker, now: datetime) -> engine.Engine:
    examples = [*generated, *[*written] * _COPIES_OF_OWN]
    return engine.Engine.fit(examples, linker, EmbeddedReader(list(linker.spellings)), now)


def model_of(release: Release, additions: Additions, linker: Linker) -> engine.Engine:
    folder = release.part(engine.PART)
    if engine.format_of(folder) < engine.FORMAT:
        folder = release.state / "cache" / f"nlu-{engine.FORMAT}" / folder.name
        folder.parent.mkdir(parents=True, exist_ok=True)
        with (
            FileLock(folder.with_name(f"{folder.name}.lock")),
            tempfile.TemporaryDirectory(dir=folder.parent) as scratch,
        ):
            if not folder.is_dir():
                written, draft = additions.nlu.with_languages(linker), Path(scratch) / "model"
                generated = unseen(drawn(linker.vocabulary, linker.inventory, release.shapes_folder), written)
                draft.mkdir()
                train(generated, written, linker, datetime.now(UTC)).persist(draft)
                draft.rename(folder)
    return engine.Engine.load(folder)
