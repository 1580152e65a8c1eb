"""Has the sources' descriptions encoded by another process, in the time that the stages leave unused.

A text's vector depends on nothing else, so what that process has done changes no result. Nobody waits for it: whatever
it has not reached or fails at is encoded by the stage that indexes the passages.
"""

import json
import os
import pickle
import subprocess
import sys
import tempfile
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import IO, TYPE_CHECKING

from kg_pipeline.second_core import cores
from shapes.errors import InputError
from shapes.model import Schema

if TYPE_CHECKING:
    from actions.encoder import Vectors

_WORTH_A_PROCESS = 50_000  # statements; fewer are merged before it has started
_MODULE = "gastgraph.lifecycle.building.early_encoding"
_LOWEST_PRIORITY = 19


class EarlyVectors:
    def __init__(self, schema: Schema, languages: tuple[str, ...]) -> None:
        listed = {f"<{cls.iri}>": cls.listed for cls in schema.classes.values()}
        self._unsent: list[object] = [[listed, languages]]
        self._statements, self._is_due = 0, cores() > 1
        self._held = ExitStack()
        self._running: tuple[subprocess.Popen[bytes], IO[bytes]] | None = None
        self._found: dict[str, Vectors] = {}

    def offer(self, graph: Path, statements: int) -> None:
        self._unsent.append(str(graph.absolute()))
        self._statements += statements
        with suppress(OSError, InputError):
            if self._is_due and self._statements >= _WORTH_A_PROCESS:
                self._is_due = False
                self._start()
            if self._running and (orders := self._running[0].stdin):
                orders.write("".join(f"{json.dumps(of)}\n" for of in self._unsent).encode())
                self._unsent.clear()

    def take(self) -> "dict[str, Vectors]":
        """By text. It ends the process."""
        if self._running:
            (process, results), self._running = self._running, None
            process.kill()
            process.wait()
            results.seek(0)
            with suppress(EOFError, pickle.UnpicklingError):  # the last may be cut off
                while True:
                    self._found.update(zip(*pickle.load(results), strict=True))
        return self._found

    def close(self) -> None:
        self._held.close()

    def _start(self) -> None:
        from actions.encoder.store import encoder_folder

        encoder_folder()  # a download must be seen, and must not be killed
        results = self._held.enter_context(tempfile.TemporaryFile())  # noqa: SIM115
        # Not a fork: the caller may have threads. -P: the working directory is not imported from.
        process = subprocess.Popen(
            [sys.executable, "-P", "-m", _MODULE],
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=results,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"PYTHONPATH": str(Path(__file__).parents[3]), "OMP_NUM_THREADS": "1"},
        )
        self._held.enter_context(process)
        self._held.callback(process.kill)
        self._running = process, results
        os.setpriority(os.PRIO_PROCESS, process.pid, _LOWEST_PRIORITY)
