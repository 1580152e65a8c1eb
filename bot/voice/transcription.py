"""From a recording to its words. Whisper is loaded when the first guest speaks."""

import threading
from pathlib import Path

from actions.dialogue.state import State
from bot.voice.audio import decode
from bot.voice.models import whisper_folder
from bot.voice.recognition import Hearing
from bot.voice.whisper import Whisper


class Transcriber:
    def __init__(self, model: str, base: Path, max_seconds: int, at_once: int = 1) -> None:
        """`model` is a name on the hub, or a folder from `base`."""
        self._model, self._base, self._max_seconds, self._at_once = model, base, max_seconds, at_once
        self._loading = threading.Lock()
        self._whisper: Whisper | None = None

    def _loaded(self) -> Whisper:
        with self._loading:
            self._whisper = self._whisper or Whisper(whisper_folder(self._model, self._base), self._at_once)
            return self._whisper

    def transcribe(self, recording: bytes, hearing: Hearing, state: State, language: str | None) -> str:
        """Raises `NoMessage`. With no `language`, it is detected from the sound."""
        samples = decode(recording, self._max_seconds)
        whisper = self._loaded()
        sound = whisper.listen(samples)
        if language is None or language not in whisper.languages:
            language = hearing.language_of(whisper, sound, state)
        return hearing.transcribe(whisper, sound, language, state)
