"""Text to speech. Each voice is started when it is first needed."""

import logging
import threading
import time
from pathlib import Path

from bot.voice.audio import as_mp3
from bot.voice.models import voice_file
from bot.voice.piper import Piper, SynthesisError
from shapes.errors import InputError

_RETRY_SECONDS = 300  # before a voice that was missing is looked for again
_log = logging.getLogger(__name__)


class Synthesiser:
    def __init__(self, base: Path) -> None:
        self._base = base
        self._loading = threading.Lock()
        self._pipers: dict[str, Piper] = {}
        self._missing_since: dict[str, float] = {}

    def _piper(self, voice: str) -> Piper:
        with self._loading:
            if voice not in self._pipers:
                self._pipers[voice] = Piper(voice_file(voice, self._base))
            return self._pipers[voice]

    def say(self, text: str, voice: str) -> bytes | None:
        """An MP3 file, or nothing if the voice fails. The log says why."""
        if voice in self._missing_since and time.monotonic() - self._missing_since[voice] < _RETRY_SECONDS:
            return None
        try:
            return as_mp3(self._piper(voice).say(text))
        except InputError as error:
            self._missing_since[voice] = time.monotonic()
            _log.warning("The voice %s is missing, so replies are not spoken: %s", voice, error)
        except SynthesisError as error:
            _log.error("A reply could not be spoken: %s", error)
        return None
