"""A small destination that talks with another's trained model, since names are not learned."""

from contextlib import closing

import pytest

from bot import sentences
from bot.nlu import training
from bot.nlu.engine import PART, Engine
from gastgraph.lifecycle.building.assistant_parts import add_assistant_parts
from gastgraph.serving.service import Service
from kg_pipeline.reader import open_release
from nlu_data_gen import training_data
from tests.support.demo import NOW
from tests.support.destinations import Valley
from tests.support.inns import configure


def service_with_model_of(trilingual, folder, turtle):
    valley = Valley(folder)
    valley.feed("office", turtle)
    configure(valley, languages=["en", "de", "it"])
    model = Engine.load(open_release(trilingual.destination.state).part(PART))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(training_data, "write_training_data", lambda *_: None)
        patch.setattr(sentences, "training_sentences", lambda *_: ([], []))
        patch.setattr(training, "train", lambda *_: model)
        valley.build(extend=add_assistant_parts)
    return closing(Service(valley.destination, NOW))
