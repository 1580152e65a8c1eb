"""Speech to text. A recording is encoded once, and can then be read several times with different hints."""

import math
from collections.abc import Mapping, Sequence
from pathlib import Path

from faster_whisper import WhisperModel
from faster_whisper.audio import pad_or_trim
from faster_whisper.tokenizer import Tokenizer
from faster_whisper.transcribe import get_suppressed_tokens
from faster_whisper.vad import VadOptions, get_speech_timestamps

from bot.voice.audio import RATE, NoMessage, Samples
from bot.voice.transcript import Sound, Transcript

_VOICE = VadOptions(min_speech_duration_ms=120, speech_pad_ms=300)
_BEAMS = 3
_TOKENS_PER_SECOND = 10  # nobody speaks faster, so more would be a loop
_SPARE_TOKENS = 12
_MAX_TOKENS = 448
_MAX_HINT_TOKENS = 120
_QUIETEST = 1e-3


class Whisper:
    def __init__(self, folder: Path, at_once: int = 1) -> None:
        self._model = WhisperModel(str(folder), "cpu", compute_type="int8", cpu_threads=1, num_workers=at_once)
        self.languages: Sequence[str] = self._model.supported_languages

    def listen(self, samples: Samples) -> Sound:
        """Whisper invents words in silence, so a voice detector goes first."""
        samples = samples * (0.9 / max(float(abs(samples).max(initial=0)), _QUIETEST))
        spoken = get_speech_timestamps(samples, _VOICE)
        if not spoken:
            raise NoMessage("no_speech")
        samples = samples[spoken[0]["start"] : spoken[-1]["end"]]
        features = pad_or_trim(self._model.feature_extractor(samples))
        return Sound(self._model.encode(features), len(samples) / RATE)

    def language_of(self, sound: Sound, odds: Mapping[str, float]) -> str:
        """The likeliest of the languages in `odds`, which says how likely each was beforehand."""
        if len(odds) == 1:
            return next(iter(odds))
        heard = dict(self._model.model.detect_language(sound.encoding)[0])
        return max(odds, key=lambda language: odds[language] * heard[f"<|{language}|>"])

    def read(self, sound: Sound, language: str, hints: Sequence[str] = ()) -> Transcript:
        """`hints` are words that may occur, the likeliest first. Those that do not fit in are left out."""
        model = self._model
        tokenizer = Tokenizer(model.hf_tokenizer, model.model.is_multilingual, "transcribe", language)
        tokens: list[int] = []
        for hint in hints:  # what stands last in a prompt weighs most
            more = tokenizer.encode(f" {hint}{',' if tokens else '.'}")
            tokens = more + tokens if len(more) + len(tokens) <= _MAX_HINT_TOKENS else tokens
        prompt = model.get_prompt(tokenizer, tokens, without_timestamps=True)
        # CTranslate2 generates half of `max_length` at most.
        budget = math.ceil(sound.seconds * _TOKENS_PER_SECOND) + _SPARE_TOKENS
        [result] = model.model.generate(
            sound.encoding,
            [prompt],
            beam_size=_BEAMS,
            max_length=min(_MAX_TOKENS, max(len(prompt) + budget, 2 * budget)),
            return_scores=True,
            suppress_tokens=get_suppressed_tokens(tokenizer, [-1]),
        )
        return Transcript(tokenizer.decode(result.sequences_ids[0]).strip(), result.scores[0])
