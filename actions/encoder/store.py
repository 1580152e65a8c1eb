"""Downloads and converts models, once per machine."""

import os
import shutil
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock

from shapes.errors import InputError

MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
GRAPH_FILE = "model.onnx"
TOKENIZER_FILE = "sentencepiece.bpe.model"
_SOURCE_FILES = ("config.json", "model.safetensors", TOKENIZER_FILE)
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


@dataclass(frozen=True)
class LocalModel:
    """A model that is downloaded and converted once per machine."""

    repository: str
    folder_name: str  # its number changes with the model or its conversion
    title: str
    variable: str  # of the environment: a folder with its files, in place of the download
    convert: Callable[[Path, Path, Path], None]  # the configuration and the weights, to the graph

    def folder(self) -> Path:
        folder = cache_folder() / self.folder_name
        if not folder.is_dir():
            folder.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(folder.with_suffix(".lock")):
                if not folder.is_dir():
                    self._prepare(folder)
        return folder

    def _prepare(self, folder: Path) -> None:
        print(f"Preparing {self.title}. This happens once and downloads 480 MB.", file=sys.stderr)
        config, weights, tokenizer = map(self._source_file, _SOURCE_FILES)
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            draft = Path(scratch) / self.folder_name
            draft.mkdir()
            self.convert(config, weights, draft / GRAPH_FILE)
            shutil.copyfile(tokenizer, draft / TOKENIZER_FILE)
            draft.rename(folder)

    def _source_file(self, name: str) -> Path:
        files = ", ".join(_SOURCE_FILES)
        remedy = f"Check the network, or set {self.variable} to a folder with {files} of {self.repository}."
        if not (local := os.environ.get(self.variable)):
            return download(self.repository, name, remedy)
        if not (Path(local) / name).is_file():
            raise InputError(f"{name} is missing", file=local, remedy=remedy)
        return Path(local) / name


def encoder_folder() -> Path:
    return LocalModel(MODEL, "encoder-2", "the sentence encoder", "GASTGRAPH_ENCODER", _convert_encoder).folder()


def _convert_encoder(config: Path, weights: Path, target: Path) -> None:
    from actions.encoder.conversion import convert

    convert(config, weights, target)
