"""The training data of a release: one Rasa NLU file per language."""

from collections.abc import Iterable
from pathlib import Path

from kg_pipeline.inventory import Inventory
from nlu_data_gen.examples import Example
from nlu_data_gen.generation import generate
from nlu_data_gen.grammar import load_grammar, load_held_out
from nlu_data_gen.material import Material
from nlu_data_gen.rasa_format import read_nlu, write_nlu
from shapes.entities import Intent
from shapes.folding import fold
from shapes.vocabulary import Vocabulary

PART = "training"
_HELD_OUT_QUOTAS = dict.fromkeys(Intent, 20) | {Intent.SEARCH: 200, Intent.ASK: 100}  # per language


def write_training_data(
    vocabulary: Vocabulary, inventory: Inventory, own: Path | None, folder: Path, seed: int = 0
) -> None:
    for language in vocabulary.words:
        material = Material(language, vocabulary, inventory)
        examples = generate(language, load_grammar(language, own, vocabulary.words), material, seed)
        write_nlu(folder / f"nlu.{language}.yml", examples, material)


def drawn(vocabulary: Vocabulary, inventory: Inventory, own: Path | None) -> list[Example]:
    materials = {language: Material(language, vocabulary, inventory) for language in vocabulary.words}
    grammars = {language: load_grammar(language, own, materials) for language in materials}
    return [it for code, material in materials.items() for it in generate(code, grammars[code], material)]


def read_training_data(folder: Path) -> list[Example]:
    return [example for file in sorted(folder.glob("nlu.*.yml")) for example in read_nlu(file, file.suffixes[0][1:])]


def held_out(vocabulary: Vocabulary, inventory: Inventory, own: Path | None) -> list[Example]:
    """Sentences from patterns that no model is trained on. A short one may still coincide: see `unseen`."""
    examples = []
    for language in vocabulary.words:
        material = Material(language, vocabulary, inventory)
        examples += generate(language, load_held_out(language, own), material, quotas=_HELD_OUT_QUOTAS)
    return examples


def unseen(examples: Iterable[Example], trained: Iterable[Example]) -> list[Example]:
    seen = {fold(example.text) for example in trained}
    return [example for example in examples if fold(example.text) not in seen]
