"""Whisper's encoding and transcript of a recording."""

import zlib
from dataclasses import dataclass
from typing import Any

_MAX_COMPRESSION = 2.4  # Whisper's own limit on how well a transcript may compress
_MIN_CONFIDENCE = -1.3  # mean log probability of a token


@dataclass(frozen=True)
class Sound:
    encoding: Any
    seconds: float


@dataclass(frozen=True)
class Transcript:
    text: str
    confidence: float  # mean log probability of its tokens

    @property
    def is_invented(self) -> bool:
        """Given noise, Whisper makes up words or repeats itself."""
        has_words = any(char.isalnum() for char in self.text)
        loops = len(self.text.encode()) > _MAX_COMPRESSION * len(zlib.compress(self.text.encode()))
        return not has_words or loops or self.confidence < _MIN_CONFIDENCE
