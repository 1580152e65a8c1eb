"""Fetches Whisper and Piper's voices, once per machine."""

import hashlib
import logging
import re
import tempfile
from collections.abc import Iterable
from pathlib import Path

from filelock import FileLock
from safetensors import SafetensorError

from actions.encoder.store import cache_folder, download
from bot.voice.conversion import SOURCE_FILES, convert
from shapes.errors import InputError

_CONVERSION = 1  # changes with the conversion
_CONVERTED_FILES = ("model.bin", "tokenizer.json")
_HUB_NAME = re.compile(r"\w[\w.-]*/\w[\w.-]*")
_MODEL_REMEDY = (
    "Set `voice.model` to a Whisper model's name on huggingface.co, such as openai/whisper-base, "
    f"or to a folder with {', '.join(SOURCE_FILES)}."
)
_VOICES = "rhasspy/piper-voices"
_VOICE_NAME = re.compile(r"(([a-z]+)_[A-Z]+)-(\w+)-(\w+)")
_VOICE_REMEDY = (
    f"Under `voice.voices`, name a voice of {_VOICES}, such as en_US-ljspeech-medium, "
    "or an .onnx file that has its .onnx.json beside it."
)
_log = logging.getLogger(__name__)


def whisper_folder(model: str, base: Path) -> Path:
    """`model` is a name on the hub, or a folder from `base` with a checkpoint or a CTranslate2 model."""
    local = base / Path(model).expanduser()
    if all((local / name).is_file() for name in _CONVERTED_FILES):
        return local
    if local.is_dir() or not _HUB_NAME.fullmatch(model):
        _require((local / name for name in SOURCE_FILES), _MODEL_REMEDY)
    identity = f"{local.resolve()} {(local / SOURCE_FILES[-1]).stat().st_mtime_ns}" if local.is_dir() else model
    folder = cache_folder() / f"whisper-{_CONVERSION}-{hashlib.sha256(identity.encode()).hexdigest()[:16]}"
    if not folder.is_dir():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.with_suffix(".lock")), tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            if not folder.is_dir():
                _log.warning("Preparing the speech model %s. This happens once.", model)
                source = local if local.is_dir() else _download(model, SOURCE_FILES, _MODEL_REMEDY).parent
                (draft := Path(scratch) / "model").mkdir()
                try:
                    convert(source, draft)
                except (KeyError, ValueError, SafetensorError) as error:
                    raise InputError("this is no Whisper checkpoint", file=model, remedy=_MODEL_REMEDY) from error
                draft.rename(folder)
    return folder


def voice_file(voice: str, base: Path) -> Path:
    """`voice` is the name of one of Piper's voices, or a file from `base`."""
    if named := _VOICE_NAME.fullmatch(voice):
        locale, language, speaker, quality = named.groups()
        path = f"{language}/{locale}/{speaker}/{quality}/{voice}.onnx"
        return _download(_VOICES, (f"{path}.json", path), _VOICE_REMEDY)
    local = base / Path(voice).expanduser()
    _require((local, Path(f"{local}.json")), _VOICE_REMEDY)
    return local.absolute()


def _require(files: Iterable[Path], remedy: str) -> None:
    if missing := next((file for file in files if not file.is_file()), None):
        raise InputError("there is no such file", file=missing, remedy=remedy)


def _download(repository: str, names: Iterable[str], remedy: str) -> Path:
    """Returns the last file. The others lie beside it."""
    return [download(repository, name, f"Check the network. {remedy}") for name in names][-1]
