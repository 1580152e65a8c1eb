"""Downloads models, and converts the encoder, once per machine."""

import os
import shutil
import sys
import tempfile
from pathlib import Path

from filelock import FileLock

from shapes.errors import InputError

MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
GRAPH_FILE = "model.onnx"
TOKENIZER_FILE = "sentencepiece.bpe.model"
_SOURCE_FILES = ("config.json", "model.safetensors", TOKENIZER_FILE)
_FOLDER = "encoder-1"  # the number changes with the model or its conversion
# The commits that were tested, by repository or folder. Anything else is taken from its main branch.
REVISIONS = {
    MODEL: "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
    "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1": "1427fd652930e4ba29e8149678df786c240d8825",
    "distilbert/distilbert-base-cased-distilled-squad": "564e9b582944a57a3e586bbb98fd6f0a4118db7f",
    "openai/whisper-base": "e37978b90ca9030d5170a5c07aadb050351a65bb",
    "rhasspy/piper-voices/en/en_US/ljspeech": "787e2bde51f316fdd6727dbe37b765f37c766413",
}


def cache_folder() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "gastgraph"


def download(repository: str, name: str, remedy: str) -> Path:
    from huggingface_hub import hf_hub_download

    revision = next((commit for at, commit in REVISIONS.items() if f"{repository}/{name}".startswith(f"{at}/")), None)
    try:
        return Path(hf_hub_download(repository, name, revision=revision))
    except Exception as error:  # A cut download raises the errors of whichever transport the hub's client uses.
        raise InputError(f"could not download {name} of {repository} from huggingface.co", remedy=remedy) from error


def encoder_folder() -> Path:
    folder = cache_folder() / _FOLDER
    if not folder.is_dir():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.with_suffix(".lock")):
            if not folder.is_dir():
                _prepare(folder)
    return folder


def _prepare(folder: Path) -> None:
    from actions.encoder.conversion import convert

    print("Preparing the sentence encoder. This happens once and downloads 480 MB.", file=sys.stderr)
    config, weights, tokenizer = map(_source_file, _SOURCE_FILES)
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        draft = Path(scratch) / _FOLDER
        draft.mkdir()
        convert(config, weights, draft / GRAPH_FILE)
        shutil.copyfile(tokenizer, draft / TOKENIZER_FILE)
        draft.rename(folder)


def _source_file(name: str) -> Path:
    remedy = f"Check the network, or set GASTGRAPH_ENCODER to a folder with {', '.join(_SOURCE_FILES)} of {MODEL}."
    if local := os.environ.get("GASTGRAPH_ENCODER"):
        if not (Path(local) / name).is_file():
            raise InputError(f"{name} is missing", file=local, remedy=remedy)
        return Path(local) / name
    return download(MODEL, name, remedy)
