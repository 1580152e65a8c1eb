"""Recordings to samples and back, in memory."""

import io
import re
from collections.abc import Iterator

import av
import numpy as np
from numpy.typing import NDArray

from bot.voice import Problem

Samples = NDArray[np.float32]  # mono, at RATE
RATE = 16_000
# The format is named, never probed: FFmpeg also knows playlists and scripts, which open other files and addresses.
_CONTAINERS = {
    "wav": rb"RIFF....WAVE",
    "matroska": rb"\x1a\x45\xdf\xa3",
    "ogg": rb"OggS",
    "mp3": rb"ID3|\xff[\xe2\xe3\xf2\xf3\xfa\xfb]",
    "mp4": rb"....ftyp",
}
_PCM = ("u8", "s16le", "s24le", "s32le", "f32le", "f64le", "alaw", "mulaw")
_CODECS = ("opus", "libopus", "vorbis", "mp3", "mp3float", "aac", *(f"pcm_{name}" for name in _PCM))
_LIMITS = {"protocol_whitelist": "none", "codec_whitelist": ",".join(_CODECS), "max_streams": "8"}
_SAMPLE_RATES = range(8_000, 192_001)
_MAX_CHANNELS = 8
_GRACE_SECONDS = 0.5  # a recorder that is stopped at the limit runs a little over
_REPLY_BITS_PER_SECOND = 48_000


class NoMessage(Exception):
    """A recording that holds no message to answer."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self.problem = problem


def decode(recording: bytes, max_seconds: float) -> Samples:
    """Stops at the limit, whatever length the file claims."""
    pieces, length = [], 0
    try:
        for piece in _pieces(recording):
            pieces.append(piece)
            if (length := length + len(piece)) > (max_seconds + _GRACE_SECONDS) * RATE:
                raise NoMessage("too_long")
    except (av.FFmpegError, ValueError) as error:
        raise NoMessage("unreadable") from error
    if not pieces:
        raise NoMessage("unreadable")
    return np.clip(np.nan_to_num(np.concatenate(pieces)), -1, 1)


def _pieces(recording: bytes) -> Iterator[Samples]:
    kind = next((name for name, start in _CONTAINERS.items() if re.match(start, recording, re.DOTALL)), None)
    if kind is None:
        raise ValueError("not one of the formats")
    resampler = av.AudioResampler("flt", "mono", RATE)
    with av.open(io.BytesIO(recording), "r", kind, container_options=_LIMITS, metadata_errors="ignore") as container:
        stream = next(iter(container.streams.audio), None)
        if stream is None or not stream.codec_context or stream.codec_context.name not in _CODECS:
            raise ValueError("no sound in one of the codecs")
        for frame in container.decode(stream):
            if frame.sample_rate not in _SAMPLE_RATES or frame.layout.nb_channels > _MAX_CHANNELS:
                raise ValueError("not a recording of speech")
            yield from (np.asarray(it.to_ndarray()[0], np.float32) for it in resampler.resample(frame))


def as_mp3(wav: bytes) -> bytes:
    """A seventh of the size, in the one format that every browser and phone plays."""
    encoded = io.BytesIO()
    with av.open(io.BytesIO(wav), "r", "wav") as source, av.open(encoded, "w", "mp3") as target:
        stream = target.add_stream("mp3", source.streams.audio[0].rate, layout="mono", bit_rate=_REPLY_BITS_PER_SECOND)
        for frame in (*source.decode(audio=0), None):
            target.mux(stream.encode(frame))
    return encoded.getvalue()
