"""Duplicate detection within a graph or between two: `detect(Corpus(statements))`."""

from kg_pipeline.dedupe.config import Aim, Config, load_config, save_config
from kg_pipeline.dedupe.corpus import Corpus, Steps
from kg_pipeline.dedupe.detection import Detection, Pair, Relation, detect
from kg_pipeline.dedupe.search_server import remote_index

__all__ = [
    "Aim",
    "Config",
    "Corpus",
    "Detection",
    "Pair",
    "Relation",
    "Steps",
    "detect",
    "load_config",
    "remote_index",
    "save_config",
]
