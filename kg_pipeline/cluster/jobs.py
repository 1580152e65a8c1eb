"""A job in the shared folder, with the files that it reads. Workers that join later read it there too."""

import pickle
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, Any

from kg_pipeline.files import link_or_copy
from kg_pipeline.formats.files import open_bytes
from kg_pipeline.partitions import ClusterError, Shared
from shapes.errors import InputError

FOLDER_PREFIX = "gastgraph-job-"


class StoredJob(pickle.Pickler):
    def __init__(self, stream: IO[bytes], file: Path) -> None:
        super().__init__(stream, pickle.HIGHEST_PROTOCOL)
        self.file = file
        self._originals: dict[Path, Path] = {}

    def reducer_override(self, part: Any) -> Any:
        if type(part) is not Shared:
            return NotImplemented
        # The name stays, as its extension can say what format the file has.
        copy = self.file.parent / str(len(self._originals)) / part.path.name
        copy.parent.mkdir()
        with open_bytes(part.path):
            link_or_copy(part.path.resolve(), copy)
        self._originals[copy] = part.path
        return Shared, (copy,)

    def with_original_paths(self, error: InputError) -> InputError:
        """A worker's error, naming the user's files and not their copies."""
        for copy, original in self._originals.items():
            error.problem = error.problem.replace(str(copy), str(original))
            error.file = original if error.file == copy else error.file
        return error


@contextmanager
def stored(job: object, shared: Path) -> Iterator[StoredJob]:
    with ExitStack() as stack:
        try:
            shared.mkdir(parents=True, exist_ok=True)
            folder = TemporaryDirectory(prefix=FOLDER_PREFIX, dir=shared, ignore_cleanup_errors=True)
            file = Path(stack.enter_context(folder)) / "job.pickle"
            with file.open("wb") as stream:
                kept = StoredJob(stream, file)
                kept.dump(job)
                kept.clear_memo()
        except OSError as error:
            remedy = "Free some space, or name another folder to share with the workers."
            raise ClusterError(f"cannot be written ({error.strerror})", file=shared, remedy=remedy) from error
        yield kept
